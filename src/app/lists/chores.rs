//! What can be done to a level in the list, other than to play or edit it.

use super::LevelList;
use crate::app::play::Play;
use crate::app::{Answer, Context, Go, sharing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chore {
    Copy,
}

impl LevelList {
    pub(super) fn manage(&mut self, cx: &mut Context, index: usize, Chore::Copy: Chore) -> Go {
        let listed = self.entries.get(index).map(|entry| &entry.listed);
        if let Some(level) = listed.and_then(|listed| cx.store(|home, _| listed.load(home))) {
            sharing::copy(cx, &level.title(), level.level.setup());
        }
        Go::Stay
    }

    /// Whether the question on show is the list's own. It has none yet.
    pub(in crate::app) fn is_asking(&self) -> bool {
        false
    }

    pub(in crate::app) fn answer(&mut self, cx: &mut Context, _: &mut Play, _: Answer) -> Go {
        cx.question = None;
        Go::Stay
    }
}
