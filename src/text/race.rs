//! What is said of a friend's run, and of ghosts.

use std::cmp::Ordering;

use super::solver;
use super::words::{count, number};
use crate::app::ghost::Pacer;
use crate::app::play::{Play, RaceResult};
use crate::app::sharing::{is_unbeatable, manner, to_beat};
use crate::record::replay::Replay;

pub(super) fn racing(ghost: Option<(Pacer, u64)>) -> String {
    let Some((pacer, steps)) = ghost else { return "No ghost".to_owned() };
    let whose = match pacer {
        Pacer::Friend => "your friend's run",
        Pacer::OwnBest => "your best run",
        Pacer::Par => "the computer's par",
    };
    format!("The ghost is {whose}: {}", count(steps, "step"))
}

/// A title and a line for someone who has just opened the link, and may never have seen the game.
pub(super) fn invitation(play: &Play, run: &Replay, has_keys: bool) -> (String, String) {
    let (level, manner) = (run.level(), manner(run));
    let dare = if is_unbeatable(run, play.proved_par()) { "Match" } else { "Beat" };
    let title = match to_beat(run).filter(|_| run.steps() > 0) {
        Some(steps) if level.kind().counts_steps() => format!("{dare} {}", count(steps, "step")),
        Some(length) => format!("{dare} length {}", number(length)),
        None => "A challenge".to_owned(),
    };
    let whose = match play.ghost.as_ref().map(|ghost| ghost.pacer) {
        _ if run.steps() == 0 => "Your friend had this same start".to_owned(),
        Some(Pacer::Friend) => format!("Race your friend's ghost{manner}"),
        _ => format!("Set by your friend{manner}"),
    };
    let lessons: String = solver::lessons(level).map(|it| format!(" {it}")).collect();
    let steering = if has_keys { "Use the arrows" } else { "Swipe" };
    (title, format!("{whose}. {}.{lessons} {steering} to steer.", solver::task(level)))
}

/// Who won, and by how much.
pub(super) fn verdict(play: &Play, race: RaceResult, run: &Replay) -> (&'static str, String) {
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
        Ordering::Equal if is_unbeatable(run, play.proved_par()) => {
            ("Both perfect!", format!("{score}. Nobody can do better."))
        }
        Ordering::Equal => ("A tie!", format!("{score}.")),
        Ordering::Less => ("Your friend wins", format!("By {gap}: {score}.")),
    }
}
