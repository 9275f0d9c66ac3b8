//! Rooms: the largest sets of cells that no single cell cuts in two. Every loop lies in one room.

use super::Tiles;
use crate::rules::grid::{Cell, Grid};

/// Cells that hang together whichever one is taken away, or two cells joined by a lone step.
pub(crate) struct Room {
    /// The cell by which the search came in, which other rooms may share, is last.
    pub cells: Vec<Cell>,
    /// No loop in the room is longer than this.
    pub loop_limit: usize,
}

impl Room {
    /// If it `is_chequered`, the search's `depth` gives each cell's colour.
    fn new(cells: Vec<Cell>, is_chequered: bool, depth: &Grid<u32>) -> Self {
        let black = cells.iter().filter(|&&cell| depth[cell].is_multiple_of(2)).count();
        let loop_limit = match cells.len() {
            ..3 => 0,
            count if is_chequered => 2 * black.min(count - black),
            count => count,
        };
        Self { cells, loop_limit }
    }
}

/// The rooms of the `inside` cells joined to each of `roots`, each before the one it opens off.
pub(crate) fn rooms(
    tiles: &Tiles,
    inside: &Grid<bool>,
    roots: impl IntoIterator<Item = Cell>,
) -> Vec<Room> {
    let shape = inside.shape;
    let mut depth: Grid<u32> = Grid::filled(shape, 0);
    let mut lowest = depth.clone();
    // A portal may join two cells of one colour. The deeper of them is marked.
    let mut breaks_colouring = Grid::filled(shape, false);
    let mut rooms = Vec::new();
    // Hopcroft and Tarjan's search, with a stack of its own.
    for root in roots {
        if depth[root] > 0 {
            continue;
        }
        (depth[root], lowest[root]) = (1, 1);
        let (mut stack, mut unplaced) = (vec![(root, 0, tiles.neighbours(root))], Vec::new());
        while let Some((cell, place, around)) = stack.last_mut() {
            let (cell, place) = (*cell, *place);
            match around.find(|&next| inside[next]) {
                Some(next) if depth[next] == 0 => {
                    (depth[next], lowest[next]) = (depth[cell] + 1, depth[cell] + 1);
                    stack.push((next, unplaced.len(), tiles.neighbours(next)));
                    unplaced.push(next);
                }
                Some(next) => {
                    lowest[cell] = lowest[cell].min(depth[next]);
                    breaks_colouring[cell] |=
                        depth[next] < depth[cell] && depth[next] % 2 == depth[cell] % 2;
                }
                None => {
                    stack.pop();
                    let Some(&(parent, ..)) = stack.last() else { break };
                    lowest[parent] = lowest[parent].min(lowest[cell]);
                    if lowest[cell] >= depth[parent] {
                        let is_odd = unplaced[place..].iter().any(|&cell| breaks_colouring[cell]);
                        let cells = unplaced.drain(place..).chain([parent]).collect();
                        rooms.push(Room::new(cells, shape.is_chequered() && !is_odd, &depth));
                    }
                }
            }
        }
    }
    rooms
}
