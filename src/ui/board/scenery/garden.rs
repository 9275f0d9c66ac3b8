//! Hedges in leaf and flower, round a lawn.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::{Patch, Scenery};
use crate::ui::theme::blend;

pub(super) const SCENERY: Scenery = Scenery { wall, trim, litter };
const BLOSSOM: Color = Color::from_hex(0xFFD9E8);
const POLLEN: Color = Color::from_hex(0xFFCE3D);
const NEW_GROWTH: Color = Color::from_hex(0x9BE04A);

fn wall(patch: &mut Patch<'_>) {
    patch.slab(0.34, 0.16);
}

fn trim(patch: &mut Patch<'_>) {
    let leaf = blend(patch.theme.wall, NEW_GROWTH, 0.3);
    for out in patch.open_sides() {
        for along in [-0.24, 0.24] {
            let sink = if out.y > 0.0 { 0.14 } else { 0.3 };
            let radius = 0.24 + 0.04 * patch.random();
            patch.disc(0.5 + out * sink + out.perp() * along, radius, patch.theme.wall);
        }
    }
    for corner in [vec2(0.18, 0.16), vec2(0.56, 0.26), vec2(0.28, 0.5)] {
        if patch.has(0.8) {
            let at = corner + 0.22 * patch.somewhere(0.0);
            let along = Vec2::from_angle(-0.3 - 2.5 * patch.random()) * 0.15;
            patch.oval(at, along, 0.075, leaf);
        }
    }
    if patch.has(0.2) {
        let at = patch.somewhere(0.32);
        flower(patch, at, 0.075, BLOSSOM);
    }
}

fn litter(patch: &mut Patch<'_>, ground: Color) {
    let at = patch.somewhere(0.25);
    if patch.has(0.14) {
        let grass = blend(ground, patch.theme.wall, 0.22);
        for lean in [-1.0, 0.1, 1.0] {
            patch.wedge(at + vec2(0.04 * lean, 0.08), at + vec2(0.12 * lean, -0.1), 0.03, grass);
        }
    } else if patch.has(0.05) {
        flower(patch, at, 0.045, blend(ground, WHITE, 0.75));
    }
}

fn flower(patch: &mut Patch<'_>, at: Vec2, size: f32, petal: Color) {
    for turn in 0..5_u8 {
        patch.disc(at + Vec2::from_angle(1.257 * f32::from(turn)) * size, 0.8 * size, petal);
    }
    patch.disc(at, 0.6 * size, blend(petal, POLLEN, 0.8));
}
