//! Another run on the course in play, which makes a step for each of the player's.

use crate::record::replay::{Replay, Tape};
use crate::rules::game::{Board, Game, Move, Stride};
use crate::rules::grid::Direction;
use crate::rules::level::Level;

/// Whose run a ghost makes.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Pacer {
    Friend,
    OwnBest,
    Par,
}

pub(crate) struct Ghost {
    pub pacer: Pacer,
    /// Its last step, if it was made together with the player's last.
    pub stride: Option<Stride>,
    tape: Tape,
    /// The player's steps, when it last followed them.
    steps: u64,
}

impl Ghost {
    pub(super) fn new(pacer: Pacer, run: Replay) -> Self {
        Self { pacer, stride: None, tape: Tape::new(run), steps: 0 }
    }

    pub(super) fn of_par(level: &Level, moves: &[Direction]) -> Self {
        let mut game = Game::plain(level, 0);
        moves.iter().for_each(|&way| _ = game.step(way));
        Self::new(Pacer::Par, Replay::of(&game))
    }

    /// The same ghost, at its start.
    pub fn afresh(&self) -> Self {
        Self::new(self.pacer, self.tape.replay().clone())
    }

    /// The steps of its whole run.
    pub fn total(&self) -> u64 {
        self.tape.replay().steps()
    }

    /// `None` once its run is over.
    pub fn board(&self) -> Option<&Board> {
        (self.steps <= self.total()).then(|| self.tape.board())
    }

    /// Goes to where its run was after so many steps.
    pub(super) fn follow(&mut self, steps: u64) {
        if std::mem::replace(&mut self.steps, steps) == steps {
            return;
        }
        self.tape.seek(steps.saturating_sub(1));
        let old_tail = self.tape.board().tail();
        self.stride = match (steps > 0).then(|| self.tape.forward()).flatten() {
            Some((Move::Step(way), event)) => Some(Stride { event, way, old_tail }),
            _ => None,
        };
    }
}
