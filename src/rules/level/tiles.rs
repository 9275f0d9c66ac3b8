//! What a map is made of, and the one place that says where a step over it leads.

use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::rules::grid::{Cell, Direction, Grid, Shape};

/// The digits that name pairs of portals.
pub(crate) const PORTAL_DIGITS: RangeInclusive<u8> = 1..=9;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Tile {
    /// Open ground.
    Floor,
    /// Kills the snake that runs into it.
    Wall,
    /// Stops the snake without killing it.
    Block,
    /// Leads to the other portal with this digit. The snake is never on one.
    Portal(u8),
    /// Floor on which a key lies at the start.
    Key,
    /// A wall until every key within reach has been taken, and then floor.
    Gate,
    /// Floor on which the head wins, once no food is left.
    Burrow,
    /// Floor on which a mouse sits at the start. It is food that hops away from the head.
    Mouse,
    /// Floor that holds the bridges down while the snake or a mouse lies on it.
    Plate,
    /// Floor that the head may enter only while a plate is pressed.
    Bridge,
    /// Floor that the head may enter once. After that it is a wall.
    Ice,
}

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Tiles {
    /// Shared by copies, until one is changed.
    grid: Arc<Grid<Tile>>,
    /// The cells of the portals, in reading order.
    portals: Vec<Cell>,
}

/// A step through a portal, between two cells of floor or gate.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub from: Cell,
    pub way: Direction,
    pub to: Cell,
}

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
            Self::Floor | Self::Key => true,
            Self::Burrow | Self::Mouse | Self::Plate | Self::Bridge | Self::Ice => true,
            Self::Wall | Self::Block | Self::Portal(_) | Self::Gate => false,
        }
    }

    /// Whether it is open, or may be one day.
    pub(crate) fn is_ground(self) -> bool {
        self.is_open() || self == Self::Gate
    }

    /// Whether it is one of those that only courses and puzzles have.
    pub(crate) fn is_piece(self) -> bool {
        matches!(self, Self::Burrow | Self::Mouse | Self::Plate | Self::Bridge | Self::Ice)
    }

    /// Whether a mouse would hop onto it, if nothing lay there.
    pub(crate) fn suits_mouse(self) -> bool {
        self.is_open() && !matches!(self, Self::Burrow | Self::Bridge)
    }

    /// Whether it is a part of the level's outline or walls.
    pub(crate) fn is_wall(self) -> bool {
        self == Self::Wall
    }

    /// The character that stands for it in a level's text.
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '*',
            Self::Block => '#',
            Self::Portal(digit) => char::from(b'0' + digit),
            Self::Key => 'K',
            Self::Gate => 'G',
            Self::Burrow => 'O',
            Self::Mouse => 'M',
            Self::Plate => 'P',
            Self::Bridge => 'B',
            Self::Ice => 'I',
        }
    }

    /// The tile under a character. Snake and food lie on floor.
    pub(crate) fn under(symbol: char) -> Self {
        match symbol {
            '*' => Self::Wall,
            '#' => Self::Block,
            '1'..='9' => Self::Portal(symbol as u8 - b'0'),
            'K' => Self::Key,
            'G' => Self::Gate,
            'O' => Self::Burrow,
            'M' => Self::Mouse,
            'P' => Self::Plate,
            'B' => Self::Bridge,
            'I' => Self::Ice,
            _ => Self::Floor,
        }
    }
}

impl Deref for Tiles {
    type Target = Grid<Tile>;

    fn deref(&self) -> &Grid<Tile> {
        &self.grid
    }
}

impl Tiles {
    pub fn from_fn(shape: Shape, tile: impl FnMut(Cell) -> Tile) -> Self {
        let grid = Arc::new(Grid::from_fn(shape, tile));
        Self { portals: grid.cells_where(|tile| matches!(tile, Tile::Portal(_))).collect(), grid }
    }

    /// Nothing but floor.
    pub fn blank(shape: Shape) -> Self {
        Self::from_fn(shape, |_| Tile::Floor)
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let old = std::mem::replace(&mut Arc::make_mut(&mut self.grid)[cell], tile);
        if let Tile::Portal(_) = old {
            self.portals.retain(|&portal| portal != cell);
        }
        if let Tile::Portal(_) = tile {
            self.portals.push(cell);
            self.portals.sort_by_key(|&portal| self.grid.shape.index(portal));
        }
    }

    pub fn has(&self, wanted: Tile) -> bool {
        self.all(wanted).next().is_some()
    }

    /// The cells that are of this tile, in reading order.
    pub fn all(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.cells_where(move |&tile| tile == wanted)
    }

    pub fn pieces(&self) -> impl Iterator<Item = Cell> {
        self.cells_where(|tile| tile.is_piece())
    }

    pub fn portals(&self) -> &[Cell] {
        &self.portals
    }

    /// The other portal with this one's digit.
    pub fn twin(&self, portal: Cell) -> Option<Cell> {
        self.portals.iter().copied().find(|&other| other != portal && self[other] == self[portal])
    }

    /// The cell that a step leads to, whatever is there. `None` past an edge that doesn't wrap.
    #[inline(always)]
    pub fn step(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = self.shape.beside(cell, way)?;
        if let Tile::Portal(_) = self[next] { self.through(next, way) } else { Some(next) }
    }

    /// Where a step into a portal comes out. A portal that has no twin yet is as good as a wall.
    #[cold]
    fn through(&self, portal: Cell, way: Direction) -> Option<Cell> {
        let Some(twin) = self.twin(portal) else { return Some(portal) };
        let tunnel = self.only_mouth(portal).and(self.only_mouth(twin));
        tunnel.or(self.shape.beside(twin, way))
    }

    fn only_mouth(&self, portal: Cell) -> Option<Cell> {
        let mut mouths = self.shape.adjacent(portal).filter(|&cell| self[cell].is_ground());
        mouths.next().filter(|_| mouths.next().is_none())
    }

    /// The steps that go into this portal and come out on ground.
    pub fn links_into(&self, portal: Cell) -> impl Iterator<Item = Link> + Clone {
        Direction::ALL.into_iter().filter_map(move |way| {
            let from = self.shape.beside(portal, way.opposite())?;
            let to = self.through(portal, way)?;
            (self[from].is_ground() && self[to].is_ground()).then_some(Link { from, way, to })
        })
    }

    pub fn links(&self) -> impl Iterator<Item = Link> + Clone {
        self.portals.iter().flat_map(|&portal| self.links_into(portal))
    }

    /// The way that a head goes on after this step. A portal may have turned it.
    pub fn heading(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.direction(to, from).map(Direction::opposite)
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
