//! A ghost: a sheet with a trail of dots. It has a shape of its own, so that it is never taken
//! for a snake. To hide nothing it is drawn under the food and the snake, and shrinks into a
//! corner of any cell that isn't bare floor.

use macroquad::prelude::{Color, FloatExt, Rect, Vec2, WHITE, vec2};

use super::View;
use super::face::Mood;
use super::snake::SnakeFigure;
use crate::app::ghost::Ghost;
use crate::rules::game::Board;
use crate::rules::grid::Cell;
use crate::rules::level::Tile;
use crate::ui::paint::Ui;

const INK: Color = Color::from_hex(0x2B2F55);
/// In cells.
const BETWEEN_DOTS: f32 = 0.5;
/// The scale of the sheet, at which it shows round an apple that lies on top of it.
const SHEET: f32 = 1.5;
const SHRUNK_SHEET: f32 = 0.8;
/// From a cell's middle to where the shrunk sheet is, in cells.
const CORNER: Vec2 = vec2(0.32, -0.32);

/// It is so far through its last step, over the player's board.
pub(super) fn draw(ui: &mut Ui<'_>, view: &View, ghost: &Ghost, players: &Board, progress: f32) {
    let Some(board) = ghost.board() else { return };
    let stride = ghost.stride.map(|stride| (stride, progress));
    let snake = SnakeFigure::moving(board, stride, &[], Mood::Alive(None));
    let (points, size) = (snake.points(view, BETWEEN_DOTS), view.cell);
    let is_bare = |cell: Cell| players.tile(cell) == Tile::Floor;
    for &dot in points[1..].iter().filter(|&&dot| is_bare(view.cell_at(dot))) {
        ui.batch.disc(dot, 0.15 * size, INK.with_alpha(0.6));
        ui.batch.disc(dot, 0.1 * size, WHITE);
    }
    let left = board.snake().nth(1).filter(|_| stride.is_some()).unwrap_or(board.head());
    let [before, after] = [left, board.head()].map(|cell| f32::from(!is_bare(cell)));
    let shrinking = before.lerp(after, progress);
    let head = points[0] + shrinking * size * CORNER;
    let size = size * SHEET.lerp(SHRUNK_SHEET, shrinking);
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
