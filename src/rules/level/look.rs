//! The sceneries that a level can be shown in. They change nothing in a game.

use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Look {
    #[default]
    Garden,
    Pond,
    Desert,
    Castle,
    Night,
    Winter,
}

impl Look {
    pub const ALL: [Self; 6] =
        [Self::Garden, Self::Pond, Self::Desert, Self::Castle, Self::Night, Self::Winter];
    pub const NAMES: [&str; 6] = ["garden", "pond", "desert", "castle", "night", "winter"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|look| look.name().eq_ignore_ascii_case(name))
    }

    /// Counts through them, round and round.
    pub fn nth(number: i64) -> Self {
        Self::ALL[number.rem_euclid(Self::ALL.len() as i64) as usize]
    }
}
