//! Making a backup of the data folder, and finding backups to restore.

mod contents;
mod restore;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::disk::Kind;
use super::levels::stem;
use super::replays::OLD_SAVE_FILE;
use super::saves::OFFER_FILE;
use super::scores::SCORES_FILE;
use super::{
    DRAFTS_FOLDER, Home, REPLAYS_FOLDER, SETTINGS_FILE, StoreError, USER_FOLDER, failure_at,
};
use crate::record::backup::{self, BadBackup, Files, MAX_BACKUP_BYTES, MAX_BACKUP_FILES};
use crate::record::scores::Scores;
use crate::record::version;
pub(crate) use contents::Contents;
use contents::{DELETED_FOLDER, safe_name};
pub(crate) use restore::Restored;

/// Starts the name of each backup that the menu makes.
pub(crate) const BACKUP_PREFIX: &str = "smart-snake-backup";
/// What a zip may add to its files: their names, twice, and some fields.
const ZIP_OVERHEAD: usize = 8 << 20;

pub(crate) struct Backup {
    pub zip: Vec<u8>,
    /// The files that a restore would refuse: too large for the limit, damaged or newer.
    pub left_out: Vec<PathBuf>,
}

impl Backup {
    pub fn name(day: Date) -> String {
        format!("{BACKUP_PREFIX}-{day}.zip")
    }
}

impl Home {
    /// `known` has the scores that the disk may have been too full to take.
    pub fn backup(
        &self,
        known: &Scores,
        day: Date,
        notices: &mut Vec<StoreError>,
    ) -> Result<Backup, StoreError> {
        let scores = version::to_json(&self.scores(notices)?.merged(known.clone()));
        let mut room = (MAX_BACKUP_BYTES - ZIP_OVERHEAD).saturating_sub(scores.len());
        let mut files = Files::from([(SCORES_FILE.to_owned(), scores.into_bytes())]);
        let mut left_out = Vec::new();
        for (name, path) in self.files_to_back_up()? {
            let has_place = files.len() < MAX_BACKUP_FILES && !files.contains_key(&name);
            let bytes = match self.read_limited(&path, if has_place { room } else { 0 }) {
                // Another copy of the game has moved or dropped it meanwhile.
                Err(_) if self.kind(&path).is_none() => continue,
                read => read?.filter(|_| has_place),
            };
            match bytes.map(|bytes| (Contents::default().add(&name, &bytes), bytes)) {
                Some((Ok(false), _)) => {}
                Some((Ok(true), bytes)) => {
                    room -= bytes.len();
                    files.insert(name, bytes);
                }
                Some((Err(_), _)) | None => left_out.push(path),
            }
        }
        Ok(Backup { zip: backup::pack(&files, day), left_out })
    }

    /// Each with its name in the backup. The longest replays come last, in case of the limit.
    fn files_to_back_up(&self) -> Result<Vec<(String, PathBuf)>, StoreError> {
        let mut files = Vec::new();
        for name in [SETTINGS_FILE, OFFER_FILE, OLD_SAVE_FILE] {
            files.push((name.to_owned(), self.path(name)?));
        }
        for folder in [USER_FOLDER, DRAFTS_FOLDER, DELETED_FOLDER, REPLAYS_FOLDER] {
            let mut paths = self.disk.list(&self.path(folder)?);
            paths
                .sort_by_cached_key(|path| (self.disk.look(path).map(|it| it.bytes), path.clone()));
            for path in paths {
                let name = safe_name(&path.file_name().unwrap_or_default().to_string_lossy());
                files.push((format!("{folder}/{name}"), path));
            }
        }
        files.retain(|(_, path)| self.kind(path) == Some(Kind::File));
        Ok(files)
    }

    /// Writes a backup over nothing but another. If that one has scores or levels that this one
    /// lacks, as when `backup` was typed for `restore`, it is first copied to the path returned.
    pub fn write_backup(&self, path: &Path, new: &Backup) -> Result<Option<PathBuf>, StoreError> {
        let mut kept = None;
        if self.has_content(path) {
            let old =
                self.read_backup(path).map_err(|_| StoreError::NotABackup(path.to_owned()))?;
            let new = Contents::read(&new.zip).unwrap_or_default();
            let is_named = |name: &String| new.levels.iter().any(|level| level.1 == *name);
            let has_levels = old.levels.iter().all(|(_, name, _)| is_named(name));
            if !has_levels || new.scores.clone().merged(old.scores) != new.scores {
                let beside = self.free_path_beside(path, "original");
                self.copy(path, &beside)?;
                kept = Some(beside);
            }
        }
        self.disk.write(path, &|file| file.write_all(&new.zip)).map_err(failure_at(path))?;
        Ok(kept)
    }

    /// Puts a backup in a folder, beside any of the same name, and returns where it is.
    pub fn add_backup(
        &self,
        folder: &Path,
        name: &str,
        new: &Backup,
    ) -> Result<PathBuf, StoreError> {
        let path = folder.join(name);
        if self.read_limited(&path, new.zip.len()).is_ok_and(|old| old.as_ref() == Some(&new.zip)) {
            return Ok(path);
        }
        let path = self.free_path_in(folder, name);
        self.save_bytes(&path, &new.zip)?;
        Ok(path)
    }

    pub fn read_backup(&self, path: &Path) -> Result<Contents, StoreError> {
        let zip = self.read_limited(path, MAX_BACKUP_BYTES)?.ok_or(BadBackup::TooLarge);
        zip.and_then(|zip| Contents::read(&zip)).map_err(|it| StoreError::Backup(path.into(), it))
    }

    /// The backups that the menu has made, here or on another device. The newest comes first.
    pub fn backups_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut found = self.files_in(folder, &["zip"]);
        found.retain(|path| stem(path).starts_with(BACKUP_PREFIX));
        found.reverse();
        found.sort_by_cached_key(|path| Reverse(self.disk.look(path).map(|it| it.modified)));
        found
    }

    /// `NAME.txt`, or else `NAME-2.txt` and so on. Levels go by their stems in any letter case, so
    /// no other file may have the same stem.
    pub(super) fn free_path_in(&self, folder: &Path, name: &str) -> PathBuf {
        let taken: Vec<String> =
            self.disk.list(folder).iter().map(|it| stem(it).to_lowercase()).collect();
        let (base, ending) = name.rfind('.').map_or((name, ""), |dot| name.split_at(dot));
        let mut stems = (1..).map(|number| super::level_files::numbered(base, number));
        let free = stems.find(|stem| !taken.contains(&stem.to_lowercase())).unwrap_or_default();
        folder.join(free + ending)
    }
}
