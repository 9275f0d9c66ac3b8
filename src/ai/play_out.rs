//! A planner playing a game by itself.

use std::time::{Duration, Instant};

use super::{Decision, Planner};
use crate::game::{Game, Hunger};

/// Lets a planner play until the game ends or stalls, the planner stops, or `goes_on` says no
/// after a move. Returns the time of its slowest decision.
pub(crate) fn play_out(
    game: &mut Game,
    planner: &mut dyn Planner,
    may_skip: bool,
    mut goes_on: impl FnMut(&Game) -> bool,
) -> Duration {
    let mut hunger = Hunger::default();
    let mut slowest = Duration::ZERO;
    while !game.board().is_over() && !hunger.has_stalled(game.board()) {
        let began = Instant::now();
        let board = game.board();
        let decision =
            if may_skip { planner.decide(board) } else { Decision::Step(planner.steer(board)) };
        slowest = slowest.max(began.elapsed());
        hunger.note(match decision {
            Decision::Step(way) => game.step(way),
            Decision::Skip => game.skip(),
            Decision::Stop => break,
        });
        if !goes_on(game) {
            break;
        }
    }
    slowest
}
