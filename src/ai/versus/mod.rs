//! Whoever steers a snake in a round, and the three opponents that the game brings.

mod bench;
mod casual;
mod hard;
mod position;
mod scent;
mod territory;
#[cfg(test)]
mod tests;

use crate::ai::bot::Forfeit;
use crate::rules::random::{Purpose, Random};
use crate::rules::round::{Choice, RoundBoard};
pub(crate) use bench::{Forfeits, Standing, Standings, Tournament};
use casual::{Casual, EASY, NORMAL};
use hard::Hard;

/// Steers one snake of a round. It sees the board, and never the food generator.
pub(crate) trait Contender: Send {
    /// The next step of its own seat's snake. That snake may have been steered by someone else since the last call.
    fn choose(&mut self, board: &RoundBoard) -> Choice;

    /// Why it forfeited, if it has.
    fn forfeit(&self) -> Option<&Forfeit> {
        None
    }

    /// The round is over for it.
    fn finish(&mut self, _board: &RoundBoard) {}
}

/// The built-in opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    Easy,
    Normal,
    Hard,
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Human,
    Computer(Skill),
    /// Its place among the `--bot` flags.
    Bot(usize),
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// An opponent for this seat of the round.
    pub fn opponent(self, board: &RoundBoard, seat: usize) -> Box<dyn Contender> {
        self.seeded(board, seat, Random::new(board.planner_seed(seat), Purpose::Planner, 0))
    }

    fn seeded(self, board: &RoundBoard, seat: usize, random: Random) -> Box<dyn Contender> {
        match self {
            Self::Easy => Box::new(Casual::new(board, seat, random, EASY)),
            Self::Normal => Box::new(Casual::new(board, seat, random, NORMAL)),
            Self::Hard => Box::new(Hard::new(board, seat, random)),
        }
    }
}

impl Player {
    /// In one round: one has the arrows, and one WASD.
    pub const MOST_HUMANS: usize = 2;

    /// The name that `--versus` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Skill::Easy) => "easy",
            Self::Computer(Skill::Normal) => "normal",
            Self::Computer(Skill::Hard) => "hard",
            Self::Bot(_) => "bot",
        }
    }
}
