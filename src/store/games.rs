//! What is kept of games played: scores, replays, and saved games.
//!
//! A file that holds a game goes only once a later moment of that game is safely written, when it
//! is the oldest of too many recent ones, or when the player asks.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::{Home, StoreError, before_writing, noted};
use crate::record::kept::{self, About, KeptGame, RoundAbout};
use crate::record::replay::{MAX_REPLAY_BYTES, RoundReplay, read_picture};
use crate::record::scores::{Contest, ScoreTable, Scores};
use crate::record::version;
use crate::rules::level::Setup;

const SCORES_FILE: &str = "scores.json";
const SAVED_FILE: &str = "saved-game.json";
pub(super) const REPLAYS_FOLDER: &str = "replays";
const MAX_SCORES_BYTES: usize = 64 << 20;
const RECENT_REPLAYS: usize = 20;

/// Why a replay is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shelf {
    /// A game to be continued: the saved one, or one that a later save displaced.
    Saved,
    Recent,
    Best,
    /// One of the last rounds of versus.
    Round,
    /// The user put it there.
    Other,
}

const PREFIXES: [(Shelf, &str); 4] = [
    (Shelf::Saved, "unfinished-"),
    (Shelf::Recent, "recent-"),
    (Shelf::Best, "best-"),
    (Shelf::Round, "round-"),
];

pub(crate) struct KeptReplay {
    pub path: PathBuf,
    pub shelf: Shelf,
    /// Both are `None` for a file that the game didn't write.
    pub about: Option<About>,
    pub round: Option<RoundAbout>,
}

/// A game at one moment, and the kept moment that it was continued from.
pub(crate) struct Moment {
    pub game: KeptGame,
    pub past: Option<About>,
    /// Whether it has cleared a daily challenge, or solved a daily puzzle, that was begun on its day.
    pub joins_streak: bool,
}

impl Moment {
    /// Returns its place from 0, if it is among the best.
    pub fn enter_in(&self, scores: &mut Scores) -> Option<usize> {
        let About { contest, score, .. } = &self.game.about;
        scores.days_played.extend(contest.day.filter(|_| self.joins_streak && !contest.assisted));
        scores.enter(contest, score.clone())
    }

    /// Whether this holds every move of the game that `older` describes.
    fn follows(&self, older: &About) -> bool {
        older.key() == self.game.about.key() || self.past.as_ref() == Some(older)
    }
}

impl Home {
    /// If their file is damaged or gone, each table starts again from its best replay.
    pub fn scores(&self, notices: &mut Vec<StoreError>) -> Result<Scores, StoreError> {
        let stored = self.load(&self.path(SCORES_FILE)?, MAX_SCORES_BYTES, version::from_json);
        Ok(before_writing(stored, notices)?.unwrap_or_else(|| self.scores_of_best_replays()))
    }

    pub fn scores_or_none(&self, notices: &mut Vec<StoreError>) -> Scores {
        noted(self.scores(notices), notices).unwrap_or_default()
    }

    fn scores_of_best_replays(&self) -> Scores {
        let table = |kept: KeptReplay| {
            let About { contest, score, .. } = kept.about?;
            // A copy of the file would make a second table.
            (self.best_replay(&contest).ok()? == kept.path)
                .then(|| ScoreTable { contest, scores: vec![score] })
        };
        let tables = self.replays(&[Shelf::Best]).into_iter().filter_map(table).collect();
        Scores { tables, ..Scores::default() }
    }

    /// Enters a game's score, and keeps its replay if it is the best. Returns its place from 0.
    pub fn enter_score(
        &self,
        moment @ Moment { game, .. }: &Moment,
        notices: &mut Vec<StoreError>,
    ) -> Result<Option<usize>, StoreError> {
        let (About { contest, .. }, _lock) = (&game.about, self.lock()?);
        let (mut scores, path) = (self.scores(notices)?, self.best_replay(contest)?);
        // The table may have lost the game that its best replay holds.
        if let Some(best) = self.about(&path) {
            scores.enter(contest, best.score);
        }
        let place = moment.enter_in(&mut scores);
        self.save_bytes(&self.path(SCORES_FILE)?, version::to_json(&scores).as_bytes())?;
        if place == Some(0) {
            let old =
                before_writing(self.load(&path, MAX_REPLAY_BYTES, kept::read_replay), notices)?;
            if old.is_none_or(|old| old.points() <= game.replay.points()) {
                self.save(&path, &|file| game.write(file))?;
            }
        }
        Ok(place)
    }

    pub fn best_replay(&self, contest: &Contest) -> Result<PathBuf, StoreError> {
        self.place_on(Shelf::Best, &contest.key())
    }

    /// Keeps a replay among the recent ones, and drops the oldest.
    pub fn keep_recent(&self, moment: &Moment) -> Result<(), StoreError> {
        let (path, _lock) = (self.place_on(Shelf::Recent, &moment.game.about.key())?, self.lock()?);
        self.save(&path, &|file| moment.game.write(file))?;
        self.remove_earlier(moment, &[Shelf::Recent], &path)?;
        // A clock that was set back mustn't make this one the oldest.
        let mut others = self.replays(&[Shelf::Recent]);
        others.retain(|kept| kept.about.is_some() && kept.path != path);
        // Games without a meal go first, so that a run of false starts pushes out no real game.
        others.sort_by_key(|kept| kept.about.as_ref().is_some_and(|it| it.score.points == 0));
        others.iter().skip(RECENT_REPLAYS - 1).try_for_each(|old| self.remove(&old.path))
    }

    /// Keeps a round under the time `now`, and drops the oldest.
    pub fn keep_round(&self, replay: &RoundReplay, now: Duration) -> Result<(), StoreError> {
        let (path, _lock) =
            (self.place_on(Shelf::Round, &format!("{:016}", now.as_micros()))?, self.lock()?);
        let about = json!(RoundAbout::of(replay, now.as_secs()));
        self.save(&path, &|file| replay.write(file, &[(RoundAbout::FIELD, about.clone())]))?;
        let mut others = self.replays(&[Shelf::Round]);
        others.retain(|kept| kept.round.is_some() && kept.path != path);
        others.iter().skip(RECENT_REPLAYS - 1).try_for_each(|old| self.remove(&old.path))
    }

    /// The newest first.
    pub fn replays(&self, shelves: &[Shelf]) -> Vec<KeptReplay> {
        let shelf = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            PREFIXES
                .iter()
                .find(|(_, prefix)| name.starts_with(prefix))
                .map_or(Shelf::Other, |it| it.0)
        };
        let files = self
            .path(REPLAYS_FOLDER)
            .into_iter()
            .flat_map(|folder| self.files_in(&folder, &["json"]));
        let saved = self.path(SAVED_FILE).ok().filter(|path| self.kind(path).is_some());
        let mut replays: Vec<KeptReplay> = files
            .map(|path| (shelf(&path), path))
            .chain(saved.map(|path| (Shelf::Saved, path)))
            .filter(|(shelf, _)| shelves.contains(shelf))
            .map(|(shelf, path)| KeptReplay {
                about: self.about(&path),
                round: (shelf == Shelf::Round)
                    .then(|| RoundAbout::read(self.disk.open(&path).ok()?))
                    .flatten(),
                shelf,
                path,
            })
            .collect();
        replays.sort_by_key(|kept| {
            let when = kept.about.as_ref().map(|it| (it.score.time, it.score.game, it.sitting));
            (
                Reverse(when.or(kept.round.as_ref().map(|it| (it.time, 0, 0)))),
                kept.shelf,
                Reverse(kept.path.clone()),
            )
        });
        replays
    }

    pub fn saved_game(&self) -> Result<Option<KeptGame>, StoreError> {
        self.kept_game(&self.path(SAVED_FILE)?)
    }

    pub fn kept_game(&self, path: &Path) -> Result<Option<KeptGame>, StoreError> {
        self.load(path, MAX_REPLAY_BYTES, KeptGame::read)
    }

    /// Makes this the saved game. Any other that was goes among the replays.
    pub fn save_game(
        &self,
        moment: &Moment,
        notices: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let (path, _lock) = (self.path(SAVED_FILE)?, self.lock()?);
        let old = match self.about(&path) {
            None => before_writing(self.saved_game(), notices)?.map(|old| old.about),
            about => about,
        };
        if let Some(other) = old.filter(|old| !moment.follows(old)) {
            self.rename(&path, &self.place_on(Shelf::Saved, &other.key())?)?;
        }
        self.save(&path, &|file| moment.game.write(file))?;
        self.remove_earlier(moment, &[Shelf::Saved, Shelf::Recent], &path)
    }

    /// Saves a game if there is one to save, and tells whether that worked.
    pub fn try_saving(
        &self,
        moment: Option<Moment>,
        notices: &mut Vec<StoreError>,
    ) -> Option<bool> {
        Some(noted(self.save_game(&moment?, notices), notices).is_some())
    }

    /// Moves the saved game among the replays, if it is still this one.
    pub fn put_away(&self, about: &About) -> Result<(), StoreError> {
        let (path, _lock) = (self.path(SAVED_FILE)?, self.lock()?);
        if self.about(&path).is_some_and(|now| now.key() != about.key())
            || self.kind(&path).is_none()
        {
            return Ok(());
        }
        self.rename(&path, &self.place_on(Shelf::Saved, &about.key())?)
    }

    /// For a game that is over or wasn't wanted, and has been kept as a recent one.
    pub fn discard_saves(&self, moment: &Moment) -> Result<(), StoreError> {
        let _lock = self.lock()?;
        self.remove_earlier(moment, &[Shelf::Saved], Path::new(""))
    }

    /// Deletes a saved game, unless another has taken its file since it was listed.
    pub fn delete_save(&self, path: &Path, about: Option<&About>) -> Result<(), StoreError> {
        let _lock = self.lock()?;
        if self.about(path).as_ref() == about { self.remove(path) } else { Ok(()) }
    }

    fn remove_earlier(
        &self,
        moment: &Moment,
        shelves: &[Shelf],
        except: &Path,
    ) -> Result<(), StoreError> {
        let is_earlier = |kept: &KeptReplay| {
            kept.path != except && kept.about.as_ref().is_some_and(|about| moment.follows(about))
        };
        self.replays(shelves)
            .into_iter()
            .filter(is_earlier)
            .try_for_each(|old| self.remove(&old.path))
    }

    fn place_on(&self, shelf: Shelf, key: &str) -> Result<PathBuf, StoreError> {
        let prefix = PREFIXES.iter().find(|it| it.0 == shelf).map_or("", |it| it.1);
        Ok(self.path(REPLAYS_FOLDER)?.join(format!("{prefix}{key}.json")))
    }

    /// The board that a kept replay starts on.
    pub fn picture(&self, path: &Path) -> Option<Setup> {
        read_picture(self.disk.open(path).ok()?)
    }

    fn about(&self, path: &Path) -> Option<About> {
        About::read(self.disk.open(path).ok()?)
    }
}
