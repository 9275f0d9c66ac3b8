//! What is kept of games played: scores, replays, and the one left unfinished.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::versioned;
use super::{Home, StoreError};
use crate::record::replay::{Flaw, MAX_REPLAY_BYTES, REPLAY_VERSIONS, Replay};
use crate::record::scores::{Contest, Score, Scores};
use crate::record::version::{self, Unreadable};

const SCORES_FILE: &str = "scores.json";
const SAVED_FILE: &str = "saved-game.json";
const REPLAYS_FOLDER: &str = "replays";
const MAX_SCORES_BYTES: usize = 64 << 20;
const RECENT_REPLAYS: usize = 20;
/// `about` stands on a line of its own within this many bytes of a kept replay's start.
const HEADER_BYTES: u64 = 64 << 10;

/// What a kept replay says of itself, so that it can be listed without being played through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct About {
    pub contest: Contest,
    pub score: Score,
    /// False for a game taken over from a replay or tried in the editor.
    pub ranked: bool,
}

pub(crate) struct KeptReplay {
    pub path: PathBuf,
    pub is_best: bool,
    /// `None` for a file that the user put in the folder.
    pub about: Option<About>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub replay: Replay,
    pub about: About,
    /// The level that a restart goes back to, as it would be named on the command line.
    pub source: String,
}

#[derive(Deserialize)]
struct SavedFields {
    about: About,
    source: String,
}

impl Home {
    pub fn scores(&self) -> Result<Scores, StoreError> {
        Ok(self.stored_scores()?.unwrap_or_default())
    }

    /// Enters a game's score, and keeps its replay if it is the best. Returns its place from 0.
    pub fn enter_score(
        &self,
        replay: &Replay,
        about: &About,
        notices: &mut Vec<StoreError>,
    ) -> Result<Option<usize>, StoreError> {
        let _lock = self.lock()?;
        let mut scores =
            versioned::before_writing(self.stored_scores(), notices)?.unwrap_or_default();
        let place = scores.enter(&about.contest, about.score.clone());
        let text = version::to_json(&scores);
        self.save_bytes(&self.path(SCORES_FILE)?, text.as_bytes())?;
        if place == Some(0) {
            let path = self.best_replay(&about.contest)?;
            versioned::before_writing(self.load(&path, MAX_REPLAY_BYTES, parse_replay), notices)?;
            self.save_replay(&path, replay, about, None)?;
        }
        Ok(place)
    }

    pub fn best_replay(&self, contest: &Contest) -> Result<PathBuf, StoreError> {
        Ok(self.path(REPLAYS_FOLDER)?.join(format!("best-{}.json", contest.key())))
    }

    /// Keeps a replay among the recent ones, and drops the oldest.
    pub fn keep_recent(&self, replay: &Replay, about: &About) -> Result<(), StoreError> {
        let path = self.path(REPLAYS_FOLDER)?.join(format!("recent-{:016}.json", about.score.game));
        let _lock = self.lock()?;
        self.save_replay(&path, replay, about, None)?;
        let is_recent =
            |kept: &KeptReplay| kept.about.is_some() && has_prefix(&kept.path, "recent-");
        for old in self.replays().into_iter().filter(is_recent).skip(RECENT_REPLAYS) {
            self.remove(&old.path)?;
        }
        Ok(())
    }

    /// Every replay in the folder, the newest first.
    pub fn replays(&self) -> Vec<KeptReplay> {
        let mut replays: Vec<KeptReplay> = self
            .path(REPLAYS_FOLDER)
            .iter()
            .flat_map(|folder| self.files_in(folder, &["json"]))
            .map(|path| KeptReplay {
                is_best: has_prefix(&path, "best-"),
                about: self.read_about(&path),
                path,
            })
            .collect();
        replays.sort_by_key(|kept| {
            let when = kept.about.as_ref().map(|about| (about.score.time, about.score.game));
            (std::cmp::Reverse(when), kept.path.clone())
        });
        replays
    }

    pub fn saved_game(&self) -> Result<Option<SavedGame>, StoreError> {
        self.load(&self.path(SAVED_FILE)?, MAX_REPLAY_BYTES, |bytes| {
            let replay = parse_replay(bytes)?;
            let SavedFields { about, source } =
                serde_json::from_slice(bytes).map_err(Unreadable::damaged)?;
            Ok(SavedGame { replay, about, source })
        })
    }

    pub fn save_game(
        &self,
        game: &SavedGame,
        notices: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let _lock = self.lock()?;
        versioned::before_writing(self.saved_game(), notices)?;
        self.save_replay(&self.path(SAVED_FILE)?, &game.replay, &game.about, Some(&game.source))
    }

    /// Removes the saved game if it is this one. Another copy may have saved its own since.
    pub fn discard_saved_game(&self, game: u64) -> Result<(), StoreError> {
        let (path, _lock) = (self.path(SAVED_FILE)?, self.lock()?);
        if self.read_about(&path).is_some_and(|about| about.score.game == game) {
            self.remove(&path)?;
        }
        Ok(())
    }

    fn stored_scores(&self) -> Result<Option<Scores>, StoreError> {
        self.load(&self.path(SCORES_FILE)?, MAX_SCORES_BYTES, version::from_json)
    }

    fn save_replay(
        &self,
        path: &Path,
        replay: &Replay,
        about: &About,
        source: Option<&str>,
    ) -> Result<(), StoreError> {
        let mut extra = vec![("about", json!(about))];
        extra.extend(source.map(|source| ("source", json!(source))));
        self.save(path, &|file| replay.write_with(file, &extra))
    }

    /// `None` unless the file starts as this version writes it, so that no other is ever pruned.
    fn read_about(&self, path: &Path) -> Option<About> {
        let mut lines = BufReader::new(self.disk.open(path).ok()?.take(HEADER_BYTES))
            .lines()
            .map_while(Result::ok);
        let version = lines.next()?.strip_prefix("{\"version\": ")?.strip_suffix(',')?.parse().ok();
        version.filter(|version| REPLAY_VERSIONS.contains(version))?;
        serde_json::from_str(lines.next()?.strip_prefix(" \"about\": ")?.trim_end_matches(',')).ok()
    }
}

fn parse_replay(bytes: &[u8]) -> Result<Replay, Unreadable> {
    Replay::read(bytes).map_err(|flaw| match flaw {
        Flaw::Newer(_) => Unreadable::Newer,
        flaw => Unreadable::damaged(flaw),
    })
}

fn has_prefix(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}
