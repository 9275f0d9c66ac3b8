//! The window. This is the only module that knows macroquad.

mod board;
mod context;
mod frame_log;
mod input;
mod paint;
mod screens;
mod theme;
mod toasts;
mod window;

use std::path::PathBuf;

use crate::ai::PlannerKind;
use crate::app::store::{Home, Loaded, StoreError};
use crate::record::replay::Replay;
pub(crate) use window::open;

/// Choices made on the command line, which beat the stored settings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flags {
    pub speed: Option<f64>,
    pub planner: Option<PlannerKind>,
    pub seed: Option<u64>,
    pub blocks: Option<usize>,
    pub foods: Option<usize>,
    pub wrap: bool,
    pub record: Option<PathBuf>,
}

pub(crate) enum Opening {
    Waiting,
    Autopilot,
    Replay(Box<Replay>),
    /// A file overrides the default level, and can't be played.
    BrokenLevel(StoreError),
}

pub(crate) struct Launch {
    pub home: Home,
    pub level: Loaded,
    pub flags: Flags,
    /// The first game's seed.
    pub seed: u64,
    pub opening: Opening,
}

/// Says why no window can open, which macroquad would only panic about.
pub(crate) fn check_display() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    crate::platform::x11::Connection::open()?;
    Ok(())
}
