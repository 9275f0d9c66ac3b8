//! Portals, keys and gates.

use std::f32::consts::TAU;

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};

use super::{DETAILED, View};
use crate::rules::level::{Tile, Tiles};
use crate::ui::paint::{Style, Ui, inset};
use crate::ui::theme::blend;

/// By digit. A pair has its own number of points too, so that colour isn't its only sign.
const PORTAL_COLOURS: [u32; 9] =
    [0xB36BFF, 0xFF8A3D, 0x2CC7E8, 0xFF5FB0, 0x8CD13F, 0x5B82FF, 0xE8C62C, 0x2CD1A0, 0xC9CEDB];
const VOID: Color = Color::from_hex(0x0B0918);
pub(super) const GOLD: Color = Color::from_hex(0xFFC93C);
/// Outlines gold, which would be lost on a pale floor.
pub(super) const BRONZE: Color = Color::from_hex(0x7A4E0E);

/// They are drawn after the snake, which so slides into one and out of the other.
pub(super) fn draw_portals(ui: &mut Ui<'_>, view: &View, tiles: &Tiles) {
    for &cell in tiles.portals() {
        if let Tile::Portal(digit) = tiles[cell] {
            draw_portal(ui, view.square(cell), digit);
        }
    }
}

pub(in crate::ui) fn draw_portal(ui: &mut Ui<'_>, square: Rect, digit: u8) {
    let colour = Color::from_hex(PORTAL_COLOURS[usize::from(digit) - 1]);
    let (centre, size) = (square.center(), square.w);
    if size < DETAILED {
        // One cell of a huge board would be too small to find.
        return ui.batch.disc(centre, (size * 0.7).max(size.min(3.0)), colour);
    }
    let points = digit + 2;
    for point in 0..points {
        let out = Vec2::from_angle(TAU * (f32::from(point) / f32::from(points) - 0.25)) * size;
        ui.batch.wedge(centre + 0.4 * out, centre + 0.7 * out, 0.15 * size, colour);
    }
    ui.batch.disc(centre, size * 0.53, blend(colour, BLACK, 0.45));
    for (radius, depth) in [(0.5, 0.0), (0.4, 0.45), (0.33, 0.72), (0.26, 1.0)] {
        ui.batch.disc(centre, size * radius, blend(colour, VOID, depth));
    }
    ui.batch.oval(
        centre - vec2(0.3, 0.33) * size,
        vec2(0.09, -0.08) * size,
        0.03 * size,
        WHITE.with_alpha(0.6),
    );
    if size >= 2.0 * DETAILED {
        let (at, ink) = (centre / ui.scale, blend(colour, WHITE, 0.45));
        ui.text(
            &digit.to_string(),
            at.x,
            at.y,
            Style::new(0.36 * size / ui.scale, ink).bold().centred(),
        );
    }
}

pub(in crate::ui) fn draw_key(ui: &mut Ui<'_>, centre: Vec2, size: f32) {
    if size < DETAILED {
        return ui.batch.disc(centre, (size * 0.5).max(size.min(2.5)), GOLD);
    }
    let (along, across) = (vec2(0.8, 0.6) * size, vec2(-0.6, 0.8) * size);
    let (bow, tip) = (centre - 0.19 * along, centre + 0.36 * along);
    for (colour, rim) in [(BRONZE, (0.035 * size).max(1.0)), (GOLD, 0.0)] {
        ui.batch.line(bow, tip, 0.1 * size + 2.0 * rim, colour);
        for root in [tip - 0.02 * along, tip - 0.18 * along] {
            ui.batch.line(root, root + 0.14 * across, 0.08 * size + 2.0 * rim, colour);
        }
        ui.batch.disc(bow, 0.19 * size + rim, colour);
    }
    ui.batch.disc(bow - 0.02 * along, 0.08 * size, BRONZE);
}

/// A portcullis. As it opens, `closed` runs from 1 to 0 and its bars sink into the floor.
pub(in crate::ui) fn draw_gate(ui: &mut Ui<'_>, square: Rect, closed: f32) {
    let size = square.w;
    if size < DETAILED {
        return ui.batch.rect(square, blend(GOLD, BRONZE, 0.4).with_alpha(closed));
    }
    ui.batch.rounded(inset(square, 1.0), size * 0.12, BRONZE.with_alpha(0.45 * closed));
    let height = 0.76 * size * closed;
    let (top, left) = (square.bottom() - 0.12 * size - height, square.x + 0.1 * size);
    let opacity = (4.0 * closed).min(1.0);
    for (colour, rim) in [(BRONZE, (0.03 * size).max(1.0)), (blend(GOLD, BRONZE, 0.18), 0.0)] {
        let mut bar = |from: Vec2, by: Vec2| {
            ui.batch.line(from, from + by, 0.1 * size + 2.0 * rim, colour.with_alpha(opacity));
        };
        for share in [0.25, 0.75] {
            bar(vec2(left, top + share * height), vec2(0.8 * size, 0.0));
        }
        for share in [0.13, 0.4, 0.67] {
            bar(vec2(left + share * size, top), vec2(0.0, height));
        }
    }
}
