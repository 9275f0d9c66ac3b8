//! Chooses the route to the next meal, by annealing over small changes to it.

mod cost;
mod guide;
mod search;
mod sweep;
mod walk;
mod weights;

use super::network::{Network, Roads};
use crate::ai::floor::{Node, Table, WALL};
use crate::ai::position::Position;
use crate::random::Random;
pub(super) use guide::by_way_of_loop;
use guide::{Guide, earliest_meal};
use search::Search;
use walk::Style;
pub(super) use weights::Weights;

/// The share of the work that goes to first routes, one from each guide.
const OPENING_SHARE: f32 = 0.45;
/// The mean rise in cost, in steps, that annealing accepts at first.
const OPENING_HEAT: f32 = 0.3;
const HEAT: f32 = 1.5;
/// The mean fall in arrival cost that a change is given the benefit of, before that is measured.
const HOPE: f32 = 5.0;
/// Annealing ends early after this many trials for each fork without a gain.
const PATIENCE: usize = 20;
/// The share of long detours that are judged with their pockets swept up.
const SWEEP_SHARE: f32 = 0.15;

pub(super) struct Request<'a, const WAYS: usize> {
    pub position: &'a Position<'a>,
    pub roads: &'a Roads<WAYS>,
    pub network: &'a Network,
    pub weights: Weights,
}

/// The steps to a meal, if a safe way was found.
pub(super) fn find<const WAYS: usize>(
    request: &Request<'_, WAYS>,
    random: &mut Random,
) -> Option<Vec<Node>> {
    let Request { position, roads, network, .. } = *request;
    let mut opens = position.opens.clone();
    for &food in position.foods.iter().filter(|_| WAYS == 2) {
        // A spare and its twin share one way out, so the tail must be clear of both.
        let twin = network.twin[food];
        opens[food] = if twin == WALL { 0 } else { position.opens[twin] + 1 };
    }
    let earliest = earliest_meal(position, roads, &opens)?;
    let first = by_way_of_loop(position, roads, &opens, |node| position.has_food[node])?;
    let guides = guides(request, &opens, earliest);
    let mut search = Search::new(request, opens, first);
    let work = effort(position);
    for (guide, style) in
        guides.iter().zip([Style::HUGGING, Style::DIRECT, Style::DIRECT, Style::HUGGING])
    {
        if let Some(place) = search.walk(0, WALL, style, guide, random) {
            search.consider(0, place, f32::MAX / 2.0, 0.0);
        }
        if WAYS == 2 {
            search.detour.clear();
            let (fork, place) = search.sweep(0, 1);
            search.consider(fork, place, 0.0, f32::MAX / 2.0);
        }
        let share = (work as f32 * OPENING_SHARE) as usize / guides.len();
        anneal(&mut search, share, OPENING_HEAT, 0.1, &guides, random);
    }
    search.return_to_best();
    let left = work.saturating_sub(search.judge.work);
    anneal(&mut search, left, HEAT, 0.45, &guides, random);
    search.best.map(|(_, route)| route[1..].to_vec())
}

/// Roughly how many nodes a search may visit. Counting work, not time, makes games repeat exactly.
/// Most of it goes to the middle of the game, where routes differ most.
fn effort(position: &Position<'_>) -> usize {
    let cells = position.floor.arena;
    let fill = position.body.len() as f32 / cells as f32;
    let peak = (2000 * cells).min(420_000).max(220 * cells).min(2_200_000);
    (peak as f32 * (0.1 + 4.0 * fill * (1.0 - fill))) as usize
}

/// Four views of the way to the food: soonest or later, and shortest or close along the body.
fn guides<const WAYS: usize>(
    request: &Request<'_, WAYS>,
    opens: &Table<u32>,
    earliest: u32,
) -> [Guide; 4] {
    let Request { position, roads, weights, .. } = *request;
    let shortest = |deadline: u32| {
        Guide::new(position, roads, opens, deadline, |_| 1.0).with_patience(deadline)
    };
    let hugging = |deadline: u32, strength: f32| {
        let price = |node: Node| 1.0 + strength * weights.exposure(position, node, deadline);
        Guide::new(position, roads, opens, deadline, price)
    };
    let later = earliest + earliest / 2 + 4;
    [shortest(earliest), hugging(earliest + 2, 0.7), hugging(later, 2.0), shortest(later)]
}

/// `far` is the share of trials that set out for the food afresh, rather than making a detour.
fn anneal<const WAYS: usize>(
    search: &mut Search<'_, WAYS>,
    work: usize,
    heat: f32,
    far: f32,
    guides: &[Guide],
    random: &mut Random,
) {
    let end = search.judge.work + work;
    let mut idle = 0;
    while search.judge.work < end && idle < 30 + PATIENCE * search.forks.len() {
        search.judge.work += 10;
        let Some(fork) = random.pick(&search.forks) else { break };
        let is_far = random.chance(far);
        let style =
            if is_far { Style::far(search.route.len(), random) } else { Style::near(random) };
        let (fork, guide) = (fork as usize, &guides[random.below(guides.len())]);
        let before = search.cost();
        if let Some(place) = search.walk(fork, search.route[fork + 1], style, guide, random) {
            let sweeps =
                WAYS == 2 && is_far && search.detour.len() > 8 && random.chance(SWEEP_SHARE);
            let (fork, place) = if sweeps { search.sweep(fork, place) } else { (fork, place) };
            let heat = heat * end.saturating_sub(search.judge.work) as f32 / work as f32 + 0.02;
            search.consider(fork, place, heat * random.exponential(), HOPE * random.exponential());
        }
        idle = if search.cost() < before - 0.1 { 0 } else { idle + 1 };
    }
}
