//! Changes to level files: saving a drawing and its drafts, and adding, renaming and deleting levels.
//!
//! A deleted level is only moved, to `levels/deleted/NUMBER-FILE`, and can be brought back.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::disk::Kind;
use super::levels::{ENDINGS, Origin, USER_FOLDER, file_stem_for, has_stem, is_bundled_stem, stem};
use super::{Home, Listed, Loaded, StoreError, noted};
use crate::record::kept::Draft;
use crate::record::version;
use crate::rules::level::{Fault, Level, MAX_FILE_BYTES, Rewritten, Setup, parse_size, read_setup};
use crate::rules::random::mix;

pub(super) const DRAFTS_FOLDER: &str = "drafts";
/// JSON may spell a byte with six.
const MAX_DRAFT_BYTES: usize = 8 * MAX_FILE_BYTES;
/// On the command line these would be taken for commands, not levels.
const COMMANDS: [&str; 6] = ["check", "bench", "replay", "backup", "restore", "help"];

/// Where a drawing came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Document {
    /// `None` while it has no file of its own.
    pub file: Option<PathBuf>,
    /// The level's text, whose title and comments a save keeps.
    text: Vec<u8>,
    /// The checksum of the file as it was last read or written.
    seen: u64,
}

pub(crate) struct FoundDraft {
    pub path: PathBuf,
    pub name: String,
    pub drawing: Setup,
    pub document: Document,
}

/// What a save would do that the player may not want.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Risk {
    /// Lose a change that was made to the file outside the editor.
    Overwrite,
    HideBundled,
}

impl Home {
    /// A bundled level has no file to save to, unless it was asked for by its path.
    pub fn document(&self, origin: &Origin, source: &str, text: &[u8]) -> Document {
        let file = match origin {
            Origin::File(path) if self.kind(path) == Some(Kind::File) => {
                (!is_bundled_stem(source) || self.is_users(path)).then(|| self.disk.absolute(path))
            }
            _ => None,
        };
        Document { file, text: text.to_vec(), seen: checksum(text) }
    }

    pub fn risk(&self, document: &Document, name: &str) -> Result<Option<Risk>, StoreError> {
        let Some(file) = &document.file else {
            let is_free = self.kind(&self.level_path(&file_stem_for(name))?).is_none();
            return Ok(
                (is_free && is_bundled_stem(&file_stem_for(name))).then_some(Risk::HideBundled)
            );
        };
        let has_changed = self.kind(file).is_some()
            && self
                .read_limited(file, MAX_FILE_BYTES)?
                .is_none_or(|now| checksum(&now) != document.seen);
        Ok(has_changed.then_some(Risk::Overwrite))
    }

    /// Saves to the drawing's own file, or to a new one among the user's levels, and returns it.
    ///
    /// In that folder files are named after their levels, so a new name renames the file.
    pub fn save_level(
        &self,
        document: &mut Document,
        name: &str,
        drawing: &Setup,
        may_hide_bundled: bool,
        notices: &mut Vec<StoreError>,
    ) -> Result<PathBuf, StoreError> {
        let is_elsewhere = document.file.as_ref().is_some_and(|file| !self.is_users(file));
        let _lock = if is_elsewhere { None } else { Some(self.lock()?) };
        let mut text = document.text.clone();
        let path = match document.file.clone() {
            Some(file) if self.kind(&file).is_some() => {
                text = self.read_limited(&file, MAX_FILE_BYTES)?.unwrap_or(text);
                let is_renamed = read_setup(&text).is_ok_and(|old| old.name != drawing.name);
                if is_renamed && !is_elsewhere {
                    self.rename_level(document, &file, name)?
                } else {
                    file
                }
            }
            Some(gone) => gone,
            None if may_hide_bundled && self.risk(document, name)?.is_some() => {
                self.level_path(&file_stem_for(name))?
            }
            None => self.free_level_path(name, None)?,
        };
        let new = drawing.written_over(&text);
        self.save_typed(&path, &new, notices)?;
        let text = new.text.into_bytes();
        *document = Document { file: Some(path.clone()), seen: checksum(&text), text };
        Ok(path)
    }

    /// This name, with a number after it if a level has it already.
    pub fn free_level_name(&self, name: &str) -> String {
        let number = self.free_number(&file_stem_for(name), None);
        if number == 1 { name.to_owned() } else { format!("{name} {number}") }
    }

    pub fn draft_path(&self, number: u64) -> Result<PathBuf, StoreError> {
        Ok(self.path(DRAFTS_FOLDER)?.join(format!("{number:016}.json")))
    }

    pub fn save_draft(
        &self,
        number: u64,
        document: &Document,
        name: &str,
        drawing: &Setup,
    ) -> Result<(), StoreError> {
        let draft = Draft {
            name: name.to_owned(),
            text: drawing.written_over(&document.text).text,
            file: document.file.as_ref().map(|file| file.display().to_string()),
            seen: document.seen,
        };
        self.save_bytes(&self.draft_path(number)?, version::to_json(&draft).as_bytes())
    }

    /// The oldest first.
    pub fn drafts(&self, notices: &mut Vec<StoreError>) -> Vec<FoundDraft> {
        let files =
            self.path(DRAFTS_FOLDER).into_iter().flat_map(|it| self.files_in(&it, &["json"]));
        files.filter_map(|path| noted(self.draft(path), notices)?).collect()
    }

    pub fn draft(&self, path: PathBuf) -> Result<Option<FoundDraft>, StoreError> {
        let loaded = self.load(&path, MAX_DRAFT_BYTES, Draft::read)?;
        Ok(loaded.map(|(Draft { name, text, file, seen }, drawing)| {
            let document =
                Document { file: file.map(PathBuf::from), text: text.into_bytes(), seen };
            FoundDraft { path, name, drawing, document }
        }))
    }

    fn rename_level(
        &self,
        document: &mut Document,
        file: &Path,
        name: &str,
    ) -> Result<PathBuf, StoreError> {
        let path = self.free_level_path(name, Some(file))?;
        if path != file {
            self.rename(file, &path)?;
            document.file = Some(path.clone());
        }
        Ok(path)
    }

    /// A place for a level of this name, where it hides no other level, no size and no command.
    pub(super) fn free_level_path(
        &self,
        name: &str,
        own: Option<&Path>,
    ) -> Result<PathBuf, StoreError> {
        let mut base = file_stem_for(name);
        if parse_size(&base).is_some() || COMMANDS.contains(&base.as_str()) {
            base += "-level";
        }
        let stem = numbered(&base, self.free_number(&base, own));
        own.filter(|own| has_stem(own, &stem))
            .map_or_else(|| self.level_path(&stem), |own| Ok(own.to_owned()))
    }

    /// The first number with which this stem is free, or is that of the file `own`.
    fn free_number(&self, base: &str, own: Option<&Path>) -> usize {
        let levels = self.levels();
        let is_taken = |stem: &str| {
            levels.iter().any(|listed| listed.stem.to_lowercase() == stem)
                || self.level_path(stem).is_ok_and(|path| self.kind(&path).is_some())
        };
        let stems = (1..).map(|number: usize| numbered(base, number));
        1 + stems
            .take_while(|stem| is_taken(stem) && !own.is_some_and(|own| has_stem(own, stem)))
            .count()
    }

    fn level_path(&self, stem: &str) -> Result<PathBuf, StoreError> {
        Ok(self.disk.absolute(&self.path(USER_FOLDER)?).join(format!("{stem}.txt")))
    }

    pub(super) fn is_users(&self, file: &Path) -> bool {
        let folder = self.path(USER_FOLDER).map(|folder| self.disk.absolute(&folder));
        folder.is_ok_and(|folder| self.disk.absolute(file).parent() == Some(&folder))
    }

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

    /// The listed level that is this one, with this name if one is given.
    ///
    /// A level that came as "Den" may have been added as "Den 2", and is still that level.
    pub fn level_like(&self, level: &Level, name: Option<&str>) -> Option<Loaded> {
        let likeness = |level: &Level| {
            (level.setup().rows(), level.wraps(), level.speed(), level.is_puzzle(), level.look())
        };
        let has_name = |found: &Loaded, name: &str| {
            let title = found.title();
            let number = title.strip_prefix(name).and_then(|rest| rest.strip_prefix(' '));
            title == name || number.is_some_and(|number| number.parse::<usize>().is_ok())
        };
        let wanted = likeness(level);
        let loaded = self.levels().into_iter().filter_map(|listed| listed.load(self).ok());
        loaded
            .filter(|found| found.level.shape() == level.shape())
            .filter(|found| name.is_none_or(|name| has_name(found, name)))
            .filter(|found| likeness(&found.level) == wanted)
            .min_by_key(|found| found.title().len())
    }

    /// Saves a level's text under this name, in a new file among the user's levels.
    pub fn add_level(&self, name: &str, text: &[u8]) -> Result<Listed, StoreError> {
        let _lock = self.lock()?;
        let (path, named) = (self.free_level_path(name, None)?, named(text, name));
        self.save_bytes(&path, named.as_ref().map_or(text, |named| named.text.as_bytes()))?;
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
        if let Some(text) = &text {
            self.save_typed(file, text, notices)?;
        }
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

pub(super) fn numbered(stem: &str, number: usize) -> String {
    if number == 1 { stem.to_owned() } else { format!("{stem}-{number}") }
}

fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |sum, &byte| mix(sum, u64::from(byte)))
}

/// The text with this name in it, and all else as it was. `None` if it holds no map to name.
fn named(text: &[u8], name: &str) -> Option<Rewritten> {
    Some(Setup { name: Some(name.to_owned()), ..read_setup(text).ok()? }.written_over(text))
}

const DELETED_FOLDER: &str = "deleted";

#[derive(Clone)]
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
