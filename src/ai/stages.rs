//! Plays a level that has keys. Keys come first, and each stage has an ordinary planner for when
//! no safe way to one is found. To that planner an opening is a handover on a new map.

use std::sync::{Arc, OnceLock};

use super::floor::Floor;
use super::position::{Plan, Position};
use super::{Decision, Factory, Planner, Status, greedy, key_search};
use crate::rules::game::{Board, Event};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::{Level, Stage};
use crate::rules::random::{Purpose, Random};

/// For this many steps for each arena cell, the snake keeps moving and looking for a way to a
/// key. Only then may the stage's planner give up.
const KEY_PATIENCE: u64 = 3;

/// Does a planner's slow work on one stage.
pub(super) type Prepare = fn(&Level, &Stage) -> Factory;

/// What the games on a level share. Most leave an early stage before they need its planner.
struct Stages {
    floors: Vec<Floor>,
    factories: Vec<OnceLock<Factory>>,
    prepare: Prepare,
}

struct KeyFetcher {
    stages: Arc<Stages>,
    seed: u64,
    random: Random,
    /// The way to a key, and on to safety.
    trip: Plan,
    /// Whether the last step was one of the trip's.
    is_on_trip: bool,
    /// Whether the trip has had its meal, after which it holds wherever food falls.
    has_eaten: bool,
    /// The planner that last steered, and the number of its stage.
    planner: Option<(usize, Box<dyn Planner>)>,
    /// The game's steps and skips when it was last asked.
    moves: u64,
    /// The steps at which the search for a way first and last failed, since it last succeeded.
    failures: Option<(u64, u64)>,
    /// Whether it has failed only for a while, so that a key may yet be had.
    is_hopeful: bool,
}

/// `last` makes the planners for the last stage.
pub(super) fn with_keys(level: &Level, last: Factory, prepare: Prepare) -> Factory {
    if level.stages()[0].lock.keys.is_empty() {
        return last;
    }
    let floors = level.stages().iter().map(|stage| Floor::with_gates_of(level, stage)).collect();
    let early = level.stages()[1..].iter().map(|_| OnceLock::new());
    let factories = early.chain([OnceLock::from(last)]).collect();
    let stages = Arc::new(Stages { floors, factories, prepare });
    Box::new(move |seed| {
        Box::new(KeyFetcher {
            stages: Arc::clone(&stages),
            seed,
            random: Random::new(seed, Purpose::Planner, 3),
            trip: Plan::default(),
            is_on_trip: false,
            has_eaten: false,
            planner: None,
            moves: 0,
            failures: None,
            is_hopeful: false,
        })
    })
}

impl KeyFetcher {
    fn think(&mut self, board: &Board, may_skip: bool) -> Decision {
        self.drop_outgrown_planner(board);
        self.is_on_trip = self.trip_goes_on(board) || self.find_trip(board);
        if self.is_on_trip {
            self.planner.take_if(|(stage, _)| *stage != board.stage_number());
            let way = self.trip.take_step(board);
            self.has_eaten |= board.preview(way) == Event::Ate;
            return Decision::Step(way);
        }
        let patience = KEY_PATIENCE * board.stage().arena.cells().len() as u64;
        self.is_hopeful = self.failures.is_some_and(|(first, _)| board.steps() < first + patience);
        let may_skip = may_skip && !self.is_hopeful;
        self.planner(board).next_move(board, may_skip)
    }

    fn trip_goes_on(&self, board: &Board) -> bool {
        self.trip.goes_on_from(board) || self.has_eaten && self.trip.holds_on(board)
    }

    /// A stage's planner may open the gates in passing, halfway through steps that only it can
    /// finish alive. So it steers on until the tail is in reach, or someone else has moved.
    fn drop_outgrown_planner(&mut self, board: &Board) {
        let floor = &self.stages.floors[board.stage_number()];
        let is_handover = self.is_on_trip || self.moves + 1 != board.moves();
        self.moves = board.moves();
        let is_outgrown = |(stage, _): &mut (usize, Box<dyn Planner>)| {
            *stage != board.stage_number()
                && (is_handover || Position::new(floor, board).way_to_tail().is_some())
        };
        if self.planner.take_if(is_outgrown).is_some() {
            self.failures = None;
        }
    }

    fn find_trip(&mut self, board: &Board) -> bool {
        let now = board.steps();
        self.failures.take_if(|&mut (_, last)| now < last || board.keys().is_empty());
        // The longer the search has failed, the less often it is tried.
        let is_due = self.failures.is_none_or(|(first, last)| now > last + (last - first) / 8);
        if board.keys().is_empty() || !is_due {
            return false;
        }
        let found = key_search::find(&self.stages.floors, board, &mut self.random);
        self.failures = found.is_none().then(|| (self.failures.map_or(now, |it| it.0), now));
        (self.trip, self.has_eaten) = (Plan::through(found.unwrap_or_default(), board), false);
        self.failures.is_none()
    }

    fn planner(&mut self, board: &Board) -> &mut dyn Planner {
        let (number, stage) = (board.stage_number(), board.stage());
        let prepare = || match stage.arena.cells() {
            [] => greedy::prepare(),
            _ => (self.stages.prepare)(board.level(), stage),
        };
        let new = || (number, self.stages.factories[number].get_or_init(prepare)(self.seed));
        self.planner.get_or_insert_with(new).1.as_mut()
    }

    /// The stage's planner, if that made the last step.
    fn steering(&self) -> Option<&dyn Planner> {
        self.planner.as_ref().filter(|_| !self.is_on_trip).map(|(_, planner)| planner.as_ref())
    }
}

impl Planner for KeyFetcher {
    fn steer(&mut self, board: &Board) -> Direction {
        match self.think(board, false) {
            Decision::Step(way) => way,
            Decision::Skip | Decision::Stop => super::last_resort(board),
        }
    }

    fn decide(&mut self, board: &Board) -> Decision {
        self.think(board, true)
    }

    fn route(&self) -> Vec<Cell> {
        self.steering().map_or_else(|| self.trip.cells(), Planner::route)
    }

    fn status(&self) -> Option<Status> {
        match self.steering().map_or(Some(Status::Safe), Planner::status) {
            Some(Status::Full | Status::OutOfReach) if self.is_hopeful => Some(Status::Waiting),
            status => status,
        }
    }

    fn lanes(&self) -> Vec<(Cell, Direction)> {
        self.steering().map_or(Vec::new(), Planner::lanes)
    }

    fn has_next_step(&self, board: &Board) -> bool {
        self.trip_goes_on(board)
            || board.keys().is_empty() && self.steering().is_some_and(|it| it.has_next_step(board))
    }
}
