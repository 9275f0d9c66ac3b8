//! `greedy`: of the steps that don't kill it, the one that ends nearest the food.

use super::{Factory, Planner, last_resort};
use crate::rules::game::Board;
use crate::rules::grid::Direction;

struct Greedy;

pub(super) fn prepare() -> Factory {
    Box::new(|_| Box::new(Greedy))
}

impl Planner for Greedy {
    fn steer(&mut self, board: &Board) -> Direction {
        let (tiles, food) = (board.level().tiles(), board.nearest_food());
        let distance =
            |&way: &Direction| tiles.step(board.head(), way).map(|c| tiles.shape.distance(c, food));
        let open = Direction::ALL.into_iter().filter(|&way| board.is_open(way));
        open.min_by_key(distance).unwrap_or_else(|| last_resort(board))
    }

    fn has_next_step(&self, _: &Board) -> bool {
        true
    }
}
