//! The screens that list things to choose from.

mod chores;
mod following;
mod levels;
mod replays;
mod scores;

pub(crate) use chores::{Chore, Menu};
pub(crate) use levels::{LevelEntry, LevelList, Owner};
pub(crate) use replays::{ReplayEntry, ReplayList};
pub(crate) use scores::ScoreList;
