//! All that the store asks of a disk. The real ones are in `platform`; tests have their own.

use std::any::Any;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Starts the name of a file in which a write is made, before it takes the old file's place.
pub(crate) const SCRAP_PREFIX: &str = ".draft-";

/// Writes a file's bytes.
pub(crate) type FileWriter<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub(crate) trait Disk: Send + Sync {
    /// `None` if nothing is there.
    fn look(&self, path: &Path) -> Option<FolderEntry>;

    /// The path as it would be given from any working folder.
    fn absolute(&self, path: &Path) -> PathBuf;

    /// What is in a folder. One that can't be read is empty.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Whatever happens, the file is left either old or new, and never half done.
    fn write(&self, path: &Path, content: FileWriter<'_>) -> io::Result<()>;

    /// Writes as [`Disk::write`] does. Where the game's own files are what fills the disk, it
    /// removes the first of `spares` until there is room. If all of them aren't enough, all stay.
    fn write_making_room(
        &self,
        path: &Path,
        content: FileWriter<'_>,
        _spares: &dyn Fn() -> Vec<PathBuf>,
    ) -> io::Result<()> {
        self.write(path, content)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    fn create_folder(&self, path: &Path) -> io::Result<()>;

    /// Waits for other copies of the game to let go of this file, and holds it until dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;

    /// How long another copy may take to see a write. Where it isn't zero, locks don't work.
    fn lag(&self) -> Duration {
        Duration::ZERO
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FolderEntry {
    pub kind: Kind,
    pub bytes: u64,
    /// When the file was last changed, counted from 1970.
    pub modified: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    File,
    Folder,
    /// A pipe, a device, or a link to nothing.
    Other,
}
