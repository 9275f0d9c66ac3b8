//! The everyday meal: one route, with no detour needed. How it is kept safe changes as the snake
//! grows.
//!
//! A short snake *roams*: it takes any route that leaves a way to its tail. A longer one keeps to
//! the lanes. On a small board it may still leave them, if they can be *bent* to carry it where it
//! ends up. That matters most where there is a spare, which fixed lanes leave a whole lap away.

use std::sync::Arc;

use super::Terrain;
use super::network::Network;
use super::route::{self, Proof, RouteRequest, Weights};
use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::rules::random::Random;

/// A snake roams until it is this many board sides long, or fills this share of the lanes.
const ROAMING_SIDES: f32 = 5.0;
const ROAMING_FILL: f32 = 0.47;
/// With several foods a snake grows by accident, and so has less time to get back onto the lanes.
/// Each food after the first therefore counts as this many cells of its length.
const CROWDING_PER_FOOD: usize = 3;
/// Lanes with fewer junctions than this for each node are hard to get back on, so roaming ends
/// sooner.
const AMPLE_JUNCTIONS: f32 = 0.25;
/// After roaming, a snake has until it fills this much more of the lanes to get back onto them. It
/// goes on eating meanwhile, but a route pays dearly for each step off the lanes.
const RETURNING_FILL: f32 = 0.1;
/// On up to this many nodes, lanes may be bent for any meal.
const SMALL_BOARD: usize = 350;
const TINY_BOARD: usize = 150;
/// On more nodes than this, with no portal or joined edge, a snake has room to unwind from obstacles.
const CRAMPED_BOARD: usize = 64;
/// The endgame begins when this many times the board's side is free: 28 nodes on 10×10. From then
/// on food often falls on a spare.
const ENDGAME_SIDES: f32 = 2.8;

const ROAMING_EFFORT: f32 = 0.45;
const LANES_EFFORT: f32 = 0.8;
const EFFORT_BEFORE_BENDING: f32 = 0.08;
const BENDING_EFFORT: f32 = 0.33;
const TINY_BOARD_EFFORT: f32 = 1.0;
const ENDGAME_EFFORT: f32 = 2.0;

/// The steps to a meal, if a safe route was found. `network` is bent if the route needs that.
pub(super) fn find(
    terrain: &Terrain,
    network: &mut Arc<Network>,
    position: &Position<'_>,
    random: &mut Random,
) -> Option<Vec<Node>> {
    // The next meal makes it long enough to lie on the lanes, so it should end there.
    if position.body.len() == 2
        && !may_roam(terrain)
        && let Some(steps) = by_bent_lanes(terrain, network, position, random)
    {
        return Some(steps);
    }
    let is_on_lanes = network.carries(&position.body);
    let roaming = roaming_weights(terrain, position, is_on_lanes).and_then(|weights| {
        let (roads, proof, effort) = (&terrain.open, Proof::WayToTail, ROAMING_EFFORT);
        route::find(
            &RouteRequest { position, roads, network, weights, proof, effort },
            None,
            random,
        )
    });
    if roaming.is_some() || !is_on_lanes {
        roaming
    } else if may_bend(terrain, position) {
        by_bent_lanes(terrain, network, position, random)
    } else {
        by_lanes(network, position, LANES_EFFORT, random)
    }
}

fn by_lanes(
    network: &Network,
    position: &Position<'_>,
    effort: f32,
    random: &mut Random,
) -> Option<Vec<Node>> {
    let (roads, weights, proof) = (&network.roads, Weights::on_lanes(position), Proof::Lanes);
    route::find(&RouteRequest { position, roads, network, weights, proof, effort }, None, random)
}

fn by_bent_lanes(
    terrain: &Terrain,
    network: &mut Arc<Network>,
    position: &Position<'_>,
    random: &mut Random,
) -> Option<Vec<Node>> {
    let on_lanes = by_lanes(network, position, EFFORT_BEFORE_BENDING, random);
    let (pattern, weights) = (terrain.nearest_lanes(&position.body), Weights::bending(position));
    let lanes_after = |steps: &[Node]| {
        let body = &[&position.body[..], steps].concat()[steps.len() - 1..];
        let unbent = [pattern, &*network].into_iter().find(|lanes| lanes.carries(body)).cloned();
        let bent = || network.bent(position.floor, body, pattern).map(Arc::new);
        // Bending also picks the spare's best twin.
        if spares_matter(terrain, position) { bent().or(unbent) } else { unbent.or_else(bent) }
    };
    let proof = Proof::BentLanes(&lanes_after);
    let effort = if spares_matter(terrain, position) {
        ENDGAME_EFFORT
    } else if terrain.floor.arena <= TINY_BOARD {
        TINY_BOARD_EFFORT
    } else {
        BENDING_EFFORT
    };
    let request =
        RouteRequest { position, roads: &terrain.open, network: pattern, weights, proof, effort };
    let steps = route::find(&request, on_lanes.as_deref(), random)?;
    *network = lanes_after(&steps)?;
    Some(steps)
}

/// The best lanes that carry the snake, if any do. A roaming snake has none bent for it.
pub(super) fn carrier(
    terrain: &Terrain,
    current: &Arc<Network>,
    position: &Position<'_>,
) -> Option<Arc<Network>> {
    let (body, pattern) = (&position.body, terrain.nearest_lanes(&position.body));
    let as_it_is = |lanes: &Arc<Network>| lanes.carries(body).then(|| Arc::clone(lanes));
    let bent = |lanes: &Network| {
        let is_roaming = fill(terrain, position) < roaming_fill(terrain);
        if is_roaming { None } else { lanes.bent(position.floor, body, pattern).map(Arc::new) }
    };
    let kept = as_it_is(current);
    match kept {
        Some(_) if spares_matter(terrain, position) => kept,
        Some(_) if may_bend(terrain, position) => as_it_is(pattern).or(kept),
        // Bent afresh, the lanes go back to their pattern wherever the tail has passed.
        Some(_) => as_it_is(pattern).or_else(|| bent(pattern)).or(kept),
        None if Arc::ptr_eq(current, pattern) => bent(pattern),
        None => as_it_is(pattern).or_else(|| bent(pattern)).or_else(|| bent(current)),
    }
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
    if !may_roam(terrain) {
        return 0.0;
    }
    let on_open_ground = (ROAMING_SIDES / (terrain.floor.arena as f32).sqrt()).min(ROAMING_FILL);
    let junctions = terrain.networks[0].junctions() as f32 / terrain.capacity().max(1) as f32;
    on_open_ground * (junctions / AMPLE_JUNCTIONS).min(1.0)
}

/// A roaming snake can wind round obstacles, or through portals, in a way that no full loop does.
/// On a small board it may then grow too long to unwind, and lose a game that was sure.
fn may_roam(terrain: &Terrain) -> bool {
    let floor = &terrain.floor;
    let is_flat = !floor.shape().wrap && floor.tiles.links().next().is_none();
    let too_small = if is_flat { CRAMPED_BOARD } else { SMALL_BOARD };
    !terrain.is_complete() || terrain.is_open_ground || floor.arena > too_small
}

/// Bending takes time in proportion to the board, so a large one gets it only where it gains most.
fn may_bend(terrain: &Terrain, position: &Position<'_>) -> bool {
    terrain.floor.arena <= SMALL_BOARD || spares_matter(terrain, position)
}

/// Whether there are spares, and so few free nodes that food often falls on one.
fn spares_matter(terrain: &Terrain, position: &Position<'_>) -> bool {
    let cells = terrain.floor.arena;
    let free = cells.saturating_sub(position.body.len());
    terrain.capacity() < cells && free as f32 <= ENDGAME_SIDES * (cells as f32).sqrt()
}
