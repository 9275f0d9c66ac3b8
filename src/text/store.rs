//! What can go wrong with a file.

use std::{fmt, io};

use super::words;
use crate::app::store::StoreError;

impl std::error::Error for StoreError {}

impl fmt::Display for StoreError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(path, error) => {
                write!(out, "can't read {}: {}", path.display(), plainly(error))
            }
            Self::Write(path, error) => {
                write!(out, "can't write {}: {}", path.display(), plainly(error))
            }
            Self::NotAFolder(path) => {
                write!(out, "can't write {}: it is a file, and a folder is needed", path.display())
            }
            Self::Level(label, error) => write!(out, "{label}: {error}"),
            Self::NoSuchLevel { name, known } => write!(
                out,
                "there is no level called {name:?}\nhelp: give a file's path, a size such as 20x15, or one of: {known}"
            ),
            Self::Replay(path, flaw) => write!(out, "can't play {}: {flaw}", path.display()),
            Self::Newer(path) => write!(
                out,
                "{} is from a newer Smart Snake, so it is left alone and nothing is saved to it",
                path.display()
            ),
            Self::SetAside { path, aside, cause } => write!(
                out,
                "{} was damaged ({cause}), so it was set aside as {}",
                path.display(),
                aside.display()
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
