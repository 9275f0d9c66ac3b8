//! Finished lanes: the one-way steps, with each spare that has a twin as a way round it.

use super::layout::{Graph, Wiring};
use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::random::Random;

/// A directed graph with at most `WAYS` steps out of and into each node, padded with `WALL`.
#[derive(Clone)]
pub(super) struct Roads<const WAYS: usize> {
    pub exits: Table<[Node; WAYS]>,
    pub entries: Table<[Node; WAYS]>,
}

#[derive(Clone)]
pub(super) struct Network {
    pub roads: Roads<2>,
    pub wiring: Wiring,
    /// The node that each one stands in for or is stood in for by, or `WALL`.
    pub twin: Table<Node>,
    /// Each node's connected part; 0 for a spare with no twin.
    pub part: Table<u32>,
    /// The longest loop in each part.
    capacities: Vec<usize>,
    largest: u32,
    flaws: usize,
}

impl Network {
    pub fn new(floor: &Floor, graph: &Graph, wiring: Wiring) -> Self {
        let (mut part, capacities) = wiring.parts();
        let (mut exits, mut entries) = (floor.table([WALL; 2]), floor.table([WALL; 2]));
        for node in floor.arena_nodes().filter(|&node| !wiring.is_spare(node)) {
            let before = wiring.previous[node];
            (exits[node], entries[node]) = (wiring.exits(node), [before, wiring.partner[before]]);
        }
        let mut twin = floor.table(WALL);
        for spare in floor.arena_nodes().filter(|&node| wiring.is_spare(node)) {
            let ends = |node: Node| (wiring.previous[node], wiring.next[node]);
            let is_alone =
                |&node: &Node| [node, ends(node).0, ends(node).1].map(|n| twin[n]) == [WALL; 3];
            if let Some(node) = wiring.twins(graph, spare).find(is_alone) {
                let (before, after) = ends(node);
                (twin[node], twin[spare], part[spare]) = (spare, node, part[node]);
                (exits[before][1], entries[after][1]) = (spare, spare);
                (exits[spare][0], entries[spare][0]) = (after, before);
            }
        }
        let largest =
            (0..capacities.len()).max_by_key(|&part| capacities[part]).unwrap_or(0) as u32;
        let missed = floor.arena_nodes().filter(|&node| part[node] != largest).count();
        let flaws = 2 * (floor.goal - 1).saturating_sub(capacities[largest as usize])
            + missed
            + capacities.len().saturating_sub(2);
        Self { roads: Roads { exits, entries }, wiring, twin, part, capacities, largest, flaws }
    }

    pub fn has_lane(&self, from: Node, to: Node) -> bool {
        self.roads.exits[from].contains(&to)
    }

    /// How many of a path's steps are off the lanes.
    pub fn strays(&self, path: &[Node]) -> usize {
        path.windows(2).filter(|step| !self.has_lane(step[0], step[1])).count()
    }

    /// Whether a body, tail first, lies on the lanes and so can't be trapped.
    pub fn carries(&self, body: &[Node]) -> bool {
        // Two cells can't turn round, and a spare and its twin can't both pass their one way out.
        body.len() > 2 && self.strays(body) == 0 && self.twin[body[body.len() - 1]] != body[0]
    }

    /// The longest snake that fits in a node's part.
    pub fn capacity(&self, node: Node) -> usize {
        self.capacities[self.part[node] as usize]
    }

    pub fn largest_capacity(&self) -> usize {
        self.capacities[self.largest as usize]
    }

    pub fn is_in_largest_part(&self, node: Node) -> bool {
        self.part[node] == self.largest
    }

    /// 0 when the lanes reach every arena node and hold a snake one meal short of the goal.
    pub fn flaws(&self) -> usize {
        self.flaws
    }

    /// A random loop from `start` through every lane node of its part, ending on `start`.
    pub fn tour(&self, start: Node, random: &mut Random) -> Vec<Node> {
        let wiring = &self.wiring;
        let lane_node = if wiring.is_spare(start) { self.twin[start] } else { start };
        // Hierholzer's method, with junctions as the vertices and nodes as the edges.
        let mut is_used = Table(vec![false; self.part.0.len()]);
        (is_used[WALL], is_used[lane_node]) = (true, true);
        let (mut trail, mut tour) = (vec![lane_node], Vec::new());
        while let Some(&node) = trail.last() {
            let mut exits = wiring.exits(node);
            random.shuffle(&mut exits);
            match exits.into_iter().find(|&next| !is_used[next]) {
                Some(next) => {
                    is_used[next] = true;
                    trail.push(next);
                }
                None => tour.extend(trail.pop()),
            }
        }
        tour.pop();
        tour.reverse();
        tour.push(start);
        tour
    }
}
