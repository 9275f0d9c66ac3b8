//! Random blocks that leave every way through at least two cells wide.

use super::{Fault, Level, Tile, Tiles};
use crate::rules::grid::{Cell, Grid};
use crate::rules::random::Random;

/// Cells kept clear in front of the snake, so that a player can react.
const CLEAR_AHEAD: usize = 3;
/// Cells visited, over all attempts, before the blocks are said not to fit.
const MOST_VISITS: usize = 400_000;
/// The eight cells round a cell, in order. Even places share a side with it.
const RING: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub(super) fn scatter(level: &Level, wanted: usize, random: &mut Random) -> Result<Tiles, Fault> {
    let places = places(level);
    let mut fitted = 0;
    let mut visited = 0;
    while visited < MOST_VISITS {
        let mut tiles = level.tiles().clone();
        let mut left = places.clone();
        let mut placed = 0;
        // A block can make room for another beside it, so pass over the places again.
        loop {
            let before = placed;
            visited += left.len() + 1;
            random.shuffle(&mut left);
            left.retain(|&cell| {
                let fits = placed < wanted && try_block(&mut tiles, cell);
                placed += usize::from(fits);
                !fits
            });
            if placed == wanted {
                return Ok(tiles);
            }
            if placed == before || visited > 4 * MOST_VISITS {
                break;
            }
        }
        fitted = fitted.max(placed);
    }
    Err(Fault::BlocksDontFit { wanted, fitted })
}

fn places(level: &Level) -> Vec<Cell> {
    let (shape, snake) = (level.shape(), level.snake());
    let mut clear = Grid::filled(shape, false);
    let heading = snake.get(1).and_then(|&neck| level.tiles().heading(neck, snake[0]));
    let ahead = std::iter::successors(Some(snake[0]), |&cell| level.tiles().step(cell, heading?));
    let near_head = ahead.take(CLEAR_AHEAD + 1).chain(level.tiles().neighbours(snake[0]));
    for cell in near_head.chain(snake.iter().copied()).chain(level.foods()) {
        clear[cell] = true;
    }
    // A block beside a portal would change where it leads, and one beside a gate would shut it.
    for cell in
        level.tiles().cells_where(|tile| !matches!(tile, Tile::Floor | Tile::Wall | Tile::Block))
    {
        shape.adjacent(cell).chain([cell]).for_each(|near| clear[near] = true);
    }
    level.arena().iter().copied().filter(|&cell| !clear[cell]).collect()
}

/// Places a block unless it would join two obstacles, or leave a cell pinched or a dead end.
fn try_block(tiles: &mut Tiles, cell: Cell) -> bool {
    if is_narrow(tiles, cell) {
        return false;
    }
    tiles.set(cell, Tile::Block);
    let mut around = RING.iter().filter_map(|&offset| tiles.shape.shifted(cell, offset));
    let fits = !around.any(|other| tiles[other].is_open() && is_narrow(tiles, other));
    if !fits {
        tiles.set(cell, Tile::Floor);
    }
    fits
}

fn is_narrow(tiles: &Tiles, cell: Cell) -> bool {
    let open = RING.map(|offset| {
        tiles.shape.shifted(cell, offset).is_some_and(|other| tiles[other].is_open())
    });
    let obstacles = (0..8).filter(|&place| open[place] && !open[(place + 1) % 8]).count();
    let exits = open.iter().step_by(2).filter(|&&open| open).count();
    obstacles > 1 || exits < 2
}
