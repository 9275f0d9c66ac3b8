//! Watching a replay.

use super::play::{Lanes, Play};
use super::session::{Pace, Stride, speed};
use super::{Context, Cue, Go, Intent, Message, Way};
use crate::record::replay::{Replay, Tape};
use crate::rules::game::{Event, Move};

/// A jump covers this part of the game.
const JUMPS: u64 = 20;
/// A replay opens at a speed that shows it in about this many seconds, or at a walk if it is short.
const SECONDS_TO_WATCH: f64 = 90.0;

pub(crate) struct Viewer {
    pub tape: Tape,
    pub is_playing: bool,
    pub is_scrubbing: bool,
    pub speed: f64,
    pub pace: Pace,
    /// `None` while they aren't shown.
    pub lanes: Option<Lanes>,
    /// Seconds spent at the end.
    pub aftermath: f64,
}

impl Viewer {
    pub(super) fn new(replay: Replay) -> Self {
        let speed = speed::next(replay.steps() as f64 / SECONDS_TO_WATCH, Way::More);
        Self {
            tape: Tape::new(replay),
            is_playing: true,
            is_scrubbing: false,
            speed: speed.clamp(8.0, 10_000.0),
            pace: Pace::default(),
            lanes: None,
            aftermath: 0.0,
        }
    }

    pub(super) fn obey(&mut self, cx: &mut Context, play: &mut Play, intent: Intent) -> Go {
        let (moves, total) = (self.tape.board().moves(), self.tape.moves());
        match intent {
            Intent::TogglePause | Intent::ProceedOrPause => {
                self.is_playing ^= true;
                if self.tape.is_at_end() {
                    self.seek(cx, 0);
                }
            }
            Intent::SeekBy(by) => {
                self.is_playing &= by.unsigned_abs() > 1;
                self.seek(cx, moves.saturating_add_signed(by));
            }
            Intent::Jump(way) => {
                let by = (total / JUMPS).max(2) as i64 * i64::from(way.sign());
                self.seek(cx, moves.saturating_add_signed(by));
            }
            Intent::Scrub(share) => {
                self.is_scrubbing = share.is_some();
                share
                    .into_iter()
                    .for_each(|share| self.seek(cx, (share * total as f64).round() as u64));
            }
            Intent::Speed(way) | Intent::AutopilotSpeed(way) => {
                self.speed = speed::next(self.speed, way).max(0.5)
            }
            Intent::TakeOver | Intent::ToggleAutopilot if self.tape.board().is_over() => {
                cx.tell(Message::OverHere)
            }
            Intent::TakeOver | Intent::ToggleAutopilot => {
                play.take_over(cx, &self.tape);
                if intent == Intent::ToggleAutopilot {
                    play.session.toggle_autopilot();
                }
                return Go::ToGame;
            }
            Intent::ToggleLanes => Lanes::toggle(&mut self.lanes, cx),
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn tick(&mut self, cx: &mut Context, elapsed: f64) {
        self.lanes.iter_mut().for_each(|lanes| lanes.follow_replay(cx, self.tape.board(), elapsed));
        self.is_playing &= !self.tape.is_at_end();
        self.aftermath = if self.tape.is_at_end() { self.aftermath + elapsed } else { 0.0 };
        if !self.is_playing || self.is_scrubbing {
            return self.pace.catch_up(elapsed);
        }
        self.pace.wind(elapsed, self.speed);
        while !self.tape.is_at_end()
            && self.pace.allows(self.tape.next_move() == Some(Move::Skip), self.speed)
        {
            let old_tail = self.tape.board().tail();
            let Some((made, event)) = self.tape.forward() else { break };
            self.pace.last = match made {
                Move::Step(way) => Some(Stride { event, way, old_tail }),
                Move::Skip => None,
            };
            let board = self.tape.board();
            cx.cues.extend(
                (event != Event::Moved).then(|| Cue::Move(event, board.head(), board.meals())),
            );
        }
    }

    fn seek(&mut self, cx: &mut Context, moves: u64) {
        self.tape.seek(moves);
        self.pace.settle();
        cx.cues.push(Cue::NewScene);
    }
}
