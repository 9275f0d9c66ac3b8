//! The route being improved, and the judging of changes to it.

use super::cost::Judge;
use super::{Proof, RouteRequest};
use crate::ai::floor::{NONE, Node, Table};
use crate::ai::position::{NEVER, Position};

/// The shape cost of a route that is known not to be safe.
const UNSAFE: f32 = f32::MAX / 8.0;
const MEMO_BITS: u32 = 10;
/// The fall in arrival cost hoped for from each extra step, which may be sweeping up a pocket.
const POCKET_HOPE: f32 = 1.2;

/// What bending the lanes costs, in nodes visited for each node of the arena.
const BENDING_WORK: usize = 8;

/// How much worse than the route a change to it may be.
#[derive(Clone, Copy)]
pub(super) struct Leeway {
    /// The rise in cost that is accepted.
    pub rise: f32,
    /// The arrival cost is slow to find, and is skipped unless a fall of this much would do.
    pub hope: f32,
}

impl Leeway {
    pub const ANY: Self = Self { rise: f32::MAX / 2.0, hope: 0.0 };
    pub const NONE: Self = Self { rise: 0.0, hope: f32::MAX / 2.0 };
}

#[derive(Clone, Copy, Default)]
struct Judged {
    key: u64,
    shape_cost: f32,
    arrival_cost: f32,
}

impl Judged {
    const WORST: Self = Self { key: 0, shape_cost: f32::MAX / 4.0, arrival_cost: 0.0 };

    fn cost(self) -> f32 {
        self.shape_cost + self.arrival_cost
    }
}

/// What is known about one place on the route.
#[derive(Clone, Copy, Default)]
pub(super) struct RouteMark {
    /// How many steps sooner the rest of the route could be followed.
    pub slack: u32,
    /// Identifies the rest of the route.
    key: u64,
}

pub(super) struct RouteSearch<'a, const WAYS: usize> {
    pub request: &'a RouteRequest<'a, WAYS>,
    pub judge: Judge<'a>,
    /// The position's, but later for food whose twin the tail has yet to leave.
    pub free_at: Table<u32>,
    /// The nodes from the head to the food, none of them twice.
    pub route: Vec<Node>,
    judged: Judged,
    /// The ranks of the body and the route; see [`Judge`].
    pub ranks: Table<u32>,
    pub marks: Vec<RouteMark>,
    /// The places on the route that have another way out.
    pub forks: Vec<u32>,
    pub detour: Vec<Node>,
    pub is_in_detour: Table<bool>,
    trial: Vec<Node>,
    /// Most walks find a route that has been judged before.
    memo: Vec<Judged>,
    pub best: Option<(f32, Vec<Node>)>,
}

fn step_key(from: Node, to: Node) -> u64 {
    let bits = (u64::from(from) << 24 | u64::from(to)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (bits ^ bits >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

impl<'a, const WAYS: usize> RouteSearch<'a, WAYS> {
    pub fn new(request: &'a RouteRequest<'a, WAYS>, free_at: Table<u32>, first: &[Node]) -> Self {
        let RouteRequest { position, roads, weights, .. } = *request;
        let reachable = roads.exits.0.iter().filter(|exits| **exits != [NONE; WAYS]).count();
        let mut search = Self {
            request,
            judge: Judge::new(position, weights, reachable),
            free_at,
            route: vec![position.head()],
            judged: Judged::WORST,
            ranks: position.free_at.clone(),
            marks: vec![RouteMark::default()],
            forks: Vec::new(),
            detour: Vec::new(),
            is_in_detour: position.floor.table(false),
            trial: Vec::new(),
            memo: vec![Judged::default(); 1 << MEMO_BITS],
            best: None,
        };
        search.jump_to(first);
        search
    }

    pub fn cost(&self) -> f32 {
        self.judged.cost()
    }

    pub fn return_to_best(&mut self) {
        if let Some((_, best)) = self.best.clone() {
            self.jump_to(&best[1..]);
        }
    }

    fn jump_to(&mut self, steps: &[Node]) {
        self.detour = steps.to_vec();
        self.consider(0, self.route.len(), Leeway::ANY);
    }

    /// Takes the detour from `fork` to `place` if its cost is within the leeway.
    pub fn consider(&mut self, fork: usize, place: usize, leeway: Leeway) {
        let position = self.request.position;
        let mut key = self.marks[0].key
            ^ self.marks[fork].key
            ^ self.marks.get(place).map_or(0, |mark| mark.key);
        let mut from = self.route[fork];
        for &to in self.detour.iter().chain(self.route.get(place)) {
            key ^= step_key(std::mem::replace(&mut from, to), to);
        }
        let slot = (key >> (64 - MEMO_BITS)) as usize;
        let bound = self.judged.cost() + leeway.rise;
        let known = Some(self.memo[slot]).filter(|known| known.key == key);
        if known.is_some_and(|known| known.cost() > bound) || key == self.judged.key {
            return;
        }
        self.trial.clear();
        for part in [&self.route[..=fork], &self.detour, &self.route[place..]] {
            self.trial.extend_from_slice(part);
        }
        rerank(&mut self.ranks, position, &self.route, &self.trial, fork);
        if let Some(judged) = known.or_else(|| self.judge_trial(key, leeway)) {
            self.memo[slot] = judged;
            let is_best = self.best.as_ref().is_none_or(|(best, _)| judged.cost() < *best);
            let is_unsafe = is_best && !self.is_trial_safe(judged);
            if is_best && !is_unsafe {
                self.best = Some((judged.cost(), self.trial.clone()));
            }
            if is_unsafe && self.best.is_some() {
                self.memo[slot].shape_cost = UNSAFE;
            } else if judged.cost() <= bound {
                return self.adopt_trial(judged);
            }
        }
        rerank(&mut self.ranks, position, &self.trial, &self.route, fork);
    }

    /// `None` if the trial is seen to cost too much before its whole cost is known.
    fn judge_trial(&mut self, key: u64, Leeway { rise, hope }: Leeway) -> Option<Judged> {
        let RouteRequest { position, roads, network, weights, proof, .. } = *self.request;
        let (trial, ranks) = (&self.trial, &self.ranks);
        let mut shape_cost = self.judge.shape_cost(trial, ranks);
        if !self.request.keeps_to_lanes() {
            let laid = &trial[trial.len().saturating_sub(position.body.len() + 1)..];
            shape_cost += weights.toll * network.strays(laid) as f32;
        }
        let swept = trial.len().saturating_sub(self.route.len()) as f32;
        if shape_cost > self.judged.shape_cost + rise + hope + POCKET_HOPE * swept {
            return None;
        }
        let mut arrival_cost = self.judge.arrival_cost(trial, ranks, &roads.exits);
        if let Proof::BentLanes(lanes_after) = proof {
            if shape_cost + arrival_cost > self.judged.cost() + rise {
                return None;
            }
            // The open roads promise arrivals that no safe route could make.
            self.judge.work += BENDING_WORK * position.floor.arena;
            match lanes_after(&trial[1..]) {
                Some(lanes) => {
                    arrival_cost = self.judge.arrival_cost(trial, ranks, &lanes.roads.exits)
                }
                None => shape_cost = UNSAFE,
            }
        }
        Some(Judged { key, shape_cost, arrival_cost })
    }

    fn is_trial_safe(&mut self, judged: Judged) -> bool {
        let position = self.request.position;
        match self.request.proof {
            Proof::Lanes | Proof::BentLanes(_) => judged.shape_cost < UNSAFE,
            Proof::WayToTail => {
                self.judge.work += position.floor.arena;
                position.is_safe_after(&self.trial[1..])
            }
        }
    }

    fn adopt_trial(&mut self, judged: Judged) {
        std::mem::swap(&mut self.route, &mut self.trial);
        self.judged = judged;
        self.marks.resize(self.route.len(), RouteMark::default());
        self.forks.clear();
        let length = self.request.position.body.len() as u32;
        let (mut mark, mut after) = (RouteMark { slack: NEVER, key: 0 }, NONE);
        for (place, &node) in self.route.iter().enumerate().rev() {
            let place = place as u32;
            let is_way_out = |&next: &Node| {
                next != after
                    && self.free_at[next] <= place + 1
                    && self.ranks[next].wrapping_sub(length) > place
            };
            if after != NONE {
                mark.key ^= step_key(node, after);
                self.forks
                    .extend(self.request.roads.exits[node].iter().any(is_way_out).then_some(place));
            }
            mark.slack = mark.slack.min(place.saturating_sub(self.free_at[node]));
            self.marks[place as usize] = mark;
            after = node;
        }
        self.judge.work += self.route.len();
    }
}

/// Moves the ranks from one route to another that is the same up to `fork`.
pub(super) fn rerank(
    ranks: &mut Table<u32>,
    position: &Position<'_>,
    old: &[Node],
    new: &[Node],
    fork: usize,
) {
    old[fork + 1..].iter().for_each(|&node| ranks[node] = position.free_at[node]);
    let first = (position.body.len() + fork + 1) as u32;
    new[fork + 1..].iter().zip(first..).for_each(|(&node, rank)| ranks[node] = rank);
}
