//! Loops through as many nodes as possible, by matching each node with a successor.

use std::collections::VecDeque;

use super::wiring::{Pattern, Wiring};
use crate::ai::floor::{Floor, Graph, NONE, Node, Table};

/// A search that has displaced this many nodes in vain may make a spare, without trying all the rest.
const ENOUGH_DISPLACED: usize = 1000;

/// Loops that take the steps in `wishes` where they can, each node's first wish first.
pub(super) fn cover(floor: &Floor, wishes: &Pattern) -> Wiring {
    let mut wiring = Wiring::blank(floor);
    floor.arena_nodes().for_each(|node| (wiring.next[node], wiring.previous[node]) = (NONE, NONE));
    for (rank, node) in (0..2).flat_map(|rank| floor.arena_nodes().map(move |node| (rank, node))) {
        let wish = wishes[node][rank];
        if wish != NONE && wiring.next[node] == NONE && wiring.previous[wish] == NONE {
            wiring.link(node, wish);
        }
    }
    Matcher::new(floor).complete(&mut wiring, floor.arena_nodes().collect(), usize::MAX);
    wiring
}

/// Loops as like `old` as they can be, one of which has `path` in it. `None` if that would take
/// many more spares.
pub(super) fn bend(floor: &Floor, old: &Wiring, path: &[Node]) -> Option<Wiring> {
    let (mut wiring, mut matcher, mut loose) = (old.clone(), Matcher::new(floor), Vec::new());
    for step in path.windows(2) {
        let (from, to) = (step[0], step[1]);
        if !floor.arena_graph[from].contains(&to) {
            return None;
        }
        matcher.claimant[to] = from;
        let (displaced, vacated) = (wiring.previous[to], wiring.next[from]);
        if displaced != from {
            (wiring.next[displaced], wiring.previous[vacated]) = (NONE, NONE);
            wiring.link(from, to);
            loose.extend(Some(displaced).filter(|&node| node != NONE));
        }
    }
    let spares = floor.arena_nodes().filter(|&node| old.is_spare(node)).count();
    matcher.complete(&mut wiring, loose, spares).then_some(wiring)
}

struct Matcher<'a> {
    graph: &'a Graph,
    /// Who wants each node as its successor. Between searches it has the steps that must stay, and
    /// the claims of searches that failed: no later chain gets anywhere through those.
    claimant: Table<Node>,
    claimed: Vec<Node>,
    claims: VecDeque<(Node, Node)>,
}

impl<'a> Matcher<'a> {
    fn new(floor: &'a Floor) -> Self {
        Self {
            graph: &floor.arena_graph,
            claimant: floor.table(NONE),
            claimed: Vec::new(),
            claims: VecDeque::new(),
        }
    }

    /// Finds successors for the `loose` nodes, unless more than `most_spares` need a new spare.
    fn complete(&mut self, wiring: &mut Wiring, mut loose: Vec<Node>, most_spares: usize) -> bool {
        let mut unmatched = 0;
        loose.retain(|&node| {
            let is_loose = unmatched / 2 > most_spares
                || (wiring.next[node] == NONE && !self.augment(wiring, node, false));
            unmatched += usize::from(is_loose);
            is_loose
        });
        self.withdraw_claims(0);
        unmatched.div_ceil(2) <= most_spares
            && loose
                .iter()
                .all(|&node| wiring.next[node] != NONE || self.augment(wiring, node, true))
    }

    /// Finds `start` a successor by the shortest chain of displacements that makes fewest spares.
    fn augment(&mut self, wiring: &mut Wiring, start: Node, may_make_spares: bool) -> bool {
        let (mut displaced, earlier_claims) = (vec![start], self.claimed.len());
        let mut patience = ENOUGH_DISPLACED;
        self.claims.clear();
        self.claims.extend(self.graph[start].map(|target| (start, target)));
        let is_found = loop {
            if may_make_spares && (self.claims.is_empty() || displaced.len() >= patience) {
                patience = usize::MAX;
                self.claims.extend(displaced.drain(..).map(|node| (node, node)));
            }
            let Some((node, mut target)) = self.claims.pop_front() else { break false };
            if target == NONE || self.claimant[target] != NONE {
                continue;
            }
            self.claimant[target] = node;
            self.claimed.push(target);
            let owner = wiring.previous[target];
            if owner == NONE {
                while target != NONE {
                    let node = self.claimant[target];
                    wiring.previous[target] = node;
                    target = std::mem::replace(&mut wiring.next[node], target);
                }
                break true;
            }
            self.claims.extend(self.graph[owner].map(|target| (owner, target)));
            displaced.push(owner);
        };
        if is_found {
            self.withdraw_claims(earlier_claims);
        }
        is_found
    }

    /// Withdraws all but the first so many.
    fn withdraw_claims(&mut self, kept: usize) {
        self.claimed.drain(kept..).for_each(|target| self.claimant[target] = NONE);
    }
}
