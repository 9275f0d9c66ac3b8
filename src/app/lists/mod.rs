//! The screens that list things to choose from.

mod levels;
mod replays;
mod scores;

pub(crate) use levels::{LevelEntry, LevelList, Owner};
pub(crate) use replays::{ReplayEntry, ReplayList};
pub(crate) use scores::ScoreList;
