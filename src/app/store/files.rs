//! Reading with a limit, and writing so that a file is either old or new but never half done.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::StoreError;
use crate::record::replay::{Flaw, MAX_REPLAY_BYTES, Replay};

/// A file's bytes, or `None` if there are more than `limit`.
pub(super) fn read_limited(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
    let read = || -> io::Result<Option<Vec<u8>>> {
        let file = File::open(path)?;
        if file.metadata()?.len() > limit as u64 {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() <= limit).then_some(bytes))
    };
    read().map_err(|error| StoreError::Read(path.to_owned(), error))
}

pub(crate) fn read_replay(path: &Path) -> Result<Replay, StoreError> {
    let bytes = read_limited(path, MAX_REPLAY_BYTES)?.ok_or(Flaw::TooLarge);
    bytes
        .and_then(|bytes| Replay::read(&bytes))
        .map_err(|flaw| StoreError::Replay(path.to_owned(), flaw))
}

pub(crate) fn write_replay(path: &Path, replay: &Replay) -> Result<(), StoreError> {
    write_atomically(path, |file| replay.write(file))
}

pub(crate) fn create_folder(path: &Path) -> Result<(), StoreError> {
    let cause = |error: io::Error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::Error::other("it is a file, and a folder is needed"),
        _ => error,
    };
    fs::create_dir_all(path).map_err(|error| StoreError::Write(path.to_owned(), cause(error)))
}

/// Finds out now whether a file could be written later, without touching it.
pub(crate) fn check_writable(path: &Path) -> Result<(), StoreError> {
    let ends_like_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    let result = match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ if ends_like_folder => Err(io::ErrorKind::IsADirectory.into()),
        _ => draft_beside(path).map(drop),
    };
    result.map_err(|error| StoreError::Write(path.to_owned(), error))
}

/// Writes a file in the data folder, making its folder first if need be.
pub(super) fn save(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), StoreError> {
    path.parent().map_or(Ok(()), create_folder)?;
    write_atomically(path, write)
}

pub(super) fn save_text(path: &Path, text: &str) -> Result<(), StoreError> {
    save(path, |file| file.write_all(text.as_bytes()))
}

fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), StoreError> {
    let replace = || -> io::Result<()> {
        // A pipe or a device is written to, and a link is followed, rather than replaced.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return write(&mut File::create(path)?);
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut draft = draft_beside(&target)?;
        write(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    };
    replace().map_err(|error| StoreError::Write(path.to_owned(), error))
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Opened by hand, so that it gets the usual permissions and not a temporary file's.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    tempfile::Builder::new().prefix(".draft-").make_in(folder.unwrap_or(Path::new(".")), create)
}
