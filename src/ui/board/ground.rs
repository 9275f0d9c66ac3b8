//! The floor and what stands on it. Walls are joined slabs, blocks are crates and food is fruit.

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};

use super::{DETAILED, View};
use crate::rules::grid::{Cell, Direction, Grid};
use crate::rules::level::Tile;
use crate::ui::paint::{Ui, inset};
use crate::ui::theme::blend;

const LEAF: Color = Color::from_hex(0x3FA34D);

pub(super) fn draw(ui: &mut Ui<'_>, view: &View, tiles: &Grid<Tile>) {
    let visible = view.visible();
    let (first, last) =
        (view.cell_at(visible.point()), view.cell_at(visible.point() + visible.size()));
    let is_detailed = view.cell >= DETAILED;
    let radius = if is_detailed { (view.cell * 0.22).floor() } else { 0.0 };
    if view.shape.wrap {
        draw_joined_edges(ui, view);
    } else if !tiles.has_outer_wall() {
        // Past the edge is wall, and has to look it.
        ui.batch.rounded(inset(view.bounds(), -4.0), 4.0, ui.theme.wall);
    }
    let is_corner_wall = |x: u16, y: u16| tiles[Cell::new(x, y)] == Tile::Wall && !view.shape.wrap;
    let (right, bottom) = (view.shape.width - 1, view.shape.height - 1);
    let corners = [
        is_corner_wall(0, 0),
        is_corner_wall(right, 0),
        is_corner_wall(right, bottom),
        is_corner_wall(0, bottom),
    ];
    ui.batch.rounded_at(view.bounds(), 2.0 * radius, corners, ui.theme.floor[0]);
    for y in first.y..=last.y {
        let mut x = first.x;
        while x <= last.x {
            let cell = Cell::new(x, y);
            let mut square = view.square(cell);
            match tiles[cell] {
                Tile::Wall if is_detailed => draw_wall(ui, view, tiles, cell, radius),
                Tile::Wall => {
                    let run = (x..=last.x)
                        .take_while(|&x| tiles[Cell::new(x, y)] == Tile::Wall)
                        .count() as u16;
                    square.w *= f32::from(run);
                    ui.batch.rect(square, ui.theme.wall);
                    x += run - 1;
                }
                tile => {
                    if is_detailed && (x + y) % 2 == 1 {
                        ui.batch.rect(square, ui.theme.floor[1]);
                    }
                    if tile == Tile::Block {
                        draw_block(ui, square);
                    }
                }
            }
            x += 1;
        }
    }
}

fn draw_wall(ui: &mut Ui<'_>, view: &View, tiles: &Grid<Tile>, cell: Cell, radius: f32) {
    let is_open =
        |way: Direction| view.shape.step(cell, way).is_none_or(|next| tiles[next] != Tile::Wall);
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
    let frame = inset(view.bounds(), -4.0);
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
