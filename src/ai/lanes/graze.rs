//! The everyday meal: one route, with no errand needed. How it is kept safe changes as the snake
//! grows.
//!
//! A short snake *roams*: it takes any route that leaves a way to its tail. A longer one keeps to
//! the lanes. On a small board it may still leave them, if they can be *bent* to carry it where it
//! ends up. That matters most where there is a spare, which fixed lanes leave a whole lap away.

use std::sync::Arc;

use super::Terrain;
use super::network::Network;
use super::route::{self, Proof, Request, Weights};
use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::random::Random;

/// Each further food is in the way of a return to the lanes, as this many cells of body are.
const CROWDING_PER_FOOD: usize = 3;
/// Lanes with fewer junctions than this for each node are hard to get back on, so roaming ends
/// sooner.
const AMPLE_JUNCTIONS: f32 = 0.25;
/// For this much more fill, a steep toll leads a snake back to the lanes while it goes on eating.
const RETURNING_FILL: f32 = 0.1;

/// The steps to a meal, if a safe route was found. `network` is bent if the route needs that.
pub(super) fn route(
    terrain: &Terrain,
    network: &mut Arc<Network>,
    position: &Position<'_>,
    random: &mut Random,
) -> Option<Vec<Node>> {
    let is_on_lanes = network.carries(&position.body);
    let roaming = roaming_weights(terrain, position, is_on_lanes).and_then(|weights| {
        let (roads, proof) = (&terrain.open, Proof::WayToTail);
        route::find(
            &Request { position, roads, network, weights, proof, effort: 1.0 },
            None,
            random,
        )
    });
    if roaming.is_some() || !is_on_lanes {
        return roaming;
    }
    let may_bend = may_bend(terrain, position);
    let (weights, effort) = (Weights::on_lanes(position), if may_bend { 0.1 } else { 1.0 });
    let request =
        Request { position, roads: &network.roads, network, weights, proof: Proof::Lanes, effort };
    let on_lanes = route::find(&request, None, random);
    if !may_bend {
        return on_lanes;
    }
    let (pattern, weights) = (terrain.nearest_lanes(&position.body), Weights::bending(position));
    let lanes_after = |steps: &[Node]| {
        let body = &[&position.body[..], steps].concat()[steps.len() - 1..];
        let unbent = [pattern, &*network].into_iter().find(|lanes| lanes.carries(body)).cloned();
        unbent.or_else(|| network.bent(position.floor, body, pattern).map(Arc::new))
    };
    let proof = Proof::BentLanes(&lanes_after);
    let request =
        Request { position, roads: &terrain.open, network: pattern, weights, proof, effort: 2.0 };
    let steps = route::find(&request, on_lanes.as_deref(), random)?;
    *network = lanes_after(&steps)?;
    Some(steps)
}

/// Lanes bent to carry a snake that is off `network` and too long to roam, if there are any.
pub(super) fn lanes_to_settle_on(
    terrain: &Terrain,
    network: &Network,
    position: &Position<'_>,
) -> Option<Network> {
    let (body, pattern) = (&position.body, terrain.nearest_lanes(&position.body));
    if fill(terrain, position) < roaming_fill(terrain) || pattern.carries(body) {
        return None;
    }
    let carried = network.carries(body);
    if may_bend(terrain, position) {
        return (!carried).then(|| network.bent(position.floor, body, pattern))?;
    }
    if 1.0 == 0.0 {
        return None;
    }
    pattern.bent(position.floor, body, pattern)
}

/// `None` for a snake that is too long to roam.
fn roaming_weights(
    terrain: &Terrain,
    position: &Position<'_>,
    is_on_lanes: bool,
) -> Option<Weights> {
    let (fill, roaming_fill) = (fill(terrain, position), roaming_fill(terrain));
    if position.is_last_meal() {
        Some(Weights::default())
    } else if fill < roaming_fill || position.body.len() < 3 {
        Some(Weights::roaming(position, (fill / roaming_fill).min(1.0)))
    } else if fill < roaming_fill + RETURNING_FILL && !is_on_lanes {
        Some(Weights::returning(position))
    } else {
        None
    }
}

fn fill(terrain: &Terrain, position: &Position<'_>) -> f32 {
    let crowding = CROWDING_PER_FOOD * position.foods.len().saturating_sub(1);
    (position.body.len() + crowding) as f32 / terrain.capacity().max(1) as f32
}

/// The share of the lanes that a snake fills when it stops roaming.
fn roaming_fill(terrain: &Terrain) -> f32 {
    let on_open_ground = (4.2 / (terrain.floor.arena as f32).sqrt()).min(0.47);
    let junctions = terrain.networks[0].junctions() as f32 / terrain.capacity().max(1) as f32;
    on_open_ground * (junctions / AMPLE_JUNCTIONS).min(1.0)
}

/// Bending takes time in proportion to the board, so a large one gets it only for the last meals
/// round a spare.
fn may_bend(terrain: &Terrain, position: &Position<'_>) -> bool {
    let cells = terrain.floor.arena;
    let free = cells.saturating_sub(position.body.len());
    cells <= 400 || (terrain.capacity() < cells && free * free <= 4 * cells)
}
