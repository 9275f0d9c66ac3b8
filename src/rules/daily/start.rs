//! Where a generated level's snake and food start.

use std::cmp::Reverse;
use std::iter::successors;

use crate::rules::grid::{Cell, Direction, Grid, Shape};
use crate::rules::level::Tile;
use crate::rules::random::Random;

const LENGTH: usize = 3;
/// As many clear cells ahead of the snake as are worth looking for.
const RUN_UP: usize = 7;
/// The fewest steps between one food and the head or another food.
const SPACING: u32 = 4;

/// A straight snake with a clear run ahead; at best heading right, in the open, near the middle.
pub(super) fn snake(tiles: &Grid<Tile>) -> Vec<Cell> {
    let shape = Shape { wrap: false, ..tiles.shape };
    let run = |tail: Cell, way: Direction| {
        successors(Some(tail), move |&cell| shape.beside(cell, way))
            .take_while(|&cell| tiles[cell].is_open())
            .take(LENGTH + RUN_UP)
    };
    let merit = |&(tail, way): &(Cell, Direction)| {
        let off_middle = (2 * tail.y + 1).abs_diff(shape.height);
        let is_roomy = run(tail, way).take(LENGTH + 1).all(|cell| is_in_the_open(tiles, cell));
        let heads_right = way == Direction::Right;
        (run(tail, way).count(), heads_right, is_roomy, Reverse((off_middle, tail.x)))
    };
    let starts = shape.cells().filter(|&tail| !shape.is_border(tail));
    let (tail, way) = starts
        .flat_map(|tail: Cell| [(tail, Direction::Right), (tail, Direction::Down)])
        .max_by_key(merit)
        .expect("a plan has cells inside its border");
    let mut snake: Vec<Cell> = run(tail, way).take(LENGTH).collect();
    snake.reverse();
    snake
}

/// Foods that lie apart and in the open, in reading order.
pub(super) fn foods(
    tiles: &Grid<Tile>,
    snake: &[Cell],
    count: usize,
    random: &mut Random,
) -> Vec<Cell> {
    let shape = tiles.shape;
    let mut sites: Vec<Cell> = tiles.cells_where(|tile| tile.is_open()).collect();
    random.shuffle(&mut sites);
    sites.sort_by_key(|&site| !is_in_the_open(tiles, site));
    let mut foods: Vec<Cell> = Vec::new();
    for site in sites {
        let is_apart = |&other: &Cell| shape.distance(site, other) >= SPACING;
        if foods.len() < count && is_apart(&snake[0]) && foods.iter().all(is_apart) {
            foods.push(site);
        }
    }
    foods.sort_by_key(|&food| shape.index(food));
    foods
}

fn is_in_the_open(tiles: &Grid<Tile>, cell: Cell) -> bool {
    let flat = Shape { wrap: false, ..tiles.shape };
    flat.adjacent(cell).filter(|&next| tiles[next].is_open()).count() == Direction::ALL.len()
}
