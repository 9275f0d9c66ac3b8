//! Whoever steers a snake in a round, and the six rivals that the game brings.

mod casual;
mod hard;
mod position;
mod territory;

use borsh::{BorshDeserialize, BorshSerialize};

use super::Contender;
use super::bot::Bot;
use crate::rules::random::{Purpose, Random};
use crate::rules::round::Round;
use casual::Casual;
use hard::Hard;

#[cfg(test)]
mod tests;

/// The built-in opponents, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Rival {
    Pip,
    Lily,
    Dusty,
    Baron,
    Luna,
    Frost,
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Player {
    Human,
    Computer(Rival),
    /// A bot, by its place among the `--bot` flags.
    Bot(usize),
}

impl Rival {
    pub const ALL: [Self; 6] =
        [Self::Pip, Self::Lily, Self::Dusty, Self::Baron, Self::Luna, Self::Frost];

    /// What the window calls it.
    pub fn title(self) -> &'static str {
        ["Pip", "Lily", "Dusty", "Baron", "Luna", "Frost"][self as usize]
    }

    /// What replays, settings and the benchmark call it.
    fn name(self) -> &'static str {
        ["easy", "lily", "dusty", "normal", "luna", "hard"][self as usize]
    }

    /// By its name or its title, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_it = |rival: &Self| {
            [rival.name(), rival.title()].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        Self::ALL.into_iter().find(is_it)
    }

    /// An opponent for this seat of the round.
    pub fn opponent(self, round: &Round, seat: usize) -> Box<dyn Contender> {
        let (board, random) =
            (round.board(), Random::new(round.planner_seed(seat), Purpose::Planner, 0));
        match self {
            Self::Pip => Box::new(Casual::new(board, seat, random, casual::DREAMY)),
            Self::Lily => Box::new(Casual::new(board, seat, random, casual::DAWDLING)),
            Self::Dusty => Box::new(Casual::new(board, seat, random, casual::RECKLESS)),
            Self::Baron => Box::new(Casual::new(board, seat, random, casual::WARY)),
            Self::Luna => Box::new(Casual::new(board, seat, random, casual::SHARP)),
            Self::Frost => Box::new(Hard::new(board, seat, random)),
        }
    }
}

impl Player {
    /// A keyboard seats two people: one has WASD, and one the arrows.
    pub const MOST_HUMANS: usize = 2;

    /// Who steers this seat when no person does: `hard` takes over from one.
    pub fn contender(self, bots: &[Bot], round: &Round, seat: usize) -> Box<dyn Contender> {
        match self {
            Self::Human => Rival::Frost.opponent(round, seat),
            Self::Computer(rival) => rival.opponent(round, seat),
            Self::Bot(place) => bots[place].contender(round.board(), seat),
        }
    }

    /// A person or an opponent, by its name. A bot needs a command too.
    pub fn named(name: &str) -> Option<Self> {
        let is_person = name.eq_ignore_ascii_case(Self::Human.name());
        if is_person { Some(Self::Human) } else { Rival::named(name).map(Self::Computer) }
    }

    /// The name that `--versus` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(rival) => rival.name(),
            Self::Bot(_) => "bot",
        }
    }
}
