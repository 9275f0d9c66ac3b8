//! The snake's head: it eyes food, gapes at it, flicks its tongue, blinks, and is dazed by a crash.

use std::f32::consts::TAU;

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};

use super::coat::Coat;
use super::fixtures::GOLD;
use super::hats;
use crate::record::skin::Skin;
use crate::ui::paint::Ui;
use crate::ui::theme::blend;

const PUPIL: Color = Color::from_hex(0x141824);
const MOUTH: Color = Color::from_hex(0x4A0E1C);
const TONGUE: Color = Color::from_hex(0xF0486A);
/// The mouth starts to open this many cells from food.
const GAPE_FROM: f32 = 2.6;
/// How often the tongue flicks and the eyes blink, and for how long, in seconds. Each lasts long
/// enough to be caught by the slow frames of a window at rest.
const FLICK: (f64, f64) = (2.9, 0.42);
const BLINK: (f64, f64) = (4.7, 0.16);
/// Stars circle a dazed head for this many seconds, and then stand.
const DAZE: f32 = 2.8;

#[derive(Clone, Copy)]
pub(super) enum Mood {
    /// Looking at the food that is at this place, in pixels.
    Alive(Option<Vec2>),
    /// Seconds since the crash.
    Dazed(f32),
    /// Seconds since the win.
    Proud(f32),
}

pub(super) struct Face {
    pub centre: Vec2,
    /// The unit step that it faces along.
    pub ahead: Vec2,
    /// A cell's side, in pixels.
    pub size: f32,
    pub colour: Color,
    pub coat: Coat,
    pub mood: Mood,
}

/// A head that looks out of a square area, with room above it for a hat.
pub(in crate::ui) fn draw_portrait(ui: &mut Ui<'_>, area: Rect, coat: Coat) {
    let (area, colour) = (ui.pixels(area), coat.colour(ui.theme, 0.0, 0.0));
    let (size, mood) = (0.62 * area.h, Mood::Alive(None));
    let centre = area.center() + vec2(0.0, 0.16 * area.h);
    Face { centre, ahead: Vec2::Y, size, colour, coat, mood }.draw(ui);
}

impl Face {
    /// A place so many cells ahead and to one side.
    pub fn at(&self, ahead: f32, side: f32) -> Vec2 {
        self.centre + (self.ahead * ahead + self.ahead.perp() * side) * self.size
    }

    /// The shape of the head alone, which is drawn for its shadow too.
    pub fn draw_skull(&self, ui: &mut Ui<'_>) {
        ui.batch.oval(
            self.at(0.03, 0.0),
            self.ahead * 0.48 * self.size,
            0.44 * self.size,
            self.colour,
        );
    }

    pub fn draw(&self, ui: &mut Ui<'_>) {
        let gape = self.gape();
        self.draw_tongue(ui, gape);
        self.draw_skull(ui);
        self.draw_mouth(ui, gape);
        self.draw_ornament(ui);
        for side in [-1.0, 1.0] {
            self.draw_eye(ui, self.at(-0.02 - 0.1 * gape, 0.23 * side));
        }
        if let Mood::Dazed(seconds) = self.mood {
            self.draw_daze(ui, seconds);
        }
    }

    /// How wide the mouth is open, from 0 to 1.
    fn gape(&self) -> f32 {
        match self.mood {
            Mood::Alive(Some(food)) if (food - self.centre).dot(self.ahead) > 0.1 * self.size => {
                (GAPE_FROM - food.distance(self.centre) / self.size).clamp(0.0, 1.0)
            }
            _ => 0.0,
        }
    }

    /// How far through one of its habits the snake is, if it is at it just now.
    fn habit(&self, ui: &Ui<'_>, (period, length): (f64, f64)) -> Option<f32> {
        let share = (ui.time + 1.0) % period / length;
        (matches!(self.mood, Mood::Alive(Some(_))) && !ui.reduced_motion && share < 1.0)
            .then_some(share as f32)
    }

    fn draw_tongue(&self, ui: &mut Ui<'_>, gape: f32) {
        let Some(share) = self.habit(ui, FLICK).filter(|_| gape == 0.0) else { return };
        let (reach, sway) =
            (0.4 + 0.34 * (share * TAU / 2.0).sin().sqrt(), 0.03 * (share * 3.0 * TAU).sin());
        let width = (0.055 * self.size).max(1.0);
        ui.batch.line(self.at(0.3, 0.0), self.at(reach, sway), width, TONGUE);
        for side in [-0.07, 0.07] {
            ui.batch.line(
                self.at(reach, sway),
                self.at(reach + 0.1, sway + side),
                0.8 * width,
                TONGUE,
            );
        }
    }

    fn draw_mouth(&self, ui: &mut Ui<'_>, gape: f32) {
        if gape == 0.0 {
            for side in [-0.09, 0.09] {
                ui.batch.disc(
                    self.at(0.37, side),
                    0.028 * self.size,
                    blend(self.colour, BLACK, 0.45),
                );
            }
            return;
        }
        let (middle, depth, width) = (self.at(0.3, 0.0), 0.06 + 0.17 * gape, 0.22 + 0.13 * gape);
        for (rim, colour) in [(0.07, self.colour), (0.0, MOUTH)] {
            ui.batch.oval(
                middle,
                self.ahead * (depth + rim) * self.size,
                (width + rim) * self.size,
                colour,
            );
        }
        ui.batch.oval(
            self.at(0.3 + 0.4 * depth, 0.0),
            self.ahead * 0.45 * depth * self.size,
            0.13 * self.size,
            TONGUE,
        );
        for side in [-0.16, 0.16] {
            ui.batch.wedge(
                self.at(0.3 - 0.85 * depth, side),
                self.at(0.3, side),
                0.055 * self.size,
                WHITE,
            );
        }
    }

    fn draw_eye(&self, ui: &mut Ui<'_>, eye: Vec2) {
        let (size, stroke) = (self.size, (0.05 * self.size).max(1.0));
        ui.batch.disc(eye, 0.215 * size, self.colour);
        if self.habit(ui, BLINK).is_some() {
            let lid = self.ahead.perp() * 0.11 * size;
            return ui.batch.line(eye - lid, eye + lid, stroke, PUPIL);
        }
        ui.batch.disc(eye, 0.17 * size, WHITE);
        let mut pupil = |gaze: Vec2| {
            ui.batch.disc(eye + gaze * 0.065 * size, 0.1 * size, PUPIL);
            ui.batch.disc(eye + (gaze * 0.065 - 0.035) * size, 0.03 * size, WHITE);
        };
        match self.mood {
            Mood::Alive(Some(food)) => pupil((food - eye).normalize_or(self.ahead)),
            Mood::Alive(None) => pupil(self.ahead),
            Mood::Dazed(_) => {
                for arm in [vec2(0.07, 0.07), vec2(0.07, -0.07)] {
                    ui.batch.line(eye - arm * size, eye + arm * size, stroke, PUPIL);
                }
            }
            Mood::Proud(_) => {
                for side in [-0.09, 0.09] {
                    ui.batch.line(
                        eye - vec2(0.0, 0.05) * size,
                        eye + vec2(side, 0.04) * size,
                        stroke,
                        PUPIL,
                    );
                }
            }
        }
    }

    fn draw_ornament(&self, ui: &mut Ui<'_>) {
        match self.coat {
            Coat::Skin(Skin::Tiger) => {
                for (side, (radius, shade)) in [-0.36, 0.36]
                    .into_iter()
                    .flat_map(|side| [(side, (0.15, 0.6)), (side, (0.08, 0.0))])
                {
                    ui.batch.disc(
                        self.at(-0.3, side),
                        radius * self.size,
                        blend(self.colour, BLACK, shade),
                    );
                }
            }
            Coat::Skin(Skin::Royal) => {
                ui.batch.line(self.at(-0.34, -0.2), self.at(-0.34, 0.2), 0.14 * self.size, GOLD);
                for side in [-0.18, 0.0, 0.18] {
                    ui.batch.wedge(
                        self.at(-0.36, side),
                        self.at(-0.68, 1.6 * side),
                        0.1 * self.size,
                        GOLD,
                    );
                }
            }
            coat => {
                if let Some(rival) = coat.rival() {
                    hats::draw(ui, self.centre, self.ahead * self.size, rival);
                }
            }
        }
    }

    fn draw_daze(&self, ui: &mut Ui<'_>, seconds: f32) {
        let turn = if ui.reduced_motion { 0.0 } else { 4.0 * seconds.min(DAZE) };
        for star in 0..3_u8 {
            let out = Vec2::from_angle(turn + TAU * f32::from(star) / 3.0) * vec2(0.52, 0.17);
            let at = (self.centre + (out - vec2(0.0, 0.55)) * self.size) / ui.scale;
            ui.star(at.x, at.y, (0.34 * self.size / ui.scale).round(), true);
        }
    }
}
