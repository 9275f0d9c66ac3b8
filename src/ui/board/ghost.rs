//! A ghost: a small sheet with a trail of dots. It has a shape of its own, so that it is never taken
//! for a snake, and is slight enough to hide nothing.

use macroquad::prelude::{Color, Rect, WHITE, vec2};

use super::View;
use super::face::Mood;
use super::snake::SnakeFigure;
use crate::app::ghost::Ghost;
use crate::ui::paint::Ui;

const INK: Color = Color::from_hex(0x2B2F55);
/// In cells.
const BETWEEN_DOTS: f32 = 0.5;

/// It is so far through its last step.
pub(super) fn draw(ui: &mut Ui<'_>, view: &View, ghost: &Ghost, progress: f32) {
    let Some(board) = ghost.board() else { return };
    let stride = ghost.stride.map(|stride| (stride, progress));
    let snake = SnakeFigure::moving(board, stride, &[], Mood::Alive(None));
    let (points, size) = (snake.points(view, BETWEEN_DOTS), view.cell);
    for &dot in &points[1..] {
        ui.batch.disc(dot, 0.11 * size, INK.with_alpha(0.35));
        ui.batch.disc(dot, 0.075 * size, WHITE.with_alpha(0.85));
    }
    let head = points[0];
    for (rim, colour) in [(0.04, INK.with_alpha(0.45)), (0.0, WHITE)] {
        let (half, is_round) = ((0.25 + rim) * size, [true, true, false, false]);
        let sheet =
            Rect::new(head.x - half, head.y - half - 0.08 * size, 2.0 * half, half + 0.28 * size);
        ui.batch.rounded_at(sheet, half, is_round, colour);
        for side in [-1.0, 0.0, 1.0] {
            ui.batch.disc(head + vec2(0.166 * side, 0.2) * size, (0.085 + rim) * size, colour);
        }
    }
    for side in [-0.1, 0.1] {
        ui.batch.oval(head + vec2(side, -0.08) * size, vec2(0.0, 0.07 * size), 0.05 * size, INK);
    }
}
