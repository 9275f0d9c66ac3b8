//! Finds an escape that a person would choose: short, and with few turns.

use super::search::{HABITS, Judgement, SurvivalSearch};
use super::trail::{Trail, Walk};
use crate::ai::floor::Node;
use crate::ai::work::Work;
use crate::rules::grid::Direction;

/// A turn is as much trouble as this many steps.
const TURN_COST: usize = 2;
/// Searches for another escape, after each first step.
const ATTEMPTS: usize = 12;
const ATTEMPT_WORK: u64 = 30_000;
/// While a route's steps times the arena's cells are fewer, a short cut is tried at every step.
const EVERY_STEP: usize = 50_000;

/// The best of `found` and some other escapes. Where only bad luck with the food made the step to
/// `played` a losing one, one that begins otherwise is better.
pub(super) fn tidiest(
    start: &Trail<'_>,
    found: Vec<Node>,
    played: Node,
    search: &mut SurvivalSearch,
    work: &mut Work<'_>,
) -> Vec<Node> {
    let mut routes = vec![cut_short(start, found, work)];
    for &habit in HABITS.iter().cycle().take(ATTEMPTS) {
        for first in start.floor.around[start.head()] {
            if start.is_fresh(first) && work.is_left() {
                let mut trail = start.clone();
                trail.push(first);
                let judgement =
                    work.within(ATTEMPT_WORK, |work| search.attempt(trail, habit, work));
                if let Judgement::Safe(route) = judgement {
                    routes.push(cut_short(start, route, work));
                }
            }
        }
    }
    let rank = |route: &Vec<Node>| (route.first() == Some(&played), cost(start, route));
    routes.into_iter().min_by_key(rank).unwrap_or_default()
}

fn cost(start: &Trail<'_>, route: &[Node]) -> usize {
    let from = std::iter::once(start.head()).chain(route.iter().copied());
    let mut heading = Some(start.heading());
    let ways = from.zip(route).map(|(from, &to)| start.floor.direction(from, to));
    route.len()
        + TURN_COST * ways.filter(|&way| std::mem::replace(&mut heading, way) != way).count()
}

/// Follows the route only as far as pays, and then makes straight for the trail.
fn cut_short(start: &Trail<'_>, route: Vec<Node>, work: &mut Work<'_>) -> Vec<Node> {
    let (mut trail, mut best, mut kept) = (start.clone(), route.clone(), 1);
    while kept < best.len().min(route.len()) && work.is_left() {
        route[trail.steps().len()..kept].iter().for_each(|&node| trail.push(node));
        if let Some(rest) = straightest(&trail, work) {
            let other = [trail.steps(), &rest].concat();
            best = std::cmp::min_by_key(best, other, |route| cost(start, route));
        }
        kept += 1 + (kept / 2).min(kept * start.floor.arena / EVERY_STEP);
    }
    best
}

/// One way of getting to a node.
#[derive(Clone, Copy)]
struct Arrival {
    node: Node,
    heading: Direction,
    walk: Walk,
    turns: usize,
    /// The arrival before it.
    from: usize,
}

/// Of the shortest ways to each cell, the straightest to the first that has an exit.
fn straightest(trail: &Trail<'_>, work: &mut Work<'_>) -> Option<Vec<Node>> {
    let (node, heading) = (trail.head(), trail.heading());
    let mut arrivals = vec![Arrival { node, heading, walk: Walk::default(), turns: 0, from: 0 }];
    let mut is_reached = trail.floor.table(false);
    let mut layer = 0..1;
    work.spend(trail.floor.arena / 16);
    while !layer.is_empty() {
        work.spend(layer.len());
        arrivals[layer.clone()].iter().for_each(|arrival| is_reached[arrival.node] = true);
        let exit = |at: usize| Some((at, trail.exit(arrivals[at].node, arrivals[at].walk)?));
        let ends = layer.clone().filter_map(exit);
        if let Some((mut at, exit)) = ends.min_by_key(|&(at, _)| arrivals[at].turns) {
            let mut path = vec![exit];
            while at != 0 {
                path.push(arrivals[at].node);
                at = arrivals[at].from;
            }
            path.reverse();
            return Some(path);
        }
        let mut further: Vec<Arrival> = Vec::new();
        for from in layer {
            let before = arrivals[from];
            for (node, heading) in trail.floor.around[before.node].into_iter().zip(Direction::ALL) {
                if trail.is_fresh(node) && !is_reached[node] {
                    let walk = before.walk.and_step(trail.has_food[node]);
                    let turns = before.turns + usize::from(heading != before.heading);
                    further.push(Arrival { node, heading, walk, turns, from });
                }
            }
        }
        further.sort_by_key(|it| (it.node, it.heading as u8, it.turns, it.walk.meals));
        further.dedup_by_key(|it| (it.node, it.heading));
        layer = arrivals.len()..arrivals.len() + further.len();
        arrivals.append(&mut further);
    }
    None
}
