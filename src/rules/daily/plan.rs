//! A floor that always has a loop through every cell.
//!
//! A plan is a coarse map whose columns and rows are two cells wide, or one: a *seam*. So each
//! of its places is a 2×2 *square*, a 1×2 *sill* on a seam, or a 1×1 *post* where seams cross.
//!
//! ```text
//! ┌┐ ┌┐ * ┌┐      ┌───┐ * ┌┐      Each square is a small loop. Two loops that
//! └┘ └┘ * └┘      │┌─┐│ * ││      lie side by side, or either side of an open
//! ┌┐ ┌┐ . ┌┐  ->  ││ │└───┘│      sill, become one when the sides that face
//! └┘ └┘ . └┘      └┘ └─────┘      each other are swapped for two links.
//! ```
//!
//! The invariant: posts are never floor, the floor's squares are all joined in that way, and a
//! sill is floor only beside a square that is. Link the squares along any spanning tree, then
//! bend the loop out over each sill that is left. A square's side faces one place only, so no
//! side is needed twice. [`Blueprint::build`] is the only way to take floor, and refuses what would
//! part the squares.

use std::iter::repeat_n;

use crate::rules::grid::{Cell, Direction, Grid, Shape};
use crate::rules::level::{Tile, Tiles};

const SEAM: u16 = 1;
const WIDE: u16 = 2;

/// What lies round the floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Wall,
    /// A wall with gates that lead to the opposite side.
    Gates,
    /// No wall, and opposite edges join.
    Open,
}

#[derive(Clone)]
pub(super) struct Blueprint {
    /// The width in cells of each column, and of each row.
    columns: Vec<u16>,
    rows: Vec<u16>,
    places: Grid<Tile>,
}

impl Blueprint {
    /// An open floor: runs of so many squares, across and down, with a seam between runs.
    pub fn new(across: &[u16], down: &[u16]) -> Self {
        let widths = |runs: &[u16]| -> Vec<u16> {
            runs.iter().map(|&run| vec![WIDE; run.into()]).collect::<Vec<_>>().join(&SEAM)
        };
        let (columns, rows) = (widths(across), widths(down));
        let shape = Shape { width: columns.len() as u16, height: rows.len() as u16, wrap: false };
        let mut plan = Self { columns, rows, places: Grid::filled(shape, Tile::Floor) };
        for place in shape.cells() {
            if plan.area(place) == SEAM * SEAM {
                plan.places[place] = Tile::Wall;
            }
        }
        plan
    }

    pub fn shape(&self) -> Shape {
        self.places.shape
    }

    pub fn seam_columns(&self) -> Vec<u16> {
        seams(&self.columns)
    }

    pub fn seam_rows(&self) -> Vec<u16> {
        seams(&self.rows)
    }

    pub fn is_floor(&self, place: Cell) -> bool {
        self.places[place] == Tile::Floor
    }

    /// Walls these places, unless that would part the floor or leave a blind alley.
    pub fn build(&mut self, places: impl IntoIterator<Item = Cell>) -> bool {
        let mut built = self.clone();
        for place in places {
            built.places[place] = Tile::Wall;
        }
        for place in self.shape().cells() {
            let is_served = built.shape().adjacent(place).any(|next| built.is_open_square(next));
            if built.area(place) == SEAM * WIDE && !is_served {
                built.places[place] = Tile::Wall;
            }
        }
        let is_sound = built.is_sound();
        if is_sound {
            *self = built;
        }
        is_sound
    }

    /// Builds these places together with their images, left to right and top to bottom.
    pub fn build_mirrored(&mut self, places: impl IntoIterator<Item = Cell>) -> bool {
        let Shape { width, height, .. } = self.shape();
        self.build(places.into_iter().flat_map(|Cell { x, y }| {
            let (far_x, far_y) = (width - 1 - x, height - 1 - y);
            [Cell::new(x, y), Cell::new(far_x, y), Cell::new(x, far_y), Cell::new(far_x, far_y)]
        }))
    }

    /// Turns the walls that stand free of the edge into blocks.
    pub fn soften(&mut self) {
        let shape = self.shape();
        let walls: Vec<Cell> = self.places.cells_where(|&tile| tile == Tile::Wall).collect();
        walls.iter().for_each(|&wall| self.places[wall] = Tile::Block);
        let mut attached: Vec<Cell> = walls.into_iter().filter(|&w| shape.is_border(w)).collect();
        while let Some(place) = attached.pop() {
            if self.places[place] == Tile::Block {
                self.places[place] = Tile::Wall;
                attached.extend(shape.adjacent(place));
            }
        }
    }

    /// The map, cell by cell. Gates are sills in a seam that runs round the plan.
    pub fn tiles(&self, edge: Edge) -> Tiles {
        let Shape { width, height, .. } = self.shape();
        let is_floor = |x: u16, y: u16| self.is_floor(Cell::new(x, y));
        let runs_across = |y: u16| is_floor(0, y) && is_floor(width - 1, y);
        let runs_down = |x: u16| is_floor(x, 0) && is_floor(x, height - 1);
        // Nobody should leave by one edge and meet a wall at the other.
        let edges_match = (0..height).all(|y| is_floor(0, y) == is_floor(width - 1, y))
            && (0..width).all(|x| is_floor(x, 0) == is_floor(x, height - 1));
        let is_walled = edge != Edge::Open || !edges_match;
        let (side_gates, end_gates) = match edge {
            Edge::Gates => (gates(&self.rows, runs_across), gates(&self.columns, runs_down)),
            _ => (Vec::new(), Vec::new()),
        };
        let (columns, rows) = (spread(&self.columns, is_walled), spread(&self.rows, is_walled));
        let wrap = !is_walled || !side_gates.is_empty() || !end_gates.is_empty();
        let shape = Shape { width: columns.len() as u16, height: rows.len() as u16, wrap };
        Tiles::from_fn(shape, |cell| match (columns[cell.x as usize], rows[cell.y as usize]) {
            (Some(x), Some(y)) => self.places[Cell::new(x, y)],
            (None, Some(y)) if side_gates.contains(&y) => Tile::Floor,
            (Some(x), None) if end_gates.contains(&x) => Tile::Floor,
            _ => Tile::Wall,
        })
    }

    /// The top left cell of each square, floor or not, counted from inside any outer wall.
    #[cfg(test)]
    pub fn corners(&self) -> Vec<Cell> {
        let start = |widths: &[u16], line: u16| -> u16 { widths[..line.into()].iter().sum() };
        let squares = self.shape().cells().filter(|&place| self.area(place) == WIDE * WIDE);
        squares.map(|at| Cell::new(start(&self.columns, at.x), start(&self.rows, at.y))).collect()
    }

    fn area(&self, place: Cell) -> u16 {
        self.columns[usize::from(place.x)] * self.rows[usize::from(place.y)]
    }

    fn is_open_square(&self, place: Cell) -> bool {
        self.area(place) == WIDE * WIDE && self.is_floor(place)
    }

    /// The squares beside this one, or beyond an open sill.
    fn joined(&self, square: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way: Direction| {
            let step = |from: Cell| self.shape().beside(from, way).filter(|&to| self.is_floor(to));
            step(square).and_then(|to| if self.is_open_square(to) { Some(to) } else { step(to) })
        })
    }

    /// Whether the squares are all joined, and each has a way in and another way out.
    fn is_sound(&self) -> bool {
        let mut unreached = Grid::from_fn(self.shape(), |place| self.is_open_square(place));
        let mut waiting: Vec<Cell> = unreached.cells_where(|&is_open| is_open).take(1).collect();
        let has_floor = !waiting.is_empty();
        while let Some(square) = waiting.pop() {
            if std::mem::take(&mut unreached[square]) {
                if self.joined(square).count() < 2 {
                    return false;
                }
                waiting.extend(self.joined(square));
            }
        }
        has_floor && unreached.cells_where(|&is_left| is_left).next().is_none()
    }
}

fn seams(widths: &[u16]) -> Vec<u16> {
    (0..).zip(widths).filter(|&(_, &width)| width == SEAM).map(|(line, _)| line).collect()
}

/// The lines that get gates: the clear wide one nearest the middle, and its mirror image.
fn gates(widths: &[u16], is_clear: impl Fn(u16) -> bool) -> Vec<u16> {
    let last = widths.len() as u16 - 1;
    let suits = |line: u16| widths[usize::from(line)] == WIDE && is_clear(line);
    let nearest = (0..=last / 2).rev().find(|&line| suits(line) && suits(last - line));
    nearest.map_or_else(Vec::new, |line: u16| vec![line, last - line])
}

/// For each line of cells, the line of the plan that it is in, or `None` in the outer wall.
fn spread(widths: &[u16], is_walled: bool) -> Vec<Option<u16>> {
    let wall = repeat_n(None, is_walled.into());
    let floor = (0..).zip(widths).flat_map(|(line, &width)| repeat_n(Some(line), width.into()));
    wall.clone().chain(floor).chain(wall).collect()
}
