//! The screens that list things to choose from.

mod days;
mod level_entries;
mod levels;
mod records;
mod replays;
mod scores;

pub(crate) use days::{DayList, DaysIntent};
pub(crate) use level_entries::{LevelEntry, Owner};
pub(crate) use levels::{LevelAction, LevelList, LevelsIntent, Menu};
pub(crate) use records::{Records, RecordsIntent};
pub(crate) use replays::{ReplayEntry, ReplayList};
pub(crate) use scores::ScoreList;
