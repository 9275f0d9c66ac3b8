//! The list of levels, which follows the folders as files come and go.

use std::collections::HashMap;
use std::time::Duration;

use super::chores::{Menu, Removal};
use crate::app::editor::Workshop;
use crate::app::play::Play;
use crate::app::store::{Listed, Loaded, StoreError};
use crate::app::{Context, Go, Intent, Message, Screen};
use crate::record::scores::{Contest, Score, Scores};
use crate::rules::level::STARS;

const SECONDS_BETWEEN_LISTINGS: f64 = 0.7;
/// A folder of large levels is read over several frames, for this long in each.
const READING_TIME: Duration = Duration::from_millis(10);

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
    /// By the rules in force.
    pub best: Option<Score>,
    pub stars: usize,
    map: Option<u64>,
    /// Whether another level in the list has the same title.
    pub has_namesake: bool,
}

impl LevelEntry {
    pub fn title(&self) -> String {
        match &self.loaded {
            Some(Ok(found)) => found.title(),
            _ => self.listed.stem.clone(),
        }
    }
}

pub(crate) struct LevelList {
    pub entries: Vec<LevelEntry>,
    /// The place to select: that of the level in play, and later that of a chore's result.
    pub current: usize,
    /// How many chores have set it.
    pub chores_done: usize,
    pub menu: Option<Menu>,
    /// The level that a name is being asked for.
    pub(super) naming: Option<Box<Listed>>,
    /// What can be brought back, the latest last.
    pub(super) removals: Vec<Removal>,
    scores: Scores,
    since_listing: f64,
}

impl LevelList {
    pub(in crate::app) fn new(cx: &mut Context, in_play: &Loaded) -> Self {
        let scores = cx.store(|home, _| home.scores()).unwrap_or_default();
        let mut list = Self {
            entries: Vec::new(),
            current: 0,
            chores_done: 0,
            menu: None,
            naming: None,
            removals: Removal::earlier(cx),
            scores,
            since_listing: 0.0,
        };
        list.relist(cx);
        let is_in_play = |entry: &LevelEntry| entry.listed.origin == in_play.origin;
        list.current = list.entries.iter().position(is_in_play).unwrap_or(0);
        list
    }

    /// The stars earned, and those that there are. Levels with the same map share theirs.
    pub fn stars(&self) -> (usize, usize) {
        let maps: HashMap<u64, usize> =
            self.entries.iter().filter_map(|it| Some((it.map?, it.stars))).collect();
        (maps.values().sum(), STARS * maps.len())
    }

    pub(in crate::app) fn obey(&mut self, cx: &mut Context, play: &mut Play, intent: Intent) -> Go {
        match intent {
            Intent::Back => self.menu.take().map_or(Go::Back, |_| Go::Stay),
            Intent::Manage(index, chore) => self.manage(cx, play, index, chore),
            Intent::Choose(index) => self.open(cx, index, Some(play)),
            Intent::EditLevel(index) => self.open(cx, index, None),
            _ => Go::Stay,
        }
    }

    /// Opens a level in `play`, or in the editor if there is none or the level is broken.
    pub(super) fn open(&mut self, cx: &mut Context, index: usize, play: Option<&mut Play>) -> Go {
        self.menu = None;
        let Some(LevelEntry { listed, .. }) = self.entries.get(index) else {
            return Go::To(Screen::Editor(Workshop::blank(cx)));
        };
        match (listed.load(&cx.home), play) {
            (Ok(level), Some(play)) => {
                play.open(cx, level);
                Go::ToGame
            }
            (Ok(level), None) => Go::To(Screen::Editor(Workshop::of(cx, &level))),
            (Err(error), _) => match listed.origin.drawing(&cx.home) {
                Some((drawing, text)) => {
                    let document = cx.home.document(&listed.origin, &listed.stem, &text);
                    Go::To(Screen::Editor(Workshop::new(cx, drawing, &listed.stem, document)))
                }
                None => {
                    cx.tell(Message::Unreadable(error));
                    Go::Stay
                }
            },
        }
    }

    pub(in crate::app) fn tick(&mut self, cx: &Context, elapsed: f64) {
        self.since_listing += elapsed;
        // Levels keep their places while a menu is open on one of them.
        if self.since_listing > SECONDS_BETWEEN_LISTINGS && self.menu.is_none() {
            self.relist(cx);
        } else if self.entries.iter().all(|entry| entry.loaded.is_some()) {
            return;
        }
        self.read_some(cx);
    }

    /// Shows what a chore has done, and selects the level with this stem, or else this place.
    pub(super) fn show_result(&mut self, cx: &Context, stem: Option<&str>, place: usize) {
        let is_result = |entry: &LevelEntry| Some(entry.listed.stem.as_str()) == stem;
        // Times are coarse, so a file that has changed may not look it.
        self.entries.retain(|entry| !is_result(entry));
        self.relist(cx);
        self.read_some(cx);
        let nearest = place.min(self.entries.len().saturating_sub(1));
        self.current = self.entries.iter().position(is_result).unwrap_or(nearest);
        self.chores_done += 1;
    }

    fn read_some(&mut self, cx: &Context) {
        let deadline = cx.machine.now() + READING_TIME;
        let unread = self.entries.iter_mut().filter(|entry| entry.loaded.is_none());
        for entry in unread.take_while(|_| cx.machine.now() < deadline) {
            let loaded = entry.loaded.insert(entry.listed.load(&cx.home)).as_ref().ok();
            let contest = loaded.map(|found| Contest {
                mode: cx.settings.mode,
                by_key: cx.speeds(&found.level).player == 0.0,
                ..Contest::new(&found.name, &found.level, cx.options())
            });
            entry.map = loaded.map(|found| found.level.fingerprint());
            entry.stars = loaded.map_or(0, |found| self.scores.stars(&found.level));
            entry.best = contest.and_then(|contest| self.scores.best(&contest).cloned());
        }
        let mut counts: HashMap<String, usize> = HashMap::new();
        for entry in &self.entries {
            *counts.entry(entry.title().to_lowercase()).or_default() += 1;
        }
        for entry in &mut self.entries {
            entry.has_namesake = counts[&entry.title().to_lowercase()] > 1;
        }
    }

    fn relist(&mut self, cx: &Context) {
        let mut old = std::mem::take(&mut self.entries);
        let entry = |listed: Listed| {
            let owner = match old.iter().position(|entry| entry.listed == listed) {
                Some(index) => return old.swap_remove(index),
                None if listed.is_changed(&cx.home) => Owner::Changed,
                None if listed.is_bundled => Owner::Game,
                None => Owner::Player,
            };
            LevelEntry {
                listed,
                owner,
                loaded: None,
                best: None,
                stars: 0,
                map: None,
                has_namesake: false,
            }
        };
        self.entries = cx.home.levels().into_iter().map(entry).collect();
        self.since_listing = 0.0;
    }
}
