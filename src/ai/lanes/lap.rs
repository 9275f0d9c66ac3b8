//! The snake's next lap: a closed loop that is safe to follow, reshaped by annealing.
//!
//! This is how a snake gets back on the lanes, and how it fetches food that lies off them.

use super::network::Network;
use super::p;
use crate::ai::floor::{Node, Table, WALL};
use crate::ai::position::{NEVER, Position};
use crate::random::Random;

const LONGEST_DETOUR: usize = 24;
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
    pub temperature: f32,
}

/// The shortest lap: from the head to the tail, and along the body. A lap starts at the head.
pub(super) fn shortest(position: &Position<'_>) -> Option<Vec<Node>> {
    let mut lap = [&[position.head()], &position.way_to_tail()?[..], &position.body[1..]].concat();
    lap.pop();
    Some(lap)
}

/// Whether a lap can be followed for ever, or else up to a safe meal.
pub(super) fn is_sound(position: &Position<'_>, lap: &[Node]) -> bool {
    let is_in_time = lap.iter().zip(0..).skip(1).all(|(&node, step)| position.opens[node] <= step);
    let meal = lap.iter().position(|&node| position.has_food[node]);
    lap[0] == position.head()
        && lap.len() >= position.body.len()
        && is_in_time
        && meal.is_none_or(|meal| position.is_safe_after(&lap[1..=meal]))
}

/// The best sound lap for the aim that `work` finds, starting from a sound one.
pub(super) fn improve(position: &Position<'_>, network: &Network, lap: Vec<Node>, aim: Aim, work: usize, random: &mut Random) -> Vec<Node> {
    let mut shaper = Shaper {
        position,
        network,
        aim,
        lap,
        places: position.floor.table(NOWHERE),
        marks: Vec::new(),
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
    best.1
}

/// What is known about one place on the lap. The lap's end, back at the head, has one too.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// Steps off the lanes up to here.
    strays: u32,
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
    marks: Vec<Mark>,
    detour: Vec<Node>,
    is_in_detour: Table<bool>,
    work: usize,
}

impl Shaper<'_> {
    fn energy(&self) -> f32 {
        self.energy_of(self.marks[self.lap.len()].strays, self.lap.len() as u32, self.marks[0].meal)
    }

    fn energy_of(&self, strays: u32, length: u32, meal: u32) -> f32 {
        let soon = if self.aim.meal < 0.0 { 0.02 * meal as f32 } else { 0.0 };
        let meal = if meal == NOWHERE { 0.0 } else { self.aim.meal + soon };
        self.aim.toll * strays as f32 - self.aim.room * length as f32 + meal
    }

    fn index(&mut self) {
        let length = self.lap.len();
        self.marks.resize(length + 1, Mark::default());
        let (mut slack, mut meal) = (NEVER, NOWHERE);
        for place in 1..=length {
            let (from, to) = (self.lap[place - 1], *self.lap.get(place).unwrap_or(&self.lap[0]));
            self.marks[place].strays = self.marks[place - 1].strays + u32::from(!self.network.has_lane(from, to));
            self.places[to] = place as u32;
        }
        for place in (1..=length).rev() {
            let node = *self.lap.get(place).unwrap_or(&self.lap[0]);
            slack = slack.min(place as u32 - self.position.opens[node]);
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
        let lane_bias = p(41, 1.0) * random.unit();
        let (mut node, mut passed) = (self.lap[fork], fork as u32);
        let mut strays = self.marks[fork].strays;
        let mut meal = Some(self.marks[0].meal).filter(|&meal| meal <= passed);
        let mut is_changed = false;
        let mut rejoined = None;
        self.detour.clear();
        'walk: while self.detour.len() < LONGEST_DETOUR {
            let step = (fork + self.detour.len() + 1) as u32;
            let (mut choice, mut best_score) = (WALL, f32::MIN);
            self.work += 4;
            for next in position.floor.around[node] {
                let place = self.places[next];
                if position.opens[next] > step || place <= fork as u32 || self.is_in_detour[next] {
                    continue;
                }
                let is_stray = !network.has_lane(node, next);
                if place != NOWHERE && place > passed {
                    if !is_changed && place == step {
                        continue;
                    }
                    let (here, end) = (self.marks[place as usize], self.marks[self.lap.len()]);
                    let length = self.lap.len() as u32 + step - place;
                    let meal = meal.unwrap_or(if here.meal == NOWHERE { NOWHERE } else { here.meal + step - place });
                    let strays = strays + u32::from(is_stray) + end.strays - here.strays;
                    if step + here.slack >= place && length >= 3 && self.energy_of(strays, length, meal) <= bound {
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
            if choice == WALL {
                break;
            }
            is_changed = true;
            strays += u32::from(!network.has_lane(node, choice));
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
