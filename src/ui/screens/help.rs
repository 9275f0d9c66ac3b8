//! How to play.

use macroquad::prelude::Rect;

use crate::rules::level::read_setup;
use crate::text::help::{self, RULES};
use crate::text::pages;
use crate::ui::board::{self, View};
use crate::ui::paint::{Style, Ui, inset};

pub(super) fn draw(ui: &mut Ui<'_>) {
    let area = ui.page(pages::HELP);
    let theme = ui.theme;
    let left = Rect { w: area.w * 0.52, h: area.h.min(560.0), ..area };
    for ((map, title, text), index) in RULES.into_iter().zip(0_u8..) {
        let pitch = (left.h + 8.0) / RULES.len() as f32;
        let row = Rect { y: left.y + pitch * f32::from(index), h: pitch - 8.0, ..left };
        ui.tile(row, false);
        if let Ok(setup) = read_setup(map.as_bytes()) {
            let view = View::fit(
                setup.tiles.shape,
                ui.pixels(inset(Rect { w: 140.0, ..row }, 16.0)),
                f32::MAX,
            );
            // These maps are cut-outs, so their edges aren't drawn as walls.
            ui.batch.clip(Some(view.bounds()).filter(|_| !view.shape.wrap));
            board::draw_setup(ui, &view, &setup);
            ui.batch.clip(None);
        }
        let words = Rect::new(row.x + 142.0, row.center().y - 9.0, row.w - 154.0, 0.0);
        ui.text(title, words.x, words.y - 12.0, Style::new(16.0, theme.text).bold());
        ui.paragraph(text, words, Style::new(14.0, theme.muted));
    }

    let keys = help::keys(|action| ui.label(action));
    let right = Rect { x: left.right() + 12.0, w: area.w - left.w - 12.0, ..left };
    ui.tile(right, false);
    let pitch = (right.h - 20.0) / keys.len() as f32;
    for ((caps, meaning), index) in keys.iter().zip(0_u8..) {
        let y = right.y + 10.0 + pitch * (f32::from(index) + 0.5);
        let end = caps.iter().fold(right.x + 18.0, |x, cap| x + ui.key_cap(cap, x, y) + 4.0);
        ui.text(meaning, (right.x + 150.0).max(end + 8.0), y, Style::new(15.0, theme.text));
    }
}
