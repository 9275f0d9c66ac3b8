//! Who gets where first: a flood from every head at once, which enters a body's cells as they come
//! free.

use std::cmp::Reverse;

use super::position::{Position, SEATS};
use crate::ai::floor::{Node, Table};

/// A flood stops once it has this many cells, so a large level costs no more than a small one.
pub(super) const HORIZON: usize = 200;

#[derive(Default)]
struct Flood {
    /// One snake's cells, in the order that it reaches them. The first is its head.
    cells: Vec<Node>,
    /// How many of them it has spread from.
    visited: usize,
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
        let (floods, claims) = (Default::default(), position.floor.table(0));
        Self { floods, claims, first_claim: 1, next_claim: 1 }
    }

    /// Shares out the floor. A cell that two reach together goes to the longer, who would survive
    /// there, and between equals not to `cautious`.
    pub fn survey(&mut self, position: &Position, cautious: usize) {
        let mut order: [usize; SEATS] = std::array::from_fn(|seat| seat);
        order.sort_unstable_by_key(|&seat| {
            (Reverse(position.snakes[seat].length), seat == cautious)
        });
        let order = &order[..position.living().count()];
        self.flood(position, order, position.snakes.map(|snake| snake.head), position.now);
    }

    /// The cells that a snake would have beyond one of its exits, in a race with these rivals.
    pub fn room_behind(
        &mut self,
        position: &Position,
        seat: usize,
        exit: Node,
        rivals: &[usize],
    ) -> usize {
        let mut heads = position.snakes.map(|snake| snake.head);
        heads[seat] = exit;
        self.flood(position, &[rivals, &[seat]].concat(), heads, position.now + 1);
        self.room(seat)
    }

    /// The cells that this snake, which must be living, reaches first.
    pub fn room(&self, seat: usize) -> usize {
        (self.floods[seat].cells.len() - 1).min(HORIZON)
    }

    /// Whether its flood stopped at the horizon.
    pub fn goes_on(&self, seat: usize) -> bool {
        self.floods[seat].visited < self.floods[seat].cells.len()
    }

    /// Who reaches a cell first, and in how many steps.
    pub fn claim(&self, node: Node) -> Option<(usize, u32)> {
        let claim = self.claims[node].checked_sub(self.first_claim)? as usize;
        Some((claim % SEATS, (claim / SEATS) as u32))
    }

    /// Whether a snake will have used up its cells before any body around them makes way.
    pub fn is_shut_in(&self, position: &Position, seat: usize) -> bool {
        let cells = &self.floods[seat].cells;
        let steps_to = |cell: Node| self.claim(cell).map_or(0, |(_, steps)| steps);
        let is_own = |cell: Node| self.claim(cell).is_some_and(|(owner, _)| owner == seat);
        // A passage leaves no choice of when to be where. Cells beside the way let it take its time.
        let room = cells.len() as u32 - 1;
        let slack = 2 * (room - steps_to(cells[cells.len() - 1]));
        let opens_in_time = |&cell: &Node| {
            let latest = position.now + room.min(steps_to(cell) + slack) + 1;
            let is_due = |next: Node| (position.now + 2..=latest).contains(&position.free_at[next]);
            position.floor.around[cell].into_iter().any(|next| is_due(next) && !is_own(next))
        };
        let can_circle =
            room.min(slack) >= position.snakes[seat].length || is_own(position.body(seat, 1));
        !(can_circle || self.goes_on(seat) || cells.iter().any(opens_in_time))
    }

    fn flood(&mut self, position: &Position, order: &[usize], heads: [Node; SEATS], now: u32) {
        self.first_claim = self.next_claim;
        for &seat in order {
            let flood = &mut self.floods[seat];
            flood.cells.splice(.., [heads[seat]]);
            flood.visited = 0;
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
        let Flood { cells, visited } = &mut self.floods[seat];
        if *visited == cells.len() || cells.len() > HORIZON {
            return false;
        }
        let (around, free_at) = (&position.floor.around.0[..], &position.free_at.0[..]);
        let claims = &mut self.claims.0[..free_at.len()];
        let (first_claim, claim) = (self.first_claim, self.next_claim + seat as u64);
        for place in std::mem::replace(visited, cells.len())..cells.len() {
            for next in around[cells[place] as usize] {
                if claims[next as usize] < first_claim && free_at[next as usize] <= step {
                    claims[next as usize] = claim;
                    cells.push(next);
                }
            }
        }
        true
    }
}
