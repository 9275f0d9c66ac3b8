//! Watching a replay, of a game or of a round.

use super::play::{Lanes, Play};
use super::session::{Pace, Stride, speed};
use super::versus::Glide;
use super::{Context, Cue, Go, Intent, Message, Screen, Way};
use crate::record::replay::{Recording, RoundReplay, RoundTape, Tape};
use crate::rules::game::{Event, Move};

/// A jump covers this part of the game.
const JUMPS: u64 = 20;
/// A replay opens at a speed that shows it in about this many seconds, or at a walk if it is short.
const SECONDS_TO_WATCH: f64 = 90.0;

/// Moves that can be played through and sought in.
pub(crate) trait Reel {
    /// The moves that have been made, and that there are.
    fn place(&self) -> (u64, u64);

    fn go_to(&mut self, moves: u64);

    /// Makes the next move, if the pace allows it by now.
    fn play_one(&mut self, pace: &mut Pace, speed: f64, cues: &mut Vec<Cue>) -> bool;

    fn is_at_end(&self) -> bool {
        self.place().0 == self.place().1
    }
}

pub(crate) struct RoundReel {
    pub tape: RoundTape,
    pub glide: Option<Glide>,
}

pub(crate) struct Viewer<R = Tape> {
    pub tape: R,
    pub is_playing: bool,
    pub is_scrubbing: bool,
    pub speed: f64,
    pub pace: Pace,
    /// `None` while they aren't shown.
    pub lanes: Option<Lanes>,
    /// Seconds spent at the end.
    pub aftermath: f64,
}

impl Screen {
    pub(super) fn showing(recording: Recording) -> Self {
        match recording {
            Recording::Game(replay) => Self::Viewer(Box::new(Viewer::of(Tape::new(replay)))),
            Recording::Round(round) => {
                Self::RoundViewer(Box::new(Viewer::of(RoundReel::new(*round))))
            }
        }
    }
}

impl<R: Reel> Viewer<R> {
    fn of(tape: R) -> Self {
        let speed = speed::next(tape.place().1 as f64 / SECONDS_TO_WATCH, Way::More);
        Self {
            tape,
            is_playing: true,
            is_scrubbing: false,
            speed: speed.clamp(8.0, 10_000.0),
            pace: Pace::default(),
            lanes: None,
            aftermath: 0.0,
        }
    }

    pub(super) fn control(&mut self, cx: &mut Context, intent: Intent) -> Go {
        let (moves, total) = self.tape.place();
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
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn play_on(&mut self, cx: &mut Context, elapsed: f64) {
        self.is_playing &= !self.tape.is_at_end();
        self.aftermath = if self.tape.is_at_end() { self.aftermath + elapsed } else { 0.0 };
        if !self.is_playing || self.is_scrubbing {
            return self.pace.catch_up(elapsed);
        }
        self.pace.wind(elapsed, self.speed);
        while !self.tape.is_at_end() && self.tape.play_one(&mut self.pace, self.speed, &mut cx.cues)
        {
        }
    }

    fn seek(&mut self, cx: &mut Context, moves: u64) {
        self.tape.go_to(moves);
        self.pace.settle();
        cx.cues.push(Cue::NewScene);
    }
}

/// Only a game of one snake can be taken over, or has lanes.
impl Viewer {
    pub(super) fn obey(&mut self, cx: &mut Context, play: &mut Play, intent: Intent) -> Go {
        match intent {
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
            intent => return self.control(cx, intent),
        }
        Go::Stay
    }

    pub(super) fn tick(&mut self, cx: &mut Context, elapsed: f64) {
        self.lanes.iter_mut().for_each(|lanes| lanes.follow_replay(cx, self.tape.board(), elapsed));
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

    fn play_one(&mut self, pace: &mut Pace, speed: f64, cues: &mut Vec<Cue>) -> bool {
        let (old_tail, is_due) =
            (self.board().tail(), pace.allows(self.next_move() == Some(Move::Skip), speed));
        let Some((made, event)) = is_due.then(|| self.forward()).flatten() else { return false };
        pace.last = match made {
            Move::Step(way) => Some(Stride { event, way, old_tail }),
            Move::Skip => None,
        };
        let board = self.board();
        cues.extend((event != Event::Moved).then(|| Cue::Move(event, board.head(), board.meals())));
        true
    }
}

impl RoundReel {
    fn new(replay: RoundReplay) -> Self {
        Self { tape: RoundTape::new(replay), glide: None }
    }
}

impl Reel for RoundReel {
    fn place(&self) -> (u64, u64) {
        (self.tape.board().steps(), self.tape.steps())
    }

    fn go_to(&mut self, moves: u64) {
        self.tape.seek(moves);
        self.glide = None;
    }

    fn play_one(&mut self, pace: &mut Pace, speed: f64, cues: &mut Vec<Cue>) -> bool {
        let is_due = pace.allows(false, speed);
        if is_due {
            let glide = self.glide.insert(Glide::before(self.tape.board()));
            self.tape.seek(self.tape.board().steps() + 1);
            cues.extend(glide.cues(self.tape.board()));
        }
        is_due
    }
}
