//! Where each snake's moves come from: a person's turns, or a worker that thinks ahead for a
//! planner, an opponent or a bot.

use std::collections::VecDeque;
use std::rc::Rc;

use super::background::Worker;
use super::clock::LONGEST_FRAME;
use super::speed::PLAYER_LIMIT;
use super::task::{State, Task};
use crate::ai::Decision;
use crate::ai::thinker::{Answer, Decided, Lookahead, Request};
use crate::ai::versus::Player;
use crate::rules::grid::{Cell, Direction};

const MOST_TURNS: usize = 3;

pub(crate) struct Seat {
    pub player: Player,
    /// Whether a person has handed over: to the autopilot alone, and to `hard` in a match.
    pub is_handed_over: bool,
    /// The turns that a person has asked for, and the snake hasn't made yet.
    pub(super) turns: VecDeque<Direction>,
    /// The moves that the worker has answered, and the snake hasn't made yet.
    pub(super) decided: VecDeque<Decided>,
}

pub(crate) struct Seats {
    pub all: Vec<Seat>,
    /// Shared by the games on one map, so that a planner is prepared only once.
    pub(super) worker: Rc<Worker>,
    asked: Option<Task<Answer>>,
    /// The planner's route, as [`Answer::Route`] gave it.
    route: (u64, Vec<Cell>),
}

impl Seat {
    pub fn is_steered(&self) -> bool {
        self.player == Player::Human && !self.is_handed_over
    }

    /// The way that a snake which goes `now` will go once it has made the turns that are queued.
    pub(super) fn course(&self, now: Option<Direction>) -> Option<Direction> {
        let follow = |course: Option<Direction>, &turn: &Direction| {
            if course == Some(turn.opposite()) { course } else { Some(turn) }
        };
        self.turns.iter().fold(now, follow)
    }

    /// Queues a turn, unless the snake would be going that way by then.
    pub(super) fn push_turn(&mut self, way: Direction, course: Option<Direction>) {
        let is_new = self.turns.back() != Some(&way) && self.course(course) != Some(way);
        if is_new && self.turns.len() < MOST_TURNS {
            self.turns.push_back(way);
        }
    }

    /// The next turn, passing over any that lead back into the neck.
    pub(super) fn pop_turn(&mut self, heading: Option<Direction>) -> Option<Direction> {
        std::iter::from_fn(|| self.turns.pop_front()).find(|way| Some(way.opposite()) != heading)
    }
}

/// The way that a tap asks for. A snake that is moving on a `course` turns to that side. One that
/// stands still goes straight toward the tap, or by the other axis if only that is open.
pub(super) fn tapped_way(
    [x, y]: [f32; 2],
    head: Cell,
    course: Option<Direction>,
    is_open: impl Fn(Direction) -> bool,
) -> Option<Direction> {
    let reach = |way: Direction| {
        let (across, down) = way.offset();
        (x - f32::from(head.x) - 0.5) * across as f32 + (y - f32::from(head.y) - 0.5) * down as f32
    };
    let is_turn =
        |way: Direction| course.is_none_or(|course| ![course, course.opposite()].contains(&way));
    let merit = |way: Direction| (is_open(way), reach(way));
    let ways = Direction::ALL.into_iter().filter(|&way| is_turn(way) && reach(way) > 0.5);
    ways.reduce(|best, way| if merit(way) > merit(best) { way } else { best })
}

impl Seats {
    pub(super) fn new(players: impl IntoIterator<Item = Player>, worker: Rc<Worker>) -> Self {
        let seat = |player: Player| Seat {
            player,
            is_handed_over: false,
            turns: VecDeque::new(),
            decided: VecDeque::new(),
        };
        Self {
            all: players.into_iter().map(seat).collect(),
            worker,
            asked: None,
            route: (0, Vec::new()),
        }
    }

    /// Takes in the worker's answers, and asks for more if a seat that is `thinking` is short of
    /// moves for this speed. `moves` have been made so far. Returns false if the worker has failed.
    pub(super) fn think(
        &mut self,
        thinking: &[usize],
        moves: u64,
        speed: f64,
        request: impl FnOnce(Lookahead) -> Request,
    ) -> bool {
        // One move a frame is enough at any speed at which a person could take over.
        let wanted = if speed > PLAYER_LIMIT { (speed * LONGEST_FRAME).ceil() as usize } else { 1 };
        let is_sound = self.collect(moves);
        if is_sound
            && self.asked.is_none()
            && thinking.iter().any(|&seat| self.all[seat].decided.len() < wanted)
        {
            let decisions = |seat: &Seat| {
                seat.decided
                    .iter()
                    .map(|it| *it.decision.as_ref().unwrap_or(&Decision::Stop))
                    .collect()
            };
            let decided = self.all.iter().map(decisions).collect();
            self.asked = Some(self.worker.ask(request(Lookahead { decided, moves: wanted })));
        }
        is_sound && self.collect(moves)
    }

    /// The game has gone another way than the worker thought.
    pub(super) fn forget_moves(&mut self) {
        (self.asked, self.route.1) = (None, Vec::new());
        self.all.iter_mut().for_each(|seat| seat.decided.clear());
    }

    /// The cells that the first snake's head is to enter, now that it has made so many steps.
    pub fn route(&self, steps: u64) -> &[Cell] {
        let (start, cells) = &self.route;
        cells.get(steps.saturating_sub(*start) as usize + 1..).unwrap_or_default()
    }

    fn collect(&mut self, moves: u64) -> bool {
        for answer in self.asked.iter_mut().flatten() {
            match answer {
                // A person may have made that move meanwhile.
                Answer::Move(decided) if decided.after >= moves => {
                    self.all[decided.seat].decided.push_back(decided)
                }
                Answer::Route(steps, cells) => self.route = (steps, cells),
                _ => {}
            }
        }
        self.asked
            .take_if(|task| task.state() != State::Pending)
            .is_none_or(|task| task.state() == State::Done)
    }
}
