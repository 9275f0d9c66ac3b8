//! The scores on the disk: `scores.json`, and the notes of results that may not be in it yet.
//!
//! Two tabs of a browser can't take turns, so one may write `scores.json` over what the other has
//! just added. Each copy of the game therefore first writes its results in a note, under a name
//! that is never written again. A note goes only when a later note holds its results, or when
//! `scores.json` does and every copy has had time to see the note.

use std::path::PathBuf;
use std::time::Duration;

use super::{Home, Shelf, StoreError, before_writing, noted};
use crate::record::scores::Scores;
use crate::record::version;

pub(super) const SCORES_FILE: &str = "scores.json";
pub(super) const NOTES_FOLDER: &str = "new-scores";
const MAX_SCORES_BYTES: usize = 64 << 20;

impl Home {
    /// If their file is damaged or gone, each table starts again from its best replay.
    pub fn scores(&self, notices: &mut Vec<StoreError>) -> Result<Scores, StoreError> {
        // The notes come first: one that goes meanwhile is in the file by then.
        let new = self.read_notes(notices).1;
        Ok(self
            .filed_scores(notices)?
            .unwrap_or_else(|| self.scores_on(&[Shelf::Best]))
            .merged(new))
    }

    pub fn scores_or_none(&self, notices: &mut Vec<StoreError>) -> Scores {
        noted(self.scores(notices), notices).unwrap_or_default()
    }

    /// The scores that the headers of these replays give.
    pub fn scores_on(&self, shelves: &[Shelf]) -> Scores {
        self.replays(shelves).into_iter().filter_map(|kept| kept.about?.result()).collect()
    }

    /// Notes all the results of one `copy` of the game, in place of its earlier notes.
    pub fn note_results(&self, copy: u64, number: u64, own: &Scores) -> Result<(), StoreError> {
        let (folder, prefix) = (self.path(NOTES_FOLDER)?, format!("{copy:016}-"));
        let path = folder.join(format!("{prefix}{number}.json"));
        self.save_bytes(&path, version::to_json(own).as_bytes())?;
        let is_earlier =
            |other: &&PathBuf| **other != path && super::levels::stem(other).starts_with(&prefix);
        self.disk.list(&folder).iter().filter(is_earlier).try_for_each(|old| self.remove(old))
    }

    /// Adds the notes and what is `known` to `scores.json`.
    pub fn file_scores(
        &self,
        known: &Scores,
        now: Duration,
        notices: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        // A newcomer who has earned nothing gets no folder.
        if *known == Scores::default() {
            return Ok(());
        }
        let _lock = self.lock()?;
        let ((notes, new), filed) = (self.read_notes(notices), self.filed_scores(notices)?);
        let old = filed.clone().unwrap_or_else(|| self.scores_on(&[Shelf::Best]));
        let all = old.merged(new).merged(known.clone());
        if filed.as_ref() != Some(&all) {
            self.save_bytes(&self.path(SCORES_FILE)?, version::to_json(&all).as_bytes())?;
        }
        let is_seen_by_all = |path: &&PathBuf| {
            self.disk
                .look(path)
                .is_some_and(|it| now.saturating_sub(it.modified) >= self.disk.lag())
        };
        notes.iter().filter(is_seen_by_all).try_for_each(|note| self.remove(note))
    }

    fn filed_scores(&self, notices: &mut Vec<StoreError>) -> Result<Option<Scores>, StoreError> {
        let stored = self.load(&self.path(SCORES_FILE)?, MAX_SCORES_BYTES, version::from_json);
        Ok(before_writing(stored, notices)?.map(|stored| Scores::default().merged(stored)))
    }

    /// The notes that could be read, and what they hold.
    fn read_notes(&self, notices: &mut Vec<StoreError>) -> (Vec<PathBuf>, Scores) {
        let (mut paths, mut all) = (Vec::new(), Scores::default());
        for path in self.path(NOTES_FOLDER).iter().flat_map(|it| self.files_in(it, &["json"])) {
            let loaded = self.load(&path, MAX_SCORES_BYTES, version::from_json);
            if let Some(scores) = noted(loaded, notices).flatten() {
                all.merge(scores);
                paths.push(path);
            }
        }
        (paths, all)
    }
}
