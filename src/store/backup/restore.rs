//! Merges a backup into the data folder. Nothing that is there is replaced, but for a best replay
//! by a better one, and a second time changes nothing.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use super::Contents;
use crate::record::kept::{About, Draft, RoundAbout, Saved};
use crate::record::keys::Bindings;
use crate::record::replay::AnyReplay;
use crate::record::scores::{ScoreTable, Scores};
use crate::record::settings::Settings;
use crate::record::version;
use crate::store::replays::{OLD_SAVE_FILE, Worth};
use crate::store::saves::OFFER_FILE;
use crate::store::{
    DRAFTS_FOLDER, Home, KeptReplay, MAX_BYTES, REPLAYS_FOLDER, Shelf, StoreError, USER_FOLDER,
    failure_at,
};

/// How much of each kind a restore has added.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Restored {
    /// Days of the streak count too.
    pub scores: usize,
    /// Drawings that weren't saved count too.
    pub levels: usize,
    pub replays: usize,
    pub settings: usize,
    /// The files that there was no room for.
    pub left_out: usize,
}

impl Home {
    pub fn restore(
        &self,
        backup: &Contents,
        now: Duration,
        notices: &mut Vec<StoreError>,
    ) -> Result<Restored, StoreError> {
        let own_settings = self.settings()?;
        let mut restored =
            Restored { scores: self.restore_scores(backup, now, notices)?, ..Restored::default() };
        let lock = self.lock()?;
        self.restore_levels(backup, &mut restored)?;
        self.restore_drafts(backup, &mut restored)?;
        self.restore_replays(backup, &mut restored)?;
        let offer = self.path(OFFER_FILE)?;
        if let Some(bytes) = backup.offer.as_ref().filter(|_| self.kind(&offer).is_none()) {
            // It is only an offer, and the game is among the replays either way.
            _ = self.disk.write(&offer, &|file| file.write_all(bytes));
        }
        drop(lock);

        let mut changes = self.portable(&backup.settings).changes_since(&Settings::default());
        // Half of one set of keys and half of another could clash.
        let is_key = |name: &str| Bindings::ALL.iter().any(|binding| binding.id == name);
        let has_keys = own_settings.named.iter().any(|name| is_key(name));
        changes.retain(|name, _| !(own_settings.named.contains(name) || has_keys && is_key(name)));
        if !changes.is_empty() {
            self.change_settings(&changes, notices)?;
        }
        Ok(Restored { settings: changes.len(), ..restored })
    }

    fn restore_scores(
        &self,
        backup: &Contents,
        now: Duration,
        notices: &mut Vec<StoreError>,
    ) -> Result<usize, StoreError> {
        // Earlier releases could save a game without entering its score.
        let of_games = backup.replays.iter().filter_map(|(_, it)| About::read(&it[..])?.result());
        let old = self.scores(notices)?;
        let all = old.clone().merged(backup.scores.clone()).merged(of_games.collect());
        if all == old {
            return Ok(0);
        }
        self.note_results(now.as_micros() as u64, 0, &all)?;
        self.file_scores(&all, now, notices)?;
        Ok(count_new(&all, &old))
    }

    fn restore_levels(&self, backup: &Contents, restored: &mut Restored) -> Result<(), StoreError> {
        // A level that is here under any name needs no second file.
        let mut here = HashSet::new();
        for folder in backup.levels.iter().map(|level| level.0).collect::<HashSet<_>>() {
            let texts = self.disk.list(&self.path(folder)?).into_iter();
            here.extend(
                texts.filter_map(|it| Some((folder, self.read_limited(&it, MAX_BYTES).ok()??))),
            );
        }
        for (folder, name, bytes) in &backup.levels {
            if bytes.len() <= MAX_BYTES && !here.contains(&(*folder, bytes.clone())) {
                let path = self.free_path_in(&self.path(folder)?, name);
                let written = self.save_worth(Worth::Best, &path, &|file| file.write_all(bytes));
                let is_added = restored.note(written)?;
                restored.levels += usize::from(is_added && *folder == USER_FOLDER);
            }
        }
        Ok(())
    }

    fn restore_drafts(&self, backup: &Contents, restored: &mut Restored) -> Result<(), StoreError> {
        let folder = self.path(DRAFTS_FOLDER)?;
        let text_of = |path: &Path| Some(Draft::read(&self.replay_file(path).ok()?).ok()?.0.text);
        let here: Vec<String> =
            self.disk.list(&folder).iter().filter_map(|it| text_of(it)).collect();
        for (name, draft) in backup.drafts.iter().filter(|(_, it)| !here.contains(&it.text)) {
            let (path, json) = (self.free_path_in(&folder, name), version::to_json(draft));
            let written = self.save_worth(Worth::Best, &path, &|it| it.write_all(json.as_bytes()));
            restored.levels += usize::from(restored.note(written)?);
        }
        Ok(())
    }

    /// No replay that is here makes way for one of these, so the more precious come first.
    fn restore_replays(
        &self,
        backup: &Contents,
        restored: &mut Restored,
    ) -> Result<(), StoreError> {
        let (folder, here) = (self.path(REPLAYS_FOLDER)?, self.replays(&Shelf::ALL));
        let listed = |(name, bytes): &'_ (String, Vec<u8>)| {
            let (about, round) = (About::read(&bytes[..]), RoundAbout::read(&bytes[..]));
            let path = match about.as_ref().filter(|_| name == OLD_SAVE_FILE) {
                Some(about) => self.place_on(Shelf::Saved, &about.id().key()).ok()?,
                None => folder.join(name),
            };
            Some(KeptReplay { shelf: Shelf::of(&path), path, about, round })
        };
        let mut replays: Vec<(KeptReplay, &[u8])> =
            backup.replays.iter().filter_map(|it| Some((listed(it)?, &it.1[..]))).collect();
        replays.sort_by_key(|(new, _)| Reverse(new.worth()));
        for (new, bytes) in replays {
            if here.iter().any(|old| self.makes_needless(old, &new, bytes)) {
                continue;
            }
            let is_its_place = |old: &KeptReplay| old.path == new.path && old.about.is_some();
            let path = match new.about.is_some()
                && new.shelf == Shelf::Best
                && here.iter().any(is_its_place)
            {
                true => new.path,
                false => self.free_path_in(
                    &folder,
                    &new.path.file_name().unwrap_or_default().to_string_lossy(),
                ),
            };
            self.create_folder(&folder)?;
            let written = self.disk.write(&path, &|file| file.write_all(bytes));
            restored.replays += usize::from(restored.note(written.map_err(failure_at(&path)))?);
        }
        Ok(())
    }

    /// Whether a replay that is here holds all that a `new` one does, or is a better best.
    fn makes_needless(&self, old: &KeptReplay, new: &KeptReplay, bytes: &[u8]) -> bool {
        let is_game = |kept: &KeptReplay| matches!(kept.shelf, Shelf::Saved | Shelf::Recent);
        let is_same_game = old.id().zip(new.id()).is_some_and(|(old, new)| old.game == new.game);
        let old_bytes = || self.replay_file(&old.path).unwrap_or_default();
        match (&old.about, &new.about) {
            (Some(ours), Some(its)) if new.shelf == Shelf::Best => {
                let is_rival = old.shelf == Shelf::Best && ours.contest.key() == its.contest.key();
                is_rival && ours.score.rank() <= its.score.rank()
            }
            // A round is kept on its own only once it is over, or its match is given up.
            _ if old.shelf == Shelf::Round && new.shelf == Shelf::Saved && new.round.is_some() => {
                let start = |bytes: &[u8]| match AnyReplay::read(bytes) {
                    Ok(AnyReplay::Round(it)) => Some((it.round.seed(), it.round.start().clone())),
                    _ => None,
                };
                start(bytes).is_some_and(|its| Some(its) == start(&old_bytes()))
            }
            _ if is_game(old) && is_game(new) && is_same_game => {
                let old_bytes = old_bytes();
                let both = Saved::read(&old_bytes).ok().zip(Saved::read(bytes).ok());
                old_bytes == bytes || both.is_some_and(|(old, new)| old.goes_on_from(&new))
            }
            _ => {
                let is_as_long =
                    self.disk.look(&old.path).is_some_and(|it| it.bytes == bytes.len() as u64);
                old.about == new.about
                    && old.round == new.round
                    && is_as_long
                    && old_bytes() == bytes
            }
        }
    }

    /// Without what suits only the computer that they came from.
    fn portable(&self, settings: &Settings) -> Settings {
        let is_path = settings.last_level.contains(['/', '\\']);
        let is_here = !is_path && self.reopen(&settings.last_level).is_ok();
        let last_level = if is_here { settings.last_level.clone() } else { String::new() };
        Settings { last_level, window: None, fullscreen: false, ..settings.clone() }
    }
}

impl Restored {
    /// Tells whether a file was written. A lack of room doesn't stop smaller files from being tried.
    fn note(&mut self, written: Result<(), StoreError>) -> Result<bool, StoreError> {
        match written {
            Err(StoreError::Write(_, error)) if error.kind() == ErrorKind::StorageFull => {
                self.left_out += 1;
                Ok(false)
            }
            written => written.map(|()| true),
        }
    }
}

fn count_new(all: &Scores, old: &Scores) -> usize {
    let in_table = |table: &ScoreTable| {
        let known = old.of(&table.contest);
        table.scores.iter().filter(|score| !known.contains(score)).count()
    };
    let matches = all.rounds_won.iter().filter(|&(it, won)| old.rounds_won.get(it) != Some(won));
    let days = all.days_played.len() - old.days_played.len();
    all.tables.iter().map(in_table).sum::<usize>() + matches.count() + days
}
