//! Detours to food that the snake's lanes don't lead to.
//!
//! A detour is planned whole: the way there, the meal, and the way back onto the lanes. A meal
//! with no way back may leave the snake on a short loop for good.

use super::lap::{self, Aim, STRETCHES};
use super::network::Network;
use super::{Terrain, detour_search};
use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::rules::random::Random;

/// A snake that fills no more than this share of its lanes always finds its own way back.
const EASY_FILL: f32 = 0.25;
/// The way back may take this many laps.
const LAPS_BACK: usize = 2;

pub(super) enum Detour {
    Found(Vec<Node>),
    /// A safe lap, after which the body lies differently and a new search may do better.
    NotYet(Vec<Node>),
}

/// `lap` is a sound lap from this position. A snake that may skip insists on a way back, since other
/// food can be had, but can go through a doorway, since food that falls in its way can be skipped.
pub(super) fn plan(
    terrain: &Terrain,
    network: &Network,
    position: &Position<'_>,
    lap: Vec<Node>,
    may_skip: bool,
    random: &mut Random,
) -> Detour {
    let report = detour_search::explore(terrain, position, random);
    let round_trip =
        |steps: &[Node], random: &mut Random| and_back(terrain, position, steps, random);
    if let Some(trip) = report.safe_steps().and_then(|steps| round_trip(steps, random)) {
        return Detour::Found(trip);
    }
    let (lap_steps, has_meal) = match lanes_through_food(network, position, random) {
        Some(lanes) => by_lap(&lanes, position, lap, Aim::FEED_BY_LANES, random),
        None => by_lap(network, position, lap, Aim::FEED, random),
    };
    if let Some(trip) = has_meal.then(|| round_trip(&lap_steps, random)).flatten() {
        return Detour::Found(trip);
    }
    let found = match may_skip {
        true => report.with_way_out(position, random).and_then(|steps| round_trip(&steps, random)),
        false if has_meal => return Detour::Found(lap_steps),
        false => report.safe_steps().map(<[Node]>::to_vec),
    };
    found.map_or(Detour::NotYet(lap_steps), Detour::Found)
}

/// Lanes that could guide a lap to one of the foods. Half the time there are none, as a lap left
/// to drift finds other ways.
fn lanes_through_food(
    network: &Network,
    position: &Position<'_>,
    random: &mut Random,
) -> Option<Network> {
    let food = random.pick(&position.foods).filter(|_| random.chance(0.5))?;
    network.through(position.floor, food).filter(|lanes| lanes.capacity(food) > position.body.len())
}

/// One lap, bent toward the food as the tail makes room, and whether it ends in a meal.
fn by_lap(
    network: &Network,
    position: &Position<'_>,
    mut lap: Vec<Node>,
    aim: Aim,
    random: &mut Random,
) -> (Vec<Node>, bool) {
    let (mut here, mut steps) = (position.clone(), Vec::new());
    for _ in 0..STRETCHES {
        lap = lap::improve(&here, network, lap, aim, random);
        let stretch = lap::advance(&here, &mut lap, aim, random);
        here = here.after(&stretch);
        steps.extend(stretch);
        if here.body.len() > position.body.len() {
            return (steps, true);
        }
    }
    (steps, false)
}

/// Adds the way back onto the lanes to steps that end on a loop, where that isn't a matter of
/// course. `None` if no way back was found.
pub(super) fn and_back(
    terrain: &Terrain,
    position: &Position<'_>,
    steps: &[Node],
    random: &mut Random,
) -> Option<Vec<Node>> {
    let mut steps = steps.to_vec();
    let mut here = position.after(&steps).with_food_gone();
    let fill = here.body.len() as f32 / terrain.capacity() as f32;
    // From a loop in another room the snake can always leave, and it comes out in single file.
    let is_at_home = |lap: &Vec<Node>| terrain.is_home(lap) && (EASY_FILL..=1.0).contains(&fill);
    let Some(mut lap) = lap::shortest(&here).filter(is_at_home) else { return Some(steps) };
    for _ in 0..LAPS_BACK * STRETCHES {
        let network = terrain.nearest_lanes(&here.body);
        if network.carries(&here.body) && network.is_in_largest_part(here.head()) {
            return Some(steps);
        }
        if network.strays(&[&lap[..], &lap[..1]].concat()) > 0 {
            lap = lap::improve(&here, network, lap, Aim::UNTANGLE, random);
        }
        let stretch = lap::advance(&here, &mut lap, Aim::UNTANGLE, random);
        here = here.after(&stretch);
        steps.extend(stretch);
    }
    None
}
