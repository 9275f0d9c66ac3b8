//! A stretch of the journey's map, drawn as a board is.

use macroquad::prelude::{Rect, Vec2};

use super::snake::SnakeFigure;
use super::{View, fixtures, ground, pieces};
use crate::rules::grid::{Cell, Grid};
use crate::rules::level::{Tiles, Zone};
use crate::ui::paint::Ui;
use crate::ui::theme::blend;

/// The `snake` lies on the `road`, head first.
pub(in crate::ui) fn draw_country(
    ui: &mut Ui<'_>,
    view: &View,
    tiles: &Tiles,
    road: &[Cell],
    snake: Vec<Cell>,
) {
    ground::draw(ui, view, tiles, &Grid::filled(tiles.shape, Zone::InPlay), |cell| tiles[cell]);
    pieces::draw_at_start(ui, view, tiles);
    fixtures::draw_portals(ui, view, tiles);
    // It runs on past the edge, to meet the next chapter's.
    let point = |&cell: &Cell| match cell.y {
        0 => view.centre(cell) - Vec2::Y * view.cell,
        y if y + 1 == view.shape.height => view.centre(cell) + Vec2::Y * view.cell,
        _ => view.centre(cell),
    };
    let (points, theme) = (Vec::from_iter(road.iter().map(point)), ui.theme);
    for (width, shade) in [(1.04, 0.4), (0.88, 0.06)] {
        for step in points.windows(2) {
            ui.batch.line(
                step[0],
                step[1],
                width * view.cell,
                blend(theme.raised, theme.muted, shade),
            );
        }
    }
    SnakeFigure::still(tiles, snake).draw(ui, view);
}

/// The burrow at the end of the road, in pixels.
pub(in crate::ui) fn draw_home(ui: &mut Ui<'_>, square: Rect, is_open: bool) {
    pieces::draw_burrow(ui, square, is_open);
}
