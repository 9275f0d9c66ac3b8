//! The ways to play a level. They change when a step is made, and never what it does.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Normal,
    /// A step that would kill isn't made.
    Gentle,
    /// The player's snake gets faster with each meal.
    SpeedUp,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Gentle, Self::SpeedUp];

    /// The mode's name in the settings file.
    pub fn name(self) -> &'static str {
        ["normal", "gentle", "speed-up"][self as usize]
    }

    pub fn is_normal(&self) -> bool {
        *self == Self::Normal
    }
}
