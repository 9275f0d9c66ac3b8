//! Recorded games: making them, checking them and seeking in them.

mod file;
mod round;
mod tape;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::game::{Board, Ending, Game, History};
use crate::rules::level::Level;
pub use file::ReplayError;
pub(crate) use file::{Flaw, MAX_REPLAY_BYTES, REPLAY_VERSIONS};
pub(crate) use round::{RoundFlaw, RoundReplay, RoundTape};
pub(crate) use tape::Tape;

/// What a replay file holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Recording {
    Game(Replay),
    Round(Box<RoundReplay>),
}

/// How a recorded game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The snake reached the goal.
    Won,
    /// The snake crashed.
    Died,
    /// The autopilot could grow the snake no further, or went too long without a meal.
    Stalled,
    /// The game was left unfinished.
    Quit,
}

impl Outcome {
    /// The outcome that the board itself shows, if any.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        board.ending().map(|ending| if ending == Ending::Won { Self::Won } else { Self::Died })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Won => "won",
            Self::Died => "died",
            Self::Stalled => "stalled",
            Self::Quit => "quit",
        })
    }
}

/// A recorded game that is known to follow the rules.
///
/// Parse one from JSON with [`str::parse`]; [`Replay::write`] writes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    start: Arc<Level>,
    seed: u64,
    history: History,
    outcome: Outcome,
    length: usize,
}

impl Replay {
    /// Records a game as it stands. One that isn't over is recorded as quit.
    pub fn of(game: &Game) -> Self {
        Self::ending_as(game, Outcome::Quit)
    }

    /// Records a game, with `unfinished` as its outcome if it isn't over.
    pub(crate) fn ending_as(game: &Game, unfinished: Outcome) -> Self {
        let (board, history) = (game.board(), game.history().clone());
        let is_whole = history.len() as u64 == board.moves();
        let outcome = Outcome::of(board).unwrap_or(unfinished);
        Self {
            start: Arc::clone(board.shared_level()),
            seed: game.seed(),
            outcome: if is_whole { outcome } else { Outcome::Quit },
            length: board.length(),
            history,
        }
    }

    /// Gives the level the name it was shown under, which may be its file's.
    pub(crate) fn named(mut self, name: &str) -> Self {
        Arc::make_mut(&mut self.start).rename(name);
        self
    }

    /// The starting position, with any random blocks and its first food.
    pub fn level(&self) -> &Level {
        &self.start
    }

    /// How the game ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The number of steps made, a fatal one included.
    pub fn steps(&self) -> u64 {
        self.history.steps() as u64
    }

    /// The number of skips made.
    pub fn skips(&self) -> u64 {
        self.history.skips() as u64
    }

    /// The snake's length at the end.
    pub fn length(&self) -> usize {
        self.length
    }
}
