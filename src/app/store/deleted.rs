//! Deleted levels. Each is only moved, to `levels/deleted/NUMBER-FILE`, and can be brought back.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::levels::{ENDINGS, Origin, USER_FOLDER, has_stem, stem};
use super::{Home, StoreError};

const DELETED_FOLDER: &str = "deleted";

pub(crate) struct Deleted {
    number: u64,
    aside: PathBuf,
    /// Where it goes back to. For one found on the disk, that is among the user's levels.
    pub place: PathBuf,
}

impl Deleted {
    /// The level's own name, or else its file's.
    pub fn name(&self, home: &Home) -> String {
        let drawing = Origin::File(self.aside.clone()).drawing(home);
        drawing.and_then(|(drawing, _)| drawing.name).unwrap_or_else(|| stem(&self.place))
    }
}

impl Home {
    /// The latest last.
    pub fn deleted_levels(&self) -> Vec<Deleted> {
        let Ok(levels) = self.path(USER_FOLDER) else { return Vec::new() };
        let read = |aside: PathBuf| {
            let name = aside.file_name()?.to_string_lossy().into_owned();
            let (number, file) = name.split_once('-')?;
            let number = number.parse::<u32>().ok()?.into();
            Some(Deleted { number, place: levels.join(file), aside })
        };
        let files = self.disk.list(&levels.join(DELETED_FOLDER));
        let mut deleted: Vec<Deleted> = files.into_iter().filter_map(read).collect();
        deleted.sort_by_key(|deleted| deleted.number);
        deleted
    }

    pub fn delete_level(&self, file: &Path) -> Result<Deleted, StoreError> {
        let (folder, _lock) = (self.path(USER_FOLDER)?.join(DELETED_FOLDER), self.lock()?);
        let mut number = self.deleted_levels().last().map_or(0, |last| last.number);
        loop {
            number += 1;
            let mut name = OsString::from(format!("{number:04}-"));
            name.push(file.file_name().unwrap_or_default());
            let aside = folder.join(name);
            if self.kind(&aside).is_none() {
                self.carry(file, &aside)?;
                return Ok(Deleted { number, aside, place: file.to_owned() });
            }
        }
    }

    /// False once the player, or another copy of the game, has taken the file away.
    pub fn can_bring_back(&self, deleted: &Deleted) -> bool {
        self.kind(&deleted.aside).is_some()
    }

    /// Returns where it went: to its place, unless it would replace or hide a newer file there.
    pub fn bring_back(&self, deleted: &Deleted) -> Result<PathBuf, StoreError> {
        let (users, _lock) = (self.path(USER_FOLDER)?, self.lock()?);
        let (place, stem) = (&deleted.place, stem(&deleted.place));
        let folders = place.parent().into_iter().chain([users.as_path()]);
        let mut files = folders.flat_map(|folder| self.files_in(folder, &ENDINGS));
        let is_taken = self.kind(place).is_some() || files.any(|file| has_stem(&file, &stem));
        let path = if is_taken { self.free_level_path(&stem, None)? } else { place.clone() };
        self.carry(&deleted.aside, &path).map(|()| path)
    }
}
