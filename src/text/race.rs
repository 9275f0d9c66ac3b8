//! What is said of a friend's run, and of ghosts.

use std::cmp::Ordering;

use super::words::{count, number};
use crate::app::ghost::Pacer;
use crate::app::play::RaceResult;
use crate::app::sharing::{manner, mark};
use crate::record::replay::{Outcome, Replay};
use crate::rules::level::Kind;

pub(super) fn racing(ghost: Option<(Pacer, u64)>) -> String {
    let Some((pacer, steps)) = ghost else { return "No ghost".to_owned() };
    let whose = match pacer {
        Pacer::Friend => "your friend's run",
        Pacer::OwnBest => "your best run",
        Pacer::Par => "the computer's par",
    };
    format!("The ghost is {whose}: {}", count(steps, "step"))
}

/// What the player has to beat, if the friend's run got far enough to set a mark.
pub(super) fn to_beat(run: &Replay) -> Option<u64> {
    (!run.level().kind().counts_steps() || run.outcome() == Outcome::Won).then(|| mark(run))
}

/// A title and a line for someone who has just opened the link, and may never have seen the game.
pub(super) fn invitation(run: &Replay, task: &str, has_keys: bool) -> (String, String) {
    let (kind, manner) = (run.level().kind(), manner(run));
    let title = match to_beat(run).filter(|_| run.steps() > 0) {
        Some(steps) if kind.counts_steps() => format!("Beat {}", count(steps, "step")),
        Some(length) => format!("Beat length {}", number(length)),
        None => "A challenge".to_owned(),
    };
    let whose = match kind {
        _ if run.steps() == 0 => "Your friend had this same start".to_owned(),
        Kind::Course => format!("The ghost is your friend{manner}"),
        Kind::Endless | Kind::Puzzle => format!("Set by your friend{manner}"),
    };
    (
        title,
        format!("{whose}. {task}. {} to steer.", if has_keys { "Use the arrows" } else { "Swipe" }),
    )
}

/// Who won, and by how much.
pub(super) fn verdict(race: RaceResult, run: &Replay) -> (&'static str, String) {
    let (own, manner) = (number(race.own), manner(run));
    let Some(theirs) = race.theirs else {
        let title = if race.has_help { "With help" } else { "You win!" };
        return (title, "Your friend didn't get this far.".to_owned());
    };
    let gap = match (race.own.abs_diff(theirs), run.level().kind().counts_steps()) {
        (gap, true) => count(gap, "step"),
        (gap, false) => number(gap),
    };
    let score = format!("{own} to your friend's {}{manner}", number(theirs));
    match race.standing {
        _ if race.has_help => ("With help", format!("{score}. Do it alone to win.")),
        Ordering::Greater => ("You win!", format!("By {gap}: {score}.")),
        Ordering::Equal => ("A tie!", format!("{score}.")),
        Ordering::Less => ("Your friend wins", format!("By {gap}: {score}.")),
    }
}
