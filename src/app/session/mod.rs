//! A game of one snake in time: who drives, which keys are refused, and the moves that fall due.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use super::background::{Background, Worker};
use super::clock::{BITE, Clock, GRACE, Pace, Phase};
use super::driver::{Driven, Upcoming};
use super::seats::{Seat, Seats, tapped_way};
use super::speed::{self, PLAYER_LIMIT, Speeds};
use super::task::{State, Task};
use super::{Adjustment, Cue};
use crate::ai::bot::Forfeit;
use crate::ai::thinker::{Answer, Autopilot, Decided, Request};
use crate::ai::versus::Player;
use crate::ai::{Decision, Reach, StandIn, Status};
use crate::record::mode::Mode;
use crate::record::replay::{Outcome, Replay};
use crate::rules::game::{Board, Event, Game, HouseRules, Hunger, POINTS_PER_MEAL, Stride};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::{Kind, SPEEDS};

const BEATS: f64 = 3.0;
const SECONDS_A_BEAT: f64 = 0.4;
/// A held Enter mustn't pile up moves while the autopilot thinks.
const MOST_MOVES_ASKED: usize = 3;
/// A planner is prepared before it is asked for on levels of up to this many cells.
const EAGER_CELLS: usize = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Driver {
    Player,
    Autopilot,
}

/// Who has made the moves of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PlayedBy {
    /// The autopilot has made some.
    pub assisted: bool,
    /// A bot has, as the autopilot.
    pub by_bot: bool,
    /// The player has made some.
    pub steered: bool,
    /// The player has made some at speed 0.
    pub by_key: bool,
    /// The least speed at which the player has made one.
    pub slowest: Option<f64>,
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
    clock: Clock,
    seats: Seats,
    autopilot: Autopilot,
    /// Steers until this task says that the planner is prepared.
    stand_in: Option<(StandIn, Task<Answer>)>,
    /// How the planner judged the position, when it last answered for the move that is next.
    status: Option<Status>,
    /// A bot's forfeit that has paused the game, until it is taken.
    forfeit: Option<Forfeit>,
    /// The way the player's snake goes when no turn is queued.
    course: Option<Direction>,
    /// Whether the next step is the first since the snake stood still, and so mustn't crash.
    is_setting_off: bool,
    /// At speed 0, the moves that Enter has asked of the autopilot and that it hasn't made yet.
    moves_asked: usize,
    has_worker_failed: bool,
    /// Whether the solver has found no way to win, until that is taken.
    has_given_up: bool,
    hunger: Hunger,
    /// Whether the game has already paused for this food being out of reach.
    has_warned: bool,
    reach: Reach,
    played_by: PlayedBy,
    meals: Vec<u64>,
    cues: Vec<Cue>,
}

impl Session {
    /// Shares the planner's slow work with an `earlier` game, if that was on the same map.
    pub(super) fn new(
        game: Game,
        autopilot: Autopilot,
        (speeds, mode): (Speeds, Mode),
        background: &Background,
        earlier: Option<&Self>,
    ) -> Self {
        let autopilot = autopilot.suited_to(game.board().level());
        let shared = earlier.and_then(|earlier| earlier.worker_for(game.board(), autopilot));
        let worker = shared.unwrap_or_else(|| new_worker(background, game.board(), autopilot));
        Self {
            speeds,
            way_out: VecDeque::new(),
            mode,
            clock: Clock::new(end_of(game.board(), mode).unwrap_or_default()),
            seats: Seats::new([Player::Human], worker),
            autopilot,
            stand_in: None,
            status: None,
            forfeit: None,
            course: game.board().heading(),
            is_setting_off: true,
            moves_asked: 0,
            has_worker_failed: false,
            has_given_up: false,
            hunger: Hunger::default(),
            has_warned: false,
            reach: Reach::new(game.board().stage()),
            played_by: PlayedBy::default(),
            meals: Vec::new(),
            cues: Vec::new(),
            game,
        }
    }

    /// A bot may hang, so it never has the worker of a later game.
    fn worker_for(&self, board: &Board, autopilot: Autopilot) -> Option<Rc<Worker>> {
        let (old, new) = (self.board().level(), board.level());
        let is_same = old.tiles() == new.tiles()
            && (old.snake(), old.kind()) == (new.snake(), new.kind())
            && (new.kind().food_grows() || old.foods().eq(new.foods()))
            && self.autopilot.planner == autopilot.planner;
        (is_same && !self.autopilot.is_bot).then(|| Rc::clone(&self.seats.worker))
    }

    /// Takes up a game that is under way, given the step of each of its meals.
    pub fn with_past(mut self, meals: &[u64], played_by: PlayedBy) -> Self {
        self.meals = meals[..self.board().meals()].to_vec();
        self.played_by = played_by;
        self
    }

    /// Stands still at an earlier moment of the same game, with the player at the wheel.
    pub fn go_back_to(&mut self, game: Game) {
        let background = &self.seats.worker.background;
        let earlier =
            Self::new(game, self.autopilot, (self.speeds, self.mode), background, Some(self));
        *self = earlier.with_past(&self.meals, self.played_by);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn kind(&self) -> Kind {
        self.board().level().kind()
    }

    pub fn phase(&self) -> Phase {
        self.clock.phase
    }

    pub fn driver(&self) -> Driver {
        if self.seats.all[0].is_handed_over { Driver::Autopilot } else { Driver::Player }
    }

    pub fn autopilot(&self) -> Autopilot {
        self.autopilot
    }

    /// Puts a question to the worker that has this game's planner.
    pub(super) fn ask(&self, request: Request) -> Task<Answer> {
        self.seats.worker.ask(request)
    }

    /// Whether the autopilot is late with its first move.
    pub fn is_preparing(&self) -> bool {
        let is_late =
            self.is_setting_off && self.clock.is_held_up() && self.seats.all[0].decided.is_empty();
        self.driver() == Driver::Autopilot && (is_late || self.stand_in.is_some())
    }

    pub fn status(&self) -> Option<Status> {
        self.status
    }

    /// The cells that the planner means the head to enter, starting with the next.
    pub fn route(&self) -> &[Cell] {
        if self.driver() == Driver::Autopilot {
            self.seats.route(self.board().steps())
        } else {
            &[]
        }
    }

    pub fn played_by(&self) -> PlayedBy {
        self.played_by
    }

    /// The player has been given a hint.
    pub fn note_help(&mut self) {
        self.played_by.assisted = true;
    }

    /// The step of each meal.
    pub fn meals(&self) -> &[u64] {
        &self.meals
    }

    pub fn is_at_rest(&self) -> bool {
        self.clock.is_at_rest()
    }

    pub fn is_under_way(&self) -> bool {
        self.board().moves() > 0 && !self.has_ended()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase(), Phase::Full | Phase::Stuck | Phase::Over)
    }

    /// Whether the player may skip the food just now.
    pub fn offers_skip(&self) -> bool {
        let board = self.board();
        let hungry_steps = board.steps() - self.meals.last().unwrap_or(&0);
        match (self.phase(), self.driver()) {
            _ if self.has_ended() || !self.kind().food_grows() => false,
            (Phase::OutOfReach, _) => true,
            (Phase::Stalled, _) | (_, Driver::Player) => {
                hungry_steps >= board.level().arena().len() as u64
                    || board.keys().is_empty() && self.reach.excludes_all_food(board)
            }
            (_, Driver::Autopilot) => false,
        }
    }

    /// The driver's speed just now.
    pub fn speed(&self) -> f64 {
        match (self.driver(), self.mode) {
            (Driver::Player, Mode::SpeedUp) => {
                speed::after(self.chosen_speed(), self.board().meals())
            }
            // Each of its steps is chosen in the frame, so it can't keep up with the top speeds.
            (Driver::Autopilot, _) if self.stand_in.is_some() && !self.is_at_rest() => {
                self.chosen_speed().min(PLAYER_LIMIT)
            }
            (Driver::Autopilot, _) if !self.way_out.is_empty() => {
                self.chosen_speed().min(speed::DEFAULT_SPEED)
            }
            _ => self.chosen_speed(),
        }
    }

    fn chosen_speed(&self) -> f64 {
        if self.driver() == Driver::Player { self.speeds.player } else { self.speeds.autopilot }
    }

    /// The last step, and how far through it the picture should be, from 0 to 1.
    pub fn stride(&self) -> Option<(Stride, f64)> {
        self.clock.stride(0)
    }

    /// How the game would be recorded if it were left now.
    pub fn outcome(&self) -> Outcome {
        let has_stalled = matches!(self.phase(), Phase::Stalled | Phase::OutOfReach | Phase::Full);
        let unfinished = if has_stalled { Outcome::Stalled } else { Outcome::Quit };
        Outcome::of(self.board()).unwrap_or(unfinished)
    }

    pub fn replay(&self) -> Replay {
        Replay::ending_as(&self.game, self.outcome())
    }

    pub fn take_forfeit(&mut self) -> Option<Forfeit> {
        self.forfeit.take()
    }

    pub fn take_giving_up(&mut self) -> bool {
        std::mem::take(&mut self.has_given_up)
    }

    /// What has happened since the last call, plain steps and skips aside.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        if self.is_before_bite() { Vec::new() } else { std::mem::take(&mut self.cues) }
    }

    /// Whether the picture has yet to show the head reach what the last step gained.
    pub fn is_before_bite(&self) -> bool {
        let is_gain = |Stride { event, .. }: Stride| {
            event.is_gain() || self.game.bonuses.eaten_on(self.board().steps()).is_some()
        };
        self.phase() == Phase::Running
            && (f64::MIN_POSITIVE..=PLAYER_LIMIT).contains(&self.speed())
            && self.stride().is_some_and(|(stride, progress)| progress < BITE && is_gain(stride))
    }

    /// The length and the score, bonus fruit included, as far as the picture has shown them.
    pub fn shown_tally(&self) -> (usize, u64) {
        let (board, is_early) = (self.board(), self.is_before_bite());
        let steps = board.steps() - u64::from(is_early);
        let unseen = usize::from(is_early && self.meals.last() == Some(&board.steps()));
        let points = (board.meals() - unseen) as u64 * POINTS_PER_MEAL;
        (board.length() - unseen, points + self.game.bonuses.points(steps))
    }

    /// A steering key: it also starts, resumes and takes the wheel back.
    pub fn steer(&mut self, way: Direction) {
        if !self.kind().time_runs() {
            return self.steer_one_step(way);
        }
        let is_first = self.is_setting_off && self.seat().turns.is_empty()
            || self.driver() == Driver::Autopilot;
        let is_refused = is_first && self.is_needless_crash(way);
        match (self.phase(), self.driver()) {
            (Phase::Stuck | Phase::Over, _) => return,
            (Phase::Full, _) if !self.board().is_open(way) => return,
            (Phase::Running, Driver::Autopilot) => self.change_driver(),
            _ if is_refused => {}
            (Phase::Waiting, _) => self.clock.set_off(),
            (_, Driver::Autopilot) => {
                self.change_driver();
                self.resume();
            }
            _ => self.resume(),
        }
        if is_refused {
            self.cues.push(Cue::Refused(way));
        } else if self.speeds.player > 0.0 {
            self.seats.all[0].push_turn(way, self.course);
        } else if self.board().preview(way) != Event::Ignored {
            self.clock.take_move(self.pace(), false);
            self.step(way);
        }
    }

    /// A stray click mustn't take the wheel from the autopilot, so only steering does.
    pub fn tap(&mut self, at: [f32; 2]) {
        let (board, is_moving) = (self.board(), !self.is_at_rest() && self.speed() > 0.0);
        let course = self.seats.all[0].course(self.course).filter(|_| is_moving);
        let way = tapped_way(at, board.head(), course, |way| board.is_open(way));
        if let Some(way) = way.filter(|_| self.driver() == Driver::Player) {
            self.steer(way);
        }
    }

    fn steer_one_step(&mut self, way: Direction) {
        if self.has_ended() {
            return;
        } else if self.driver() == Driver::Autopilot {
            self.change_driver();
        }
        if self.board().is_open(way) {
            self.clock.settle();
            self.step(way);
        } else {
            self.cues.push(Cue::Refused(way));
        }
    }

    /// The skip key. If the autopilot was held up by the food, it goes on.
    pub fn skip(&mut self) {
        if self.offers_skip() {
            self.seats.forget_moves();
            self.skip_food();
            if self.driver() == Driver::Autopilot {
                self.played_by.assisted = true;
                self.resume();
            }
        }
    }

    /// Enter: starts or resumes. At speed 0 it also has the autopilot make one move.
    pub fn proceed(&mut self) {
        match self.phase() {
            _ if !self.kind().time_runs() && self.driver() == Driver::Player => {}
            _ if self.needs_steering() => self.cues.extend(self.course.map(Cue::Refused)),
            Phase::Waiting => self.clock.set_off(),
            Phase::Running if self.driver() == Driver::Autopilot && self.speed() == 0.0 => {
                self.moves_asked = MOST_MOVES_ASKED.min(self.moves_asked + 1);
                self.make_due_moves(&mut ());
            }
            _ => self.resume(),
        }
    }

    pub fn toggle_pause(&mut self) {
        match self.phase() {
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
        if self.driver() == Driver::Player {
            self.pause();
        }
    }

    /// Hands over or takes back the wheel. It makes no step itself, but a handover ends a pause.
    pub fn toggle_autopilot(&mut self) {
        if !self.has_ended() {
            self.change_driver();
        }
        if self.driver() == Driver::Autopilot {
            self.resume();
        }
    }

    /// Has the autopilot play the game out at top speed.
    pub fn finish(&mut self) {
        if !self.has_ended() {
            if self.driver() == Driver::Player {
                self.change_driver();
            }
            self.speeds.autopilot = *SPEEDS.end();
            self.resume();
        }
    }

    pub fn change_speed(&mut self, way: Adjustment) {
        self.is_setting_off |= self.speed() == 0.0 && way == Adjustment::More;
        match self.driver() {
            Driver::Player if !self.kind().time_runs() => {}
            Driver::Player => {
                self.speeds.player = speed::next(self.speeds.player, way).min(PLAYER_LIMIT)
            }
            Driver::Autopilot => self.speeds.autopilot = speed::next(self.speeds.autopilot, way),
        }
        self.seat().turns.clear();
    }

    pub fn change_autopilot(&mut self, autopilot: Autopilot) {
        let autopilot = autopilot.suited_to(self.board().level());
        self.leave_game(Outcome::Quit);
        self.seats.forget_moves();
        let anew = || new_worker(&self.seats.worker.background, self.board(), autopilot);
        self.seats.worker = self.worker_for(self.board(), autopilot).unwrap_or_else(anew);
        (self.autopilot, self.stand_in, self.status) = (autopilot, None, None);
        if matches!(self.phase(), Phase::Stalled | Phase::OutOfReach) {
            (self.clock.phase, self.hunger, self.has_warned) =
                (Phase::Paused, Hunger::default(), false);
        }
    }

    /// Whether the game is at rest, and only a steering key can set it going.
    pub fn needs_steering(&self) -> bool {
        let is_ahead_free = self.course.is_some_and(|way| self.board().is_open(way));
        self.driver() == Driver::Player
            && self.is_at_rest()
            && !is_ahead_free
            && self.board().has_free_way()
    }

    /// Lets `elapsed` seconds pass.
    pub fn advance(&mut self, elapsed: f64) {
        let was_preparing = self.is_preparing();
        if self.drive(&mut (), elapsed) {
            self.cues.push(Cue::Beat);
        }
        if self.driver() == Driver::Autopilot {
            self.next_decision();
        }
        if !was_preparing && self.is_preparing() && !self.autopilot.is_bot {
            self.call_stand_in();
        }
    }

    fn make_players_step(&mut self) {
        match self.seats.all[0].pop_turn(self.game.board().heading()).or(self.course) {
            Some(way) if self.is_setting_off && self.is_needless_crash(way) => {
                self.halt(Phase::Paused);
                self.cues.push(Cue::Refused(way));
            }
            Some(way) => _ = self.step(way),
            None => {}
        }
    }

    /// The autopilot's next move, if that is known by now. A forfeit pauses the game.
    fn next_decision(&mut self) -> Option<Decision> {
        if let Some(&way) = self.way_out.front() {
            return Some(Decision::Step(way));
        }
        let next = self.seats.all[0].decided.front()?;
        self.status = next.status;
        self.forfeit = next.decision.as_ref().err().cloned();
        let decision = next.decision.as_ref().ok().copied();
        if decision.is_none() {
            self.seats.forget_moves();
            self.halt(Phase::Paused);
        }
        decision
    }

    fn leave_game(&self, outcome: Outcome) {
        self.ask(Request::LeaveGame(outcome, self.board().clone()));
    }

    fn call_stand_in(&mut self) {
        let Some(stand_in) = StandIn::new(self.board()) else { return };
        self.seats.forget_moves();
        let level = Arc::clone(self.board().shared_level());
        self.stand_in = Some((stand_in, self.ask(Request::Prepare(self.autopilot.planner, level))));
    }

    /// Has the stand-in choose the next move. It leaves once the planner is prepared, or if it has
    /// no safe step.
    fn ask_stand_in(&mut self) {
        let Some((stand_in, preparation)) = &mut self.stand_in else { return };
        let (board, decided) = (self.game.board(), &mut self.seats.all[0].decided);
        preparation.for_each(drop);
        if preparation.state() == State::Pending && decided.is_empty() {
            decided.extend(stand_in.step(board).map(|way| {
                let decision = Ok(Decision::Step(way));
                Decided { seat: 0, after: board.moves(), decision, status: None }
            }));
        }
        if preparation.state() != State::Pending || decided.is_empty() {
            self.stand_in = None;
        }
    }

    fn follow(&mut self, decision: Decision) {
        // Without skips a planner that has given up would circle until it stalled.
        let status = self.status.filter(|_| !self.autopilot.may_skip);
        let event = match (decision, status) {
            (Decision::Stop, _) if !self.kind().food_grows() => return self.give_up(),
            (Decision::Stop, _) | (_, Some(Status::Full)) => return self.halt(Phase::Full),
            (_, Some(Status::OutOfReach)) if !self.has_warned => {
                self.has_warned = true;
                return self.halt(Phase::OutOfReach);
            }
            (Decision::Skip, _) => self.skip_food(),
            (Decision::Step(way), _) => self.step(way),
        };
        self.seat().decided.pop_front();
        self.played_by.assisted = true;
        self.played_by.by_bot |= self.autopilot.is_bot;
        self.hunger.note(event);
        if self.hunger.has_stalled(self.board()) && !self.has_ended() {
            self.halt(Phase::Stalled);
        }
    }

    /// The solver has found no way to win, so the player has the wheel back, at rest.
    fn give_up(&mut self) {
        self.change_driver();
        self.pause();
        self.has_given_up = true;
    }

    fn skip_food(&mut self) -> Event {
        self.has_warned = false;
        self.way_out.clear();
        self.game.skip()
    }

    fn step(&mut self, way: Direction) -> Event {
        let (old_head, old_tail) = (self.board().head(), self.board().tail());
        let rules = HouseRules {
            is_gentle: self.mode == Mode::Gentle,
            // The fruit rewards a quick turn, so it is for a person who steers against the clock.
            has_bonuses: self.driver() == Driver::Player && self.speed() > 0.0,
        };
        let event = self.game.step_under(rules, way);
        // New food can close the coach's way.
        let is_on_way = self.way_out.pop_front() == Some(way);
        if !is_on_way || self.way_out.front().is_some_and(|&next| !self.board().is_open(next)) {
            self.way_out.clear();
        }
        if self.driver() == Driver::Player {
            self.cues.extend(Cue::felt(event));
            self.played_by.steered = true;
            self.played_by.by_key |= self.speeds.player == 0.0;
            let slowest = self.played_by.slowest.get_or_insert(self.speeds.player);
            *slowest = slowest.min(self.speeds.player);
            self.seats.forget_moves();
        }
        // A snake that leans on a block is heard only once.
        let is_same = |(last, _): (Stride, f64)| (last.event, last.way) == (event, way);
        let is_repeat = event == Event::Blocked && self.stride().is_some_and(is_same);
        let onward = self.board().level().tiles().heading(old_head, self.board().head());
        (self.course, self.is_setting_off) = (onward.or(Some(way)), false);
        if event == Event::OpenedGates {
            self.reach = Reach::new(self.board().stage());
        }
        self.clock.show(vec![Some(Stride { event, way, old_tail })]);
        if !is_repeat {
            self.cues.extend(Cue::of_move(event, self.game.board(), &self.game.bonuses));
        }
        if event.is_meal() {
            self.meals.push(self.board().steps());
            self.has_warned = false;
        }
        if let Some(end) = end_of(self.board(), self.mode) {
            (self.clock.phase, self.moves_asked) = (end, 0);
        }
        if let Some(outcome) = Outcome::of(self.board()).filter(|_| self.autopilot.is_bot) {
            self.leave_game(outcome);
        }
        event
    }

    /// Whether this way is a wall, the body or the neck, while another is free.
    fn is_needless_crash(&self, way: Direction) -> bool {
        matches!(self.board().preview(way), Event::Died(_) | Event::Ignored)
            && self.board().has_free_way()
    }

    fn seat(&mut self) -> &mut Seat {
        &mut self.seats.all[0]
    }

    fn change_driver(&mut self) {
        self.seat().turns.clear();
        self.seat().is_handed_over ^= true;
        (self.hunger, self.has_warned, self.moves_asked) = (Hunger::default(), false, 0);
        (self.course, self.is_setting_off) = (self.board().heading(), true);
        self.speeds = Speeds::new(self.speeds.player, self.speeds.handover);
        let is_player = self.driver() == Driver::Player;
        self.cues.push(if is_player { Cue::TookBack } else { Cue::HandedOver });
        self.clock.phase = match self.phase() {
            _ if is_player && !self.kind().time_runs() => Phase::Waiting,
            Phase::Paused | Phase::Stalled | Phase::OutOfReach | Phase::Full => Phase::Paused,
            _ if is_player && self.speeds.player > 0.0 => Phase::Grace(GRACE),
            _ => Phase::Running,
        };
        if is_player || self.clock.progress() >= 1.0 {
            self.clock.settle();
        }
    }

    fn halt(&mut self, phase: Phase) {
        (self.is_setting_off, self.moves_asked) = (true, 0);
        self.clock.halt(phase);
        self.seat().turns.clear();
    }

    fn resume(&mut self) {
        match self.phase() {
            Phase::Stalled => self.hunger = Hunger::default(),
            Phase::Paused | Phase::OutOfReach => {}
            _ => return,
        }
        if self.driver() == Driver::Player && self.speed() > 0.0 {
            self.clock.count_down(BEATS, SECONDS_A_BEAT);
            self.cues.push(Cue::Beat);
        } else {
            self.clock.halt(Phase::Running);
        }
    }
}

impl Driven for Session {
    type World = ();

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn pace(&self) -> Pace {
        Pace { speed: self.speed(), has_person: self.driver() == Driver::Player }
    }

    fn is_move_asked(&self) -> bool {
        self.moves_asked > 0
    }

    /// Keeps the worker ahead of the game. If it fails, the game pauses.
    fn think(&mut self) {
        if self.driver() == Driver::Player {
            return;
        }
        self.ask_stand_in();
        // At rest a planner's route is shown, but what has just failed isn't started again.
        let may_rest = !self.autopilot.is_bot && !self.has_worker_failed && !self.has_ended();
        let has_other_guide = !self.way_out.is_empty() || self.stand_in.is_some();
        if self.phase() != Phase::Running && !may_rest || has_other_guide {
            return;
        }
        let (speed, game) = (self.speed(), &self.game);
        let request =
            |lookahead| Request::Play(self.autopilot, game.without_history().into(), lookahead);
        self.has_worker_failed = !self.seats.think(&[0], game.board().moves(), speed, request);
        if self.has_worker_failed {
            self.halt(Phase::Paused);
        }
    }

    fn upcoming(&mut self) -> Option<Upcoming> {
        let is_skip = self.driver() == Driver::Autopilot && self.next_decision()? == Decision::Skip;
        Some(if is_skip { Upcoming::Skip } else { Upcoming::Step })
    }

    fn make_move(&mut self, (): &mut ()) {
        self.moves_asked = self.moves_asked.saturating_sub(1);
        if self.driver() == Driver::Player {
            self.make_players_step();
        } else if let Some(decision) = self.next_decision() {
            self.follow(decision);
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.leave_game(Outcome::Quit);
    }
}

fn new_worker(background: &Background, board: &Board, autopilot: Autopilot) -> Rc<Worker> {
    let worker = background.worker();
    if board.level().arena().len() <= EAGER_CELLS && !autopilot.is_bot {
        worker.ask(Request::Prepare(autopilot.planner, Arc::clone(board.shared_level())));
    }
    Rc::new(worker)
}
