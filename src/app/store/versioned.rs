//! Stored files that carry a format version. A damaged one is set aside; a newer one is left alone.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::{create_folder, read_limited};
use super::{Home, StoreError};

pub(super) const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Versioned<T> {
    pub version: u64,
    #[serde(flatten)]
    pub content: T,
}

/// Only the version, which is read before anything else is believed.
#[derive(Deserialize)]
pub(super) struct Version {
    pub version: u64,
}

pub(super) enum Unreadable {
    Newer,
    Damaged(String),
}

impl Unreadable {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl Version {
    pub fn check(self) -> Result<(), Unreadable> {
        match self.version {
            0 => Err(Unreadable::damaged("there is no format version 0")),
            VERSION => Ok(()),
            _ => Err(Unreadable::Newer),
        }
    }
}

/// A stored file's content, or `None` if there is no such file.
pub(super) fn load<T>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
) -> Result<Option<T>, StoreError> {
    let is_missing =
        |kind: ErrorKind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
    let parsed = match read_limited(path, limit) {
        Err(StoreError::Read(_, error)) if is_missing(error.kind()) => return Ok(None),
        Err(error) => return Err(error),
        Ok(None) => Err(Unreadable::damaged("it is far too large")),
        Ok(Some(bytes)) => parse(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes)),
    };
    match parsed {
        Ok(content) => Ok(Some(content)),
        Err(Unreadable::Newer) => Err(StoreError::Newer(path.to_owned())),
        Err(Unreadable::Damaged(cause)) => Err(set_aside(path, cause)),
    }
}

/// Loads a file in order to replace it. Damage that was set aside goes to `notices` and doesn't
/// stand in the way; any other failure does.
pub(super) fn before_writing<T>(
    loaded: Result<Option<T>, StoreError>,
    notices: &mut Vec<StoreError>,
) -> Result<Option<T>, StoreError> {
    match loaded {
        Err(notice @ StoreError::SetAside { .. }) => {
            notices.push(notice);
            Ok(None)
        }
        loaded => loaded,
    }
}

fn set_aside(path: &Path, cause: String) -> StoreError {
    let mut number = 1;
    let aside = loop {
        let aside = path.with_added_extension(format!("damaged-{number}"));
        if fs::symlink_metadata(&aside).is_err() {
            break aside;
        }
        number += 1;
    };
    match fs::rename(path, &aside) {
        Ok(()) => StoreError::SetAside { path: path.to_owned(), aside, cause },
        Err(error) => StoreError::Write(aside, error),
    }
}

impl Home {
    /// Keeps other copies of the game out of the data folder until the file is dropped.
    pub(super) fn lock(&self) -> Result<File, StoreError> {
        create_folder(&self.path("")?)?;
        let path = self.path(".lock")?;
        let file = File::options().create(true).append(true).read(true).open(&path);
        let file = file.map_err(|error| StoreError::Write(path.clone(), error))?;
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => {
                Err(StoreError::Write(path, error))
            }
            _ => Ok(file),
        }
    }
}
