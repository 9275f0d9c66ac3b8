//! The library's way to the files that the program uses.

use std::path::Path;

use derive_more::{Display, From};

use crate::platform::disk::find_home;
use crate::record::replay::Replay;
use crate::rules::level::Level;
use crate::store::{Loaded, StoreError};

/// Says which file or level is at fault, and why.
#[derive(Debug, Display, From)]
pub struct FileError(StoreError);

impl std::error::Error for FileError {}

/// Finds a level as the command line does: by its path, its name, or a size such as `20x15`.
/// Returns it with any warnings about it. One without a name gets its file's.
pub fn find_level(wanted: &str) -> Result<(Level, Vec<String>), FileError> {
    let Loaded { mut level, name, warnings, .. } = find_home().level(wanted)?;
    level.rename(&name);
    Ok((level, warnings))
}

/// Writes a replay whole or not at all. It takes the place of no file but another replay.
pub fn save_replay(path: &Path, replay: &Replay) -> Result<(), FileError> {
    Ok(find_home().write_replay(path, replay)?)
}
