//! The second way to a long loop: cover the room with several, and shake them until they join.
//!
//! Flips and rotations keep one loop throughout, so they seldom change which gaps between the
//! obstacles it takes. A cover may fall apart on the way, and that is what lets it.

use crate::ai::IsWanted;
use crate::ai::floor::{Floor, NONE, Node};
use crate::ai::lanes::matching::{bend, cover};
use crate::ai::lanes::network::Network;
use crate::ai::lanes::wiring::Pattern;
use crate::rules::random::Random;

const SHAKES_PER_NODE: usize = 90;
/// The most nodes visited in all, where each shake visits the whole room.
const MOST_WORK: usize = 3_000_000;
/// A cover is shaken within this many steps of a loop that is still apart.
const REACH: usize = 6;
/// The mean number of further loops that a shake may make, and be kept.
const HEAT: f32 = 2.0;

/// A loop at least as long as `start`. None is longer than `limit`.
pub(super) fn rejoin(
    room: &Floor,
    start: Vec<Node>,
    streets: &Pattern,
    limit: usize,
    random: &mut Random,
    is_wanted: IsWanted<'_>,
) -> Vec<Node> {
    let mut wishes = room.table([NONE; 2]);
    start.iter().zip(start.iter().cycle().skip(1)).for_each(|(&from, &to)| wishes[from][0] = to);
    let mut wiring = cover(room, &wishes);
    wiring.make_junctions(room, streets, &[]);
    let (mut best, (mut part, mut sizes)) = (start, wiring.parts());
    let shakes = (SHAKES_PER_NODE * room.arena).min(MOST_WORK / room.arena);
    for _ in (0..shakes).take_while(|_| is_wanted()) {
        let largest = (0..sizes.len()).max_by_key(|&part| sizes[part]).unwrap_or(0) as u32;
        if sizes[largest as usize] > best.len() {
            best = Network::new(room, wiring.clone()).longest_loop(random);
        }
        let apart: Vec<Node> =
            room.arena_nodes().filter(|&node| part[node] != largest && part[node] != 0).collect();
        let Some(node) = random.pick(&apart).filter(|_| best.len() < limit) else { break };
        let Some(mut trial) = bend(room, &wiring, &step_near(room, node, random)) else { continue };
        trial.make_junctions(room, streets, &[]);
        let found = trial.parts();
        if found.1.len() as f32 <= sizes.len() as f32 + HEAT * random.exponential() {
            (wiring, (part, sizes)) = (trial, found);
        }
    }
    best
}

fn step_near(room: &Floor, node: Node, random: &mut Random) -> [Node; 2] {
    let mut step = [NONE, node];
    for _ in 0..=random.below(REACH + 1) {
        let mut around = room.around[step[1]];
        random.shuffle(&mut around);
        step = [step[1], around.into_iter().find(|&next| next != NONE).unwrap_or(node)];
    }
    step
}
