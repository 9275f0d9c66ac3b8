//! How much of the board a full snake has filled, and why not the rest.

use macroquad::prelude::{Color, Rect};

use crate::app::play::UnfilledCells;
use crate::rules::game::Board;
use crate::text::ending;
use crate::ui::board::overlays::{draw_door, draw_missed, draw_shut_off};
use crate::ui::paint::{Style, Ui, inset};

const ICON: f32 = 34.0;
const ROW: f32 = 68.0;

pub(super) fn draw(ui: &mut Ui<'_>, area: Rect, board: &Board, unfilled: &UnfilledCells) {
    let (theme, UnfilledCells { shut_off, missed, .. }) = (ui.theme, unfilled);
    let parts = [
        (board.length(), theme.accent),
        (shut_off.len(), theme.block),
        (missed.len(), theme.muted),
    ];
    draw_shares(ui, Rect { y: area.y + 2.0, h: 12.0, ..area }, &parts);

    let mut row = Rect { y: area.y + 32.0, ..area };
    if !shut_off.is_empty() {
        let icon = draw_row(ui, &mut row, ending::shut_off(unfilled));
        draw_shut_off(ui, icon, 1.0);
        draw_door(ui, inset(icon, 0.1 * icon.w), 1.0);
    }
    if !missed.is_empty() {
        let icon = draw_row(ui, &mut row, ending::missed(unfilled));
        draw_missed(ui, icon, 1.0);
    }
    if board.has_free_way() {
        let style = Style::new(13.0, theme.muted).centred();
        ui.text(ending::STEER_ON, area.center().x, area.bottom() - 12.0, style);
    }
}

/// One bar, divided in proportion. Even the smallest part shows.
fn draw_shares(ui: &mut Ui<'_>, bar: Rect, parts: &[(usize, Color)]) {
    const GAP: f32 = 3.0;
    let parts: Vec<_> = parts.iter().filter(|part| part.0 > 0).collect();
    let total: usize = parts.iter().map(|part| part.0).sum();
    let spare = bar.w + GAP - parts.len() as f32 * (bar.h / 2.0 + GAP);
    parts.into_iter().fold(bar.x, |x, &(count, colour)| {
        let w = bar.h / 2.0 + spare * count as f32 / total as f32;
        ui.fill(Rect { x, w, ..bar }, 3.0, colour);
        x + w + GAP
    });
}

/// Moves `row` on, and returns the pixels of the floor tile that it leaves for an icon.
fn draw_row(ui: &mut Ui<'_>, row: &mut Rect, (title, text): (String, &str)) -> Rect {
    let icon = Rect::new(row.x, row.y + 2.0, ICON, ICON);
    let words = Rect::new(icon.right() + 12.0, row.y + 19.0, row.w - ICON - 12.0, 0.0);
    ui.fill(inset(icon, -1.0), 2.0, ui.theme.raised);
    ui.fill(icon, 0.0, ui.theme.floor[0]);
    ui.text(&title, words.x, row.y + 8.0, Style::new(15.0, ui.theme.text).bold());
    ui.paragraph(text, words, Style::new(13.0, ui.theme.muted));
    row.y += ROW;
    ui.pixels(icon)
}
