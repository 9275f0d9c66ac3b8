//! What a position is worth to one snake: its length, food and room, less those of its rivals.

use crate::ai::floor::{Node, Table};
use crate::ai::versus::position::{NEVER, Position, SEATS, Snake};
use crate::ai::versus::scent::scent;
use crate::ai::versus::territory::{HORIZON, Territory};

/// For each cell of a snake's length.
const LENGTH: i32 = 800;
/// For a meal now. One that is further off is worth less, whether eaten or only foreseen.
const MEAL: i32 = 2000;
/// A meal's worth halves in this many hundredths of the steps that cross the level.
const PATIENCE: i32 = 100;
/// In hundredths, what a snake's other foods count beside its nearest.
const LATER_FOOD: i32 = 50;
/// For all the floor, which is where the next food will fall.
const FLOOR: i32 = 1500;
/// For being the longest, whom the others must give way to.
const LEAD: i32 = 200;
/// Against a snake with no room at all. It fades to nothing as the room grows to its length.
const CRAMPED: i32 = 2000;
const SHUT_IN: i32 = 3000;
/// How far below the judged snake a rival that is out stands.
const OUT: i32 = 6000;
/// In hundredths, how much the best-placed rival counts beside the mean of all.
const FRONT_RUNNER: i32 = 30;
/// After this many steps without a meal, all but its own next meal and danger count half. Or else
/// it would stand between a rival and the food for ever.
const HUNGRY: i32 = 30;
/// Only so many foods are looked at, the nearest.
const FOODS: usize = 8;

pub(super) struct Judge {
    seat: usize,
    territory: Territory,
    /// Each with its scent.
    foods: Vec<(Node, Table<u32>)>,
    /// Those that were on the board when the search began.
    rivals: Vec<usize>,
    length: u32,
    /// The searches since its length last changed.
    hunger: i32,
}

impl Judge {
    pub fn new(position: &Position, seat: usize) -> Self {
        Self {
            seat,
            territory: Territory::new(position),
            foods: Vec::new(),
            rivals: Vec::new(),
            length: 0,
            hunger: 0,
        }
    }

    /// Takes note of the food and the rivals, before a search.
    pub fn look(&mut self, position: &Position, mut foods: Vec<Node>) {
        let Snake { head, length } = position.snakes[self.seat];
        self.hunger = if length == self.length { self.hunger + 1 } else { 0 };
        self.length = length;
        if foods.len() > FOODS {
            foods.select_nth_unstable_by_key(FOODS, |&food| {
                (position.floor.distance(head, food), food)
            });
            foods.truncate(FOODS);
        }
        self.foods.retain(|(known, _)| foods.contains(known));
        foods.retain(|&food| self.foods.iter().all(|&(known, _)| known != food));
        self.foods.extend(foods.into_iter().map(|food| (food, scent(&position.floor, &[food]))));
        self.rivals = position.living().filter(|&seat| seat != self.seat).collect();
    }

    pub fn steps_to_food(&self, position: &Position, from: Node) -> u32 {
        let left = self.foods.iter().filter(|(food, _)| position.has_food[*food]);
        left.map(|(_, scent)| scent[from]).min().unwrap_or(NEVER)
    }

    /// The score, and the cells that were visited to find it.
    pub fn score(&mut self, position: &Position) -> (i32, usize) {
        self.territory.survey(position, self.seat);
        let mut worth = self.food_worth(position);
        position.living().for_each(|seat| worth[seat] += self.standing(position, seat));
        let lead_over = |&rival: &usize| match position.snakes[rival].length {
            0 => OUT,
            _ => worth[self.seat] - worth[rival],
        };
        let leads = self.rivals.iter().map(lead_over);
        let mean = leads.clone().sum::<i32>() / self.rivals.len() as i32;
        let least = leads.min().unwrap_or(mean);
        let visited = position.living().map(|seat| self.territory.room(seat)).sum();
        (mean + (least - mean) / 10 * FRONT_RUNNER / 10, visited)
    }

    /// For each seat: its meals during the search, and the foods that it would reach first.
    fn food_worth(&self, position: &Position) -> [i32; SEATS] {
        let patience = (position.floor.arena.isqrt() as i32 * PATIENCE / 10).max(1);
        let meal_at = |step: u32| MEAL * patience / (patience + 10 * step as i32);
        let (mut nearest, mut all) = ([0; SEATS], [0; SEATS]);
        for (food, scent) in self.foods.iter().filter(|(food, _)| position.has_food[*food]) {
            let beyond_horizon = || {
                let seekers = position.living().filter(|&seat| self.territory.goes_on(seat));
                let walks = seekers.map(|seat| (seat, scent[position.snakes[seat].head]));
                walks.filter(|walk| walk.1 != NEVER).min_by_key(|walk| walk.1)
            };
            if let Some((seat, steps)) = self.territory.claim(*food).or_else(beyond_horizon) {
                let worth = meal_at(position.now + steps);
                nearest[seat] = nearest[seat].max(worth);
                all[seat] += worth;
            }
        }
        let mut eaten = [0; SEATS];
        position.meals.iter().for_each(|meal| eaten[meal.seat] += meal_at(meal.step));
        std::array::from_fn(|seat| {
            let (first, later) =
                (eaten[seat] + nearest[seat], (all[seat] - nearest[seat]) * LATER_FOOD / 100);
            if seat == self.seat { first + self.dulled(later) } else { self.dulled(first + later) }
        })
    }

    fn dulled(&self, worth: i32) -> i32 {
        worth * HUNGRY / (HUNGRY + self.hunger)
    }

    /// What a snake's length and room are worth.
    fn standing(&self, position: &Position, seat: usize) -> i32 {
        let length = position.snakes[seat].length as i32;
        let is_shorter =
            |other: usize| other == seat || (position.snakes[other].length as i32) < length;
        let lead = if position.living().all(is_shorter) { LEAD } else { 0 };
        let room = self.territory.room(seat) as i32;
        let floor = FLOOR * room / position.floor.arena.min(2 * HORIZON) as i32;
        let needed = length.min(HORIZON as i32);
        let danger = if room < needed {
            let is_shut_in = self.territory.is_shut_in(position, seat);
            CRAMPED * (needed - room) / needed + if is_shut_in { SHUT_IN } else { 0 }
        } else {
            0
        };
        LENGTH * length + lead + self.dulled(floor) - danger
    }
}
