//! The colours: those of each scenery, and the themes that a player may choose in their place.

use macroquad::prelude::Color;

use crate::rules::level::Look;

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

const SCENERY: &str = crate::record::settings::THEMES[0];
const COLOUR_BLIND: &str = "colour-blind";
/// For a pale floor, and for a dark one.
const DARK_RIVALS: [[Color; 2]; 3] = [
    [hex(0x9426C4), hex(0x6B2A9E)],
    [hex(0x2A2A33), hex(0x4A4A55)],
    [hex(0x8F5A00), hex(0x6E4400)],
];
const PALE_RIVALS: [[Color; 2]; 3] = [
    [hex(0xD79BFF), hex(0xA57BFF)],
    [hex(0xFFD25A), hex(0xFF9A3D)],
    [hex(0xF2F5FF), hex(0x9FB0D8)],
];

/// In the order of [`Look::ALL`].
static SCENERIES: [Theme; 6] = [
    // Garden
    Theme {
        name: SCENERY,
        background: hex(0xFCEFCB),
        panel: hex(0xFFFBEF),
        raised: hex(0xF5DFA6),
        text: hex(0x43290F),
        muted: hex(0x6F5328),
        accent: hex(0x2A6B1C),
        danger: hex(0xA92A1A),
        star: hex(0xFFC61A),
        floor: [hex(0xC4E67C), hex(0xB7DE6B)],
        wall: hex(0x2F7A32),
        block: hex(0x96582A),
        food: hex(0xDC2718),
        snake: [hex(0x2F66EE), hex(0x5440C8)],
        rivals: DARK_RIVALS,
    },
    // Pond
    Theme {
        name: SCENERY,
        background: hex(0xD5F0EA),
        panel: hex(0xF7FFFC),
        raised: hex(0xB4E0DA),
        text: hex(0x0E3440),
        muted: hex(0x33606A),
        accent: hex(0x09627A),
        danger: hex(0xAB2A22),
        star: hex(0xFFC61A),
        floor: [hex(0xF8EBBE), hex(0xF2E1A8)],
        wall: hex(0x1A82AE),
        block: hex(0x96582A),
        food: hex(0xDC2718),
        snake: [hex(0x2C8418), hex(0x176B4A)],
        rivals: DARK_RIVALS,
    },
    // Desert
    Theme {
        name: SCENERY,
        background: hex(0xFFDDB0),
        panel: hex(0xFFF8EC),
        raised: hex(0xF9C98E),
        text: hex(0x4A200C),
        muted: hex(0x703F1E),
        accent: hex(0x96300E),
        danger: hex(0xA01818),
        star: hex(0xFFC61A),
        floor: [hex(0xFCEBB4), hex(0xF7DF9C)],
        wall: hex(0xBC5630),
        block: hex(0x7C5230),
        food: hex(0xD81E4C),
        snake: [hex(0x08857C), hex(0x1A5A9A)],
        rivals: DARK_RIVALS,
    },
    // Castle
    Theme {
        name: SCENERY,
        background: hex(0x372A4D),
        panel: hex(0x473762),
        raised: hex(0x5B487C),
        text: hex(0xFFF6EA),
        muted: hex(0xDCD0F0),
        accent: hex(0xFFD166),
        danger: hex(0xFFC2BA),
        star: hex(0xFFC61A),
        floor: [hex(0xEADFC8), hex(0xE0D3B8)],
        wall: hex(0x6C6F84),
        block: hex(0x96582A),
        food: hex(0xD42417),
        snake: [hex(0x1F7F3A), hex(0x14606E)],
        rivals: DARK_RIVALS,
    },
    // Night
    Theme {
        name: SCENERY,
        background: hex(0x0B0E2A),
        panel: hex(0x191E4A),
        raised: hex(0x2A3170),
        text: hex(0xF2F3FF),
        muted: hex(0xB4BAEA),
        accent: hex(0x7DF0D0),
        danger: hex(0xFFA0A8),
        star: hex(0xFFC61A),
        floor: [hex(0x1B2160), hex(0x20276C)],
        wall: hex(0x8E92DA),
        block: hex(0xE9B45C),
        food: hex(0xFF7480),
        snake: [hex(0x6CF2B8), hex(0x55B4FF)],
        rivals: PALE_RIVALS,
    },
    // Winter
    Theme {
        name: SCENERY,
        background: hex(0xCFE2F5),
        panel: hex(0xF8FBFF),
        raised: hex(0xB2CFEE),
        text: hex(0x12284A),
        muted: hex(0x34507A),
        accent: hex(0x15509C),
        danger: hex(0x9E1C28),
        star: hex(0xFFC61A),
        floor: [hex(0xFAFDFF), hex(0xE8F1FB)],
        wall: hex(0x1F5F55),
        block: hex(0x96582A),
        food: hex(0xDC2718),
        snake: [hex(0xD4560A), hex(0xB02A6E)],
        rivals: DARK_RIVALS,
    },
];

static THEMES: [Theme; 5] = [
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
        rivals: PALE_RIVALS,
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
        name: COLOUR_BLIND,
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

    /// The one that the setting names, or else the scenery's own.
    pub fn of(setting: &str, look: Look) -> &'static Self {
        THEMES.iter().find(|theme| theme.name == setting).unwrap_or(&SCENERIES[look as usize])
    }

    /// Whether it does without scenery, and keeps the snake in its own colours.
    pub fn is_plain(&self) -> bool {
        self.name == COLOUR_BLIND
    }

    pub fn has_pale_floor(&self) -> bool {
        self.floor[0].g > 0.5
    }
}

pub(super) fn blend(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share.clamp(0.0, 1.0)))
}

#[cfg(test)]
mod tests {
    use macroquad::prelude::{Mat3, Vec3, vec3};

    use super::*;
    use crate::ai::versus::Rival;
    use crate::record::skin::Skin;
    use crate::ui::board::Coat;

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
        let names = crate::record::settings::THEMES;
        assert_eq!(names.map(|name| Theme::of(name, Look::Pond).name), names);
    }

    #[test]
    fn text_has_a_contrast_of_at_least_4_5() {
        for theme in THEMES.iter().chain(&SCENERIES) {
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
        for theme in THEMES.iter().chain(&SCENERIES) {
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
    fn every_skin_and_every_rival_stands_out_from_every_floor() {
        let coats = [Skin::ALL.map(Coat::Skin), Rival::ALL.map(Coat::Rival)].concat();
        let with_coats = |theme| coats.iter().enumerate().map(move |coat| (theme, coat));
        for (theme, (n, coat)) in THEMES.iter().chain(&SCENERIES).flat_map(with_coats) {
            for cells in 0..=36_u8 {
                let colour = coat.colour(theme, f32::from(cells) / 4.0, f32::from(cells) / 36.0);
                let least = contrast(colour, theme.floor[0]).min(contrast(colour, theme.floor[1]));
                assert!(least >= 3.0, "coat {n} on {:?}: {least}", theme.floor);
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
        let theme = Theme::of(COLOUR_BLIND, Look::Garden);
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
