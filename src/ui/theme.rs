//! The colour themes.

use macroquad::prelude::Color;

pub(super) struct Theme {
    pub name: &'static str,
    pub background: Color,
    pub panel: Color,
    /// Buttons and key caps.
    pub raised: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub danger: Color,
    pub star: Color,
    /// The two colours of the chequered floor.
    pub floor: [Color; 2],
    pub wall: Color,
    pub block: Color,
    pub food: Color,
    /// The snake's colour at its head and at its tail.
    pub snake: [Color; 2],
    /// The same for the other three snakes of a round.
    rivals: [[Color; 2]; 3],
}

const fn hex(rgb: u32) -> Color {
    Color::from_hex(rgb)
}

pub(super) const THEMES: [Theme; 5] = [
    Theme {
        name: "midnight",
        background: hex(0x0D111C),
        panel: hex(0x171D2E),
        raised: hex(0x273049),
        text: hex(0xEEF2FB),
        muted: hex(0x9BA8C6),
        accent: hex(0x54F0AA),
        danger: hex(0xFF8088),
        star: hex(0xFFD25A),
        floor: [hex(0x151B2C), hex(0x192135)],
        wall: hex(0x5D6C9B),
        block: hex(0xE9B45C),
        food: hex(0xFF6870),
        snake: [hex(0x54F0AA), hex(0x3A8CFF)],
        rivals: [
            [hex(0xD79BFF), hex(0x9B6BFF)],
            [hex(0xFFD25A), hex(0xFF9A3D)],
            [hex(0xF2F5FF), hex(0x9FB0D8)],
        ],
    },
    Theme {
        name: "meadow",
        background: hex(0x1B3520),
        panel: hex(0x24452A),
        raised: hex(0x325A38),
        text: hex(0xF6FBEF),
        muted: hex(0xC3DBB8),
        accent: hex(0xFFDF6B),
        danger: hex(0xFFB9A8),
        star: hex(0xFFDF6B),
        floor: [hex(0xBFE37F), hex(0xB5DB71)],
        wall: hex(0x3F7A35),
        block: hex(0x8A5A2B),
        food: hex(0xCF2A1B),
        snake: [hex(0x2F62E6), hex(0x5A2FB5)],
        rivals: [
            [hex(0xC2187A), hex(0x8A1457)],
            [hex(0x2A2A33), hex(0x4A4A55)],
            [hex(0xA8440A), hex(0x7A3006)],
        ],
    },
    Theme {
        name: "paper",
        background: hex(0xF1ECE1),
        panel: hex(0xFFFDF8),
        raised: hex(0xE6DFD0),
        text: hex(0x26231E),
        muted: hex(0x625B4E),
        accent: hex(0x086B61),
        danger: hex(0xB02525),
        star: hex(0xB87A00),
        floor: [hex(0xFFFDF8), hex(0xF7F2E7)],
        wall: hex(0x857C6C),
        block: hex(0xB36B12),
        food: hex(0xDB3A34),
        snake: [hex(0x0E9484), hex(0x274B8F)],
        rivals: [
            [hex(0x9A3BC4), hex(0x6B2A9E)],
            [hex(0xC8550F), hex(0x9A3B0A)],
            [hex(0x33312D), hex(0x5E5A52)],
        ],
    },
    Theme {
        name: "ember",
        background: hex(0x1A0F1A),
        panel: hex(0x281828),
        raised: hex(0x3F2640),
        text: hex(0xFFF1EA),
        muted: hex(0xCDA9BF),
        accent: hex(0xFFC15E),
        danger: hex(0xFF8F8F),
        star: hex(0xFFD25A),
        floor: [hex(0x241524), hex(0x2B192B)],
        wall: hex(0x8C5C88),
        block: hex(0x6FC3E8),
        food: hex(0x9BE564),
        snake: [hex(0xFFC15E), hex(0xF0437A)],
        rivals: [
            [hex(0x5EE0F0), hex(0x4A8DF0)],
            [hex(0xFFF1EA), hex(0xC9B3C0)],
            [hex(0xB98CFF), hex(0x8A63F0)],
        ],
    },
    // Blue against orange and yellow, which the common kinds of colour blindness keep apart.
    Theme {
        name: "colour-blind",
        background: hex(0x0A0A0C),
        panel: hex(0x19191D),
        raised: hex(0x2E2E35),
        text: hex(0xFFFFFF),
        muted: hex(0xB4B4BE),
        accent: hex(0x6CC4F5),
        danger: hex(0xFFAB40),
        star: hex(0xF7E84A),
        floor: [hex(0x121215), hex(0x1A1A1E)],
        wall: hex(0x6C6C70),
        block: hex(0xD55E00),
        food: hex(0xF7E84A),
        snake: [hex(0x8FD6FF), hex(0x2A8CF0)],
        rivals: [
            [hex(0xFFAB40), hex(0xE08A00)],
            [hex(0xFFFFFF), hex(0xC4C4C4)],
            [hex(0xF08CC3), hex(0xCC79A7)],
        ],
    },
];

impl Theme {
    pub fn snake_of(&self, seat: usize) -> [Color; 2] {
        seat.checked_sub(1).map_or(self.snake, |rival| self.rivals[rival])
    }

    pub fn named(name: &str) -> &'static Self {
        THEMES.iter().find(|theme| theme.name == name).unwrap_or(&THEMES[0])
    }
}

pub(super) fn blend(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share.clamp(0.0, 1.0)))
}

#[cfg(test)]
mod tests {
    use macroquad::prelude::{Mat3, Vec3, vec3};

    use super::*;

    fn linear(colour: Color) -> Vec3 {
        let channel =
            |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        vec3(channel(colour.r), channel(colour.g), channel(colour.b))
    }

    /// The WCAG contrast ratio.
    fn contrast(a: Color, b: Color) -> f32 {
        let [a, b] = [a, b].map(|colour| linear(colour).dot(vec3(0.2126, 0.7152, 0.0722)) + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn there_is_a_theme_for_each_name_that_the_settings_allow() {
        assert_eq!(THEMES.map(|theme| theme.name), crate::record::settings::THEMES);
    }

    #[test]
    fn text_has_a_contrast_of_at_least_4_5() {
        for theme in &THEMES {
            for (ink, n) in
                [theme.text, theme.muted, theme.accent, theme.danger].into_iter().zip(0..)
            {
                for ground in [theme.background, theme.panel, theme.raised] {
                    assert!(
                        contrast(ink, ground) >= 4.5,
                        "{} ink {n}: {}",
                        theme.name,
                        contrast(ink, ground)
                    );
                }
            }
        }
    }

    #[test]
    fn everything_on_the_floor_has_a_contrast_of_at_least_3() {
        for theme in &THEMES {
            let [head, tail] = theme.snake;
            let things = [theme.wall, theme.block, theme.food, head, blend(head, tail, 0.5), tail];
            for (thing, n) in things.into_iter().chain(theme.rivals.concat()).zip(0..) {
                for floor in theme.floor {
                    assert!(
                        contrast(thing, floor) >= 3.0,
                        "{} thing {n}: {}",
                        theme.name,
                        contrast(thing, floor)
                    );
                }
            }
        }
    }

    #[test]
    fn the_colour_blind_theme_keeps_things_apart_for_each_dichromacy() {
        // Machado, Oliveira and Fernandes (2009), at full severity, by rows.
        let visions = [
            [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
            [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969],
            [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
        ];
        let theme = Theme::named("colour-blind");
        for vision in visions.map(|rows| Mat3::from_cols_array(&rows).transpose()) {
            let seen = |colour: Color| {
                (vision * linear(colour)).clamp(Vec3::ZERO, Vec3::ONE).powf(1.0 / 2.2)
            };
            for snake in theme.snake {
                let things = [theme.wall, theme.block, theme.food, snake].map(seen);
                for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
                    assert!(things[a].distance(things[b]) > 0.3, "things {a} and {b}");
                }
            }
        }
    }
}
