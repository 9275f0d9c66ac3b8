//! How a game was played, which its moves don't show.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use crate::record::mode::Mode;
use crate::rules::level::SPEEDS;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, BorshSerialize, BorshDeserialize,
)]
pub(crate) struct Manner {
    /// The slowest at which a person made a step against the clock, or 0 if any was made by key.
    /// `None` in a puzzle, and if no person made a step.
    pub speed: Option<f64>,
    pub mode: Mode,
    /// Whether it had the autopilot, a hint or a rewind, or began in another game's replay.
    pub has_help: bool,
}

impl Manner {
    /// `None` if no game has such a speed.
    pub fn checked(self) -> Option<Self> {
        self.speed.is_none_or(|speed| speed == 0.0 || SPEEDS.contains(&speed)).then_some(self)
    }
}

/// Such as "speed 4, gentle, with help". It may be empty.
impl fmt::Display for Manner {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let speed = self.speed.map(|speed| match speed {
            0.0 => "by key".to_owned(),
            _ => format!("speed {}", (speed * 100.0).round() / 100.0),
        });
        let mode = (!self.mode.is_normal()).then(|| self.mode.name().to_owned());
        let help = self.has_help.then(|| "with help".to_owned());
        write!(out, "{}", Vec::from_iter([speed, mode, help].into_iter().flatten()).join(", "))
    }
}
