//! The journey's stops, and what it takes to finish it.

#[cfg(test)]
mod tests;

use super::{Bundled, Collection, Loaded};
use crate::record::scores::Scores;
use crate::rules::level::{Level, Look};

/// A course, a puzzle or a match on the journey's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    /// From 1.
    pub number: usize,
    pub bundled: &'static Bundled,
}

/// It is reached once each of its stops has a star.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Milestone {
    Chapter(Look),
    Journey,
}

impl Stop {
    pub fn all() -> impl Iterator<Item = Self> {
        let stops = Bundled::all().iter().filter(|it| it.collection == Collection::Journey);
        stops.zip(1..).map(|(bundled, number)| Self { number, bundled })
    }

    pub fn of(level: &Loaded) -> Option<Self> {
        let bundled = level.as_bundled()?;
        Self::all().find(|stop| stop.bundled == bundled)
    }

    /// The stop whose rival is met on this level, wherever the level came from.
    pub fn with_rival_on(level: &Level) -> Option<Self> {
        // A rival ends its chapter, so a start can ask this without reading every stop's level.
        let last = Self::all().filter(|stop| stop.bundled.chapter == level.look()).last();
        last.filter(|stop| stop.bundled.level() == level)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number)
    }

    /// The first that has no star, counting on from the `last` one played and then from the start.
    pub fn unfinished(scores: &Scores, last: Option<Self>) -> Option<Self> {
        let ahead = Self::all().skip(last.map_or(0, |stop| stop.number - 1));
        ahead.chain(Self::all()).find(|stop| stop.bundled.stars(scores) == 0)
    }
}

impl Milestone {
    pub fn has(self, stop: Stop) -> bool {
        self == Self::Journey || self == Self::Chapter(stop.bundled.chapter)
    }

    /// One that has been reached and not celebrated. The journey's end stands for its last chapter.
    pub fn due(scores: &Scores) -> Option<Self> {
        let is_due = |look: &Look| {
            !scores.celebrated.contains(look.name()) && Self::Chapter(*look).is_reached(scores)
        };
        let chapter = Look::ALL.into_iter().rfind(is_due)?;
        Some(if Self::Journey.is_reached(scores) { Self::Journey } else { Self::Chapter(chapter) })
    }

    /// What to add to the scores once that has been celebrated.
    pub fn celebrated(scores: &Scores) -> Scores {
        let reached = Look::ALL.into_iter().filter(|&look| Self::Chapter(look).is_reached(scores));
        Scores {
            celebrated: reached.map(|look| look.name().to_owned()).collect(),
            ..Scores::default()
        }
    }

    fn is_reached(self, scores: &Scores) -> bool {
        Stop::all().filter(|&stop| self.has(stop)).all(|stop| stop.bundled.stars(scores) > 0)
    }
}

/// Whether any stop has a star.
pub(crate) fn is_journey_begun(scores: &Scores) -> bool {
    Stop::all().any(|stop| stop.bundled.stars(scores) > 0)
}
