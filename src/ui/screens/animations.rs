//! What moves on and round whichever board is on show: its place, its effects, and steering on it.

use macroquad::prelude::Rect;

use crate::app::{Cue, Intent};
use crate::rules::game::{Board, Event};
use crate::rules::grid::{Cell, Direction, Shape};
use crate::rules::level::Tile;
use crate::text;
use crate::ui::board::{Effects, LARGEST_CELL, Regrowth, View, draw_backdrop, draw_refusal};
use crate::ui::input::Gesture;
use crate::ui::paint::{FormFactor, Ui};

const SECONDS_TO_FLASH: f32 = 0.7;
/// A board that is given another place covers two thirds of the way there in this many seconds.
const SECONDS_TO_SHIFT: f32 = 0.06;

#[derive(Default)]
pub(super) struct Animations {
    pub regrowth: Regrowth,
    pub has_withered: bool,
    effects: Effects,
    /// Where the board was last drawn, in units.
    area: Option<Rect>,
    /// Where it lies in this frame, once it has been drawn.
    view: Option<View>,
    /// Moves that have no effect yet, since that takes a view.
    moves: Vec<(Event, Cell)>,
    owes_confetti: bool,
    /// A way that was refused, and how many seconds ago.
    refusal: Option<(Direction, f32)>,
}

/// Passes on the swipes and taps that no control has taken. `steer` is given a swipe's way, and
/// whether it began in the right half of the window, which matters if the window `is_shared`.
pub(super) fn hear_steering<I: Into<Intent>>(
    ui: &mut Ui<'_>,
    view: &View,
    is_shared: bool,
    tap: fn([f32; 2]) -> I,
    steer: impl Fn(Direction, bool) -> I,
) {
    let middle = ui.frame.size.x * ui.scale / 2.0;
    for Gesture { start, way, partner, .. } in std::mem::take(&mut ui.pointer.gestures) {
        let is_right = start.x > middle;
        let is_pinch = partner.is_some_and(|other| !is_shared || (other.x > middle) == is_right);
        match way {
            _ if is_pinch => {}
            Some(way) => ui.send(steer(view.turn.map_way(way), is_right)),
            None => ui.send(tap(view.map_point(start).into())),
        }
    }
}

impl Animations {
    /// Draws the scenery round a board of this shape, and returns where the board is to be drawn.
    pub fn place_board(&mut self, ui: &mut Ui<'_>, area: Rect, shape: Shape) -> View {
        let now = match self.area.filter(|_| !ui.reduced_motion) {
            Some(old)
                if old.point().distance(area.point()) + old.size().distance(area.size()) > 1.0 =>
            {
                let share = 1.0 - (-ui.elapsed.min(0.05) / SECONDS_TO_SHIFT).exp();
                let (corner, size) =
                    (old.point().lerp(area.point(), share), old.size().lerp(area.size(), share));
                Rect::new(corner.x, corner.y, size.x, size.y)
            }
            _ => area,
        };
        ui.keep_animating(now != area);
        let mut view = View::turned(shape, ui.frame.turn, ui.pixels(now), LARGEST_CELL * ui.scale);
        let across = if ui.frame.form == FormFactor::Low {
            area
        } else {
            Rect { x: 0.0, w: ui.frame.size.x, ..area }
        };
        draw_backdrop(ui, ui.pixels(across), view.bounds());
        view.origin += self.effects.shake(ui);
        (self.area, self.view) = (Some(now), Some(view));
        view
    }

    /// Lets confetti fly on a screen that has no board.
    pub fn draw_confetti(&mut self, ui: &mut Ui<'_>) {
        self.view = Some(View::of_window(ui));
        self.draw_effects(ui);
    }

    pub fn note(&mut self, cue: Cue) {
        match cue {
            Cue::NewScene => *self = Self::default(),
            Cue::Move(Event::Won | Event::GotHome, ..) | Cue::Triumph => self.owes_confetti = true,
            Cue::Move(event, head, _) => self.moves.push((event, head)),
            Cue::Star(head, earned) => {
                self.effects.celebrate(head);
                if let Some(words) = text::play::star_cheer(earned) {
                    self.effects.cheer(words.to_owned(), head);
                }
            }
            Cue::Piece(Tile::Burrow, burrow) => self.effects.celebrate(burrow),
            Cue::BonusEaten(head, worth) => self.effects.cheer(format!("+{worth}"), head),
            Cue::Refused(way) => self.refusal = Some((way, 0.0)),
            _ => {}
        }
    }

    pub fn catch_up(&mut self, ui: &mut Ui<'_>, view: &View, board: &Board) {
        if self.moves.iter().any(|&(event, _)| event == Event::OpenedGates) {
            let before = &board.level().stages()[board.stage_number().saturating_sub(1)];
            self.effects.open(ui, view, &before.lock.gates);
        }
        self.has_withered |= self.regrowth.follow(ui, board);
    }

    /// Flashes the cell into which a step was refused.
    pub fn draw_refusal(&mut self, ui: &mut Ui<'_>, view: &View, board: &Board) {
        if let Some((way, age)) = self.refusal.take().filter(|&(_, age)| age < SECONDS_TO_FLASH) {
            draw_refusal(ui, view, board, way, age / SECONDS_TO_FLASH);
            self.refusal = Some((way, age + ui.elapsed.min(0.05)));
            ui.keep_animating(true);
        }
    }

    /// Sparks and confetti, which fly over the whole screen. Without a board there are none.
    pub fn draw_effects(&mut self, ui: &mut Ui<'_>) {
        if let Some(view) = self.view.take() {
            self.moves
                .drain(..)
                .for_each(|(event, head)| self.effects.show(ui, &view, event, head));
            if std::mem::take(&mut self.owes_confetti) && !ui.reduced_motion {
                self.effects.throw_confetti(ui.theme);
            }
            self.effects.draw(ui, &view);
        }
    }
}
