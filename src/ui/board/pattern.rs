//! The marks on a snake's back, which tell snakes apart without colour.

use macroquad::prelude::{BLACK, Color, Vec2, WHITE};

use super::{DETAILED, View};
use crate::ui::paint::Ui;
use crate::ui::theme::blend;

#[derive(Clone, Copy)]
pub(super) enum Markings {
    Scales,
    Spots,
    Bands,
    Stripe,
}

impl Markings {
    /// The markings of each seat, in order.
    pub const ALL: [Self; 4] = [Self::Scales, Self::Spots, Self::Bands, Self::Stripe];

    /// The distance from one mark to the next, in cells.
    pub fn spacing(self) -> f32 {
        [2.0, 0.8, 0.8, 0.07][self as usize]
    }

    /// One mark. `ahead` points toward the head, and is as long as the body is half wide.
    pub fn draw(self, ui: &mut Ui<'_>, view: &View, at: Vec2, ahead: Vec2, skin: Color) {
        let (radius, is_pale) = (ahead.length(), 0.3 * skin.r + 0.6 * skin.g + 0.1 * skin.b > 0.45);
        let ink = blend(skin, if is_pale { BLACK } else { WHITE }, 0.62);
        match self {
            Self::Scales if view.cell >= 1.5 * DETAILED => {
                for side in [-0.36, 0.36] {
                    let back = at + ahead.perp() * side - ahead * 0.18;
                    ui.batch.line(
                        at + ahead * 0.18,
                        back,
                        (radius * 0.2).max(1.5),
                        blend(skin, WHITE, 0.3),
                    );
                }
            }
            Self::Spots if view.cell >= 0.5 * DETAILED => ui.batch.disc(at, radius * 0.46, ink),
            Self::Bands if view.cell >= 0.5 * DETAILED => {
                ui.batch.band(
                    [at - ahead.perp() * 0.96, at + ahead.perp() * 0.96],
                    [radius * 0.26; 2],
                    [ink; 2],
                );
            }
            // Its dots run together into a line, which bends as the body does.
            Self::Stripe if view.cell >= 0.5 * DETAILED => {
                ui.batch.disc(at, (radius * 0.24).max(0.7), ink)
            }
            _ => {}
        }
    }
}
