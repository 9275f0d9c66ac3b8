//! The snake's next lap: a closed loop that is safe to follow, reshaped by annealing.
//!
//! This is how a snake gets back on the lanes, and how it fetches food that lies off them.

use super::network::Network;
use crate::ai::floor::{NONE, Node, Table, WALL};
use crate::ai::position::{NEVER, Position};
use crate::rules::random::Random;

/// A lap is reshaped about this many times as the snake goes round it.
pub(super) const STRETCHES: usize = 6;
const WORK_PER_NODE: usize = 300;
const MOST_WORK: usize = 400_000;
/// The distance from the food at which [`Aim::clearing`] has halved.
const CLEARING_REACH: f32 = 3.0;
/// Long enough for a side passage of a maze.
const LONGEST_DETOUR: usize = 200;
const NOWHERE: u32 = u32::MAX;

/// What a lap is wanted for.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// The cost of each step off the lanes.
    pub toll: f32,
    /// The gain for each node taken in, since a longer lap leaves more room to manoeuvre.
    pub room: f32,
    /// The cost of passing over food, or below 0 the gain.
    pub meal: f32,
    /// The cost of taking in a node beside the food, which fades with distance. It draws the
    /// free nodes there, since a detour to the food needs them.
    pub clearing: f32,
    pub temperature: f32,
}

impl Aim {
    pub const UNTANGLE: Self =
        Self { toll: 1.0, room: 0.3, meal: 4.0, clearing: 0.0, temperature: 0.6 };
    pub const SPREAD_OUT: Self = Self { room: 1.0, ..Self::UNTANGLE };
    pub const FEED: Self =
        Self { toll: 0.1, room: 1.2, meal: -1000.0, clearing: 2.0, temperature: 0.9 };
    /// Aims for a lap whose lanes lead to the food.
    pub const FEED_BY_LANES: Self = Self { meal: Self::FEED.meal, ..Self::SPREAD_OUT };
}

/// The shortest lap: from the head to the tail, and along the body. A lap starts at the head.
pub(super) fn shortest(position: &Position<'_>) -> Option<Vec<Node>> {
    let mut lap = [&[position.head()], &position.way_to_tail()?[..], &position.body[1..]].concat();
    lap.pop();
    Some(lap)
}

/// Whether a lap can be followed for ever, or else up to a safe meal.
pub(super) fn is_sound(position: &Position<'_>, lap: &[Node]) -> bool {
    let is_in_time =
        lap.iter().zip(0..).skip(1).all(|(&node, step)| position.free_at[node] <= step);
    let meal = position.first_meal(lap);
    lap[0] == position.head()
        && lap.len() >= position.body.len()
        && is_in_time
        && meal.is_none_or(|meal| position.is_safe_after(&lap[1..=meal]))
}

/// The next stretch of a lap, which is turned to start where that ends. It ends early at a meal,
/// or late if a meal is the aim.
pub(super) fn advance(
    position: &Position<'_>,
    lap: &mut [Node],
    aim: Aim,
    random: &mut Random,
) -> Vec<Node> {
    // Stretches of one length would always end at the same places, and miss what needs another.
    let stretch = (lap.len() / STRETCHES).max(1);
    let stretch = (stretch + 1 + random.below(stretch / 4 + 1)).min(lap.len() - 1);
    let count = match position.first_meal(lap) {
        Some(meal) if meal < stretch || aim.meal < 0.0 => meal,
        _ => stretch,
    };
    let steps = lap[1..=count].to_vec();
    lap.rotate_left(count);
    steps
}

/// The best sound lap for the aim that a bounded search finds, starting from a sound one.
pub(super) fn improve(
    position: &Position<'_>,
    network: &Network,
    lap: Vec<Node>,
    aim: Aim,
    random: &mut Random,
) -> Vec<Node> {
    let work = (WORK_PER_NODE * position.floor.breadth).min(MOST_WORK);
    let mut shaper = Shaper {
        position,
        network,
        aim,
        lap,
        places: position.floor.table(NOWHERE),
        marks: Vec::new(),
        gains: gains(position, aim),
        detour: Vec::new(),
        is_in_detour: position.floor.table(false),
        work: 0,
    };
    shaper.index();
    let mut best = (shaper.energy(), shaper.lap.clone());
    while shaper.work < work {
        let temperature = aim.temperature * (1.2 - shaper.work as f32 / work as f32);
        if shaper.try_detour(temperature, random) && shaper.energy() <= best.0 {
            best.0 = shaper.energy();
            best.1.clone_from(&shaper.lap);
        }
    }
    // With no meal in sight, a lap that has drifted is a new chance and the best one isn't.
    if aim.meal < 0.0 && shaper.marks[0].meal == NOWHERE { shaper.lap } else { best.1 }
}

fn gains(position: &Position<'_>, aim: Aim) -> Table<f32> {
    let mut gains = position.floor.table(aim.room);
    let mut is_seen = position.has_food.clone();
    let mut wave = if aim.clearing > 0.0 { position.foods.clone() } else { Vec::new() };
    let mut distance = 0.0;
    while !wave.is_empty() {
        let around = wave.iter().flat_map(|&node| position.floor.around[node]);
        wave = around
            .filter(|&next| next != WALL && !std::mem::replace(&mut is_seen[next], true))
            .collect();
        wave.iter().for_each(|&node| {
            gains[node] -= aim.clearing * CLEARING_REACH / (CLEARING_REACH + distance)
        });
        distance += 1.0;
    }
    gains
}

/// What is known about one place on the lap. The lap's end, back at the head, has one too.
#[derive(Clone, Copy, Default)]
struct LapMark {
    /// Tolls less gains, up to here.
    cost: f32,
    /// How many steps sooner the rest of the lap could be followed.
    slack: u32,
    /// The place of the first food from here on, or `NOWHERE`.
    meal: u32,
}

struct Shaper<'a> {
    position: &'a Position<'a>,
    network: &'a Network,
    aim: Aim,
    lap: Vec<Node>,
    places: Table<u32>,
    marks: Vec<LapMark>,
    gains: Table<f32>,
    detour: Vec<Node>,
    is_in_detour: Table<bool>,
    work: usize,
}

impl Shaper<'_> {
    fn energy(&self) -> f32 {
        self.marks[self.lap.len()].cost + self.meal_cost(self.marks[0].meal)
    }

    fn step_cost(&self, from: Node, to: Node) -> f32 {
        self.aim.toll * f32::from(!self.network.has_lane(from, to)) - self.gains[to]
    }

    fn meal_cost(&self, meal: u32) -> f32 {
        let soon = if self.aim.meal < 0.0 { 0.02 * meal as f32 } else { 0.0 };
        if meal == NOWHERE { 0.0 } else { self.aim.meal + soon }
    }

    fn index(&mut self) {
        let length = self.lap.len();
        self.marks.resize(length + 1, LapMark::default());
        let (mut slack, mut meal) = (NEVER, NOWHERE);
        for place in 1..=length {
            let (from, to) = (self.lap[place - 1], *self.lap.get(place).unwrap_or(&self.lap[0]));
            self.marks[place].cost = self.marks[place - 1].cost + self.step_cost(from, to);
            self.places[to] = place as u32;
        }
        for place in (1..=length).rev() {
            let node = *self.lap.get(place).unwrap_or(&self.lap[0]);
            slack = slack.min(place as u32 - self.position.free_at[node]);
            meal = if self.position.has_food[node] { place as u32 } else { meal };
            (self.marks[place].slack, self.marks[place].meal) = (slack, meal);
        }
        self.marks[0].meal = meal;
        self.work += length / 2;
    }

    /// Walks off the lap at random, and takes the first way back onto it that pays.
    fn try_detour(&mut self, temperature: f32, random: &mut Random) -> bool {
        let Self { position, network, .. } = *self;
        let fork = random.below(self.lap.len());
        let bound = self.energy() + temperature * random.exponential();
        let lane_bias = random.unit();
        let (mut node, mut passed) = (self.lap[fork], fork as u32);
        let mut cost = self.marks[fork].cost;
        let mut meal = Some(self.marks[0].meal).filter(|&meal| meal <= passed);

        let mut rejoined = None;
        self.detour.clear();
        'walk: while self.detour.len() < LONGEST_DETOUR {
            let step = (fork + self.detour.len() + 1) as u32;
            let (mut choice, mut best_score) = (NONE, f32::MIN);
            self.work += 4;
            for next in position.floor.around[node] {
                let place = self.places[next];
                if position.free_at[next] > step || place <= fork as u32 || self.is_in_detour[next]
                {
                    continue;
                }
                let is_stray = !network.has_lane(node, next);
                if place != NOWHERE && place > passed {
                    if self.detour.is_empty() && place == step {
                        continue;
                    }
                    let (here, end) = (self.marks[place as usize], self.marks[self.lap.len()]);
                    let length = self.lap.len() as u32 + step - place;
                    let meal = meal.unwrap_or(if here.meal == NOWHERE {
                        NOWHERE
                    } else {
                        here.meal + step - place
                    });
                    let energy = cost + self.step_cost(node, next) + end.cost - here.cost
                        + self.meal_cost(meal);
                    if step + here.slack >= place && length >= 3 && energy <= bound {
                        rejoined = Some((place as usize, meal));
                        break 'walk;
                    }
                }
                let appetite = if position.has_food[next] { -self.aim.meal.signum() } else { 0.0 };
                let score = random.unit() + appetite - lane_bias * f32::from(is_stray);
                if score > best_score && next != self.lap[0] {
                    (choice, best_score) = (next, score);
                }
            }
            if choice == NONE {
                break;
            }

            cost += self.step_cost(node, choice);
            meal = meal.or(position.has_food[choice].then_some(step));
            if self.places[choice] != NOWHERE {
                passed = passed.max(self.places[choice]);
            }
            self.is_in_detour[choice] = true;
            self.detour.push(choice);
            node = choice;
        }
        self.detour.iter().for_each(|&node| self.is_in_detour[node] = false);
        rejoined.is_some_and(|(place, meal)| self.splice(fork, place, meal))
    }

    fn splice(&mut self, fork: usize, place: usize, meal: u32) -> bool {
        let lap = [&self.lap[..=fork], &self.detour, &self.lap[place..]].concat();
        if meal != NOWHERE && meal as usize > fork {
            self.work += self.position.floor.arena / 2;
            if !self.position.is_safe_after(&lap[1..=meal as usize]) {
                return false;
            }
        }
        self.lap[fork + 1..place].iter().for_each(|&node| self.places[node] = NOWHERE);
        self.lap = lap;
        self.index();
        true
    }
}
