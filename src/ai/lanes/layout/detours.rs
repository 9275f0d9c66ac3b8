//! How much room the snake needs to fetch food from the nodes that the lanes miss.
//!
//! The game stalls on the first such food that the snake is too long to fetch, so shorter lanes
//! with easy detours can take it further than the longest ones.

use std::collections::BTreeMap;

use crate::ai::floor::{Floor, Graph, NONE, Node};
use crate::ai::lanes::network::Network;

/// A detour that skips more lane nodes than this counts as impossible.
const WORST_LOSS: usize = 24;
const MOST_JUDGED: usize = 16;
/// How far a detour is followed through other missed nodes.
const LONGEST_APPROACH: usize = 4;

/// The most that the lanes' loop must shrink to take in any one missed node.
pub(super) fn worst_loss(floor: &Floor, graph: &Graph, network: &Network) -> usize {
    let missed = floor.arena_nodes().filter(|&node| !network.is_in_largest_part(node));
    let losses = missed.take(MOST_JUDGED).map(|node| loss(graph, network, node));
    losses.max().unwrap_or(0)
}

fn loss(graph: &Graph, network: &Network, missed: Node) -> usize {
    let is_lane = |node: Node| network.is_in_largest_part(node);
    // For each side of the node, the lane nodes it leads to and how many steps away they are.
    let sides = graph[missed].map(|side| {
        let onward = |node: Node| {
            if is_lane(node) {
                [NONE; 4]
            } else {
                graph[node].map(|n| if n == missed { NONE } else { n })
            }
        };
        let mut ends = distances(side, LONGEST_APPROACH, onward);
        ends.retain(|&node, _| node != NONE && is_lane(node));
        ends
    });
    let mut least = WORST_LOSS;
    for (side, starts) in sides.iter().enumerate() {
        for (&start, &before) in starts {
            if least == 0 {
                return 0;
            }
            let along = distances(start, least + before + 3, |node| network.roads.exits[node]);
            let ends = sides
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != side)
                .flat_map(|(_, ends)| ends);
            for (end, after) in ends.filter(|&(&end, _)| end != start) {
                least = least.min(
                    along
                        .get(end)
                        .map_or(least, |skipped| skipped.saturating_sub(before + after + 2)),
                );
            }
        }
    }
    least
}

fn distances<const WAYS: usize>(
    from: Node,
    most: usize,
    onward: impl Fn(Node) -> [Node; WAYS],
) -> BTreeMap<Node, usize> {
    let mut found = BTreeMap::from([(from, 0)]);
    let mut wave = vec![from];
    for steps in 1..=most {
        let is_new = |&next: &Node| next != NONE && *found.entry(next).or_insert(steps) == steps;
        wave = wave.into_iter().flat_map(&onward).filter(is_new).collect();
        wave.sort_unstable();
        wave.dedup();
    }
    found
}
