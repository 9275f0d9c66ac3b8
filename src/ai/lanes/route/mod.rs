//! Chooses the route to the next meal, by annealing over small changes to it.

mod cost;
mod guide;
mod search;
mod sweep;
mod walk;
mod weights;

use std::sync::Arc;

use super::network::{Network, Roads};
use crate::ai::floor::{NONE, Node, Table};
use crate::ai::position::Position;
use crate::rules::random::Random;
use guide::{Guide, by_way_of_loop, earliest_meal};
use search::{Leeway, RouteSearch};
use walk::WalkStyle;
pub(super) use weights::Weights;

/// The share of long detours that are judged with their pockets swept up.
const SWEEP_SHARE: f32 = 0.02;

/// Lanes that carry the snake after these steps and their meal, if any were found.
type LanesAfter<'a> = &'a dyn Fn(&[Node]) -> Option<Arc<Network>>;

/// What shows a route to be safe.
#[derive(Clone, Copy)]
pub(super) enum Proof<'a> {
    /// The roads are lanes that carry the snake, so every route is.
    Lanes,
    WayToTail,
    BentLanes(LanesAfter<'a>),
}

pub(super) struct RouteRequest<'a, const WAYS: usize> {
    pub position: &'a Position<'a>,
    pub roads: &'a Roads<WAYS>,
    /// Steps off these lanes pay the toll.
    pub network: &'a Network,
    pub weights: Weights,
    pub proof: Proof<'a>,
    /// The work allowed, where 1 is usual.
    pub effort: f32,
}

impl<const WAYS: usize> RouteRequest<'_, WAYS> {
    fn keeps_to_lanes(&self) -> bool {
        matches!(self.proof, Proof::Lanes)
    }
}

/// How one spell of annealing goes.
#[derive(Clone, Copy)]
struct Temper {
    /// The mean rise in cost, in steps, that is accepted at first.
    heat: f32,
    /// The mean of [`Leeway::hope`].
    hope: f32,
    /// The share of trials that set out for the food afresh, rather than making a detour.
    far: f32,
    /// The spell ends early after this many trials for each fork without a gain.
    patience: usize,
    /// The share of the work that goes to first routes, one from each guide.
    opening_share: f32,
}

impl Temper {
    fn of(proof: Proof<'_>) -> Self {
        match proof {
            Proof::Lanes | Proof::WayToTail => {
                Self { heat: 0.2, hope: 5.0, far: 0.6, patience: 5, opening_share: 0.06 }
            }
            // Where the spare ends up changes the cost by leaps.
            Proof::BentLanes(_) => {
                Self { heat: 0.8, hope: 50.0, far: 0.6, patience: 16, opening_share: 0.2 }
            }
        }
    }

    /// Keeps close to a first route.
    fn opening(self) -> Self {
        Self { heat: 0.4, far: 0.3, ..self }
    }
}

/// The steps to a meal, if a safe way was found. `known` is a safe way to start from.
pub(super) fn find<const WAYS: usize>(
    request: &RouteRequest<'_, WAYS>,
    known: Option<&[Node]>,
    random: &mut Random,
) -> Option<Vec<Node>> {
    let RouteRequest { position, roads, network, .. } = *request;
    let mut free_at = position.free_at.clone();
    for &food in position.foods.iter().filter(|_| request.keeps_to_lanes()) {
        // A spare and its twin share one way out, so the tail must be clear of both.
        let twin = network.twin[food];
        free_at[food] = if twin == NONE { 0 } else { position.free_at[twin] + 1 };
    }
    let earliest = earliest_meal(position, roads, &free_at)?;
    let first =
        known.map(<[Node]>::to_vec).or_else(|| by_way_of_loop(position, roads, &free_at))?;
    let guides = guides(request, &free_at, earliest);
    let mut search = RouteSearch::new(request, free_at, &first);
    let work = (request.effort * usual_work(position, earliest)) as usize;
    let temper = Temper::of(request.proof);
    for (guide, style) in guides.iter().zip([
        WalkStyle::HUGGING,
        WalkStyle::DIRECT,
        WalkStyle::DIRECT,
        WalkStyle::HUGGING,
    ]) {
        if let Some(place) = search.walk(0, NONE, style, guide, random) {
            search.consider(0, place, Leeway::ANY);
        }
        if request.keeps_to_lanes() {
            search.detour.clear();
            let (fork, place) = search.sweep(0, 1);
            search.consider(fork, place, Leeway::NONE);
        }
        let share = (work as f32 * temper.opening_share) as usize / guides.len();
        anneal(&mut search, share, temper.opening(), &guides, random);
    }
    search.return_to_best();
    let left = work.saturating_sub(search.judge.work);
    anneal(&mut search, left, temper, &guides, random);
    search.best.map(|(_, route)| route[1..].to_vec())
}

/// Roughly how many nodes a search may visit. Counting work, not time, makes games repeat exactly.
/// Most of it goes where routes differ most: to the middle of the game, and to food that is far off.
fn usual_work(position: &Position<'_>, earliest_meal: u32) -> f32 {
    let cells = position.floor.arena;
    let peak = (2000 * cells).min(420_000).max(220 * cells).min(2_200_000);
    let fill = position.body.len() as f32 / cells as f32;
    let by_fill = 0.08 + 4.0 * fill * (1.0 - fill) * (1.3 - 0.43 * fill);
    let sides_away = earliest_meal as f32 / (cells as f32).sqrt();
    peak as f32 * by_fill * (0.45 + 0.6 * sides_away.min(3.0))
}

/// Four views of the way to the food: soonest or later, and shortest or close along the body.
fn guides<const WAYS: usize>(
    request: &RouteRequest<'_, WAYS>,
    free_at: &Table<u32>,
    earliest: u32,
) -> [Guide; 4] {
    let RouteRequest { position, roads, weights, .. } = *request;
    let shortest = |deadline: u32| {
        Guide::new(position, roads, free_at, deadline, |_| 1.0).with_patience(deadline)
    };
    let hugging = |deadline: u32, strength: f32| {
        let price = |node: Node| 1.0 + strength * weights.exposure(position, node, deadline);
        Guide::new(position, roads, free_at, deadline, price)
    };
    let later = 5 * earliest / 2 + 4;
    [shortest(earliest), hugging(earliest + 2, 1.1), hugging(later, 4.0), shortest(later)]
}

fn anneal<const WAYS: usize>(
    search: &mut RouteSearch<'_, WAYS>,
    work: usize,
    temper: Temper,
    guides: &[Guide],
    random: &mut Random,
) {
    let end = search.judge.work + work;
    let mut idle = 0;
    while search.judge.work < end && idle < temper.patience * (search.forks.len() + 2) {
        search.judge.work += 10;
        let Some(fork) = random.pick(&search.forks) else { break };
        let is_far = random.chance(temper.far);
        let style = if is_far {
            WalkStyle::far(search.route.len(), random)
        } else {
            WalkStyle::near(random)
        };
        let (fork, guide) = (fork as usize, &guides[random.below(guides.len())]);
        let before = search.cost();
        if let Some(place) = search.walk(fork, search.route[fork + 1], style, guide, random) {
            let may_sweep = search.request.keeps_to_lanes() && is_far && search.detour.len() > 8;
            let sweeps = may_sweep && random.chance(SWEEP_SHARE);
            let (fork, place) = if sweeps { search.sweep(fork, place) } else { (fork, place) };
            let heat =
                temper.heat * end.saturating_sub(search.judge.work) as f32 / work as f32 + 0.02;
            let (rise, hope) = (heat * random.exponential(), temper.hope * random.exponential());
            search.consider(fork, place, Leeway { rise, hope });
        }
        idle = if search.cost() < before - 0.1 { 0 } else { idle + 1 };
    }
}
