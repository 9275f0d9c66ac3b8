//! Finished lanes: the one-way steps, with each spare that has a twin as a way round it.

use super::matching::bend;
use super::wiring::{Wiring, place_in};
use crate::ai::floor::{Floor, NONE, Node, Table};
use crate::ai::position::Position;
use crate::rules::random::Random;

/// A directed graph with at most `WAYS` steps out of and into each node, padded with `NONE`.
#[derive(Clone)]
pub(super) struct Roads<const WAYS: usize> {
    pub exits: Table<[Node; WAYS]>,
    pub entries: Table<[Node; WAYS]>,
}

#[derive(Clone)]
pub(super) struct Network {
    pub roads: Roads<2>,
    pub wiring: Wiring,
    /// The node that each one stands in for or is stood in for by, or `NONE`.
    pub twin: Table<Node>,
    /// Each node's connected part; 0 for a spare with no twin.
    pub part: Table<u32>,
    /// The longest loop in each part.
    capacities: Vec<usize>,
    largest: u32,
    flaws: usize,
}

impl Network {
    pub fn new(floor: &Floor, wiring: Wiring) -> Self {
        Self::around(floor, wiring, &[])
    }

    /// Gives each spare the twin that `body` leaves soonest. Food on a spare waits for that.
    fn around(floor: &Floor, wiring: Wiring, body: &[Node]) -> Self {
        let graph = &floor.arena_graph;
        let (mut part, capacities) = wiring.parts();
        let (mut exits, mut entries) = (floor.table([NONE; 2]), floor.table([NONE; 2]));
        for node in floor.arena_nodes().filter(|&node| !wiring.is_spare(node)) {
            let before = wiring.previous[node];
            (exits[node], entries[node]) = (wiring.exits(node), [before, wiring.partner[before]]);
        }
        let mut twin = floor.table(NONE);
        for spare in floor.arena_nodes().filter(|&node| wiring.is_spare(node)) {
            let ends = |node: Node| (wiring.previous[node], wiring.next[node]);
            let is_alone =
                |&node: &Node| [node, ends(node).0, ends(node).1].map(|n| twin[n]) == [NONE; 3];
            if let Some(node) =
                wiring.twins(graph, spare).filter(is_alone).min_by_key(|&twin| place_in(body, twin))
            {
                let (before, after) = ends(node);
                (twin[node], twin[spare], part[spare]) = (spare, node, part[node]);
                (exits[before][1], entries[after][1]) = (spare, spare);
                (exits[spare][0], entries[spare][0]) = (after, before);
            }
        }
        let largest =
            (0..capacities.len()).max_by_key(|&part| capacities[part]).unwrap_or(0) as u32;
        let missed = floor.arena_nodes().filter(|&node| part[node] != largest).count();
        let flaws = 2 * (floor.fullest - 1).saturating_sub(capacities[largest as usize])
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

    /// Whether the head's part has a food in it, and room for the snake to grow.
    pub fn leads_to_food(&self, position: &Position<'_>) -> bool {
        let head = position.head();
        self.capacity(head) > position.body.len()
            && position.foods.iter().any(|&food| self.part[food] == self.part[head])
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
        let mut tour = wiring.tour(lane_node, random);
        tour.pop();
        tour.push(start);
        tour
    }

    /// A random loop through the whole of the largest part.
    pub fn longest_loop(&self, random: &mut Random) -> Vec<Node> {
        let is_on_it = |&node: &Node| self.is_in_largest_part(node) && !self.wiring.is_spare(node);
        let start = (1..self.part.0.len() as Node).find(is_on_it);
        start.map_or(Vec::new(), |start| self.wiring.tour(start, random))
    }

    pub fn junctions(&self) -> usize {
        self.wiring.partner.0.iter().filter(|&&partner| partner != NONE).count() / 2
    }

    /// Lanes that hold as long a snake and reach as many nodes, with `body` on them. They keep
    /// to the lanes of `pattern` where they can.
    pub fn bent(&self, floor: &Floor, body: &[Node], pattern: &Self) -> Option<Self> {
        let mut wiring = bend(floor, &self.wiring, body)?;
        wiring.make_junctions(floor, &pattern.roads.exits, body);
        let bent = Self::around(floor, wiring, body);
        let is_as_good =
            bent.largest_capacity() >= self.largest_capacity() && bent.flaws <= pattern.flaws;
        (is_as_good && bent.is_in_largest_part(body[0]) && bent.carries(body)).then_some(bent)
    }

    /// The lanes most like these that pass through `node`, with as long a loop there as can be had.
    pub fn through(&self, floor: &Floor, node: Node) -> Option<Self> {
        let around = floor.arena_graph[node];
        let steps = around.into_iter().flat_map(|from| around.map(|to| [from, node, to]));
        let bent = steps
            .filter(|&[from, _, to]| from != NONE && to != NONE && from != to)
            .filter_map(|path| {
                let mut wiring = bend(floor, &self.wiring, &path)?;
                wiring.make_junctions(floor, &self.roads.exits, &[]);
                Some(Self::new(floor, wiring))
            });
        bent.max_by_key(|lanes| lanes.capacity(node))
    }
}
