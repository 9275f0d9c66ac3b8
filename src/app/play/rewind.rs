//! Winding a game back, which makes it practice.

use super::Play;
use crate::app::{Context, Cue};
use crate::record::replay::Tape;

/// A tap of the key is one move. After this many seconds a held key goes on.
const DELAY: f64 = 0.25;
const FIRST_MOVES_A_SECOND: f64 = 10.0;
/// It gathers pace, so that even a very long game can be wound back.
const SECONDS_TO_DOUBLE: f64 = 1.2;

pub(super) struct Rewind {
    /// The game as it stood before. It serves until a new move is made.
    tape: Tape,
    /// Seconds for which the key has been down, if it is.
    held: Option<f64>,
    due: f64,
}

impl Play {
    pub fn is_rewinding(&self) -> bool {
        self.rewind.as_ref().is_some_and(|rewind| rewind.held.is_some())
    }

    pub(super) fn hold_rewind(&mut self, cx: &mut Context, is_held: bool) {
        if is_held && !self.is_rewinding() {
            self.rewind_by(cx, 1);
        }
        if let Some(rewind) = &mut self.rewind {
            (rewind.held, rewind.due) = (is_held.then(|| rewind.held.unwrap_or(0.0)), 0.0);
        }
    }

    pub(super) fn follow_rewind(&mut self, cx: &mut Context, elapsed: f64) {
        let Some(Rewind { held: Some(held), due, .. }) = &mut self.rewind else { return };
        *held += elapsed;
        if *held > DELAY {
            let doublings = (*held / SECONDS_TO_DOUBLE).min(24.0);
            *due += elapsed.min(0.1) * FIRST_MOVES_A_SECOND * doublings.exp2();
            let moves = *due as u64;
            *due = due.fract();
            self.rewind_by(cx, moves);
        }
    }

    /// Lets go of the old game once this one has left it.
    pub(super) fn end_rewind_if_moved(&mut self) {
        let (moves, is_at_rest) = (self.session.board().moves(), self.session.is_at_rest());
        self.rewind.take_if(|rewind| !is_at_rest || rewind.tape.board().moves() != moves);
    }

    pub(super) fn rewind_by(&mut self, cx: &mut Context, moves: u64) {
        let now = self.session.board().moves();
        if now > 0 && moves > 0 {
            self.rewind_to(cx, now.saturating_sub(moves));
        }
    }

    pub(super) fn rewind_to(&mut self, cx: &mut Context, moves: u64) {
        self.become_practice(cx);
        let Rewind { tape, .. } = self.rewind.get_or_insert_with(|| Rewind {
            tape: Tape::new(self.session.replay()),
            held: None,
            due: 0.0,
        });
        tape.seek(moves);
        self.session.go_back_to(tape.game());
        (self.ending, self.coach) = (None, None);
        cx.cues.push(Cue::NewScene);
    }
}
