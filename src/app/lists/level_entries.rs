//! The disk's part of the level list: reading its entries, and finding what a change to a file
//! means for the game in play.

use std::sync::Arc;

use crate::app::play::Play;
use crate::app::{Context, Navigation, Page, Screen};
use crate::record::scores::Scores;
use crate::store::{Collection, DEFAULT_LEVEL, Home, Listed, Loaded, Origin, StoreError};

/// A folder of large levels is read in several jobs, so that the first tiles show soon.
const BYTES_A_JOB: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Owner {
    Game,
    /// A file stands in for a bundled level, and differs from it.
    Changed,
    Player,
}

pub(crate) struct LevelEntry {
    pub listed: Listed,
    pub owner: Owner,
    /// `None` until it has been read.
    pub loaded: Option<Result<Loaded, StoreError>>,
    pub stars: usize,
    pub best_length: Option<usize>,
    /// Whether another level in the list has the same title.
    pub has_namesake: bool,
}

impl LevelEntry {
    /// A changed level is under Make too, where the original can be restored.
    pub(super) fn is_on(&self, page: Page) -> bool {
        match (page, self.listed.bundled.map(|it| it.collection)) {
            (Page::MorePuzzles, collection) => collection == Some(Collection::MorePuzzles),
            (Page::Make, _) => self.owner != Owner::Game,
            (_, collection) => matches!(collection, Some(Collection::Endless) | None),
        }
    }

    pub fn title(&self) -> String {
        match &self.loaded {
            Some(Ok(found)) => found.title(),
            _ => self.listed.stem.clone(),
        }
    }
}

/// Reads the list, with the stars of each level.
pub(super) struct Lister {
    /// The levels that needn't be read again.
    pub known: Vec<Listed>,
    scores: Arc<Scores>,
}

impl Lister {
    pub fn new(cx: &Context, entries: &[LevelEntry]) -> Self {
        let known =
            entries.iter().filter(|it| it.loaded.is_some()).map(|it| it.listed.clone()).collect();
        Self { known, scores: Arc::clone(cx.scores()) }
    }

    /// Every level. Those that are known, and any past this job's share, are left unread.
    pub fn list(&self, home: &Home) -> Vec<LevelEntry> {
        let mut bytes = 0;
        let entry = |listed: Listed| {
            let loaded =
                (bytes < BYTES_A_JOB && !self.known.contains(&listed)).then(|| listed.load(home));
            let found = loaded.as_ref().and_then(|loaded| loaded.as_ref().ok());
            bytes += found.map_or(0, |found| found.text.len());
            LevelEntry {
                owner: match listed.is_bundled() {
                    true if loaded.is_some() && listed.is_changed(home) => Owner::Changed,
                    true => Owner::Game,
                    false => Owner::Player,
                },
                stars: found.map_or(0, |found| self.scores.stars(&found.level)),
                best_length: found.and_then(|found| self.scores.best_length(&found.level, None)),
                has_namesake: false,
                listed,
                loaded,
            }
        };
        home.levels().into_iter().map(entry).collect()
    }
}

/// What depends on a level's file. It has to be found out before the file changes.
#[derive(Clone, Copy, Default)]
pub(super) struct Followers {
    pub is_in_play: bool,
    is_last_level: bool,
}

/// The level that has taken a file's place, and who is to be led to it.
pub(super) struct Succession {
    followers: Followers,
    heir: Option<Loaded>,
    /// The default level, which the game in play falls back on if nothing replaces its own.
    default: Option<Loaded>,
}

/// The levels that the game is using, for a job of the disk's to compare files with.
pub(super) struct InUse {
    in_play: Origin,
    last_level: String,
}

impl InUse {
    pub fn new(cx: &Context, play: &Play) -> Self {
        Self { in_play: play.level.origin.clone(), last_level: cx.settings.last_level.clone() }
    }

    pub fn followers(&self, home: &Home, listed: &Listed) -> Followers {
        Followers {
            is_in_play: home.is_same_file(&self.in_play, &listed.origin),
            is_last_level: home.leads_to(&self.last_level, listed),
        }
    }
}

impl Followers {
    pub fn to(self, home: &Home, heir: Option<&Listed>) -> Succession {
        let default = home.level(DEFAULT_LEVEL).or_else(|_| home.built_in_default()).ok();
        Succession { followers: self, heir: heir.and_then(|heir| heir.load(home).ok()), default }
    }
}

impl Succession {
    pub fn lead(self) -> Navigation {
        Play::visit(move |play, cx| {
            if self.followers.is_last_level {
                let source =
                    self.heir.as_ref().map_or(DEFAULT_LEVEL, |heir| &heir.source).to_owned();
                cx.change_settings(|settings, _| settings.last_level = source);
            }
            match self.heir.or(self.default).filter(|_| self.followers.is_in_play) {
                Some(level) if level.level.fingerprint() == play.level.level.fingerprint() => {
                    play.relabel(cx, level)
                }
                Some(level) => return play.load(cx, level),
                None => {}
            }
            Navigation::Stay
        })
    }
}
