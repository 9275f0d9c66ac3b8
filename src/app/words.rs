//! Numbers, times and speeds as the screens write them.

use crate::record::kept::About;
use crate::record::replay::Outcome;
use crate::record::scores::Contest;
pub(crate) use crate::rules::printable::{capitalised, count, number, sentence};

/// Such as "speed 7", which is seven steps a second.
pub(crate) fn speed(speed: f64) -> String {
    if speed == 0.0 { bare_speed(speed) } else { format!("speed {}", bare_speed(speed)) }
}

/// The same for a place that is already headed "Speed".
pub(crate) fn bare_speed(speed: f64) -> String {
    match speed {
        0.0 => "by key".to_owned(),
        100.0.. => number(speed.round()),
        _ => ((speed * 100.0).round() / 100.0).to_string(),
    }
}

pub(crate) fn ago(time: u64, now: u64) -> String {
    match now.saturating_sub(time) / 60 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => format!("{} ago", count(minutes / 60, "hour")),
        minutes => format!("{} ago", count(minutes / 1440, "day")),
    }
}

/// Such as "24 steps, par 22".
pub(crate) fn against_par(steps: u64, par: Option<u64>) -> String {
    count(steps, "step") + &par.map_or(String::new(), |par| format!(", par {}", number(par)))
}

pub(crate) fn outcome(outcome: Outcome, contest: &Contest) -> &'static str {
    match outcome {
        Outcome::Won if contest.puzzle => "Solved",
        Outcome::Won => "Won",
        Outcome::Died => "Crashed",
        Outcome::Stalled => "Stopped",
        Outcome::Quit => "Unfinished",
    }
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

pub(crate) fn who(contest: &Contest) -> &'static str {
    match (contest.assisted, contest.by_key) {
        (true, _) if contest.puzzle => "With help",
        (true, _) => "With the autopilot",
        (_, true) if !contest.puzzle => "By key, at speed 0",
        _ => "On your own",
    }
}

/// Who played, and by which rules.
pub(crate) fn about(About { contest, ranked, practice, .. }: &About) -> String {
    match rules(contest) {
        _ if *practice => "Practice, after a rewind".to_owned(),
        _ if !ranked && contest.assisted => "Not scored".to_owned(),
        _ if !ranked => "Taken over from a replay".to_owned(),
        Some(rules) => format!("{} · {rules}", who(contest)),
        None => who(contest).to_owned(),
    }
}
