//! Where a chapter's road winds on the map, and what grows beside it.
//!
//! ```text
//!   |    (sign)
//!   +--1---2---3--+
//!     ***    **   |
//!   +--6---5---4--+
//!   |
//! ```

use macroquad::prelude::{Vec2, vec2};

use crate::rules::grid::{Cell, Shape};
use crate::rules::level::{Look, Tile, Tiles};
use crate::rules::random::mix;
use crate::ui::paint::Frame;

/// The cells from one stop to the next in a row.
pub(super) const PITCH: u16 = 4;
const ROW_PITCH: u16 = 6;
/// The rows above the first stop, where the chapter's sign stands.
const HEAD_ROOM: u16 = 4;
/// In units.
const LARGEST_CELL: f32 = 36.0;

pub(super) struct Route {
    pub shape: Shape,
    /// In units.
    pub cell: f32,
    /// From the top of the chapter to its foot, or to the last stop of all.
    pub road: Vec<Cell>,
    /// The place of each stop along the road.
    pub stops: Vec<usize>,
}

impl Route {
    /// Each chapter's road begins where the one `before` it ends.
    pub fn new(stops: usize, before: Option<&Self>, frame: Frame<'_>) -> Self {
        let in_a_row: u16 = if frame.size.x < 680.0 { 3 } else { 5 };
        let span = PITCH * in_a_row;
        let cell = (frame.size.x / f32::from(span + 2)).min(LARGEST_CELL);
        let cell = (cell * frame.scale).floor().max(1.0) / frame.scale;
        let margin = ((frame.size.x / cell - f32::from(span + 1)) / 2.0).ceil() as u16;
        let rows = (stops as u16).div_ceil(in_a_row);
        let height = HEAD_ROOM + ROW_PITCH * rows - 2;
        let shape = Shape { width: span + 1 + 2 * margin, height, wrap: false };

        let mut x = before.and_then(|it| it.road.last()).map_or(margin, |end| end.x);
        let (mut road, mut places) = (Vec::new(), Vec::new());
        for y in 0..height {
            road.push(Cell::new(x, y));
            if y % ROW_PITCH == HEAD_ROOM {
                let goes_right = x == margin;
                for step in 1..=span {
                    x = if goes_right { x + 1 } else { x - 1 };
                    places.extend((step % PITCH == PITCH / 2).then_some(road.len()));
                    road.push(Cell::new(x, y));
                }
            }
        }
        places.truncate(stops);
        Self { shape, cell, road, stops: places }
    }

    pub fn end_at_last_stop(&mut self) {
        self.road.truncate(self.stops.last().map_or(0, |last| last + 1));
    }

    /// Of the middle of the nth stop, in units from the middle of the chapter's top edge.
    pub fn offset(&self, nth: usize) -> Vec2 {
        let Cell { x, y } = self.road[self.stops[nth]];
        (vec2(f32::from(x) - f32::from(self.shape.width) / 2.0, f32::from(y)) + 0.5) * self.cell
    }

    /// Clumps of the scenery's walls wherever they hide nothing, and here and there a thing that
    /// the chapter brings.
    pub fn country(&self, chapter: Look) -> Tiles {
        let middle = self.shape.width / 2;
        let is_kept_clear = |cell: Cell| {
            let is_by_road = |it: &Cell| it.x.abs_diff(cell.x) < 2 && it.y.abs_diff(cell.y) < 2;
            let is_by_name = |&stop: &usize| {
                self.road[stop].x.abs_diff(cell.x) < 3 && cell.y == self.road[stop].y + 2
            };
            let is_by_sign = cell.y < HEAD_ROOM && cell.x.abs_diff(middle) < 6;
            is_by_sign || self.road.iter().any(is_by_road) || self.stops.iter().any(is_by_name)
        };
        let keepsake = match chapter {
            Look::Garden | Look::Pond => Tile::Floor,
            Look::Desert => Tile::Mouse,
            Look::Castle => Tile::Key,
            Look::Night => Tile::Portal(1),
            Look::Winter => Tile::Ice,
        };
        let chance = |x: u16, y: u16| mix(mix(chapter as u64, x.into()), y.into()) % 100;
        Tiles::from_fn(self.shape, |cell| {
            let is_far_out = cell.x.abs_diff(middle) > self.road[0].x.abs_diff(middle) + 2;
            let clump = chance((cell.x + cell.y % 2) / 3, cell.y.div_ceil(2));
            match chance(cell.x, cell.y + 100) {
                _ if is_kept_clear(cell) => Tile::Floor,
                _ if clump < if is_far_out { 88 } else { 62 } => Tile::Wall,
                ..9 => keepsake,
                _ => Tile::Floor,
            }
        })
    }
}
