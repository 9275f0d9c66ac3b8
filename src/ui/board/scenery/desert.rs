//! Cliffs of layered rock with cactuses on top, round rippled sand.

use macroquad::prelude::{Color, vec2};

use super::{Patch, Scenery};
use crate::rules::grid::Direction;
use crate::ui::theme::blend;

pub(super) const SCENERY: Scenery = Scenery { wall, trim, litter };
const CACTUS: Color = Color::from_hex(0x7CCB66);
const FACE: f32 = 0.34;

fn wall(patch: &mut Patch<'_>) {
    patch.slab(0.16, FACE);
    if patch.is_open(Direction::Down) && patch.has(1.0) {
        for y in [0.76, 0.87] {
            let (from, to) = (0.06 + 0.3 * patch.random(), 0.94 - 0.3 * patch.random());
            patch.rect(vec2(from, y), vec2(to, y + 0.04), patch.wall(-0.1));
        }
    }
    if patch.is_open(Direction::Up) {
        let [left, right] =
            [Direction::Left, Direction::Right].map(|way| 0.12 * f32::from(patch.is_open(way)));
        patch.rect(vec2(left, 0.0), vec2(1.0 - right, 0.07), patch.wall(0.25));
    }
}

fn trim(patch: &mut Patch<'_>) {
    let at = patch.somewhere(0.3) * vec2(1.0, 0.7);
    if patch.has(0.14) {
        let foot = vec2(at.x, 0.54);
        patch.oval(foot + vec2(0.05, 0.04), vec2(0.2, 0.0), 0.06, patch.wall(-0.2));
        patch.line(foot, foot - vec2(0.0, 0.4), 0.15, CACTUS);
        for (side, height) in [(-0.17, 0.14), (0.17, 0.22)] {
            let elbow = foot + vec2(side, -height);
            patch.line(foot - vec2(0.0, height), elbow, 0.09, CACTUS);
            patch.line(elbow, elbow - vec2(0.0, 0.13), 0.09, CACTUS);
        }
    } else if patch.has(0.45) {
        patch.oval(at + vec2(0.0, 0.03), vec2(0.14, 0.0), 0.08, patch.wall(-0.2));
        patch.oval(at, vec2(0.13, 0.0), 0.075, patch.wall(0.2));
    }
}

fn litter(patch: &mut Patch<'_>, ground: Color) {
    let at = patch.somewhere(0.33);
    if patch.has(0.18) {
        // One oval hides most of another, which leaves the crest of a ripple.
        for offset in [vec2(-0.07, -0.08), vec2(0.08, 0.08)] {
            patch.oval(at + offset, vec2(0.2, 0.0), 0.07, blend(ground, patch.theme.wall, 0.2));
            patch.oval(at + offset + vec2(0.0, 0.04), vec2(0.22, 0.0), 0.07, ground);
        }
    }
}
