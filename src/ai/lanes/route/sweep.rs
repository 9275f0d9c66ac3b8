//! Lengthens a route on the lanes so that it leaves no pockets of free space behind.
//!
//! A pocket has as many ways in as out at each junction, so one loop can sweep up all of it.

use super::RouteRequest;
use super::search::{RouteSearch, rerank};
use crate::ai::floor::{Node, Table};
use crate::ai::lanes::wiring::euler_loop;

impl<const WAYS: usize> RouteSearch<'_, WAYS> {
    /// Turns the detour from `fork` to `place` into a whole route that also sweeps up each
    /// pocket it passes. Returns the new detour's fork and place.
    pub fn sweep(&mut self, fork: usize, place: usize) -> (usize, usize) {
        let RouteRequest { position, roads, network, .. } = *self.request;
        let plain = [&self.route[..=fork], &self.detour, &self.route[place..]].concat();
        rerank(&mut self.ranks, position, &self.route, &plain, fork);
        let (moves, length) = (plain.len() as u32 - 2, position.body.len() as u32);
        let mut in_pocket =
            Table(self.ranks.0.iter().map(|&rank| rank <= moves.min(length)).collect());
        rerank(&mut self.ranks, position, &plain, &self.route, fork);
        let mut todo = vec![plain[plain.len() - 1]];
        while let Some(node) = todo.pop() {
            todo.extend(
                roads.exits[node].into_iter().filter(|&next| std::mem::take(&mut in_pocket[next])),
            );
            self.judge.work += 1;
        }
        self.detour.clear();
        for step in plain.windows(2) {
            let is_in_pocket = |in_pocket: &Table<bool>, node: Node| {
                in_pocket[node] && !network.wiring.is_spare(node) && !position.has_food[node]
            };
            let mut pocket = euler_loop(step[0], |node| {
                let next =
                    roads.exits[node].into_iter().find(|&next| is_in_pocket(&in_pocket, next))?;
                in_pocket[next] = false;
                Some(next)
            });
            pocket.insert(0, step[0]);
            pocket.push(step[1]);
            let is_legal = |(pair, step): (&[Node], u32)| {
                roads.exits[pair[0]].contains(&pair[1]) && self.free_at[pair[1]] <= step
            };
            let can_sweep = pocket.windows(2).zip(self.detour.len() as u32 + 1..).all(is_legal);
            self.detour.extend_from_slice(if can_sweep { &pocket[1..] } else { &step[1..] });
            self.judge.work += 4 * pocket.len();
        }
        (0, self.route.len())
    }
}
