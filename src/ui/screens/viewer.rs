//! The replay viewer.

use macroquad::prelude::Rect;

use super::status_bar::{self, StatusBar};
use super::{Go, Play, Screen};
use crate::app::session::{Pace, Stride, speed};
use crate::platform::sound::Effect;
use crate::record::replay::{Outcome, Replay, Tape};
use crate::rules::game::{Ending, Move};
use crate::rules::grid::Direction;
use crate::text::words;
use crate::ui::board::{Effects, FASTEST_GLIDE, LARGEST_CELL, Regrowth, Scene, View};
use crate::ui::context::Context;
use crate::ui::input::{Action, Key, Touch};
use crate::ui::paint::{FOOTER, Style, Ui, inset};

const TIMELINE: f32 = 44.0;
/// A jump covers this part of the game.
const JUMPS: u64 = 20;
/// A replay opens at a speed that shows it in about this many seconds, or at a walk if it is short.
const SECONDS_TO_WATCH: f64 = 90.0;

#[derive(Clone, Copy)]
enum Command {
    PlayOrPause,
    SeekBy(i64),
    Speed(fn(f64) -> f64),
    TakeOver { with_autopilot: bool },
    Back,
}

pub(in crate::ui) struct Viewer {
    tape: Tape,
    is_playing: bool,
    is_scrubbing: bool,
    speed: f64,
    pace: Pace,
    effects: Effects,
    regrowth: Regrowth,
    aftermath: f32,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        let speed = speed::faster(replay.steps() as f64 / SECONDS_TO_WATCH).clamp(8.0, 10_000.0);
        let tape = Tape::new(replay);
        Self {
            regrowth: Regrowth::new(tape.board()),
            tape,
            is_playing: true,
            is_scrubbing: false,
            speed,
            pace: Pace::default(),
            effects: Effects::new(),
            aftermath: 0.0,
        }
    }

    fn seek(&mut self, moves: u64) {
        self.tape.seek(moves);
        self.pace.settle();
        self.regrowth = Regrowth::new(self.tape.board());
    }

    fn obey(&mut self, cx: &mut Context, play: &mut Play, command: Command) -> Go {
        let moves = self.tape.board().moves();
        match command {
            Command::PlayOrPause => {
                self.is_playing ^= true;
                if self.tape.is_at_end() {
                    self.seek(0);
                }
            }
            Command::SeekBy(steps) => {
                self.is_playing &= steps.abs() > 1;
                self.seek(moves.saturating_add_signed(steps));
            }
            Command::Speed(change) => self.speed = change(self.speed).max(0.5),
            Command::TakeOver { .. } if self.tape.board().is_over() => {
                cx.toasts.say("The game is over here. Step back first.")
            }
            Command::TakeOver { with_autopilot } => {
                play.take_over(cx, &self.tape);
                if with_autopilot {
                    play.session.toggle_autopilot();
                }
                return Go::ToGame;
            }
            Command::Back => return Go::Back,
        }
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context, ui: &mut Ui<'_>, view: &View) {
        self.is_playing &= !self.tape.is_at_end();
        self.aftermath = if self.tape.is_at_end() { self.aftermath + ui.elapsed } else { 0.0 };
        ui.keep_animating(self.is_playing || (self.tape.is_at_end() && self.aftermath < 3.0));
        if !self.is_playing || self.is_scrubbing {
            return self.pace.catch_up(f64::from(ui.elapsed));
        }
        self.pace.wind(f64::from(ui.elapsed), self.speed);
        while self.pace.allows(self.tape.next_move() == Some(Move::Skip), self.speed) {
            let old_tail = self.tape.board().tail();
            let Some((made, event)) = self.tape.forward() else {
                return self.pace.catch_up(f64::INFINITY);
            };
            self.pace.last = match made {
                Move::Step(way) => Some(Stride { event, way, old_tail }),
                Move::Skip => None,
            };
            self.effects.show(ui, view, event, self.tape.board().head());
            Effect::of(event, self.tape.board().meals())
                .into_iter()
                .for_each(|effect| cx.play_sound(effect));
        }
    }

    fn draw_timeline(&mut self, ui: &mut Ui<'_>) {
        let (theme, total) = (ui.theme, self.tape.moves());
        let width = (ui.size.x - 240.0).min(860.0);
        let track =
            Rect::new((ui.size.x - width) / 2.0, ui.size.y - FOOTER - TIMELINE / 2.0, width, 6.0);
        for touch in ui.pointer.touches.clone() {
            match touch {
                Touch::Down { at, .. } => {
                    self.is_scrubbing = inset(track, -16.0).contains(at / ui.scale)
                }
                Touch::Up => self.is_scrubbing = false,
                Touch::Dragged(_) => {}
            }
            if let (Touch::Down { at, .. } | Touch::Dragged(at), true) = (touch, self.is_scrubbing)
            {
                self.seek(
                    (f64::from((at.x / ui.scale - track.x) / track.w) * total as f64).round()
                        as u64,
                );
            }
        }
        let done = track.w * self.tape.board().moves() as f32 / total.max(1) as f32;
        ui.fill(track, 3.0, theme.raised);
        ui.fill(Rect { w: done, ..track }, 3.0, theme.accent);
        ui.disc(track.x + done, track.center().y, 9.0, theme.text);
        ui.text(
            &words::number(self.tape.board().steps()),
            track.x - 18.0,
            track.center().y,
            Style::new(14.0, theme.text).right(),
        );
        ui.text(
            &words::number(self.tape.replay().steps()),
            track.right() + 18.0,
            track.center().y,
            Style::new(14.0, theme.muted),
        );
    }
}

impl Screen for Viewer {
    fn key(&mut self, cx: &mut Context, play: &mut Play, key: &Key) -> Go {
        let jump = (self.tape.moves() / JUMPS).max(2) as i64;
        let command = match (cx.keys.action(key), key.name.as_str()) {
            (Some(Action::Steer(Direction::Left)), _) => Command::SeekBy(-1),
            (Some(Action::Steer(Direction::Right)), _) => Command::SeekBy(1),
            (Some(Action::Steer(Direction::Down)), _) | (_, "PageUp") => Command::SeekBy(-jump),
            (Some(Action::Steer(Direction::Up)), _) | (_, "PageDown") => Command::SeekBy(jump),
            (_, "Home") => Command::SeekBy(-i64::MAX),
            (_, "End") => Command::SeekBy(i64::MAX),
            (Some(Action::Faster), _) | (_, "+") => Command::Speed(speed::faster),
            (Some(Action::Slower), _) | (_, "-") => Command::Speed(speed::slower),
            _ if key.is_repeat => return Go::Stay,
            (Some(Action::Pause), _) | (_, "Space") => Command::PlayOrPause,
            (Some(Action::Autopilot), _) => Command::TakeOver { with_autopilot: true },
            (Some(Action::Quit), _) => return Go::Quit,
            (_, "Enter") => Command::TakeOver { with_autopilot: false },
            (_, "Escape") => Command::Back,
            _ => return Go::Stay,
        };
        self.obey(cx, play, command)
    }

    fn frame(&mut self, cx: &mut Context, play: &mut Play, ui: &mut Ui<'_>) -> Go {
        let area = Rect::new(
            20.0,
            status_bar::HEIGHT + 6.0,
            ui.size.x - 40.0,
            ui.size.y - status_bar::HEIGHT - FOOTER - TIMELINE - 6.0,
        );
        let view = View::fit(self.tape.board().shape(), ui.pixels(area), LARGEST_CELL * ui.scale);
        self.advance(cx, ui, &view);
        self.draw_timeline(ui);
        if self.regrowth.follow(ui, self.tape.board()) {
            cx.play_sound(Effect::Wither);
        }
        let (board, replay, theme) = (self.tape.board(), self.tape.replay(), ui.theme);
        let stride = self
            .pace
            .stride()
            .filter(|_| self.speed <= FASTEST_GLIDE)
            .map(|(stride, progress)| (stride, progress as f32));
        Scene {
            board,
            stride,
            meals: &[],
            regrowth: &self.regrowth,
            route: &[],
            lanes: &[],
            leftovers: None,
            aftermath: self.aftermath,
        }
        .draw(ui, &view);
        self.effects.draw(ui, &view);
        let driver = match board.ending() {
            Some(Ending::Won) => ("Replay", "won", theme.accent),
            Some(Ending::Died { .. }) => ("Replay", "crashed", theme.danger),
            None if self.tape.is_at_end() && replay.outcome() == Outcome::Stalled => {
                ("Replay", "got no further", theme.text)
            }
            None if self.tape.is_at_end() => ("Replay", "ends unfinished", theme.muted),
            None if self.is_playing => ("Replay", "playing", theme.accent),
            None => ("Replay", "paused", theme.muted),
        };
        let name = replay.level().name().unwrap_or("Replay");
        StatusBar { name, caption: "Level", board, best: None, speed: self.speed, driver }.draw(ui);
        let autopilot = cx.keys.label(Action::Autopilot);
        let clicked = ui.hints(&[
            ("Space", if self.is_playing { "Pause" } else { "Play" }, Some(Command::PlayOrPause)),
            ("← →", "Step", Some(Command::SeekBy(1))),
            ("↓ ↑", "Jump", None),
            ("−", "", Some(Command::Speed(speed::slower))),
            ("+", "Speed", Some(Command::Speed(speed::faster))),
            ("Enter", "Take the wheel", Some(Command::TakeOver { with_autopilot: false })),
            (&autopilot, "Autopilot", Some(Command::TakeOver { with_autopilot: true })),
            ("Esc", "Back", Some(Command::Back)),
        ]);
        clicked.map_or(Go::Stay, |command| self.obey(cx, play, command))
    }
}
