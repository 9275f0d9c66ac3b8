//! The screens that list things to choose from.

mod chores;
mod days;
mod following;
mod levels;
mod replays;
mod scores;

pub(crate) use chores::{Chore, Menu};
pub(super) use days::copy_result;
pub(crate) use days::{Day, DayList, DayResult, Shared};
pub(crate) use levels::{LevelEntry, LevelList, Owner};
pub(crate) use replays::{ReplayEntry, ReplayList};
pub(crate) use scores::ScoreList;
