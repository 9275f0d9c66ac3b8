//! A ghost: a sheet with a trail of dots. It has a shape of its own, so that it is never taken
//! for a snake, and is drawn under the food and the snake, to hide neither.

use macroquad::prelude::{Color, Rect, WHITE, vec2};

use super::View;
use super::face::Mood;
use super::snake::SnakeFigure;
use crate::app::ghost::Ghost;
use crate::ui::paint::Ui;

const INK: Color = Color::from_hex(0x2B2F55);
/// In cells.
const BETWEEN_DOTS: f32 = 0.5;
/// The scale of the sheet, at which it shows round an apple that lies on top of it.
const SHEET: f32 = 1.5;

/// It is so far through its last step.
pub(super) fn draw(ui: &mut Ui<'_>, view: &View, ghost: &Ghost, progress: f32) {
    let Some(board) = ghost.board() else { return };
    let stride = ghost.stride.map(|stride| (stride, progress));
    let snake = SnakeFigure::moving(board, stride, &[], Mood::Alive(None));
    let (points, size) = (snake.points(view, BETWEEN_DOTS), view.cell);
    for &dot in &points[1..] {
        ui.batch.disc(dot, 0.15 * size, INK.with_alpha(0.6));
        ui.batch.disc(dot, 0.1 * size, WHITE);
    }
    let (head, size) = (points[0], SHEET * size);
    for (rim, colour) in [(0.04, INK.with_alpha(0.8)), (0.0, WHITE)] {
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
