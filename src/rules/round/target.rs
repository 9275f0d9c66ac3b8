//! The length that wins a round, unless the players name one.

use super::FIRST_LENGTH;
use crate::rules::grid::{Cell, Grid};
use crate::rules::level::Level;
use crate::rules::random::mix;

/// About a minute at the usual speed.
const STEPS: f64 = 380.0;
/// The cells from which the level is paced out.
const SAMPLES: u64 = 8;

/// What people reach in about a minute, while all their snakes still have room to move.
pub(super) fn suited_to(level: &Level, snakes: usize) -> usize {
    let arena = level.arena();
    let samples = (0..SAMPLES).map(|sample| arena[(mix(0, sample) % arena.len() as u64) as usize]);
    let walk = samples.map(|cell| mean_walk(level, cell)).sum::<f64>() / SAMPLES as f64;
    // With a food for each snake, a meal takes about one such walk. More food lies closer.
    let plenty = level.foods().count().max(snakes) as f64 / snakes as f64;
    let meals = (STEPS * plenty.sqrt() / walk) as usize;
    (FIRST_LENGTH + meals).min(arena.len() / (2 * snakes)).max(FIRST_LENGTH + 2)
}

/// The mean number of steps from this cell to the others, round the walls.
fn mean_walk(level: &Level, from: Cell) -> f64 {
    let mut is_reached = Grid::filled(level.shape(), false);
    is_reached[from] = true;
    let (mut walks, mut visited) = (vec![(from, 0_u64)], 0);
    while let Some(&(cell, steps)) = walks.get(visited) {
        visited += 1;
        for next in level.shape().neighbours(cell).filter(|&next| level.in_arena(next)) {
            if !std::mem::replace(&mut is_reached[next], true) {
                walks.push((next, steps + 1));
            }
        }
    }
    walks.iter().map(|walk| walk.1).sum::<u64>() as f64 / walks.len() as f64
}
