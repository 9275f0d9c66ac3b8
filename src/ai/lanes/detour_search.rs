//! Ways to food that the snake's lanes don't lead to: behind a door, in a doorway, or down a side
//! passage.
//!
//! Nothing is left to chance before a meal, so the way there may be any that the body allows.
//! Only the position after the meal needs to be safe. This tries journeys of a few random
//! legs, which turn the snake round or move it to another room, and judges where each ends.

use super::Terrain;
use crate::ai::escape;
use crate::ai::floor::{Floor, NONE, Node};
use crate::ai::position::Position;
use crate::rules::random::Random;

const MOST_LEGS: usize = 4;
/// Journeys are tried until they have visited about this many nodes.
const WORK: usize = 120_000;
const FEWEST_JOURNEYS: usize = 6;
const MOST_JOURNEYS: usize = 200;
/// Once one journey is safe, a cheaper one is looked for only up to this many.
const ENOUGH_JOURNEYS: usize = 12;
/// How many of the meals that cut the head off from the tail are looked into.
const MOST_CUT_OFF: usize = 8;
/// The cost, in steps, of each step that a meal leaves off the lanes of a full board.
const TOLL: f32 = 30.0;

/// What the journeys came to.
#[derive(Default)]
pub(super) struct Detours {
    /// The cheapest that ends in a safe meal or on the food's own lanes, and its cost.
    safe: Option<(f32, Vec<Node>)>,
    /// The journeys that end in a meal with the tail out of reach.
    unsafe_meals: Vec<Vec<Node>>,
}

impl Detours {
    pub fn safe_steps(&self) -> Option<&[Node]> {
        self.safe.as_ref().map(|(_, steps)| &steps[..])
    }

    /// One of the other meals, and a way out after it that holds if no new food falls on it.
    pub fn with_way_out(
        mut self,
        position: &Position<'_>,
        random: &mut Random,
    ) -> Option<Vec<Node>> {
        self.unsafe_meals.sort_by_key(Vec::len);
        self.unsafe_meals.dedup();
        let fed = self.unsafe_meals.iter().map(|steps| (steps, position.after(steps)));
        let mut hopeful = fed.filter(|(_, fed)| escape::has_room_to_wait(fed)).take(MOST_CUT_OFF);
        hopeful
            .find_map(|(steps, fed)| Some([&steps[..], &escape::way_out(&fed, random)?].concat()))
    }

    fn note(&mut self, terrain: &Terrain, position: &Position<'_>, steps: Vec<Node>) {
        let end = position.after(&steps);
        let network = terrain.nearest_lanes(&end.body);
        let strays = network.strays(&end.body);
        let fill = end.body.len() as f32 / terrain.capacity().max(1) as f32;
        let mut cost = steps.len() as f32 + TOLL * fill * fill * strays as f32;
        if end.body.len() == position.body.len() {
            if !(network.carries(&end.body) && network.leads_to_food(&end)) {
                return;
            }
            cost += end.body.len() as f32;
        }
        if self.safe.as_ref().is_some_and(|(best, _)| *best <= cost) {
            return;
        }
        if position.is_last_meal() || end.way_to_tail().is_some() {
            self.safe = Some((cost, steps));
        } else {
            self.unsafe_meals.push(steps);
        }
    }
}

pub(super) fn explore(terrain: &Terrain, position: &Position<'_>, random: &mut Random) -> Detours {
    let (mut places, _) = position.floor.distances(&position.foods);
    places.retain(|&node| position.floor.in_arena(node) && !position.has_food[node]);
    let mut report = Detours::default();
    let Floor { arena, breadth, .. } = *position.floor;
    let on_open_ground = (WORK / (MOST_LEGS * arena)).min(MOST_JOURNEYS);
    let journeys = (on_open_ground * breadth / arena).max(FEWEST_JOURNEYS);
    for journey in 0..journeys {
        let (mut here, mut steps) = (position.clone(), Vec::new());
        for _ in 0..MOST_LEGS {
            if let Some(rest) = here.way_to(|node| here.has_food[node], random) {
                report.note(terrain, position, [&steps[..], &rest].concat());
            }
            // Most legs end near the food.
            let nearness = random.unit();
            let aim = places.get((nearness * nearness * nearness * places.len() as f32) as usize);
            let leg = leg(terrain, &here, aim.copied().unwrap_or(NONE), random);
            steps.extend(&leg);
            here = here.after(&leg);
            if !leg.is_empty() {
                report.note(terrain, position, steps.clone());
            }
            if here.body.len() > position.body.len() {
                break;
            }
        }
        if report.safe.is_some() && journey >= ENOUGH_JOURNEYS.min(journeys / 4) {
            break;
        }
    }
    report
}

/// Steps to `aim`, or else onto its lanes and along them. They end early at a meal or the body.
fn leg(terrain: &Terrain, here: &Position<'_>, aim: Node, random: &mut Random) -> Vec<Node> {
    let network = &terrain.networks[random.below(2)];
    let length = here.body.len();
    if network.capacity(aim) < length || random.chance(0.4) {
        return here.way_to(|node| node == aim, random).unwrap_or_default();
    }
    let is_entry =
        |node: Node| network.part[node] == network.part[aim] && !network.wiring.is_spare(node);
    let way_in =
        if is_entry(here.head()) { Some(Vec::new()) } else { here.way_to(is_entry, random) };
    let Some(mut steps) = way_in else { return Vec::new() };
    let tour = network.tour(steps.last().copied().unwrap_or(here.head()), random);
    let further = if random.chance(0.5) { 0 } else { random.below(tour.len()) };
    steps.extend(tour.iter().cycle().take(length + further));
    let meal = here.first_meal(&steps);
    steps.truncate(here.survives(&steps).min(meal.map_or(usize::MAX, |meal| meal + 1)));
    steps
}
