//! A day's challenge as a level that can be named, and so opened again.

use jiff::civil::Date;

use super::Loaded;
use super::levels::Origin;
use crate::rules::daily::challenge;

impl Loaded {
    pub fn daily(date: Date) -> Self {
        let (level, source) = (challenge(date).level, source_of(date));
        let name = level.name().unwrap_or(&source).to_owned();
        Self { origin: Origin::Daily(date), source, ..Self::unsaved(level, name) }
    }

    /// The date, if this is a day's challenge.
    pub fn day(&self) -> Option<Date> {
        if let Origin::Daily(date) = self.origin { Some(date) } else { None }
    }
}

/// Stands for a day's challenge wherever a level is named.
pub(crate) fn source_of(date: Date) -> String {
    format!("daily {date}")
}

pub(super) fn day_named(source: &str) -> Option<Date> {
    source.strip_prefix("daily ")?.parse().ok().filter(|&date| source_of(date) == source)
}
