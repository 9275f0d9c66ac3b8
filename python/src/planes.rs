//! The whole board as planes.

use std::sync::Arc;

use smart_snake::{Board, Cell, Level, Tile};

/// The planes of an observation, in order.
#[derive(Clone, Copy)]
pub enum Plane {
    Wall,
    Body,
    Head,
    Food,
    Block,
    Portal,
    Key,
    Gate,
    Burrow,
    Mouse,
    Plate,
    Bridge,
    Ice,
}

#[derive(Clone)]
pub struct Planes {
    /// The planes without snake or food. Games share them, until a key is taken or ice breaks.
    scenery: Arc<Vec<u8>>,
}

impl Plane {
    /// The plane that a tile is in, and its value there.
    pub fn of(tile: Tile) -> Option<(Self, u8)> {
        Some(match tile {
            Tile::Wall => (Self::Wall, 1),
            Tile::Block => (Self::Block, 1),
            Tile::Portal(digit) => (Self::Portal, digit),
            Tile::Key => (Self::Key, 1),
            Tile::Gate => (Self::Gate, 1),
            Tile::Burrow => (Self::Burrow, 1),
            Tile::Plate => (Self::Plate, 1),
            Tile::Bridge => (Self::Bridge, 1),
            Tile::Ice => (Self::Ice, 1),
            _ => return None,
        })
    }
}

impl Planes {
    pub fn new(board: &Board) -> Self {
        let (count, rows, columns) = shape(board.level());
        let mut planes = Self { scenery: Arc::new(vec![0; count * rows * columns]) };
        cells(board.level()).for_each(|cell| planes.paint(board, cell));
        planes
    }

    /// Brings one cell of the scenery up to date.
    pub fn paint(&mut self, board: &Board, cell: Cell) {
        let (level, scenery) = (board.level(), Arc::make_mut(&mut self.scenery));
        if let Some((plane, _)) = Plane::of(level.tile(cell)) {
            scenery[place(level, plane, cell)] = 0;
        }
        if let Some((plane, value)) = Plane::of(board.tile(cell)) {
            scenery[place(level, plane, cell)] = value;
        }
    }

    /// `T` must be able to hold the snake's length.
    pub fn write<T: From<u8> + TryFrom<usize>>(&self, board: &Board, out: &mut [T]) {
        out.iter_mut().zip(self.scenery.iter()).for_each(|(to, &value)| *to = T::from(value));
        let mut mark = |plane: Plane, cell: Cell, value: usize| {
            if let Ok(value) = T::try_from(value) {
                out[place(board.level(), plane, cell)] = value;
            }
        };
        board.snake().rev().zip(1..).for_each(|(cell, left)| mark(Plane::Body, cell, left));
        board.foods().iter().for_each(|&food| mark(Plane::Food, food, 1));
        board.mice().for_each(|mouse| mark(Plane::Mouse, mouse, 1));
        mark(Plane::Head, board.head(), 1);
    }
}

/// Planes, rows and columns. Only a level that has one of a course's pieces has their planes.
pub fn shape(level: &Level) -> (usize, usize, usize) {
    let last = if level.has_pieces() { Plane::Ice } else { Plane::Gate };
    (last as usize + 1, level.height().into(), level.width().into())
}

pub fn cells(level: &Level) -> impl Iterator<Item = Cell> {
    (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| Cell::new(x, y)))
}

fn place(level: &Level, plane: Plane, Cell { x, y }: Cell) -> usize {
    let (width, height) = (usize::from(level.width()), usize::from(level.height()));
    (plane as usize * height + usize::from(y)) * width + usize::from(x)
}
