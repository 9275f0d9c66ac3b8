//! A snake's colours and the marks on its back, which tell snakes apart without colour.

use macroquad::color::hsl_to_rgb;
use macroquad::prelude::{BLACK, Color, Vec2, WHITE};

use super::DETAILED;
use super::fixtures::GOLD;
use crate::ai::versus::Rival;
use crate::record::skin::Skin;
use crate::ui::paint::Ui;
use crate::ui::theme::{Theme, blend};

/// A rainbow's colours repeat after this many cells.
const RAINBOW: f32 = 9.0;

/// For each rival: its head and its tail on a pale floor, and the same on a dark one.
const RIVALS: [[[u32; 2]; 2]; 6] = [
    [[0x9426C4, 0x6B2A9E], [0xD79BFF, 0xA57BFF]],
    [[0xC2187A, 0x8A1457], [0xFFA6D6, 0xF07AB8]],
    [[0x7F4A12, 0x54300A], [0xE8BE86, 0xC9975A]],
    [[0x4A5062, 0x2A2A33], [0xD5D9E6, 0x9FA6BC]],
    [[0x45288F, 0x241A5C], [0xFFE27A, 0xFFB43D]],
    [[0x14306E, 0x0A1738], [0xF2F8FF, 0xA9CDF5]],
];

#[derive(Clone, Copy)]
pub(in crate::ui) enum Coat {
    /// The player's, in a game alone.
    Skin(Skin),
    /// That of a seat in a round. A rival in it keeps its hat.
    Seat(usize, Option<Rival>),
    /// A rival's own.
    Rival(Rival),
}

#[derive(Clone, Copy)]
pub(super) enum Markings {
    Scales,
    Spots,
    Bands,
    Stripe,
    Diamonds,
}

impl Coat {
    /// For the players of a round, by their names. A rival wears its own coat only against one
    /// person, since the seats' colours are the ones that are made to be told apart.
    pub fn of_seats(players: &[String]) -> Vec<Self> {
        let rivals: Vec<Option<Rival>> = players.iter().map(|name| Rival::named(name)).collect();
        match rivals[..] {
            [None, Some(rival)] => vec![Self::Seat(0, None), Self::Rival(rival)],
            _ => rivals.into_iter().enumerate().map(|(seat, it)| Self::Seat(seat, it)).collect(),
        }
    }

    pub fn rival(self) -> Option<Rival> {
        match self {
            Self::Skin(_) => None,
            Self::Seat(_, rival) => rival,
            Self::Rival(rival) => Some(rival),
        }
    }

    /// At this distance from the head, in cells and as a share of the snake's length.
    pub fn colour(self, theme: &Theme, cells: f32, share: f32) -> Color {
        let dyed =
            |head: u32, tail: u32| blend(Color::from_hex(head), Color::from_hex(tail), share);
        let own = |[head, tail]: [Color; 2]| blend(head, tail, share);
        let dye = match self {
            Self::Seat(seat, _) => return own(theme.snake_of(seat)),
            Self::Rival(_) if theme.is_plain() => return own(theme.snake_of(1)),
            Self::Rival(rival) => {
                let [head, tail] = RIVALS[rival as usize][usize::from(!theme.has_pale_floor())];
                return dyed(head, tail);
            }
            Self::Skin(skin) if skin == Skin::Classic || theme.is_plain() => {
                return own(theme.snake);
            }
            Self::Skin(Skin::Berry) => dyed(0xC2258C, 0x7A2BC2),
            Self::Skin(Skin::Tiger) => dyed(0xB84E00, 0xA84300),
            Self::Skin(Skin::Royal) => dyed(0x45288F, 0x241A5C),
            Self::Skin(Skin::Rainbow) => {
                // Yellows and greens are darkened, or they would be lost on a lawn.
                let pure = hsl_to_rgb((0.8 + cells / RAINBOW).fract(), 0.85, 0.5);
                blend(pure, BLACK, 0.1 + 0.44 * pure.g)
            }
            Self::Skin(_) => dyed(0x3F6B1E, 0x5C4A1A),
        };
        if theme.has_pale_floor() { dye } else { blend(dye, WHITE, 0.45) }
    }

    pub(super) fn markings(self) -> Markings {
        use Markings::*;
        match self {
            Self::Seat(seat, _) => [Scales, Spots, Bands, Stripe][seat],
            Self::Rival(rival) => [Spots, Stripe, Diamonds, Bands, Spots, Diamonds][rival as usize],
            Self::Skin(skin) => [Scales, Diamonds, Spots, Bands, Scales, Stripe][skin as usize],
        }
    }

    /// The colour of the marks, on a body of this colour.
    pub(super) fn ink(self, body: Color) -> Color {
        let is_pale = 0.3 * body.r + 0.6 * body.g + 0.1 * body.b > 0.55;
        match self {
            Self::Skin(Skin::Tiger) => blend(body, BLACK, 0.75),
            Self::Skin(Skin::Royal) => GOLD,
            Self::Skin(Skin::Adder) if !is_pale => Color::from_hex(0xE8DC8A),
            Self::Skin(Skin::Classic | Skin::Rainbow) | Self::Seat(0, _) => blend(body, WHITE, 0.3),
            _ => blend(body, if is_pale { BLACK } else { WHITE }, 0.62),
        }
    }
}

impl Markings {
    /// The distance from one mark to the next, in cells.
    pub fn spacing(self) -> f32 {
        [1.0, 0.8, 0.6, 0.07, 0.8][self as usize]
    }

    /// The least width of a cell, in pixels, at which they show.
    pub fn least_cell(self) -> f32 {
        if let Self::Scales = self { 1.5 * DETAILED } else { 0.5 * DETAILED }
    }

    /// One mark. `ahead` points toward the head, and is as long as the body is half wide.
    pub fn draw(self, ui: &mut Ui<'_>, at: Vec2, ahead: Vec2, ink: Color) {
        let (radius, side) = (ahead.length(), ahead.perp());
        match self {
            Self::Scales => ui.batch.oval(at, ahead * 0.55, radius * 0.36, ink),
            Self::Spots => ui.batch.disc(at, radius * 0.46, ink),
            Self::Bands => {
                ui.batch.band([at - side * 0.96, at + side * 0.96], [radius * 0.22; 2], [ink; 2])
            }
            // Its dots run together into a line, which bends as the body does.
            Self::Stripe => ui.batch.disc(at, (radius * 0.24).max(0.7), ink),
            Self::Diamonds => {
                for tip in [ahead, -ahead] {
                    ui.batch.wedge(at, at + tip * 0.85, radius * 0.55, ink);
                }
            }
        }
    }
}
