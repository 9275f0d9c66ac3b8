//! Small pictures for buttons, drawn with round strokes.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Vec2, vec2};

use super::Ui;

/// Strokes with spaces between them, on a grid from 0 to 8. A stroke is the column and row of each
/// of its points, and three digits are a circle's column, row and radius.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) struct Icon(&'static str);

impl Icon {
    pub const PLAY: Self = Self("21742721");
    pub const PAUSE: Self = Self("2127 6167");
    pub const REWIND: Self = Self("31043731 81548781");
    pub const FASTER: Self = Self("114417 518457");
    pub const SLOWER: Self = Self("310437 714477");
    pub const FINISH: Self = Self("11541711 7177");
    pub const UNDO: Self = Self("300336 03637475665737");
    pub const REDO: Self = Self("508356 832314152657");
    pub const RESTART: Self = Self("808353 83615030110305173858677685");
    pub const MENU: Self = Self("1171 1474 1777");
    pub const BACK: Self = Self("411447 1484");
    pub const NEXT: Self = Self("417447 0474");
    pub const WHEEL: Self = Self("444 441 0434 5484 4548");
    pub const HINT: Self = Self("433 3656 3858");
    pub const HELP: Self = Self("22213050616344454546 4848");
    pub const JOURNEY: Self = Self("1810 1181638515");
    pub const DAILY: Self = Self("0181880801 0383 2021 6061 3646");
    pub const VERSUS: Self = Self("0088 8008 4774 1447");
    pub const GENTLE: Self = Self("4804021131425171828448");
    pub const SNAKE: Self = Self("71311213246475766717");
    pub const EDIT: Self = Self("081560823708 5173");
    pub const REPLAY: Self = Self("444 32643632");
    pub const SCORES: Self = Self("1815 4841 7873");
    pub const SETTINGS: Self = Self("0232 5282 421 0616 3686 261");
    pub const QUIT: Self = Self("4044 21030517385877858361");
    pub const ZOOM_IN: Self = Self("333 5588 2343 3234");
    pub const ZOOM_OUT: Self = Self("333 5588 2343");
    pub const MOVE: Self = Self("0484 4048 314051 374857 130415 738475");
    pub const MORE: Self = Self("1414 4444 7474");
    pub const ADD: Self = Self("1474 4147");
    pub const SHARE: Self = Self("141 711 771 2362 2566");
    pub const GIF: Self = Self("0181870701 33543533");
    pub const GHOST: Self = Self("080211305071828866482608 3333 5353");
    pub const OPEN: Self = Self("01314282870701");
    pub const DOWNLOAD: Self = Self("4045 234563 06088886");
    pub const UPLOAD: Self = Self("4045 224062 06088886");
    pub const LESS: Self = Self("612467");
    pub const GREATER: Self = Self("216427");
    pub const TICK: Self = Self("043781");
    pub const LINE: Self = Self("0781");
    pub const BOX: Self = Self("0181870701");
    pub const SOLID_BOX: Self = Self("0181870701 0282 0383 0484 0585 0686");
    pub const DROP: Self = Self("453 234063");
    pub const MIRROR_ACROSS: Self = Self("4048 220426 628466");
    pub const MIRROR_DOWN: Self = Self("0484 224062 264866");
    pub const DELETE: Self = Self("0282 32305052 12286872");
}

impl Ui<'_> {
    pub fn icon(&mut self, Icon(strokes): Icon, centre: Vec2, size: f32, ink: Color) {
        let place = |x: u8, y: u8| vec2(f32::from(x - b'0'), f32::from(y - b'0'));
        for stroke in strokes.split(' ') {
            let points: Vec<Vec2> = match *stroke.as_bytes() {
                [x, y, radius] => (0..=16_u8)
                    .map(|n| Vec2::from_angle(TAU * f32::from(n) / 16.0))
                    .map(|out| place(x, y) + out * f32::from(radius - b'0'))
                    .collect(),
                ref digits => digits.chunks_exact(2).map(|it| place(it[0], it[1])).collect(),
            };
            for pair in points.windows(2) {
                let [from, to] =
                    [pair[0], pair[1]].map(|point| centre + (point - 4.0) * size / 8.0);
                self.line(from, to, size / 7.5, ink);
            }
        }
    }
}
