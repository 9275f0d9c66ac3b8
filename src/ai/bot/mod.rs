//! Outside programs that steer a snake, by reading and writing lines.

mod conversation;
mod forfeit;
mod process;
mod protocol;
mod seat;
mod solo;

use std::sync::Arc;
use std::time::Duration;

use super::versus::Contender;
use crate::rules::game::Board;
use crate::rules::round::RoundBoard;
pub(crate) use forfeit::{Forfeit, Lapse};
pub(crate) use process::{Exit, Heard, Launcher, MOST_ERROR_BYTES, Process, Remains};
pub(crate) use solo::Solo;

pub(crate) const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// A program that can be started for any number of games.
#[derive(Clone, Debug)]
pub(crate) struct Bot {
    command: Command,
    /// For one step.
    time: Duration,
    launcher: Arc<dyn Launcher>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Command {
    pub typed: String,
    pub program: String,
    pub arguments: Vec<String>,
}

impl Bot {
    pub fn new(command: Command, time: Duration, launcher: Arc<dyn Launcher>) -> Self {
        Self { command, time, launcher }
    }

    /// As it was typed, so it isn't yet printable.
    pub fn command(&self) -> &str {
        &self.command.typed
    }

    /// The name of its script, or else of its program. It isn't yet printable.
    pub fn name(&self) -> &str {
        let is_script = |word: &&String| {
            let ending = word.rsplit_once('.').map_or("", |(_, ending)| ending);
            !word.starts_with('-')
                && !matches!(ending, "" | "exe")
                && ending.chars().all(|c: char| c.is_ascii_alphabetic())
        };
        let Command { program, arguments, .. } = &self.command;
        let path = [program].into_iter().chain(arguments).find(is_script).unwrap_or(program);
        path.rsplit(['/', '\\']).next().unwrap_or(path)
    }

    /// For one round. The program starts at the first `choose`. That and `finish` wait for it, so
    /// they belong on a worker. Making and dropping never wait, and dropping ends the program.
    pub fn contender(&self, board: &RoundBoard, seat: usize) -> Box<dyn Contender> {
        Box::new(seat::Seat::new(self, board, seat))
    }

    /// For one game on its own, on the same terms as [`Self::contender`].
    pub fn solo(&self, board: &Board, may_skip: bool) -> Solo {
        Solo::new(self, board, may_skip)
    }
}
