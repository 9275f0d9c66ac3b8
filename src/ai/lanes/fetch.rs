//! Errands to food that the snake's lanes don't lead to.
//!
//! An errand is planned whole: the way there, the meal, and the way back onto the lanes. A meal
//! with no way back may leave the snake on a short loop for good.

use super::lap::{self, Aim, STRETCHES};
use super::network::Network;
use super::{Terrain, scout};
use crate::ai::Status;
use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::rules::random::Random;

/// A snake that fills no more than this share of its lanes always finds its own way back.
const EASY_FILL: f32 = 0.25;
/// The way back may take this many laps.
const LAPS_BACK: usize = 2;

/// What a meal may cost.
#[derive(Clone, Copy)]
pub(super) enum Terms {
    /// Other food can be had by a skip, so the snake must get back. It needs no luck either, as
    /// food that falls in its way can be skipped too.
    Choosy,
    /// The game goes on only by this food. It is worth this risk of death.
    Needy { risk: f32 },
}

pub(super) enum Errand {
    Found(Vec<Node>, Status),
    /// A safe lap, after which the body lies differently and a new search may do better.
    NotYet(Vec<Node>),
}

/// `lap` is a sound lap from this position.
pub(super) fn plan(
    terrain: &Terrain,
    network: &Network,
    position: &Position<'_>,
    lap: Vec<Node>,
    terms: Terms,
    random: &mut Random,
) -> Errand {
    let report = scout::explore(terrain, position, random);
    let round_trip =
        |steps: &[Node], random: &mut Random| and_back(terrain, position, steps, random);
    if let Some(trip) = report.safe_steps().and_then(|steps| round_trip(steps, random)) {
        return Errand::Found(trip, Status::Safe);
    }
    let (lap_steps, has_meal) = match lanes_through_food(network, position, random) {
        Some(lanes) => by_lap(&lanes, position, lap, Aim::FEED_BY_LANES, random),
        None => by_lap(network, position, lap, Aim::FEED, random),
    };
    if let Some(trip) = has_meal.then(|| round_trip(&lap_steps, random)).flatten() {
        return Errand::Found(trip, Status::Safe);
    }
    let found = match terms {
        Terms::Choosy => report
            .venture(position, 1.0, random)
            .and_then(|venture| round_trip(&venture.steps, random))
            .map(|trip| (trip, Status::Safe)),
        Terms::Needy { .. } if has_meal => return Errand::Found(lap_steps, Status::Safe),
        Terms::Needy { risk } => match report.safe_steps() {
            Some(steps) => Some((steps.to_vec(), Status::Safe)),
            None => report
                .venture(position, scout::NO_RISK, random)
                .filter(|venture| venture.risk <= risk)
                .map(|venture| (venture.steps, Status::Venturing)),
        },
    };
    found.map_or(Errand::NotYet(lap_steps), |(steps, status)| Errand::Found(steps, status))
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
