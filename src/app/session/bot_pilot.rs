//! A bot at the wheel. A worker talks to it, so that the window never waits.

use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Autopilot;
use crate::ai::Decision;
use crate::ai::bot::{Bot, Forfeit, Solo};
use crate::app::host::{Machine, Worker};
use crate::record::replay::Outcome;
use crate::rules::game::Board;

type Answer = Result<Decision, Forfeit>;

pub(crate) struct BotPilot {
    pub bot: Bot,
    machine: Rc<dyn Machine>,
    may_skip: bool,
    /// `None` until it is first asked for a move.
    run: Option<Run>,
}

/// The program, from its start to the end of the game or its forfeit.
struct Run {
    worker: Worker,
    /// Only the worker locks it.
    solo: Arc<Mutex<Solo>>,
    /// The move count of the board that it is thinking about.
    asked: Option<(u64, Receiver<Answer>)>,
    /// A move chosen and not yet made, and the move count of the board it is for.
    chosen: Option<(u64, Decision)>,
    has_answered: bool,
}

impl BotPilot {
    /// It drives in the place of `autopilot`, and by the same settings.
    pub fn new(bot: &Bot, autopilot: &Autopilot) -> Self {
        let (machine, may_skip) = (Rc::clone(&autopilot.machine), autopilot.may_skip());
        Self { bot: bot.clone(), machine, may_skip, run: None }
    }

    pub fn is_starting(&self) -> bool {
        self.run.as_ref().is_none_or(|run| !run.has_answered)
    }

    /// The next move, if it is known within `patience`. After a forfeit this starts the bot again.
    pub fn peek(&mut self, board: &Board, patience: Duration) -> Option<Answer> {
        let run = self.run.get_or_insert_with(|| Run {
            worker: self.machine.worker(),
            solo: Arc::new(Mutex::new(self.bot.solo(board, self.may_skip))),
            asked: None,
            chosen: None,
            has_answered: false,
        });
        let answer = run.peek(board, patience)?;
        self.run.take_if(|_| answer.is_err());
        Some(answer)
    }

    /// A step into a block leaves the board as it was, and still calls for a new answer.
    pub fn forget_move(&mut self) {
        self.run.iter_mut().for_each(|run| run.chosen = None);
    }

    pub fn finish(&mut self, outcome: Outcome) {
        if let Some(run) = self.run.take() {
            run.queue(move |solo: &mut Solo| solo.finish(outcome));
        }
    }
}

impl Drop for BotPilot {
    fn drop(&mut self) {
        self.finish(Outcome::Quit);
    }
}

impl Run {
    fn peek(&mut self, board: &Board, patience: Duration) -> Option<Answer> {
        while self.chosen.is_none_or(|(moves, _)| moves != board.moves()) {
            if let Some((moves, answer)) = &self.asked {
                match answer.recv_timeout(patience).ok()? {
                    Ok(decision) => self.chosen = Some((*moves, decision)),
                    forfeit => return Some(forfeit),
                }
                (self.asked, self.has_answered) = (None, true);
            } else {
                let ((sender, answer), board) = (mpsc::channel(), board.clone());
                self.asked = Some((board.moves(), answer));
                self.queue(move |solo: &mut Solo| _ = sender.send(solo.decide(&board)));
            }
        }
        self.chosen.map(|(_, decision)| Ok(decision))
    }

    fn queue(&self, job: impl FnOnce(&mut Solo) + Send + 'static) {
        let solo = Arc::clone(&self.solo);
        (self.worker)(Box::new(move || {
            job(&mut solo.lock().unwrap_or_else(PoisonError::into_inner))
        }));
    }
}
