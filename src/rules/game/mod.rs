//! A game: a board, the generator that feeds it, and the history that a replay is made from.

mod board;
mod bonus;
mod history;

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::grid::{Cell, Direction};
use super::level::{Level, LevelError, Options};
use super::random::{Purpose, Random};
pub use board::{Board, Cause, Event};
pub(crate) use board::{Ending, Move, POINTS_PER_MEAL, Stride};
pub(crate) use bonus::{Bonus, Bonuses};
pub(crate) use history::{History, MAX_MOVES};

/// An autopilot is stalled after this many steps and skips for each arena cell without a meal.
const STALL_STEPS_PER_CELL: u64 = 10;

/// A game in play. The same level, options, seed and moves always give the same game.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub struct Game {
    board: Board,
    seed: u64,
    history: History,
    pub(crate) bonuses: Bonuses,
}

/// What a way of playing adds to the rules of a step. Neither changes the moves that are recorded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HouseRules {
    /// A step that would kill isn't made.
    pub is_gentle: bool,
    /// Every few meals bring a bonus fruit.
    pub has_bonuses: bool,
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
        Self { board, seed, history, bonuses: Bonuses::default() }
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The seed that the game's randomness comes from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Has the food to come fall as another seed would place it. A copy that is to be searched
    /// then tells nothing of the real game's.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Makes one step and says what happened.
    pub fn step(&mut self, way: Direction) -> Event {
        let event = self.board.advance(way);
        let food = self.board.wants_food(event).then(|| {
            let (purpose, number) = match event {
                Event::OpenedGates => (Purpose::Gates, self.board.stage_number()),
                _ => (Purpose::Meal, self.board.meals()),
            };
            self.grow_food(&mut Random::new(self.seed, purpose, number as u64))
        });
        if !matches!(event, Event::Blocked | Event::Ignored) {
            self.history.push(Move::Step(way), food.as_slice());
            self.bonuses.visit(&self.board);
        }
        event
    }

    /// Takes every food off the board and grows as many anew, unless the game is over, or
    /// is on a course or a puzzle.
    ///
    /// It is meant for food that the snake can't eat and live. The caller is the judge of that.
    pub fn skip(&mut self) -> Event {
        if self.board.is_over() || !self.board.level().kind().food_grows() {
            return Event::Ignored;
        }
        let mut random = Random::new(self.seed, Purpose::Skip, self.board.skips());
        for _ in 0..self.board.wither() {
            self.grow_food(&mut random);
        }
        self.history.push(Move::Skip, self.board.foods());
        Event::Skipped
    }

    /// A step that is held back is [`Event::Blocked`], as one into a block is. Where no time runs,
    /// every game is gentle.
    pub(crate) fn step_under(&mut self, rules: HouseRules, way: Direction) -> Event {
        let is_gentle = rules.is_gentle || !self.board.level().kind().time_runs();
        if is_gentle && matches!(self.board.preview(way), Event::Died(_)) {
            return Event::Blocked;
        }
        let event = self.step(way);
        if rules.has_bonuses && event == Event::Ate {
            self.bonuses.0.extend(Bonus::grow(&self.board, self.seed));
        }
        event
    }

    /// The same position and the same food to come, without the moves that led there.
    pub(crate) fn without_history(&self) -> Self {
        Self::resume(self.board.clone(), self.seed, History::default())
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// Each meal and each skip brings a generator of its own, so a game can be resumed from its
    /// moves alone.
    fn grow_food(&mut self, random: &mut Random) -> Cell {
        let cell = self.board.field().random_vacancy(random);
        self.board.add_food(cell);
        cell
    }
}

/// Counts an autopilot's steps and skips since its last meal or key.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Hunger(u64);

impl Hunger {
    /// Counts a move, unless it gained something.
    pub fn note(&mut self, event: Event) {
        self.0 = if event.is_gain() { 0 } else { self.0 + 1 };
    }

    pub(crate) fn limit(level: &Level) -> u64 {
        STALL_STEPS_PER_CELL * level.arena().len() as u64
    }

    /// Whether that has gone on for ten moves for each cell of the arena.
    pub fn has_stalled(self, board: &Board) -> bool {
        !board.is_over() && self.0 >= Self::limit(board.level())
    }
}
