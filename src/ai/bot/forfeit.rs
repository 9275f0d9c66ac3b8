//! Why a bot lost a game without crashing.

use std::time::Duration;

use super::Exit;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Forfeit {
    pub lapse: Lapse,
    /// The step that it was asked for, as its input numbers them.
    pub step: u64,
    /// The end of its standard error.
    pub errors: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Lapse {
    /// With the system's reason.
    NotStarted(String),
    Late(Duration),
    /// It wrote this in the time allowed, but no line break.
    Unfinished(String),
    NotReading,
    Exited(Exit),
    ClosedOutput,
    NoMove(String),
    SkipRefused,
    /// It wrote this beyond its one answer.
    Unasked(String),
    EndlessLine,
    FloodedErrors,
}
