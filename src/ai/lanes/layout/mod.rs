//! Lays lanes on any level.

mod anneal;
mod cover;
mod splits;
mod wiring;

use super::network::Network;
use super::p;
use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::random::{Purpose, Random};
use anneal::Annealer;
pub(super) use wiring::{Graph, Wiring};

const ROUNDS: usize = 40;

/// A wiring, and what ranks it: first the nodes its lanes miss, then how rough it is.
struct Candidate {
    wiring: Wiring,
    rank: (usize, f32),
}

/// The best lanes found for a level. They depend on its map alone.
pub(super) fn lay(floor: &Floor, graph: &Graph) -> Wiring {
    let mut random = Random::new(p(29, 0.0) as u64, Purpose::Planner, 1);
    let nothing_kept = floor.table(WALL);
    let starts = (0..4).map(|phase| cover::cover(floor, graph, &cover::street_plan(floor, graph, phase)));
    let mut starts: Vec<Annealer<'_>> = starts.map(|w| Annealer::new(floor, graph, w, &nothing_kept)).collect();
    starts.sort_by(|a, b| a.roughness().total_cmp(&b.roughness()));
    let mut best = judge(floor, graph, &starts[0]);
    let is_plain = |node: Node| !starts[0].is_rough(node) || graph[node].contains(&WALL);
    if best.rank.0 == 0 && floor.arena_nodes().all(is_plain) {
        return best.wiring;
    }
    let rough = floor.arena_nodes().filter(|&node| starts[0].is_rough(node)).count();
    let changes = (rough * p(22, 1000.0) as usize).min(2_000_000);
    let attempts = (p(23, 500_000.0) as usize / changes.max(1)).clamp(1, 8);
    for attempt in 0..4 * attempts {
        if attempt >= attempts && best.rank.0 <= unavoidable_misses(floor) {
            break;
        }
        let wiring = starts[attempt % 4].wiring.clone();
        let annealer = Annealer::new(floor, graph, wiring, &nothing_kept);
        let candidate = anneal(floor, graph, annealer, changes, &mut random);
        if std::env::var("DBG").is_ok() { eprintln!("attempt {attempt} {:?} changes {changes}", candidate.rank); }
        best = if candidate.rank < best.rank { candidate } else { best };
    }
    best.wiring
}

/// Lanes that keep as many of a lap's steps as they can.
pub(super) fn lay_along(floor: &Floor, graph: &Graph, lap: &[Node], old: &Wiring, random: &mut Random) -> Wiring {
    let mut kept = floor.table(WALL);
    lap.iter().zip(lap.iter().cycle().skip(1)).for_each(|(&from, &to)| kept[from] = to);
    let wish = |(node, &kept): (Node, &Node)| [kept, if old.is_spare(node) { WALL } else { old.next[node] }];
    let wiring = cover::cover(floor, graph, &Table((0..).zip(&kept.0).map(wish).collect()));
    let changes = (floor.arena * p(24, 150.0) as usize).min(300_000);
    anneal(floor, graph, Annealer::new(floor, graph, wiring, &kept), changes, random).wiring
}

/// An arena with more cells of one colour than its goal can use still has a twin for each.
fn unavoidable_misses(_floor: &Floor) -> usize {
    0
}

fn anneal(floor: &Floor, graph: &Graph, mut annealer: Annealer<'_>, changes: usize, random: &mut Random) -> Candidate {
    let mut best = judge(floor, graph, &annealer);
    for round in 0..ROUNDS {
        let temperature = p(25, 0.6) + (p(26, 0.15) - p(25, 0.6)) * round as f32 / (ROUNDS - 1) as f32;
        let network = Network::new(floor, graph, annealer.wiring.clone());
        let near = |node: Node| graph[node].into_iter().chain([node]).filter(|&node| node != WALL);
        let rough = floor.arena_nodes().filter(|&node| annealer.is_rough(node));
        let rough: Vec<Node> = rough.flat_map(near).collect();
        let missed = floor.arena_nodes().filter(|&node| !network.is_in_largest_part(node));
        let missed: Vec<Node> = missed.flat_map(near).flat_map(near).collect();
        for _ in 0..changes / ROUNDS {
            let is_repair = !missed.is_empty() && random.chance(0.3);
            let (places, heat) = if is_repair { (&missed, temperature.max(p(27, 0.6))) } else { (&rough, temperature) };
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
    Candidate { rank: (network.flaws(), annealer.roughness()), wiring: network.wiring }
}
