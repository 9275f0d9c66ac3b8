//! What the solver knows of the course or puzzle in play: its par, whether it is lost, and the hint.

use std::sync::Arc;

use crate::ai::puzzle::{Outlook, Solution, is_plainly_lost};
use crate::ai::thinker::{Answer, Request};
use crate::app::Context;
use crate::app::background::Worker;
use crate::app::session::Session;
use crate::app::task::{State, Task};
use crate::record::undos::Undos;
use crate::rules::game::{History, Move};
use crate::rules::grid::Direction;
use crate::rules::level::Level;

pub(crate) struct Solver {
    level: Arc<Level>,
    /// The solution from the start. `None` while the solver is at it.
    pub best: Option<Solution>,
    /// The same for the position on the board. On a course it is worked out only when needed.
    outlook: Option<Outlook>,
    /// Whether the player has asked for help in this position.
    is_asked: bool,
    is_plainly_lost: bool,
    /// The moves that led to that position.
    history: History,
    solving: Task<Answer>,
    reviewing: Option<Task<Answer>>,
    worker: Worker,
}

impl Solver {
    /// `None` on an endless level. An `earlier` one is kept if it has this level's par.
    pub(super) fn of(cx: &Context, session: &Session, earlier: Option<Self>) -> Option<Self> {
        let level = Some(session.board().shared_level()).filter(|it| !it.kind().food_grows())?;
        let mut solver = earlier.filter(|it| it.level == *level).unwrap_or_else(|| {
            let worker = cx.background.worker();
            Self {
                level: Arc::clone(level),
                best: None,
                outlook: None,
                is_asked: false,
                is_plainly_lost: false,
                history: History::default(),
                solving: worker.ask(Request::Solve(Arc::clone(level))),
                reviewing: None,
                worker,
            }
        });
        solver.move_on(session, None);
        Some(solver)
    }

    pub fn par(&self) -> Option<u64> {
        self.best.as_ref()?.par(self.level.kind())
    }

    /// Whether the par may yet become known.
    pub fn is_solving(&self) -> bool {
        self.best.is_none() && self.solving.state() == State::Pending
    }

    pub fn is_thinking(&self) -> bool {
        let is_reviewing = self.reviewing.as_ref().is_some_and(|it| it.state() == State::Pending);
        self.is_solving() || self.outlook.is_none() && is_reviewing
    }

    pub fn is_asked(&self) -> bool {
        self.is_asked
    }

    /// What the player may be told of the position. To call it lost would give the level's idea
    /// away, so that waits until they ask, or could see it for themselves.
    pub fn outlook(&self) -> Option<&Outlook> {
        let is_hopeless = self.outlook == Some(Outlook::Lost(None));
        self.outlook.as_ref().filter(|_| self.is_asked || self.is_plainly_lost || is_hopeless)
    }

    /// Whether the player has been told that the position is lost.
    pub fn is_lost(&self) -> bool {
        matches!(self.outlook(), Some(Outlook::Lost(_)))
    }

    /// The steps that led to the last position that isn't lost, once this one is said to be.
    pub fn way_back(&self) -> Option<u64> {
        if let Some(Outlook::Lost(steps)) = self.outlook() { *steps } else { None }
    }

    /// The next step of the shortest solution, if it has been asked for and is known.
    pub fn hint(&self) -> Option<Direction> {
        let Some(Outlook::Open(solution)) = self.outlook() else { return None };
        solution.moves.as_ref()?.first().copied()
    }

    /// The player wants to know how things stand.
    pub(super) fn ask(&mut self) {
        self.is_asked = true;
    }

    /// Catches up with the game's moves and the solver's answers.
    pub(super) fn follow(&mut self, session: &mut Session, undos: &mut Undos) {
        let (history, time_runs) = (session.game().history(), self.level.kind().time_runs());
        if *history != self.history {
            if !time_runs {
                undos.follow(&self.history.letters(), &history.letters());
            }
            let known = self.outlook.take().and_then(|it| carried_over(it, &self.history, history));
            self.move_on(session, known);
        }
        self.is_asked |= session.take_giving_up();
        // A puzzle's hint should come at once, but a running snake would outpace the solver.
        let is_needed = !time_runs || self.is_asked || self.is_plainly_lost;
        if is_needed && self.outlook.is_none() && self.reviewing.is_none() && !session.has_ended() {
            self.reviewing = Some(self.worker.ask(Request::Review(session.replay())));
        }
        for answer in self.solving.by_ref().chain(self.reviewing.iter_mut().flatten()) {
            match answer {
                Answer::Solution(solution) => self.best = Some(solution),
                Answer::Outlook(outlook) => self.outlook = Some(outlook),
                _ => {}
            }
        }
        if self.hint().is_some() || self.way_back().is_some() && !self.is_plainly_lost {
            session.note_help();
        }
    }

    /// Another position is on the board, of which this much is `known`.
    fn move_on(&mut self, session: &Session, known: Option<Outlook>) {
        (self.history, self.outlook) = (session.game().history().clone(), known);
        (self.is_asked, self.reviewing) = (false, None);
        self.is_plainly_lost = !session.board().is_over() && is_plainly_lost(session.board());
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
