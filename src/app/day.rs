//! How the player has done on one day's challenge and puzzle, and the lines that tell a friend.

use std::fmt;

use jiff::civil::Date;

use super::{Context, Message, Navigation};
use crate::record::link::Link;
use crate::record::scores::{Contest, Scores, Solve, Timing, length_for};
use crate::rules::daily::challenge;
use crate::rules::level::{Kind, Level, STARS};
use crate::rules::printable::{capitalised, count, number};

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

impl Day {
    pub(super) fn new(date: Date, scores: &Scores) -> Self {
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
        if self.is_assisted { 0 } else { Kind::Puzzle.stars_for(self.steps, self.par) }
    }
}

/// Copies a line for the day's challenge, two for its puzzle, and their links. None gives the way away.
pub(super) fn copy_result(cx: &mut Context, date: Date) -> Navigation {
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
    let puzzle = solution.as_ref().map(|it| line("puzzle", it.stars(), it.to_string()));
    let story = solution.and_then(|it| story(cx.scores(), date, it.par));
    let is_timely = is_in_streak && Timing::of(date, today) == Timing::WithinADay;
    // Beside a story even its first day is told.
    let streak = Some(cx.scores().streak(today))
        .filter(|&days| is_timely && days >= if story.is_some() { 1 } else { 2 });
    let streak = streak.map_or(String::new(), |days| format!(", {days}-day streak"));
    let played = [(false, &challenge), (true, &puzzle)].into_iter().filter(|it| it.1.is_some());
    let address =
        |(is_puzzle, _)| format!("\n{}", Link::Day { date, is_puzzle }.address(&cx.abilities.site));
    let links: String = played.map(address).collect();
    match [challenge, puzzle, story].into_iter().flatten().reduce(|one, next| one + "\n" + &next) {
        Some(lines) => cx.copy(lines + &streak + &links),
        None => cx.tell(Message::NoResult),
    }
    Navigation::Stay
}

/// A square for each try at a day's puzzle, such as "⬜⬜🟨🟩 4 tries, 7 undos".
fn story(scores: &Scores, date: Date, par: Option<u64>) -> Option<String> {
    const GIVEN_UP: &str = "⬜";
    const HELPED: &str = "🟦";
    const BY_STARS: [&str; STARS] = ["🟧", "🟨", "🟩"];
    const MOST_SQUARES: usize = 24;
    let solves = || scores.solves.iter().filter(|solve| solve.day == date);
    let mut squares = Vec::new();
    for Solve { steps, has_help, effort, .. } in solves() {
        squares.extend(
            effort.given_up.iter().map(|&has_help| if has_help { HELPED } else { GIVEN_UP }),
        );
        squares.push(if *has_help {
            HELPED
        } else {
            BY_STARS[Kind::Puzzle.stars_for(*steps, par) - 1]
        });
    }
    let tries = match squares.len() {
        0 => return None,
        1 => "1 try".to_owned(),
        many => format!("{} tries", number(many)),
    };
    let help = match squares.iter().filter(|&&square| square == HELPED).count() {
        0 => String::new(),
        helped => format!(" ({} with help)", number(helped)),
    };
    let undos = solves().map(|it| it.effort.undos as u64).fold(0, u64::saturating_add);
    let hidden = squares.len().saturating_sub(MOST_SQUARES);
    let (gap, shown) = (if hidden > 0 { "…" } else { "" }, squares[hidden..].concat());
    Some(format!("{gap}{shown} {tries}{help}, {}", count(undos, "undo")))
}

impl fmt::Display for DayResult {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "length {} in {}", number(self.length), count(self.steps, "step"))?;
        let by_key = self.contest.by_key.then(|| "by key".to_owned());
        let early = self.is_early.then(|| EARLY.to_owned());
        write_remarks(out, [rules(&self.contest), by_key, early])
    }
}

impl fmt::Display for DaySolution {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", against_par(self.steps, self.par))?;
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

/// Such as "24 steps, par 22".
pub(crate) fn against_par(steps: u64, par: Option<u64>) -> String {
    count(steps, "step") + &par.map_or(String::new(), |par| format!(", par {}", number(par)))
}

/// The changes to the level's own rules, such as "Gentle, 3 blocks, wrap".
pub(crate) fn rules(contest: &Contest) -> Option<String> {
    let blocks = (contest.blocks > 0).then(|| count(contest.blocks as u64, "block"));
    let foods = contest.foods.map(|foods| count(foods as u64, "food"));
    let wrap =
        contest.wrap.then_some("wrap").or(contest.no_wrap.then_some("no wrap")).map(str::to_owned);
    let mode = (!contest.mode.is_normal()).then(|| capitalised(contest.mode.name()));
    [mode, blocks, foods, wrap].into_iter().flatten().reduce(|all, rule| format!("{all}, {rule}"))
}
