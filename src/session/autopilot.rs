//! A planner that thinks on a thread of its own, so that the window never waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Preparation;
use crate::ai::{Planner, Status};
use crate::game::{Board, Game};
use crate::grid::{Cell, Direction};

/// Lanes are laid before they are asked for on levels up to this many cells.
const EAGER_CELLS: usize = 2500;

struct Question {
    /// `None` the first time.
    planner: Option<Box<dyn Planner>>,
    board: Board,
}

pub(crate) struct Autopilot {
    pub preparation: Preparation,
    /// `None` while the thread has it.
    planner: Option<Box<dyn Planner>>,
    questions: Sender<Question>,
    answers: Receiver<(Box<dyn Planner>, Direction)>,
    /// The step count of the board that the thread is thinking about.
    asked_at: Option<u64>,
    /// A step chosen, and the step count of the board it is for.
    chosen: Option<(u64, Direction)>,
    status: Option<Status>,
}

impl Autopilot {
    pub fn new(preparation: Preparation, game: &Game) -> Self {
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
                let way = planner.steer(&board);
                if outbox.send((planner, way)).is_err() {
                    break;
                }
            }
        });
        Self {
            preparation,
            planner: None,
            questions,
            answers,
            asked_at: None,
            chosen: None,
            status: None,
        }
    }

    /// The next step, if it is known within `patience`. Asking again gives the same step.
    pub fn peek(&mut self, board: &Board, patience: Duration) -> Option<Direction> {
        while self.chosen.is_none_or(|(steps, _)| steps != board.steps()) {
            if let Some(steps) = self.asked_at {
                let (planner, way) = self.answers.recv_timeout(patience).ok()?;
                (self.planner, self.asked_at, self.chosen) =
                    (Some(planner), None, Some((steps, way)));
            } else if let Some(planner) = self.planner.as_mut().filter(|p| p.has_next_step(board)) {
                self.chosen = Some((board.steps(), planner.steer(board)));
            } else {
                let question = Question { planner: self.planner.take(), board: board.clone() };
                self.questions.send(question).ok()?;
                self.asked_at = Some(board.steps());
            }
        }
        self.status = self.planner.as_ref().and_then(|planner| planner.status());
        self.chosen.map(|(_, way)| way)
    }

    /// The cells that the head is to enter, starting with the next.
    pub fn route(&self, board: &Board) -> Vec<Cell> {
        let chosen =
            self.chosen.filter(|&(steps, way)| steps == board.steps() && board.is_open(way));
        let next = chosen.and_then(|(_, way)| board.shape().step(board.head(), way));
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
