//! The risk of a meal that cuts the head off from the tail, as one in a doorway does.
//!
//! Such a snake has a way out only if its tail keeps moving. Each new food that falls in its path
//! holds the tail back a step, so it dies if more fall there than the way out has room for.

use super::escape::{self, Escape};
use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::rules::random::Random;

/// Room for more meals than this is never sought.
const MOST_MEALS: usize = 12;
/// How much work each search for a way out gets.
const WORK_PER_NODE: usize = 300;

pub(super) struct Venture {
    /// The chance of death is at most this.
    pub risk: f32,
    pub steps: Vec<Node>,
}

/// The least risky way out after a meal, or the first whose risk is below `enough`.
pub(super) fn way_out(fed: &Position<'_>, enough: f32, random: &mut Random) -> Option<Venture> {
    let mut best: Option<Venture> = None;
    let work = (WORK_PER_NODE * fed.floor.arena).min(escape::FULL_WORK / 4);
    for meals in 0..MOST_MEALS.min(fed.floor.goal - fed.body.len()) {
        let Escape::Found(steps) = escape::search(&fed.with_late_tail(meals), work, random) else {
            break;
        };
        let risk = chance_of_meals(fed, &steps, meals + 1);
        if best.as_ref().is_none_or(|best| risk < best.risk) {
            best = Some(Venture { risk, steps });
        }
        if risk <= enough {
            break;
        }
    }
    best
}

/// A bound on the chance that `meals` new foods fall on these steps, each ahead of the last.
fn chance_of_meals(fed: &Position<'_>, steps: &[Node], meals: usize) -> f32 {
    let sources = 1 + steps.iter().filter(|&&node| fed.has_food[node]).count();
    let free = fed.floor.arena.saturating_sub(fed.body.len() + fed.foods.len() + meals - 1).max(1);
    let factors = (0..meals).map(|meal| {
        (sources * steps.len().saturating_sub(meal)) as f32 / (free * (meal + 1)) as f32
    });
    factors.product::<f32>().min(1.0)
}
