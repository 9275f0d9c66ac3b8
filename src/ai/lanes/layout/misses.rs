//! Chooses among equally long loops by the nodes that they miss.
//!
//! Without skips a game ends at the first food that the snake is too long to fetch. A node whose
//! detour cuts off much of the loop ends it early.

use super::rejoin::shake;
use crate::ai::IsWanted;
use crate::ai::floor::{Floor, NONE, Node};
use crate::ai::lanes::network::Network;
use crate::ai::lanes::wiring::{Pattern, Wiring};
use crate::rules::random::Random;

/// With more nodes off the loop, no choice of them gets a game far.
const MOST_MISSED: usize = 12;
/// The nodes visited in all, where each shake visits the whole room.
const WORK: usize = 50_000;
/// A detour that cuts off more nodes than this is as bad as none.
const WORST_LOSS: usize = 40;
/// The free nodes that a snake needs, beyond those that its detour cuts off.
const ELBOW_ROOM: usize = 2;

/// Lanes that hold as long a snake as `start`, with the least shortfall found.
pub(super) fn ease(
    room: &Floor,
    start: Wiring,
    streets: &Pattern,
    random: &mut Random,
    is_wanted: IsWanted<'_>,
) -> Wiring {
    let mut lanes = Network::new(room, start);
    let (capacity, mut energy) = (lanes.largest_capacity(), shortfall(room, &lanes));
    let mut best = (energy, lanes.wiring.clone());
    for _ in (0..WORK / room.arena).take_while(|_| is_wanted()) {
        let Some(node) = random.pick(&missed(room, &lanes)).filter(|_| best.0 > 0.0) else { break };
        let Some(trial) = shake(room, &lanes.wiring, node, streets, random) else { continue };
        let trial = Network::new(room, trial);
        let lost = capacity.saturating_sub(trial.largest_capacity());
        let found = lost as f32 + shortfall(room, &trial);
        if found <= energy + random.exponential()
            && room.arena - trial.largest_capacity() <= MOST_MISSED
        {
            if lost == 0 && found < best.0 {
                best = (found, trial.wiring.clone());
            }
            (energy, lanes) = (found, trial);
        }
    }
    best.1
}

/// How far short of the lanes' capacity a game without skips is likely to end. It is 0 too where
/// so many nodes are missed that it doesn't matter which.
pub(super) fn shortfall(room: &Floor, lanes: &Network) -> f32 {
    let left_over = room.arena - lanes.largest_capacity();
    if left_over > MOST_MISSED {
        return 0.0;
    }
    let losses: Vec<usize> =
        missed(room, lanes).into_iter().map(|node| loss(room, lanes, node)).collect();
    let (mut goes_on, mut shortfall) = (1.0, 0.0);
    for short in (1..=WORST_LOSS).rev() {
        let out_of_reach = losses.iter().filter(|&&loss| loss + ELBOW_ROOM >= short).count();
        goes_on *= 1.0 - out_of_reach as f32 / (left_over + short) as f32;
        shortfall += 1.0 - goes_on;
    }
    shortfall
}

fn missed(room: &Floor, lanes: &Network) -> Vec<Node> {
    room.arena_nodes().filter(|&node| !lanes.is_in_largest_part(node)).collect()
}

/// The fewest nodes that the loop loses by taking in this one.
fn loss(room: &Floor, lanes: &Network, missed: Node) -> usize {
    let is_lane = |node: Node| lanes.is_in_largest_part(node);
    // Where each side of the node leads to the lanes, and in how many steps.
    let ends = room.around[missed].into_iter().filter(|&side| side != NONE).filter_map(|side| {
        if is_lane(side) {
            return Some((side, 0));
        }
        let way = room.path(side, |node| node != missed, |_, node| is_lane(node))?;
        Some((*way.last()?, way.len()))
    });
    let ends: Vec<(Node, usize)> = ends.collect();
    let mut least = WORST_LOSS;
    for &(start, before) in &ends {
        let (mut wave, mut is_seen) = (vec![start], room.table(false));
        (is_seen[NONE], is_seen[start]) = (true, true);
        for skipped in 0..=least + before {
            let next = wave.iter().flat_map(|&node| lanes.roads.exits[node]);
            wave = next.filter(|&node| !std::mem::replace(&mut is_seen[node], true)).collect();
            let met = ends.iter().filter(|(end, _)| wave.contains(end));
            least = met
                .map(|(_, after)| skipped.saturating_sub(before + 1 + after))
                .fold(least, usize::min);
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::Cell;
    use crate::rules::level::Level;

    /// The loss for one cell, where the lanes run once round the edge of a 7×5 map.
    fn loss_at(map: &str, x: u16, y: u16) -> usize {
        let room = Floor::new(&map.parse::<Level>().unwrap());
        let top = (0..6).map(|x| (x, 0)).chain((0..4).map(|y| (6, y)));
        let edge = top.clone().chain(top.map(|(x, y)| (6 - x, 4 - y)));
        let mut wiring = Wiring::blank(&room);
        wiring.add_loop(&edge.map(|(x, y)| room.node(Cell { x, y })).collect::<Vec<_>>());
        loss(&room, &Network::new(&room, wiring), room.node(Cell { x, y }))
    }

    #[test]
    fn a_corner_cut_loses_nothing_and_a_way_across_loses_what_it_cuts_off() {
        assert_eq!(loss_at("XH.....\n..****.\n.*****.\n.*****.\n.......", 1, 1), 0);
        assert_eq!(loss_at("XH.....\n.**.**.\n.**.**.\n.**.**.\n.......", 3, 2), 6);
    }
}
