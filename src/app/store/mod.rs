//! What is in which file: levels, settings, scores, replays and the saved game.

mod daily;
mod deleted;
mod documents;
mod files;
mod games;
mod levels;
mod settings;
#[cfg(test)]
mod tests;
mod upkeep;
mod versioned;
mod watch;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::host::Disk;
use crate::record::replay::Flaw;
use crate::rules::level::LevelError;
pub(crate) use daily::source_of as daily_source;
pub(crate) use deleted::Deleted;
pub(crate) use documents::{Document, FoundDraft, Risk};
pub(crate) use games::{KeptReplay, Moment, Shelf};
pub(crate) use levels::{DEFAULT_LEVEL, Listed, Loaded, file_stem_for};
pub(crate) use settings::SETTINGS_FILE;
pub(crate) use watch::Watch;

#[derive(Debug)]
pub(crate) enum StoreError {
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    Move(PathBuf, io::Error),
    NotAFolder(PathBuf),
    Level(String, LevelError),
    NoSuchLevel { name: String, known: Vec<String> },
    Replay(PathBuf, Flaw),
    Newer(PathBuf),
    SetAside { path: PathBuf, aside: PathBuf, cause: String },
    NoHome,
}

/// The user's data folder, on a disk. It is created when something is first saved.
#[derive(Clone)]
pub(crate) struct Home {
    disk: Arc<dyn Disk>,
    root: Option<PathBuf>,
    /// Folders of levels that override the bundled ones, the strongest first.
    asset_folders: Vec<PathBuf>,
}

impl Home {
    pub fn new(disk: Arc<dyn Disk>, root: Option<PathBuf>, asset_folders: Vec<PathBuf>) -> Self {
        Self { disk, root, asset_folders }
    }

    fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.root.as_ref().map(|root| root.join(name)).ok_or(StoreError::NoHome)
    }
}
