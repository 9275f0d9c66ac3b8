//! The one loop that turns time into moves, for a game, a match and a replay alike.

use super::clock::{Clock, Pace, Phase};

/// What is to happen next on a board. The clock gives a skip another share of time than a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Upcoming {
    Step,
    Skip,
}

/// A board on which moves fall due.
pub(super) trait Driven {
    /// What a move needs besides the board, if anything.
    type World;

    fn clock(&mut self) -> &mut Clock;

    fn pace(&self) -> Pace;

    /// At speed 0, whether keys have asked for the next move.
    fn is_move_asked(&self) -> bool {
        false
    }

    /// Takes in what a worker has decided, and asks it for more.
    fn think(&mut self) {}

    /// `None` while the next move isn't known.
    fn upcoming(&mut self) -> Option<Upcoming>;

    fn make_move(&mut self, world: &mut Self::World);

    /// Lets `elapsed` seconds pass, and tells whether a beat of a countdown is to sound.
    fn drive(&mut self, world: &mut Self::World, elapsed: f64) -> bool {
        let (pace, was_running) = (self.pace(), self.clock().phase == Phase::Running);
        let has_beat = self.clock().tick(elapsed, pace);
        if was_running {
            self.make_due_moves(world);
        }
        // A worker thinks while the picture glides, and a bot starts up during a countdown.
        self.think();
        has_beat
    }

    fn make_due_moves(&mut self, world: &mut Self::World) {
        while self.clock().phase == Phase::Running {
            let pace = self.pace();
            let is_due =
                if pace.speed == 0.0 { self.is_move_asked() } else { self.clock().is_due() };
            if !is_due {
                return;
            }
            if self.upcoming().is_none() {
                self.think();
            }
            let Some(upcoming) = self.upcoming() else { return self.clock().hold() };
            if !self.clock().take_move(pace, upcoming == Upcoming::Skip) {
                return;
            }
            self.make_move(world);
        }
    }
}
