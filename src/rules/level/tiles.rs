//! What a map is made of, and the one place that says where a step over it leads.

use crate::rules::grid::{Cell, Direction, Grid};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Open ground.
    Floor,
    /// Kills the snake that runs into it.
    Wall,
    /// Stops the snake without killing it.
    Block,
}

pub(crate) type Tiles = Grid<Tile>;

/// A cell that a flood has got to.
#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub cell: Cell,
    pub steps: u32,
}

impl Tile {
    /// Whether a snake can lie on it.
    pub(crate) fn is_open(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall | Self::Block => false,
        }
    }

    /// Whether it is a part of the level's outline or walls.
    pub(crate) fn is_wall(self) -> bool {
        match self {
            Self::Wall => true,
            Self::Floor | Self::Block => false,
        }
    }
}

impl Tiles {
    /// The cell that a step leads to, whatever is there. `None` past an edge that doesn't wrap.
    pub fn step(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.shape.beside(cell, way)
    }

    /// The cells that are one step away.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| self.step(cell, way))
    }

    /// The step that leads from one cell to another, if one does.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(from, way) == Some(to))
    }

    /// Marks and returns the `starts`, and then the unmarked cells that steps through `open` ones
    /// lead to, nearest first.
    pub fn flood(
        &self,
        starts: &[Cell],
        marked: &mut Grid<bool>,
        open: impl Fn(Cell) -> bool,
    ) -> Vec<Reached> {
        let mut found: Vec<Reached> =
            starts.iter().map(|&cell| Reached { cell, steps: 0 }).collect();
        starts.iter().for_each(|&cell| marked[cell] = true);
        let mut visited = 0;
        while let Some(&from) = found.get(visited) {
            visited += 1;
            for cell in self.neighbours(from.cell) {
                if open(cell) && !std::mem::replace(&mut marked[cell], true) {
                    found.push(Reached { cell, steps: from.steps + 1 });
                }
            }
        }
        found
    }

    /// The cells that a head could get to from here, if no snake were in its way.
    pub fn reachable(&self, head: Cell) -> Grid<bool> {
        let mut reached = Grid::filled(self.shape, false);
        self.flood(&[head], &mut reached, |cell| self[cell].is_open());
        reached
    }
}
