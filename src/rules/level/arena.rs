//! The arena, where food appears, and the goal that its size and colouring allow.

use super::Tile;
use crate::rules::grid::{Cell, Grid};

/// The floor that the head can reach, less its dead ends.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arena {
    inside: Grid<bool>,
    cells: Vec<Cell>,
    goal: usize,
}

impl Arena {
    pub fn new(tiles: &Grid<Tile>, head: Cell) -> Self {
        let mut inside = reachable(tiles, head);
        remove_dead_ends(&mut inside);
        let cells: Vec<Cell> = inside.cells_where(|&inside| inside).collect();
        let goal = goal(&inside, &cells);
        Self { inside, cells, goal }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.inside[cell]
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn goal(&self) -> usize {
        self.goal
    }
}

pub(super) fn reachable(tiles: &Grid<Tile>, from: Cell) -> Grid<bool> {
    let mut reached = Grid::filled(tiles.shape, false);
    flood(from, &mut reached, |cell| tiles[cell] == Tile::Floor);
    reached
}

/// Marks and returns the unmarked cells joined to `from` through `open` ones.
pub(crate) fn flood(from: Cell, marked: &mut Grid<bool>, open: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut found = vec![from];
    marked[from] = true;
    let mut next = 0;
    while let Some(&cell) = found.get(next) {
        next += 1;
        for other in marked.shape.neighbours(cell) {
            if open(other) && !std::mem::replace(&mut marked[other], true) {
                found.push(other);
            }
        }
    }
    found
}

pub(super) fn remove_dead_ends(inside: &mut Grid<bool>) {
    let shape = inside.shape;
    let mut todo: Vec<Cell> = inside.cells_where(|&inside| inside).collect();
    while let Some(cell) = todo.pop() {
        if inside[cell] && shape.neighbours(cell).filter(|&other| inside[other]).count() < 2 {
            inside[cell] = false;
            todo.extend(shape.neighbours(cell));
        }
    }
}

fn goal(inside: &Grid<bool>, cells: &[Cell]) -> usize {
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
                let around = inside.shape.neighbours(cell).filter(|&other| inside[other]);
                todo.extend(around.map(|other| (other, !colour)));
            }
        }
    }
    cells.len().min(2 * black.min(cells.len() - black) + 1)
}
