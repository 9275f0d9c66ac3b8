//! Who gets where first: a flood from every head at once, which enters a body's cells as they come
//! free.

use std::cmp::Reverse;
use std::ops::Range;

use super::position::{NEVER, Position, SEATS};
use crate::ai::floor::{Node, Table};

/// A flood stops once it has this many cells, so a large level costs no more than a small one.
pub(super) const HORIZON: usize = 200;

/// One snake's cells, in the order that it reaches them. The first is its head.
#[derive(Default)]
struct Flood {
    /// Only the first `front.end` count.
    cells: Vec<Node>,
    /// Those that it reached last.
    front: Range<usize>,
}

pub(super) struct Territory {
    floods: [Flood; SEATS],
    /// For each cell, `first_claim + steps * SEATS + seat`. Lower values are left from earlier
    /// surveys, which saves clearing the table.
    claims: Table<u64>,
    first_claim: u64,
    next_claim: u64,
}

impl Territory {
    pub fn new(position: &Position) -> Self {
        let flood = |_| Flood { cells: vec![0; position.free_at.0.len() + 1], front: 0..0 };
        let (floods, claims) = (std::array::from_fn(flood), position.floor.table(0));
        Self { floods, claims, first_claim: 1, next_claim: 1 }
    }

    /// Shares out the floor. A cell that two reach together goes to the longer, who would survive
    /// there, and between equals not to `cautious`.
    pub fn survey(&mut self, position: &Position, cautious: usize) {
        let mut order: [usize; SEATS] = std::array::from_fn(|seat| seat);
        order.sort_unstable_by_key(|&seat| {
            (Reverse(position.snakes[seat].length), seat == cautious)
        });
        self.floods.iter_mut().for_each(|flood| flood.front = 0..0);
        let order = &order[..position.living().count()];
        self.flood(position, order, position.snakes.map(|snake| snake.head), position.now);
    }

    /// The cells that a snake could reach through one of its exits, if no other were in a hurry.
    pub fn room_behind(&mut self, position: &Position, seat: usize, exit: Node) -> usize {
        self.flood(position, &[seat], [exit; SEATS], position.now + 1);
        self.room(seat)
    }

    /// The cells that this snake reaches first.
    pub fn room(&self, seat: usize) -> usize {
        self.floods[seat].front.end.saturating_sub(1).min(HORIZON)
    }

    /// Whether its flood stopped at the horizon.
    pub fn goes_on(&self, seat: usize) -> bool {
        !self.floods[seat].front.is_empty()
    }

    /// Who reaches a cell first, and in how many steps.
    pub fn claim(&self, node: Node) -> Option<(usize, u32)> {
        let claim = self.claims[node].checked_sub(self.first_claim)? as usize;
        Some((claim % SEATS, (claim / SEATS) as u32))
    }

    /// Whether a snake will have used up its cells before any body around them makes way.
    pub fn is_shut_in(&self, position: &Position, seat: usize) -> bool {
        let cells = &self.floods[seat].cells[..self.floods[seat].front.end];
        let around = cells.iter().flat_map(|&cell| position.floor.around[cell]);
        let bodies = around.filter(|&node| self.claim(node).is_none_or(|(owner, _)| owner != seat));
        let openings =
            bodies.map(|node| position.free_at[node]).filter(|&at| at > position.now + 1);
        openings.min().unwrap_or(NEVER) > position.now + cells.len() as u32
    }

    fn flood(&mut self, position: &Position, order: &[usize], heads: [Node; SEATS], now: u32) {
        self.first_claim = self.next_claim;
        for &seat in order {
            self.floods[seat].cells[0] = heads[seat];
            self.floods[seat].front = 0..1;
            self.claims[heads[seat]] = self.first_claim + seat as u64;
        }
        let (mut step, mut is_spreading) = (now, true);
        while std::mem::take(&mut is_spreading) {
            step += 1;
            self.next_claim += SEATS as u64;
            for &seat in order {
                is_spreading |= self.spread(position, seat, step);
            }
        }
    }

    /// Takes a flood one step further, unless it has ended. Most of a search's time is spent here.
    fn spread(&mut self, position: &Position, seat: usize, step: u32) -> bool {
        let Flood { cells, front } = &mut self.floods[seat];
        if front.start == front.end || front.end > HORIZON {
            return false;
        }
        let (around, free_at) = (&position.floor.around.0[..], &position.free_at.0[..]);
        let (cells, claims) = (&mut cells[..], &mut self.claims.0[..free_at.len()]);
        let (first_claim, claim, mut end) =
            (self.first_claim, self.next_claim + seat as u64, front.end);
        for place in front.clone() {
            for next in around[cells[place] as usize] {
                // Without a branch, which the processor would guess wrong half the time.
                let old = claims[next as usize];
                let is_won = (old < first_claim) & (free_at[next as usize] <= step);
                claims[next as usize] = std::hint::select_unpredictable(is_won, claim, old);
                cells[end] = next;
                end += usize::from(is_won);
            }
        }
        *front = front.end..end;
        true
    }
}
