//! Water with a shore, ripples and lilies, round a sandbank.

use macroquad::prelude::{Color, Vec2, vec2};

use super::{Patch, Scenery, lit};
use crate::ui::theme::blend;

pub(super) const SCENERY: Scenery = Scenery { wall, trim, litter };
const LILY_PAD: Color = Color::from_hex(0x4FB868);
const LILY: Color = Color::from_hex(0xFFD0E4);

/// Foam, shallows and deep water, each further from the shore than the last.
fn wall(patch: &mut Patch<'_>) {
    let [up, right, down, left] = patch.open.map(f32::from);
    let depths = [(0.0, 0.72), (0.06, 0.2), (0.2, 0.0)];
    let shown = if patch.open.contains(&true) { 0 } else { 2 };
    for (depth, light) in depths.into_iter().skip(shown) {
        let (from, to) = (vec2(left, up) * depth, 1.0 - vec2(right, down) * depth);
        patch.block(from, to, 0.46 - depth, patch.wall(light));
    }
    // The shore goes on round the inside of a bend.
    for (corner, place) in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].into_iter().enumerate() {
        if patch.open_corners[corner] && !patch.open[corner] && !patch.open[(corner + 3) % 4] {
            for (depth, light) in [(depths[2].0, depths[1].1), (depths[1].0, depths[0].1)] {
                patch.rect(place, place + (1.0 - 2.0 * place) * depth, patch.wall(light));
            }
        }
    }
}

fn trim(patch: &mut Patch<'_>) {
    let at = patch.somewhere(0.42);
    if patch.has(0.16) {
        let notch = Vec2::from_angle(6.3 * patch.random()) * 0.23;
        patch.disc(at, 0.22, LILY_PAD);
        patch.wedge(at + notch, at, 0.08, patch.theme.wall);
        if patch.has(0.5) {
            patch.disc(at - 0.3 * notch, 0.09, LILY);
        }
    } else if patch.has(0.5) {
        for (offset, length) in [(vec2(-0.04, -0.07), 0.15), (vec2(0.08, 0.07), 0.1)] {
            patch.oval(at + offset, vec2(length, 0.0), 0.025, patch.wall(0.4));
        }
    }
}

fn litter(patch: &mut Patch<'_>, ground: Color) {
    let at = patch.somewhere(0.25);
    if patch.has(0.1) {
        patch.oval(at, vec2(0.08, 0.01), 0.055, lit(ground, -0.1));
        patch.oval(at + vec2(0.13, 0.06), vec2(0.045, 0.0), 0.035, lit(ground, -0.1));
    } else if patch.has(0.05) {
        let reed = blend(ground, LILY_PAD, 0.4);
        for lean in [-1.0, 0.0, 1.0] {
            patch.wedge(
                at + vec2(0.05 * lean, 0.16),
                at + vec2(0.1 * lean, -0.18 + 0.08 * lean * lean),
                0.025,
                reed,
            );
        }
    }
}
