//! A planner's slow work on one map, done at most once and shared between games.

use std::sync::{Arc, OnceLock};

use crate::ai::{Factory, Planner, PlannerKind};
use crate::game::Board;
use crate::level::Level;

#[derive(Clone)]
pub(crate) struct Preparation {
    kind: PlannerKind,
    pub level: Arc<Level>,
    factory: Arc<OnceLock<Factory>>,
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
        let factory = earlier.filter(suits).map(|old| Arc::clone(&old.factory)).unwrap_or_default();
        Self { kind, level: Arc::clone(level), factory }
    }

    pub fn kind(&self) -> PlannerKind {
        self.kind
    }

    pub fn is_done(&self) -> bool {
        self.factory.get().is_some()
    }

    pub fn planner(&self, seed: u64) -> Box<dyn Planner> {
        self.factory.get_or_init(|| self.kind.prepare(&self.level))(seed)
    }
}
