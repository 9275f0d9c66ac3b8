//! The list of kept replays, from which unfinished games can be continued.

use std::path::Path;

use crate::app::play::Play;
use crate::app::store::{KeptReplay, Shelf};
use crate::app::{Context, Go, Intent, Question, Screen};
use crate::record::replay::Outcome;

pub(crate) struct ReplayEntry {
    pub kept: KeptReplay,
    pub is_best: bool,
}

pub(crate) struct ReplayList {
    /// Saved games first.
    pub entries: Vec<ReplayEntry>,
}

impl ReplayEntry {
    pub fn is_saved(&self) -> bool {
        self.kept.shelf == Shelf::Saved
    }

    pub fn can_continue(&self) -> bool {
        let outcome = self.kept.about.as_ref().map(|about| about.score.outcome);
        self.is_saved() || self.kept.shelf == Shelf::Recent && outcome == Some(Outcome::Quit)
    }
}

impl ReplayList {
    pub(in crate::app) fn new(cx: &mut Context) -> Self {
        cx.finish_writing();
        let replays = cx.home.replays(&[
            Shelf::Saved,
            Shelf::Recent,
            Shelf::Best,
            Shelf::Round,
            Shelf::Other,
        ]);
        let entry = |kept: KeptReplay| ReplayEntry { is_best: kept.shelf == Shelf::Best, kept };
        let mut entries: Vec<ReplayEntry> = replays.into_iter().map(entry).collect();
        // One game may be on several shelves.
        entries.dedup_by(|later, earlier| {
            let is_same = later.kept.about.is_some() && later.kept.about == earlier.kept.about;
            earlier.is_best |= is_same && later.is_best;
            is_same
        });
        entries.sort_by_key(|entry| !entry.is_saved());
        Self { entries }
    }

    pub(in crate::app) fn obey(&self, cx: &mut Context, play: &mut Play, intent: Intent) -> Go {
        let (Intent::Choose(index) | Intent::ContinueGame(index) | Intent::DeleteGame(index)) =
            intent
        else {
            return Go::Stay;
        };
        let Some(entry @ ReplayEntry { kept, .. }) = self.entries.get(index) else {
            return Go::Stay;
        };
        match intent {
            Intent::Choose(_) => return watch(cx, &kept.path),
            Intent::ContinueGame(_) if entry.can_continue() => {
                if let Some(game) = cx.store(|home, _| home.kept_game(&kept.path)).flatten() {
                    play.resume(cx, game);
                    return Go::ToGame;
                }
            }
            Intent::DeleteGame(_) if entry.is_saved() => {
                cx.ask(Question::DeleteGame(kept.path.clone(), kept.about.clone().map(Box::new)));
            }
            _ => {}
        }
        Go::Stay
    }
}

pub(super) fn watch(cx: &mut Context, path: &Path) -> Go {
    let replay = cx.store(|home, _| home.read_recording(path));
    replay.map_or(Go::Stay, |replay| Go::To(Screen::showing(replay)))
}
