//! Cells, directions and the geometry of a map. Where a snake's step leads is for its tiles to say.

use std::ops::{Index, IndexMut};

use borsh::{BorshDeserialize, BorshSerialize};

/// A place on the map, from 0 at the top left, with `y` growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub struct Cell {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }
}

/// One of the four ways a snake can step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// Every direction, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that undoes this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub(crate) const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }

    pub(crate) const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    pub(crate) fn from_arrow(arrow: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.arrow() == arrow)
    }
}

/// A map's size and whether its edges join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Shape {
    pub width: u16,
    pub height: u16,
    pub wrap: bool,
}

impl Shape {
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    pub fn is_border(self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x + 1 == self.width || cell.y + 1 == self.height
    }

    /// The cell `offset` away, or `None` past the edge of a map that doesn't wrap.
    pub fn shifted(self, cell: Cell, offset: (i32, i32)) -> Option<Cell> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        let (x, y) = (i32::from(cell.x) + offset.0, i32::from(cell.y) + offset.1);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            Some(Cell::new(x as u16, y as u16))
        } else {
            self.wrap.then(|| Cell::new(x.rem_euclid(width) as u16, y.rem_euclid(height) as u16))
        }
    }

    pub fn beside(self, cell: Cell, way: Direction) -> Option<Cell> {
        self.shifted(cell, way.offset())
    }

    pub fn adjacent(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| self.beside(cell, way))
    }

    /// The shortest offset between two cells, round the edges where they join.
    pub fn offset(self, from: Cell, to: Cell) -> (i32, i32) {
        let along = |from: u16, to: u16, size: u16| -> i32 {
            let (gap, size) = (i32::from(to) - i32::from(from), i32::from(size));
            if self.wrap && 2 * gap.abs() > size { gap - gap.signum() * size } else { gap }
        };
        (along(from.x, to.x, self.width), along(from.y, to.y, self.height))
    }

    /// Whether every step changes colour on a chessboard, which joining odd sides spoils.
    pub fn is_chequered(self) -> bool {
        !self.wrap || (self.width | self.height).is_multiple_of(2)
    }

    /// Manhattan distance.
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        let (x, y) = self.offset(from, to);
        x.unsigned_abs() + y.unsigned_abs()
    }
}

/// One value for each cell of a shape.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Grid<T> {
    pub shape: Shape,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(shape: Shape, value: impl FnMut(Cell) -> T) -> Self {
        Self { shape, values: shape.cells().map(value).collect() }
    }

    pub fn filled(shape: Shape, value: T) -> Self
    where
        T: Clone,
    {
        Self { shape, values: vec![value; shape.area()] }
    }

    /// The values beside a cell that isn't on the border, in the order of [`Direction::ALL`].
    pub fn around(&self, cell: Cell) -> [T; 4]
    where
        T: Copy,
    {
        let (place, width) = (self.shape.index(cell), usize::from(self.shape.width));
        [place - width, place + 1, place + width, place - 1].map(|place| self.values[place])
    }

    /// The cells whose value passes `test`, in reading order.
    pub fn cells_where(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(move |&cell| test(&self[cell]))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.shape.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.shape.index(cell)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edges_join_only_when_wrapping() {
        let flat = Shape { width: 5, height: 3, wrap: false };
        let torus = Shape { wrap: true, ..flat };
        let (corner, far) = (Cell::new(0, 0), Cell::new(4, 0));
        assert_eq!(flat.beside(corner, Direction::Left), None);
        assert_eq!(torus.beside(corner, Direction::Left), Some(far));
        assert_eq!((flat.distance(corner, far), torus.distance(corner, far)), (4, 1));
    }
}
