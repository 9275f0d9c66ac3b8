//! "Where did I lose it?": asks the coach in the background, and winds the picture back to its answer.

use std::sync::mpsc::{self, Receiver};

use super::Play;
use crate::ai::{self, LastSafe, Verdict};
use crate::app::interest::Interest;
use crate::app::session::Phase;
use crate::app::{Context, Cue, Intent};
use crate::record::replay::{Outcome, Replay, Tape};
use crate::rules::game::{Event, Move};
use crate::rules::grid::Direction;

const SECONDS_TO_WIND: f64 = 1.2;
const LEAST_MOVES_A_SECOND: f64 = 12.0;

/// The game itself stays as it ended, until the player plays on from the coach's position.
pub(crate) struct Coach {
    pub tape: Tape,
    /// `None` while the search goes on.
    verdict: Option<Verdict>,
    answer: Receiver<Verdict>,
    /// Moves wound back, with the part of the next.
    wound: f64,
    _interest: Interest,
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
    fn new(cx: &Context, lost: Replay) -> Self {
        let ((sender, answer), interest) = (mpsc::channel(), Interest::default());
        let (replay, is_wanted) = (lost.clone(), interest.watch());
        cx.machine.worker()(Box::new(move || {
            ai::coach(&replay, &is_wanted).into_iter().for_each(|verdict| _ = sender.send(verdict));
        }));
        let mut tape = Tape::new(lost);
        tape.seek(tape.moves() - 1);
        Self { tape, verdict: None, answer, wound: 1.0, _interest: interest }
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

    fn last_safe(&self) -> Option<&LastSafe> {
        self.verdict.as_ref()?.last_safe.as_ref()
    }

    pub(super) fn tick(&mut self, cx: &Context, elapsed: f64) {
        self.verdict = self.verdict.take().or_else(|| self.answer.try_recv().ok());
        let Some(distance) = self.last_safe().map(|safe| (self.tape.moves() - safe.moves) as f64)
        else {
            return;
        };
        let pace = LEAST_MOVES_A_SECOND.max(distance / SECONDS_TO_WIND);
        let further = if cx.settings.reduced_motion { distance } else { pace * elapsed.min(0.1) };
        self.wound = (self.wound + further).min(distance);
        self.tape.seek(self.tape.moves() - self.wound as u64);
    }
}

/// It goes on round a bend or two, so that its arrow doesn't end pointing at a wall.
fn shown_part(LastSafe { escape, way_out, .. }: &LastSafe) -> &[Direction] {
    let points_on = |&end: &usize| end > 0 && escape.get(end) == escape.get(end - 1);
    &escape[..(*way_out..escape.len()).take(4).find(points_on).unwrap_or(*way_out)]
}

impl Play {
    /// Whether the game has been lost, or is stuck one step short of that.
    pub fn offers_coach(&self) -> bool {
        self.session.phase() == Phase::Stuck || self.session.outcome() == Outcome::Died
    }

    pub(super) fn call_coach(&mut self, cx: &mut Context) {
        let mut game = self.session.game().clone();
        let is_fatal = |&way: &Direction| matches!(game.board().preview(way), Event::Died(_));
        Direction::ALL.into_iter().find(is_fatal).into_iter().for_each(|way| _ = game.step(way));
        let lost = Replay::of(&game);
        // A game too long to be recorded whole has no crash on its tape.
        if self.offers_coach() && lost.outcome() == Outcome::Died {
            self.coach = Some(Coach::new(cx, lost));
            cx.cues.push(Cue::NewScene);
        }
    }

    /// While the coach is on show. Returns the intent if the game is to have it next.
    pub(super) fn leave_coach_for(&mut self, cx: &mut Context, intent: Intent) -> Option<Intent> {
        use Intent::*;
        let Some(coach) = &self.coach else { return Some(intent) };
        match (&intent, coach.last_safe().cloned()) {
            (Back | AskCoach, _) => {
                self.coach = None;
                cx.cues.push(Cue::NewScene);
                None
            }
            (Proceed | ProceedOrPause | Steer(_) | ToggleAutopilot | Rewind(true), Some(safe)) => {
                self.rewind_to(cx, safe.moves);
                self.session.way_out = shown_part(&safe).iter().copied().collect();
                Some(intent).filter(|intent| !matches!(intent, Proceed | ProceedOrPause))
            }
            (Restart | NextLevel | Rewind(_), _) => Some(intent),
            _ => None,
        }
    }
}
