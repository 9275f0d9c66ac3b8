//! What a route costs: its own steps, and what the position it leaves will cost later meals.

use super::Weights;
use crate::ai::floor::{NONE, Node, Table, WALL};
use crate::ai::position::{NEVER, Position};

/// Set in a rank once a flood has come up against its node.
const SEEN: u32 = 1 << 31;

/// The old body's border with free space, once its tail has moved on some steps.
#[derive(Clone, Copy, Default)]
struct Border {
    edges: i32,
    /// Summed over those edges: the rank of the body node.
    ranks: i64,
    /// Edges between wall and the nodes that the tail has left.
    bared_walls: i32,
    /// Summed over the body: its centrality, and that times its rank.
    inland: i32,
    inland_ranks: i64,
}

/// Judges routes by their ranks. The tail's rank is 1, the head's is the snake's length, and
/// the route counts on from there, so a node is free once the tail has moved `rank` times.
pub(super) struct Judge<'a> {
    position: &'a Position<'a>,
    weights: Weights,
    borders: Vec<Border>,
    /// How many nodes the roads lead to.
    reachable: usize,
    flooded: Table<u32>,
    queue: Vec<Node>,
    pub work: usize,
}

impl<'a> Judge<'a> {
    pub fn new(position: &'a Position<'a>, weights: Weights, reachable: usize) -> Self {
        let mut borders = vec![Border::default(); position.body.len() + 1];
        for (&node, rank) in position.body.iter().zip(1..) {
            let centrality = position.floor.centrality[node];
            for (moves, sign) in [(0, 1), (rank, -1)] {
                borders[moves as usize].inland += sign * centrality;
                borders[moves as usize].inland_ranks +=
                    i64::from(sign * centrality) * i64::from(rank);
            }
            for other in position.floor.around[node].map(|other| position.free_at[other]) {
                if other == NEVER {
                    borders[rank as usize].bared_walls += 1;
                } else if other < rank {
                    for (moves, sign) in [(other, 1), (rank, -1)] {
                        borders[moves as usize].edges += sign;
                        borders[moves as usize].ranks += i64::from(sign) * i64::from(rank);
                    }
                }
            }
        }
        for moves in 1..borders.len() {
            let before = borders[moves - 1];
            borders[moves].edges += before.edges;
            borders[moves].inland += before.inland;
            borders[moves].inland_ranks += before.inland_ranks;
            borders[moves].ranks += before.ranks;
            borders[moves].bared_walls += before.bared_walls;
        }
        let (flooded, queue) = (position.free_at.clone(), vec![NONE; position.free_at.0.len() + 4]);
        Self { position, weights, borders, reachable, flooded, queue, work: 0 }
    }

    /// The route's steps, plus a charge for free space that is ragged or borders on body that
    /// will stay for long. `route` starts at the head.
    pub fn shape_cost(&mut self, route: &[Node], ranks: &Table<u32>) -> f32 {
        let (length, moves) = (self.position.body.len() as i32, route.len() as i32 - 2);
        let old = self.borders[moves.min(length) as usize];
        let (mut edges, mut walls) = (old.edges, old.bared_walls);
        let mut waits = old.ranks - i64::from(old.edges) * i64::from(moves);
        let mut inland = old.inland_ranks - i64::from(old.inland) * i64::from(moves);
        for step in (moves - length + 1).max(1)..=moves + 1 {
            let (mut bared, mut covered, mut covered_waits) = (0, 0, 0);
            for other in self.position.floor.around[route[step as usize]] {
                let rank = ranks[other] as i32;
                let is_old_body = i32::from(rank > moves) & i32::from(rank <= length);
                bared += i32::from(rank <= moves);
                covered += is_old_body;
                covered_waits += is_old_body * (rank - moves);
                walls -= i32::from(other == WALL);
            }
            edges += bared - covered;
            inland += i64::from(
                self.position.floor.centrality[route[step as usize]] * (length + step - moves),
            );
            waits += i64::from(bared * (length + step - moves) - covered_waits);
        }
        self.work += route.len();
        let Weights { border, border_wait, wall, .. } = self.weights;
        (moves + 1) as f32
            + border * edges as f32
            + border_wait * waits as f32
            + wall * walls as f32
            + self.weights.inland * inland as f32
    }

    /// The weighted mean, over the nodes free after the meal, of the earliest arrival there.
    pub fn arrival_cost<const EXITS: usize>(
        &mut self,
        route: &[Node],
        ranks: &Table<u32>,
        exits: &Table<[Node; EXITS]>,
    ) -> f32 {
        let body = &self.position.body;
        let (length, moves) = (body.len() as u32, route.len() as u32 - 2);
        let free = self.reachable.saturating_sub(body.len() + 1) as u32;
        if free == 0 {
            return 0.0;
        }
        let ranked = |rank: u32| match rank.checked_sub(length) {
            Some(step) => route.get(step as usize).copied().unwrap_or(NONE),
            None => body[rank as usize - 1],
        };
        let (flooded, queue) = (&mut self.flooded, &mut self.queue[..]);
        flooded.0.copy_from_slice(&ranks.0);
        queue[0] = route[route.len() - 1];
        let (mut start, mut end) = (0, 1);
        let (mut found, mut total, mut now) = (0, 0.0, moves);
        let last = length + moves + 1;
        // A wave from the head, which waits at each body node until the tail has left it.
        while found < free && (start < end || now < last) {
            now += 1;
            let (level_end, leaving) = (end, ranked(now));
            let has_caught_tail = leaving != NONE && flooded[leaving] >= SEEN;
            queue[end] = leaving;
            end += usize::from(has_caught_tail);
            let mut reached = 0;
            for index in start..level_end {
                for next in exits[queue[index]] {
                    let rank = flooded[next];
                    flooded[next] = rank | SEEN;
                    queue[end] = next;
                    end += usize::from(rank <= now);
                    reached += u32::from(rank <= moves);
                }
            }
            start = level_end;
            found += reached;
            total += reached as f32 * (now - moves) as f32;
            if reached == 0
                && end - start == 1
                && flooded[leaving] >= SEEN
                && queue[start] == leaving
            {
                break;
            }
        }
        self.work += end + (now - moves) as usize * 2 + flooded.0.len() / 32;
        // Only pockets are left, and each opens when the tail passes it.
        let scan_start = now;
        while found < free && now <= last {
            let door = ranked(now);
            now += 1;
            if exits[door].iter().all(|&next| flooded[next] > moves) {
                continue;
            }
            queue[0] = door;
            let (mut start, mut end, mut steps) = (0, 1, now - moves);
            while start < end {
                let level_end = end;
                for index in start..level_end {
                    for next in exits[queue[index]] {
                        let rank = flooded[next];
                        flooded[next] = rank | SEEN;
                        queue[end] = next;
                        end += usize::from(rank <= moves);
                    }
                }
                total += (end - level_end) as f32 * steps as f32;
                (start, steps) = (level_end, steps + 1);
            }
            found += end as u32 - 1;
            self.work += 2 * end;
        }
        self.work += (now - scan_start) as usize / 3;
        self.weights.arrival * total / found.max(1) as f32
    }
}
