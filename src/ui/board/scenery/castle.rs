//! Courses of stone with battlements and torches, round a paved court.

use macroquad::prelude::{Color, vec2};

use super::{Patch, Scenery, lit};
use crate::rules::grid::Direction;

pub(super) const SCENERY: Scenery = Scenery { wall, trim, litter };
const FLAME: [Color; 2] = [Color::from_hex(0xFF9A2E), Color::from_hex(0xFFE98A)];
const BANNER: Color = Color::from_hex(0x3B63D1);
const MERLON: f32 = 0.2;

fn wall(patch: &mut Patch<'_>) {
    let top = if patch.is_open(Direction::Up) { MERLON } else { 0.0 };
    let mortar = patch.wall(-0.3);
    patch.rect(vec2(0.0, top), vec2(1.0, 1.0), patch.theme.wall);
    if top > 0.0 {
        for x in [0.08, 0.58] {
            patch.rect(vec2(x, 0.0), vec2(x + 0.34, top + 0.03), patch.wall(0.22));
        }
        patch.rect(vec2(0.0, top), vec2(1.0, top + 0.09), patch.wall(0.22));
    }
    if patch.has(0.4) {
        patch.rect(vec2(0.25, 0.52), vec2(0.75, 0.96), patch.wall(0.1));
    }
    let foot = if patch.is_open(Direction::Down) { 0.88 } else { 0.96 };
    patch.rect(vec2(0.0, foot), vec2(1.0, 1.0), mortar);
    patch.rect(vec2(0.0, 0.48), vec2(1.0, 0.52), mortar);
    if patch.has(1.0) {
        for (x, from, to) in [(0.48, 1.45 * top, 0.5), (0.22, 0.5, 1.0), (0.74, 0.5, 1.0)] {
            patch.rect(vec2(x, from), vec2(x + 0.04, to), mortar);
        }
    }
}

fn trim(patch: &mut Patch<'_>) {
    if !patch.is_open(Direction::Down) {
        return;
    }
    if patch.has(0.13) {
        patch.disc(vec2(0.5, 0.48), 0.3, FLAME[0].with_alpha(0.22));
        patch.wedge(vec2(0.5, 0.58), vec2(0.5, 0.86), 0.07, patch.wall(-0.6));
        patch.oval(vec2(0.5, 0.46), vec2(0.0, 0.15), 0.1, FLAME[0]);
        patch.oval(vec2(0.5, 0.5), vec2(0.0, 0.08), 0.05, FLAME[1]);
    } else if patch.has(0.13) {
        patch.rect(vec2(0.32, 0.3), vec2(0.68, 0.68), BANNER);
        patch.wedge(vec2(0.5, 0.67), vec2(0.5, 0.86), 0.18, BANNER);
        patch.disc(vec2(0.5, 0.52), 0.07, FLAME[1]);
    }
}

fn litter(patch: &mut Patch<'_>, ground: Color) {
    let at = patch.somewhere(0.3);
    if patch.has(0.14) {
        let stone = lit(ground, if ground.g > 0.5 { -0.06 } else { 0.06 });
        for corner in [vec2(-0.22, -0.13), vec2(0.02, -0.13), vec2(-0.1, 0.02)] {
            patch.rect(at + corner, at + corner + vec2(0.21, 0.12), stone);
        }
    }
}
