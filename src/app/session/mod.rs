//! A game in time: who drives, the clock, pausing, and the queue of turns.

mod autopilot;
mod bot_pilot;
mod clock;
mod controls;
mod leftovers;
mod pace;
mod preparation;
mod rival;
pub(crate) mod speed;
#[cfg(test)]
mod tests;
pub(super) mod turns;

use std::collections::VecDeque;
use std::time::Duration;

use super::Cue;
use crate::ai::bot::{Bot, Forfeit};
use crate::ai::{Reach, Status};
use crate::record::mode::Mode;
use crate::record::replay::{Outcome, Replay};
use crate::rules::game::{Board, Game, Hunger};
use crate::rules::grid::Direction;
pub(crate) use autopilot::Autopilot;
use bot_pilot::BotPilot;
pub(crate) use leftovers::Leftovers;
pub(crate) use pace::{Pace, Stride};
use preparation::Preparation;
pub(crate) use rival::Rival;
use speed::Speeds;
use turns::Turns;

/// Seconds before the first step after the player takes the wheel back.
pub(crate) const GRACE: f64 = 0.6;
const COUNTDOWN: f64 = 1.2;
const BEATS: f64 = 3.0;
/// How long the autopilot, or the opponents in a match, may hold up a frame.
pub(super) const PATIENCE: Duration = Duration::from_millis(6);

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
    /// In a gentle game, no way is free. That ends it, but for a rewind.
    Stuck,
    Over,
}

/// Who has made the moves of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hands {
    /// The autopilot has made some.
    pub assisted: bool,
    /// A bot has, as the autopilot.
    pub by_bot: bool,
    /// The player has made some.
    pub steered: bool,
    /// The player has made some at speed 0.
    pub by_key: bool,
}

/// The beats still to come, with this many seconds of a countdown left.
pub(crate) fn beats(left: f64) -> f64 {
    left / COUNTDOWN * BEATS
}

/// The phase that a game ends in on this board, if it does.
fn end_of(board: &Board, mode: Mode) -> Option<Phase> {
    let is_stuck = mode == Mode::Gentle && !board.has_free_way();
    board.is_over().then_some(Phase::Over).or(is_stuck.then_some(Phase::Stuck))
}

pub(crate) struct Session {
    pub speeds: Speeds,
    /// The coach's steps, until the snake leaves them. The autopilot follows them, at a walk.
    pub way_out: VecDeque<Direction>,
    mode: Mode,
    game: Game,
    autopilot: Autopilot,
    /// It drives in the autopilot's place, which is left with the lanes and the comparison.
    bot: Option<BotPilot>,
    /// One that has paused the game, until it is taken.
    forfeit: Option<Forfeit>,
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
    pub fn new(game: Game, autopilot: Autopilot, speeds: Speeds, mode: Mode) -> Self {
        Self {
            speeds,
            way_out: VecDeque::new(),
            mode,
            autopilot,
            bot: None,
            forfeit: None,
            phase: end_of(game.board(), mode).unwrap_or(Phase::Waiting),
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

    /// Stands still at an earlier moment of the same game, with the player at the wheel.
    ///
    /// To a bot that is a new game, so its steps never go backward.
    pub fn go_back_to(&mut self, game: Game) {
        let mut earlier = Self::new(game, self.autopilot.afresh(), self.speeds, self.mode);
        earlier.change_bot(self.bot());
        *self = earlier.with_past(&self.meals, self.hands);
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

    pub fn bot(&self) -> Option<&Bot> {
        self.bot.as_ref().map(|pilot| &pilot.bot)
    }

    /// Whether whoever drives as the autopilot has yet to get ready.
    pub fn is_preparing(&self) -> bool {
        self.bot.as_ref().map_or(!self.autopilot.preparation.is_done(), BotPilot::is_starting)
    }

    /// How the planner judges the position, unless a bot drives in its place.
    pub fn status(&self) -> Option<Status> {
        self.autopilot.status().filter(|_| self.bot.is_none())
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
        matches!(self.phase, Phase::Full | Phase::Stuck | Phase::Over)
    }

    /// Whether the player may skip the food just now.
    pub fn offers_skip(&self) -> bool {
        let board = self.board();
        let hungry_steps = board.steps() - self.meals.last().unwrap_or(&0);
        match (self.phase, self.driver) {
            _ if self.has_ended() => false,
            (Phase::OutOfReach, _) => true,
            (Phase::Stalled, _) | (_, Driver::Player) => {
                hungry_steps >= board.level().arena().len() as u64
                    || self.reach.excludes_all_food(board)
            }
            (_, Driver::Autopilot) => false,
        }
    }

    /// The driver's speed just now.
    pub fn speed(&self) -> f64 {
        match (self.driver, self.mode) {
            (Driver::Player, Mode::SpeedUp) => {
                speed::after(self.chosen_speed(), self.board().meals())
            }
            (Driver::Autopilot, _) if !self.way_out.is_empty() => {
                self.chosen_speed().min(speed::DEFAULT_SPEED)
            }
            _ => self.chosen_speed(),
        }
    }

    /// The speed that `+` and `-` change.
    pub fn chosen_speed(&self) -> f64 {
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

    pub fn take_forfeit(&mut self) -> Option<Forfeit> {
        self.forfeit.take()
    }

    /// What has happened since the last call, plain steps and skips aside.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }
}
