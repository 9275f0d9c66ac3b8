//! The floor and what stands on it. Walls are the scenery's, blocks are crates and food is fruit.

use std::f32::consts::TAU;

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};

use super::fixtures::{BRONZE, GOLD, draw_gate, draw_key};
use super::scenery::{Patch, Scenery};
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
    // Walls have a top and a foot, so from here on cells are counted as they are seen.
    let on_map = |seen: Cell| view.turn.map_cell(view.shape, seen);
    let view = &view.as_seen();
    let visible = view.visible();
    let (first, last) =
        (view.cell_at(visible.point()), view.cell_at(visible.point() + visible.size()));
    let is_detailed = view.cell >= DETAILED;
    let scenery = Scenery::of(ui);
    // A wall has no zone to show, so it is `None`.
    let zone = |cell: Cell| (!is_in_wall(tiles, on_map(cell))).then_some(zones[on_map(cell)]);
    let edge: Vec<(Cell, Option<Zone>)> = border(view.shape).map(|it| (it, zone(it))).collect();
    let is_rectangle = edge.iter().all(|&(_, zone)| zone != Some(Zone::Outside));
    if view.shape.wrap {
        draw_joined_edges(ui, view);
    } else {
        draw_rim(ui, view, &edge, is_rectangle);
    }
    // One rectangle is drawn much sooner than hundreds of thin ones.
    if is_rectangle && !is_detailed {
        ui.batch.rect(view.bounds(), ui.theme.floor[0]);
    }
    // Sealed floor is as good as wall, so the walls round it go on over it.
    let is_solid = |cell: Cell| zone(cell).is_none_or(|zone| zone == Zone::Sealed);
    let is_open = |cell: Cell, (x, y): (i32, i32)| {
        let place = u16::try_from(i32::from(cell.x) + x)
            .ok()
            .zip(u16::try_from(i32::from(cell.y) + y).ok());
        place
            .map(|(x, y)| Cell::new(x, y))
            .is_none_or(|next| !view.shape.contains(next) || !is_solid(next))
    };
    let (mut walls, mut things) = (Vec::new(), Vec::new());
    for y in first.y..=last.y {
        let row = (first.x..last.x + 1).map(|x| Cell::new(x, y));
        if is_detailed {
            for cell in row.clone() {
                let (square, floor) = (view.square(cell), floor_colour(ui, cell));
                if is_solid(cell) {
                    walls.push(cell);
                    draw_floor_behind(ui, view, cell, |next| zone(next) == Some(Zone::InPlay));
                } else if zone(cell) == Some(Zone::InPlay) {
                    ui.batch.rect(square, floor);
                    (scenery.litter)(&mut Patch::new(ui, square, cell), floor);
                }
            }
        } else {
            let kinds: Vec<Option<Zone>> = row.clone().map(zone).collect();
            draw_runs(ui, view, Cell::new(first.x, y), &kinds, !is_rectangle);
        }
        things.extend(
            row.filter(|&it| matches!(tiles[on_map(it)], Tile::Block | Tile::Key | Tile::Gate)),
        );
    }
    for layer in [scenery.wall, scenery.trim] {
        for &cell in &walls {
            layer(
                &mut Patch::new(ui, view.square(cell), cell).among(|offset| is_open(cell, offset)),
            );
        }
    }
    for cell in things {
        match now(on_map(cell)) {
            Tile::Block => draw_block(ui, view.square(cell)),
            Tile::Key => draw_key(ui, view.centre(cell), view.cell),
            Tile::Gate => draw_gate(ui, view.square(cell), 1.0),
            _ => {}
        }
    }
}

fn floor_colour(ui: &Ui<'_>, cell: Cell) -> Color {
    ui.theme.floor[usize::from((cell.x + cell.y) % 2)]
}

/// A wall needn't fill its cell, so the floor runs on under its edge.
fn draw_floor_behind(ui: &mut Ui<'_>, view: &View, wall: Cell, is_floor: impl Fn(Cell) -> bool) {
    let (square, depth) = (view.square(wall), (0.3 * view.cell).ceil());
    let has_floor = |way: Direction| {
        Shape { wrap: false, ..view.shape }.beside(wall, way).is_some_and(&is_floor)
    };
    let sides = [
        Rect { h: depth, ..square },
        Rect { x: square.right() - depth, w: depth, ..square },
        Rect { y: square.bottom() - depth, h: depth, ..square },
        Rect { w: depth, ..square },
    ];
    for (_, side) in Direction::ALL.into_iter().zip(sides).filter(|side| has_floor(side.0)) {
        ui.batch.rect(side, floor_colour(ui, wall));
    }
}

/// A row of tiny cells from `start`, with one rectangle for each run of a kind.
fn draw_runs(ui: &mut Ui<'_>, view: &View, start: Cell, row: &[Option<Zone>], needs_floor: bool) {
    let mut area = Rect { w: 0.0, ..view.square(start) };
    for run in row.chunk_by(PartialEq::eq) {
        area = Rect { x: area.right(), w: view.cell * run.len() as f32, ..area };
        match run[0] {
            Some(Zone::InPlay) if needs_floor => ui.batch.rect(area, ui.theme.floor[0]),
            None | Some(Zone::Sealed) => ui.batch.rect(area, ui.theme.wall),
            Some(Zone::InPlay | Zone::Outside) => {}
        }
    }
}

/// The outermost cells, found without a look at the others.
fn border(Shape { width, height, .. }: Shape) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| {
        let stride = if y == 0 || y + 1 == height { 1 } else { (width - 1).max(1) };
        (0..width).step_by(stride.into()).map(move |x| Cell::new(x, y))
    })
}

/// Whether a cell is wall, or a portal that is set into one.
#[inline(always)]
fn is_in_wall(tiles: &Tiles, cell: Cell) -> bool {
    let mouths = || tiles.shape.adjacent(cell).filter(|&next| tiles[next].is_ground()).count();
    tiles[cell].is_wall() || matches!(tiles[cell], Tile::Portal(_)) && mouths() == 1
}

/// Past the edge is wall, and has to look it wherever the snake can get there.
fn draw_rim(ui: &mut Ui<'_>, view: &View, edge: &[(Cell, Option<Zone>)], is_rectangle: bool) {
    let (shape, in_play) = (view.shape, Some(Zone::InPlay));
    let is_all_round = is_rectangle && edge.iter().any(|it| it.1 == in_play);
    for &(cell, _) in edge.iter().filter(|it| is_all_round || it.1 == in_play) {
        let [up, right, down, left] =
            Direction::ALL.map(|way| if shape.beside(cell, way).is_none() { RIM } else { 0.0 });
        let Rect { x, y, w, h } = view.square(cell);
        ui.batch.rect(Rect::new(x - left, y - up, w + left + right, h + up + down), ui.theme.wall);
    }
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

/// A golden pear, in a ring that runs down as its time does. `left` is the share that remains.
pub(super) fn draw_bonus(ui: &mut Ui<'_>, centre: Vec2, size: f32, left: f32) {
    const ARCS: u8 = 24;
    if size <= 0.0 {
        return;
    }
    // One cell of a huge board would be too small to find.
    let (size, ink) = (size.max(1.5 * DETAILED), ui.theme.snake[0]);
    let on_ring =
        |share: f32| centre + Vec2::from_angle(TAU * (share.min(left) - 0.25)) * 0.58 * size;
    for share in (0..ARCS).map(|arc| f32::from(arc) / f32::from(ARCS)).filter(|&it| it < left) {
        ui.batch.line(on_ring(share), on_ring(share + 1.0 / f32::from(ARCS)), 0.08 * size, ink);
    }
    ui.batch.oval(centre + vec2(0.12, -0.37) * size, vec2(0.13, -0.05) * size, 0.07 * size, LEAF);
    for (colour, rim) in [(BRONZE, (0.04 * size).max(1.0)), (GOLD, 0.0)] {
        ui.batch.disc(centre + vec2(0.0, 0.12) * size, 0.27 * size + rim, colour);
        ui.batch.oval(
            centre - vec2(0.0, 0.1) * size,
            vec2(0.0, 0.23 * size + rim),
            0.16 * size + rim,
            colour,
        );
    }
    ui.batch.oval(
        centre + vec2(-0.12, 0.06) * size,
        vec2(0.04, -0.08) * size,
        0.05 * size,
        WHITE.with_alpha(0.7),
    );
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
