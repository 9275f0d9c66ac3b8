//! All that a bot needs of the computer. The real processes are in `platform`.

use std::io;
use std::time::{Duration, Instant};

use borsh::{BorshDeserialize, BorshSerialize};
use derive_more::Display;

/// What a bot may write to its standard error from one step to the next.
pub(crate) const MOST_ERROR_BYTES: usize = 8 << 20;

pub(crate) trait Launcher: Send + Sync {
    fn launch(&self) -> io::Result<Box<dyn Process>>;
}

/// A running program. Dropping it ends it and its children, without waiting.
pub(crate) trait Process: Send {
    /// False if its input was still full at the deadline. An input that is closed takes anything.
    fn write(&mut self, bytes: &[u8], deadline: Instant) -> bool;

    /// Adds a few kilobytes at most. What has been written already is heard at any deadline.
    fn read(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> Heard;

    /// Closes its input, gives it this long to exit, and then ends it and its children.
    fn end(self: Box<Self>, patience: Duration) -> Remains;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Heard {
    Some,
    Nothing,
    Closed,
}

#[derive(Debug, Default)]
pub(crate) struct Remains {
    /// `None` if it had to be ended.
    pub exit: Option<Exit>,
    /// The end of its standard error.
    pub errors: String,
    /// Whether it was ended for going past [`MOST_ERROR_BYTES`].
    pub has_flooded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Display, BorshSerialize, BorshDeserialize)]
pub(crate) enum Exit {
    #[display("with status {_0}")]
    Status(i32),
    #[display("on signal {_0}")]
    Signal(i32),
}
