//! Real files, and where this system keeps the game's.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use tempfile::NamedTempFile;

use crate::store::disk::{Disk, FileWriter, FolderEntry, Kind, SCRAP_PREFIX};
use crate::store::{Home, StoreError};

pub(crate) struct SystemDisk;

pub(crate) fn find_home() -> Home {
    let chosen = std::env::var_os("SMART_SNAKE_HOME").filter(|path| !path.is_empty());
    let standard = || Some(directories::BaseDirs::new()?.data_dir().join("smart-snake"));
    let assets = super::quirks::asset_folders(std::env::current_exe().ok().as_deref());
    Home::new(Arc::new(SystemDisk), chosen.map(PathBuf::from).or_else(standard), assets)
}

/// Finds out now whether a file could be written later, without touching it.
pub(crate) fn check_writable(path: &Path) -> Result<(), StoreError> {
    let ends_like_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    let result = match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ if ends_like_folder => Err(ErrorKind::IsADirectory.into()),
        _ => scrap_beside(path).map(drop),
    };
    result.map_err(|error| StoreError::Write(path.to_owned(), error))
}

impl Disk for SystemDisk {
    fn look(&self, path: &Path) -> Option<FolderEntry> {
        let found = fs::metadata(path).or_else(|_| fs::symlink_metadata(path)).ok()?;
        let kind = match () {
            () if found.is_file() => Kind::File,
            () if found.is_dir() => Kind::Folder,
            () => Kind::Other,
        };
        let modified = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(FolderEntry { kind, bytes: found.len(), modified: modified.unwrap_or_default() })
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, content: FileWriter<'_>) -> io::Result<()> {
        // A pipe or a device is written to, and a link is followed, rather than replaced.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return content(&mut File::create(path)?);
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut scrap = scrap_beside(&target)?;
        content(scrap.as_file_mut())?;
        scrap.as_file().sync_all()?;
        // On Windows tempfile's `persist` fails while a virus scanner has either file open.
        let mut scrap = scrap.into_temp_path();
        fs::rename(&scrap, target)?;
        scrap.disable_cleanup(true);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        let file = File::options().create(true).append(true).read(true).open(path)?;
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(Box::new(file)),
        }
    }
}

/// The file in which a new version is written. It has the old one's permissions.
fn scrap_beside(path: &Path) -> io::Result<NamedTempFile> {
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Opened by hand, so that a new file gets the usual permissions and not a temporary file's.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let scrap = tempfile::Builder::new()
        .prefix(SCRAP_PREFIX)
        .make_in(folder.unwrap_or(Path::new(".")), create)?;
    // Some file systems have no permissions to set.
    _ = permissions.map(|old| scrap.as_file().set_permissions(old));
    Ok(scrap)
}
