//! Decides what the snake does next: follow the lanes to food, get back on the lanes, fetch, or get out alive.

use std::sync::Arc;

use super::fetch::{self, Detour};
use super::lap::{self, Aim};
use super::network::Network;
use super::{Terrain, detour_search, lane_route};
use crate::ai::Status;
use crate::ai::escape::{self, Escape};
use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::rules::random::{Purpose, Random};

// Patience is counted in moves for each cell of the arena. The game stalls at 10.
/// Then the food is called out of reach.
const WAITING: usize = 1;
/// Then an untangling snake tries a longer lap, or a shorter one again.
const ONE_KIND_OF_LAP: usize = 2;
/// Then an untangling snake stops avoiding food.
const FASTING: usize = 6;
/// Then a snake that may skip stops instead.
const SKIPPING: usize = 9;

pub(super) enum Course {
    Go(Vec<Node>, Status),
    Skip,
    Stop,
}

/// What the pilot is asked about.
pub(super) struct Situation<'a> {
    pub terrain: &'a Terrain,
    pub position: Position<'a>,
    /// What a meal or a skip left of the last steps chosen.
    pub unfinished: Vec<Node>,
    pub may_skip: bool,
    /// Whether it is proven that no food on the board can be had.
    pub is_hopeless: bool,
}

pub(super) struct Pilot {
    /// The terrain's lanes, or lanes bent to carry the snake.
    network: Arc<Network>,
    random: Random,
    trip: Trip,
}

/// What holds only for as long as nobody else steers.
#[derive(Default)]
struct Trip {
    /// The lap being followed, from where the steps last chosen end.
    lap: Vec<Node>,
    /// Steps and skips since the last meal.
    hunger: usize,
    /// Steps spent on laps since the snake was last on the lanes.
    untangling: usize,
    has_taken_last_meal: bool,
}

impl Pilot {
    pub fn new(terrain: &Terrain, seed: u64) -> Self {
        let (network, random) =
            (Arc::clone(&terrain.networks[0]), Random::new(seed, Purpose::Planner, 0));
        Self { network, random, trip: Trip::default() }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Someone else has steered.
    pub fn forget(&mut self) {
        self.trip = Trip::default();
    }

    pub fn note_move(&mut self, is_meal: bool) {
        self.trip.hunger = if is_meal { 0 } else { self.trip.hunger + 1 };
    }

    pub fn choose(&mut self, question: Situation<'_>) -> Course {
        let Situation { terrain, ref position, may_skip, .. } = question;
        if self.trip.has_taken_last_meal && may_skip {
            return Course::Stop;
        }
        self.pick_lanes(terrain, position);
        let kept_lap = std::mem::take(&mut self.trip.lap);
        if !question.is_hopeless
            && let Some(steps) =
                lane_route::find(terrain, &mut self.network, position, &mut self.random)
        {
            return Course::Go(steps, Status::Safe);
        }
        if let Some(choice) = self.finish_detour(&question) {
            return choice;
        }
        let kept_lap = Some(kept_lap).filter(|lap| !lap.is_empty() && lap::is_sound(position, lap));
        let Some(lap) = kept_lap.or_else(|| lap::shortest(position)) else {
            if may_skip && position.body.len() > terrain.capacity() {
                return Course::Stop;
            }
            return rescue(terrain, position, question.unfinished, may_skip, &mut self.random);
        };
        let is_full = position.body.len() >= terrain.capacity();
        let has_food_at_home =
            position.foods.iter().any(|&food| self.network.is_in_largest_part(food));
        if has_food_at_home && terrain.is_home(&lap) && !is_full {
            self.untangle(terrain, position, lap)
        } else {
            self.fetch(&question, lap)
        }
    }

    fn pick_lanes(&mut self, terrain: &Terrain, position: &Position<'_>) {
        if let Some(carrier) = lane_route::carrier(terrain, &self.network, position) {
            (self.network, self.trip.untangling) = (carrier, 0);
        } else if self.trip.untangling == 0 {
            // A snake that changed its mind as it untangled would never be done.
            self.network = Arc::clone(terrain.nearest_lanes(&position.body));
        }
    }

    /// Goes on with the way back from a detour, unless new food has spoilt it.
    fn finish_detour(&mut self, question: &Situation<'_>) -> Option<Course> {
        let Situation { terrain, position, unfinished, may_skip, .. } = question;
        if unfinished.is_empty() || self.network.carries(&position.body) {
            return None;
        }
        let leads_back = |position: &Position<'_>| {
            let end = position.after(unfinished).body;
            position.allows(unfinished) && terrain.nearest_lanes(&end).carries(&end)
        };
        let meal = position.first_meal(unfinished);
        let needs_no_luck =
            *may_skip || meal.is_none_or(|meal| position.is_safe_after(&unfinished[..=meal]));
        if needs_no_luck && leads_back(position) {
            return Some(Course::Go(unfinished.clone(), Status::Untangling));
        }
        let can_skip =
            *may_skip && self.network.flaws() > 0 && !self.has_hungered(WAITING, position);
        (can_skip && leads_back(&position.with_food_gone()))
            .then(|| lap::shortest(position).map_or(Course::Skip, |lap| self.fetch(question, lap)))
    }

    fn untangle(&mut self, terrain: &Terrain, position: &Position<'_>, lap: Vec<Node>) -> Course {
        let spell = self.trip.untangling / (ONE_KIND_OF_LAP * position.floor.arena);
        // No lap turns a snake round in a maze, but a journey may.
        if spell > 0
            && let Some(steps) =
                detour_search::explore(terrain, position, &mut self.random).safe_steps()
            && let Some(trip) = fetch::and_back(terrain, position, steps, &mut self.random)
        {
            return Course::Go(trip, Status::Untangling);
        }
        // A short lap sheds stray steps soonest, but only a long one gets some tangles undone.
        let aim = match spell % 2 {
            _ if self.has_hungered(FASTING, position) => Aim::FEED,
            0 => Aim::UNTANGLE,
            _ => Aim::SPREAD_OUT,
        };
        self.trip.lap = lap::improve(position, &self.network, lap, aim, &mut self.random);
        let steps = lap::advance(position, &mut self.trip.lap, aim, &mut self.random);
        self.trip.untangling += steps.len();
        Course::Go(steps, Status::Untangling)
    }

    fn fetch(&mut self, question: &Situation<'_>, mut lap: Vec<Node>) -> Course {
        let Situation { terrain, ref position, may_skip, is_hopeless, .. } = *question;
        let detour = if is_hopeless {
            Detour::NotYet(lap::advance(position, &mut lap, Aim::UNTANGLE, &mut self.random))
        } else {
            fetch::plan(terrain, &self.network, position, lap, may_skip, &mut self.random)
        };
        let is_full = position.body.len() >= terrain.capacity();
        match detour {
            Detour::Found(steps) => Course::Go(steps, Status::Safe),
            _ if may_skip && !is_full && !self.has_hungered(SKIPPING, position) => Course::Skip,
            _ if may_skip => self.take_last_meal(position),
            Detour::NotYet(lap) if is_full => Course::Go(lap, Status::Full),
            Detour::NotYet(lap) if is_hopeless || self.has_hungered(WAITING, position) => {
                Course::Go(lap, Status::OutOfReach)
            }
            Detour::NotYet(lap) => Course::Go(lap, Status::Waiting),
        }
    }

    /// The game stops after this meal, so it needs no way out.
    fn take_last_meal(&mut self, position: &Position<'_>) -> Course {
        self.trip.has_taken_last_meal = true;
        let way = position.way_to(|node| position.has_food[node], &mut self.random);
        way.map_or(Course::Stop, |steps| Course::Go(steps, Status::Full))
    }

    fn has_hungered(&self, patience: usize, position: &Position<'_>) -> bool {
        self.trip.hunger >= patience * position.floor.arena
    }
}

/// What to do while the head is cut off from the tail. `unfinished` is what a meal left of the
/// last steps chosen.
fn rescue(
    terrain: &Terrain,
    position: &Position<'_>,
    unfinished: Vec<Node>,
    may_skip: bool,
    random: &mut Random,
) -> Course {
    let is_way_out = |position: &Position<'_>| {
        position.allows(&unfinished) && position.after(&unfinished).way_to_tail().is_some()
    };
    // A way out past no food leaves nothing to chance.
    let fasting = position.with_food_as_wall();
    if is_way_out(&fasting) {
        return Course::Go(unfinished, Status::Untangling);
    }
    if let Escape::Found(steps) = escape::search(&fasting, escape::FULL_WORK / 4, random) {
        return Course::Go(steps, Status::Untangling);
    }
    if let Some(steps) = detour_search::explore(terrain, position, random).safe_steps() {
        return Course::Go(steps.to_vec(), Status::Untangling);
    }
    if is_way_out(position) {
        return Course::Go(unfinished, Status::Untangling);
    }
    // Short of a proven way out, look again before the steps run out.
    let first = |steps: Vec<Node>, share: usize| steps[..steps.len().div_ceil(share)].to_vec();
    match escape::search(position, escape::FULL_WORK, random) {
        Escape::Found(steps) => Course::Go(steps, Status::Untangling),
        _ if may_skip && is_way_out(&position.with_food_gone()) => Course::Skip,
        Escape::Likely(steps) => Course::Go(first(steps, 2), Status::Untangling),
        Escape::Doomed(steps) => Course::Go(first(steps, 4), Status::Trapped),
    }
}
