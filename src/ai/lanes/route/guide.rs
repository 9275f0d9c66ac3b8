//! What a route search knows before it starts: how far the food is, and one sure way there.

use crate::ai::floor::{NONE, Node, Table};
use crate::ai::lanes::network::Roads;
use crate::ai::position::Position;

const FAR: u32 = 1 << 20;
/// Prices are kept in parts of a step, so that a bucket queue can order them.
const PARTS: u32 = 4;
const BUCKETS: usize = 64;

/// For each node, the price of the way from there to the food.
pub(super) struct Guide {
    prices: Table<u32>,
    /// A walk may dawdle for as long as it could still eat by this step.
    patience: u32,
}

impl Guide {
    /// Searches back from the food, through nodes that would be open for a meal on step
    /// `deadline`. `price` is what entering a node costs, in steps.
    pub fn new<const WAYS: usize>(
        position: &Position<'_>,
        roads: &Roads<WAYS>,
        free_at: &Table<u32>,
        deadline: u32,
        price: impl Fn(Node) -> f32,
    ) -> Self {
        let mut prices = position.floor.table(FAR);
        let mut buckets: [Vec<(Node, u32)>; BUCKETS] = std::array::from_fn(|_| Vec::new());
        for &food in &position.foods {
            prices[food] = 0;
            buckets[0].push((food, deadline));
        }
        let (mut so_far, mut queued) = (0, position.foods.len());
        while queued > 0 {
            while let Some((node, step)) = buckets[so_far % BUCKETS].pop() {
                queued -= 1;
                for before in roads.entries[node] {
                    if prices[before] == FAR && (free_at[before] < step || free_at[before] == 0) {
                        let total = so_far
                            + ((price(before) * PARTS as f32) as usize).clamp(1, BUCKETS - 1);
                        prices[before] = total as u32;
                        buckets[total % BUCKETS].push((before, step.saturating_sub(1)));
                        queued += 1;
                    }
                }
            }
            so_far += 1;
        }
        Self { prices, patience: 0 }
    }

    pub fn with_patience(self, patience: u32) -> Self {
        Self { patience, ..self }
    }

    /// How bad it is to enter a node on this step.
    pub fn lateness(&self, node: Node, step: u32) -> f32 {
        (self.prices[node] + step * PARTS).saturating_sub(self.patience * PARTS) as f32
            / PARTS as f32
    }
}

/// The earliest step on which the snake could eat, if it could wait for nodes to open.
pub(super) fn earliest_meal<const WAYS: usize>(
    position: &Position<'_>,
    roads: &Roads<WAYS>,
    free_at: &Table<u32>,
) -> Option<u32> {
    let mut is_seen = position.floor.table(false);
    let (mut wave, mut next_wave) = (vec![position.head()], Vec::new());
    let mut step = 0;
    while !wave.is_empty() || (step as usize) < position.body.len() {
        step += 1;
        next_wave.extend(position.body.get(step as usize - 1).filter(|&&node| is_seen[node]));
        for next in wave.drain(..).flat_map(|node| roads.exits[node]) {
            if position.has_food[next] {
                return Some(step.max(free_at[next]));
            }
            if !std::mem::replace(&mut is_seen[next], true) && free_at[next] <= step {
                next_wave.push(next);
            }
        }
        std::mem::swap(&mut wave, &mut next_wave);
    }
    None
}

/// Follows the tail round a closed loop, and leaves it where that brings a meal soonest.
pub(super) fn by_way_of_loop<const WAYS: usize>(
    position: &Position<'_>,
    roads: &Roads<WAYS>,
    free_at: &Table<u32>,
) -> Option<Vec<Node>> {
    let (head, tail) = (position.head(), position.body[0]);
    let mut came_from = position.floor.table(NONE);
    came_from[head] = head;
    let (mut wave, mut next_wave) = (vec![head], Vec::new());
    // The wave enters the body only at its tail, and then keeps to it.
    let may_enter = |from: Node, to: Node| {
        let (from_rank, to_rank) = (position.free_at[from], position.free_at[to]);
        to_rank == 0 || to == tail || (from_rank > 0 && to_rank == from_rank + 1)
    };
    for step in 1.. {
        for from in wave.drain(..) {
            for to in roads.exits[from] {
                if came_from[to] != NONE || free_at[to] > step || !may_enter(from, to) {
                    continue;
                }
                came_from[to] = from;
                if position.has_food[to] {
                    return Some(came_from.path_to(to));
                }
                next_wave.push(to);
            }
        }
        if next_wave.is_empty() {
            break;
        }
        std::mem::swap(&mut wave, &mut next_wave);
    }
    None
}
