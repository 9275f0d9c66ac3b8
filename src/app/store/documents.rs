//! The editor's files: which one a drawing is saved to, and its drafts until then.

use std::path::{Path, PathBuf};

use super::levels::{Origin, USER_FOLDER, file_stem_for, has_stem, is_bundled_stem};
use super::{Home, StoreError};
use crate::app::host::Kind;
use crate::record::draft::Draft;
use crate::record::version;
use crate::rules::level::{MAX_FILE_BYTES, Setup, decode_lines, parse_size, read_setup};
use crate::rules::random::mix;

pub(super) const DRAFTS_FOLDER: &str = "drafts";
/// JSON may spell a byte with six.
const MAX_DRAFT_BYTES: usize = 8 * MAX_FILE_BYTES;
/// On the command line these would be taken for commands, not levels.
const COMMANDS: [&str; 4] = ["check", "bench", "replay", "help"];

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
        let text = drawing.written_over(&text);
        self.save_bytes(&path, &text)?;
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
            text: decode_lines(&drawing.written_over(&document.text)).join("\n") + "\n",
            file: document.file.as_ref().map(|file| file.display().to_string()),
            seen: document.seen,
        };
        self.save_bytes(&self.draft_path(number)?, version::to_json(&draft).as_bytes())
    }

    /// The oldest first.
    pub fn drafts(&self, notices: &mut Vec<StoreError>) -> Vec<FoundDraft> {
        let read = |path: PathBuf| {
            let loaded = self.load(&path, MAX_DRAFT_BYTES, Draft::read);
            let (Draft { name, text, file, seen }, drawing) =
                loaded.map_err(|error| notices.push(error)).ok()??;
            let document =
                Document { file: file.map(PathBuf::from), text: text.into_bytes(), seen };
            Some(FoundDraft { path, name, drawing, document })
        };
        let folder = self.path(DRAFTS_FOLDER).into_iter();
        folder.flat_map(|folder| self.files_in(&folder, &["json"])).filter_map(read).collect()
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
}

fn numbered(stem: &str, number: usize) -> String {
    if number == 1 { stem.to_owned() } else { format!("{stem}-{number}") }
}

fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |sum, &byte| mix(sum, u64::from(byte)))
}
