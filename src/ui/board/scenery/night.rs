//! Banks of cloud in a starry sky.

use macroquad::prelude::{Color, Vec2, vec2};

use super::{Patch, Scenery};
use crate::ui::theme::blend;

pub(super) const SCENERY: Scenery = Scenery { wall, trim, litter };
const STARLIGHT: Color = Color::from_hex(0xFFF3C4);

/// It leaves room on its open sides for the puffs.
fn wall(patch: &mut Patch<'_>) {
    let [up, right, down, left] = patch.open.map(|is_open| 0.14 * f32::from(is_open));
    patch.block(vec2(left, up), 1.0 - vec2(right, down), 0.3, patch.theme.wall);
}

fn trim(patch: &mut Patch<'_>) {
    for out in patch.open_sides() {
        let shift = 0.08 * patch.random();
        for (along, radius) in [(-0.25, 0.34 - shift), (0.25, 0.26 + shift)] {
            let centre = 0.5 + out * (0.52 - radius) + out.perp() * along * 0.85;
            patch.disc(centre, radius, patch.theme.wall);
        }
    }
    if patch.has(0.6) {
        let at = patch.somewhere(0.42);
        patch.disc(at, 0.22, patch.wall(0.35));
        patch.disc(at + vec2(0.04, 0.06), 0.22, patch.theme.wall);
    }
}

fn litter(patch: &mut Patch<'_>, ground: Color) {
    let (at, brightness) = (patch.somewhere(0.15), patch.random());
    let light = blend(ground, STARLIGHT, 0.25 + 0.35 * brightness);
    if patch.has(0.07) {
        patch.oval(at, Vec2::X * 0.1, 0.018, light);
        patch.oval(at, Vec2::Y * 0.1, 0.018, light);
    } else if patch.has(0.35) {
        patch.disc(at, 0.022, light);
    }
}
