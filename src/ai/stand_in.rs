//! Keeps the snake moving while a large level's lanes are laid, which can take seconds.
//!
//! Each step leaves the head a way to the tail, so the planner is handed a safe position
//! whenever it is ready.

use super::floor::{Floor, WALL};
use super::position::Position;
use crate::rules::game::Board;
use crate::rules::grid::Direction;

/// On an arena of up to this many cells the lanes are soon ready, and a few careless steps could
/// cost the win.
const SMALL_ARENA: usize = 400;

pub(crate) struct StandIn {
    floor: Floor,
}

impl StandIn {
    /// `None` where careless steps could do harm: on a small board, in a puzzle, or to a snake that
    /// takes up half the room.
    pub fn new(board: &Board) -> Option<Self> {
        let (level, arena) = (board.level(), board.level().arena().len());
        let has_room =
            arena > SMALL_ARENA && board.length() < arena / 2 && level.kind().food_grows();
        has_room.then(|| Self { floor: Floor::with_gates_of(level, board.stage()) })
    }

    /// The safe step that is nearest to a key, or else to food. `None` if no step is safe.
    pub fn step(&self, board: &Board) -> Option<Direction> {
        let (floor, position) = (&self.floor, Position::new(&self.floor, board));
        let aims = if board.keys().is_empty() { board.foods() } else { board.keys() };
        let (_, distances) =
            floor.distances(&aims.iter().map(|&aim| floor.node(aim)).collect::<Vec<_>>());
        let mut steps = floor.around[position.head()];
        steps.sort_by_key(|&next| distances[next]);
        let is_safe = |&next: &_| {
            next != WALL
                && position.allows(&[next])
                && position.after(&[next]).way_to_tail().is_some()
        };
        floor.direction(position.head(), steps.into_iter().find(is_safe)?)
    }
}
