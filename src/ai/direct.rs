//! `direct`: an I- or L-shaped line to the food, with a random turn when something is in the way.

use super::{Factory, Planner, last_resort};
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Tiles;
use crate::rules::random::{Purpose, Random};

struct Direct {
    random: Random,
    route: Vec<Cell>,
}

pub(super) fn prepare() -> Factory {
    Box::new(|seed| {
        Box::new(Direct { random: Random::new(seed, Purpose::Planner, 0), route: vec![] })
    })
}

impl Planner for Direct {
    fn steer(&mut self, board: &Board) -> Direction {
        let (tiles, food) = (board.level().tiles(), board.nearest_food());
        let wanted = toward(tiles, board.head(), food, board.heading());
        let Some(way) = wanted.filter(|&way| board.is_open(way)) else {
            let open: Vec<Direction> =
                Direction::ALL.into_iter().filter(|&w| board.is_open(w)).collect();
            self.route.clear();
            return self.random.pick(&open).unwrap_or_else(|| last_resort(board));
        };
        let onward = |&(cell, way): &(Cell, Direction)| {
            let cell = tiles.step(cell, way)?;
            Some((cell, toward(tiles, cell, food, Some(way))?))
        };
        let line = std::iter::successors(Some((board.head(), way)), onward);
        self.route = line.skip(1).filter_map(|(cell, way)| tiles.step(cell, way)).collect();
        way
    }

    fn route(&self) -> Vec<Cell> {
        self.route.clone()
    }
}

/// Straight on while that nears the food, so that the line has one corner at most.
fn toward(tiles: &Tiles, from: Cell, food: Cell, heading: Option<Direction>) -> Option<Direction> {
    let nears = |&way: &Direction| {
        let is_nearer =
            |next: Cell| tiles.shape.distance(next, food) < tiles.shape.distance(from, food);
        Some(way.opposite()) != heading && tiles.step(from, way).is_some_and(is_nearer)
    };
    heading.into_iter().chain(Direction::ALL).find(nears)
}
