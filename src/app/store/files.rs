//! Single files: reading with a limit, and errors that name the file.

use std::any::Any;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::documents::DRAFTS_FOLDER;
use super::games::REPLAYS_FOLDER;
use super::levels::USER_FOLDER;
use super::{Home, StoreError};
use crate::app::host::{Content, Kind, SCRAP_PREFIX};
use crate::record::replay::{Flaw, MAX_REPLAY_BYTES, Recording, Replay, RoundReplay};

/// No write that is still going leaves its scrap alone for this long.
const STALE: Duration = Duration::from_secs(60);

impl Home {
    pub fn read_recording(&self, path: &Path) -> Result<Recording, StoreError> {
        let bytes = self.read_limited(path, MAX_REPLAY_BYTES)?.ok_or(Flaw::TooLarge);
        bytes
            .and_then(|bytes| Recording::read(&bytes))
            .map_err(|flaw| StoreError::Replay(path.to_owned(), flaw))
    }

    pub fn write_replay(&self, path: &Path, replay: &Replay) -> Result<(), StoreError> {
        self.disk.write(path, &|file| replay.write(file)).map_err(failure_at(path))
    }

    pub fn write_round(&self, path: &Path, round: &RoundReplay) -> Result<(), StoreError> {
        self.disk.write(path, &|file| round.write(file, &[])).map_err(failure_at(path))
    }

    pub fn create_folder(&self, path: &Path) -> Result<(), StoreError> {
        self.disk.create_folder(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => StoreError::NotAFolder(path.to_owned()),
            _ => failure_at(path)(error),
        })
    }

    /// Replaces the log, which holds the last failure to start or run. Returns where it is.
    pub fn write_log(&self, text: &str) -> Option<PathBuf> {
        self.path("log.txt").ok().filter(|path| self.save_bytes(path, text.as_bytes()).is_ok())
    }

    /// Removes what writes that were killed have left in the data folder.
    pub fn clear_scraps(&self, now: Duration) {
        let folders = ["", REPLAYS_FOLDER, USER_FOLDER, DRAFTS_FOLDER].map(|name| self.path(name));
        for path in folders.iter().flatten().flat_map(|folder| self.disk.list(folder)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_stale = || self.disk.look(&path).is_some_and(|file| file.modified + STALE < now);
            if name.starts_with(SCRAP_PREFIX) && is_stale() {
                // One that can't be removed does no harm.
                _ = self.disk.remove(&path);
            }
        }
    }

    pub(super) fn kind(&self, path: &Path) -> Option<Kind> {
        self.disk.look(path).map(|entry| entry.kind)
    }

    /// The plain files in a folder that have one of these endings.
    pub(super) fn files_in(&self, folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
        let is_wanted = |path: &PathBuf| {
            let ending = path.extension().unwrap_or_default();
            endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted))
                && self.kind(path) == Some(Kind::File)
        };
        let mut files: Vec<PathBuf> =
            self.disk.list(folder).into_iter().filter(is_wanted).collect();
        files.sort();
        files
    }

    /// A file's bytes, or `None` if there are more than `limit`.
    pub(super) fn read_limited(
        &self,
        path: &Path,
        limit: usize,
    ) -> Result<Option<Vec<u8>>, StoreError> {
        if self.disk.look(path).is_some_and(|entry| entry.bytes > limit as u64) {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        let read = self
            .disk
            .open(path)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| StoreError::Read(path.to_owned(), error))?;
        Ok((bytes.len() <= limit).then_some(bytes))
    }

    /// Writes a file, making its folder first if need be.
    pub(super) fn save(&self, path: &Path, content: Content<'_>) -> Result<(), StoreError> {
        path.parent().map_or(Ok(()), |folder| self.create_folder(folder))?;
        self.disk.write(path, content).map_err(failure_at(path))
    }

    pub(super) fn save_bytes(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        self.save(path, &|file| file.write_all(bytes))
    }

    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        to.parent().map_or(Ok(()), |folder| self.create_folder(folder))?;
        self.disk.rename(from, to).map_err(failure_at(to))
    }

    /// Moves a file, to another disk if need be. If that fails, it stays where it was.
    pub(super) fn carry(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        to.parent().map_or(Ok(()), |folder| self.create_folder(folder))?;
        match self.disk.rename(from, to) {
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                self.save(to, &|copy| io::copy(&mut self.disk.open(from)?, copy).map(drop))?;
                self.remove(from).inspect_err(|_| _ = self.remove(to))
            }
            moved => moved.map_err(|error| StoreError::Move(from.to_owned(), error)),
        }
    }

    /// A file that is gone already is no failure.
    pub fn remove(&self, path: &Path) -> Result<(), StoreError> {
        self.kind(path).map_or(Ok(()), |_| self.disk.remove(path)).map_err(failure_at(path))
    }

    /// Keeps other copies of the game out of the data folder until the result is dropped.
    pub(super) fn lock(&self) -> Result<Box<dyn Any>, StoreError> {
        let folder = self.path("")?;
        self.create_folder(&folder)?;
        self.disk.lock(&folder.join(".lock")).map_err(failure_at(&folder))
    }
}

fn failure_at(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    |error| StoreError::Write(path.to_owned(), error)
}
