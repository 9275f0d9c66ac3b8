//! Snake, with an autopilot that fills the board from wherever you hand over.
//!
//! The library has the levels, the rules, the planners, replays and the benchmark. With
//! `default-features = false` it needs no window, thread or clock, and builds for WebAssembly; the
//! feature `threads` brings back the benchmark, and `files` levels by name.
//!
//! ```
//! use smart_snake::{Game, Level, Options, Outcome, PlannerKind, Replay};
//!
//! let level: Level = "
//! ********
//! *XXH   *
//! *      *
//! *   $  *
//! *      *
//! ********"
//!     .parse()?;
//! let mut game = Game::new(&level, Options::default(), 7)?;
//! let mut planner = PlannerKind::Lanes.planner(game.board(), game.board().planner_seed());
//! while !game.board().is_over() {
//!     game.step(planner.steer(game.board()));
//! }
//! assert_eq!(Replay::of(&game).outcome(), Outcome::Won);
//! # Ok::<(), smart_snake::LevelError>(())
//! ```

#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "game"),
    allow(dead_code, unused_imports, reason = "the game uses the rest")
)]

mod ai;
#[cfg(feature = "window")]
mod app;
#[cfg(feature = "game")]
mod cli;
#[cfg(feature = "files")]
mod files;
mod platform;
mod record;
mod rules;
mod store;
#[cfg(feature = "window")]
mod text;
#[cfg(feature = "window")]
mod ui;
#[cfg(all(feature = "window", target_family = "wasm"))]
mod web;

#[cfg(feature = "threads")]
pub use ai::{Benchmark, Statistics};
pub use ai::{Decision, Planner, PlannerKind, Status};
#[cfg(feature = "game")]
#[doc(hidden)]
pub use cli::run;
#[cfg(feature = "files")]
pub use files::{FileError, find_level, save_replay};
pub use record::replay::{Outcome, Replay, ReplayError};
pub use rules::game::{Board, Cause, Event, Game, Hunger};
pub use rules::grid::{Cell, Direction};
pub use rules::level::{Level, LevelError, Options, Tile};
#[cfg(all(feature = "window", target_family = "wasm"))]
#[doc(hidden)]
pub use web::run;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
