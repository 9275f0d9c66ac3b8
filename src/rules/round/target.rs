//! The length that wins a round, unless the players name one.

use super::FIRST_LENGTH;
use crate::rules::grid::Cell;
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
    let mean_walk = |cell: Cell| level.total_walk(cell) as f64 / arena.len() as f64;
    let walk = samples.map(mean_walk).sum::<f64>() / SAMPLES as f64;
    // With a food for each snake, a meal takes about one such walk. More food lies closer.
    let plenty = level.foods().count().max(snakes) as f64 / snakes as f64;
    let meals = (STEPS * plenty.sqrt() / walk) as usize;
    (FIRST_LENGTH + meals).min(arena.len() / (2 * snakes)).max(FIRST_LENGTH + 2)
}
