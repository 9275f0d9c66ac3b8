//! A round between two to four snakes: a board, the generator that feeds it, and its moves.

mod board;
mod first_foods;
mod places;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::field::Body;
use super::grid::Cell;
use super::level::{Fault, Level, LevelError, Options, Setup};
use super::random::{Purpose, Random, mix};
pub(crate) use board::{Choice, End, Obstacle, RoundBoard, Strides, Wreck};
#[cfg(test)]
pub(crate) use tests::drawn;

pub(crate) const SNAKES: RangeInclusive<usize> = 2..=4;
pub(crate) const FIRST_LENGTH: usize = 3;

/// How the rounds on a level begin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Terms {
    pub options: Options,
    /// The number of snakes, which is within [`SNAKES`].
    pub snakes: usize,
    /// `None` picks one that suits the level.
    pub target: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Round {
    start: RoundBoard,
    board: RoundBoard,
    seed: u64,
    /// The moves that each seat has made.
    moves: Vec<Vec<Choice>>,
    /// The foods that appeared after the start.
    foods: Vec<Cell>,
}

impl Round {
    /// Each `number` moves the snakes on by one starting place.
    pub fn new(level: &Level, terms: Terms, seed: u64, number: usize) -> Result<Self, LevelError> {
        let map = level.for_rounds()?.start(terms.options, seed)?;
        let no_room = Fault::NoRoomForSnakes(terms.snakes);
        let mut snakes = places::fair(&map, terms.snakes).ok_or(no_room)?;
        snakes.rotate_left(number % terms.snakes);
        // The level's own places for food would favour whoever starts nearest.
        let mut foods =
            first_foods::fair(&map, &snakes, &mut Random::new(seed, Purpose::FirstFoods, 1));
        foods.sort_by_key(|&food| map.shape().index(food));
        let setup = Setup { snake: vec![snakes[0][0]], foods, ..map.setup().clone() };
        let target = terms.target.unwrap_or_else(|| suited_to(&map, terms.snakes));
        Ok(Self::from(RoundBoard::new(Arc::new(Level::new(setup)?), snakes, target), seed))
    }

    pub fn from(start: RoundBoard, seed: u64) -> Self {
        let moves = vec![Vec::new(); start.snakes().len()];
        Self { board: start.clone(), start, seed, moves, foods: Vec::new() }
    }

    /// The same start, with these two seats' snakes exchanged if need be, so that the first is on the
    /// left, or else on top.
    pub fn with_left_to_right(self, [left, right]: [usize; 2]) -> Self {
        let mut snakes = self.start.snakes().to_vec();
        let place = |seat: usize| (snakes[seat][0].x, snakes[seat][0].y);
        if place(left) > place(right) {
            snakes.swap(left, right);
        }
        let level = Arc::new(self.start.level().clone());
        Self::from(RoundBoard::new(level, snakes, self.start.target()), self.seed)
    }

    /// Whether every snake starts with room to move, and as near to food as the others.
    pub fn is_fair(&self) -> bool {
        let (level, snakes) = (self.start.level(), self.start.snakes());
        places::leave_room(level, snakes) && first_foods::are_even(level, snakes)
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

    /// A seed for whoever steers this seat, so that no two rounds see the same slips. It is a
    /// draw of its own, and too short to give the food's seed away.
    pub fn planner_seed(&self, seat: usize) -> u64 {
        Random::new(self.seed, Purpose::Planner, seat as u64).bits() >> 48
    }

    pub fn moves(&self) -> &[Vec<Choice>] {
        &self.moves
    }

    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// Steps every living snake, unless the round is over. There is a choice for each seat.
    pub fn step(&mut self, choices: &[Choice]) -> Strides {
        let mut random = Random::new(self.seed, Purpose::Meal, self.board.steps());
        self.step_with(choices, |board| Some(board.field().random_vacancy(&mut random)))
            .unwrap_or_default()
    }

    /// The same, with food from elsewhere. `None` if that gives out, or names a cell that is taken.
    pub fn step_with(
        &mut self,
        choices: &[Choice],
        mut next_food: impl FnMut(&RoundBoard) -> Option<Cell>,
    ) -> Option<Strides> {
        for seat in self.board.living().filter(|_| self.board.end().is_none()) {
            self.moves[seat].push(self.board.straightened(seat, choices[seat]));
        }
        let (strides, new_foods) = self.board.advance(|seat| choices[seat]);
        for _ in 0..new_foods {
            let food = next_food(&self.board).filter(|&food| self.board.field().is_vacant(food))?;
            self.board.add_food(food);
            self.foods.push(food);
        }
        Some(strides)
    }
}

/// Whether these could be the snakes of a round's start: apart, on the floor, and at their first length.
pub(crate) fn are_laid_out(level: &Level, snakes: &[Body]) -> bool {
    let cells = || snakes.iter().flatten().copied();
    let is_free = |cell: Cell| {
        level.tile(cell).is_open()
            && cells().chain(level.foods()).filter(|&other| other == cell).count() == 1
    };
    let is_joined = |snake: &Body| {
        (1..FIRST_LENGTH).all(|at| level.tiles().direction(snake[at - 1], snake[at]).is_some())
    };
    snakes.iter().all(|snake| snake.len() == FIRST_LENGTH && is_joined(snake))
        && cells().all(is_free)
}

/// About a minute at the usual speed.
const STEPS: f64 = 380.0;
/// The cells from which the level is paced out.
const SAMPLES: u64 = 8;

/// What people reach in about a minute, while all their snakes still have room to move.
fn suited_to(level: &Level, snakes: usize) -> usize {
    let arena = level.arena();
    let samples = (0..SAMPLES).map(|sample| arena[(mix(0, sample) % arena.len() as u64) as usize]);
    let mean_walk = |cell: Cell| level.total_walk(cell) as f64 / arena.len() as f64;
    let walk = samples.map(mean_walk).sum::<f64>() / SAMPLES as f64;
    // With a food for each snake, a meal takes about one such walk. More food lies closer.
    let plenty = level.foods().count().max(snakes) as f64 / snakes as f64;
    let meals = (STEPS * plenty.sqrt() / walk) as usize;
    (FIRST_LENGTH + meals).min(arena.len() / (2 * snakes)).max(FIRST_LENGTH + 2)
}
