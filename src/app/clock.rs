//! The clock of a game, a round or a replay: when moves fall due, and how far the picture has got.

use crate::rules::game::Stride;
use crate::rules::round::Strides;

/// At most this many seconds of a slow frame are made up for.
pub(super) const LONGEST_FRAME: f64 = 0.1;
/// Seconds before the first step after the player takes the wheel back.
pub(crate) const GRACE: f64 = 0.6;
/// How far through its step the picture is when the head meets food.
pub(crate) const BITE: f64 = 0.45;
/// A run of skips can be hundreds long, so only this many of them wait to be seen.
const SKIPS_SEEN: usize = 2;
/// How long food that is about to be skipped stays in view.
const SECONDS_SEEN: f64 = 0.5;
/// At more steps a second than this, nobody wants to wait for a skip.
const FASTEST_SEEN: f64 = 20.0;
/// With no speed to follow, the picture catches up at this many steps a second.
const CATCHING_UP: f64 = 10.0;
/// A wait for a move shows once it has lasted this many seconds.
const NOTICEABLE: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Phase {
    /// Waiting for the first key. A match's players can be changed until then.
    #[default]
    Waiting,
    /// Counting down, with this many beats left.
    Countdown(f64),
    /// With the seconds that are left before a player's first step after the autopilot.
    Grace(f64),
    Running,
    Paused,
    /// Paused, because the autopilot has gone too long without a meal.
    Stalled,
    /// Paused, because the autopilot has given up on the food and may not skip it.
    OutOfReach,
    /// The autopilot can grow the snake no further. That ends the game, unless a player steers on.
    Full,
    /// In a gentle game, no way is free. That ends it, but for a rewind.
    Stuck,
    Over,
}

/// How moves fall due just now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    /// Steps a second. At 0 each waits for a key.
    pub speed: f64,
    /// A person who is steering gets one step at most, however slow the frame, and time to react.
    pub has_person: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Clock {
    pub phase: Phase,
    /// Seconds since the phase became `Over`.
    pub aftermath: f64,
    /// The last step, which the picture is still catching up with.
    strides: Strides,
    /// Steps that have fallen due since the last one was made.
    due: f64,
    /// Seconds for which a step has been due and not made.
    waited: f64,
    was_frame_slow: bool,
    seconds_a_beat: f64,
    skips_in_a_row: usize,
}

impl Clock {
    pub fn new(phase: Phase) -> Self {
        Self { phase, ..Self::default() }
    }

    /// Whether the snakes stand still until a key says otherwise.
    pub fn is_at_rest(&self) -> bool {
        !matches!(self.phase, Phase::Countdown(_) | Phase::Grace(_) | Phase::Running)
    }

    /// A snake's last step, and how far through it the picture should be, from 0 to 1.
    pub fn stride(&self, seat: usize) -> Option<(Stride, f64)> {
        Some(((*self.strides.get(seat)?)?, self.progress()))
    }

    /// How far the picture has got through the last step, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.strides.is_empty() { 1.0 } else { self.due.min(1.0) }
    }

    /// Whether a step has been overdue for long enough to say so.
    pub fn is_held_up(&self) -> bool {
        self.phase == Phase::Running && self.waited > NOTICEABLE
    }

    /// Lets `elapsed` seconds pass, and tells whether a beat of a countdown is to sound.
    pub(super) fn tick(&mut self, elapsed: f64, pace: Pace) -> bool {
        let frame = elapsed.min(LONGEST_FRAME);
        self.was_frame_slow = elapsed > LONGEST_FRAME;
        self.aftermath = if self.phase == Phase::Over { self.aftermath + frame } else { 0.0 };
        match self.phase {
            Phase::Countdown(beats) if beats > frame / self.seconds_a_beat => {
                let left = beats - frame / self.seconds_a_beat;
                self.phase = Phase::Countdown(left);
                return left.ceil() < beats.ceil();
            }
            Phase::Grace(left) if left > frame => self.phase = Phase::Grace(left - frame),
            Phase::Countdown(_) | Phase::Grace(_) => self.set_off(),
            Phase::Running if pace.speed > 0.0 && !pace.has_person => {
                self.due += frame * pace.speed
            }
            Phase::Running if pace.speed > 0.0 && self.due < 1.0 => {
                self.due += elapsed * pace.speed
            }
            _ => self.due = (self.due + CATCHING_UP * elapsed).min(1.0),
        }
        self.waited = if self.is_due() { self.waited + elapsed } else { 0.0 };
        false
    }

    pub(super) fn is_due(&self) -> bool {
        self.phase == Phase::Running && self.due >= 1.0
    }

    /// Takes the next move's time from the steps that are due, unless it has yet to wait.
    ///
    /// A skip leaves a whole step due, since the snake has finished gliding and needn't wait again.
    pub(super) fn take_move(&mut self, pace: Pace, is_skip: bool) -> bool {
        let is_seen = self.skips_in_a_row < SKIPS_SEEN && pace.speed <= FASTEST_SEEN;
        let wait = if is_seen { SECONDS_SEEN * pace.speed } else { 0.0 };
        let (cost, left) = if is_skip { (wait, 1.0) } else { (1.0, 0.0) };
        self.due = match pace {
            Pace { speed: 0.0, .. } => left,
            _ if self.due < cost + left => return false,
            Pace { has_person: true, .. } if self.was_frame_slow => 0.0,
            Pace { has_person: true, .. } => (self.due - cost).min(0.5),
            Pace { .. } => self.due - cost,
        };
        self.skips_in_a_row = if is_skip { self.skips_in_a_row + 1 } else { 0 };
        self.waited = 0.0;
        true
    }

    /// The next move isn't known yet. Steps that fall due meanwhile are dropped, not owed.
    pub(super) fn hold(&mut self) {
        self.due = self.due.min(1.0);
    }

    pub(super) fn show(&mut self, strides: Strides) {
        self.strides = strides;
    }

    /// Shows each head in the cell that it is really in, and starts the next step's time afresh.
    pub(super) fn settle(&mut self) {
        (self.strides, self.due) = (Vec::new(), 0.0);
    }

    pub(super) fn halt(&mut self, phase: Phase) {
        self.phase = phase;
        self.settle();
    }

    pub(super) fn count_down(&mut self, beats: f64, seconds_a_beat: f64) {
        self.halt(Phase::Countdown(beats));
        self.seconds_a_beat = seconds_a_beat;
    }

    /// Starts running, with the first step due at once.
    pub(super) fn set_off(&mut self) {
        self.halt(Phase::Running);
        self.due = 1.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frame, at 16 a second, in which each move is made.
    fn frames(moves: &str, speed: f64) -> Vec<u32> {
        let (mut clock, mut frame) = (Clock::new(Phase::Running), 0);
        let pace = Pace { speed, has_person: false };
        let made_at = |letter: char| {
            while !clock.take_move(pace, letter == 'S') {
                clock.tick(0.0625, pace);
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
