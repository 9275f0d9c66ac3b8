//! What a player can do to a session: steer, pause, hand over, and change its speed.

use std::time::Duration;

use super::speed::{self, PLAYER_LIMIT};
use super::{Autopilot, BotPilot, COUNTDOWN, Driver, GRACE, PATIENCE, Phase, Session};
use crate::ai::bot::Bot;
use crate::app::{Cue, Way};
use crate::rules::game::{Event, Hunger};
use crate::rules::grid::Direction;

impl Session {
    /// A steering key: it also starts, resumes and takes the wheel back.
    pub fn steer(&mut self, way: Direction) {
        let is_first =
            self.is_setting_off && self.turns.is_empty() || self.driver == Driver::Autopilot;
        let is_refused = is_first && self.is_needless_crash(way);
        match (self.phase, self.driver) {
            (Phase::Stuck | Phase::Over, _) => return,
            (Phase::Full, _) if !self.board().is_open(way) => return,
            (Phase::Running, Driver::Autopilot) => self.change_driver(),
            _ if is_refused => {}
            (Phase::Waiting, _) => self.set_off(Driver::Player),
            (_, Driver::Autopilot) => {
                self.change_driver();
                self.resume();
            }
            _ => self.resume(),
        }
        if is_refused {
            self.cues.push(Cue::Refused(way));
        } else if self.speeds.player > 0.0 {
            self.turns.push(way, self.course);
        } else if self.board().preview(way) != Event::Ignored {
            self.step(way);
            self.pace.due = 0.0;
        }
    }

    /// The skip key. If the autopilot was held up by the food, it goes on.
    pub fn skip(&mut self) {
        if self.offers_skip() {
            self.skip_food();
            if self.driver == Driver::Autopilot {
                self.hands.assisted = true;
                self.resume();
            }
        }
    }

    /// Enter: starts or resumes. At speed 0 it also has the autopilot make one move.
    pub fn proceed(&mut self) {
        match self.phase {
            _ if self.needs_steering() => self.cues.extend(self.course.map(Cue::Refused)),
            Phase::Waiting => self.set_off(self.driver),
            Phase::Running if self.driver == Driver::Autopilot && self.speed() == 0.0 => {
                if let Some(decision) = self.next_decision(20 * PATIENCE) {
                    self.pace.settle();
                    self.follow(decision);
                }
            }
            _ => self.resume(),
        }
    }

    pub fn toggle_pause(&mut self) {
        match self.phase {
            Phase::Waiting => {}
            _ if self.is_at_rest() => self.proceed(),
            _ => self.pause(),
        }
    }

    pub fn pause(&mut self) {
        if !self.is_at_rest() {
            self.halt(Phase::Paused);
        }
    }

    /// The autopilot plays on unwatched, but a player's game must not.
    pub fn lose_focus(&mut self) {
        if self.driver == Driver::Player {
            self.pause();
        }
    }

    /// Hands over or takes back the wheel. It makes no step itself.
    pub fn toggle_autopilot(&mut self) {
        if !self.has_ended() {
            self.change_driver();
        }
    }

    pub fn change_speed(&mut self, way: Way) {
        self.is_setting_off |= self.speed() == 0.0 && way == Way::More;
        match self.driver {
            Driver::Player => {
                self.speeds.player = speed::next(self.speeds.player, way).min(PLAYER_LIMIT)
            }
            Driver::Autopilot => self.speeds.autopilot = speed::next(self.speeds.autopilot, way),
        }
        self.turns.clear();
    }

    pub fn change_autopilot(&mut self, autopilot: Autopilot) {
        self.autopilot = autopilot;
        if matches!(self.phase, Phase::Stalled | Phase::OutOfReach) {
            (self.phase, self.hunger, self.has_warned) = (Phase::Paused, Hunger::default(), false);
        }
    }

    /// The bot that drives in the autopilot's place. It is started when it first has the wheel.
    pub fn change_bot(&mut self, bot: Option<&Bot>) {
        self.bot = bot.map(|bot: &Bot| BotPilot::new(bot, &self.autopilot));
    }

    /// Has the planner think about this position, whoever is driving.
    pub fn consult_autopilot(&mut self) {
        if self.phase != Phase::Over {
            self.autopilot.peek(self.game.board(), Duration::ZERO);
        }
    }

    /// Whether the game is at rest, and only a steering key can set it going.
    pub fn needs_steering(&self) -> bool {
        let is_ahead_free = self.course.is_some_and(|way| self.board().is_open(way));
        self.driver == Driver::Player
            && self.is_at_rest()
            && !is_ahead_free
            && self.board().has_free_way()
    }

    /// Whether this way is a wall, the body or the neck, while another is free.
    pub(super) fn is_needless_crash(&self, way: Direction) -> bool {
        matches!(self.board().preview(way), Event::Died(_) | Event::Ignored)
            && self.board().has_free_way()
    }

    fn change_driver(&mut self) {
        self.turns.clear();
        (self.hunger, self.has_warned) = (Hunger::default(), false);
        (self.course, self.is_setting_off) = (self.board().heading(), true);
        self.driver =
            if self.driver == Driver::Player { Driver::Autopilot } else { Driver::Player };
        self.cues.push(if self.driver == Driver::Player { Cue::TookBack } else { Cue::HandedOver });
        self.phase = match (self.phase, self.driver) {
            (Phase::Paused | Phase::Stalled | Phase::OutOfReach | Phase::Full, _) => Phase::Paused,
            (_, Driver::Player) if self.speeds.player > 0.0 => Phase::Grace(GRACE),
            _ => Phase::Running,
        };
        if self.driver == Driver::Player || self.pace.due >= 1.0 {
            self.pace.settle();
        }
    }

    pub(super) fn halt(&mut self, phase: Phase) {
        (self.phase, self.is_setting_off) = (phase, true);
        self.pace.settle();
        self.turns.clear();
    }

    pub(super) fn set_off(&mut self, driver: Driver) {
        (self.phase, self.driver, self.pace.last, self.pace.due) =
            (Phase::Running, driver, None, 1.0);
    }

    fn resume(&mut self) {
        if matches!(self.phase, Phase::Paused | Phase::Stalled | Phase::OutOfReach) {
            self.hunger =
                if self.phase == Phase::Stalled { Hunger::default() } else { self.hunger };
            let needs_warning = self.driver == Driver::Player && self.speed() > 0.0;
            self.phase = if needs_warning { Phase::Countdown(COUNTDOWN) } else { Phase::Running };
            self.cues.extend(needs_warning.then_some(Cue::Beat));
        }
    }
}
