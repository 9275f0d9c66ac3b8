//! Why a replay is refused.

use std::fmt;

use super::terminal::printable;
use crate::record::replay::{
    Flaw, MAX_REPLAY_BYTES, Outcome, REPLAY_VERSIONS, ReplayError, RoundFlaw,
};
use crate::rules::game::MAX_MOVES;
use crate::rules::round::End;

impl fmt::Display for ReplayError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => {
                write!(out, "it is larger than the limit of {} MiB", MAX_REPLAY_BYTES >> 20)
            }
            Self::TooLong => write!(out, "it has more than the limit of {MAX_MOVES} moves"),
            Self::Truncated(error) => {
                write!(out, "it is cut short, at line {}, column {}", error.line(), error.column())
            }
            Self::Malformed(error) => {
                write!(out, "it isn't a replay: {}", printable(&error.to_string()))
            }
            Self::Newer(version) => write!(
                out,
                "it has format version {version}, from a newer Smart Snake; this one reads up to version {}",
                REPLAY_VERSIONS.end()
            ),
            Self::NoSuchVersion => write!(out, "there is no format version 0"),
            Self::Level(error) => write!(out, "its `level` can't be played: {}", error.summary()),
            Self::FirstFood => {
                write!(out, "its `level` must start with food, all inside the arena")
            }
            Self::Letter { step, letter } => {
                write!(out, "move {step} is {letter:?}, not one of U, D, L, R and S")
            }
            Self::EarlySkip { step, needs } => {
                write!(out, "move {step} is a skip, which needs format version {needs}")
            }
            Self::AfterEnd(step) => write!(out, "move {step} comes after the game was over"),
            Self::Reversal(step) => write!(out, "move {step} turns back into the neck"),
            Self::Food(step) => {
                write!(out, "after move {step} no food appears on a free arena cell")
            }
            Self::Round(flaw) => flaw.fmt(out),
            Self::IsRound => write!(out, "it is a round between several snakes, not a game of one"),
            Self::UnusedFoods(count) => write!(out, "{count} of its `foods` never appear"),
            Self::Outcome { claimed, shown } => write!(
                out,
                "its outcome is \"{claimed}\", but the game {}",
                match shown {
                    Some(Outcome::Won) => "was won",
                    Some(_) => "ended in a death",
                    None => "isn't over",
                }
            ),
        }
    }
}

/// Snakes are numbered from 0, as `winner` has them.
impl fmt::Display for RoundFlaw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seats => {
                write!(out, "it needs 2 to 4 `snakes`, and as many `players` and `moves`")
            }
            Self::Symbol(symbol) => {
                write!(out, "a round's `level` has only *, #, $ and space, not {symbol:?}")
            }
            Self::Layout => {
                write!(out, "its `snakes` must start apart, on free floor, at length 3")
            }
            Self::Letter { seat, step, letter } => {
                write!(
                    out,
                    "move {step} of snake {seat} is {letter:?}, not one of U, D, L, R and F"
                )
            }
            Self::Reversal { seat, step } => {
                write!(out, "move {step} of snake {seat} turns back into the neck")
            }
            Self::LeftOver { seat, steps } => {
                write!(out, "snake {seat} has moves left after step {steps}")
            }
            Self::Outcome(end) => {
                write!(out, "its `outcome` or `winner` is wrong: the round ")?;
                match end {
                    Some(End::Won(seat)) => write!(out, "was won by snake {seat}"),
                    Some(End::Drawn) => write!(out, "was drawn"),
                    None => write!(out, "isn't over"),
                }
            }
        }
    }
}
