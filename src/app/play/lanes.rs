//! The autopilot's lanes, while a player has them shown.

use std::sync::Arc;
use std::time::Duration;

use crate::ai::PlannerKind;
use crate::app::session::{Autopilot, Session};
use crate::app::{Context, Message};
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};

const SECONDS_BETWEEN_FETCHES: f64 = 0.3;

#[derive(Default)]
pub(crate) struct Lanes {
    pub steps: Vec<(Cell, Direction)>,
    /// Seconds until they are fetched again.
    wait: f64,
    /// For a replay: a planner of their own, and the position that it is thinking about.
    guide: Option<(Autopilot, Board)>,
}

impl Lanes {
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

    pub(super) fn follow_game(&mut self, session: &mut Session, elapsed: f64) {
        self.wait -= elapsed;
        if self.wait > 0.0 {
            return;
        }
        // While a player drives they are fetched once, so that they don't flip with each turn.
        if self.steps.is_empty() {
            session.consult_autopilot();
        }
        if let Some(steps) = session.autopilot().lanes() {
            (self.steps, self.wait) = (steps, SECONDS_BETWEEN_FETCHES);
        }
    }

    pub(in crate::app) fn follow_replay(&mut self, cx: &Context, board: &Board, elapsed: f64) {
        let (autopilot, asked) = self.guide.get_or_insert_with(|| {
            (cx.autopilot(board, None), Board::new(Arc::clone(board.shared_level())))
        });
        if autopilot.peek(asked, Duration::ZERO).is_none() {
            return;
        }
        self.wait -= elapsed;
        if self.wait <= 0.0 {
            (self.steps, self.wait) =
                (autopilot.lanes().unwrap_or_default(), SECONDS_BETWEEN_FETCHES);
            if !board.is_over() {
                asked.clone_from(board);
            }
        }
    }
}
