//! How a game compares with the friend's run that it was played against.

use std::cmp::Ordering;

use crate::app::sharing::to_beat;
use crate::record::replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RaceResult {
    /// `Greater` if the player did better.
    pub standing: Ordering,
    /// Steps, or on an endless level lengths. A friend who never got home has none.
    pub own: u64,
    pub theirs: Option<u64>,
    /// Help leaves the race undecided.
    pub has_help: bool,
}

impl RaceResult {
    /// `None` for a course or a puzzle that the player hasn't won.
    pub(super) fn of(own: &Replay, friends: &Replay) -> Option<Self> {
        let counts_steps = own.level().kind().counts_steps();
        let has_help = own.manner.is_some_and(|manner| manner.has_help);
        let (own, theirs) = (to_beat(own)?, to_beat(friends));
        let compare = |theirs: u64| if counts_steps { theirs.cmp(&own) } else { own.cmp(&theirs) };
        Some(Self { standing: theirs.map_or(Ordering::Greater, compare), own, theirs, has_help })
    }

    /// Whether there is something to send back.
    pub fn is_answer(&self) -> bool {
        self.standing.is_ge() && !self.has_help
    }
}
