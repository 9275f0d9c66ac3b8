//! A planner playing a game by itself.

use std::time::{Duration, Instant};

use super::Planner;
use crate::game::{Game, Hunger};

/// Lets a planner play until the game ends or stalls, or `goes_on` says no after a step.
/// Returns the time of its slowest decision.
pub(crate) fn play_out(
    game: &mut Game,
    planner: &mut dyn Planner,
    mut goes_on: impl FnMut(&Game) -> bool,
) -> Duration {
    let mut hunger = Hunger::default();
    let mut slowest = Duration::ZERO;
    while !game.board().is_over() && !hunger.has_stalled(game.board()) {
        let began = Instant::now();
        let way = planner.steer(game.board());
        slowest = slowest.max(began.elapsed());
        hunger.note(game.step(way));
        if !goes_on(game) {
            break;
        }
    }
    slowest
}
