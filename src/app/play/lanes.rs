//! The autopilot's lanes, while a player has them shown.

use crate::ai::PlannerKind;
use crate::app::session::Session;
use crate::app::{Context, Message};
use crate::rules::grid::{Cell, Direction};

const SECONDS_BETWEEN_FETCHES: f64 = 0.3;

#[derive(Default)]
pub(crate) struct Lanes {
    pub steps: Vec<(Cell, Direction)>,
    /// Seconds until they are fetched again.
    wait: f64,
}

impl Lanes {
    pub(in crate::app) fn toggle(shown: &mut Option<Self>, cx: &mut Context) {
        match cx.planner() {
            _ if shown.take().is_some() => {}
            PlannerKind::Lanes => *shown = Some(Self::default()),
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
            *self = Self { steps, wait: SECONDS_BETWEEN_FETCHES };
        }
    }
}
