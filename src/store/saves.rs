//! Games and matches that can be continued.
//!
//! Each has a file that only one copy of the program writes. A copy that continues a game first
//! moves the file to a name of its own. The file goes when the game's end is safely written, or
//! when the player asks.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::replays::{OLD_SAVE_FILE, Worth, id_in_name};
use super::{Home, KeptReplay, MAX_BYTES, Shelf, StoreError, noted};
use crate::record::kept::{GameId, KeptGame, KeptMatch, RoundAbout, Saved};
use crate::record::replay::MAX_REPLAY_BYTES;
use crate::record::version;

pub(super) const OFFER_FILE: &str = "last-game.json";

/// The game that the next start offers to continue.
#[derive(PartialEq, Serialize, Deserialize)]
struct LastGame {
    /// `None` once it has been put away.
    offered: Option<GameId>,
}

pub(crate) struct FoundSave {
    pub path: PathBuf,
    pub saved: Saved,
}

impl Home {
    pub fn save_game(&self, game: &KeptGame) -> Result<(), StoreError> {
        let id = game.about.id();
        self.keep_on(Shelf::Saved, &id.key(), game)?;
        // A game that the autopilot had ended may have been steered on.
        self.remove(&self.place_on(Shelf::Recent, &id.key())?)?;
        if game.replay.steps() > 0 { self.offer(Some(id)) } else { Ok(()) }
    }

    /// Saves a game if there is one to save, and tells whether that worked.
    pub fn try_saving(
        &self,
        game: Option<KeptGame>,
        notices: &mut Vec<StoreError>,
    ) -> Option<bool> {
        Some(noted(self.save_game(&game?), notices).is_some())
    }

    pub fn save_match(&self, kept: &KeptMatch, now: Duration) -> Result<(), StoreError> {
        let KeptMatch { replay, standing } = kept;
        let path = self.place_on(Shelf::Saved, &standing.id.key())?;
        let about = RoundAbout {
            standing: Some(standing.clone()),
            ..RoundAbout::of(replay, now.as_secs())
        };
        self.save_worth(Worth::Saved, &path, &|file| about.write_with(replay, file))?;
        self.offer(Some(standing.id))
    }

    pub fn discard_save(&self, id: GameId) -> Result<(), StoreError> {
        self.remove(&self.place_on(Shelf::Saved, &id.key())?)
    }

    /// The game that this window was playing before a reload, or else the last to be saved.
    pub fn save_on_offer(&self, own: Option<GameId>) -> Result<Option<FoundSave>, StoreError> {
        let last = || match self.last_game()? {
            Some(LastGame { offered }) => Ok(offered.and_then(|id| self.save_of(id))),
            None => self.path(OLD_SAVE_FILE).map(Some),
        };
        let own = own.and_then(|id| self.save_of(id));
        let Some(path) = own.map_or_else(last, |path| Ok(Some(path)))? else { return Ok(None) };
        Ok(self.read_save(&path)?.map(|saved| FoundSave { path, saved }))
    }

    /// This game stays saved, but isn't offered again.
    pub fn put_away(&self, id: GameId) -> Result<(), StoreError> {
        match self.last_game()? {
            Some(LastGame { offered: Some(other) }) if other.game != id.game => Ok(()),
            _ => self.offer(None),
        }
    }

    /// Reads a game as it stands now, and makes its file this `sitting`'s.
    ///
    /// If another copy has moved the file, it is followed. `None` if the game has ended there.
    pub fn take_up(&self, path: &Path, sitting: u64) -> Result<Option<Saved>, StoreError> {
        let _lock = self.lock();
        let moved = || self.save_of(id_in_name(path)?);
        let Some(path) = self.kind(path).map(|_| path.to_owned()).or_else(moved) else {
            return Ok(None);
        };
        let Some(mut saved) = self.read_save(&path)? else { return Ok(None) };
        // Earlier releases kept a copy of each saved game among the recent ones.
        let copy = self.place_on(Shelf::Recent, &saved.id().key())?;
        if copy != path && self.about(&copy).is_some_and(|it| Some(it) == self.about(&path)) {
            _ = self.remove(&copy);
        }
        saved.set_sitting(sitting);
        // Where nothing can be written the game can still be played, and its old file stays.
        if self.rename(&path, &self.place_on(Shelf::Saved, &saved.id().key())?).is_ok() {
            _ = self.offer(Some(saved.id()));
        }
        Ok(Some(saved))
    }

    /// Takes up the puzzle on this map where it was last left, if it was left unsolved.
    pub fn take_up_puzzle(&self, map: &str, sitting: u64) -> Result<Option<Saved>, StoreError> {
        let is_its = |kept: &KeptReplay| {
            kept.about.as_ref().is_some_and(|about| about.ranked && about.contest.map == map)
        };
        let mut tries = self.replays(&[Shelf::Saved]).into_iter().filter(is_its);
        let Some(latest) = tries.next() else { return Ok(None) };
        // Two windows may each have left one. The older mustn't turn up after the newer is solved.
        for (older, id) in tries.filter_map(|older| Some((older.path.clone(), older.id()?))) {
            _ = self.rename(&older, &self.place_on(Shelf::Recent, &id.key())?);
        }
        self.take_up(&latest.path, sitting)
    }

    pub fn read_save(&self, path: &Path) -> Result<Option<Saved>, StoreError> {
        self.load(path, MAX_REPLAY_BYTES, Saved::read)
    }

    /// This sitting's file, or else that of the latest sitting at the same game.
    fn save_of(&self, id: GameId) -> Option<PathBuf> {
        let sitting = |path: PathBuf| {
            let its = id_in_name(&path).filter(|its| its.game == id.game)?;
            Some((its == id, its.sitting, path))
        };
        self.files_on(&[Shelf::Saved]).into_iter().filter_map(sitting).max().map(|found| found.2)
    }

    fn last_game(&self) -> Result<Option<LastGame>, StoreError> {
        self.load(&self.path(OFFER_FILE)?, MAX_BYTES, version::from_json)
    }

    /// Every copy writes this file, but one that loses the race loses only the offer.
    pub fn offer(&self, offered: Option<GameId>) -> Result<(), StoreError> {
        let new = LastGame { offered };
        match self.last_game() {
            Ok(Some(old)) if old == new => Ok(()),
            Err(newer @ StoreError::Newer(_)) => Err(newer),
            _ => self.save_bytes(&self.path(OFFER_FILE)?, version::to_json(&new).as_bytes()),
        }
    }
}
