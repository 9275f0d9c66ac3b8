//! A game in time: who drives, the clock, pausing, and the queue of turns.

mod autopilot;
mod clock;
mod leftovers;
mod pace;
mod preparation;
mod rival;
pub(crate) mod speed;
#[cfg(test)]
mod tests;
mod turns;

use std::time::Duration;

use super::{Cue, Way};
use crate::ai::Reach;
use crate::record::replay::{Outcome, Replay};
use crate::rules::game::{Board, Event, Game, Hunger};
use crate::rules::grid::Direction;
pub(crate) use autopilot::Autopilot;
pub(crate) use leftovers::Leftovers;
pub(crate) use pace::{Pace, Stride};
use preparation::Preparation;
pub(crate) use rival::Rival;
use speed::{PLAYER_LIMIT, Speeds};
use turns::Turns;

/// Seconds before the first step after the player takes the wheel back.
pub(crate) const GRACE: f64 = 0.6;
const COUNTDOWN: f64 = 1.2;
const BEATS: f64 = 3.0;
/// How long the autopilot may hold up a frame.
const PATIENCE: Duration = Duration::from_millis(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Driver {
    Player,
    Autopilot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// For the first key.
    Waiting,
    /// Seconds left before a paused game goes on.
    Countdown(f64),
    /// Seconds left before the first step after the autopilot.
    Grace(f64),
    Running,
    Paused,
    /// Paused, because the autopilot has gone too long without a meal.
    Stalled,
    /// Paused, because the autopilot has given up on the food and may not skip it.
    OutOfReach,
    /// The autopilot can grow the snake no further. That ends the game, unless a player steers on.
    Full,
    Over,
}

/// Who has made the moves of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hands {
    /// The autopilot has made some.
    pub assisted: bool,
    /// The player has made some.
    pub steered: bool,
    /// The player has made some at speed 0.
    pub by_key: bool,
}

/// The beats still to come, with this many seconds of a countdown left.
pub(crate) fn beats(left: f64) -> f64 {
    left / COUNTDOWN * BEATS
}

pub(crate) struct Session {
    pub speeds: Speeds,
    game: Game,
    autopilot: Autopilot,
    phase: Phase,
    driver: Driver,
    turns: Turns,
    /// The way the player's snake goes when no turn is queued.
    course: Option<Direction>,
    pace: Pace,
    /// Whether the next step is the first since the snake stood still, and so mustn't crash.
    is_setting_off: bool,
    hunger: Hunger,
    /// Whether the game has already paused for this food being out of reach.
    has_warned: bool,
    reach: Reach,
    hands: Hands,
    meals: Vec<u64>,
    cues: Vec<Cue>,
}

impl Session {
    pub fn new(game: Game, autopilot: Autopilot, speeds: Speeds) -> Self {
        Self {
            speeds,
            autopilot,
            phase: if game.board().is_over() { Phase::Over } else { Phase::Waiting },
            driver: Driver::Player,
            turns: Turns::default(),
            course: game.board().heading(),
            pace: Pace::default(),
            is_setting_off: true,
            hunger: Hunger::default(),
            has_warned: false,
            reach: Reach::new(game.board().level()),
            hands: Hands::default(),
            meals: Vec::new(),
            cues: Vec::new(),
            game,
        }
    }

    /// Takes up a game that is under way, given the step of each of its meals.
    pub fn with_past(mut self, meals: &[u64], hands: Hands) -> Self {
        self.meals = meals[..self.board().meals()].to_vec();
        self.hands = hands;
        self
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn driver(&self) -> Driver {
        self.driver
    }

    pub fn autopilot(&self) -> &Autopilot {
        &self.autopilot
    }

    pub fn hands(&self) -> Hands {
        self.hands
    }

    /// The step of each meal.
    pub fn meals(&self) -> &[u64] {
        &self.meals
    }

    /// Whether the snake is standing still until a key says otherwise.
    pub fn is_at_rest(&self) -> bool {
        !matches!(self.phase, Phase::Countdown(_) | Phase::Grace(_) | Phase::Running)
    }

    pub fn is_under_way(&self) -> bool {
        self.board().moves() > 0 && !self.has_ended()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Full | Phase::Over)
    }

    /// Whether the player may skip the food just now.
    pub fn offers_skip(&self) -> bool {
        let board = self.board();
        let hungry_steps = board.steps() - self.meals.last().unwrap_or(&0);
        match (self.phase, self.driver) {
            (Phase::Full | Phase::Over, _) => false,
            (Phase::OutOfReach, _) => true,
            (Phase::Stalled, _) | (_, Driver::Player) => {
                hungry_steps >= board.level().arena().len() as u64
                    || self.reach.excludes_all_food(board)
            }
            (_, Driver::Autopilot) => false,
        }
    }

    pub fn speed(&self) -> f64 {
        if self.driver == Driver::Player { self.speeds.player } else { self.speeds.autopilot }
    }

    /// The last step, and how far through it the picture should be, from 0 to 1.
    pub fn stride(&self) -> Option<(Stride, f64)> {
        self.pace.stride()
    }

    /// How the game would be recorded if it were left now.
    pub fn outcome(&self) -> Outcome {
        let has_stalled = matches!(self.phase, Phase::Stalled | Phase::OutOfReach | Phase::Full);
        let unfinished = if has_stalled { Outcome::Stalled } else { Outcome::Quit };
        Outcome::of(self.board()).unwrap_or(unfinished)
    }

    pub fn replay(&self) -> Replay {
        Replay::ending_as(&self.game, self.outcome())
    }

    /// What has happened since the last call, plain steps and skips aside.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// A steering key: it also starts, resumes and takes the wheel back.
    pub fn steer(&mut self, way: Direction) {
        let is_first =
            self.is_setting_off && self.turns.is_empty() || self.driver == Driver::Autopilot;
        let is_refused = is_first && self.is_needless_crash(way);
        match (self.phase, self.driver) {
            (Phase::Over, _) => return,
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
                if let Some(decision) = self.autopilot.peek(self.game.board(), 20 * PATIENCE) {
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

    /// Has the planner think about this position, whoever is driving.
    pub fn consult_autopilot(&mut self) {
        if self.phase != Phase::Over {
            self.autopilot.peek(self.game.board(), Duration::ZERO);
        }
    }

    /// Whether the game is at rest, and only a steering key can set it going.
    pub fn needs_steering(&self) -> bool {
        let is_ahead_free = self.course.is_some_and(|way| self.board().is_open(way));
        self.driver == Driver::Player && self.is_at_rest() && !is_ahead_free && self.has_free_way()
    }

    fn has_free_way(&self) -> bool {
        Direction::ALL.into_iter().any(|way| self.board().is_open(way))
    }

    /// Whether this way is a wall, the body or the neck, while another is free.
    fn is_needless_crash(&self, way: Direction) -> bool {
        matches!(self.board().preview(way), Event::Died(_) | Event::Ignored) && self.has_free_way()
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

    fn halt(&mut self, phase: Phase) {
        (self.phase, self.is_setting_off) = (phase, true);
        self.pace.settle();
        self.turns.clear();
    }

    fn set_off(&mut self, driver: Driver) {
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
