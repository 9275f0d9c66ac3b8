//! A planner's slow work on one map, done at most once and shared between games.

use std::sync::{Arc, OnceLock};

use crate::ai::{Factory, Planner, PlannerKind};
use crate::app::interest::Interest;
use crate::rules::game::Board;
use crate::rules::level::Level;

/// The work is given up once this and all its clones are dropped.
#[derive(Clone)]
pub(crate) struct Preparation {
    kind: PlannerKind,
    level: Arc<Level>,
    factory: Arc<OnceLock<Factory>>,
    interest: Interest,
}

impl Preparation {
    /// Reuses `earlier` if it was for the same planner and map.
    pub fn new(kind: PlannerKind, board: &Board, earlier: Option<&Self>) -> Self {
        let level = board.shared_level();
        let suits = |old: &&Self| {
            old.kind == kind
                && old.level.tiles() == level.tiles()
                && old.level.arena() == level.arena()
        };
        earlier.filter(suits).cloned().unwrap_or_else(|| Self {
            kind,
            level: Arc::clone(level),
            factory: Arc::default(),
            interest: Interest::default(),
        })
    }

    pub fn is_done(&self) -> bool {
        self.factory.get().is_some()
    }

    /// A job for another thread: it makes a planner for this game, unless the work is given up.
    pub fn job(&self, board: &Board) -> impl Fn() -> Option<Box<dyn Planner>> + Send + use<> {
        let Self { kind, level, factory, interest } = self.clone();
        let (is_wanted, seed) = (interest.watch(), board.planner_seed());
        move || {
            let factory = factory.get_or_init(|| kind.prepare_while(&level, &is_wanted));
            is_wanted().then(|| factory(seed))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::game::Game;

    #[test]
    fn the_work_is_given_up_with_the_last_game_on_its_map() {
        let board = |side| Game::plain(&Level::open(side, side).unwrap(), 1).board().clone();
        for (next_side, is_still_wanted) in [(6, true), (8, false)] {
            let first = Preparation::new(PlannerKind::Lanes, &board(6), None);
            let job = first.job(&board(6));
            let next = Preparation::new(PlannerKind::Lanes, &board(next_side), Some(&first));
            drop(first);
            assert_eq!((job().is_some(), next.is_done()), (is_still_wanted, is_still_wanted));
        }
    }
}
