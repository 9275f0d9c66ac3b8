//! Watching a replay, of a game or of a round.

use super::clock::{Clock, Pace, Phase};
use super::play::ShownLanes;
use super::{Adjustment, Context, Cue, Intent, Message, Navigation, Screen, speed};
use crate::record::replay::{AnyReplay, RoundTape, Tape};
use crate::rules::game::{Move, Stride};

/// A jump covers this part of the game.
const JUMPS: u64 = 20;
/// A replay opens at a speed that shows it in about this many seconds, or at a walk if it is short.
const SECONDS_TO_WATCH: f64 = 90.0;

/// Moves that can be played through and sought in.
pub(crate) trait Reel {
    /// The moves that have been made, and that there are.
    fn place(&self) -> (u64, u64);

    fn go_to(&mut self, moves: u64);

    /// Makes the next move, if the clock allows it by now.
    fn play_one(&mut self, clock: &mut Clock, pace: Pace, cues: &mut Vec<Cue>) -> bool;

    fn is_at_end(&self) -> bool {
        self.place().0 == self.place().1
    }
}

pub(crate) struct Viewer<R = Tape> {
    pub tape: R,
    pub is_scrubbing: bool,
    pub speed: f64,
    pub clock: Clock,
    /// `None` while they aren't shown.
    pub lanes: Option<ShownLanes>,
}

impl Screen {
    pub(super) fn showing(recording: AnyReplay) -> Self {
        match recording {
            AnyReplay::Game(replay) => Self::Viewer(Box::new(Viewer::of(Tape::new(replay)))),
            AnyReplay::Round(round) => {
                Self::RoundViewer(Box::new(Viewer::of(RoundTape::new(*round))))
            }
        }
    }
}

impl<R: Reel> Viewer<R> {
    fn of(tape: R) -> Self {
        let speed = speed::next(tape.place().1 as f64 / SECONDS_TO_WATCH, Adjustment::More);
        Self {
            tape,
            is_scrubbing: false,
            speed: speed.clamp(8.0, 10_000.0),
            clock: Clock::new(Phase::Running),
            lanes: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.clock.phase == Phase::Running
    }

    pub(super) fn control(&mut self, cx: &mut Context, intent: Intent) -> Navigation {
        let (moves, total) = self.tape.place();
        match intent {
            Intent::TogglePause | Intent::ProceedOrPause => {
                self.clock.phase = if self.is_playing() { Phase::Paused } else { Phase::Running };
                if self.tape.is_at_end() {
                    self.seek(cx, 0);
                }
            }
            Intent::SeekBy(by) => {
                if by.unsigned_abs() <= 1 {
                    self.clock.phase = Phase::Paused;
                }
                self.seek(cx, moves.saturating_add_signed(by));
            }
            Intent::Jump(way) => {
                let by = (total / JUMPS).max(2) as i64 * i64::from(way.sign());
                self.seek(cx, moves.saturating_add_signed(by));
            }
            Intent::Scrub(share) => {
                self.is_scrubbing = share.is_some();
                if let Some(share) = share {
                    self.seek(cx, (share * total as f64).round() as u64);
                }
            }
            Intent::Speed(way) | Intent::AutopilotSpeed(way) => {
                self.speed = speed::next(self.speed, way).max(0.5)
            }
            _ => {}
        }
        Navigation::Stay
    }

    pub(super) fn play_on(&mut self, cx: &mut Context, elapsed: f64) {
        self.clock.phase = match self.clock.phase {
            _ if self.tape.is_at_end() => Phase::Over,
            Phase::Over => Phase::Paused,
            phase => phase,
        };
        let pace =
            Pace { speed: if self.is_scrubbing { 0.0 } else { self.speed }, has_person: false };
        self.clock.tick(elapsed, pace);
        if self.is_playing() && !self.is_scrubbing {
            while !self.tape.is_at_end() && self.tape.play_one(&mut self.clock, pace, &mut cx.cues)
            {
            }
        }
    }

    fn seek(&mut self, cx: &mut Context, moves: u64) {
        self.tape.go_to(moves);
        self.clock.settle();
        cx.cues.push(Cue::NewScene);
    }
}

/// Only a game of one snake can be taken over, or has lanes.
impl Viewer {
    pub(super) fn obey(&mut self, cx: &mut Context, intent: Intent) -> Navigation {
        match intent {
            Intent::TakeOver | Intent::ToggleAutopilot if self.tape.board().is_over() => {
                cx.tell(Message::OverHere)
            }
            Intent::TakeOver | Intent::ToggleAutopilot => {
                let name = self.tape.replay().title().to_owned();
                return cx.fetch(
                    move |home, _| Ok(home.reopen(&name).ok()),
                    move |app, namesake| {
                        let Some(Screen::Viewer(viewer)) = app.screens.last() else {
                            return Navigation::Stay;
                        };
                        app.play.take_over(&mut app.cx, &viewer.tape, namesake);
                        if intent == Intent::ToggleAutopilot {
                            app.play.session.toggle_autopilot();
                        }
                        Navigation::ToGame
                    },
                );
            }
            Intent::ToggleLanes if !self.tape.replay().level().kind().food_grows() => {}
            Intent::ToggleLanes => ShownLanes::toggle(&mut self.lanes, cx),
            intent => return self.control(cx, intent),
        }
        Navigation::Stay
    }

    pub(super) fn tick(&mut self, cx: &mut Context, elapsed: f64) {
        if let Some(lanes) = &mut self.lanes {
            lanes.follow_replay(cx, self.tape.board(), elapsed);
        }
        self.play_on(cx, elapsed);
    }
}

impl Reel for Tape {
    fn place(&self) -> (u64, u64) {
        (self.board().moves(), self.moves())
    }

    fn go_to(&mut self, moves: u64) {
        self.seek(moves);
    }

    fn play_one(&mut self, clock: &mut Clock, pace: Pace, cues: &mut Vec<Cue>) -> bool {
        let (old_tail, is_due) =
            (self.board().tail(), clock.take_move(pace, self.next_move() == Some(Move::Skip)));
        let Some((made, event)) = is_due.then(|| self.forward()).flatten() else { return false };
        clock.show(match made {
            Move::Step(way) => vec![Some(Stride { event, way, old_tail })],
            Move::Skip => Vec::new(),
        });
        cues.extend(Cue::of_move(event, self.board(), self.replay().bonuses()));
        true
    }
}

impl Reel for RoundTape {
    fn place(&self) -> (u64, u64) {
        (self.board().steps(), self.steps())
    }

    fn go_to(&mut self, moves: u64) {
        self.seek(moves);
    }

    fn play_one(&mut self, clock: &mut Clock, pace: Pace, cues: &mut Vec<Cue>) -> bool {
        let is_due = clock.take_move(pace, false);
        if is_due {
            let strides = self.forward();
            cues.extend(Cue::of_round(&strides, self.board()));
            clock.show(strides);
        }
        is_due
    }
}
