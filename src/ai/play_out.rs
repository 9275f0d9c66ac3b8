//! A planner playing a game by itself.

use std::time::{Duration, Instant};

use super::{Decision, Planner};
use crate::rules::game::{Board, Game, Hunger};

impl dyn Planner + '_ {
    /// Always a step, unless the planner may skip.
    pub(crate) fn next_move(&mut self, board: &Board, may_skip: bool) -> Decision {
        if may_skip { self.decide(board) } else { Decision::Step(self.steer(board)) }
    }
}

/// Lets a planner play until the game ends or stalls, the planner stops, or `goes_on` says no
/// after a move. Returns the time of its slowest decision.
pub(crate) fn play_out(
    game: &mut Game,
    planner: &mut dyn Planner,
    may_skip: bool,
    goes_on: impl FnMut(&Game) -> bool,
) -> Duration {
    play_by(game, |board: &Board| planner.next_move(board, may_skip), goes_on)
}

/// The same, with the moves from anywhere.
pub(super) fn play_by(
    game: &mut Game,
    mut decide: impl FnMut(&Board) -> Decision,
    mut goes_on: impl FnMut(&Game) -> bool,
) -> Duration {
    let mut hunger = Hunger::default();
    let mut slowest = Duration::ZERO;
    while !game.board().is_over() && !hunger.has_stalled(game.board()) {
        let began = Instant::now();
        let decision = decide(game.board());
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
