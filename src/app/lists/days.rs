//! Today's challenge and puzzle, and those of the last weeks.

use std::fmt;

use jiff::civil::Date;

use crate::ai::thinker::{Answer, Request};
use crate::app::background::Worker;
use crate::app::link::Link;
use crate::app::play::Play;
use crate::app::task::Task;
use crate::app::words::{self, count, number};
use crate::app::{Context, Message, Navigation, Screen, sharing};
use crate::record::scores::{Contest, Scores, Timing, length_for};
use crate::rules::daily::challenge;
use crate::rules::level::{Level, STARS, puzzle_stars};
use crate::store::daily_source;

const DAYS_LISTED: usize = 56;

pub(crate) struct Day {
    pub date: Date,
    pub level: Level,
    pub best: Option<DayResult>,
    /// `None` until it has been made.
    pub puzzle: Option<Level>,
    /// The player's shortest solution of it.
    pub solution: Option<DaySolution>,
    /// Whether it was played within a day of its date.
    pub is_in_streak: bool,
}

pub(crate) struct DayResult {
    pub length: usize,
    pub steps: u64,
    pub stars: usize,
    pub contest: Contest,
    pub is_early: bool,
}

pub(crate) struct DaySolution {
    pub steps: u64,
    pub par: Option<u64>,
    pub is_assisted: bool,
    pub is_early: bool,
}

pub(crate) struct DayList {
    pub today: Date,
    /// The latest first. Tomorrow is there once it has been played, through a friend's link.
    pub days: Vec<Day>,
    pub streak: usize,
    /// The place of the day that is on show.
    pub selected: usize,
    /// Makes that day's puzzle.
    making: Option<Task<Answer>>,
    worker: Worker,
}

/// Each is about the day at a place in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DaysIntent {
    SelectDay(usize),
    PlayChallenge(usize),
    PlayPuzzle(usize),
}

impl Day {
    fn new(date: Date, scores: &Scores) -> Self {
        let level = challenge(date).level;
        let best = scores.best_of_day(date).map(|(table, score)| {
            let length = length_for(&level, score.points);
            DayResult {
                length,
                steps: score.steps,
                stars: level.stars().earned(length),
                contest: table.contest.clone(),
                is_early: table.early,
            }
        });
        Self {
            date,
            level,
            best,
            puzzle: None,
            solution: scores.solution_of_day(date).map(|(table, score)| DaySolution {
                steps: score.steps,
                par: score.par,
                is_assisted: table.contest.assisted,
                is_early: table.early,
            }),
            is_in_streak: scores.days_played.contains(&date),
        }
    }

    pub fn has_result(&self) -> bool {
        self.best.is_some() || self.solution.is_some()
    }

    pub fn puzzle_stars(&self) -> Option<usize> {
        self.solution.as_ref().map(DaySolution::stars)
    }
}

impl DaySolution {
    fn stars(&self) -> usize {
        if self.is_assisted { 0 } else { puzzle_stars(self.steps, self.par) }
    }
}

impl DayList {
    pub(in crate::app) fn new(cx: &Context) -> Self {
        let (scores, today) = (cx.scores(), cx.today());
        let dates = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let tomorrow = today.tomorrow().ok().map(|date| Day::new(date, scores));
        let played = tomorrow.filter(Day::has_result);
        let today_place = usize::from(played.is_some());
        let past = dates.take(DAYS_LISTED).map(|date| Day::new(date, scores));
        let (days, worker) = (played.into_iter().chain(past).collect(), cx.background.worker());
        let streak = scores.streak(today);
        let mut list = Self { today, days, streak, selected: 0, making: None, worker };
        list.select(today_place);
        list
    }

    /// It has the day's puzzle made for its picture, which takes too long to do for every day.
    fn select(&mut self, index: usize) {
        if let Some(day) = self.days.get(index) {
            self.selected = index;
            self.making =
                day.puzzle.is_none().then(|| self.worker.ask(Request::DailyPuzzle(day.date)));
        }
    }

    pub(in crate::app) fn obey(
        &mut self,
        cx: &Context,
        play: &Play,
        intent: DaysIntent,
    ) -> Navigation {
        match intent {
            DaysIntent::PlayChallenge(index) => self.play(cx, play, index, false),
            DaysIntent::PlayPuzzle(index) => self.play(cx, play, index, true),
            DaysIntent::SelectDay(index) => {
                self.select(index);
                Navigation::Stay
            }
        }
    }

    fn play(&self, cx: &Context, play: &Play, index: usize, is_puzzle: bool) -> Navigation {
        let Some(day) = self.days.get(index) else { return Navigation::Stay };
        let source = daily_source(day.date, is_puzzle);
        if play.level.source == source && play.session.is_under_way() {
            return Navigation::ToGame;
        }
        sharing::open_day(cx, day.date, is_puzzle)
    }
}

impl Screen for DayList {
    /// A window left open overnight moves on to the new day.
    fn tick(&mut self, cx: &mut Context, _: f64) -> Navigation {
        if self.today != cx.today() {
            *self = Self::new(cx);
        }
        if let Some(Answer::Puzzle(made)) = self.making.as_mut().and_then(Iterator::next) {
            self.days[self.selected].puzzle = Some(*made);
        }
        Navigation::Stay
    }
}

/// Copies a line for the day's challenge and one for its puzzle. Neither gives the way away.
pub(in crate::app) fn copy_result(cx: &mut Context, date: Date) -> Navigation {
    let (Day { best, solution, is_in_streak, .. }, today) =
        (Day::new(date, cx.scores()), cx.today());
    let line = |kind: &str, stars: usize, result: String| {
        format!(
            "Smart Snake {kind} {date} {}{} {result}",
            "★".repeat(stars),
            "☆".repeat(STARS - stars)
        )
    };
    let challenge = best.map(|best| line("daily", best.stars, best.to_string()));
    let puzzle = solution.map(|it| line("puzzle", it.stars(), it.to_string()));
    let streak = match cx.scores().streak(today) {
        days @ 2.. if is_in_streak && Timing::of(date, today) == Timing::WithinADay => {
            format!(", {days}-day streak")
        }
        _ => String::new(),
    };
    let played = [(false, &challenge), (true, &puzzle)].into_iter().filter(|it| it.1.is_some());
    let address = |(is_puzzle, _)| {
        Some(format!("\n{}", Link::Day { date, is_puzzle }.address(cx.abilities.site.as_ref()?)))
    };
    let links: String = played.filter_map(address).collect();
    match challenge.into_iter().chain(puzzle).reduce(|one, other| one + "\n" + &other) {
        Some(lines) => cx.copy(lines + &streak + &links),
        None => cx.tell(Message::NoResult),
    }
    Navigation::Stay
}

impl fmt::Display for DayResult {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "length {} in {}", number(self.length), count(self.steps, "step"))?;
        let by_key = self.contest.by_key.then(|| "by key".to_owned());
        let early = self.is_early.then(|| EARLY.to_owned());
        write_remarks(out, [words::rules(&self.contest), by_key, early])
    }
}

impl fmt::Display for DaySolution {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", words::against_par(self.steps, self.par))?;
        let remarks = [(self.is_assisted, "with help"), (self.is_early, EARLY)];
        write_remarks(out, remarks.map(|(applies, remark)| applies.then(|| remark.to_owned())))
    }
}

const EARLY: &str = "early";

fn write_remarks(
    out: &mut fmt::Formatter<'_>,
    remarks: impl IntoIterator<Item = Option<String>>,
) -> fmt::Result {
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    if remarks.is_empty() { Ok(()) } else { write!(out, " ({})", remarks.join(", ")) }
}
