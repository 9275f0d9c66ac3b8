//! What a generated puzzle is made of, and has to come up to: by its grade, or by its weekday.
//!
//! The days' puzzles follow from these figures, so none of them may change.

use borsh::{BorshDeserialize, BorshSerialize};
use jiff::civil::{Date, Weekday, date};

use crate::rules::level::Tile::{self, Bridge, Burrow, Ice, Mouse, Plate};

/// Earlier days have a puzzle of their grade, with no burrow and no theme.
const FIRST_THEMED_DAY: Date = date(2027, 2, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

pub(super) struct Recipe {
    pub side: u16,
    pub length: usize,
    pub apples: usize,
    /// One of these sets of tiles lies on it.
    pub twists: &'static [&'static [Tile]],
    /// By how many steps par changes, at least, if a mouse is an apple, or ice or a bridge is floor.
    pub worth: u32,
    pub least_floor: usize,
    /// The least and the most.
    pub par: [u32; 2],
    /// How many steps longer than the shortest tour par is, at least.
    pub detour: u32,
    /// The most orders of meals that may earn two stars, if that is limited.
    pub orders: Option<usize>,
}

/// What a weekday's puzzles are about.
pub(crate) struct Theme {
    pub name: &'static str,
    pub(super) recipe: Recipe,
}

const PORTALS: &[Tile] = &[Tile::Portal(1), Tile::Portal(1)];
const GATE: &[Tile] = &[Tile::Key, Tile::Gate];

const SMALL: Recipe = Recipe {
    side: 5,
    length: 4,
    apples: 3,
    twists: &[&[Burrow]],
    worth: 4,
    least_floor: 18,
    par: [16, 22],
    detour: 4,
    orders: None,
};
const MIDDLING: Recipe = Recipe { side: 6, least_floor: 24, detour: 8, ..SMALL };
const LARGE: Recipe = Recipe { side: 7, length: 5, least_floor: 30, detour: 12, ..SMALL };

/// From Monday.
static THEMES: [Theme; 7] = [
    Theme { name: "the way home", recipe: SMALL },
    Theme {
        name: "a mouse",
        recipe: Recipe {
            apples: 2,
            twists: &[&[Burrow, Mouse]],
            par: [19, 24],
            detour: 8,
            ..SMALL
        },
    },
    Theme {
        name: "thin ice",
        recipe: Recipe { twists: &[&[Burrow, Ice, Ice, Ice, Ice]], par: [23, 28], ..MIDDLING },
    },
    Theme {
        name: "a bridge",
        recipe: Recipe { twists: &[&[Burrow, Plate, Bridge]], par: [26, 31], ..MIDDLING },
    },
    Theme {
        name: "a mouse and ice",
        recipe: Recipe {
            twists: &[&[Burrow, Mouse, Ice, Ice, Ice]],
            par: [29, 34],
            detour: 10,
            worth: 2,
            ..MIDDLING
        },
    },
    Theme {
        name: "ice and a bridge",
        recipe: Recipe {
            apples: 4,
            twists: &[&[Burrow, Ice, Ice, Ice, Plate, Bridge]],
            par: [33, 40],
            ..LARGE
        },
    },
    Theme {
        name: "a mouse and a bridge",
        recipe: Recipe {
            twists: &[&[Burrow, Mouse, Plate, Bridge]],
            par: [36, 44],
            detour: 14,
            ..LARGE
        },
    },
];

impl Theme {
    pub fn of(date: Date) -> Option<&'static Self> {
        (date >= FIRST_THEMED_DAY).then(|| &THEMES[date.weekday().to_monday_zero_offset() as usize])
    }
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn of(date: Date) -> Self {
        match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Self::Easy,
            Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Self::Medium,
            Weekday::Saturday | Weekday::Sunday => Self::Hard,
        }
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub(super) fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe {
                side: 5,
                length: 4,
                apples: 4,
                twists: &[&[]],
                worth: 1,
                least_floor: 18,
                par: [14, 22],
                detour: 4,
                orders: Some(2),
            },
            Self::Medium => Recipe {
                side: 6,
                length: 5,
                apples: 5,
                twists: &[&[], &[], PORTALS, GATE],
                worth: 1,
                least_floor: 25,
                par: [22, 32],
                detour: 6,
                orders: Some(3),
            },
            Self::Hard => Recipe {
                side: 7,
                length: 6,
                apples: 6,
                twists: &[&[], PORTALS, GATE],
                worth: 1,
                least_floor: 33,
                par: [32, 46],
                detour: 10,
                orders: Some(3),
            },
        }
    }
}
