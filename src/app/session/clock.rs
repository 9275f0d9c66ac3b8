//! Letting a session's time pass, and making the moves that fall due.

use std::time::Duration;

use super::pace::LONGEST_FRAME;
use super::{Driver, PATIENCE, Phase, Session, Stride, beats, end_of};
use crate::ai::{Decision, Status};
use crate::app::Cue;
use crate::record::mode::Mode;
use crate::record::replay::Outcome;
use crate::rules::game::Event;
use crate::rules::grid::Direction;

impl Session {
    /// Lets `elapsed` seconds pass.
    pub fn advance(&mut self, elapsed: f64) {
        match self.phase {
            Phase::Countdown(left) if left > elapsed => {
                self.phase = Phase::Countdown(left - elapsed);
                self.cues.extend(
                    (beats(left - elapsed).ceil() < beats(left).ceil()).then_some(Cue::Beat),
                );
            }
            Phase::Grace(left) if left > elapsed => self.phase = Phase::Grace(left - elapsed),
            Phase::Countdown(_) | Phase::Grace(_) => self.set_off(self.driver),
            Phase::Running if self.speed() > 0.0 => match self.driver {
                Driver::Player => self.run_player(elapsed),
                Driver::Autopilot => self.run_autopilot(elapsed),
            },
            Phase::Running | Phase::Stuck | Phase::Over => self.pace.catch_up(elapsed),
            _ => {}
        }
        if self.driver == Driver::Autopilot && self.way_out.is_empty() {
            match self.bot {
                None => self.consult_autopilot(),
                // At rest, that would start a bot again that has just forfeited.
                Some(_) if self.is_at_rest() => {}
                Some(_) => _ = self.next_decision(Duration::ZERO),
            }
        }
    }

    /// One step at most, however slow the frame, and then most of a step's time to react.
    fn run_player(&mut self, elapsed: f64) {
        self.pace.due =
            if self.pace.due >= 1.0 { 1.0 } else { self.pace.due + elapsed * self.speed() };
        if self.pace.due >= 1.0 {
            self.pace.due =
                if elapsed > LONGEST_FRAME { 0.0 } else { (self.pace.due - 1.0).min(0.5) };
            match self.turns.pop(self.board().heading()).or(self.course) {
                Some(way) if self.is_setting_off && self.is_needless_crash(way) => {
                    self.halt(Phase::Paused);
                    self.cues.push(Cue::Refused(way));
                }
                Some(way) => _ = self.step(way),
                None => {}
            }
        }
    }

    fn run_autopilot(&mut self, elapsed: f64) {
        let deadline = self.autopilot.machine.now() + PATIENCE;
        self.pace.wind(elapsed, self.speed());
        while self.pace.due >= 1.0 && self.phase == Phase::Running {
            let left =
                deadline.checked_sub(self.autopilot.machine.now()).map(|left| left.min(PATIENCE));
            let Some(decision) = left.and_then(|left| self.next_decision(left)) else {
                // Steps that there was no time for are dropped, not owed.
                return self.pace.due = self.pace.due.min(1.0);
            };
            if !self.pace.allows(decision == Decision::Skip, self.speed()) {
                return;
            }
            self.follow(decision);
        }
    }

    pub(super) fn next_decision(&mut self, patience: Duration) -> Option<Decision> {
        if let Some(&way) = self.way_out.front() {
            return Some(Decision::Step(way));
        }
        let Some(bot) = &mut self.bot else {
            return self.autopilot.peek(self.game.board(), patience);
        };
        match bot.peek(self.game.board(), patience)? {
            Ok(decision) => Some(decision),
            Err(forfeit) => {
                self.forfeit = Some(forfeit);
                self.halt(Phase::Paused);
                None
            }
        }
    }

    pub(super) fn follow(&mut self, decision: Decision) {
        // Without skips a planner that has given up would circle until it stalled.
        let status = self.status().filter(|_| !self.autopilot.may_skip());
        let event = match (decision, status) {
            (Decision::Stop, _) | (_, Some(Status::Full)) => return self.halt(Phase::Full),
            (_, Some(Status::OutOfReach)) if !self.has_warned => {
                self.has_warned = true;
                return self.halt(Phase::OutOfReach);
            }
            (Decision::Skip, _) => self.skip_food(),
            (Decision::Step(way), _) => self.step(way),
        };
        self.hands.assisted = true;
        if let Some(bot) = &mut self.bot {
            self.hands.by_bot = true;
            bot.forget_move();
        }
        self.hunger.note(event);
        if self.hunger.has_stalled(self.board()) && !self.has_ended() {
            self.halt(Phase::Stalled);
        }
    }

    pub(super) fn skip_food(&mut self) -> Event {
        self.has_warned = false;
        self.way_out.clear();
        self.game.skip()
    }

    pub(super) fn step(&mut self, way: Direction) -> Event {
        let old_tail = self.board().tail();
        let event = match self.board().preview(way) {
            Event::Died(_) if self.mode == Mode::Gentle => Event::Blocked,
            _ => self.game.step(way),
        };
        // New food can close the coach's way.
        let is_on_way = self.way_out.pop_front() == Some(way);
        if !is_on_way || self.way_out.front().is_some_and(|&next| !self.board().is_open(next)) {
            self.way_out.clear();
        }
        if self.driver == Driver::Player {
            self.hands.steered = true;
            self.hands.by_key |= self.speeds.player == 0.0;
        }
        let is_repeat =
            self.pace.last.is_some_and(|last| last.event == Event::Blocked && last.way == way);
        (self.course, self.is_setting_off) = (Some(way), false);
        self.pace.last = Some(Stride { event, way, old_tail });
        if event != Event::Moved && !is_repeat {
            self.cues.push(Cue::Move(event, self.board().head(), self.board().meals()));
        }
        if matches!(event, Event::Ate | Event::Won) {
            self.meals.push(self.board().steps());
            self.has_warned = false;
        }
        self.phase = end_of(self.board(), self.mode).unwrap_or(self.phase);
        if let Some((bot, outcome)) = self.bot.as_mut().zip(Outcome::of(self.game.board())) {
            bot.finish(outcome);
        }
        event
    }
}
