//! All that is worked out once for a map.

use std::sync::Arc;

use super::layout;
use super::network::{Network, Roads};
use crate::ai::floor::{Floor, NONE, Node};
use crate::ai::{IsWanted, Reach};
use crate::rules::grid::Direction;
use crate::rules::level::{Level, Stage};

pub(super) struct Terrain {
    pub floor: Floor,
    pub reach: Reach,
    /// Every step within the arena.
    pub open: Roads<4>,
    /// Whether the arena has no portal, and no obstacle for a snake to wind round.
    pub is_open_ground: bool,
    /// The lanes, run one way and the other.
    pub networks: [Arc<Network>; 2],
}

impl Terrain {
    pub fn new(level: &Level, stage: &Stage, is_wanted: IsWanted<'_>) -> Self {
        let floor = Floor::of_stage(level, stage);
        let open = Roads { exits: floor.arena_graph.clone(), entries: floor.arena_graph.clone() };
        let wiring = layout::lay(&floor, is_wanted);
        let networks = [wiring.reversed(), wiring].map(|way| Arc::new(Network::new(&floor, way)));
        let is_open_ground = is_open_ground(&floor);
        Self { floor, reach: Reach::new(stage), open, is_open_ground, networks }
    }

    /// The longest snake that fits on the lanes.
    pub fn capacity(&self) -> usize {
        self.networks[0].largest_capacity()
    }

    /// Whether the lanes reach every arena cell and hold a snake that is one meal from the goal.
    pub fn is_complete(&self) -> bool {
        self.networks[0].flaws() == 0
    }

    /// The lanes, run the way that most of a body does.
    pub fn nearest_lanes(&self, body: &[Node]) -> &Arc<Network> {
        let [one_way, other_way] = &self.networks;
        if other_way.strays(body) < one_way.strays(body) { other_way } else { one_way }
    }

    /// Whether a loop lies in the room of the largest part. Two rooms share one node at most.
    pub fn is_home(&self, lap: &[Node]) -> bool {
        lap.iter().filter(|&&node| self.networks[0].is_in_largest_part(node)).nth(1).is_some()
    }
}

/// By Euler's formula, a map has one face more than it has steps beyond its cells. Where 2×2
/// squares account for them all, no face is an obstacle.
fn is_open_ground(floor: &Floor) -> bool {
    let [right, down] = [Direction::Right, Direction::Down]
        .map(|way| move |node: Node| floor.arena_graph[node][way as usize]);
    let count = |test: &dyn Fn(Node) -> bool| floor.arena_nodes().filter(|&it| test(it)).count();
    let steps = count(&|node| right(node) != NONE) + count(&|node| down(node) != NONE);
    let squares = count(&|node| down(right(node)) != NONE && down(node) != NONE);
    let is_bare_and_wrapped = squares == floor.arena;
    floor.tiles.links().next().is_none()
        && (is_bare_and_wrapped || squares + floor.arena == steps + 1)
}
