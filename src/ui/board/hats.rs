//! What each rival wears on its head, as it is seen from above.

use macroquad::prelude::{Color, Vec2, WHITE};

use super::fixtures::GOLD;
use crate::ai::versus::Rival;
use crate::ui::paint::Ui;

const LEAF: Color = Color::from_hex(0x3FB84D);
const PETAL: Color = Color::from_hex(0xFFE3F0);
const FELT: [Color; 2] = [Color::from_hex(0xE0A95C), Color::from_hex(0x5C3410)];
const STEEL: Color = Color::from_hex(0xC3C9D8);
const PLUME: Color = Color::from_hex(0x3B63D1);
const VELVET: Color = Color::from_hex(0x8A4FE8);
const ICICLE: Color = Color::from_hex(0x7FD6FF);

/// It sits on the back of the head, and leaves the eyes free.
/// `ahead` leads one cell on from the head's centre.
pub(super) fn draw(ui: &mut Ui<'_>, centre: Vec2, ahead: Vec2, rival: Rival) {
    let (batch, size, across) = (&mut *ui.batch, ahead.length(), ahead.perp());
    let at = |forward: f32, side: f32| centre + ahead * forward + across * side;
    let crown = at(-0.46, 0.0);
    match rival {
        Rival::Pip => {
            for side in [-1.0, 1.0] {
                let out = across * side * 0.22 - ahead * 0.12;
                batch.oval(crown + ahead * 0.1 + out, out, 0.13 * size, LEAF);
            }
        }
        Rival::Lily => {
            for turn in 0..6_u8 {
                let out = Vec2::from_angle(1.047 * f32::from(turn)) * 0.17 * size;
                batch.oval(crown + out, out * 0.85, 0.1 * size, PETAL);
            }
            batch.disc(crown, 0.1 * size, GOLD);
        }
        Rival::Dusty => {
            batch.oval(crown, across * 0.56, 0.27 * size, FELT[0]);
            batch.oval(crown, across * 0.27, 0.2 * size, FELT[1]);
            batch.oval(crown, across * 0.2, 0.14 * size, FELT[0]);
        }
        Rival::Baron => {
            batch.oval(crown + ahead * 0.1, across * 0.44, 0.2 * size, STEEL);
            batch.oval(crown - ahead * 0.14, ahead * 0.32, 0.14 * size, PLUME);
        }
        Rival::Luna => {
            batch.oval(crown + ahead * 0.12, across * 0.52, 0.14 * size, VELVET);
            batch.wedge(crown + ahead * 0.12, crown - ahead * 0.7, 0.32 * size, VELVET);
            batch.disc(crown - ahead * 0.08, 0.09 * size, WHITE);
        }
        Rival::Frost => {
            for (side, length) in [(-0.3, 0.3), (0.3, 0.3), (-0.15, 0.44), (0.15, 0.44), (0.0, 0.6)]
            {
                let tip = crown - ahead * length + across * side * 1.9;
                batch.wedge(crown + ahead * 0.14 + across * side, tip, 0.1 * size, ICICLE);
            }
            batch.line(at(-0.32, -0.32), at(-0.32, 0.32), 0.12 * size, WHITE);
        }
    }
}
