//! What stars lead to: skins, finished chapters and the journey's end.

use std::sync::Arc;

use crate::record::scores::Scores;
use crate::record::skin::Skin;
use crate::rules::level::Look;
use crate::store::{Milestone, total_stars};

/// Finds what is new by comparing scores, so it doesn't matter how or where the stars were earned.
pub(super) struct Prizes {
    /// The scores whose prizes have been awarded.
    awarded: Arc<Scores>,
    /// One that no card has shown yet.
    pub skin: Option<Skin>,
    /// One that the map has yet to celebrate.
    pub milestone: Option<Milestone>,
}

impl Prizes {
    pub fn new(scores: &Arc<Scores>) -> Self {
        Self { awarded: Arc::clone(scores), skin: None, milestone: None }
    }

    /// Takes note of what the scores have earned since the last call, and returns any new skin.
    pub fn award(&mut self, scores: &Arc<Scores>) -> Option<Skin> {
        let before = std::mem::replace(&mut self.awarded, Arc::clone(scores));
        // Counting the stars reads every bundled level, which most starts can do without.
        if Arc::ptr_eq(&before, scores) || before == *scores {
            return None;
        }
        let milestones = Look::ALL.map(Milestone::Chapter).into_iter().chain([Milestone::Journey]);
        let reached = milestones.rev().find(|it| it.is_reached(scores) && !it.is_reached(&before));
        self.milestone = reached.or(self.milestone);
        let passed = total_stars(&before) + 1..=total_stars(scores);
        let skin = Skin::ALL.into_iter().rfind(|skin| passed.contains(&skin.stars()));
        self.skin = skin.or(self.skin);
        skin
    }
}
