//! Decides what the snake does next: go for the food, get back on the lanes, or get out alive.

use std::sync::Arc;

use super::escape::{self, Escape};
use super::lap::{self, Aim};
use super::network::{Network, Roads};
use super::route::{self, Request, Weights};
use super::{Atlas, crossing};
use crate::ai::Status;
use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::random::{Purpose, Random};

/// A short snake saves steps by ignoring the lanes, until it is this many board sides long or
/// fills this share of the lanes.
const ROAMING_SIDES: f32 = 4.2;
const ROAMING_FILL: f32 = 0.42;
/// The cost in steps of a step off the lanes, as roaming ends.
const ROAMING_TOLL: f32 = 0.6;
/// For this much more fill, a steep toll leads it back to the lanes while it goes on eating.
const RETURNING_FILL: f32 = 0.1;
const RETURNING_TOLL: f32 = 4.0;
/// An untangling snake avoids food for this many steps a cell. The game stalls at 10.
const FASTING_STEPS: usize = 6;
/// After this many steps a cell without reaching the lanes, they are laid again to suit the snake.
const RELAYING_STEPS: usize = 3;
/// A lap is reshaped this many times as the snake goes round it.
const STRETCHES: usize = 6;

type Choice = (Vec<Node>, Status);

pub(super) struct Pilot {
    network: Arc<Network>,
    random: Random,
    /// The lap being followed, from where the steps last chosen end.
    lap: Vec<Node>,
    hunger: usize,
    /// Steps spent on laps since the snake was last on the lanes.
    untangling: usize,
    relaid_at: usize,
}

impl Pilot {
    pub fn new(atlas: &Atlas, seed: u64) -> Self {
        let (network, random) =
            (Arc::clone(&atlas.networks[0]), Random::new(seed, Purpose::Planner, 0));
        Self { network, random, lap: Vec::new(), hunger: 0, untangling: 0, relaid_at: 0 }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Someone else has steered.
    pub fn forget(&mut self) {
        self.lap.clear();
        (self.hunger, self.untangling, self.relaid_at) = (0, 0, 0);
    }

    pub fn note_step(&mut self, is_meal: bool) {
        self.hunger = if is_meal { 0 } else { self.hunger + 1 };
    }

    /// The next steps. `unfinished` is what a meal left of the last ones.
    pub fn choose(
        &mut self,
        atlas: &Atlas,
        position: &Position<'_>,
        unfinished: Vec<Node>,
    ) -> Choice {
        if self.untangling == 0 {
            let choices = [&self.network, &atlas.networks[0], &atlas.networks[1]];
            let nearest = choices.into_iter().min_by_key(|network| network.strays(&position.body));
            self.network = Arc::clone(nearest.unwrap_or(&self.network));
        }
        let is_on_lanes = self.network.carries(&position.body);
        if is_on_lanes {
            (self.untangling, self.relaid_at) = (0, 0);
        }
        let kept = std::mem::take(&mut self.lap);
        if let Some(steps) = self.route_to_food(atlas, position, is_on_lanes) {
            return (steps, Status::Safe);
        }
        let kept = Some(kept).filter(|lap| !lap.is_empty() && lap::is_sound(position, lap));
        let Some(lap) = kept.or_else(|| lap::shortest(position)) else {
            return self.escape(position, unfinished);
        };
        let network = &self.network;
        let is_in_reach = |&food: &Node| {
            network.part[food] == network.part[position.head()]
                && network.capacity(food) > position.body.len()
        };
        if !position.foods.iter().any(is_in_reach)
            && let Some(steps) = crossing::find(position, network, &atlas.open, &mut self.random)
        {
            return (steps, Status::Safe);
        }
        self.take_lap(atlas, position, lap, is_on_lanes)
    }

    fn route_to_food(
        &mut self,
        atlas: &Atlas,
        position: &Position<'_>,
        is_on_lanes: bool,
    ) -> Option<Vec<Node>> {
        let network = Arc::clone(&self.network);
        // Each further food is in the way of a return to the lanes, as a few cells of body are.
        let crowding = position.body.len() + 3 * position.foods.len().saturating_sub(1);
        let fill = crowding as f32 / network.largest_capacity().max(1) as f32;
        let roaming_ends = (ROAMING_SIDES / (position.floor.arena as f32).sqrt()).min(ROAMING_FILL);
        let open_weights = match fill / roaming_ends {
            _ if position.is_last_meal() => Some(Weights::default()),
            share if share < 1.0 || position.body.len() < 3 => {
                Some(Weights::new(position, ROAMING_TOLL * share * share))
            }
            _ if !is_on_lanes && fill < roaming_ends + RETURNING_FILL => {
                Some(Weights::new(position, RETURNING_TOLL))
            }
            _ => None,
        };
        let by_any_road =
            open_weights.and_then(|weights| self.route(position, &atlas.open, weights));
        by_any_road.or_else(|| {
            is_on_lanes
                .then(|| self.route(position, &network.roads, Weights::new(position, 0.0)))?
        })
    }

    fn route<const WAYS: usize>(
        &mut self,
        position: &Position<'_>,
        roads: &Roads<WAYS>,
        weights: Weights,
    ) -> Option<Vec<Node>> {
        route::find(&Request { position, roads, network: &self.network, weights }, &mut self.random)
    }

    fn escape(&mut self, position: &Position<'_>, unfinished: Vec<Node>) -> Choice {
        if position.allows(&unfinished, 0) && position.after(&unfinished).way_to_tail().is_some() {
            return (unfinished, Status::Untangling);
        }
        // Short of a proven way out, look again before the steps run out.
        match escape::search(position, &mut self.random) {
            Escape::Found(steps) => (steps, Status::Untangling),
            Escape::Likely(steps) => {
                (steps[..steps.len().div_ceil(2)].to_vec(), Status::Untangling)
            }
            Escape::Doomed(steps) => (steps[..steps.len().div_ceil(4)].to_vec(), Status::Trapped),
        }
    }

    fn take_lap(
        &mut self,
        atlas: &Atlas,
        position: &Position<'_>,
        lap: Vec<Node>,
        is_on_lanes: bool,
    ) -> Choice {
        let cells = position.floor.arena;
        let lanes_lead_to_food =
            position.foods.iter().any(|&food| self.network.capacity(food) > position.body.len());
        let is_fetching = is_on_lanes || !lanes_lead_to_food;
        let is_hungry = is_fetching || self.hunger > FASTING_STEPS * cells;
        // A short lap sheds stray steps soonest, but only a long one gets some tangles undone.
        let aim = match self.untangling / (2 * cells) % 2 {
            _ if is_hungry => Aim::FEED,
            0 => Aim::UNTANGLE,
            _ => Aim::SPREAD_OUT,
        };
        let mut lap = lap::improve(position, &self.network, lap, aim, &mut self.random);
        if !is_fetching && self.untangling >= self.relaid_at + RELAYING_STEPS * cells {
            self.relay(atlas, &lap);
        }
        let meal = lap.iter().position(|&node| position.has_food[node]);
        let stretch = (lap.len() / STRETCHES).max(2);
        let count = meal.map_or(stretch, |meal| if is_hungry { meal } else { meal.min(stretch) });
        let steps = lap[1..=count].to_vec();
        lap.rotate_left(count);
        self.lap = lap;
        self.untangling += count;
        let status = match (is_fetching, meal) {
            (true, None) => Status::Waiting,
            (true, Some(_)) => Status::Safe,
            (false, _) => Status::Untangling,
        };
        (steps, status)
    }

    fn relay(&mut self, atlas: &Atlas, lap: &[Node]) {
        self.relaid_at = self.untangling;
        let closed = [lap, &lap[..1]].concat();
        if let Some(bent) = self.network.bent(&atlas.floor, &closed, &atlas.networks[0]) {
            self.network = Arc::new(bent);
        }
    }
}
