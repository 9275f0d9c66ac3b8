//! A stretch of the journey's map, drawn as a board is.

use macroquad::prelude::{BLACK, Rect};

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
    let paving = ui.theme.raised;
    for (width, colour) in [(1.04, blend(paving, BLACK, 0.22)), (0.88, paving)] {
        for step in road.windows(2) {
            ui.batch.line(view.centre(step[0]), view.centre(step[1]), width * view.cell, colour);
        }
    }
    SnakeFigure::still(tiles, snake).draw(ui, view);
}

/// The burrow at the end of the road, in pixels.
pub(in crate::ui) fn draw_home(ui: &mut Ui<'_>, square: Rect, is_open: bool) {
    pieces::draw_burrow(ui, square, is_open);
}
