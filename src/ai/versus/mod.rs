//! Whoever steers a snake in a round, and the three opponents that the game brings.

mod casual;
mod hard;
mod position;
mod territory;

use borsh::{BorshDeserialize, BorshSerialize};

use super::Contender;
use super::bot::Bot;
use crate::rules::random::{Purpose, Random};
use crate::rules::round::Round;
use casual::{Casual, EASY, NORMAL};
use hard::Hard;

#[cfg(test)]
mod tests;

/// The built-in opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Skill {
    Easy,
    Normal,
    Hard,
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Player {
    Human,
    Computer(Skill),
    /// A bot, by its place among the `--bot` flags.
    Bot(usize),
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// An opponent for this seat of the round.
    pub fn opponent(self, round: &Round, seat: usize) -> Box<dyn Contender> {
        let (board, random) =
            (round.board(), Random::new(round.planner_seed(seat), Purpose::Planner, 0));
        match self {
            Self::Easy => Box::new(Casual::new(board, seat, random, EASY)),
            Self::Normal => Box::new(Casual::new(board, seat, random, NORMAL)),
            Self::Hard => Box::new(Hard::new(board, seat, random)),
        }
    }
}

impl Player {
    /// A keyboard seats two people: one has WASD, and one the arrows.
    pub const MOST_HUMANS: usize = 2;

    /// Who steers this seat when no person does: `hard` takes over from one.
    pub fn contender(self, bots: &[Bot], round: &Round, seat: usize) -> Box<dyn Contender> {
        match self {
            Self::Human => Skill::Hard.opponent(round, seat),
            Self::Computer(skill) => skill.opponent(round, seat),
            Self::Bot(place) => bots[place].contender(round.board(), seat),
        }
    }

    /// A person or an opponent, by its name. A bot needs a command too.
    pub fn named(name: &str) -> Option<Self> {
        let mut players = Skill::ALL.map(Self::Computer).into_iter().chain([Self::Human]);
        players.find(|player| player.name() == name)
    }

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
