//! Winding a game back, for as long as a key is held.

use crate::app::clock::LONGEST_FRAME;
use crate::record::replay::Tape;

/// A tap of the key is one move. After this many seconds a held key goes on.
const DELAY: f64 = 0.25;
const FIRST_MOVES_A_SECOND: f64 = 10.0;
/// It gathers pace, so that even a very long game can be wound back.
const SECONDS_TO_DOUBLE: f64 = 1.2;

pub(super) struct Rewind {
    /// The game as it stood before. It serves until a new move is made.
    pub tape: Tape,
    /// Seconds for which the key has been down, if it is.
    held: Option<f64>,
    due: f64,
}

impl Rewind {
    pub fn new(tape: Tape) -> Self {
        Self { tape, held: None, due: 0.0 }
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn hold(&mut self, is_held: bool) {
        (self.held, self.due) = (is_held.then(|| self.held.unwrap_or(0.0)), 0.0);
    }

    /// Lets `elapsed` seconds pass, and tells how many moves are to be taken back for them.
    pub fn tick(&mut self, elapsed: f64) -> u64 {
        self.held = self.held.map(|held| held + elapsed);
        let Some(held) = self.held.filter(|&held| held > DELAY) else { return 0 };
        let doublings = (held / SECONDS_TO_DOUBLE).min(24.0);
        let due = self.due + elapsed.min(LONGEST_FRAME) * FIRST_MOVES_A_SECOND * doublings.exp2();
        self.due = due.fract();
        due as u64
    }
}
