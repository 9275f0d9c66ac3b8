//! Lays lanes on any level: the longest loop first, and then junctions wherever there is room.

mod faces;
mod flips;
mod mend;
mod polish;
mod rejoin;
mod splits;

use std::cmp::Reverse;

use super::matching;
use super::network::Network;
use super::wiring::{Pattern, Wiring};
use crate::ai::IsWanted;
use crate::ai::floor::{Floor, NONE, Node};
use crate::rules::grid::{Cell, Direction, Grid};
use crate::rules::level::rooms;
use crate::rules::random::{Purpose, Random};
use flips::{Flipper, Schedule};
use mend::Gait;

/// Face flips for each node of a room, and for a whole room unless one attempt takes more.
const FLIPS_PER_NODE: usize = 10_000;
const MOST_FLIPS: usize = 2_000_000;
/// The same for mending, in its own measure of work.
const MENDING_PER_NODE: usize = 100_000;
const MOST_MENDING: usize = 30_000_000;
/// A loop that still lacks a few nodes is mended this many more times, each with a part of the work.
const HOMINGS: u64 = 6;
const HOMING_PARTS: usize = 20;
const MOST_SWEEPS: usize = 1000;
/// Only a loop within this many nodes of the best so far is worth mending.
const WORTH_MENDING: usize = 4;

/// The best lanes found for a level. They depend on its map alone.
pub(super) fn lay(floor: &Floor, is_wanted: IsWanted<'_>) -> Wiring {
    let mut wiring = Wiring::blank(floor);
    let mut unused = Grid::from_fn(floor.shape(), |cell| floor.in_arena(floor.node(cell)));
    // What one room's lanes leave over may hold loops of its own.
    loop {
        let mut found = rooms(&floor.tiles, &unused, unused.cells_where(|&is_unused| is_unused));
        found.retain(|room| room.loop_limit > 0);
        if found.is_empty() || !is_wanted() {
            return wiring;
        }
        found.sort_by_key(|room| Reverse(room.loop_limit));
        for room in found {
            if room.cells.iter().all(|&cell| unused[cell]) {
                let room = Floor::of_room(&floor.tiles, room);
                let laid = lay_room(&room, is_wanted);
                let outer = |node: Node| floor.node(room.cell(node));
                for node in room.arena_nodes().filter(|&node| !laid.is_spare(node)) {
                    unused[room.cell(node)] = false;
                    wiring.link(outer(node), outer(laid.next[node]));
                    if laid.partner[node] != NONE {
                        wiring.pair(outer(node), outer(laid.partner[node]));
                    }
                }
            }
        }
    }
}

/// Lanes of one part.
fn lay_room(room: &Floor, is_wanted: IsWanted<'_>) -> Wiring {
    let mut random = Random::new(0, Purpose::Planner, 1);
    let mut plans: Vec<StreetPlan> = (0..4).map(|phase| StreetPlan::new(room, phase)).collect();
    plans.sort_by_cached_key(|plan| (plan.lanes.flaws(), Reverse(plan.fit(room))));
    let wiring = if plans[0].lanes.flaws() == 0 {
        plans.swap_remove(0).lanes.wiring
    } else {
        let (nodes, streets) = longest_loop(room, &plans, &mut random, is_wanted);
        let mut wiring = Wiring::blank(room);
        wiring.add_loop(&nodes);
        wiring.make_junctions(room, streets, &[]);
        wiring
    };
    polish::polish(room, wiring, &mut random, is_wanted)
}

/// The longest loop of several attempts, and the streets that it follows.
fn longest_loop<'a>(
    room: &Floor,
    plans: &'a [StreetPlan],
    random: &mut Random,
    is_wanted: IsWanted<'_>,
) -> (Vec<Node>, &'a Pattern) {
    // No one loop is longer than the most that many loops can cover.
    let limit = room.arena_nodes().filter(|&node| !plans[0].lanes.wiring.is_spare(node)).count();
    let flipper = Flipper::new(room, limit);
    let sweeps = MOST_SWEEPS.min(10 * room.arena);
    let flips = MOST_FLIPS.min(FLIPS_PER_NODE * room.arena);
    let attempts = (flips / (sweeps * flipper.faces())).clamp(1, room.arena.min(32));
    let mending = MOST_MENDING.min(MENDING_PER_NODE * room.arena);
    let mut best = (Vec::new(), &plans[0].streets);
    for attempt in 0..=attempts {
        let plan = &plans[attempt.saturating_sub(1) % plans.len()];
        let (start, schedule) = match attempt {
            // On open ground the street plan lacks little, and melting would spoil its pattern.
            0 => (plan.lanes.longest_loop(random), Schedule::gentle(sweeps / 4)),
            _ => (flipper.start(&plan.streets, random), Schedule::melting(sweeps)),
        };
        if start.len() < 3 {
            continue;
        }
        let mut found = flipper.anneal(start, &plan.streets, schedule, random, is_wanted);
        if found.len() + WORTH_MENDING >= best.0.len() {
            found = mend::mend(
                room,
                found,
                limit,
                (Gait::WANDERING, mending / attempts),
                random,
                is_wanted,
            );
        }
        if found.len() > best.0.len() {
            best = (found, &plan.streets);
        }
        if best.0.len() >= limit {
            break;
        }
    }
    if best.0.len() > 2 && best.0.len() + WORTH_MENDING >= limit {
        let homing = (Gait::HOMING, mending / HOMING_PARTS);
        for seed in 0..HOMINGS {
            let mut random = Random::new(seed, Purpose::Planner, 2);
            best.0 = mend::mend(room, best.0, limit, homing, &mut random, is_wanted);
        }
        if best.0.len() < limit {
            best.0 = rejoin::rejoin(room, best.0, best.1, limit, random, is_wanted);
        }
    }
    best
}

/// Rows that run right and left in turn, and columns up and down.
struct StreetPlan {
    streets: Pattern,
    /// As many nodes as loops can cover, by way of the streets. They may fall into many parts.
    lanes: Network,
}

impl StreetPlan {
    /// `phase`, from 0 to 3, shifts the streets.
    fn new(room: &Floor, phase: u16) -> Self {
        let mut streets = room.table([NONE; 2]);
        for node in room.arena_nodes() {
            let Cell { x, y } = room.cell(node);
            let along = if (y + phase / 2) % 2 == 1 { Direction::Right } else { Direction::Left };
            let across = if (x + phase) % 2 == 1 { Direction::Up } else { Direction::Down };
            streets[node] = [along, across].map(|way| room.around[node][way as usize]);
        }
        let mut wiring = matching::cover(room, &streets);
        wiring.make_junctions(room, &streets, &[]);
        Self { streets, lanes: Network::new(room, wiring) }
    }

    /// How many of the lanes' steps are on the streets, less how many are off them.
    fn fit(&self, room: &Floor) -> i32 {
        let fit = |node: Node, next: Node| if self.streets[node].contains(&next) { 1 } else { -1 };
        let exits =
            |node: Node| self.lanes.roads.exits[node].into_iter().filter(|&next| next != NONE);
        room.arena_nodes().flat_map(|node| exits(node).map(move |next| fit(node, next))).sum()
    }
}
