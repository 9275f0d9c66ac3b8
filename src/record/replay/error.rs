//! Why a replay is refused.

use derive_more::Display;

use super::{MAX_REPLAY_BYTES, Outcome, REPLAY_VERSIONS};
use crate::rules::game::MAX_MOVES;
use crate::rules::level::LevelError;
use crate::rules::printable::printable;
use crate::rules::round::End;

/// Why a replay is refused.
#[derive(Debug, Display)]
pub struct ReplayError(pub(crate) Flaw);

impl std::error::Error for ReplayError {}

#[derive(Debug, Display)]
pub(crate) enum Flaw {
    #[display("it is larger than the limit of {} MiB", MAX_REPLAY_BYTES >> 20)]
    TooLarge,
    #[display("it has more than the limit of {MAX_MOVES} moves")]
    TooLong,
    #[display("it is cut short, at line {}, column {}", _0.line(), _0.column())]
    Truncated(serde_json::Error),
    #[display("it isn't a replay: {}", printable(&_0.to_string()))]
    Malformed(serde_json::Error),
    #[display(
        "it has format version {_0}, from a newer Smart Snake; this one reads up to version {}",
        REPLAY_VERSIONS.end()
    )]
    Newer(u64),
    #[display("there is no format version 0")]
    NoSuchVersion,
    #[display("its `level` can't be played: {}", _0.summary())]
    Level(LevelError),
    #[display("its `level` must start with food, all inside the arena")]
    FirstFood,
    #[display("move {step} is {letter:?}, not one of U, D, L, R and S")]
    Letter { step: usize, letter: char },
    #[display("move {step} is a skip, which needs format version {needs}")]
    EarlySkip { step: usize, needs: u64 },
    #[display("this kind of `level` needs format version {needs}")]
    EarlyTiles { needs: u64 },
    #[display("move {_0} is a skip, and a course or a puzzle has none")]
    SkipWithoutGrowth(usize),
    #[display("move {_0} comes after the game was over")]
    AfterEnd(usize),
    #[display("move {_0} turns back into the neck")]
    Reversal(usize),
    #[display("after move {_0} no food appears on a free arena cell")]
    Food(usize),
    #[display("{_0} of its `foods` never appear")]
    UnusedFoods(usize),
    #[display(
        "the bonus fruit of step {_0} follows no fifth meal, or has no free cell within reach"
    )]
    Bonus(u64),
    #[display("its outcome is \"{claimed}\", but the game {}", game_end(*shown))]
    Outcome { claimed: Outcome, shown: Option<Outcome> },
    #[display("{_0}")]
    Round(RoundFlaw),
    /// Where only a game of one snake will do.
    #[display("it is a round between several snakes, not a game of one")]
    IsRound,
}

impl From<serde_json::Error> for Flaw {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::Truncated(error) } else { Self::Malformed(error) }
    }
}
/// Snakes are numbered from 0, as `winner` has them.
#[derive(Debug, Display)]
pub(crate) enum RoundFlaw {
    #[display("it needs 2 to 4 `snakes`, and as many `players` and `moves`")]
    Seats,
    #[display("a round's `level` has only *, #, $, 1 to 9 and space, not {_0:?}")]
    Symbol(char),
    #[display("its `snakes` must start apart, on free floor, at length 3")]
    Layout,
    #[display("move {step} of snake {seat} is {letter:?}, not one of U, D, L, R and F")]
    Letter { seat: usize, step: usize, letter: char },
    #[display("move {step} of snake {seat} turns back into the neck")]
    Reversal { seat: usize, step: usize },
    #[display("snake {seat} has moves left after step {steps}")]
    LeftOver { seat: usize, steps: u64 },
    #[display("its `outcome` or `winner` is wrong: the round {}", round_end(*_0))]
    Outcome(Option<End>),
}

impl From<RoundFlaw> for Flaw {
    fn from(flaw: RoundFlaw) -> Self {
        Self::Round(flaw)
    }
}

fn game_end(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "was won",
        Some(_) => "ended in a death",
        None => "isn't over",
    }
}

fn round_end(end: Option<End>) -> String {
    match end {
        Some(End::Won(seat)) => format!("was won by snake {seat}"),
        Some(End::Drawn) => "was drawn".to_owned(),
        None => "isn't over".to_owned(),
    }
}
