//! The clock of a game or a replay: when moves fall due, and how far the picture has got.
//!
//! A run of skips can be hundreds long, so only its first few wait to be seen.

use crate::rules::game::Event;
use crate::rules::grid::{Cell, Direction};

/// At most this many seconds of a slow frame are made up for.
pub(super) const LONGEST_FRAME: f64 = 0.1;
const SKIPS_SEEN: usize = 2;
/// How long food that is about to be skipped stays in view.
const SECONDS_SEEN: f64 = 0.5;
/// At more steps a second than this, nobody wants to wait for a skip.
const FASTEST_SEEN: f64 = 20.0;
/// With no clock to follow, the picture catches up at this many steps a second.
const CATCHING_UP: f64 = 10.0;

/// The last step, which the picture is still catching up with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub event: Event,
    pub way: Direction,
    pub old_tail: Cell,
}

#[derive(Debug, Default)]
pub(crate) struct Pace {
    pub last: Option<Stride>,
    /// Steps that have fallen due since the last one was made.
    pub(super) due: f64,
    skips_in_a_row: usize,
}

impl Pace {
    /// The last step, and how far through it the picture should be, from 0 to 1.
    pub fn stride(&self) -> Option<(Stride, f64)> {
        self.last.map(|stride| (stride, self.progress()))
    }

    pub fn progress(&self) -> f64 {
        self.due.min(1.0)
    }

    pub fn wind(&mut self, elapsed: f64, speed: f64) {
        self.due += elapsed.min(LONGEST_FRAME) * speed;
    }

    /// Lets the picture finish its step while no other is coming.
    pub fn catch_up(&mut self, elapsed: f64) {
        self.due = (self.due + CATCHING_UP * elapsed).min(1.0);
    }

    /// Shows the head in the cell that it is really in, and starts the next step's time afresh.
    pub fn settle(&mut self) {
        (self.last, self.due) = (None, 0.0);
    }

    /// Takes the next move's time from the steps that are due, unless it has yet to wait.
    ///
    /// A skip leaves a whole step due, since the snake has finished gliding and needn't wait again.
    pub fn allows(&mut self, is_skip: bool, speed: f64) -> bool {
        let is_seen = self.skips_in_a_row < SKIPS_SEEN && speed <= FASTEST_SEEN;
        let wait = if is_seen { SECONDS_SEEN * speed } else { 0.0 };
        let (cost, left) = if is_skip { (wait, 1.0) } else { (1.0, 0.0) };
        let is_due = self.due >= cost + left;
        if is_due {
            self.due -= cost;
            self.skips_in_a_row = if is_skip { self.skips_in_a_row + 1 } else { 0 };
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frame, at 16 a second, in which each move is made.
    fn frames(moves: &str, speed: f64) -> Vec<u32> {
        let (mut pace, mut frame) = (Pace::default(), 0);
        let made_at = |letter: char| {
            while !pace.allows(letter == 'S', speed) {
                pace.wind(0.0625, speed);
                frame += 1;
            }
            frame
        };
        moves.chars().map(made_at).collect()
    }

    #[test]
    fn only_the_first_skips_of_a_run_take_time_and_none_at_high_speed() {
        assert_eq!(frames("RSSSSSRRS", 4.0), [4, 16, 24, 24, 24, 24, 24, 28, 40]);
        assert_eq!(frames("RRSSSSRRR", 32.0), [1, 1, 2, 2, 2, 2, 2, 2, 3]);
    }
}
