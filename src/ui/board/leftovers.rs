//! Marks on the cells that a full snake has left over.

use macroquad::prelude::{BLACK, Rect, vec2};

use super::{DETAILED, View};
use crate::app::session::Leftovers;
use crate::ui::paint::{Ui, inset};
use crate::ui::theme::blend;

/// `shown` runs from 0 to 1 as the marks fade in.
pub(super) fn draw(ui: &mut Ui<'_>, view: &View, leftovers: &Leftovers, shown: f32) {
    leftovers.shut_off.iter().for_each(|&cell| draw_shut_off(ui, view.square(cell), shown));
    leftovers.missed.iter().for_each(|&cell| draw_missed(ui, view.square(cell), shown));
    leftovers.doors.iter().for_each(|&cell| draw_door(ui, view.square(cell), shown));
}

pub(in crate::ui) fn draw_shut_off(ui: &mut Ui<'_>, square: Rect, shown: f32) {
    ui.batch.rect(square, ui.theme.block.with_alpha(0.26 * shown));
}

pub(in crate::ui) fn draw_missed(ui: &mut Ui<'_>, square: Rect, shown: f32) {
    let colour = blend(ui.theme.wall, ui.theme.muted, 0.5).with_alpha(shown);
    ui.batch.disc(square.center(), (square.w * 0.16).max(1.5), colour);
}

pub(in crate::ui) fn draw_door(ui: &mut Ui<'_>, square: Rect, shown: f32) {
    // On a huge board it is drawn larger than its cell, so that it can be found.
    let size = square.w.max(1.5 * DETAILED);
    let corner = square.center() - vec2(0.36, 0.46) * size;
    let frame = Rect::new(corner.x, corner.y, 0.72 * size, 0.92 * size);
    let wood = ui.theme.block.with_alpha(shown);
    let dark = blend(ui.theme.block, BLACK, 0.45).with_alpha(shown);
    for (area, colour) in [(frame, dark), (inset(frame, (0.07 * size).round()), wood)] {
        ui.batch.rounded_at(area, area.w / 2.0, [true, true, false, false], colour);
    }
    ui.batch.disc(square.center() + vec2(0.14, 0.1) * size, 0.06 * size, dark);
}
