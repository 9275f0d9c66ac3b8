//! Takes the last few nodes into a loop. They may lie far apart, where flips seldom bring them
//! together, so the loop is cut open and its ends go to find them.
//!
//! ```text
//! → a → b → c      → a   b ← c     An end that steps onto its own path, here e onto a, turns
//!           ↓        ↓       ↑     that stretch round and leaves a new end, b. This is Pósa's
//!   e ← · ← d        e → · → d     rotation.
//! ```

use crate::ai::IsWanted;
use crate::ai::floor::{Floor, NONE, Node, Table};
use crate::random::Random;

const NOWHERE: usize = usize::MAX;
/// The work of a step, counted in nodes turned round.
const STEP_WORK: usize = 20;
const STEPS_PER_END: usize = 20;
/// The chance that an end leaves the loop it has closed behind, to be taken in again later. That
/// gets it through gaps that rotations alone seldom pass.
const SHEDDING: f32 = 0.005;

/// A loop at least as long as `start`. None is longer than `limit`.
pub(super) fn mend(
    room: &Floor,
    start: Vec<Node>,
    limit: usize,
    work: usize,
    random: &mut Random,
    is_wanted: IsWanted<'_>,
) -> Vec<Node> {
    let places = room.table(NOWHERE);
    let shed = Table((0..places.0.len() as Node).collect());
    let mut worm = Worm { room, path: start.clone(), places, shed, best: start, work: 0 };
    while worm.work < work && worm.best.len() < limit && is_wanted() {
        worm.change_ends(random);
        let mut last = NONE;
        for _ in 0..STEPS_PER_END {
            last = worm.step(last, random);
        }
    }
    worm.best
}

struct Worm<'a> {
    room: &'a Floor,
    /// The end that moves is last.
    path: Vec<Node>,
    places: Table<usize>,
    /// Each node's successor on a loop that was shed. Any other node is its own.
    shed: Table<Node>,
    best: Vec<Node>,
    work: usize,
}

impl Worm<'_> {
    /// If the ends have met, the loop is cut at a new place.
    fn change_ends(&mut self, random: &mut Random) {
        if self.room.around[self.path[0]].contains(&self.path[self.path.len() - 1]) {
            let cut = random.below(self.path.len());
            self.path.rotate_left(cut);
        }
        self.turn_round(0);
    }

    fn turn_round(&mut self, from: usize) {
        self.path[from..].reverse();
        self.path[from..].iter().zip(from..).for_each(|(&node, place)| self.places[node] = place);
        self.work += self.path.len() - from;
    }

    /// Steps onto a neighbour and returns it. A step onto `last` again would undo the one before.
    fn step(&mut self, last: Node, random: &mut Random) -> Node {
        self.work += STEP_WORK;
        let (end, before) = (self.path[self.path.len() - 1], self.path[self.path.len() - 2]);
        let (mut choices, mut count) = ([last; 4], 0);
        for next in self.room.around[end] {
            choices[count] = next;
            count += usize::from(next != NONE && next != before && next != last);
        }
        let next = random.pick(&choices[..count]).unwrap_or(last);
        let place = self.places[next];
        if place == NOWHERE {
            self.take_in(next);
            return NONE;
        }
        if self.path.len() - place > self.best.len() {
            self.best = self.path[place..].to_vec();
        }
        if place > 1 && random.chance(SHEDDING) {
            let mut from = end;
            for node in self.path.drain(place..) {
                (self.shed[from], self.places[node], from) = (node, NOWHERE, node);
            }
            return NONE;
        }
        self.turn_round(place + 1);
        next
    }

    /// Adds a node to the path, and with it the rest of its loop.
    fn take_in(&mut self, mut node: Node) {
        while self.places[node] == NOWHERE {
            self.places[node] = self.path.len();
            self.path.push(node);
            node = std::mem::replace(&mut self.shed[node], node);
        }
    }
}
