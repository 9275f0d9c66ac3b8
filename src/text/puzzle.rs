//! What is said of a puzzle.

use super::words::{against_par, count, number};
use super::{Summary, Tone};
use crate::ai::puzzle::{Outlook, Solution};
use crate::app::play::{Play, Puzzle};
use crate::rules::level::STARS;

pub(crate) const SOLVING: &str = "Solving it…";

/// What the solver makes of a puzzle, for its author.
pub(crate) fn verdict(solution: &Solution) -> (String, Tone) {
    let steps = solution.moves.as_ref().map(|moves| count(moves.len() as u64, "step"));
    match (steps, solution.is_proved) {
        (Some(steps), true) => (format!("It can be solved, and par is {steps}."), Tone::Good),
        (None, true) => ("It can't be solved.".to_owned(), Tone::Bad),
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

/// The par as the bar shows it.
pub(crate) fn par(puzzle: &Puzzle) -> String {
    let unknown = match &puzzle.best {
        None if puzzle.is_solving() => "…",
        Some(solution) if solution.is_lost() => "none",
        _ => "?",
    };
    puzzle.par().map_or(unknown.to_owned(), number)
}

/// A title and a line, if there is something to say of the position.
pub(crate) fn prompt(play: &Play) -> Option<(&'static str, String)> {
    let (puzzle, steps) = (play.puzzle.as_ref()?, play.session.board().steps());
    Some(match &puzzle.outlook {
        Some(Outlook::Lost(None)) => {
            ("No solution", "This puzzle can't be solved at all.".to_owned())
        }
        Some(Outlook::Lost(Some(open))) => (
            "It can't be won from here",
            format!("It went wrong {} ago.", count(steps - open, "step")),
        ),
        Some(Outlook::Open(Solution { moves: None, .. })) if puzzle.wants_hint => {
            ("No hint", "The solver found no way from here, though there may be one.".to_owned())
        }
        _ if puzzle.hint().is_some() => ("Follow the arrow", String::new()),
        None if puzzle.wants_hint => ("Looking for a hint…", String::new()),
        _ if steps == 0 => {
            let advice = match (play.level.day(), play.session.played_by().assisted) {
                _ if play.books.undos.has_restart() => "Undo takes the restart back.",
                (Some(_), true) => "You have had help with this one, so it earns no stars.",
                (Some(_), false) => "Undo is free. A hint costs the day's stars, for good.",
                (None, _) => "Undo is free. A hint costs the stars.",
            };
            ("Eat it all, in the fewest steps", advice.to_owned())
        }
        _ => return None,
    })
}

pub(super) fn solved(play: &Play, puzzle: &Puzzle) -> Summary {
    let (steps, par) = (play.session.board().steps(), puzzle.par());
    let stars = if play.session.played_by().assisted {
        0
    } else {
        play.session.kind().stars_for(steps, par)
    };
    let (title, remark) = match (stars, par) {
        (0, _) if play.books.stars_earned() > 0 => {
            ("Solved", "With help. The stars that you earned alone stand.".to_owned())
        }
        (0, _) if play.level.day().is_some() => {
            ("Solved", "With help, so no stars this day.".to_owned())
        }
        (0, _) => ("Solved", "With help. Solve it alone for stars.".to_owned()),
        (STARS, _) => ("Perfect!", "There is no shorter way.".to_owned()),
        (_, None) => ("Solved!", "It is too large to prove a par.".to_owned()),
        (1, Some(par)) if par >= 4 => {
            ("Solved!", format!("{} earn the next star.", count(par + par / 4, "step")))
        }
        (_, Some(par)) => {
            ("Solved!", format!("{} fewer for all three stars.", count(steps - par, "step")))
        }
    };
    Summary {
        title,
        line: remark,
        stars: Some(stars),
        figure: against_par(steps, par),
        remark: super::ending::earliness(play).unwrap_or_default().to_owned(),
    }
}
