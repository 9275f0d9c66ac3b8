//! "Where did I lose it?": asks the coach in the background, and winds the picture back to its answer.

use crate::ai::thinker::{Answer, Request};
use crate::ai::{LastSafe, Verdict};
use crate::app::Context;
use crate::app::background::Worker;
use crate::app::clock::LONGEST_FRAME;
use crate::app::task::Task;
use crate::record::replay::{Replay, Tape};
use crate::rules::game::Move;
use crate::rules::grid::Direction;

const SECONDS_TO_WIND: f64 = 1.2;
const LEAST_MOVES_A_SECOND: f64 = 12.0;

/// The game itself stays as it ended, until the player plays on from the coach's position.
pub(crate) struct Coach {
    pub tape: Tape,
    /// `None` while the search goes on.
    verdict: Option<Verdict>,
    answer: Task<Answer>,
    /// Moves wound back, with the part of the next.
    wound: f64,
    _worker: Worker,
}

pub(crate) enum Lesson<'a> {
    Searching,
    Winding,
    NeverSafe {
        proved: bool,
    },
    /// The tape stands at the last safe position, and `made` is the move that left it.
    Found {
        made: Move,
        way_out: &'a [Direction],
        proved: bool,
    },
}

impl Coach {
    pub(super) fn new(worker: Worker, lost: Replay) -> Self {
        let answer = worker.ask(Request::Coach(lost.clone()));
        let mut tape = Tape::new(lost);
        tape.seek(tape.moves() - 1);
        Self { tape, verdict: None, answer, wound: 1.0, _worker: worker }
    }

    pub fn lesson(&self) -> Lesson<'_> {
        let Some(Verdict { last_safe, proved }) = &self.verdict else { return Lesson::Searching };
        match (last_safe, self.tape.next_move()) {
            (None, _) => Lesson::NeverSafe { proved: *proved },
            (Some(safe), Some(made)) if safe.moves == self.tape.board().moves() => {
                Lesson::Found { made, way_out: shown_part(safe), proved: *proved }
            }
            _ => Lesson::Winding,
        }
    }

    pub(super) fn last_safe(&self) -> Option<&LastSafe> {
        self.verdict.as_ref()?.last_safe.as_ref()
    }

    pub(super) fn tick(&mut self, cx: &Context, elapsed: f64) {
        if let Some(Answer::Verdict(verdict)) = self.answer.next() {
            self.verdict = Some(verdict);
        }
        let Some(distance) = self.last_safe().map(|safe| (self.tape.moves() - safe.moves) as f64)
        else {
            return;
        };
        let pace = LEAST_MOVES_A_SECOND.max(distance / SECONDS_TO_WIND);
        let further =
            if cx.settings.reduced_motion { distance } else { pace * elapsed.min(LONGEST_FRAME) };
        self.wound = (self.wound + further).min(distance);
        self.tape.seek(self.tape.moves() - self.wound as u64);
    }
}

/// It goes on round a bend or two, so that its arrow doesn't end pointing at a wall.
pub(super) fn shown_part(LastSafe { escape, way_out, .. }: &LastSafe) -> &[Direction] {
    let points_on = |&end: &usize| end > 0 && escape.get(end) == escape.get(end - 1);
    &escape[..(*way_out..escape.len()).take(4).find(points_on).unwrap_or(*way_out)]
}
