//! A game: a board, the generator that feeds it, and the history that a replay is made from.

mod board;
mod history;

use std::sync::Arc;

use crate::grid::{Cell, Direction};
use crate::level::{Level, LevelError, Options};
use crate::random::{Purpose, Random};
pub(crate) use board::Ending;
pub use board::{Board, Cause, Event};
pub(crate) use history::{History, MAX_STEPS};

/// An autopilot is stalled after this many steps for each arena cell without a meal.
const STALL_STEPS_PER_CELL: u64 = 10;

/// A game in play. The same level, options, seed and moves always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    seed: u64,
    history: History,
}

impl Game {
    /// Starts a game. It fails if the options don't suit the level.
    pub fn new(level: &Level, options: Options, seed: u64) -> Result<Self, LevelError> {
        let board = Board::new(Arc::new(level.start(options, seed)?));
        Ok(Self::resume(board, seed, History::default()))
    }

    pub(crate) fn plain(level: &Level, seed: u64) -> Self {
        Self::resume(Board::new(Arc::new(level.plain_start(seed))), seed, History::default())
    }

    /// Goes on from a board that `history` led to.
    pub(crate) fn resume(board: Board, seed: u64, history: History) -> Self {
        Self { board, seed, history }
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The seed that the game's randomness comes from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Makes one step and says what happened.
    pub fn step(&mut self, way: Direction) -> Event {
        let event = self.board.advance(way);
        let food = self.board.wants_food(event).then(|| self.next_food());
        if let Some(food) = food {
            self.board.add_food(food);
        }
        if !matches!(event, Event::Blocked | Event::Ignored) {
            self.history.push(way, food);
        }
        event
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// Each meal has a generator of its own, so a game can be resumed from its moves alone.
    fn next_food(&self) -> Cell {
        let mut random = Random::new(self.seed, Purpose::Meal, self.board.meals() as u64);
        let arena = self.board.level().arena();
        loop {
            let cell = arena[random.below(arena.len())];
            if self.board.is_vacant(cell) {
                return cell;
            }
        }
    }
}

/// Counts an autopilot's steps since its last meal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hunger(u64);

impl Hunger {
    pub fn note(&mut self, event: Event) {
        self.0 = if event == Event::Ate { 0 } else { self.0 + 1 };
    }

    pub fn limit(level: &Level) -> u64 {
        STALL_STEPS_PER_CELL * level.arena().len() as u64
    }

    pub fn has_stalled(self, board: &Board) -> bool {
        !board.is_over() && self.0 >= Self::limit(board.level())
    }
}
