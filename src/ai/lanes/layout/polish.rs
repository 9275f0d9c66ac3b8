//! Improves a wiring by small changes that never split it, toward fewer spares and more junctions.

use std::cmp::Reverse;

use super::splits::Splits;
use crate::ai::IsWanted;
use crate::ai::floor::{Floor, Graph, NONE, Node, Table};
use crate::ai::lanes::network::Network;
use crate::ai::lanes::wiring::Wiring;
use crate::rules::random::Random;

const ROUNDS: usize = 20;
const HOT: f32 = 0.5;
const COLD: f32 = 0.15;
const CHANGES_PER_PLACE: usize = 150;
const MOST_CHANGES: usize = 150_000;
const MORE_PER_NODE: usize = 30;
const SPARE_COST: f32 = 3.5;
const NO_TWIN_COST: f32 = 3.0;
/// What each entry of a junction adds to a layout's score.
const JUNCTION_GAIN: f32 = 0.5;
/// For each end of a step that can be made both ways, which wastes two junctions on a tiny loop.
const TWO_WAY_COST: f32 = 0.6;
const LONGEST_CHAIN: usize = 12;

/// A node's successor and partner, as they were before a change.
#[derive(Clone, Copy)]
struct Saved {
    node: Node,
    next: Node,
    partner: Node,
}

pub(super) fn polish(
    floor: &Floor,
    wiring: Wiring,
    random: &mut Random,
    is_wanted: IsWanted<'_>,
) -> Wiring {
    let graph = &floor.arena_graph;
    let mut annealer = Annealer::new(floor, wiring);
    // Lower is better.
    let judge = |annealer: &Annealer<'_>| {
        let lanes = Network::new(floor, annealer.wiring.clone());
        ((Reverse(lanes.largest_capacity()), lanes.flaws(), annealer.roughness()), lanes.wiring)
    };
    let mut best = judge(&annealer);
    let is_plain = |node: Node| !annealer.is_rough(node) || graph[node].contains(&NONE);
    let ((_, flaws, _), _) = best;
    if flaws == 0 && floor.arena_nodes().all(is_plain) {
        return best.1;
    }
    for round in (0..ROUNDS).take_while(|_| is_wanted()) {
        let temperature = HOT + (COLD - HOT) * round as f32 / (ROUNDS - 1) as f32;
        let rough = floor.arena_nodes().filter(|&node| annealer.is_rough(node));
        let places: Vec<Node> = rough
            .flat_map(|node| graph[node].into_iter().chain([node]))
            .filter(|&node| node != NONE)
            .collect();
        let changes =
            (CHANGES_PER_PLACE * places.len()).min(MOST_CHANGES + MORE_PER_NODE * floor.arena);
        for _ in 0..changes / ROUNDS {
            annealer.try_change(places[random.below(places.len())], temperature, random);
        }
        let found = judge(&annealer);
        best = if found.0 < best.0 { found } else { best };
    }
    best.1
}

struct Annealer<'a> {
    wiring: Wiring,
    graph: &'a Graph,
    energies: Table<f32>,
    splits: Splits,
    saved: Vec<Saved>,
    rescored: Vec<(Node, f32)>,
    is_rescored: Table<bool>,
}

impl<'a> Annealer<'a> {
    fn new(floor: &'a Floor, wiring: Wiring) -> Self {
        let mut annealer = Self {
            wiring,
            graph: &floor.arena_graph,
            energies: floor.table(0.0),
            splits: Splits::new(floor.table(0)),
            saved: Vec::new(),
            rescored: Vec::new(),
            is_rescored: floor.table(false),
        };
        for node in floor.arena_nodes() {
            annealer.energies[node] = annealer.energy(node);
        }
        annealer
    }

    /// The energy. Lower is better.
    fn roughness(&self) -> f32 {
        self.energies.0.iter().sum()
    }

    /// Whether a node is anything but an entry of a plain junction.
    fn is_rough(&self, node: Node) -> bool {
        self.energies[node] > -JUNCTION_GAIN
    }

    /// Tries one change that starts at `node`.
    fn try_change(&mut self, node: Node, temperature: f32, random: &mut Random) {
        self.saved.clear();
        if random.chance(0.15) {
            self.repartner(node, random)
        } else {
            self.redirect(node, random)
        }
        if self.saved.is_empty() {
            return;
        }
        if self.rescore() <= temperature * random.exponential()
            && self.splits.are_joined(&self.wiring, self.saved.iter().map(|saved| saved.node))
        {
            self.rescored.iter().for_each(|&(node, energy)| self.energies[node] = energy);
        } else {
            self.undo();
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
        TWO_WAY_COST * two_way as f32 - JUNCTION_GAIN * f32::from(exits[1] != NONE)
    }

    /// Scores the nodes round a change afresh, and returns how much the energy rose.
    fn rescore(&mut self) -> f32 {
        self.rescored.clear();
        let mut rise = 0.0;
        for index in 0..self.saved.len() {
            let changed = self.saved[index].node;
            let after = self.wiring.next[changed];
            let spares =
                self.graph[after].map(|node| if self.wiring.is_spare(node) { node } else { NONE });
            for node in self.graph[changed].into_iter().chain(spares).chain([changed]) {
                if node != NONE && !std::mem::replace(&mut self.is_rescored[node], true) {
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
    fn redirect(&mut self, start: Node, random: &mut Random) {
        let vacated = self.wiring.next[start];
        let mut chain = [(NONE, NONE); LONGEST_CHAIN];
        let mut node = start;
        let mut may_rest = self.wiring.is_spare(start) || random.chance(0.05);
        for length in 0..LONGEST_CHAIN {
            let can_close = length > 0 && self.graph[node].contains(&vacated);
            let target = if can_close && (length > 1 || !self.are_partners(node, start)) {
                vacated
            } else if may_rest && length > 0 && !self.wiring.is_spare(node) && random.chance(0.4) {
                may_rest = !self.wiring.is_spare(start);
                node
            } else {
                let is_unclaimed = |&target: &Node| {
                    ![NONE, vacated, self.wiring.next[node]].contains(&target)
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
            self.unpair(node);
            (self.wiring.next[node], self.wiring.previous[target]) = (target, node);
        }
        self.pair_up_saved(random);
    }

    /// Swaps a junction's two successors, or gives a node another partner.
    fn repartner(&mut self, node: Node, random: &mut Random) {
        let partner = self.wiring.partner[node];
        if partner != NONE && random.chance(0.7) {
            // The lanes stay as they are, but other chains and partners become possible.
            let [mine, theirs] = self.wiring.exits(node);
            (self.wiring.next[node], self.wiring.next[partner]) = (theirs, mine);
            (self.wiring.previous[theirs], self.wiring.previous[mine]) = (node, partner);
            return;
        }
        let other = self.wiring.possible_partners(self.graph, node).find(|&other| other != partner);
        if let Some(other) = other {
            self.unpair(node);
            self.unpair(other);
            (self.wiring.partner[node], self.wiring.partner[other]) = (other, node);
            self.pair_up_saved(random);
        }
    }

    fn unpair(&mut self, node: Node) {
        for node in [node, self.wiring.partner[node]] {
            self.save(node);
            self.wiring.partner[node] = NONE;
        }
    }

    fn pair_up_saved(&mut self, random: &mut Random) {
        let count = self.saved.len();
        let first = random.below(count);
        for index in (first..count).chain(0..first) {
            let node = self.saved[index].node;
            if self.wiring.partner[node] != NONE {
                continue;
            }
            let is_single = |&other: &Node| self.wiring.partner[other] == NONE;
            let other = self.wiring.possible_partners(self.graph, node).find(is_single);
            if let Some(other) = other {
                self.save(other);
                (self.wiring.partner[node], self.wiring.partner[other]) = (other, node);
            }
        }
    }

    fn save(&mut self, node: Node) {
        if node != NONE && self.saved.iter().all(|saved| saved.node != node) {
            let (next, partner) = (self.wiring.next[node], self.wiring.partner[node]);
            self.saved.push(Saved { node, next, partner });
        }
    }

    fn undo(&mut self) {
        for &Saved { node, next, partner } in &self.saved {
            self.wiring.link(node, next);
            self.wiring.partner[node] = partner;
        }
    }
}
