//! A round between two to four snakes: a board, the generator that feeds it, and its moves.

mod board;
mod places;
mod target;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::field::Body;
use super::grid::Cell;
use super::level::{Fault, Level, LevelError, Options, Setup, Tile};
use super::random::{Purpose, Random};
pub(crate) use board::{Choice, End, Obstacle, RoundBoard, Wreck};
#[cfg(test)]
pub(crate) use tests::drawn;

pub(crate) const SNAKES: RangeInclusive<usize> = 2..=4;
pub(crate) const FIRST_LENGTH: usize = 3;

/// How the rounds on a level begin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Terms {
    pub options: Options,
    /// One of [`SNAKES`].
    pub snakes: usize,
    /// `None` picks one that suits the level.
    pub target: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    start: RoundBoard,
    board: RoundBoard,
    seed: u64,
    /// For each seat.
    moves: Vec<Vec<Choice>>,
    /// Those that appeared after the start.
    foods: Vec<Cell>,
}

impl Round {
    /// Each `number` moves the snakes on by one starting place.
    pub fn new(level: &Level, terms: Terms, seed: u64, number: usize) -> Result<Self, LevelError> {
        let map = level.start(terms.options, seed)?;
        let no_room = Fault::NoRoomForSnakes(terms.snakes);
        let mut snakes = places::fair(&map, terms.snakes).ok_or(no_room)?;
        snakes.rotate_left(number % terms.snakes);
        // The level's own places for food would favour whoever starts nearest.
        let mut vacant: Vec<Cell> = map.arena().to_vec();
        vacant.retain(|cell| !snakes.iter().any(|snake| snake.contains(cell)));
        Random::new(seed, Purpose::FirstFoods, 1).shuffle(&mut vacant);
        vacant.truncate(map.foods().count().max(terms.snakes));
        vacant.sort_by_key(|&food| map.shape().index(food));
        let setup = Setup { snake: vec![snakes[0][0]], foods: vacant, ..map.setup().clone() };
        let target = terms.target.unwrap_or_else(|| target::suited_to(&map, terms.snakes));
        Ok(Self::from(RoundBoard::new(Arc::new(Level::new(setup)?), snakes, target), seed))
    }

    pub fn from(start: RoundBoard, seed: u64) -> Self {
        let moves = vec![Vec::new(); start.snakes().len()];
        Self { board: start.clone(), start, seed, moves, foods: Vec::new() }
    }

    pub fn start(&self) -> &RoundBoard {
        &self.start
    }

    pub fn board(&self) -> &RoundBoard {
        &self.board
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn moves(&self) -> &[Vec<Choice>] {
        &self.moves
    }

    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// Steps every living snake, unless the round is over. There is a choice for each seat.
    pub fn step(&mut self, choices: &[Choice]) {
        let mut random = Random::new(self.seed, Purpose::Meal, self.board.steps());
        self.step_with(choices, |board| Some(board.field().random_vacancy(&mut random)));
    }

    /// The same, with food from elsewhere. `None` if that gives out, or names a cell that is taken.
    pub fn step_with(
        &mut self,
        choices: &[Choice],
        mut next_food: impl FnMut(&RoundBoard) -> Option<Cell>,
    ) -> Option<()> {
        for seat in self.board.living().filter(|_| self.board.end().is_none()) {
            self.moves[seat].push(self.board.straightened(seat, choices[seat]));
        }
        for _ in 0..self.board.advance(|seat| choices[seat]) {
            let food = next_food(&self.board).filter(|&food| self.board.field().is_vacant(food))?;
            self.board.add_food(food);
            self.foods.push(food);
        }
        Some(())
    }
}

/// Whether these could be the snakes of a round's start: apart, on the floor, and at their first length.
pub(crate) fn are_laid_out(level: &Level, snakes: &[Body]) -> bool {
    let cells = || snakes.iter().flatten().copied();
    let is_free = |cell: Cell| {
        level.tile(cell) == Tile::Floor
            && cells().chain(level.foods()).filter(|&other| other == cell).count() == 1
    };
    let is_joined = |snake: &Body| {
        (1..FIRST_LENGTH).all(|at| level.shape().distance(snake[at - 1], snake[at]) == 1)
    };
    snakes.iter().all(|snake| snake.len() == FIRST_LENGTH && is_joined(snake))
        && cells().all(is_free)
}
