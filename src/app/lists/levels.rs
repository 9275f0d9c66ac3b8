//! The list of levels, which follows the folders as files come and go.

use std::time::Duration;

use crate::app::editor::Workshop;
use crate::app::play::Play;
use crate::app::store::{Listed, Loaded, StoreError};
use crate::app::{Context, Go, Intent, Message, Screen};
use crate::record::scores::{Contest, Score, Scores};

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
    pub best: Option<Score>,
}

pub(crate) struct LevelList {
    pub entries: Vec<LevelEntry>,
    /// The place of the level in play.
    pub current: usize,
    scores: Scores,
    since_listing: f64,
}

impl LevelList {
    pub(in crate::app) fn new(cx: &mut Context, in_play: &Loaded) -> Self {
        let scores = cx.store(|home, _| home.scores()).unwrap_or_default();
        let mut list = Self { entries: Vec::new(), current: 0, scores, since_listing: 0.0 };
        list.relist(cx);
        let is_in_play = |entry: &LevelEntry| entry.listed.origin == in_play.origin;
        list.current = list.entries.iter().position(is_in_play).unwrap_or(0);
        list
    }

    pub(in crate::app) fn obey(&mut self, cx: &mut Context, play: &mut Play, intent: Intent) -> Go {
        let index = match intent {
            Intent::Back => return Go::Back,
            Intent::Manage(index, chore) => return self.manage(cx, index, chore),
            Intent::Choose(index) | Intent::EditLevel(index) => index,
            _ => return Go::Stay,
        };
        let Some(LevelEntry { listed, .. }) = self.entries.get(index) else {
            return Go::To(Screen::Editor(Workshop::blank(cx)));
        };
        match listed.load(&cx.home) {
            Ok(level) if intent == Intent::Choose(index) => {
                play.open(cx, level);
                Go::ToGame
            }
            Ok(level) => Go::To(Screen::Editor(Workshop::of(cx, &level))),
            Err(error) => match listed.origin.drawing(&cx.home) {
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
        if self.since_listing > SECONDS_BETWEEN_LISTINGS {
            self.relist(cx);
        }
        let deadline = cx.machine.now() + READING_TIME;
        let unread = self.entries.iter_mut().filter(|entry| entry.loaded.is_none());
        for entry in unread.take_while(|_| cx.machine.now() < deadline) {
            let loaded = entry.loaded.insert(entry.listed.load(&cx.home)).as_ref().ok();
            let contest = loaded.map(|found| Contest {
                by_key: cx.speeds(&found.level).player == 0.0,
                ..Contest::new(&found.name, &found.level, cx.options())
            });
            entry.best = contest.and_then(|contest| self.scores.best(&contest).cloned());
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
            LevelEntry { listed, owner, loaded: None, best: None }
        };
        self.entries = cx.home.levels().into_iter().map(entry).collect();
        self.since_listing = 0.0;
    }
}
