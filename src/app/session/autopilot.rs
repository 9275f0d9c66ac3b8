//! A planner that thinks on a thread of its own, so that the window never waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Preparation;
use crate::ai::{Decision, Planner, Status};
use crate::rules::game::{Board, Game};
use crate::rules::grid::{Cell, Direction};

/// Lanes are laid before they are asked for on levels up to this many cells.
const EAGER_CELLS: usize = 2500;

struct Question {
    /// `None` the first time.
    planner: Option<Box<dyn Planner>>,
    board: Board,
}

pub(crate) struct Autopilot {
    pub preparation: Preparation,
    may_skip: bool,
    /// `None` while the thread has it.
    planner: Option<Box<dyn Planner>>,
    questions: Sender<Question>,
    answers: Receiver<(Box<dyn Planner>, Decision)>,
    /// The move count of the board that the thread is thinking about.
    asked_at: Option<u64>,
    /// A move chosen, and the move count of the board it is for.
    chosen: Option<(u64, Decision)>,
    status: Option<Status>,
}

impl Autopilot {
    pub fn new(preparation: Preparation, game: &Game, may_skip: bool) -> Self {
        let (questions, inbox) = mpsc::channel::<Question>();
        let (outbox, answers) = mpsc::channel();
        let make_planner = preparation.job(game.board());
        let is_eager = game.board().level().arena().len() <= EAGER_CELLS;
        std::thread::spawn(move || {
            let mut first = is_eager.then(&make_planner).flatten();
            for Question { planner, board } in inbox {
                let Some(mut planner) = planner.or(first.take()).or_else(&make_planner) else {
                    break;
                };
                let decision = planner.next_move(&board, may_skip);
                if outbox.send((planner, decision)).is_err() {
                    break;
                }
            }
        });
        Self {
            preparation,
            may_skip,
            planner: None,
            questions,
            answers,
            asked_at: None,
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
            if let Some(moves) = self.asked_at {
                let (planner, decision) = self.answers.recv_timeout(patience).ok()?;
                (self.planner, self.asked_at, self.chosen) =
                    (Some(planner), None, Some((moves, decision)));
            } else if let Some(planner) = self.planner.as_mut().filter(|p| p.has_next_step(board)) {
                self.chosen = Some((board.moves(), planner.next_move(board, self.may_skip)));
            } else {
                let question = Question { planner: self.planner.take(), board: board.clone() };
                self.questions.send(question).ok()?;
                self.asked_at = Some(board.moves());
            }
        }
        self.status = self.planner.as_ref().and_then(|planner| planner.status());
        self.chosen.map(|(_, decision)| decision)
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
