//! What the solver knows of the puzzle in play: its par, whether it is lost, and the hint.

use std::sync::Arc;

use crate::ai::puzzle::{Outlook, Solution};
use crate::ai::thinker::{Answer, Request};
use crate::app::Context;
use crate::app::background::Worker;
use crate::app::session::Session;
use crate::app::task::{State, Task};
use crate::record::undos::Undos;
use crate::rules::game::{History, Move};
use crate::rules::grid::Direction;

pub(crate) struct Puzzle {
    /// The solution from the start. `None` while the solver is at it.
    pub best: Option<Solution>,
    /// The same for the position on the board.
    pub outlook: Option<Outlook>,
    /// Whether a hint has been asked for in this position.
    pub wants_hint: bool,
    /// The moves that led to that position.
    history: History,
    solving: Task<Answer>,
    reviewing: Task<Answer>,
    worker: Worker,
}

impl Puzzle {
    /// `None` if the game is no puzzle.
    pub(super) fn of(cx: &Context, session: &Session) -> Option<Self> {
        let worker = (!session.kind().food_grows()).then(|| cx.background.worker())?;
        Some(Self {
            best: None,
            outlook: None,
            wants_hint: false,
            history: session.game().history().clone(),
            solving: worker.ask(Request::Solve(Arc::clone(session.board().shared_level()))),
            reviewing: worker.ask(Request::Review(session.replay())),
            worker,
        })
    }

    pub fn par(&self) -> Option<u64> {
        self.best.as_ref()?.par(crate::rules::level::Kind::Puzzle)
    }

    /// Whether the par may yet become known.
    pub fn is_solving(&self) -> bool {
        self.best.is_none() && self.solving.state() == State::Pending
    }

    pub fn is_thinking(&self) -> bool {
        self.is_solving() || self.outlook.is_none() && self.reviewing.state() == State::Pending
    }

    pub fn is_lost(&self) -> bool {
        matches!(self.outlook, Some(Outlook::Lost(_)))
    }

    /// The steps that led to the last position that isn't lost, once this one is.
    pub fn way_back(&self) -> Option<u64> {
        if let Some(Outlook::Lost(steps)) = self.outlook { steps } else { None }
    }

    /// The next step of the shortest solution, if it has been asked for and is known.
    pub fn hint(&self) -> Option<Direction> {
        let Some(Outlook::Open(solution)) = &self.outlook else { return None };
        solution.moves.as_ref()?.first().copied().filter(|_| self.wants_hint)
    }

    /// Another try is on the board, of which nothing is known but the par.
    pub(super) fn jump_to(&mut self, session: &Session) {
        (self.history, self.outlook) = (session.game().history().clone(), None);
        self.wants_hint = false;
        self.reviewing = self.worker.ask(Request::Review(session.replay()));
    }

    /// Catches up with the game's moves and the solver's answers.
    pub(super) fn follow(&mut self, session: &mut Session, undos: &mut Undos) {
        let history = session.game().history();
        if *history != self.history {
            let before = std::mem::replace(&mut self.history, history.clone());
            undos.follow(&before.letters(), &history.letters());
            self.outlook =
                self.outlook.take().and_then(|known| carried_over(known, &before, history));
            self.wants_hint = false;
            if self.outlook.is_none() {
                self.reviewing = self.worker.ask(Request::Review(session.replay()));
            }
        }
        for answer in self.solving.by_ref().chain(&mut self.reviewing) {
            match answer {
                Answer::Solution(solution) => self.best = Some(solution),
                Answer::Outlook(outlook) => self.outlook = Some(outlook),
                _ => {}
            }
        }
        if self.hint().is_some() {
            session.note_help();
        }
    }
}

/// What was known `before` still holds for a snake that has kept to the solution, or that hasn't
/// gone back to where it was lost.
fn carried_over(known: Outlook, before: &History, now: &History) -> Option<Outlook> {
    match known {
        Outlook::Lost(open) => (open < Some(now.steps() as u64)).then_some(known),
        Outlook::Open(Solution { moves, is_proved }) => {
            let (mut rest, made) = (moves?, now.steps().checked_sub(before.steps())?);
            let planned = before.moves().chain(rest.drain(..made.min(rest.len())).map(Move::Step));
            planned
                .eq(now.moves())
                .then_some(Outlook::Open(Solution { moves: Some(rest), is_proved }))
        }
    }
}
