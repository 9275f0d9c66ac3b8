//! The cells that a snake which can grow no further has left unfilled, and why.

use crate::rules::game::Board;
use crate::rules::grid::{Cell, Grid};
use crate::rules::level::{Mark, Survey};

#[derive(Debug, Default)]
pub(crate) struct UnfilledCells {
    /// The doors out of the snake's room.
    pub doors: Vec<Cell>,
    /// Cells outside the snake's room. No loop goes out and in again by one cell.
    pub shut_off: Vec<Cell>,
    /// Cells in the snake's room that its loop misses.
    pub missed: Vec<Cell>,
    /// Whether the snake has left its loop, for a last meal.
    pub has_left_loop: bool,
    /// Whether no loop on the level could be longer than the one that the snake filled.
    pub is_proved: bool,
}

impl UnfilledCells {
    pub fn new(board: &Board) -> Self {
        let (level, shape) = (board.level(), board.shape());
        let (mut is_snake, mut is_home) = (Grid::filled(shape, false), Grid::filled(shape, false));
        board.snake().for_each(|cell| is_snake[cell] = true);
        let rooms = level.last_stage().rooms();
        // After a last meal the head may be in another room than the rest of the snake.
        let home = rooms
            .iter()
            .max_by_key(|room| room.cells.iter().filter(|&&cell| is_snake[cell]).count());
        home.iter().flat_map(|room| &room.cells).for_each(|&cell| is_home[cell] = true);

        let mut doors = Survey::new(level.setup(), level.snake()[0]).cells(Mark::Door);
        doors.retain(|&door| level.tiles().neighbours(door).any(|cell| is_home[cell]));
        let free = level.arena().iter().filter(|&&cell| !is_snake[cell]);
        let (missed, shut_off) = free.partition(|&&cell| is_home[cell]);
        let has_left_loop = level.tiles().neighbours(board.head()).all(|cell| cell != board.tail());
        let filled = board.length() - usize::from(has_left_loop);
        let is_proved = rooms.iter().all(|room| room.loop_limit <= filled);
        Self { doors, shut_off, missed, has_left_loop, is_proved }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::game::Game;

    #[test]
    fn cells_behind_a_door_are_told_from_those_that_the_loop_misses() {
        let map = "
***********
*v<<*  *  *
*v ^      *
*>H^*******
***********";
        let found = UnfilledCells::new(Game::plain(&map.parse().unwrap(), 1).board());
        assert_eq!((found.doors, found.missed), (vec![Cell::new(4, 2)], vec![Cell::new(2, 2)]));
        assert_eq!((found.shut_off.len(), found.has_left_loop), (10, false));
    }

    #[test]
    fn a_last_meal_behind_a_door_leaves_the_snake_at_home_but_off_its_loop() {
        let map = "
***********
*v< *  *  *
*v >>H    *
*>>^*******
***********";
        let found = UnfilledCells::new(Game::plain(&map.parse().unwrap(), 1).board());
        assert_eq!((found.missed.len(), found.shut_off.len(), found.has_left_loop), (2, 8, true));
    }

    #[test]
    fn it_is_proved_full_only_if_no_room_could_hold_a_longer_loop() {
        let is_proved =
            |map: &str| UnfilledCells::new(Game::plain(&map.parse().unwrap(), 1).board()).is_proved;
        assert!(is_proved("v<<*..\n>>H...\n****.."));
        assert!(is_proved("v<X*..\n>>>H..\n******"));
        assert!(!is_proved("v<<*...\n>>H....\n****..."));
        assert!(!is_proved("v<<.\n>>H."));
    }
}
