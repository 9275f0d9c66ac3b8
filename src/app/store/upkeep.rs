//! Adds to the user's levels, and renames them.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::levels::{Origin, USER_FOLDER, has_stem};
use super::{Home, Listed, Loaded, StoreError};
use crate::rules::level::{Fault, Level, Setup, read_setup};

impl Home {
    /// The folder of the user's levels, which is made if need be.
    pub fn levels_folder(&self) -> Result<PathBuf, StoreError> {
        let folder = self.disk.absolute(&self.path(USER_FOLDER)?);
        self.create_folder(&folder).map(|()| folder)
    }

    /// A listed level's text, whether or not it can be played.
    pub fn level_text(&self, listed: &Listed) -> Result<Vec<u8>, StoreError> {
        let too_large = || StoreError::Level(listed.stem.clone(), Fault::FileTooLarge.into());
        listed.origin.bytes(self)?.ok_or_else(too_large)
    }

    /// A listed level that differs from this one in no more than its name. One of that name wins.
    pub fn level_like(&self, level: &Level) -> Option<Loaded> {
        let likeness = |level: &Level| (level.fingerprint(), level.speed());
        let wanted = likeness(level);
        let loaded = self.levels().into_iter().filter_map(|listed| listed.load(self).ok());
        loaded
            .filter(|found| {
                found.level.shape() == level.shape() && likeness(&found.level) == wanted
            })
            .min_by_key(|found| Some(found.title().as_str()) != level.name())
    }

    /// Saves a level's text under this name, in a new file among the user's levels.
    pub fn add_level(&self, name: &str, text: &[u8]) -> Result<Listed, StoreError> {
        let _lock = self.lock()?;
        let path = self.free_level_path(name, None)?;
        self.save_bytes(&path, named(text, name).as_deref().unwrap_or(text))?;
        self.listed_as(&path)
    }

    /// Gives a level's file another name, inside and out.
    ///
    /// As in the editor, a file in an assets folder keeps its own name, unless no name can be
    /// written in it. If only the move fails, that goes to `notices`.
    pub fn name_level(
        &self,
        listed: &Listed,
        name: &str,
        notices: &mut Vec<StoreError>,
    ) -> Result<Listed, StoreError> {
        let Some(file) = listed.origin.file() else { return Ok(listed.clone()) };
        let _lock = self.lock()?;
        let text = listed.origin.bytes(self)?.and_then(|text| named(&text, name));
        text.iter().try_for_each(|text| self.save_bytes(file, text))?;
        let path = self.free_level_path(name, Some(file))?;
        if path != file && (self.is_users(file) || text.is_none()) {
            match self.carry(file, &path) {
                Ok(()) => return self.listed_as(&path),
                Err(error) if text.is_none() => return Err(error),
                Err(error) => notices.push(error),
            }
        }
        self.listed_as(file)
    }

    /// Whether both are read from one file.
    pub fn is_same_file(&self, one: &Origin, other: &Origin) -> bool {
        let files = one.file().zip(other.file());
        files.is_some_and(|(one, other)| self.disk.absolute(one) == self.disk.absolute(other))
    }

    /// Whether this source, such as the last level's, leads to the listed level's file.
    pub fn leads_to(&self, source: &str, listed: &Listed) -> bool {
        !source.is_empty()
            && self.locate(source).is_ok_and(|origin| self.is_same_file(&origin, &listed.origin))
    }

    /// The level that the list has under this file's stem.
    pub fn listed_as(&self, file: &Path) -> Result<Listed, StoreError> {
        let found = self.levels().into_iter().find(|listed| has_stem(file, &listed.stem));
        found.ok_or_else(|| StoreError::Read(file.to_owned(), ErrorKind::NotFound.into()))
    }
}

/// The text with this name in it, and all else as it was. `None` if it holds no map to name.
fn named(text: &[u8], name: &str) -> Option<Vec<u8>> {
    Some(Setup { name: Some(name.to_owned()), ..read_setup(text).ok()? }.written_over(text))
}
