//! Lays lanes on any level.

mod anneal;
mod cover;
mod detours;
mod splits;
mod wiring;

use rayon::prelude::*;

use super::network::Network;
use crate::ai::IsWanted;
use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::random::{Purpose, Random};
use anneal::Annealer;
pub(super) use wiring::{Graph, Wiring};

const HOT: f32 = 0.6;
const COLD: f32 = 0.15;
/// Steps from hot to cold. After each, the places worth changing are found again.
const ROUNDS: usize = 40;
const CHANGES_PER_ROUGH_NODE: usize = 1000;
const MOST_CHANGES: usize = 2_000_000;
/// A small level is annealed several times from different starts, within this total.
const CHANGES_FOR_ATTEMPTS: usize = 500_000;
const CHANGES_FOR_REPAIRS: usize = 1_200_000;
const CHANGES_FOR_RESTARTS: usize = 14_000_000;
/// Lanes with more flaws than this after a few restarts are taken to be the level's fault.
const NEARLY_COMPLETE: usize = 12;
const CHANGES_PER_REPAIR: usize = 1500;
const REPAIR_URGENCY: f32 = 3.0;
/// A repair may go on from lanes with about this many more flaws than the last.
const REPAIR_TOLERANCE: f32 = 4.0;

/// A wiring, and what ranks it: first the nodes its lanes miss, then how rough it is.
#[derive(Clone)]
struct Candidate {
    wiring: Wiring,
    rank: (usize, f32),
}

/// The best lanes found for a level. They depend on its map alone.
pub(super) fn lay(floor: &Floor, graph: &Graph, is_wanted: IsWanted<'_>) -> Wiring {
    let mut random = Random::new(0, Purpose::Planner, 1);
    let nothing_kept = floor.table(WALL);
    let starts =
        (0..4).map(|phase| cover::cover(floor, graph, &cover::street_plan(floor, graph, phase)));
    let mut starts: Vec<Annealer<'_>> =
        starts.map(|w| Annealer::new(floor, graph, w, &nothing_kept)).collect();
    starts.sort_by(|a, b| a.roughness().total_cmp(&b.roughness()));
    let mut best = judge(floor, graph, &starts[0]);
    let is_plain = |node: Node| !starts[0].is_rough(node) || graph[node].contains(&WALL);
    if best.rank.0 == 0 && floor.arena_nodes().all(is_plain) {
        return best.wiring;
    }
    let rough = floor.arena_nodes().filter(|&node| starts[0].is_rough(node)).count();
    let changes = (rough * CHANGES_PER_ROUGH_NODE).min(MOST_CHANGES);
    let attempts = (CHANGES_FOR_ATTEMPTS / changes.max(1)).clamp(1, 8);
    for attempt in 0..attempts {
        let annealer =
            Annealer::new(floor, graph, starts[attempt % 4].wiring.clone(), &nothing_kept);
        let candidate = anneal(floor, graph, annealer, changes, &mut random);
        best = if candidate.rank < best.rank { candidate } else { best };
    }
    if best.rank.0 == 0 {
        return best.wiring;
    }
    best = repair(floor, graph, best, CHANGES_FOR_REPAIRS, &mut random);
    let spares = floor.arena_nodes().filter(|&node| starts[0].wiring.is_spare(node)).count();
    let may_be_complete = floor.arena - spares + 1 >= floor.goal;
    let batches = CHANGES_FOR_RESTARTS / (4 * (changes / 3 + CHANGES_FOR_REPAIRS / 12));
    for batch in (0..batches).take_while(|_| may_be_complete && is_wanted()) {
        let flaws = Network::new(floor, graph, best.wiring.clone()).flaws();
        // Half the work is enough where the missed nodes are easy to fetch.
        let is_good_enough = 2 * batch >= batches && best.rank.0 <= NEARLY_COMPLETE;
        if flaws == 0 || is_good_enough || (batch > 0 && flaws > NEARLY_COMPLETE) {
            break;
        }
        let again = |(phase, start): (usize, &Annealer<'_>)| {
            let mut random = Random::new((4 * batch + phase) as u64, Purpose::Planner, 2);
            restart(floor, graph, &start.wiring, changes / 3, &mut random)
        };
        for candidate in starts.par_iter().enumerate().map(again).collect::<Vec<_>>() {
            best = if candidate.rank < best.rank { candidate } else { best };
        }
    }
    anneal(
        floor,
        graph,
        Annealer::new(floor, graph, best.wiring, &nothing_kept),
        changes,
        &mut random,
    )
    .wiring
}

/// Lanes can be stuck going the wrong way round an obstacle, so this starts again with some
/// narrow passages forced.
fn restart(
    floor: &Floor,
    graph: &Graph,
    start: &Wiring,
    changes: usize,
    random: &mut Random,
) -> Candidate {
    let is_narrow = |&node: &Node| graph[node].iter().filter(|&&next| next == WALL).count() > 1;
    let narrow: Vec<Node> = floor.arena_nodes().filter(is_narrow).collect();
    let mut wiring = start.clone();
    for _ in 0..(narrow.len() / 2).min(60) {
        let from = narrow[random.below(narrow.len())];
        wiring = cover::force(floor, graph, &wiring, from, neighbour(graph, from, random));
    }
    let nothing_kept = floor.table(WALL);
    let annealed =
        anneal(floor, graph, Annealer::new(floor, graph, wiring, &nothing_kept), changes, random);
    repair(floor, graph, annealed, CHANGES_FOR_REPAIRS / 12, random)
}

fn neighbour(graph: &Graph, node: Node, random: &mut Random) -> Node {
    std::iter::repeat_with(|| graph[node][random.below(4)])
        .find(|&next| next != WALL)
        .unwrap_or(node)
}

/// Forces new steps in where the lanes miss nodes, and anneals round each, until none is missed.
fn repair(
    floor: &Floor,
    graph: &Graph,
    mut best: Candidate,
    changes: usize,
    random: &mut Random,
) -> Candidate {
    let nothing_kept = floor.table(WALL);
    let mut current = best.clone();
    for _ in 0..changes / (CHANGES_PER_REPAIR + 4 * floor.arena) {
        let network = Network::new(floor, graph, current.wiring.clone());
        let is_short = network.largest_capacity() + 1 < floor.goal;
        let missed: Vec<Node> = floor
            .arena_nodes()
            .filter(|&node| {
                !network.is_in_largest_part(node) || (is_short && current.wiring.is_spare(node))
            })
            .collect();
        let Some(mut node) = random.pick(&missed).filter(|_| best.rank.0 > 0) else { break };
        let mut wiring = current.wiring.clone();
        for _ in 0..1 + random.below(3) {
            let mut step = |from: Node| neighbour(graph, from, random);
            let (near, far) = (step(node), step(node));
            let (from, to) = [(node, near), (near, node), (far, step(far))][random.below(3)];
            wiring = cover::force(floor, graph, &wiring, from, to);
            node = far;
        }
        let changed =
            floor.arena_nodes().filter(|&node| wiring.exits(node) != current.wiring.exits(node));
        let places = widened(graph, widened(graph, changed.collect()));
        let mut annealer = Annealer::new(floor, graph, wiring, &nothing_kept);
        annealer.urgency = REPAIR_URGENCY;
        for _ in 0..CHANGES_PER_REPAIR {
            random
                .pick(&places)
                .into_iter()
                .for_each(|node| annealer.try_change(node, HOT, random));
        }
        let candidate = judge(floor, graph, &annealer);
        if candidate.rank < best.rank {
            best = candidate.clone();
        }
        if candidate.rank.0 as f32
            <= current.rank.0 as f32 + REPAIR_TOLERANCE * random.exponential()
        {
            current = candidate;
        }
    }
    best
}

/// The nodes and their neighbours, with repeats.
fn widened(graph: &Graph, nodes: Vec<Node>) -> Vec<Node> {
    nodes
        .into_iter()
        .flat_map(|node| graph[node].into_iter().chain([node]))
        .filter(|&node| node != WALL)
        .collect()
}

/// Lanes that keep as many of a lap's steps as they can.
pub(super) fn lay_along(
    floor: &Floor,
    graph: &Graph,
    lap: &[Node],
    old: &Wiring,
    random: &mut Random,
) -> Wiring {
    let mut kept = floor.table(WALL);
    lap.iter().zip(lap.iter().cycle().skip(1)).for_each(|(&from, &to)| kept[from] = to);
    let wish = |(node, &kept): (Node, &Node)| {
        [kept, if old.is_spare(node) { WALL } else { old.next[node] }]
    };
    let wiring = cover::cover(floor, graph, &Table((0..).zip(&kept.0).map(wish).collect()));
    let changes = (150 * floor.arena).min(CHANGES_FOR_ATTEMPTS / 2);
    anneal(floor, graph, Annealer::new(floor, graph, wiring, &kept), changes, random).wiring
}

fn anneal(
    floor: &Floor,
    graph: &Graph,
    mut annealer: Annealer<'_>,
    changes: usize,
    random: &mut Random,
) -> Candidate {
    let mut best = judge(floor, graph, &annealer);
    for round in 0..ROUNDS {
        let temperature = HOT + (COLD - HOT) * round as f32 / (ROUNDS - 1) as f32;
        let network = Network::new(floor, graph, annealer.wiring.clone());
        let rough =
            widened(graph, floor.arena_nodes().filter(|&node| annealer.is_rough(node)).collect());
        let missed = floor.arena_nodes().filter(|&node| !network.is_in_largest_part(node));
        let missed = widened(graph, widened(graph, missed.collect()));
        for _ in 0..changes / ROUNDS {
            let is_repair = !missed.is_empty() && random.chance(0.3);
            let (places, heat) = if is_repair { (&missed, HOT) } else { (&rough, temperature) };
            if let Some(node) = random.pick(places) {
                annealer.try_change(node, heat, random);
            }
        }
        let candidate = judge(floor, graph, &annealer);
        best = if candidate.rank < best.rank { candidate } else { best };
    }
    best
}

fn judge(floor: &Floor, graph: &Graph, annealer: &Annealer<'_>) -> Candidate {
    let network = Network::new(floor, graph, annealer.wiring.clone());
    Candidate {
        rank: (
            network.flaws() + 2 * detours::worst_loss(floor, graph, &network),
            annealer.roughness(),
        ),
        wiring: network.wiring,
    }
}
