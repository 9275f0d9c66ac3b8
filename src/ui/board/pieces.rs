//! The pieces of a course: the burrow, mice, plates, bridges and thin ice.
//!
//! Each has a dark outline and colours of its own, so that it reads on the floor of any scenery.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};

use super::fixtures::GOLD;
use super::{DETAILED, View, overshoot};
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::{Tile, Tiles};
use crate::ui::paint::{Ui, inset};
use crate::ui::theme::blend;

const EARTH: Color = Color::from_hex(0x8A5A33);
const HOLE: Color = Color::from_hex(0x1B100A);
const FUR: Color = Color::from_hex(0xD9D4CF);
const PINK: Color = Color::from_hex(0xF49AA6);
const INK: Color = Color::from_hex(0x3A3038);
const WOOD: Color = Color::from_hex(0xD9A05B);
/// Plates and the bridges' posts share it, to show that they belong together.
const SIGNAL: Color = Color::from_hex(0xE0489B);
const WATER: Color = Color::from_hex(0x16498F);
const ICE: Color = Color::from_hex(0xC4ECFA);
const CRACK: Color = Color::from_hex(0x4E9CCB);

/// A piece as it is before the first step.
pub(in crate::ui) fn draw_piece(ui: &mut Ui<'_>, square: Rect, piece: Tile) {
    match piece {
        Tile::Burrow => draw_burrow(ui, square, false),
        Tile::Mouse => draw_mouse(ui, square.center(), square.w, 1.0, 0.0),
        Tile::Plate => draw_plate(ui, square, false),
        Tile::Bridge => draw_bridge(ui, square, Vec2::X, 0.0),
        Tile::Ice => draw_ice(ui, square, 0.0),
        _ => {}
    }
}

pub(super) fn draw_at_start(ui: &mut Ui<'_>, view: &View, tiles: &Tiles) {
    for cell in tiles.pieces() {
        match tiles[cell] {
            Tile::Bridge => draw_bridge(ui, view.square(cell), crossing(view, tiles, cell), 0.0),
            piece => draw_piece(ui, view.square(cell), piece),
        }
    }
}

/// All but the mice, so far through the last step.
pub(super) fn draw_in_play(ui: &mut Ui<'_>, view: &View, board: &Board, progress: f32) {
    if board.level().kind().food_grows() {
        return;
    }
    let (tiles, field) = (board.level().tiles(), board.field());
    let [was, is] = [field.stir().was_plate_pressed, field.is_plate_pressed()].map(f32::from);
    for cell in tiles.pieces() {
        let (square, is_covered) = (view.square(cell), field.is_weighed_on(cell));
        match tiles[cell] {
            Tile::Burrow => draw_burrow(ui, square, board.open_burrow().is_some()),
            Tile::Plate => draw_plate(ui, square, is_covered),
            Tile::Bridge => {
                // It can't swing up under the snake.
                let down = if is_covered { 1.0 } else { was + (is - was) * progress };
                draw_bridge(ui, square, crossing(view, tiles, cell), down);
            }
            Tile::Ice if board.tile(cell) == Tile::Ice => draw_ice(ui, square, 0.0),
            Tile::Ice if cell == board.head() => draw_ice(ui, square, progress),
            Tile::Ice if is_covered => draw_ice(ui, square, 1.0),
            Tile::Ice => draw_water(ui, square, true),
            _ => {}
        }
    }
    if let Some(burrow) = board.open_burrow().filter(|_| !board.is_over()) {
        let beat =
            if ui.reduced_motion { 0.5 } else { ((board.steps() % 4) as f32 + progress) / 4.0 };
        let radius = view.cell.max(DETAILED) * (0.6 + 0.7 * beat);
        ui.batch.ring(view.centre(burrow), radius, GOLD.with_alpha(1.0 - beat * beat));
    }
}

/// A mouse looks away from the head, and trembles when that is near.
pub(super) fn draw_mice(ui: &mut Ui<'_>, view: &View, board: &Board, progress: f32) {
    let tiles = board.level().tiles();
    for mouse in board.mice() {
        let mut at = view.centre(mouse);
        let hop = board.field().stir().hops.iter().find(|hop| hop.1 == mouse);
        if let Some(way) = hop.and_then(|&(from, to)| tiles.direction(from, to)) {
            let flight = view.unit(way) * (1.0 - progress) + vec2(0.0, 0.4 * (PI * progress).sin());
            at -= flight * view.cell;
        }
        let is_near = view.shape.distance(mouse, board.head()) <= 3;
        let twitch = (TAU * progress).sin() * if is_near { 1.0 } else { 0.3 };
        let facing = (view.centre(mouse).x - view.centre(board.head()).x).signum();
        draw_mouse(ui, at, view.cell, facing, twitch);
    }
}

/// `facing` is 1 for the right and -1 for the left.
pub(super) fn draw_mouse(ui: &mut Ui<'_>, centre: Vec2, size: f32, facing: f32, twitch: f32) {
    if size < DETAILED {
        ui.batch.disc(centre, 0.6 * size, INK);
        return ui.batch.disc(centre, 0.45 * size, FUR);
    }
    let at = |x: f32, y: f32| centre + vec2(x * facing, y) * size;
    let tail = [at(-0.26, 0.18), at(-0.42, 0.1), at(-0.42 + 0.07 * twitch, -0.14)];
    let ears = [at(0.03, -0.2 - 0.03 * twitch), at(0.25, -0.22 + 0.03 * twitch)];
    for (fur, skin, rim) in [(INK, INK, (0.03 * size).max(1.0)), (FUR, PINK, 0.0)] {
        tail.windows(2).for_each(|it| ui.batch.line(it[0], it[1], 0.04 * size + 2.0 * rim, skin));
        ui.batch.oval(at(-0.06, 0.14), vec2(0.27 * size + rim, 0.0), 0.2 * size + rim, fur);
        ears.into_iter().for_each(|ear| ui.batch.disc(ear, 0.125 * size + rim, fur));
        ui.batch.oval(
            at(0.2, 0.03),
            vec2(facing, 0.3) * (0.2 * size + rim),
            0.15 * size + rim,
            fur,
        );
        ui.batch.disc(at(0.4, 0.1), 0.045 * size + rim, skin);
    }
    ears.into_iter().for_each(|ear| ui.batch.disc(ear, 0.075 * size, PINK));
    ui.batch.disc(at(0.23, 0.0), (0.035 * size).max(1.0), INK);
}

/// A ring of earth, with a lid on it until it is open.
pub(super) fn draw_burrow(ui: &mut Ui<'_>, square: Rect, is_open: bool) {
    let (centre, size) = (square.center(), square.w);
    ui.batch.disc(centre, 0.54 * size, if is_open { GOLD } else { blend(EARTH, BLACK, 0.45) });
    ui.batch.disc(centre, 0.48 * size, EARTH);
    ui.batch.disc(centre, 0.38 * size, HOLE);
    if !is_open && size >= DETAILED {
        ui.batch.disc(centre, 0.33 * size, blend(WOOD, EARTH, 0.35));
        for x in [-0.11, 0.11] {
            let [top, foot] = [-0.3, 0.3].map(|y| centre + vec2(x, y) * size);
            ui.batch.line(top, foot, (0.03 * size).max(1.0), blend(EARTH, BLACK, 0.3));
        }
        ui.batch.disc(centre + vec2(0.21, 0.0) * size, 0.055 * size, GOLD);
    }
}

/// The dark of the burrow, over as much of a snake as has gone in.
pub(super) fn draw_burrow_mouth(ui: &mut Ui<'_>, square: Rect, share: f32) {
    if share > 0.0 {
        ui.batch.disc(square.center(), 0.48 * square.w * overshoot(share), HOLE);
    }
}

/// A button in a frame. The frame lights up, as the snake hides the rest.
fn draw_plate(ui: &mut Ui<'_>, square: Rect, is_pressed: bool) {
    let (centre, size) = (square.center(), square.w);
    let frame = if is_pressed { SIGNAL } else { Color::from_hex(0x8F93A1) };
    ui.batch.rounded(inset(square, if is_pressed { 0.0 } else { 0.06 * size }), 0.16 * size, INK);
    ui.batch.rounded(inset(square, if is_pressed { 0.03 } else { 0.1 } * size), 0.13 * size, frame);
    ui.batch.disc(centre + vec2(0.0, 0.04 * size), 0.29 * size, blend(SIGNAL, BLACK, 0.5));
    if !is_pressed {
        ui.batch.disc(centre - vec2(0.0, 0.04 * size), 0.28 * size, SIGNAL);
        let shine = centre - vec2(0.1, 0.14) * size;
        ui.batch.oval(shine, vec2(0.08, -0.05) * size, 0.04 * size, WHITE.with_alpha(0.6));
    }
}

/// The line in the window along which a bridge is most likely crossed.
fn crossing(view: &View, tiles: &Tiles, bridge: Cell) -> Vec2 {
    let banks = |way: Direction| {
        let ends = [way, way.opposite()].into_iter().filter_map(|way| tiles.step(bridge, way));
        ends.map(|end| {
            usize::from(tiles[end].is_ground())
                + usize::from(tiles[end].is_ground() && tiles[end] != Tile::Bridge)
        })
        .sum::<usize>()
    };
    let is_across = banks(Direction::Right) >= banks(Direction::Down);
    view.unit(if is_across { Direction::Right } else { Direction::Down }).abs()
}

/// Two leaves over water. Raised, they are stubs at its ends; `down` runs from 0 to 1.
fn draw_bridge(ui: &mut Ui<'_>, square: Rect, along: Vec2, down: f32) {
    let (centre, size, across) = (square.center(), square.w, along.perp().abs());
    draw_water(ui, square, false);
    let reach = 0.16 + 0.34 * (down * PI / 2.0).sin();
    for end in [-0.5, 0.5] {
        let mut board = |from: f32, to: f32, width: f32, colour: Color| {
            let corner = |depth: f32, side: f32| {
                centre + (along * end * (1.0 - 2.0 * depth) + across * side * width) * size
            };
            let (first, last) = (corner(from, -0.5), corner(to, 0.5));
            let (least, span) = (first.min(last), (last - first).abs());
            ui.batch.rect(Rect::new(least.x, least.y, span.x, span.y), colour);
        };
        board(0.0, reach, 0.9, blend(EARTH, BLACK, 0.4));
        for plank in [0.0, 1.0] {
            let from = plank * reach / 2.0 + 0.012;
            board(from, from + reach / 2.0 - 0.024, 0.82, blend(EARTH, WOOD, 0.5 + 0.5 * down));
        }
        for side in [-0.4, 0.4] {
            let post = centre + (along * end * 0.8 + across * side) * size;
            ui.batch.disc(post, 0.115 * size, INK);
            ui.batch.disc(post, 0.085 * size, SIGNAL);
        }
    }
}

/// `cracked` runs from 0 to 1.
fn draw_ice(ui: &mut Ui<'_>, square: Rect, cracked: f32) {
    let (centre, size) = (square.center(), square.w);
    ui.batch.rect(square, blend(CRACK, WATER, cracked));
    ui.batch.rounded(inset(square, (0.04 + 0.04 * cracked) * size), 0.12 * size, ICE);
    if size < DETAILED {
        return;
    }
    let mut line = |from: Vec2, to: Vec2, width: f32, colour: Color| {
        ui.batch.line(centre + from * size, centre + to * size, (width * size).max(1.0), colour);
    };
    line(vec2(-0.3, -0.08), vec2(-0.08, -0.3), 0.07, WHITE);
    line(vec2(-0.26, 0.1), vec2(0.1, -0.26), 0.03, WHITE);
    let hairline = [vec2(0.42, 0.02), vec2(0.2, 0.1), vec2(0.16, 0.26), vec2(0.0, 0.4)];
    hairline.windows(2).for_each(|pair| line(pair[0], pair[1], 0.025, CRACK));
    for ray in (0..5_u8).filter(|_| cracked > 0.0) {
        let out = Vec2::from_angle(TAU * (f32::from(ray) + 0.6) / 5.0);
        line(Vec2::ZERO, out / out.abs().max_element() * 0.45 * cracked, 0.05, WATER);
    }
}

fn draw_water(ui: &mut Ui<'_>, square: Rect, has_floes: bool) {
    let (centre, size) = (square.center(), square.w);
    // The pale rim tells it from a dark floor.
    ui.batch.rect(square, CRACK);
    ui.batch.rounded(inset(square, 0.06 * size), 0.2 * size, WATER);
    if size < DETAILED {
        return;
    }
    for start in [vec2(-0.22, -0.12), vec2(0.0, 0.16)] {
        let wave = [vec2(0.0, 0.0), vec2(0.08, -0.05), vec2(0.16, 0.0), vec2(0.24, -0.05)];
        for pair in wave.map(|point| centre + (start + point) * size).windows(2) {
            ui.batch.line(pair[0], pair[1], (0.04 * size).max(1.0), blend(WATER, ICE, 0.45));
        }
    }
    for floe in [vec2(0.28, -0.3), vec2(-0.3, 0.3)].into_iter().filter(|_| has_floes) {
        ui.batch.wedge(
            centre + floe * size,
            centre + 0.4 * floe * size + 0.1 * floe.perp() * size,
            0.09 * size,
            ICE,
        );
    }
}
