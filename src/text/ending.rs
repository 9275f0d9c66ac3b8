//! What is said of a finished game.

use super::Tone;
use super::words::{count, number};
use crate::app::play::{Play, Story};
use crate::app::session::{Leftovers, Phase, Rival, Session};
use crate::rules::game::{Cause, Ending};

pub(crate) const STEER_ON: &str = "Think you can do better? Steer to play on.";

/// The title, and a line below it.
pub(crate) fn headline(session: &Session) -> (&'static str, Tone, String) {
    let board = session.board();
    let (length, goal) = (number(board.length()), number(board.level().goal()));
    let lost = |cause: &str| ("Game over", Tone::Bad, cause.to_owned());
    match board.ending() {
        None if session.phase() == Phase::Stuck => {
            ("No way out", Tone::Plain, "Rewind, and try another way.".to_owned())
        }
        None => {
            let steps = count(board.steps(), "step");
            ("As full as it gets", Tone::Good, format!("Length {length} of {goal}, in {steps}."))
        }
        Some(Ending::Won) => {
            ("Board filled!", Tone::Good, format!("All the way to length {length}."))
        }
        Some(Ending::Died { cause: Cause::Wall, .. }) => lost("The snake hit a wall."),
        Some(Ending::Died { cause: Cause::Body, .. }) => lost("The snake ran into itself."),
        Some(Ending::Died { cause: Cause::Blocks, .. }) => {
            lost("The snake was boxed in by blocks.")
        }
    }
}

/// How the score ranks.
pub(crate) fn standing(play: &Play, place: Option<usize>) -> (String, Tone) {
    match (place, play.session.hands().assisted, play.best()) {
        _ if play.record.is_practice => ("Practice earns no score or star".to_owned(), Tone::Quiet),
        _ if play.session.hands().by_bot => ("A bot's game earns no score".to_owned(), Tone::Quiet),
        _ if !play.record.is_ranked => {
            ("This game doesn't count for a score".to_owned(), Tone::Quiet)
        }
        (Some(0), false, _) if play.session.hands().by_key => {
            ("Your new best by key".to_owned(), Tone::Good)
        }
        (Some(0), false, _) => ("Your new best".to_owned(), Tone::Good),
        (Some(0), true, _) => ("New best with the autopilot".to_owned(), Tone::Good),
        (_, true, _) => ("Played with the autopilot".to_owned(), Tone::Quiet),
        (.., Some(best)) => (format!("Your best is {}", number(best)), Tone::Quiet),
        _ => ("Eat the fruit to score".to_owned(), Tone::Quiet),
    }
}

/// The story in a sentence or two.
pub(crate) fn story(session: &Session, story: &Story) -> String {
    let driver = if session.hands().by_bot { "The bot" } else { "The autopilot" };
    match (story, session.meals().last()) {
        (Story::Race(rival), _) => race(session, rival),
        (Story::Solo, Some(&steps)) => format!(
            "{driver} took {} to reach length {}, about {} a meal.",
            count(steps, "step"),
            number(session.board().length()),
            number((steps as f64 / session.meals().len() as f64).round()),
        ),
        (Story::Solo, None) => format!("{driver} never got to eat."),
        (Story::Full(leftovers), _) => {
            let parts = [
                (&leftovers.shut_off, shut_off(leftovers)),
                (&leftovers.missed, missed(leftovers)),
            ];
            let said = parts.into_iter().filter(|(cells, _)| !cells.is_empty());
            said.map(|(_, (count, _))| format!("{count}. ")).collect()
        }
    }
}

fn race(session: &Session, rival: &Rival) -> String {
    let (meals, length) = (session.meals().len(), session.board().length());
    match (session.meals().last(), rival.meals.get(meals.max(1) - 1)) {
        (Some(&mine), Some(&theirs)) => format!(
            "Length {} took {}. With the same seed the autopilot needs {}.",
            number(length),
            count(mine, "step"),
            number(theirs)
        ),
        (None, Some(&theirs)) => {
            format!("With the same seed the autopilot first eats after {}.", count(theirs, "step"))
        }
        (_, None) if rival.is_done => {
            "With the same seed the autopilot doesn't get this far.".to_owned()
        }
        (_, None) => "The autopilot is playing the same seed…".to_owned(),
    }
}

/// How many cells are shut off, and why.
pub(crate) fn shut_off(leftovers: &Leftovers) -> (String, &'static str) {
    let place = if leftovers.doors.len() > 1 { "doors" } else { "a door" };
    let why = "The snake lives on a loop, and no loop goes in and out by one cell.";
    (format!("{} behind {place}", count(leftovers.shut_off.len() as u64, "cell")), why)
}

/// How many cells the loop misses, and why.
pub(crate) fn missed(leftovers: &Leftovers) -> (String, &'static str) {
    let (state, why) = if leftovers.has_left_loop {
        ("left over", "It filled the longest loop it found, then left it for one last meal.")
    } else {
        ("off the loop", "The autopilot found no longer loop among these walls.")
    };
    (format!("{} {state}", count(leftovers.missed.len() as u64, "cell")), why)
}
