//! A long loop in a room, found by flipping faces.
//!
//! ```text
//! → a → b →      → a   b →     A flip swaps a face's steps that are on the loop for those that
//!                  ↓   ↑       aren't. The result is again one loop exactly when the two share
//!   c   d          c → d       a single stretch: e steps and e + 1 nodes.
//! ```

use super::faces;
use crate::ai::IsWanted;
use crate::ai::floor::{Floor, NONE, Node, Table};
use crate::ai::lanes::wiring::Pattern;
use crate::rules::random::Random;

/// What a step off the streets costs, in nodes of length.
const STRAY_COST: f32 = 0.1;

/// How annealing goes.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// How much a gain in length counts, first and last. Below 0 the loop shrinks, which lets it
    /// slip past obstacles.
    greed: [f32; 2],
    /// How often each face is tried.
    sweeps: usize,
}

impl Schedule {
    pub fn melting(sweeps: usize) -> Self {
        Self { greed: [-0.5, 3.5], sweeps }
    }

    pub fn gentle(sweeps: usize) -> Self {
        Self { greed: [3.0, 5.0], sweeps }
    }
}

pub(super) struct Flipper<'a> {
    room: &'a Floor,
    squares: Vec<[Node; 4]>,
    rings: Vec<Vec<Node>>,
    /// No loop is longer.
    limit: usize,
}

impl<'a> Flipper<'a> {
    pub fn new(room: &'a Floor, limit: usize) -> Self {
        let (mut squares, mut rings) = (Vec::new(), Vec::new());
        for face in faces::trace(room) {
            match face.try_into() {
                Ok(square) => squares.push(square),
                Err(ring) => rings.push(ring),
            }
        }
        Self { room, squares, rings, limit }
    }

    pub fn faces(&self) -> usize {
        (self.squares.len() + self.rings.len()).max(1)
    }

    /// The largest face, run the way most of its streets go. Flips never change whether a loop
    /// goes round a wrapped map or through a portal, so there it is any long loop.
    pub fn start(&self, streets: &Pattern, random: &mut Random) -> Vec<Node> {
        let largest = self.rings.iter().max_by_key(|ring| ring.len());
        let is_flat = !self.room.shape().wrap && self.room.tiles.portals().is_empty();
        let mut start = match largest.filter(|_| is_flat) {
            Some(ring) => ring.clone(),
            None => random_loop(self.room, random),
        };
        let on_streets = start.windows(2).filter(|step| streets[step[0]].contains(&step[1]));
        if 2 * on_streets.count() < start.len() {
            start.reverse();
        }
        start
    }

    /// Anneals a loop toward a longer one that follows the streets where it can.
    pub fn anneal(
        &self,
        start: Vec<Node>,
        streets: &Pattern,
        Schedule { greed: [first, last], sweeps }: Schedule,
        random: &mut Random,
        is_wanted: IsWanted<'_>,
    ) -> Vec<Node> {
        let mut next = self.room.table(NONE);
        start.iter().zip(start.iter().cycle().skip(1)).for_each(|(&from, &to)| next[from] = to);
        let (mut length, mut best) = (start.len() as i32, start);
        for sweep in 0..sweeps {
            if best.len() >= self.limit || !is_wanted() {
                break;
            }
            let greed = first + (last - first) * sweep as f32 / sweeps as f32;
            let mut accepts = |gain: i32, strays: i32| {
                -greed * (gain as f32 - STRAY_COST * strays as f32) <= random.exponential()
            };
            for square in &self.squares {
                length += flip(&mut next, square, streets, &mut accepts);
            }
            for ring in &self.rings {
                // A ring can seldom be flipped, so no chance of a gain is passed up.
                length += flip(&mut next, ring, streets, |gain, _| gain > 0 || accepts(gain, 0));
            }
            if length as usize > best.len() && 2 * sweep >= sweeps {
                let start = self.room.arena_nodes().find(|&node| next[node] != NONE);
                let nodes = std::iter::successors(start, |&node| Some(next[node]));
                best = nodes.take(length as usize).collect();
            }
        }
        best
    }
}

/// Flips a face if that leaves one loop, and `accepts` the rise in its length and in its steps off
/// the streets. Returns the rise in length. `next` is [`NONE`] off the loop.
#[inline(always)]
fn flip(
    next: &mut Table<Node>,
    face: &[Node],
    streets: &Pattern,
    mut accepts: impl FnMut(i32, i32) -> bool,
) -> i32 {
    let size = face.len();
    let (mut forward, mut backward, mut nodes) = (0, 0, 0);
    for (place, &node) in face.iter().enumerate() {
        let other = *face.get(place + 1).unwrap_or(&face[0]);
        forward += usize::from(next[node] == other);
        backward += usize::from(next[other] == node);
        nodes += usize::from(next[node] != NONE);
    }
    let shared = forward + backward;
    if shared == 0 || nodes != shared + 1 {
        return 0;
    }
    // The face, read the way the loop runs along it.
    let at = |place: usize| face[if forward > 0 { place % size } else { size - 1 - place % size }];
    let is_shared = |place: usize| next[at(place)] == at(place + 1);
    let is_stray = |from: usize, to: usize| i32::from(!streets[at(from)].contains(&at(to)));
    let strays = (0..size).map(|place| {
        if is_shared(place) { -is_stray(place, place + 1) } else { is_stray(place + 1, place) }
    });
    let gain = size as i32 - 2 * shared as i32;
    if !accepts(gain, strays.sum()) {
        return 0;
    }
    let fork = (1..size).find(|&place| is_shared(place) && !is_shared(place - 1)).unwrap_or(0);
    (fork + 1..fork + shared).for_each(|place| next[at(place)] = NONE);
    (fork + shared..fork + size).for_each(|place| next[at(place + 1)] = at(place));
    gain
}

/// The longest loop that a random depth-first search closes.
fn random_loop(room: &Floor, random: &mut Random) -> Vec<Node> {
    let (mut depth, mut came_from) = (room.table(0_usize), room.table(NONE));
    let mut todo = vec![(NONE, 1 + random.below(room.arena) as Node)];
    let mut longest = (0, NONE);
    while let Some((from, node)) = todo.pop() {
        if depth[node] > 0 {
            longest = longest.max(((depth[from] + 1).saturating_sub(depth[node]), from));
            continue;
        }
        (depth[node], came_from[node]) = (depth[from] + 1, from);
        let mut around = room.around[node];
        random.shuffle(&mut around);
        todo.extend(around.into_iter().filter(|&next| next != NONE).map(|next| (node, next)));
    }
    std::iter::successors(Some(longest.1), |&node| Some(came_from[node])).take(longest.0).collect()
}
