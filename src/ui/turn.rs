//! On a phone a board may be shown on its side. Only the picture turns, so what the player does
//! is turned back before the game hears it.

use macroquad::prelude::{Vec2, vec2};

use crate::rules::grid::{Cell, Direction, Shape};

/// A board is turned only if that makes its cells this much larger.
const WORTH_TURNING: f32 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Turn {
    #[default]
    Upright,
    /// A quarter turn clockwise, so that the map's left edge is at the top.
    Quarter,
}

impl Turn {
    /// The better way to show a map in so much room, if no cell is to be wider than `largest_cell`.
    pub fn best(shape: Shape, room: Vec2, largest_cell: f32) -> Self {
        let cell =
            |turn: Self| (room / cells(turn.seen_shape(shape))).min_element().min(largest_cell);
        let is_worth_it = cell(Self::Quarter) >= WORTH_TURNING * cell(Self::Upright);
        if is_worth_it { Self::Quarter } else { Self::Upright }
    }

    pub fn seen_shape(self, shape: Shape) -> Shape {
        match self {
            Self::Upright => shape,
            Self::Quarter => Shape { width: shape.height, height: shape.width, ..shape },
        }
    }

    /// The column and the row in which a cell of the map is seen.
    pub fn seen_cell(self, shape: Shape, cell: Cell) -> Cell {
        match self {
            Self::Upright => cell,
            Self::Quarter => Cell::new(shape.height - 1 - cell.y, cell.x),
        }
    }

    pub fn seen_way(self, way: Direction) -> Direction {
        if self == Self::Upright { way } else { way.clockwise() }
    }

    /// The cell of the map that is seen in this column and row.
    pub fn map_cell(self, shape: Shape, seen: Cell) -> Cell {
        match self {
            Self::Upright => seen,
            Self::Quarter => Cell::new(seen.y, shape.height - 1 - seen.x),
        }
    }

    /// The same for any point, in cells from the top left corner.
    pub fn map_point(self, shape: Shape, seen: Vec2) -> Vec2 {
        match self {
            Self::Upright => seen,
            Self::Quarter => vec2(seen.y, f32::from(shape.height) - seen.x),
        }
    }

    pub fn map_way(self, seen: Direction) -> Direction {
        if self == Self::Upright { seen } else { seen.clockwise().opposite() }
    }
}

/// A shape's width and height.
pub(super) fn cells(shape: Shape) -> Vec2 {
    vec2(shape.width.into(), shape.height.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDE: Shape = Shape { width: 12, height: 8, wrap: false };

    #[test]
    fn a_step_that_is_seen_to_go_one_way_goes_there_on_the_map() {
        let (turn, seen_shape) = (Turn::Quarter, Turn::Quarter.seen_shape(WIDE));
        for (cell, way) in WIDE.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            let seen = turn.seen_cell(WIDE, cell);
            let next = seen_shape.beside(seen, turn.seen_way(way));
            assert_eq!(next.map(|next| turn.map_cell(WIDE, next)), WIDE.beside(cell, way));
            assert_eq!(turn.map_way(turn.seen_way(way)), way);
            let middle = |cell: Cell| vec2(cell.x.into(), cell.y.into()) + 0.5;
            assert_eq!(turn.map_point(WIDE, middle(seen)), middle(cell));
        }
    }

    #[test]
    fn a_board_turns_only_for_cells_a_fifth_larger() {
        let best = |height: f32, largest: f32| Turn::best(WIDE, vec2(360.0, height), largest);
        assert_eq!(best(430.0, 84.0), Turn::Upright);
        assert_eq!(best(435.0, 84.0), Turn::Quarter);
        assert_eq!(best(600.0, 34.0), Turn::Upright);
    }
}
