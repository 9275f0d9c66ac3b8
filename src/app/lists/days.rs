//! Today's challenge and those of the last weeks.

use std::fmt;

use jiff::civil::Date;

use crate::app::play::Play;
use crate::app::store::Loaded;
use crate::app::words::{self, count, number};
use crate::app::{Context, Go, Message};
use crate::record::scores::{Contest, Scores, length_for};
use crate::rules::daily::challenge;
use crate::rules::level::{Level, STARS};

const DAYS_LISTED: usize = 56;

pub(crate) struct Day {
    pub date: Date,
    pub level: Level,
    pub best: Option<DayResult>,
    /// Whether it was played on the day.
    pub is_in_streak: bool,
}

pub(crate) struct DayResult {
    pub length: usize,
    pub steps: u64,
    pub stars: usize,
    pub contest: Contest,
}

pub(crate) struct DayList {
    /// Today first.
    pub days: Vec<Day>,
    pub streak: usize,
}

impl Day {
    fn new(date: Date, scores: &Scores) -> Self {
        let level = challenge(date).level;
        let best = scores.best_of_day(date).map(|(contest, score)| {
            let length = length_for(&level, score.points);
            DayResult {
                length,
                steps: score.steps,
                stars: level.stars().earned(length),
                contest: contest.clone(),
            }
        });
        Self { date, level, best, is_in_streak: scores.days_played.contains(&date) }
    }
}

impl DayList {
    pub(in crate::app) fn new(cx: &Context) -> Self {
        let (scores, today) = (&cx.scores, cx.machine.today());
        let dates = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = dates.take(DAYS_LISTED).map(|date| Day::new(date, scores)).collect();
        Self { days, streak: scores.streak(today) }
    }

    pub(in crate::app) fn play(&self, cx: &mut Context, play: &mut Play, index: usize) -> Go {
        let Some(day) = self.days.get(index) else { return Go::Stay };
        if play.level.day() != Some(day.date) || !play.session.is_under_way() {
            play.open(cx, Loaded::daily(day.date));
        }
        Go::ToGame
    }

    /// A window left open overnight moves on to the new day.
    pub(in crate::app) fn tick(&mut self, cx: &mut Context) {
        if self.days[0].date != cx.machine.today() {
            *self = Self::new(cx);
        }
    }
}

pub(in crate::app) fn copy_result(cx: &mut Context, date: Date) -> Go {
    let (scores, today) = (&cx.scores, cx.machine.today());
    match Day::new(date, scores).best {
        Some(result) => {
            let stars = "★".repeat(result.stars) + &"☆".repeat(STARS - result.stars);
            let streak = match scores.streak(today) {
                days @ 2.. if date == today => format!(", {days}-day streak"),
                _ => String::new(),
            };
            cx.copy(format!("Smart Snake daily {date} {stars} {result}{streak}"));
        }
        None => cx.tell(Message::NoResult),
    }
    Go::Stay
}

impl fmt::Display for DayResult {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "length {} in {}", number(self.length), count(self.steps, "step"))?;
        let by_key = self.contest.by_key.then(|| "by key".to_owned());
        let changes: Vec<String> = words::rules(&self.contest).into_iter().chain(by_key).collect();
        if changes.is_empty() { Ok(()) } else { write!(out, " ({})", changes.join(", ")) }
    }
}
