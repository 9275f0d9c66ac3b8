//! What a skip looks like: the old food withers, and the new food grows from nothing.
//!
//! Both run on real time, and food withers only from the size it had grown to. So food that lasts
//! a frame is never seen, and a quick run of skips can't flicker.

use macroquad::prelude::{Color, Vec2, vec2};

use super::ground::draw_tinted_food;
use super::{View, overshoot};
use crate::rules::game::Board;
use crate::rules::grid::Cell;
use crate::ui::paint::Ui;
use crate::ui::theme::blend;

const WITHERED: Color = Color::from_hex(0x8A6A3F);
const SECONDS_TO_WITHER: f32 = 0.8;
/// New food lies dormant for this many seconds, and then takes as many more to grow.
const GROWTH: (f32, f32) = (0.08, 0.25);

struct Husk {
    cell: Cell,
    /// How far it had grown, from 0 to 1.
    growth: f32,
    age: f32,
}

pub(in crate::ui) struct Regrowth {
    /// The board's skips, meals and food at the last frame.
    skips: u64,
    meals: usize,
    foods: Vec<Cell>,
    since_skip: f32,
    husks: Vec<Husk>,
}

impl Default for Regrowth {
    /// No board has more skips than this, so the first frame sees none.
    fn default() -> Self {
        Self {
            skips: u64::MAX,
            meals: 0,
            foods: Vec::new(),
            since_skip: f32::INFINITY,
            husks: Vec::new(),
        }
    }
}

impl Regrowth {
    /// Catches up with the board, and tells whether full-grown food has just begun to wither.
    pub fn follow(&mut self, ui: &mut Ui<'_>, board: &Board) -> bool {
        let elapsed = ui.elapsed.min(0.1);
        self.husks.iter_mut().for_each(|husk| husk.age += elapsed);
        self.husks.retain(|husk| husk.age < SECONDS_TO_WITHER);
        let has_skipped = std::mem::replace(&mut self.skips, board.skips()) < board.skips();
        // After a meal in the same frame, the food last seen was eaten and not skipped.
        let has_eaten = std::mem::replace(&mut self.meals, board.meals()) < board.meals();
        let growth = if has_eaten { 0.0 } else { self.growth() };
        self.since_skip += elapsed;
        if has_skipped {
            let seen = self.foods.iter().filter(|_| growth > 0.0);
            self.husks.extend(seen.map(|&cell| Husk { cell, growth, age: 0.0 }));
            self.since_skip = 0.0;
        }
        board.foods().clone_into(&mut self.foods);
        ui.keep_animating(self.is_under_way());
        has_skipped && growth == 1.0
    }

    /// Whether a skip was made just now.
    pub fn is_under_way(&self) -> bool {
        self.since_skip < SECONDS_TO_WITHER
    }

    pub(super) fn draw_husks(&self, ui: &mut Ui<'_>, view: &View) {
        for &Husk { cell, growth, age } in &self.husks {
            let decay = age / SECONDS_TO_WITHER;
            let (shrunk, faded) = Self::size_and_opacity(ui, growth);
            let sag = if ui.reduced_motion { 0.0 } else { decay };
            let tint = |colour: Color| {
                blend(colour, WITHERED, (3.0 * decay).min(1.0))
                    .with_alpha(faded * (2.5 * (1.0 - decay)).min(1.0))
            };
            let centre = view.centre(cell) + vec2(0.0, 0.2 * sag * view.cell);
            draw_tinted_food(ui, centre, view.cell * shrunk * (1.0 - 0.55 * sag), tint);
        }
    }

    /// Draws food that would be `size` across if it were full-grown.
    pub(super) fn draw_food(&self, ui: &mut Ui<'_>, centre: Vec2, size: f32) {
        let (share, opacity) = Self::size_and_opacity(ui, self.growth());
        draw_tinted_food(ui, centre, size * share, |colour| colour.with_alpha(opacity));
    }

    fn growth(&self) -> f32 {
        ((self.since_skip - GROWTH.0) / GROWTH.1).clamp(0.0, 1.0)
    }

    fn size_and_opacity(ui: &Ui<'_>, growth: f32) -> (f32, f32) {
        if ui.reduced_motion { (1.0, growth) } else { (overshoot(growth), (4.0 * growth).min(1.0)) }
    }
}
