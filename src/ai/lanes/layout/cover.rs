//! A first wiring: keep the wished-for steps that fit, and complete them with the fewest spares.

use std::collections::VecDeque;

use super::wiring::{Graph, Wiring};
use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::grid::Direction;

/// Rows that run right and left in turn, and columns up and down. `phase` shifts them.
pub(super) fn street_plan(floor: &Floor, graph: &Graph, phase: u16) -> Table<[Node; 2]> {
    let mut wishes = floor.table([WALL; 2]);
    for node in floor.arena_nodes() {
        let cell = floor.cell(node);
        let along = if (cell.y + phase / 2) % 2 == 1 { Direction::Right } else { Direction::Left };
        let across = if (cell.x + phase) % 2 == 1 { Direction::Up } else { Direction::Down };
        wishes[node] = [along, across].map(|way| graph[node][way as usize]);
    }
    wishes
}

/// A wiring that takes its steps from `wishes` where it can, each node's first wish first.
pub(super) fn cover(floor: &Floor, graph: &Graph, wishes: &Table<[Node; 2]>) -> Wiring {
    let blank = floor.table(WALL);
    let mut wiring =
        Wiring { next: blank.clone(), previous: blank.clone(), partner: blank.clone() };
    for node in floor.arena as Node + 1..blank.0.len() as Node {
        (wiring.next[node], wiring.previous[node]) = (node, node);
    }
    for (rank, node) in (0..2).flat_map(|rank| floor.arena_nodes().map(move |node| (rank, node))) {
        let wish = wishes[node][rank];
        if wish != WALL && wiring.next[node] == WALL && wiring.previous[wish] == WALL {
            (wiring.next[node], wiring.previous[wish]) = (wish, node);
        }
    }
    let mut claimant = blank;
    for spares_allowed in [false, true] {
        for node in floor.arena_nodes() {
            if wiring.next[node] == WALL {
                augment(&mut wiring, graph, node, spares_allowed, &mut claimant);
            }
        }
    }
    for only_wished in [true, false] {
        for node in floor.arena_nodes() {
            let is_wished = |other: Node| {
                wishes[node].contains(&wiring.next[other])
                    && wishes[other].contains(&wiring.next[node])
            };
            let suits =
                |&other: &Node| wiring.partner[other] == WALL && (!only_wished || is_wished(other));
            let partner = wiring.possible_partners(graph, node).find(suits);
            if let (Some(other), WALL) = (partner, wiring.partner[node]) {
                (wiring.partner[node], wiring.partner[other]) = (other, node);
            }
        }
    }
    wiring
}

/// The wiring with the step from `from` to `to` in it, whatever else has to give. That may reroute
/// lanes round a whole obstacle, which no small change can do.
pub(super) fn force(floor: &Floor, graph: &Graph, wiring: &Wiring, from: Node, to: Node) -> Wiring {
    let mut forced = wiring.clone();
    let (displaced, vacated) = (wiring.previous[to], wiring.next[from]);
    if displaced != from {
        (forced.next[displaced], forced.previous[vacated]) = (WALL, WALL);
        (forced.next[from], forced.previous[to]) = (to, from);
        let mut claimant = floor.table(WALL);
        claimant[to] = from;
        augment(&mut forced, graph, displaced, true, &mut claimant);
    }
    let wish = |node: Node| [forced.next[node], wiring.next[wiring.partner[node]]];
    cover(floor, graph, &Table((0..forced.next.0.len() as Node).map(wish).collect()))
}

/// Finds `start` a successor by the shortest chain of displacements that makes the fewest spares.
/// `claimant` is scratch space, blank before and after.
fn augment(
    wiring: &mut Wiring,
    graph: &Graph,
    start: Node,
    spares_allowed: bool,
    claimant: &mut Table<Node>,
) {
    let mut claims: VecDeque<(Node, Node)> = graph[start].map(|target| (start, target)).into();
    let mut self_claims: Vec<(Node, Node)> = vec![(start, start)];
    let mut claimed: Vec<Node> = Vec::new();
    loop {
        if claims.is_empty() && spares_allowed {
            claims.extend(self_claims.drain(..));
        }
        let Some((node, target)) = claims.pop_front() else { break };
        if target == WALL || claimant[target] != WALL {
            continue;
        }
        claimant[target] = node;
        claimed.push(target);
        let displaced = wiring.previous[target];
        if displaced == WALL {
            let mut target = target;
            while target != WALL {
                let node = claimant[target];
                wiring.previous[target] = node;
                target = std::mem::replace(&mut wiring.next[node], target);
            }
            break;
        }
        claims.extend(graph[displaced].map(|target| (displaced, target)));
        self_claims.push((displaced, displaced));
    }
    claimed.iter().for_each(|&target| claimant[target] = WALL);
}
