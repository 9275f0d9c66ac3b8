//! The floor and what stands on it. Walls are joined slabs, blocks are crates and food is fruit.

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};

use super::fixtures::{draw_gate, draw_key};
use super::{DETAILED, View};
use crate::rules::grid::{Cell, Direction, Grid, Shape};
use crate::rules::level::{Tile, Tiles, Zone};
use crate::ui::paint::{Ui, inset};
use crate::ui::theme::blend;

const LEAF: Color = Color::from_hex(0x3FA34D);

/// How far the wall past an open edge shows, in pixels.
const RIM: f32 = 4.0;

/// `now` gives a cell's tile, where keys may have gone and gates opened. Portals are left out.
pub(super) fn draw(
    ui: &mut Ui<'_>,
    view: &View,
    tiles: &Tiles,
    zones: &Grid<Zone>,
    now: impl Fn(Cell) -> Tile,
) {
    let visible = view.visible();
    let (first, last) =
        (view.cell_at(visible.point()), view.cell_at(visible.point() + visible.size()));
    let is_detailed = view.cell >= DETAILED;
    let radius = if is_detailed { (view.cell * 0.22).floor() } else { 0.0 };
    // A wall has no zone to show, so it is `None`.
    let zone = |cell: Cell| (!is_in_wall(tiles, cell)).then_some(zones[cell]);
    if view.shape.wrap {
        draw_joined_edges(ui, view);
    } else {
        draw_rim(ui, view, zone);
    }
    for y in first.y..=last.y {
        let row: Vec<Cell> = (first.x..=last.x).map(|x| Cell::new(x, y)).collect();
        for run in row.chunk_by(|&a, &b| zone(a) == zone(b)) {
            let area = view.square(run[0]).combine_with(view.square(run[run.len() - 1]));
            let colour = match zone(run[0]) {
                Some(Zone::InPlay) => ui.theme.floor[0],
                Some(Zone::Sealed) => blend(ui.theme.wall, BLACK, 0.45),
                None if !is_detailed => ui.theme.wall,
                None | Some(Zone::Outside) => continue,
            };
            // Floor runs on under the walls at its ends, to fill in their round corners.
            let under = |end: Cell, way: Direction| {
                let next = Shape { wrap: false, ..view.shape }.beside(end, way);
                if next.is_some_and(|next| zone(next).is_none()) { radius } else { 0.0 }
            };
            let (left, right) =
                (under(run[0], Direction::Left), under(run[run.len() - 1], Direction::Right));
            ui.batch.rect(Rect { x: area.x - left, w: area.w + left + right, ..area }, colour);
        }
        for cell in row {
            let is_dark = is_detailed && (cell.x + cell.y) % 2 == 1;
            if is_dark && zone(cell) == Some(Zone::InPlay) {
                ui.batch.rect(view.square(cell), ui.theme.floor[1]);
            }
            match tiles[cell] {
                Tile::Wall | Tile::Portal(_) if is_detailed && zone(cell).is_none() => {
                    draw_wall(ui, view, tiles, cell, radius)
                }
                Tile::Block => draw_block(ui, view.square(cell)),
                Tile::Key if now(cell) == Tile::Key => draw_key(ui, view.centre(cell), view.cell),
                Tile::Gate if now(cell) == Tile::Gate => draw_gate(ui, view.square(cell), 1.0),
                _ => {}
            }
        }
    }
}

/// Whether a cell is wall, or a portal that is set into one.
fn is_in_wall(tiles: &Tiles, cell: Cell) -> bool {
    let mouths = || tiles.shape.adjacent(cell).filter(|&next| tiles[next].is_ground()).count();
    tiles[cell].is_wall() || matches!(tiles[cell], Tile::Portal(_)) && mouths() == 1
}

/// Past the edge is wall, and has to look it wherever the snake can get there.
fn draw_rim(ui: &mut Ui<'_>, view: &View, zone: impl Fn(Cell) -> Option<Zone>) {
    let shape = view.shape;
    let edge: Vec<Cell> = shape.cells().filter(|&cell| shape.is_border(cell)).collect();
    let has = |wanted: Zone| edge.iter().any(|&cell| zone(cell) == Some(wanted));
    let is_all_round = has(Zone::InPlay) && !has(Zone::Outside);
    for &cell in edge.iter().filter(|&&cell| is_all_round || zone(cell) == Some(Zone::InPlay)) {
        let [up, right, down, left] =
            Direction::ALL.map(|way| if shape.beside(cell, way).is_none() { RIM } else { 0.0 });
        let Rect { x, y, w, h } = view.square(cell);
        ui.batch.rect(Rect::new(x - left, y - up, w + left + right, h + up + down), ui.theme.wall);
    }
}

fn draw_wall(ui: &mut Ui<'_>, view: &View, tiles: &Tiles, cell: Cell, radius: f32) {
    let is_open =
        |way: Direction| view.shape.beside(cell, way).is_none_or(|next| !is_in_wall(tiles, next));
    let [up, right, down, left] = Direction::ALL.map(is_open);
    let corners = [up && left, up && right, down && right, down && left];
    let mut square = view.square(cell);
    if down {
        ui.batch.rounded_at(square, radius, corners, blend(ui.theme.wall, BLACK, 0.32));
        square.h -= (view.cell * 0.12).round();
    }
    ui.batch.rounded_at(square, radius, corners, ui.theme.wall);
}

/// A dotted frame, to show that the edges let the snake through.
fn draw_joined_edges(ui: &mut Ui<'_>, view: &View) {
    let frame = inset(view.bounds(), -RIM);
    let colour = ui.theme.muted.with_alpha(0.7);
    for (start, along) in [(frame.point(), vec2(frame.w, 0.0)), (frame.point(), vec2(0.0, frame.h))]
    {
        let dots = (along.length() / (view.cell / 2.0).max(7.0)).max(1.0) as u16;
        for dot in 0..=dots {
            let at = start + along * f32::from(dot) / f32::from(dots);
            ui.batch.disc(at, 1.5, colour);
            ui.batch.disc(at + frame.size() - along, 1.5, colour);
        }
    }
}

pub(in crate::ui) fn draw_block(ui: &mut Ui<'_>, square: Rect) {
    if square.w < DETAILED {
        return ui.batch.rect(square, ui.theme.block);
    }
    let (size, dark) = (square.w, blend(ui.theme.block, BLACK, 0.35));
    let outer = inset(square, (size * 0.08).round());
    ui.batch.rounded(outer, size * 0.12, dark);
    let lid = Rect { h: outer.h - (size * 0.09).round(), ..outer };
    ui.batch.rounded(lid, size * 0.12, ui.theme.block);
    for slant in [vec2(0.2, 0.18), vec2(0.2, -0.18)] {
        ui.batch.line(
            lid.center() - slant * size,
            lid.center() + slant * size,
            (size * 0.08).max(1.0),
            dark,
        );
    }
}

pub(in crate::ui) fn draw_food(ui: &mut Ui<'_>, centre: Vec2, size: f32) {
    draw_tinted_food(ui, centre, size, |colour| colour);
}

pub(super) fn draw_tinted_food(
    ui: &mut Ui<'_>,
    centre: Vec2,
    size: f32,
    tint: impl Fn(Color) -> Color,
) {
    let skin = tint(ui.theme.food);
    if size < DETAILED {
        // One cell of a huge board would be too small to find.
        return ui.batch.disc(centre, (size * 0.5).max(size.min(2.5)), skin);
    }
    let shadow = BLACK.with_alpha(0.18 * skin.a);
    ui.batch.oval(centre + vec2(0.0, 0.34) * size, vec2(0.26 * size, 0.0), 0.08 * size, shadow);
    ui.batch.oval(
        centre + vec2(0.11, -0.33) * size,
        vec2(0.13, -0.07) * size,
        0.07 * size,
        tint(LEAF),
    );
    for side in [-0.06, 0.06] {
        ui.batch.oval(centre + vec2(side, 0.05) * size, vec2(0.0, 0.31 * size), 0.28 * size, skin);
    }
    ui.batch.oval(
        centre + vec2(-0.15, -0.06) * size,
        vec2(0.04, -0.08) * size,
        0.05 * size,
        tint(WHITE).with_alpha(0.5 * skin.a),
    );
}
