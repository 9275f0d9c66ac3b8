//! The shortest tour of what is left to fetch, for a snake without a body. It can't turn straight
//! back, but nothing else is in its way and every gate is open. So no real solution is shorter.

use crate::ai::floor::{Floor, Node, WALL};

/// The length of a tour that can't be made. Two of them still add up without overflow.
pub(super) const IMPOSSIBLE: u32 = 1 << 28;

/// Some of a tour's stops, a bit for each.
pub(super) type Stops = u32;

#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub node: Node,
    /// The keys that have to be taken first.
    pub after: Stops,
}

/// A *pose* is a node and the way back to the neck, numbered `4 * node + way`. An *arrival* is a
/// pose on a stop, numbered `4 * stop + way`. Both tables have a row of all the arrivals.
pub(super) struct Tours {
    arrivals: usize,
    /// For each pose, the steps to each arrival.
    legs: Vec<u32>,
    /// For each set of stops, the steps from each arrival that may come first through the rest.
    onward: Vec<u32>,
}

impl Tours {
    /// This is Held and Karp's method, so it takes twice as long for each further stop. A snake of
    /// one cell `may_turn_back`.
    pub fn new(floor: &Floor, stops: &[Stop], may_turn_back: bool) -> Self {
        let arrivals = 4 * stops.len();
        let pose = |arrival: usize| 4 * stops[arrival / 4].node as usize + arrival % 4;
        let mut legs = vec![IMPOSSIBLE; 4 * floor.around.0.len() * arrivals];
        for arrival in 0..arrivals {
            for (from, steps) in steps_to(floor, pose(arrival), may_turn_back) {
                legs[from * arrivals + arrival] = steps;
            }
        }
        let mut tours = Self { arrivals, legs, onward: vec![IMPOSSIBLE; arrivals << stops.len()] };
        for set in 1..(1 as Stops) << stops.len() {
            for arrival in 0..arrivals {
                let (bit, after) = (1 << (arrival / 4), stops[arrival / 4].after);
                if set & bit != 0 && set & after == 0 {
                    let steps = tours.steps(pose(arrival), set ^ bit);
                    tours.onward[set as usize * arrivals + arrival] = steps;
                }
            }
        }
        tours
    }

    /// The length of the shortest tour of these stops from a pose.
    pub fn steps(&self, pose: usize, stops: Stops) -> u32 {
        let legs = &self.legs[pose * self.arrivals..][..self.arrivals];
        let onward = &self.onward[stops as usize * self.arrivals..][..self.arrivals];
        let longest = if stops == 0 { 0 } else { IMPOSSIBLE };
        // Signed numbers are what every processor can compare several of at once.
        legs.iter()
            .zip(onward)
            .map(|(leg, rest)| (leg + rest) as i32)
            .fold(longest as i32, i32::min) as u32
    }
}

/// The pose of a head. One without a neck may have any, as it can turn back.
pub(super) fn pose(floor: &Floor, head: Node, neck: Node) -> usize {
    4 * head as usize + floor.around[head].iter().position(|&next| next == neck).unwrap_or(0)
}

/// Each pose that leads to `end`, and in how many steps.
fn steps_to(floor: &Floor, end: usize, may_turn_back: bool) -> Vec<(usize, u32)> {
    let mut is_found = vec![false; 4 * floor.around.0.len()];
    is_found[end] = true;
    let (mut found, mut visited) = (vec![(end, 0)], 0);
    while let Some(&(later, steps)) = found.get(visited) {
        visited += 1;
        let node = (later / 4) as Node;
        let neck = floor.around[node][later % 4];
        for (way, behind) in floor.around[neck].into_iter().enumerate() {
            let earlier = 4 * neck as usize + way;
            let is_legal = neck != WALL && (may_turn_back || behind != node);
            if is_legal && !std::mem::replace(&mut is_found[earlier], true) {
                found.push((earlier, steps + 1));
            }
        }
    }
    found
}
