//! How to play.

use macroquad::prelude::Rect;

use crate::app::Context;
use crate::rules::level::read_setup;
use crate::text::help::{self, RULES};
use crate::text::pages;
use crate::ui::board::{self, View};
use crate::ui::paint::{List, Style, Tiling, Ui, inset};

/// A narrow window scrolls through tiles: a rule on each, and then this many keys.
const KEYS_A_TILE: usize = 3;

pub(super) fn tiles(cx: &Context) -> usize {
    RULES.len() + help::keys(|_| String::new(), cx.abilities.can_quit).len().div_ceil(KEYS_A_TILE)
}

pub(super) fn draw(list: &mut List, ui: &mut Ui<'_>) {
    let (area, keys) =
        (ui.page(pages::HELP), help::keys(|action| ui.label(action), ui.cx.abilities.can_quit));
    if ui.is_narrow || ui.is_low {
        let columns = if ui.is_low { 2 } else { 1 };
        return list.show(
            ui,
            area,
            &Tiling::plain(tiles(ui.cx), columns, 108.0),
            |ui, index, tile| match index
                .checked_sub(RULES.len())
                .and_then(|nth| keys.chunks(KEYS_A_TILE).nth(nth))
            {
                Some(keys) => draw_keys(ui, tile, keys),
                None => draw_rule(ui, tile, RULES[index]),
            },
        );
    }
    let left = Rect { w: area.w * 0.52, ..area };
    list.show(ui, left, &Tiling::plain(RULES.len(), 1, 84.0), |ui, index, row| {
        draw_rule(ui, row, RULES[index])
    });
    let right = Rect { x: left.right() + 24.0, w: area.w - left.w - 24.0, ..left };
    ui.tile(right, false);
    draw_keys(ui, right, &keys);
}

fn draw_rule(ui: &mut Ui<'_>, row: Rect, (map, title, text): (&str, &str, &str)) {
    let picture = Rect { w: if ui.is_narrow { 116.0 } else { 140.0 }, ..row };
    if let Ok(setup) = read_setup(map.as_bytes()) {
        let view = View::fit(setup.tiles.shape, ui.pixels(inset(picture, 16.0)), f32::MAX);
        // These maps are cut-outs, so their edges aren't drawn as walls.
        ui.batch.clip(Some(view.bounds()).filter(|_| !view.shape.wrap));
        board::draw_setup(ui, &view, &setup);
        ui.batch.unclip();
    }
    let (style, room) = (Style::new(14.0, ui.theme.muted), row.w - picture.w - 12.0);
    let height = style.line_height() * ui.wrapped(text, style, room).len() as f32;
    let words = Rect::new(picture.right(), row.center().y + 11.0 - height / 2.0, room, 0.0);
    ui.text(title, words.x, words.y - 12.0, Style::new(16.0, ui.theme.text).bold());
    ui.paragraph(text, words, style);
}

fn draw_keys(ui: &mut Ui<'_>, card: Rect, keys: &[(Vec<String>, &str)]) {
    let pitch = (card.h - 16.0) / keys.len() as f32;
    for ((caps, meaning), index) in keys.iter().zip(0_u8..) {
        let y = card.y + 8.0 + pitch * (f32::from(index) + 0.5);
        let end = caps.iter().fold(card.x + 16.0, |x, cap| x + ui.key_cap(cap, x, y) + 4.0);
        let x = (card.x + 144.0).max(end + 8.0);
        ui.text_within(meaning, x, y, card.right() - x - 8.0, Style::new(15.0, ui.theme.text));
    }
}
