//! Numbers, times and speeds as the screens write them.

use jiff::civil::Date;

pub(crate) use crate::app::day::{against_par, rules};
use crate::record::kept::About;
use crate::record::replay::Outcome;
use crate::record::scores::Contest;
use crate::rules::level::Kind;
pub(crate) use crate::rules::printable::{capitalised, count, number, sentence};
use crate::store::{Origin, day_named};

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

/// A level's name, unless that is a day's, such as "Daily puzzle 2027-03-01".
pub(crate) fn title(name: &str, today: Date) -> String {
    let (date, kind) = match day_named(&name.to_lowercase()) {
        Some(Origin::Daily(date)) => (date, "challenge"),
        Some(Origin::DailyPuzzle(date)) => (date, "puzzle"),
        _ => return name.to_owned(),
    };
    let form = if date.year() == today.year() { "%-d %B" } else { "%-d %b %Y" };
    if date == today {
        format!("Today's {kind}")
    } else {
        format!("{} {kind}", date.strftime(form))
    }
}

pub(crate) fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Endless => "endless level",
        Kind::Course => "course",
        Kind::Puzzle => "puzzle",
    }
}

pub(crate) fn outcome(outcome: Outcome, contest: &Contest) -> &'static str {
    match outcome {
        Outcome::Won if contest.puzzle => "Solved",
        Outcome::Won if contest.course => "Home",
        Outcome::Won => "Won",
        Outcome::Died => "Crashed",
        Outcome::Stalled => "Stopped",
        Outcome::Quit => "Unfinished",
    }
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
        _ if !ranked => "Not scored".to_owned(),
        Some(rules) => format!("{} · {rules}", who(contest)),
        None => who(contest).to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_day_s_level_is_today_s_or_has_a_readable_date() {
        let names = [
            "Daily puzzle 2027-03-01",
            "Daily 2027-02-28",
            "Daily puzzle 2026-12-25",
            "Daily bread",
        ];
        assert_eq!(
            names.map(|name| title(name, date(2027, 3, 1))),
            ["Today's puzzle", "28 February challenge", "25 Dec 2026 puzzle", "Daily bread"]
        );
    }
}
