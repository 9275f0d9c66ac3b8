//! Snake, with an autopilot that fills the board from wherever you hand over.
//!
//! The library has the levels, the rules, the planners, replays and the benchmark.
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

mod ai;
mod app;
mod cli;
mod platform;
mod record;
mod rules;
mod text;
mod ui;

pub use ai::{Benchmark, Decision, Planner, PlannerKind, Statistics, Status};
#[doc(hidden)]
pub use cli::run;
pub use record::replay::{Outcome, Replay, ReplayError};
pub use rules::game::{Board, Cause, Event, Game};
pub use rules::grid::{Cell, Direction};
pub use rules::level::{Level, LevelError, Options, Tile};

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
