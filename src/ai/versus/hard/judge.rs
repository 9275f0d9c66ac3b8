//! What a position is worth to one snake: its length, food and room, less those of its rivals.
//!
//! Worth is counted in cells of length. The weights were tuned by play.

use crate::ai::floor::{Node, Table};
use crate::ai::versus::position::{NEVER, Position, SEATS, Snake};
use crate::ai::versus::scent::scent;
use crate::ai::versus::territory::{HORIZON, Territory};

/// For a meal now, besides the length. A later one counts less, whether eaten or only foreseen.
const MEAL: f64 = 1.05;
/// The share of the level's width that a snake walks while a meal's worth halves.
const PATIENCE: f64 = 0.31;
/// What a snake's other foods count beside its nearest.
const LATER_FOOD: f64 = 0.35;
/// For all the floor, which is where the next food will fall.
const FLOOR: f64 = 0.24;
/// For being the longest, whom the others must give way to.
const LEAD: f64 = 0.1;
/// Against a snake with no room. It fades to nothing at twice its length and `ELBOW_ROOM` more.
const CRAMPED: f64 = 5.8;
const ELBOW_ROOM: usize = 14;
const SHUT_IN: f64 = 4.2;
/// What a rival's danger counts beside the judged snake's own.
const ATTACK: f64 = 1.6;
/// The lead over a rival that is out.
const OUT: f64 = 16.0;
/// After this many searches without a meal, the floor and all food but the snake's own next count
/// half. Or else it would stand between a rival and the food for ever.
const HUNGRY: f64 = 45.0;
/// Only so many foods are looked at, the nearest.
const FOODS: usize = 8;

pub(super) struct Judge {
    seat: usize,
    territory: Territory,
    /// Each with its scent.
    foods: Vec<(Node, Table<u32>)>,
    /// Those that were on the board when the search began.
    rivals: Vec<usize>,
    /// The snake's, at the last search.
    length: u32,
    /// The searches since that last changed.
    hunger: f64,
}

impl Judge {
    pub fn new(position: &Position, seat: usize) -> Self {
        let territory = Territory::new(position);
        Self { seat, territory, foods: Vec::new(), rivals: Vec::new(), length: 0, hunger: 0.0 }
    }

    /// Takes note of the food and the rivals, before a search.
    pub fn look(&mut self, position: &Position, mut foods: Vec<Node>) {
        let Snake { head, length } = position.snakes[self.seat];
        self.hunger = if length == self.length { self.hunger + 1.0 } else { 0.0 };
        self.length = length;
        self.rivals = position.living().filter(|&seat| seat != self.seat).collect();
        if foods.len() > FOODS {
            let nearness = |&food: &Node| (position.floor.distance(head, food), food);
            foods.select_nth_unstable_by_key(FOODS, nearness);
            foods.truncate(FOODS);
        }
        self.foods.retain(|(known, _)| foods.contains(known));
        foods.retain(|&food| self.foods.iter().all(|&(known, _)| known != food));
        self.foods.extend(foods.into_iter().map(|food| (food, scent(&position.floor, &[food]))));
    }

    pub fn steps_to_food(&self, position: &Position, from: Node) -> u32 {
        let left = self.foods.iter().filter(|(food, _)| position.has_food[*food]);
        left.map(|(_, scent)| scent[from]).min().unwrap_or(NEVER)
    }

    /// The snake's mean lead over its rivals, and the cells that were visited to find it.
    pub fn score(&mut self, position: &Position) -> (f64, usize) {
        self.territory.survey(position, self.seat);
        let food = self.food_worth(position);
        let worth = |seat: usize| food[seat] + self.standing(position, seat);
        let own = worth(self.seat);
        let lead_over = |&rival: &usize| {
            if position.snakes[rival].length == 0 { OUT } else { own - worth(rival) }
        };
        let lead = self.rivals.iter().map(lead_over).sum::<f64>() / self.rivals.len() as f64;
        (lead, position.living().map(|seat| self.territory.room(seat)).sum())
    }

    /// For each seat: its meals during the search, and the foods that it would reach first.
    fn food_worth(&self, position: &Position) -> [f64; SEATS] {
        let patience = PATIENCE * (position.floor.arena as f64).sqrt();
        let meal_at = |step: u32| MEAL * patience / (patience + f64::from(step));
        let [mut eaten, mut nearest, mut foreseen] = [[0.0_f64; SEATS]; 3];
        position.meals.iter().for_each(|meal| eaten[meal.seat] += meal_at(meal.step));
        for (food, scent) in self.foods.iter().filter(|(food, _)| position.has_food[*food]) {
            let beyond_horizon = || {
                let seekers = position.living().filter(|&seat| self.territory.goes_on(seat));
                let walks = seekers.map(|seat| (seat, scent[position.snakes[seat].head]));
                walks.filter(|walk| walk.1 != NEVER).min_by_key(|walk| walk.1)
            };
            if let Some((seat, steps)) = self.territory.claim(*food).or_else(beyond_horizon) {
                let worth = meal_at(position.now + steps);
                nearest[seat] = nearest[seat].max(worth);
                foreseen[seat] += worth;
            }
        }
        std::array::from_fn(|seat| {
            let first = eaten[seat] + nearest[seat];
            let later = LATER_FOOD * (foreseen[seat] - nearest[seat]);
            if seat == self.seat { first + self.dulled(later) } else { self.dulled(first + later) }
        })
    }

    /// What a snake's length and room are worth.
    fn standing(&self, position: &Position, seat: usize) -> f64 {
        let length = position.snakes[seat].length;
        let is_behind = |other: usize| other == seat || position.snakes[other].length < length;
        let lead = if position.living().all(is_behind) { LEAD } else { 0.0 };
        let room = self.territory.room(seat) as f64;
        let floor = FLOOR * room / position.floor.arena.min(2 * HORIZON) as f64;
        let needed = (2 * length as usize + ELBOW_ROOM).min(HORIZON) as f64;
        let lacking = (1.0 - room / needed).max(0.0);
        let shut_in = if self.territory.is_shut_in(position, seat) { SHUT_IN } else { 0.0 };
        let danger = CRAMPED * lacking * lacking + shut_in;
        let weight = if seat == self.seat { 1.0 } else { ATTACK };
        f64::from(length) + lead + self.dulled(floor) - weight * danger
    }

    fn dulled(&self, worth: f64) -> f64 {
        worth * HUNGRY / (HUNGRY + self.hunger)
    }
}
