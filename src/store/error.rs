//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use derive_more::Display;

use crate::record::link::BadLink;
use crate::record::replay::Flaw;
use crate::rules::level::LevelError;
use crate::rules::printable::{printable, sentence};

#[derive(Debug, Display)]
pub(crate) enum StoreError {
    #[display("can't read {}: {}", shown(_0), plainly(_1))]
    Read(PathBuf, io::Error),
    #[display("can't write {}: {}", shown(_0), plainly(_1))]
    Write(PathBuf, io::Error),
    #[display("can't move {}: {}", shown(_0), plainly(_1))]
    Move(PathBuf, io::Error),
    #[display("can't write {}: it is a file, and a folder is needed", shown(_0))]
    NotAFolder(PathBuf),
    #[display("{}: {_1}", printable(_0))]
    Level(String, LevelError),
    #[display("there is no level called {name:?}\nhelp: {}", suggestion(name, known))]
    NoSuchLevel { name: String, known: Vec<String> },
    #[display("can't play {}: {_1}", shown(_0))]
    Replay(PathBuf, Flaw),
    #[display("{_0}")]
    Link(BadLink),
    #[display("this link holds no run, only a level\nhelp: to play it, leave out `replay`")]
    NoRunInLink,
    /// A GIF was to be written here, over some other file.
    #[display(
        "{} is not a GIF, so it won't be written over\nhelp: give the GIF another name",
        shown(_0)
    )]
    NotAGif(PathBuf),
    /// A replay was to be written here, over some other file.
    #[display(
        "{} is not a replay, so it won't be written over\nhelp: give the replay another name",
        shown(_0)
    )]
    NotAReplay(PathBuf),
    #[cfg(feature = "window")]
    #[display("can't restore {}: {_1}. Nothing was changed.", shown(_0))]
    Backup(PathBuf, crate::record::backup::BadBackup),
    /// A backup was to be written here, over some other file.
    #[display(
        "{} is not a backup that this version can read, so it won't be written over\nhelp: give the backup another name",
        shown(_0)
    )]
    NotABackup(PathBuf),
    #[display(
        "{} is from a newer Smart Snake, so it is left alone and nothing is saved to it",
        shown(_0)
    )]
    Newer(PathBuf),
    #[display(
        "{} was damaged ({}), so it was set aside as {}",
        shown(path),
        printable(cause),
        shown(aside)
    )]
    SetAside { path: PathBuf, aside: PathBuf, cause: String },
    /// A save changed the file's encoding or style, so its old bytes were copied to `original`.
    #[display(
        "{} is saved, but not in its old encoding or style. The original is kept as {}",
        shown(path.file_name().unwrap_or_default().as_ref()), shown(original)
    )]
    Restyled { path: PathBuf, original: PathBuf },
    #[display("there is no data folder to save in; set SMART_SNAKE_HOME to one")]
    NoHome,
}

impl std::error::Error for StoreError {}

fn suggestion(name: &str, known: &[String]) -> String {
    let is_near = |stem: &&String| strsim::damerau_levenshtein(stem, &name.to_lowercase()) == 1;
    let all = printable(&known.join(", "));
    match known.iter().find(is_near) {
        Some(meant) => format!("did you mean {meant:?}?"),
        None => format!("give a file's path, a size such as 20x15, or one of: {all}"),
    }
}

impl StoreError {
    /// The place and the cause, without the file's folder.
    pub fn summary(&self) -> String {
        match self {
            StoreError::Level(_, error) => sentence(&error.summary()),
            other => sentence(other.to_string().lines().next().unwrap_or_default()),
        }
    }
}

/// An error without the "(os error 2)" that means nothing to a player.
fn plainly(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

pub(crate) fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Carries on past a failure, which goes among the `troubles`.
pub(crate) fn noted<T>(result: Result<T, StoreError>, troubles: &mut Vec<StoreError>) -> Option<T> {
    result.map_err(|error| troubles.push(error)).ok()
}
