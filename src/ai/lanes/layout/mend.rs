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
use crate::rules::random::Random;

const NOWHERE: usize = usize::MAX;
/// The work of a step, counted in nodes turned round.
const STEP_WORK: usize = 20;
const STEPS_PER_END: usize = 20;

/// How the ends move.
#[derive(Clone, Copy)]
pub(super) struct Gait {
    /// The chance that an end leaves the loop it has closed behind, to be taken in again later.
    /// That gets it through gaps that rotations alone seldom pass.
    shedding: f32,
    /// The chance that it heads for a missed node or the other end, which on wide ground it would
    /// seldom come upon.
    homing: f32,
}

impl Gait {
    pub const WANDERING: Self = Self { shedding: 0.005, homing: 0.0 };
    pub const HOMING: Self = Self { shedding: 0.0, homing: 0.5 };
}

/// A loop at least as long as `start`. None is longer than `limit`.
pub(super) fn mend(
    room: &Floor,
    start: Vec<Node>,
    limit: usize,
    (gait, work): (Gait, usize),
    random: &mut Random,
    is_wanted: IsWanted<'_>,
) -> Vec<Node> {
    let places = room.table(NOWHERE);
    let shed = Table((0..places.0.len() as Node).collect());
    let mut worm = Worm { room, gait, path: start.clone(), places, shed, best: start, work: 0 };
    while worm.work < work && worm.best.len() < limit && is_wanted() {
        worm.change_ends(random);
        let (mut last, target) = (NONE, (gait.homing > 0.0).then(|| worm.target(limit)));
        for _ in 0..STEPS_PER_END {
            last = worm.step(last, target, random);
        }
    }
    worm.best
}

struct Worm<'a> {
    room: &'a Floor,
    gait: Gait,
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

    /// The nearest node that the moving end could take in, or the other end once none is needed.
    fn target(&self, limit: usize) -> Node {
        let distance = |node: &Node| self.room.distance(self.path[self.path.len() - 1], *node);
        let is_wanted = |node: &Node| {
            self.path.len() < limit && self.places[*node] == NOWHERE && distance(node) % 2 == 1
        };
        self.room.arena_nodes().filter(is_wanted).min_by_key(distance).unwrap_or(self.path[0])
    }

    fn turn_round(&mut self, from: usize) {
        self.path[from..].reverse();
        self.path[from..].iter().zip(from..).for_each(|(&node, place)| self.places[node] = place);
        self.work += self.path.len() - from;
    }

    /// Steps onto a neighbour and returns it. A step onto `last` again would undo the one before.
    fn step(&mut self, last: Node, target: Option<Node>, random: &mut Random) -> Node {
        self.work += STEP_WORK;
        let (end, before) = (self.path[self.path.len() - 1], self.path[self.path.len() - 2]);
        let (mut choices, mut count) = ([last; 4], 0);
        for next in self.room.around[end] {
            choices[count] = next;
            count += usize::from(next != NONE && next != before && next != last);
        }
        let new_end = |next: Node| {
            self.path.get(self.places[next].saturating_add(1)).map_or(next, |&end| end)
        };
        let next = match target.filter(|_| random.chance(self.gait.homing)) {
            Some(target) => choices[..count]
                .iter()
                .copied()
                .min_by_key(|&next| self.room.distance(new_end(next), target)),
            None => random.pick(&choices[..count]),
        };
        let next = next.unwrap_or(last);
        let place = self.places[next];
        if place == NOWHERE {
            self.take_in(next);
            return NONE;
        }
        if self.path.len() - place > self.best.len() {
            self.best = self.path[place..].to_vec();
        }
        if place > 1 && random.chance(self.gait.shedding) {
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
