//! What to do while the head is cut off from the tail: after a meal in a doorway, or a handover.

use super::escape::{self, Escape};
use super::pilot::Choice;
use super::{Terrain, scout};
use crate::ai::Status;
use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::rules::random::Random;

/// `unfinished` is what a meal left of the last steps chosen.
pub(super) fn choose(
    terrain: &Terrain,
    position: &Position<'_>,
    unfinished: Vec<Node>,
    may_skip: bool,
    random: &mut Random,
) -> Choice {
    let is_way_out = |position: &Position<'_>| {
        position.allows(&unfinished) && position.after(&unfinished).way_to_tail().is_some()
    };
    // A way out past no food leaves nothing to chance.
    let fasting = position.with_food_as_wall();
    if is_way_out(&fasting) {
        return Choice::Go(unfinished, Status::Untangling);
    }
    if let Escape::Found(steps) = escape::search(&fasting, escape::FULL_WORK / 4, random) {
        return Choice::Go(steps, Status::Untangling);
    }
    let report = scout::explore(terrain, position, random);
    if let Some(steps) = report.safe_steps() {
        return Choice::Go(steps.to_vec(), Status::Untangling);
    }
    if let Some(venture) = report.venture(position, scout::NO_RISK, random) {
        return Choice::Go(venture.steps, Status::Venturing);
    }
    if is_way_out(position) {
        return Choice::Go(unfinished, Status::Venturing);
    }
    // Short of a proven way out, look again before the steps run out.
    let first = |steps: Vec<Node>, share: usize| steps[..steps.len().div_ceil(share)].to_vec();
    match escape::search(position, escape::FULL_WORK, random) {
        Escape::Found(steps) => Choice::Go(steps, Status::Venturing),
        _ if may_skip && is_way_out(&position.with_food_gone()) => Choice::Skip,
        Escape::Likely(steps) => Choice::Go(first(steps, 2), Status::Untangling),
        Escape::Doomed(steps) => Choice::Go(first(steps, 4), Status::Trapped),
    }
}
