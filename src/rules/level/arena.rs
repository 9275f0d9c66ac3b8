//! The arena, where food appears, the goal that it allows, and the floor that is out of play.

use super::Tiles;
use crate::rules::grid::{Cell, Grid};

/// The floor that the head can reach, less its dead ends.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arena {
    inside: Grid<bool>,
    cells: Vec<Cell>,
    goal: usize,
}

impl Arena {
    pub fn new(tiles: &Tiles, head: Cell) -> Self {
        let mut inside = tiles.reachable(head);
        remove_dead_ends(tiles, &mut inside);
        let cells: Vec<Cell> = inside.cells_where(|&inside| inside).collect();
        let goal = goal(tiles, &inside, &cells);
        Self { inside, cells, goal }
    }

    /// Where no food grows, it may be drawn in dead ends too, and the goal is to eat all of it.
    pub fn of_drawn_food(tiles: &Tiles, head: Cell, goal: usize) -> Self {
        let inside = tiles.reachable(head);
        Self { cells: inside.cells_where(|&inside| inside).collect(), inside, goal }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.inside[cell]
    }

    pub fn inside(&self) -> &Grid<bool> {
        &self.inside
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn goal(&self) -> usize {
        self.goal
    }
}

pub(super) fn remove_dead_ends(tiles: &Tiles, inside: &mut Grid<bool>) {
    let mut todo: Vec<Cell> = inside.cells_where(|&inside| inside).collect();
    while let Some(cell) = todo.pop() {
        if inside[cell] && tiles.neighbours(cell).filter(|&other| inside[other]).count() < 2 {
            inside[cell] = false;
            todo.extend(tiles.neighbours(cell));
        }
    }
}

fn goal(tiles: &Tiles, inside: &Grid<bool>, cells: &[Cell]) -> usize {
    let mut colours: Grid<Option<bool>> = Grid::filled(inside.shape, None);
    let mut todo: Vec<(Cell, bool)> = cells.iter().take(1).map(|&cell| (cell, true)).collect();
    let mut black = 0;
    while let Some((cell, colour)) = todo.pop() {
        match colours[cell] {
            Some(known) if known == colour => {}
            Some(_) => return cells.len(),
            None => {
                colours[cell] = Some(colour);
                black += usize::from(colour);
                let around = tiles.neighbours(cell).filter(|&other| inside[other]);
                todo.extend(around.map(|other| (other, !colour)));
            }
        }
    }
    cells.len().min(2 * black.min(cells.len() - black) + 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    /// Floor that the head can reach, and all that is no floor.
    InPlay,
    /// Floor that is walled in on all sides.
    Sealed,
    /// Floor beyond the level's outline: out of the head's reach, and open to the map's edge.
    Outside,
}

pub(crate) fn zones(tiles: &Tiles, head: Cell) -> Grid<Zone> {
    let shape = tiles.shape;
    let reached = tiles.reachable(head);
    let is_cut_off = |cell: Cell| tiles[cell].is_open() && !reached[cell];
    let mut outside = Grid::filled(shape, false);
    for edge in shape.cells().filter(|&cell| shape.is_border(cell) && is_cut_off(cell)) {
        if !outside[edge] {
            tiles.flood(&[edge], &mut outside, is_cut_off);
        }
    }
    Grid::from_fn(shape, |cell| match (is_cut_off(cell), outside[cell]) {
        (false, _) => Zone::InPlay,
        (true, false) => Zone::Sealed,
        (true, true) => Zone::Outside,
    })
}
