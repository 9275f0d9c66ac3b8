//! The data folder: single files, read with a limit and written whole, and the settings among them.

#[cfg(feature = "window")]
pub(crate) mod backup;
mod bundled;
pub(crate) mod disk;
mod error;
#[cfg(feature = "window")]
mod gifs;
mod journey;
mod level_files;
mod levels;
mod replays;
mod saves;
mod scores;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::record::link::Link;
use crate::record::replay::{AnyReplay, Flaw, MAX_REPLAY_BYTES, Replay, RoundReplay};
use crate::record::settings::{self, Changes, Reading};
use crate::record::version::Unreadable;
use crate::rules::level::{Rewritten, is_utf8};
pub(crate) use bundled::{Bundled, Collection, FIRST_LEVEL, total_stars};
use disk::{Disk, FileWriter, Kind, SCRAP_PREFIX};
pub(crate) use error::{StoreError, noted, shown};
pub(crate) use journey::{Milestone, Stop, is_journey_begun};
use level_files::DRAFTS_FOLDER;
pub(crate) use level_files::{Deleted, Document, FoundDraft, Risk};
use levels::USER_FOLDER;
pub(crate) use levels::{
    DEFAULT_LEVEL, LINKED_NAME, LONGEST_NAME, Listed, Loaded, Origin, day_named, file_stem_for,
    source_of as daily_source,
};
pub(crate) use replays::{KeptReplay, Shelf};
use replays::{REPLAYS_FOLDER, Worth};
pub(crate) use saves::FoundSave;
use scores::NOTES_FOLDER;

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

    /// The link that was given in place of a path, unless a file has that name.
    fn link_in(&self, path: &Path) -> Option<String> {
        Link::fragment_in(&path.to_string_lossy()).filter(|_| self.kind(path).is_none())
    }

    /// From a file, or from a run's link.
    pub fn read_recording(&self, path: &Path) -> Result<AnyReplay, StoreError> {
        if let Some(fragment) = self.link_in(path) {
            let run = Loaded::of_link(&fragment)?.run.ok_or(StoreError::NoRunInLink)?;
            return Ok(AnyReplay::Game(Arc::unwrap_or_clone(run)));
        }
        AnyReplay::read(&self.replay_file(path)?)
            .map_err(|flaw| StoreError::Replay(path.to_owned(), flaw))
    }

    pub fn replay_file(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        let too_large = || StoreError::Replay(path.to_owned(), Flaw::TooLarge);
        self.read_limited(path, MAX_REPLAY_BYTES)?.ok_or_else(too_large)
    }

    pub fn write_replay(&self, path: &Path, replay: &Replay) -> Result<(), StoreError> {
        self.check_replaceable(path)?;
        self.disk.write(path, &|file| replay.write(file)).map_err(failure_at(path))
    }

    pub fn write_round(&self, path: &Path, round: &RoundReplay) -> Result<(), StoreError> {
        self.check_replaceable(path)?;
        self.disk.write(path, &|file| round.write(file, &[])).map_err(failure_at(path))
    }

    /// A replay may take the place of another replay, but of nothing else.
    pub fn check_replaceable(&self, path: &Path) -> Result<(), StoreError> {
        let is_replay = |bytes: Vec<u8>| AnyReplay::is_recognised(&bytes);
        if self.has_content(path)
            && !self.read_limited(path, MAX_REPLAY_BYTES)?.is_some_and(is_replay)
        {
            return Err(StoreError::NotAReplay(path.to_owned()));
        }
        Ok(())
    }

    /// Whether a write to this path would replace anything.
    pub fn has_content(&self, path: &Path) -> bool {
        self.disk.look(path).is_some_and(|entry| entry.kind == Kind::File && entry.bytes > 0)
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
        let folders = ["", REPLAYS_FOLDER, NOTES_FOLDER, USER_FOLDER, DRAFTS_FOLDER]
            .map(|name| self.path(name));
        for path in folders.iter().flatten().flat_map(|folder| self.disk.list(folder)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_stale = || self.disk.look(&path).is_some_and(|file| file.modified + STALE < now);
            if name.starts_with(SCRAP_PREFIX) && is_stale() {
                // One that can't be removed does no harm.
                _ = self.disk.remove(&path);
            }
        }
    }

    fn kind(&self, path: &Path) -> Option<Kind> {
        self.disk.look(path).map(|entry| entry.kind)
    }

    /// The plain files in a folder that have one of these endings.
    fn files_in(&self, folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
        let mut files = self.disk.list(folder);
        files.retain(|path| self.is_file_of(path, endings));
        files.sort();
        files
    }

    fn is_file_of(&self, path: &Path, endings: &[&str]) -> bool {
        let ending = path.extension().unwrap_or_default();
        endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted))
            && self.kind(path) == Some(Kind::File)
    }

    /// A file's bytes, or `None` if there are more than `limit`.
    fn read_limited(&self, path: &Path, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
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

    fn save(&self, path: &Path, content: FileWriter<'_>) -> Result<(), StoreError> {
        self.save_worth(Worth::Irreplaceable, path, content)
    }

    /// Writes a file, making its folder first if need be, and room by dropping lesser replays.
    fn save_worth(
        &self,
        worth: Worth,
        path: &Path,
        content: FileWriter<'_>,
    ) -> Result<(), StoreError> {
        path.parent().map_or(Ok(()), |folder| self.create_folder(folder))?;
        let spares = || self.spares_for(worth, path);
        self.disk.write_making_room(path, content, &spares).map_err(failure_at(path))
    }

    fn save_bytes(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        self.save(path, &|file| file.write_all(bytes))
    }

    /// Saves a file that a person may have typed. If it loses their style, the original is kept.
    fn save_typed(
        &self,
        path: &Path,
        new: &Rewritten,
        notices: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        if new.keeps_style || self.kind(path) != Some(Kind::File) {
            return self.save_bytes(path, new.text.as_bytes());
        }
        let original = self.free_path_beside(path, "original");
        self.copy(path, &original)?;
        self.save_bytes(path, new.text.as_bytes()).inspect_err(|_| _ = self.remove(&original))?;
        notices.push(StoreError::Restyled { path: path.to_owned(), original });
        Ok(())
    }

    /// The first of `NAME.kind-1`, `NAME.kind-2` and so on that no file has.
    fn free_path_beside(&self, path: &Path, kind: &str) -> PathBuf {
        let mut paths =
            (1..).map(|number: u32| path.with_added_extension(format!("{kind}-{number}")));
        paths.find(|path| self.kind(path).is_none()).unwrap_or_default()
    }

    fn copy(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        self.save(to, &|copy| io::copy(&mut self.disk.open(from)?, copy).map(drop))
    }

    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        to.parent().map_or(Ok(()), |folder| self.create_folder(folder))?;
        self.disk.rename(from, to).map_err(failure_at(to))
    }

    /// Moves a file, to another disk if need be. If that fails, it stays where it was.
    fn carry(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        to.parent().map_or(Ok(()), |folder| self.create_folder(folder))?;
        match self.disk.rename(from, to) {
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                self.copy(from, to)?;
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
    fn lock(&self) -> Result<Box<dyn Any>, StoreError> {
        let folder = self.path("")?;
        self.create_folder(&folder)?;
        self.disk.lock(&folder.join(".lock")).map_err(failure_at(&folder))
    }

    /// A stored file's content, or `None` if there is no such file.
    fn load<T>(
        &self,
        path: &Path,
        limit: usize,
        parse: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, StoreError> {
        let is_missing =
            |kind: ErrorKind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        let parsed = match self.read_limited(path, limit) {
            Err(StoreError::Read(_, error)) if is_missing(error.kind()) => return Ok(None),
            Err(error) => return Err(error),
            Ok(None) => Err(Unreadable::damaged("it is far too large")),
            Ok(Some(bytes)) => parse(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes)),
        };
        match parsed {
            Ok(content) => Ok(Some(content)),
            Err(Unreadable::Newer) => Err(StoreError::Newer(path.to_owned())),
            Err(Unreadable::Damaged(cause)) => Err(self.set_aside(path, cause)),
        }
    }

    fn set_aside(&self, path: &Path, cause: String) -> StoreError {
        let aside = self.free_path_beside(path, "damaged");
        let failure = self.rename(path, &aside).err();
        failure.unwrap_or(StoreError::SetAside { path: path.to_owned(), aside, cause })
    }

    pub fn settings(&self) -> Result<Reading, StoreError> {
        Ok(self.load(&self.path(SETTINGS_FILE)?, MAX_BYTES, settings::read)?.unwrap_or_default())
    }

    /// Changes the file as it is now, so that what another copy or a person put there stays.
    pub fn change_settings(
        &self,
        changes: &Changes,
        notices: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let (path, _lock) = (self.path(SETTINGS_FILE)?, self.lock()?);
        let change = |old: &[u8]| {
            Ok(Rewritten { text: settings::write(old, changes)?, keeps_style: is_utf8(old) })
        };
        let changed = before_writing(self.load(&path, MAX_BYTES, change), notices)?;
        match changed.or_else(|| change(&[]).ok()) {
            Some(new) => self.save_typed(&path, &new, notices),
            None => Ok(()),
        }
    }
}

/// No write that is still going leaves its scrap alone for this long.
const STALE: Duration = Duration::from_secs(60);

fn failure_at(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    |error| StoreError::Write(path.to_owned(), error)
}

/// Loads a file in order to replace it. Damage that was set aside goes to `notices` and doesn't
/// stand in the way; any other failure does.
fn before_writing<T>(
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

pub(crate) const SETTINGS_FILE: &str = "settings.toml";
const MAX_BYTES: usize = 1 << 20;
