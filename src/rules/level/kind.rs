//! The kinds of level, and the questions on which they differ.
//!
//! Code should ask one of the questions, and name a kind only where a file or a link does. Then a
//! new kind needs an answer here, and little else.

use borsh::{BorshDeserialize, BorshSerialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Kind {
    /// Plain Snake: the game goes on until the snake crashes or fills the board.
    #[default]
    Endless,
    Puzzle,
}

impl Kind {
    /// For the formats, which have a switch for a puzzle.
    pub fn puzzle_if(is_puzzle: bool) -> Self {
        if is_puzzle { Self::Puzzle } else { Self::Endless }
    }

    /// Whether each meal brings new food. If not, the level is played exactly as it is drawn, is
    /// won by eating all its food, and has a shortest solution for the solver to find.
    pub fn food_grows(self) -> bool {
        match self {
            Self::Endless => true,
            Self::Puzzle => false,
        }
    }

    /// Whether the snake moves by the clock. If not, each key is one step, no step kills, and
    /// taking steps back is free.
    pub fn time_runs(self) -> bool {
        match self {
            Self::Endless => true,
            Self::Puzzle => false,
        }
    }

    /// Whether stars and scores are for few steps, and not for a long snake.
    pub fn counts_steps(self) -> bool {
        match self {
            Self::Endless => false,
            Self::Puzzle => true,
        }
    }
}
