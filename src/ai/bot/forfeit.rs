//! Why a bot lost a game without crashing.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};
use derive_more::Display;

use super::{Bot, Exit, MOST_ERROR_BYTES};
use crate::rules::printable::{number, printable, short};

const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 200;
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Forfeit {
    pub lapse: Lapse,
    /// The step that it was asked for, as its input numbers them.
    pub step: u64,
    /// The end of its standard error.
    pub errors: String,
}

#[derive(Clone, Debug, PartialEq, Display, BorshSerialize, BorshDeserialize)]
pub(crate) enum Lapse {
    /// The program couldn't be started, for this reason from the system.
    #[display("it couldn't be started: {_0}")]
    NotStarted(String),
    #[display("it was late: no answer came in {} ms, or it wasn't flushed", number(_0))]
    Late(u128),
    /// It wrote this in the time allowed, but no line break.
    #[display("it was late: it wrote {}, but no line break", quote(_0))]
    Unfinished(String),
    #[display("it was late, and isn't reading its input")]
    NotReading,
    #[display("it exited {_0}")]
    Exited(Exit),
    #[display("it closed its standard output")]
    ClosedOutput,
    #[display("it answered {}, which is none of U, D, L and R", quote(_0))]
    NoMove(String),
    #[display("it answered with a skip, in a game without skips")]
    SkipRefused,
    /// It wrote this beyond its one answer.
    #[display("it wrote more than one line for a step: {}", quote(_0))]
    Unasked(String),
    #[display("it flooded its standard output with one long line")]
    EndlessLine,
    #[display(
        "it flooded its standard error, with over {} MiB in one step", MOST_ERROR_BYTES >> 20
    )]
    FloodedErrors,
}

impl Forfeit {
    /// The whole account, for the terminal, where it can be read at leisure and copied.
    pub fn report(&self, bot: &Bot) -> String {
        format!("the bot `{}` forfeited: {self}", printable(bot.command()))
    }

    /// The last lines of the bot's standard error, short and printable.
    pub fn last_words(&self) -> Vec<String> {
        let lines: Vec<&str> = self.errors.lines().filter(|it| !it.trim().is_empty()).collect();
        let last = lines[lines.len().saturating_sub(MOST_LINES)..].iter();
        last.map(|line| short(&line.trim_end().replace('\t', "    "), LONGEST_LINE)).collect()
    }
}

fn quote(text: &str) -> String {
    format!("\"{}\"", short(text.lines().next().unwrap_or(text), LONGEST_QUOTE))
}

/// The cause on one line, and then the end of the bot's standard error.
impl fmt::Display for Forfeit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "at step {} {}", self.step, self.lapse)?;
        self.last_words().iter().try_for_each(|line| write!(out, "\n  | {line}"))
    }
}
