//! A wood of firs under snow, round a white field.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use super::{Patch, Scenery};
use crate::ui::theme::blend;

pub(super) const SCENERY: Scenery = Scenery { wall, trim, litter };
const SHADOW: Color = Color::from_hex(0x6F9BD1);
const NEEDLES: Color = Color::from_hex(0x45B58A);

fn wall(patch: &mut Patch<'_>) {
    patch.block(Vec2::ZERO, Vec2::ONE, 0.3, patch.theme.wall);
}

/// A fir on each cell: two tiers of branches, and snow on its tip.
fn trim(patch: &mut Patch<'_>) {
    let (x, top) = (0.46 + 0.08 * patch.random(), 0.08 * patch.random() - 0.04);
    let needles = blend(patch.theme.wall, NEEDLES, 0.25 + 0.3 * patch.random());
    patch.wedge(vec2(x, 0.88), vec2(x, 0.2), 0.4, needles);
    patch.wedge(vec2(x, top + 0.56), vec2(x, top), 0.29, blend(needles, NEEDLES, 0.3));
    if patch.has(1.0) {
        patch.wedge(vec2(x, top + 0.3), vec2(x, top + 0.04), 0.14, blend(WHITE, SHADOW, 0.12));
    }
}

fn litter(patch: &mut Patch<'_>, ground: Color) {
    let (at, frost) = (patch.somewhere(0.25), blend(ground, SHADOW, 0.26));
    if patch.has(0.08) {
        for turn in [0.5, 1.55, 2.6] {
            patch.oval(at, Vec2::from_angle(turn) * 0.12, 0.018, frost);
        }
    } else if patch.has(0.12) {
        patch.oval(at, vec2(0.2, 0.0), 0.07, frost);
        patch.oval(at - vec2(0.02, 0.035), vec2(0.21, 0.0), 0.075, ground);
    }
}
