//! What is said of the daily challenge.

use std::fmt;

use jiff::civil::Date;

use super::stars;
use super::words::{self, count, number};
use crate::app::lists::{DayResult, Shared};
use crate::rules::level::Level;

pub(crate) const NOT_PLAYED: &str = "Not played yet";

/// `age` is in days.
pub(crate) fn day(date: Date, age: usize) -> String {
    match age {
        0 => "Today".to_owned(),
        1 => "Yesterday".to_owned(),
        _ => date.strftime("%a %-d %b").to_string(),
    }
}

pub(crate) fn in_full(date: Date) -> String {
    date.strftime("%A, %-d %B %Y").to_string()
}

pub(crate) fn streak(days: usize) -> String {
    match days {
        0 => "Play today to start a streak".to_owned(),
        days => format!("{days}-day streak"),
    }
}

/// Such as "18×12 · 7/s · 3 foods · wraps".
pub(crate) fn rules(level: &Level) -> String {
    let ((width, height), foods) = (level.setup().floor_size(), level.foods().count() as u64);
    let parts = [
        Some(format!("{width}×{height}")),
        level.speed().map(words::speed),
        (foods > 1).then(|| count(foods, "food")),
        level.wraps().then(|| "wraps".to_owned()),
        level.has_blocks().then(|| "blocks".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

impl fmt::Display for DayResult {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "length {} in {}", number(self.length), count(self.steps, "step"))?;
        let by_key = self.contest.by_key.then(|| "by key".to_owned());
        let changes: Vec<String> = words::rules(&self.contest).into_iter().chain(by_key).collect();
        if changes.is_empty() { Ok(()) } else { write!(out, " ({})", changes.join(", ")) }
    }
}

impl fmt::Display for Shared {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { date, result, .. } = self;
        write!(out, "Smart Snake daily {date} {} {result}", stars::row(result.stars))?;
        if self.streak > 1 { write!(out, ", {}", streak(self.streak)) } else { Ok(()) }
    }
}
