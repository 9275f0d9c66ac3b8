//! The list of kept replays, from which unfinished games can be continued.

use std::collections::HashSet;

use crate::record::kept::About;
use crate::record::replay::Outcome;
use crate::record::scores::Scores;
use crate::rules::level::Setup;
use crate::store::{Home, KeptReplay, Shelf, file_stem_for};

pub(crate) struct ReplayEntry {
    pub kept: KeptReplay,
    pub is_best: bool,
    pub picture: Option<Setup>,
}

pub(crate) struct ReplayList {
    /// By shelf, and on each the newest first.
    pub entries: Vec<ReplayEntry>,
}

impl ReplayEntry {
    pub fn is_saved(&self) -> bool {
        self.kept.shelf == Shelf::Saved
    }

    pub(super) fn download_name(&self) -> String {
        let game = self.kept.about.as_ref().map(|about| &about.contest.level);
        let level = game.or(self.kept.round.as_ref().map(|round| &round.level));
        format!("{}-replay.json", file_stem_for(level.map_or("", String::as_str)))
    }

    pub fn can_continue(&self) -> bool {
        let outcome = self.kept.about.as_ref().map(|about| about.score.outcome);
        self.is_saved() || self.kept.shelf == Shelf::Recent && outcome == Some(Outcome::Quit)
    }
}

impl ReplayList {
    pub(super) fn new(home: &Home, scores: &Scores) -> Self {
        let mut replays = home.replays(&Shelf::ALL);
        // A puzzle that was restarted is saved only so that the restart can be undone.
        replays.retain(|kept| {
            kept.shelf != Shelf::Saved || kept.about.as_ref().is_none_or(|it| it.score.steps > 0)
        });
        replays.sort_by_key(|kept| kept.shelf);
        // One game may be on several shelves, and is listed on the first.
        let mut listed = HashSet::new();
        replays.retain(|kept| {
            let gist = |it: &About| (it.contest.key(), it.score.game, it.score.steps);
            let is_new = kept.about.as_ref().is_none_or(|about| listed.insert(gist(about)));
            is_new || kept.shelf == Shelf::Saved
        });
        let is_best = |About { contest, score, .. }: &About| {
            scores
                .best(contest)
                .is_some_and(|best| (best.game, best.total()) == (score.game, score.total()))
        };
        let entry = |kept: KeptReplay| ReplayEntry {
            is_best: kept.about.as_ref().is_some_and(is_best),
            picture: home.picture(&kept.path),
            kept,
        };
        Self { entries: replays.into_iter().map(entry).collect() }
    }
}
