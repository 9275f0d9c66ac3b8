//! A planner that thinks in the background, so that the window never waits for it.

use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::Preparation;
use crate::ai::{Decision, Planner, PlannerKind, Status};
use crate::app::host::{Machine, Worker};
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};

/// Lanes are laid before they are asked for on levels up to this many cells.
const EAGER_CELLS: usize = 2500;

type Answer = (Box<dyn Planner>, Decision);

pub(crate) struct Autopilot {
    pub preparation: Preparation,
    pub(super) machine: Rc<dyn Machine>,
    may_skip: bool,
    worker: Worker,
    /// `None` at first, and while the worker has it.
    planner: Option<Box<dyn Planner>>,
    /// The move count of the board that the worker is thinking about.
    asked: Option<(u64, Receiver<Answer>)>,
    /// A move chosen, and the move count of the board it is for.
    chosen: Option<(u64, Decision)>,
    status: Option<Status>,
}

impl Autopilot {
    /// Shares the slow work of an `earlier` one, if that was for the same planner and map.
    pub fn new(
        machine: Rc<dyn Machine>,
        (kind, may_skip): (PlannerKind, bool),
        board: &Board,
        earlier: Option<&Self>,
    ) -> Self {
        let preparation = Preparation::new(kind, board, earlier.map(|old| &old.preparation));
        let worker = machine.worker();
        if board.level().arena().len() <= EAGER_CELLS && !preparation.is_done() {
            let make_planner = preparation.job(board);
            worker(Box::new(move || drop(make_planner())));
        }
        Self {
            preparation,
            machine,
            may_skip,
            worker,
            planner: None,
            asked: None,
            chosen: None,
            status: None,
        }
    }

    /// One that has made no plans yet, for a game that has gone back in time.
    pub fn afresh(&self) -> Self {
        Self {
            preparation: self.preparation.clone(),
            machine: Rc::clone(&self.machine),
            may_skip: self.may_skip,
            worker: self.machine.worker(),
            planner: None,
            asked: None,
            chosen: None,
            status: None,
        }
    }

    pub fn may_skip(&self) -> bool {
        self.may_skip
    }

    /// The next move, if it is known within `patience`. Asking again gives the same move.
    pub fn peek(&mut self, board: &Board, patience: Duration) -> Option<Decision> {
        while self.chosen.is_none_or(|(moves, _)| moves != board.moves()) {
            if let Some((moves, answer)) = &self.asked {
                let (planner, decision) = answer.recv_timeout(patience).ok()?;
                (self.planner, self.chosen) = (Some(planner), Some((*moves, decision)));
                self.asked = None;
            } else if let Some(planner) = self.planner.as_mut().filter(|p| p.has_next_step(board)) {
                self.chosen = Some((board.moves(), planner.next_move(board, self.may_skip)));
            } else {
                self.ask(board.clone());
            }
        }
        self.status = self.planner.as_ref().and_then(|planner| planner.status());
        self.chosen.map(|(_, decision)| decision)
    }

    fn ask(&mut self, board: Board) {
        let (planner, may_skip) = (self.planner.take(), self.may_skip);
        let make_planner = planner.is_none().then(|| self.preparation.job(&board));
        let (sender, answer) = mpsc::channel();
        self.asked = Some((board.moves(), answer));
        (self.worker)(Box::new(move || {
            if let Some(mut planner) = planner.or_else(|| make_planner?()) {
                let decision = planner.next_move(&board, may_skip);
                _ = sender.send((planner, decision));
            }
        }));
    }

    /// The cells that the head is to enter, starting with the next.
    pub fn route(&self, board: &Board) -> Vec<Cell> {
        let next = match self.chosen {
            Some((moves, Decision::Step(way))) if moves == board.moves() && board.is_open(way) => {
                board.shape().step(board.head(), way)
            }
            _ => None,
        };
        next.zip(self.planner.as_ref())
            .map_or(Vec::new(), |(next, p)| [vec![next], p.route()].concat())
    }

    /// The planner's lanes, unless it is busy.
    pub fn lanes(&self) -> Option<Vec<(Cell, Direction)>> {
        self.planner.as_ref().map(|planner| planner.lanes())
    }

    pub fn status(&self) -> Option<Status> {
        self.status
    }
}
