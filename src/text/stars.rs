//! What is said of a level's stars.

use super::words::number;
use crate::rules::level::STARS;

pub(super) fn news(earned: usize, next: Option<usize>) -> String {
    let title = ["One star!", "Two stars!", "All three stars!"][earned.clamp(1, STARS) - 1];
    next.map_or(title.to_owned(), |next| format!("{title} The next is at length {}.", number(next)))
}

/// As plain text.
pub(super) fn row(earned: usize) -> String {
    "★".repeat(earned) + &"☆".repeat(STARS - earned)
}
