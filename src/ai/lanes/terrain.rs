//! All that is worked out once for a map.

use std::sync::Arc;

use super::layout;
use super::network::{Network, Roads};
use crate::ai::floor::{Floor, Node};
use crate::ai::{IsWanted, Reach};
use crate::rules::level::{Level, Stage};

pub(super) struct Terrain {
    pub floor: Floor,
    pub reach: Reach,
    /// Every step within the arena.
    pub open: Roads<4>,
    /// The lanes, run one way and the other.
    pub networks: [Arc<Network>; 2],
}

impl Terrain {
    pub fn new(level: &Level, stage: &Stage, is_wanted: IsWanted<'_>) -> Self {
        let floor = Floor::of_stage(level, stage);
        let open = Roads { exits: floor.arena_graph.clone(), entries: floor.arena_graph.clone() };
        let wiring = layout::lay(&floor, is_wanted);
        let networks = [wiring.reversed(), wiring].map(|way| Arc::new(Network::new(&floor, way)));
        Self { floor, reach: Reach::new(stage), open, networks }
    }

    /// The longest snake that fits on the lanes.
    pub fn capacity(&self) -> usize {
        self.networks[0].largest_capacity()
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
