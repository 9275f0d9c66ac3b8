//! What is said of a course or a puzzle.

use super::words::{against_par, count, number};
use super::{Summary, Tone};
use crate::ai::puzzle::{NearestFirst, Outlook, Solution};
use crate::app::play::{Play, Solver};
use crate::rules::game::{Board, Cause, Ending};
use crate::rules::level::{Kind, Level, STARS, Tile};

pub(crate) const SOLVING: &str = "Solving it…";

/// What the solver makes of a level, for its author.
pub(crate) fn verdict(solution: &Solution, kind: Kind) -> (String, Tone) {
    let steps = solution.moves.as_ref().map(|moves| count(moves.len() as u64, "step"));
    match (steps, solution.is_proved) {
        (Some(steps), true) => (format!("It can be solved, and par is {steps}."), Tone::Good),
        (None, true) => ("It can't be solved.".to_owned(), Tone::Bad),
        (Some(steps), false) if solution.par(kind).is_some() => {
            (format!("Par is {steps}, though there may be a shorter way."), Tone::Good)
        }
        (Some(steps), false) => (
            format!(
                "It can be solved in {steps}. The solver ran out of work before it could prove a par."
            ),
            Tone::Plain,
        ),
        (None, false) => (
            "The solver ran out of work. It found no solution, though there may be one.".to_owned(),
            Tone::Plain,
        ),
    }
}

/// How much thought a course asks for, for its author.
pub(crate) fn nearest_first(fate: NearestFirst, solution: &Solution) -> String {
    let result = match fate {
        NearestFirst::GetsHome(steps) => {
            let stars = Kind::Course.stars_for(steps, solution.par(Kind::Course));
            format!("gets home in {}, for {}", count(steps, "step"), count(stars as u64, "star"))
        }
        NearestFirst::IsTrapped(0) => "eats it all, but doesn't get home".to_owned(),
        NearestFirst::IsTrapped(left) => {
            format!("is trapped with {} left", count(left as u64, "food"))
        }
    };
    format!("A player who heads for the nearest food {result}.")
}

/// The par as the bar shows it.
pub(crate) fn par(solver: &Solver) -> String {
    let unknown = match &solver.best {
        None if solver.is_solving() => "…",
        Some(solution) if solution.is_lost() => "none",
        _ => "?",
    };
    solver.par().map_or(unknown.to_owned(), number)
}

/// What a snake of this length has yet to do.
pub(super) fn to_go(board: &Board, length: usize) -> String {
    match board.level().goal().saturating_sub(length) {
        0 if board.is_over() && board.crash().is_none() => "Home".to_owned(),
        0 => "The burrow is open".to_owned(),
        left => format!("{} left to eat", number(left)),
    }
}

/// The point of a level, for someone who is about to begin it.
pub(super) fn task(level: &Level) -> &'static str {
    match (level.burrow(), level.goal() > level.snake().len()) {
        _ if level.kind().food_grows() => "Eat to grow, and don't crash",
        (None, _) => "Eat it all, in the fewest steps",
        (Some(_), true) => "Eat it all, then go home",
        (Some(_), false) => "Get home, in the fewest steps",
    }
}

/// What the pieces on a level do. Those that the journey brings last come first.
pub(super) fn lessons(level: &Level) -> impl Iterator<Item = &'static str> {
    let has = |tile: Tile| level.tiles().has(tile);
    let lessons = [
        (has(Tile::Ice), "Thin ice takes one crossing."),
        (!level.tiles().portals().is_empty(), "A portal leads to its twin."),
        (has(Tile::Bridge), "Lie on a plate to lower a bridge."),
        (has(Tile::Gate), "Keys open the gates."),
        (has(Tile::Block), "Blocks only stop you."),
        (has(Tile::Mouse), "Corner a mouse to catch it."),
        (level.wraps(), "Out at one edge, and in at the other."),
    ];
    lessons.into_iter().filter_map(|(applies, lesson)| applies.then_some(lesson))
}

/// A title and a reason, for a crash into a piece.
pub(super) fn splash(board: &Board) -> Option<(&'static str, &'static str)> {
    let Some(Ending::Died { cause: Cause::Wall, way }) = board.ending() else { return None };
    match board.level().tile(board.level().step(board.head(), way)?) {
        Tile::Bridge => Some(("Splash!", "The bridge is up unless a plate is pressed.")),
        Tile::Ice => Some(("Splash!", "That ice had been crossed.")),
        _ => None,
    }
}

/// A title and a line, if there is something to say of the position.
pub(crate) fn prompt(play: &Play, has_keys: bool) -> Option<(String, String)> {
    let (solver, board) = (play.solver.as_ref()?, play.session.board());
    let is_at_start = board.steps() == 0 && !play.session.kind().time_runs();
    let (title, text) = match solver.outlook() {
        Some(Outlook::Lost(None)) => ("No solution", "This level can't be won at all.".to_owned()),
        Some(Outlook::Lost(Some(open))) => (
            "It can't be won from here",
            format!("It went wrong {} ago.", count(board.steps() - open, "step")),
        ),
        Some(Outlook::Open(Solution { moves: None, .. })) => (
            "No way found",
            "The solver found no way from here, though there may be one.".to_owned(),
        ),
        _ if solver.hint().is_some() => ("Follow the arrow", String::new()),
        None if solver.is_asked() => ("Looking for a way…", String::new()),
        _ if is_at_start && let Some(run) = &play.level.run => {
            return Some(super::race::invitation(play, run, has_keys));
        }
        _ if is_at_start => {
            let taught = Vec::from_iter(lessons(board.level())).join(" ");
            let advice = match (play.level.day(), play.session.played_by().assisted) {
                _ if play.books.undos.has_restart() => "Undo takes the restart back.",
                (Some(_), true) => "You have had help with this one, so it earns no stars.",
                // Some only ever play the day's puzzle, and haven't met its pieces on the journey.
                (Some(_), false) if !taught.is_empty() => &taught,
                (Some(_), false) => "Undo is free. A hint costs the day's stars, for good.",
                (None, _) => "Undo is free. A hint costs the stars.",
            };
            (task(board.level()), advice.to_owned())
        }
        _ => return None,
    };
    Some((title.to_owned(), text))
}

pub(super) fn solved(play: &Play, solver: &Solver) -> Summary {
    let (steps, par, kind) = (play.session.board().steps(), solver.par(), play.session.kind());
    let is_own = !play.session.played_by().assisted && !play.books.is_practice;
    let stars = if is_own { kind.stars_for(steps, par) } else { 0 };
    let (plain, cheer) = if kind.time_runs() { ("Home", "Home!") } else { ("Solved", "Solved!") };
    let (title, line) = match (stars, par) {
        (0, _) if play.books.is_practice => {
            (plain, "After a rewind it is practice, with no stars.".to_owned())
        }
        (0, _) if play.books.stars_earned() > 0 => {
            (plain, "With help. The stars that you earned alone stand.".to_owned())
        }
        (0, _) if play.level.day().is_some() => {
            (plain, "With help, so no stars this day.".to_owned())
        }
        (0, _) => (plain, "With help. Do it alone for stars.".to_owned()),
        (_, None) => (cheer, "It is too large for the solver to give a par.".to_owned()),
        (_, Some(par)) if steps < par => {
            ("Under par!", format!("You beat the computer by {}.", count(par - steps, "step")))
        }
        _ if play.proved_par() == Some(steps) => {
            ("Perfect!", "There is no shorter way.".to_owned())
        }
        (_, Some(par)) if steps == par => ("Par!", "The computer found no shorter way.".to_owned()),
        (STARS, Some(par)) => {
            (cheer, format!("{} fewer would be par.", count(steps - par, "step")))
        }
        (_, Some(par)) => {
            let fewer = steps - kind.star_steps(par)[stars - 1];
            (cheer, format!("{} fewer for the next star.", count(fewer, "step")))
        }
    };
    let remark = match (super::ending::earliness(play), play.books.best(&play.session)) {
        (Some(early), _) => early.to_owned(),
        (_, Some(best)) if is_own && steps < best => {
            format!("Your new best, from {}", number(best))
        }
        (_, Some(best)) if is_own && steps > best => format!("Your best is {}", number(best)),
        _ => String::new(),
    };
    Summary { title, line, stars: Some(stars), figure: against_par(steps, par), remark }
}
