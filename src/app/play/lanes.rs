//! The autopilot's lanes, while a player has them shown.

use crate::ai::PlannerKind;
use crate::ai::thinker::{Answer, Request};
use crate::app::background::Worker;
use crate::app::session::Session;
use crate::app::task::{State, Task};
use crate::app::{Context, Message};
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};

const SECONDS_BETWEEN_FETCHES: f64 = 0.3;

#[derive(Default)]
pub(crate) struct ShownLanes {
    pub steps: Vec<(Cell, Direction)>,
    /// Seconds until they are fetched again.
    wait: f64,
    asked: Option<Task<Answer>>,
    /// A replay has no planner, so its lanes have one of their own.
    worker: Option<Worker>,
}

impl ShownLanes {
    pub(in crate::app) fn toggle(shown: &mut Option<Self>, cx: &mut Context) {
        match cx.planner() {
            _ if shown.take().is_some() => {}
            PlannerKind::Lanes => {
                *shown = Some(Self::default());
                cx.tell(Message::Lanes);
            }
            other => cx.tell(Message::NoLanes(other)),
        }
    }

    /// While a player drives, the planner's lanes stay as they are, and don't flip with each turn.
    pub(super) fn follow_game(&mut self, session: &Session, elapsed: f64) {
        if self.is_due(session.board(), elapsed) {
            let (autopilot, board) = (session.autopilot(), session.board().clone());
            self.asked = Some(session.ask(Request::Lanes { autopilot, board, refit: false }));
        }
    }

    pub(in crate::app) fn follow_replay(&mut self, cx: &Context, board: &Board, elapsed: f64) {
        if self.is_due(board, elapsed) {
            let request =
                Request::Lanes { autopilot: cx.autopilot(), board: board.clone(), refit: true };
            self.asked =
                Some(self.worker.get_or_insert_with(|| cx.background.worker()).ask(request));
        }
    }

    /// Takes in the last answer, and tells whether it is time to ask again.
    fn is_due(&mut self, board: &Board, elapsed: f64) -> bool {
        self.wait -= elapsed;
        if let Some(Answer::Lanes(steps)) = self.asked.as_mut().and_then(Iterator::last) {
            (self.steps, self.wait) = (steps, SECONDS_BETWEEN_FETCHES);
        }
        let is_idle = self.asked.as_ref().is_none_or(|task| task.state() == State::Done);
        is_idle && self.wait <= 0.0 && (self.steps.is_empty() || !board.is_over())
    }
}
