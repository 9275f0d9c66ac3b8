//! The replays that the game keeps: recent games, best games and rounds, and which go first.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::levels::stem;
use super::{Home, StoreError, before_writing};
use crate::record::kept::{self, About, GameId, KeptGame, RoundAbout};
use crate::record::replay::{AnyReplay, MAX_REPLAY_BYTES, Replay, RoundReplay, read_picture};
use crate::rules::level::Setup;

/// Where earlier releases kept the last saved game. It moves among the others when it is continued.
pub(super) const OLD_SAVE_FILE: &str = "saved-game.json";
pub(super) const REPLAYS_FOLDER: &str = "replays";
const RECENT_REPLAYS: usize = 20;

/// Why a replay is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shelf {
    /// A game or a match to be continued.
    Saved,
    Recent,
    Best,
    /// One of the last rounds of versus.
    Round,
    /// The user put it there.
    Other,
}

/// What the loss of a file would mean, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    /// A game without a meal.
    FalseStart,
    Recent,
    AutopilotsBest,
    Best,
    Saved,
    /// Scores, levels, drafts and settings, which never make way.
    Irreplaceable,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptReplay {
    pub path: PathBuf,
    pub shelf: Shelf,
    /// Both are `None` for a file that the game didn't write.
    pub about: Option<About>,
    pub round: Option<RoundAbout>,
}

impl Shelf {
    pub const ALL: [Self; 5] = [Self::Saved, Self::Recent, Self::Best, Self::Round, Self::Other];

    fn prefix(self) -> &'static str {
        ["unfinished-", "recent-", "best-", "round-", ""][self as usize]
    }

    pub(super) fn of(path: &Path) -> Self {
        let has_file = |shelf: &Self| stem(path).starts_with(shelf.prefix());
        let by_prefix = Self::ALL.into_iter().find(has_file).unwrap_or(Self::Other);
        if path.ends_with(OLD_SAVE_FILE) { Self::Saved } else { by_prefix }
    }

    fn worth(self, about: Option<&About>) -> Worth {
        match (self, about) {
            (Self::Saved, _) => Worth::Saved,
            (Self::Recent, Some(about)) if about.score.points == 0 => Worth::FalseStart,
            (Self::Recent | Self::Round, _) => Worth::Recent,
            (Self::Best, Some(about)) if about.contest.assisted => Worth::AutopilotsBest,
            (Self::Best | Self::Other, _) => Worth::Best,
        }
    }
}

/// The game or the match that a saved or recent file is named after.
pub(super) fn id_in_name(path: &Path) -> Option<GameId> {
    let shelf = Some(Shelf::of(path)).filter(|it| matches!(it, Shelf::Saved | Shelf::Recent))?;
    GameId::from_key(stem(path).strip_prefix(shelf.prefix())?)
}

impl KeptReplay {
    pub(super) fn worth(&self) -> Worth {
        self.shelf.worth(self.about.as_ref())
    }

    /// For a saved or a recent game. Its name is the truth, since a game that is continued gets its
    /// new name before its new header.
    pub fn id(&self) -> Option<GameId> {
        let in_header = self.about.as_ref().filter(|_| self.shelf == Shelf::Saved).map(About::id);
        id_in_name(&self.path).or(in_header)
    }
}

impl Home {
    /// The newest first.
    pub fn replays(&self, shelves: &[Shelf]) -> Vec<KeptReplay> {
        let mut replays: Vec<KeptReplay> =
            self.files_on(shelves).into_iter().map(|path| self.kept_replay(path)).collect();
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

    pub(super) fn files_on(&self, shelves: &[Shelf]) -> Vec<PathBuf> {
        let listed = self.path(REPLAYS_FOLDER).into_iter().flat_map(|it| self.disk.list(&it));
        let mut files: Vec<PathBuf> = listed.chain(self.path(OLD_SAVE_FILE).ok()).collect();
        files.retain(|path| shelves.contains(&Shelf::of(path)) && self.is_file_of(path, &["json"]));
        files
    }

    pub(super) fn kept_replay(&self, path: PathBuf) -> KeptReplay {
        let about = self.about(&path);
        let round = about.is_none().then(|| RoundAbout::read(self.disk.open(&path).ok()?));
        KeptReplay { shelf: Shelf::of(&path), about, round: round.flatten(), path }
    }

    /// Keeps a game that is over or isn't wanted among the recent ones, in place of its save.
    pub fn keep_recent(&self, game: &KeptGame) -> Result<(), StoreError> {
        let path = self.keep_on(Shelf::Recent, &game.about.id().key(), game)?;
        self.discard_save(game.about.id())?;
        self.drop_oldest(Shelf::Recent, &path)
    }

    /// Keeps a game as its table's best, unless a better one is there.
    pub fn keep_best(
        &self,
        game: &KeptGame,
        notices: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let (key, _lock) = (game.about.contest.key(), self.lock()?);
        let old =
            self.load(&self.place_on(Shelf::Best, &key)?, MAX_REPLAY_BYTES, kept::read_recording);
        match before_writing(old, notices)? {
            Some(AnyReplay::Game(old)) if old.points() > game.replay.points() => Ok(()),
            _ => self.keep_on(Shelf::Best, &key, game).map(drop),
        }
    }

    /// The player's shortest way through the course or puzzle on this map, without help.
    pub fn shortest_run(&self, map: &str) -> Option<Replay> {
        let own = |kept: KeptReplay| {
            let about = kept.about.filter(|it| it.contest.map == map && !it.contest.assisted)?;
            Some((about.score.steps, kept.path))
        };
        let (_, path) = self.replays(&[Shelf::Best]).into_iter().filter_map(own).min()?;
        if let Ok(AnyReplay::Game(run)) = self.read_recording(&path) { Some(run) } else { None }
    }

    /// Keeps a round under a `number` that no other has.
    pub fn keep_round(
        &self,
        replay: &RoundReplay,
        number: u64,
        now: Duration,
    ) -> Result<(), StoreError> {
        let path = self.place_on(Shelf::Round, &format!("{number:016}"))?;
        let about = RoundAbout::of(replay, now.as_secs());
        self.save_worth(Worth::Recent, &path, &|file| about.write_with(replay, file))?;
        self.drop_oldest(Shelf::Round, &path)
    }

    pub(super) fn keep_on(
        &self,
        shelf: Shelf,
        key: &str,
        game: &KeptGame,
    ) -> Result<PathBuf, StoreError> {
        let path = self.place_on(shelf, key)?;
        self.save_worth(shelf.worth(Some(&game.about)), &path, &|file| game.write(file))?;
        Ok(path)
    }

    /// `newest` stays whatever its time, since the clock may have been set back.
    fn drop_oldest(&self, shelf: Shelf, newest: &Path) -> Result<(), StoreError> {
        let mut others = self.replays(&[shelf]);
        others.retain(|kept| (kept.about.is_some() || kept.round.is_some()) && kept.path != newest);
        // A run of false starts mustn't push out a real game.
        others.sort_by_key(|kept| Reverse(kept.worth()));
        others.iter().skip(RECENT_REPLAYS - 1).try_for_each(|old| self.remove(&old.path))
    }

    /// The replays that may make way for a file of this worth, in the order in which they should.
    /// Among equals only those that would go anyway, sooner or later, make way for each other.
    pub(super) fn spares_for(&self, worth: Worth, path: &Path) -> Vec<PathBuf> {
        let may_go = |its: Worth| its < worth || its == worth && worth <= Worth::Recent;
        let mut spares = self.replays(&Shelf::ALL);
        spares.retain(|kept| may_go(kept.worth()) && kept.path != path);
        spares.reverse();
        spares.sort_by_key(KeptReplay::worth);
        spares.into_iter().map(|kept| kept.path).collect()
    }

    /// Deletes a replay, and the copies of its game on other shelves. Its score stays.
    ///
    /// If the file has changed since it was listed, it holds what the player hasn't seen, and stays.
    pub fn delete_replay(&self, listed: &KeptReplay) -> Result<(), StoreError> {
        let _lock = self.lock()?;
        if self.kept_replay(listed.path.clone()) != *listed {
            return Ok(());
        }
        let is_copy = |other: &KeptReplay| match (&listed.about, &other.about) {
            (Some(ours), Some(its)) if other.shelf == Shelf::Best => {
                ours.score.game == its.score.game
            }
            (Some(ours), Some(its)) => ours == its,
            _ => false,
        };
        let others = self.replays(&[Shelf::Saved, Shelf::Recent, Shelf::Best]);
        others.iter().filter(|it| is_copy(it)).try_for_each(|copy| self.remove(&copy.path))?;
        self.remove(&listed.path)
    }

    pub(super) fn place_on(&self, shelf: Shelf, key: &str) -> Result<PathBuf, StoreError> {
        Ok(self.path(REPLAYS_FOLDER)?.join(format!("{}{key}.json", shelf.prefix())))
    }

    /// The board that a kept replay starts on.
    pub fn picture(&self, path: &Path) -> Option<Setup> {
        read_picture(self.disk.open(path).ok()?)
    }

    pub(super) fn about(&self, path: &Path) -> Option<About> {
        About::read(self.disk.open(path).ok()?)
    }
}
