//! Finds new skins by comparing scores, so it doesn't matter how or where their stars were earned.

use std::sync::Arc;

use crate::record::scores::Scores;
use crate::record::skin::Skin;
use crate::store::total_stars;

pub(super) struct NewSkins {
    last_seen: Arc<Scores>,
    /// One that no card has shown yet.
    pub unshown: Option<Skin>,
}

impl NewSkins {
    pub fn new(scores: &Arc<Scores>) -> Self {
        Self { last_seen: Arc::clone(scores), unshown: None }
    }

    /// The one that the scores have earned since the last call.
    pub fn find(&mut self, scores: &Arc<Scores>) -> Option<Skin> {
        let before = std::mem::replace(&mut self.last_seen, Arc::clone(scores));
        // Counting the stars reads every bundled level, which most starts can do without.
        if Arc::ptr_eq(&before, scores) || before == *scores {
            return None;
        }
        let passed = total_stars(&before) + 1..=total_stars(scores);
        let skin = Skin::ALL.into_iter().rfind(|skin| passed.contains(&skin.stars()))?;
        Some(*self.unshown.insert(skin))
    }
}
