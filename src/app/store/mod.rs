//! The only code that touches files: levels, settings, scores, replays and the saved game.

mod files;
mod games;
mod levels;
mod settings;
#[cfg(test)]
mod tests;
mod versioned;
mod watch;

use std::io;
use std::path::{Path, PathBuf};

use crate::record::replay::Flaw;
use crate::rules::level::LevelError;
pub(crate) use files::{check_writable, create_folder, read_replay, write_replay};
pub(crate) use games::{About, KeptReplay, SavedGame, now};
pub(crate) use levels::{DEFAULT_LEVEL, Listed, Loaded, Origin, file_stem_for, is_bundled_name};
pub(crate) use settings::Settings;
pub(crate) use watch::Watch;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("can't read {}: {}", .0.display(), plainly(.1))]
    Read(PathBuf, io::Error),
    #[error("can't write {}: {}", .0.display(), plainly(.1))]
    Write(PathBuf, io::Error),
    #[error("{0}: {1}")]
    Level(String, LevelError),
    #[error(
        "there is no level called {name:?}\nhelp: give a file's path, a size such as 20x15, or one of: {known}"
    )]
    NoSuchLevel { name: String, known: String },
    #[error("can't play {}: {}", .0.display(), .1)]
    Replay(PathBuf, Flaw),
    #[error("{} is from a newer Smart Snake, so it is left alone and nothing is saved to it", .0.display())]
    Newer(PathBuf),
    #[error("{} was damaged ({cause}), so it was set aside as {}", path.display(), aside.display())]
    SetAside { path: PathBuf, aside: PathBuf, cause: String },
    #[error("there is no data folder to save in; set SMART_SNAKE_HOME to one")]
    NoHome,
}

/// An error without the "(os error 2)" that means nothing to a player.
fn plainly(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

/// The user's data folder. It is created when something is first saved.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    root: Option<PathBuf>,
    /// Folders of levels that override the bundled ones, the strongest first.
    asset_folders: Vec<PathBuf>,
}

impl Home {
    pub fn find() -> Self {
        let chosen = std::env::var_os("SMART_SNAKE_HOME").filter(|path| !path.is_empty());
        let standard = || Some(directories::BaseDirs::new()?.data_dir().join("smart-snake"));
        let program = std::env::current_exe().ok();
        let beside = program.as_deref().and_then(Path::parent);
        // In a macOS bundle the program is three folders below what the user sees.
        let bundle = beside.filter(|folder| folder.ends_with("Contents/MacOS"));
        let folders = [Some(Path::new("")), beside, bundle.and_then(|f| f.ancestors().nth(3))];
        let asset_folders = folders.into_iter().flatten().map(|f| f.join("assets").join("levels"));
        Self {
            root: chosen.map(PathBuf::from).or_else(standard),
            asset_folders: asset_folders.collect(),
        }
    }

    fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.root.as_ref().map(|root| root.join(name)).ok_or(StoreError::NoHome)
    }
}
