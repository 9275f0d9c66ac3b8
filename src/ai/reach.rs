//! Food that provably no snake of some length could eat and live.

use crate::rules::game::Board;
use crate::rules::grid::{Cell, Grid};
use crate::rules::level::{Stage, rooms};

/// For each cell, the longest snake that might go there and on to the largest room again.
///
/// A snake that goes through a door must turn round behind it, on a loop as long as itself.
pub(crate) struct Reach {
    limits: Grid<usize>,
    loop_limit: usize,
}

impl Reach {
    pub fn new(stage: &Stage) -> Self {
        let all = stage.rooms();
        let largest = all.iter().max_by_key(|room| room.loop_limit);
        let mut limits = Grid::filled(stage.tiles.shape, 0);
        for room in rooms(&stage.tiles, stage.arena.inside(), largest.map(|room| room.cells[0])) {
            let Some((&way_in, cells)) = room.cells.split_last() else { continue };
            let limit = cells.iter().map(|&cell| limits[cell]).fold(room.loop_limit, usize::max);
            cells.iter().for_each(|&cell| limits[cell] = limit);
            limits[way_in] = limits[way_in].max(limit);
        }
        Self { limits, loop_limit: largest.map_or(0, |room| room.loop_limit) }
    }

    /// Whether eating any of the food on the board would doom the snake.
    pub fn excludes_all_food(&self, board: &Board) -> bool {
        let length = board.length();
        // A snake that is still on its way out of a small room might eat as it goes.
        let is_shut_out =
            |&food: &Cell| self.limits[food] < length && self.limits[board.head()] >= length;
        length + 1 < board.level().goal()
            && (length >= self.loop_limit || board.foods().iter().all(is_shut_out))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::game::Game;
    use crate::rules::level::Level;

    fn is_excluded(map: &str) -> bool {
        let level: Level = map.parse().unwrap();
        Reach::new(level.last_stage()).excludes_all_food(Game::plain(&level, 1).board())
    }

    #[test]
    fn a_room_shuts_out_a_snake_that_could_not_turn_round_in_it() {
        let room =
            |row: &str| format!("**********\n*{row}*  *\n*       $*\n*     ****\n**********");
        assert!(!is_excluded(&room("XXH  ")));
        assert!(is_excluded(&room("XXXXH")));
    }

    #[test]
    fn a_small_room_on_the_way_to_a_larger_one_is_open() {
        assert!(!is_excluded(
            "
****************
*XXXXH*  **    *
*     * $      *
*        **    *
*     **********
****************"
        ));
    }
}
