//! What can go wrong with a file.

use std::path::Path;
use std::{fmt, io};

use super::terminal::printable;
use super::words;
use crate::app::store::StoreError;

impl std::error::Error for StoreError {}

impl fmt::Display for StoreError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(path, error) => {
                write!(out, "can't read {}: {}", shown(path), plainly(error))
            }
            Self::Write(path, error) => {
                write!(out, "can't write {}: {}", shown(path), plainly(error))
            }
            Self::Move(path, error) => {
                write!(out, "can't move {}: {}", shown(path), plainly(error))
            }
            Self::NotAFolder(path) => {
                write!(out, "can't write {}: it is a file, and a folder is needed", shown(path))
            }
            Self::Level(label, error) => write!(out, "{}: {error}", printable(label)),
            Self::NoSuchLevel { name, known } => {
                write!(out, "there is no level called {name:?}\nhelp: ")?;
                let is_near =
                    |stem: &&String| strsim::damerau_levenshtein(stem, &name.to_lowercase()) == 1;
                match known.iter().find(is_near) {
                    Some(meant) => write!(out, "did you mean {meant:?}?"),
                    None => write!(
                        out,
                        "give a file's path, a size such as 20x15, or one of: {}",
                        printable(&known.join(", "))
                    ),
                }
            }
            Self::Replay(path, flaw) => write!(out, "can't play {}: {flaw}", shown(path)),
            Self::Newer(path) => write!(
                out,
                "{} is from a newer Smart Snake, so it is left alone and nothing is saved to it",
                shown(path)
            ),
            Self::SetAside { path, aside, cause } => write!(
                out,
                "{} was damaged ({}), so it was set aside as {}",
                shown(path),
                printable(cause),
                shown(aside)
            ),
            Self::NoHome => {
                write!(out, "there is no data folder to save in; set SMART_SNAKE_HOME to one")
            }
        }
    }
}

/// The place and the cause, without the file's folder.
pub(crate) fn summary(error: &StoreError) -> String {
    match error {
        StoreError::Level(_, error) => words::sentence(&error.summary()),
        other => words::sentence(other.to_string().lines().next().unwrap_or_default()),
    }
}

/// An error without the "(os error 2)" that means nothing to a player.
fn plainly(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

pub(super) fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}
