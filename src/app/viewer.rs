//! Watching a replay, of a game or of a round.

use super::clip::Clip;
use super::clock::{Clock, Pace, Phase};
use super::driver::{Driven, Upcoming};
use super::play::{Play, ShownLanes};
use super::{Adjustment, Context, Cue, Message, Navigation, Page, Screen, sharing, speed};
use crate::record::replay::{AnyReplay, Replay, RoundTape, Tape};
use crate::rules::game::{Move, Stride};
use crate::rules::level::Level;
use crate::rules::round::Strides;

/// A jump covers this part of the game.
const JUMPS: u64 = 20;
/// A replay opens at a speed that shows it in about this many seconds, or at a walk if it is short.
const SECONDS_TO_WATCH: f64 = 90.0;

/// The replay on show, and the moment that it has got to.
pub(crate) enum Reel {
    Game(Box<Tape>),
    Round(Box<RoundTape>),
}

pub(crate) struct Viewer {
    pub reel: Reel,
    pub is_scrubbing: bool,
    pub speed: f64,
    pub clock: Clock,
    /// `None` while they aren't shown.
    pub lanes: Option<ShownLanes>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ViewerIntent {
    PlayOrPause,
    /// Goes through the replay by this many moves.
    SeekBy(i64),
    Jump(Adjustment),
    /// Holds the replay at this share of its length, or lets go of it.
    Scrub(Option<f64>),
    Speed(Adjustment),
    ToggleLanes,
    /// Plays on from this moment.
    TakeOver {
        with_autopilot: bool,
    },
}

impl Viewer {
    pub(super) fn new(replay: AnyReplay) -> Box<Self> {
        let reel = match replay {
            AnyReplay::Game(replay) => Reel::Game(Box::new(Tape::new(replay))),
            AnyReplay::Round(round) => Reel::Round(Box::new(RoundTape::new(*round))),
        };
        let speed = speed::next(reel.place().1 as f64 / SECONDS_TO_WATCH, Adjustment::More);
        let (speed, clock) = (speed.clamp(8.0, 10_000.0), Clock::new(Phase::Running));
        Box::new(Self { reel, is_scrubbing: false, speed, clock, lanes: None })
    }

    pub fn is_playing(&self) -> bool {
        self.clock.phase == Phase::Running
    }

    pub(super) fn advance(&mut self, cues: &mut Vec<Cue>, elapsed: f64) {
        self.clock.phase = match self.clock.phase {
            _ if self.reel.is_at_end() => Phase::Over,
            Phase::Over => Phase::Paused,
            phase => phase,
        };
        self.drive(cues, elapsed);
    }

    /// Makes the next move at once if it is a skip, and tells whether it was.
    pub(super) fn skip_if_next(&mut self) -> bool {
        let is_skip = self.upcoming() == Some(Upcoming::Skip);
        if is_skip {
            self.reel.forward(&mut Vec::new());
        }
        is_skip
    }

    pub(super) fn obey(&mut self, cx: &mut Context, intent: ViewerIntent) -> Navigation {
        let (moves, total) = self.reel.place();
        match intent {
            ViewerIntent::PlayOrPause => {
                self.clock.phase = if self.is_playing() { Phase::Paused } else { Phase::Running };
                if self.reel.is_at_end() {
                    self.seek(cx, 0);
                }
            }
            ViewerIntent::SeekBy(by) => {
                if by.unsigned_abs() <= 1 {
                    self.clock.phase = Phase::Paused;
                }
                self.seek(cx, moves.saturating_add_signed(by));
            }
            ViewerIntent::Jump(way) => {
                let by = (total / JUMPS).max(2) as i64 * i64::from(way.sign());
                self.seek(cx, moves.saturating_add_signed(by));
            }
            ViewerIntent::Scrub(share) => {
                self.is_scrubbing = share.is_some();
                if let Some(share) = share {
                    self.seek(cx, (share * total as f64).round() as u64);
                }
            }
            ViewerIntent::Speed(way) => self.speed = speed::next(self.speed, way).max(0.5),
            ViewerIntent::TakeOver { with_autopilot } => return self.take_over(cx, with_autopilot),
            ViewerIntent::ToggleLanes => {
                if self.reel.game().is_some() && self.reel.level().kind().food_grows() {
                    ShownLanes::toggle(&mut self.lanes, cx)
                }
            }
        }
        Navigation::Stay
    }

    /// Makes this moment of a game the start of a new one. A round can't be taken over.
    fn take_over(&self, cx: &mut Context, with_autopilot: bool) -> Navigation {
        let Some(tape) = self.reel.game() else { return Navigation::Stay };
        if tape.board().is_over() {
            return Navigation::Tell(Message::OverHere);
        }
        let name = tape.replay().title().to_owned();
        let so_far = Replay::of(&tape.game()).named(&name);
        Play::fetch(
            cx,
            move |home, _| Ok(home.reopen(&name).ok()),
            move |play, cx, namesake| {
                play.take_over(cx, &Tape::at_end(so_far), namesake);
                if with_autopilot {
                    play.session.toggle_autopilot();
                }
                Navigation::ToGame
            },
        )
    }

    fn seek(&mut self, cx: &mut Context, moves: u64) {
        self.reel.seek(moves);
        self.clock.settle();
        cx.cues.push(Cue::NewScene);
    }
}

impl Screen for Viewer {
    fn tick(&mut self, cx: &mut Context, elapsed: f64) -> Navigation {
        if let Some((lanes, tape)) = self.lanes.as_mut().zip(self.reel.game()) {
            lanes.follow_replay(cx, tape.board(), elapsed);
        }
        self.advance(&mut cx.cues, elapsed);
        Navigation::Stay
    }

    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        match (page, &self.reel) {
            (Page::Clip, Reel::Game(tape)) => {
                Clip::open(AnyReplay::Game(tape.replay().clone()), None)
            }
            (Page::Clip, Reel::Round(tape)) => {
                Clip::open(AnyReplay::Round(tape.replay.clone().into()), None)
            }
            _ => Navigation::Stay,
        }
    }

    fn share(&self, cx: &mut Context) -> Navigation {
        self.reel
            .game()
            .into_iter()
            .for_each(|tape| sharing::copy_run(cx, tape.replay(), None, None));
        Navigation::Stay
    }
}

impl Driven for Viewer {
    type World = Vec<Cue>;

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn pace(&self) -> Pace {
        Pace { speed: if self.is_scrubbing { 0.0 } else { self.speed }, has_person: false }
    }

    fn upcoming(&mut self) -> Option<Upcoming> {
        match self.reel.game().and_then(Tape::next_move) {
            _ if self.reel.is_at_end() => None,
            Some(Move::Skip) => Some(Upcoming::Skip),
            _ => Some(Upcoming::Step),
        }
    }

    fn make_move(&mut self, cues: &mut Vec<Cue>) {
        self.clock.show(self.reel.forward(cues));
    }
}

impl Reel {
    pub fn game(&self) -> Option<&Tape> {
        if let Self::Game(tape) = self { Some(tape) } else { None }
    }

    pub fn level(&self) -> &Level {
        match self {
            Self::Game(tape) => tape.board().level(),
            Self::Round(tape) => tape.board().level(),
        }
    }

    /// The moves that have been made, and that there are.
    pub fn place(&self) -> (u64, u64) {
        match self {
            Self::Game(tape) => (tape.board().moves(), tape.moves()),
            Self::Round(tape) => (tape.board().steps(), tape.steps()),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.place().0 == self.place().1
    }

    pub(super) fn seek(&mut self, moves: u64) {
        match self {
            Self::Game(tape) => tape.seek(moves),
            Self::Round(tape) => tape.seek(moves),
        }
    }

    /// Makes the next move, and returns each snake's step for the picture to follow.
    fn forward(&mut self, cues: &mut Vec<Cue>) -> Strides {
        match self {
            Self::Game(tape) => {
                let old_tail = tape.board().tail();
                let Some((made, event)) = tape.forward() else { return Vec::new() };
                cues.extend(Cue::of_move(event, tape.board(), tape.replay().bonuses()));
                let Move::Step(way) = made else { return Vec::new() };
                vec![Some(Stride { event, way, old_tail })]
            }
            Self::Round(tape) => {
                let strides = tape.forward();
                cues.extend(Cue::of_round(&strides, tape.board()));
                strides
            }
        }
    }
}
