//! A round's first food, which lies as near to one snake as to another.

use super::places::walks;
use crate::rules::field::Body;
use crate::rules::grid::{Cell, Grid};
use crate::rules::level::Level;
use crate::rules::random::Random;

/// On a lopsided map some foods have no match near another snake, so the best of a few draws is taken.
const DRAWS: usize = 8;
/// A snake goes about this far before anyone steers it.
const FIRST_STEPS: usize = 4;
/// The steps that it takes to go round a snake in the open. Foods that differ by no more are as
/// near as each other.
const SLACK: usize = 2;

/// A snake's start, as far as it bears on food.
struct Start {
    head: Cell,
    /// Where its first steps take it.
    ahead: Cell,
    walks: Grid<usize>,
}

/// Draws the foods at random, and gives each snake one like that which is nearest to any.
pub(super) fn fair(level: &Level, snakes: &[Body], random: &mut Random) -> Vec<Cell> {
    let start = |(snake, walks): (&Body, Grid<usize>)| {
        let way = level.tiles().direction(snake[1], snake[0]);
        let step = |&cell: &Cell| level.tiles().step(cell, way?).filter(|&it| level.in_arena(it));
        let ahead = std::iter::successors(step(&snake[0]), step).take(FIRST_STEPS).last();
        Start { head: snake[0], ahead: ahead.unwrap_or(snake[0]), walks }
    };
    let starts: Vec<Start> = snakes.iter().zip(walks(level, snakes)).map(start).collect();
    let mut vacant: Vec<Cell> = level.arena().to_vec();
    vacant.retain(|cell| !snakes.iter().any(|snake| snake.contains(cell)));
    let count = level.foods().count().max(snakes.len()).min(vacant.len());
    // In a corridor, food just behind a snake is far from it for now, but looks like its own.
    let heads: Vec<Body> = snakes.iter().map(|snake| [snake[0]].into()).collect();
    let direct = walks(level, &heads);
    let is_as_near_as_it_looks = |&cell: &Cell| {
        let looks = direct.iter().map(|walks| walks[cell] + SLACK).min();
        starts.iter().map(|start| start.walks[cell]).min() <= looks
    };
    if vacant.iter().filter(|cell| is_as_near_as_it_looks(cell)).count() >= count {
        vacant.retain(is_as_near_as_it_looks);
    }
    let draw = |_| {
        random.shuffle(&mut vacant);
        matched(level, &starts, &vacant, count)
    };
    let best = (0..DRAWS).filter_map(draw).min_by_key(|(unfairness, _)| *unfairness);
    best.map_or(Vec::new(), |(_, foods)| foods)
}

/// Whether each snake has about as far to go to its nearest food.
pub(super) fn are_even(level: &Level, snakes: &[Body]) -> bool {
    let nearest = |walks: &Grid<usize>| level.foods().map(|food| walks[food]).min();
    let steps: Vec<usize> = walks(level, snakes).iter().filter_map(nearest).collect();
    steps.iter().all(|one| steps.iter().all(|other| one.abs_diff(*other) <= SLACK))
}

/// So many foods, mostly the first of the `vacant` cells, and how unlike the worst match among them is.
fn matched(
    level: &Level,
    starts: &[Start],
    vacant: &[Cell],
    count: usize,
) -> Option<(usize, Vec<Cell>)> {
    let nearest = |cell: Cell| starts.iter().map(|start| start.walks[cell]).zip(0..).min();
    let first = *vacant[..count].iter().min_by_key(|&&cell| nearest(cell))?;
    let (steps, lucky) = nearest(first)?;
    let wanted = measures(level, starts, lucky, first);
    let (mut foods, mut worst) = (vec![first], 0);
    for seat in (0..starts.len()).filter(|&seat| seat != lucky) {
        let is_near_enough = |&&cell: &&Cell| {
            starts[seat].walks[cell] <= steps + SLACK
                && nearest(cell) >= Some((steps, 0))
                && !foods.contains(&cell)
        };
        let unlikeness = |cell: Cell| -> usize {
            wanted.iter().zip(measures(level, starts, seat, cell)).map(|(a, b)| a.abs_diff(b)).sum()
        };
        let best =
            vacant.iter().filter(is_near_enough).copied().min_by_key(|&cell| unlikeness(cell));
        worst = worst.max(best.map_or(usize::MAX, unlikeness));
        foods.extend(best);
    }
    let others = vacant.iter().filter(|cell| !foods.contains(cell)).take(count - foods.len());
    Some((worst, foods.iter().chain(others).copied().collect()))
}

/// How a food lies for one snake, with each measure scaled by how much it matters: its steps
/// there, whether the food is ahead of it, how near it looks, and the other snakes' steps.
fn measures(level: &Level, starts: &[Start], seat: usize, food: Cell) -> Vec<usize> {
    let (own, distance) = (&starts[seat], |from: Cell| level.shape().distance(from, food) as usize);
    let mut all: Vec<usize> = starts.iter().map(|start| start.walks[food]).collect();
    all.swap_remove(seat);
    all.sort_unstable();
    all.extend([100 * own.walks[food], 3 * distance(own.ahead), distance(own.head)]);
    all
}
