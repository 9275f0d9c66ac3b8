//! Follows a drawn snake from its head to its tail.

use super::map::Map;
use crate::rules::grid::{Cell, Direction, Grid};
use crate::rules::level::{Fault, LevelError, Tiles};

/// The snake, head first; empty if the map has none.
pub(super) fn trace(map: &Map<'_>, tiles: &Tiles) -> Result<Vec<Cell>, LevelError> {
    follow(map, tiles).map_err(|error| walls_of_body(map).unwrap_or(error))
}

/// A body that can't be followed, but runs along the top and the bottom, was meant as the wall.
fn walls_of_body(map: &Map<'_>) -> Option<LevelError> {
    let rows = map.symbols.lines();
    let is_body = |row: &String| row.contains("XXX") && row.chars().all(|c| matches!(c, 'X' | ' '));
    let corner = map.symbols.cells_where(|&symbol| symbol == 'X').next()?;
    (rows.len() > 2 && is_body(rows.first()?) && is_body(rows.last()?))
        .then(|| map.error(corner, Fault::WallsOfBody))
}

fn follow(map: &Map<'_>, tiles: &Tiles) -> Result<Vec<Cell>, LevelError> {
    let (symbols, shape) = (&map.symbols, map.symbols.shape);
    let arrow = |cell: Cell| Direction::from_arrow(symbols[cell]);
    let mut left = Grid::from_fn(shape, |cell| symbols[cell] == 'X' || arrow(cell).is_some());
    let mut snake: Vec<Cell> = symbols.cells_where(|&symbol| symbol == 'H').take(2).collect();
    if let [first, second] = snake[..] {
        let (line, column) = map.position(first);
        return Err(map.error(second, Fault::SecondHead { line, column }));
    }
    while let Some(&last) = snake.last() {
        let near = || tiles.neighbours(last).filter(|&cell| left[cell]);
        let points_here =
            |&cell: &Cell| arrow(cell).and_then(|way| tiles.step(cell, way)) == Some(last);
        let mut behind: Vec<Cell> = near().filter(points_here).collect();
        if behind.is_empty() {
            behind.extend(near().filter(|&cell| symbols[cell] == 'X'));
        }
        // In a draft, portals that are too close may make a cell a neighbour twice.
        behind.dedup();
        match behind[..] {
            [] => break,
            [next] => {
                left[next] = false;
                snake.push(next);
            }
            _ => return Err(map.error(last, Fault::Fork)),
        }
    }
    let stray = left.cells_where(|&left| left).next();
    match stray {
        Some(cell) if snake.is_empty() => Err(map.error(cell, Fault::NoHead)),
        Some(cell) => Err(map.error(cell, Fault::StrayBody)),
        None => Ok(snake),
    }
}
