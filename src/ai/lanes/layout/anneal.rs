//! Improves a wiring by small changes, toward one connected part with many junctions.

use super::splits::{PART_COST, Splits};
use super::wiring::{Graph, Wiring};
use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::random::Random;

const SPARE_COST: f32 = 3.5;
const NO_TWIN_COST: f32 = 3.0;
/// For each entry of a junction.
const JUNCTION_GAIN: f32 = 0.5;
/// For each end of a step that can be made both ways, which wastes two junctions on a tiny loop.
const TWO_WAY_COST: f32 = 0.6;
const LOST_STEP_COST: f32 = 1.5;
const LONGEST_FLIP: usize = 12;

/// A node's successor and partner, as they were before a change or will be again after it.
#[derive(Clone, Copy)]
struct Saved {
    node: Node,
    next: Node,
    partner: Node,
}

pub(super) struct Annealer<'a> {
    pub wiring: Wiring,
    /// How much splits count, against the number of junctions.
    pub urgency: f32,
    graph: &'a Graph,
    /// A step that each node is rewarded for keeping as a lane, or `WALL`.
    kept: &'a Table<Node>,
    energies: Table<f32>,
    splits: Splits,
    saved: Vec<Saved>,
    touched: Vec<Node>,
    rescored: Vec<(Node, f32)>,
    is_rescored: Table<bool>,
}

impl<'a> Annealer<'a> {
    pub fn new(floor: &Floor, graph: &'a Graph, wiring: Wiring, kept: &'a Table<Node>) -> Self {
        let mut annealer = Self {
            wiring,
            urgency: 1.0,
            graph,
            kept,
            energies: floor.table(0.0),
            splits: Splits::new(floor.table(0)),
            saved: Vec::new(),
            touched: Vec::new(),
            rescored: Vec::new(),
            is_rescored: floor.table(false),
        };
        for node in floor.arena_nodes() {
            annealer.energies[node] = annealer.energy(node);
        }
        annealer
    }

    /// The energy apart from splits. Lower is better.
    pub fn roughness(&self) -> f32 {
        self.energies.0.iter().sum()
    }

    /// Whether a node is anything but an entry of a plain junction.
    pub fn is_rough(&self, node: Node) -> bool {
        self.energies[node] > -JUNCTION_GAIN
    }

    /// Tries one change that starts at `node`.
    pub fn try_change(&mut self, node: Node, temperature: f32, random: &mut Random) {
        self.saved.clear();
        if random.chance(0.15) {
            self.repartner(node, random)
        } else {
            self.flip(node, random)
        }
        if self.saved.is_empty() {
            return;
        }
        self.touched.clear();
        self.touched.extend(self.saved.iter().map(|saved| saved.node));
        let allowance = temperature * random.exponential() - self.rescore();
        self.swap_saved();
        let before = self.urgency * self.splits.cost(&self.wiring, &self.touched);
        // At best the change leaves one part.
        if allowance + before >= PART_COST * self.urgency {
            self.swap_saved();
            if self.urgency * self.splits.cost(&self.wiring, &self.touched) - before <= allowance {
                self.rescored.iter().for_each(|&(node, energy)| self.energies[node] = energy);
            } else {
                self.swap_saved();
            }
        }
    }

    fn energy(&self, node: Node) -> f32 {
        let wiring = &self.wiring;
        if wiring.is_spare(node) {
            let has_twin = wiring.twins(self.graph, node).next().is_some();
            return SPARE_COST + if has_twin { 0.0 } else { NO_TWIN_COST };
        }
        let exits = wiring.exits(node);
        let two_way = exits.iter().filter(|&&exit| wiring.exits(exit).contains(&node)).count();
        let is_lost = self.kept[node] != WALL && !exits.contains(&self.kept[node]);
        TWO_WAY_COST * two_way as f32 + LOST_STEP_COST * f32::from(is_lost)
            - JUNCTION_GAIN * f32::from(exits[1] != WALL)
    }

    /// Scores the nodes round a change afresh, and returns how much the energy rose.
    fn rescore(&mut self) -> f32 {
        self.rescored.clear();
        let mut rise = 0.0;
        for index in 0..self.touched.len() {
            let changed = self.touched[index];
            let after = self.wiring.next[changed];
            let spares =
                self.graph[after].map(|node| if self.wiring.is_spare(node) { node } else { WALL });
            for node in self.graph[changed].into_iter().chain(spares).chain([changed]) {
                if node != WALL && !std::mem::replace(&mut self.is_rescored[node], true) {
                    let energy = self.energy(node);
                    rise += energy - self.energies[node];
                    self.rescored.push((node, energy));
                }
            }
        }
        self.rescored.iter().for_each(|&(node, _)| self.is_rescored[node] = false);
        rise
    }

    /// Gives `start` another successor, and so on for each node displaced, until the chain closes.
    fn flip(&mut self, start: Node, random: &mut Random) {
        let vacated = self.wiring.next[start];
        let mut chain = [(WALL, WALL); LONGEST_FLIP];
        let mut node = start;
        let mut may_rest = self.wiring.is_spare(start) || random.chance(0.05);
        for length in 0..LONGEST_FLIP {
            let can_close = length > 0 && self.graph[node].contains(&vacated);
            let target = if can_close && (length > 1 || !self.are_partners(node, start)) {
                vacated
            } else if may_rest && length > 0 && !self.wiring.is_spare(node) && random.chance(0.4) {
                may_rest = !self.wiring.is_spare(start);
                node
            } else {
                let is_unclaimed = |&target: &Node| {
                    ![WALL, vacated, self.wiring.next[node]].contains(&target)
                        && chain[..length].iter().all(|&(_, claimed)| claimed != target)
                };
                let mut choices = self.graph[node];
                random.shuffle(&mut choices);
                let Some(target) = choices.into_iter().find(is_unclaimed) else { return };
                target
            };
            if chain[..length].iter().any(|&(_, claimed)| claimed == target) {
                return;
            }
            chain[length] = (node, target);
            if target == vacated {
                return self.rewire(&chain[..=length], random);
            }
            node = self.wiring.previous[target];
        }
    }

    fn are_partners(&self, node: Node, other: Node) -> bool {
        self.wiring.partner[node] == other
    }

    fn rewire(&mut self, chain: &[(Node, Node)], random: &mut Random) {
        for &(node, target) in chain {
            self.part(node);
            (self.wiring.next[node], self.wiring.previous[target]) = (target, node);
        }
        self.pair_up_saved(random);
    }

    /// Swaps a junction's two successors, or gives a node another partner.
    fn repartner(&mut self, node: Node, random: &mut Random) {
        let partner = self.wiring.partner[node];
        if partner != WALL && random.chance(0.7) {
            // The lanes stay as they are, but other flips and partners become possible.
            let [mine, theirs] = self.wiring.exits(node);
            (self.wiring.next[node], self.wiring.next[partner]) = (theirs, mine);
            (self.wiring.previous[theirs], self.wiring.previous[mine]) = (node, partner);
            return;
        }
        let other = self.wiring.possible_partners(self.graph, node).find(|&other| other != partner);
        if let Some(other) = other {
            self.part(node);
            self.part(other);
            (self.wiring.partner[node], self.wiring.partner[other]) = (other, node);
            self.pair_up_saved(random);
        }
    }

    fn part(&mut self, node: Node) {
        for node in [node, self.wiring.partner[node]] {
            self.save(node);
            self.wiring.partner[node] = WALL;
        }
    }

    fn pair_up_saved(&mut self, random: &mut Random) {
        let count = self.saved.len();
        let first = random.below(count);
        for index in (first..count).chain(0..first) {
            let node = self.saved[index].node;
            if self.wiring.partner[node] != WALL {
                continue;
            }
            let is_single = |&other: &Node| self.wiring.partner[other] == WALL;
            let other = self.wiring.possible_partners(self.graph, node).find(is_single);
            if let Some(other) = other {
                self.save(other);
                (self.wiring.partner[node], self.wiring.partner[other]) = (other, node);
            }
        }
    }

    fn save(&mut self, node: Node) {
        if node != WALL && self.saved.iter().all(|saved| saved.node != node) {
            let (next, partner) = (self.wiring.next[node], self.wiring.partner[node]);
            self.saved.push(Saved { node, next, partner });
        }
    }

    /// Undoes the change, or does it again.
    fn swap_saved(&mut self) {
        for saved in &mut self.saved {
            std::mem::swap(&mut self.wiring.next[saved.node], &mut saved.next);
            std::mem::swap(&mut self.wiring.partner[saved.node], &mut saved.partner);
            self.wiring.previous[self.wiring.next[saved.node]] = saved.node;
        }
    }
}
