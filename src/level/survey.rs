//! The floor that a level's designer should know about: sealed cells, dead ends and doors.

use super::arena::reachable;
use super::{Arena, Tile};
use crate::grid::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The head can't reach it.
    Sealed,
    /// The head can reach it, but not come back.
    DeadEnd,
    /// The only way between two parts of the arena, so no loop takes in both.
    Door,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Survey {
    pub marks: Grid<Option<Mark>>,
}

impl Survey {
    pub fn new(tiles: &Grid<Tile>, head: Cell) -> Self {
        let reached = reachable(tiles, head);
        let arena = Arena::new(tiles, head);
        let cuts = cut_cells(tiles, &arena);
        // A door's two mouths cut the arena too; the narrow cell between them stands for all.
        let is_narrow = |cell: Cell| {
            tiles.shape.neighbours(cell).filter(|&other| arena.contains(other)).count() == 2
        };
        let is_door = |cell: Cell| {
            let mut around = tiles.shape.neighbours(cell);
            cuts[cell] && (is_narrow(cell) || !around.any(|c| cuts[c] && is_narrow(c)))
        };
        let marks = Grid::from_fn(tiles.shape, |cell| match tiles[cell] {
            Tile::Floor if !reached[cell] => Some(Mark::Sealed),
            Tile::Floor if !arena.contains(cell) => Some(Mark::DeadEnd),
            _ => is_door(cell).then_some(Mark::Door),
        });
        Self { marks }
    }

    pub fn cells(&self, mark: Mark) -> Vec<Cell> {
        self.marks.cells_where(|&found| found == Some(mark)).collect()
    }
}

/// The arena's articulation points, by a depth-first search that keeps its own stack.
fn cut_cells(tiles: &Grid<Tile>, arena: &Arena) -> Grid<bool> {
    let shape = tiles.shape;
    let mut cuts = Grid::filled(shape, false);
    let Some(&root) = arena.cells().first() else { return cuts };
    let mut depth: Grid<u32> = Grid::filled(shape, 0);
    let mut lowest = depth.clone();
    (depth[root], lowest[root]) = (1, 1);
    let mut stack = vec![(root, shape.neighbours(root))];
    let mut root_branches = 0;
    while let Some((cell, around)) = stack.last_mut() {
        let cell = *cell;
        match around.find(|&next| arena.contains(next)) {
            Some(next) if depth[next] == 0 => {
                (depth[next], lowest[next]) = (depth[cell] + 1, depth[cell] + 1);
                root_branches += usize::from(cell == root);
                stack.push((next, shape.neighbours(next)));
            }
            Some(next) => lowest[cell] = lowest[cell].min(depth[next]),
            None => {
                stack.pop();
                if let Some(&(parent, _)) = stack.last() {
                    lowest[parent] = lowest[parent].min(lowest[cell]);
                    cuts[parent] |= lowest[cell] >= depth[parent];
                }
            }
        }
    }
    cuts[root] = root_branches > 1;
    cuts
}
