//! What a position is worth to one snake: its length, food and room, less those of its rivals.
//!
//! Worth is counted in cells of length. The weights were tuned by play.

use super::foods::Foods;
use crate::ai::floor::Node;
use crate::ai::versus::position::Position;
use crate::ai::versus::territory::{HORIZON, Territory};

/// The worth of being a step nearer to the snake's food. It is the same however far that is, or
/// on a large level any trifle would outweigh it.
const STEP: f64 = 0.05;
/// What a rival's step counts beside the snake's own.
const RIVAL_STEP: f64 = 0.3;
/// Of equally short ways, the best leads toward the next food, and then toward the middle.
const NEXT_FOOD_STEP: f64 = 0.15;
const CENTRE_STEP: f64 = 0.05;
/// The worth of holding all the floor, which is where the next food will fall.
const FLOOR: f64 = 0.24;
/// The worth of being the longest, whom the others must give way to.
const LONGEST: f64 = 0.1;
/// The cost of having no room. It fades to nothing at twice the snake's length and `ELBOW_ROOM` more.
const CRAMPED: f64 = 5.8;
const ELBOW_ROOM: usize = 14;
const SHUT_IN: f64 = 4.2;
/// What a rival's danger counts beside the snake's own, while it doesn't lead.
const ATTACK: f64 = 1.6;
/// Each cell of a lead makes the snake's own danger count this much more, and its rivals' less.
const CAUTION: f64 = 0.4;
const MOST_CAUTION: f64 = 11.0;
/// What a rival that is out has lost besides its length.
const OUT: f64 = 16.0;
/// At this hunger the floor and the rivals' steps count half. Or else the snake would stand
/// between a rival and the food for ever.
const HUNGRY: f64 = 4.0;
/// At this hunger a snake that doesn't lead takes it that the round will be lost on time.
const STARVING: f64 = 30.0;

pub(super) struct Evaluator {
    pub foods: Foods,
    seat: usize,
    territory: Territory,
    /// The seats of the rivals that were on the board when the search began.
    rivals: Vec<usize>,
    /// The snake's length when the search began, and by how much it was then the longest.
    length: u32,
    lead: u32,
    /// The searches since the last meal, counted in widths of the level.
    hunger: f64,
}

impl Evaluator {
    pub fn new(position: &Position, seat: usize) -> Self {
        let (foods, territory) = (Foods::default(), Territory::new(position));
        Self { foods, seat, territory, rivals: Vec::new(), length: 0, lead: 0, hunger: 0.0 }
    }

    /// Takes note of the food and the rivals, before a search.
    pub fn look(&mut self, position: &Position, foods: Vec<Node>) {
        let length = position.snakes[self.seat].length;
        self.hunger =
            if length == self.length { self.hunger + 1.0 / position.width() } else { 0.0 };
        self.rivals = position.living().filter(|&seat| seat != self.seat).collect();
        let longest = self.rivals.iter().map(|&rival| position.snakes[rival].length).max();
        (self.length, self.lead) = (length, length.saturating_sub(longest.unwrap_or(0)));
        self.foods.look(position, self.seat, foods);
    }

    pub fn is_starving(&self) -> bool {
        self.lead == 0 && self.hunger > STARVING
    }

    /// The snake's mean lead over its rivals, and the cells that were visited to find it.
    pub fn score(&mut self, position: &Position) -> (f64, usize) {
        self.territory.survey(position, self.seat);
        let urge = STEP * if self.lead > 0 { 1.0 } else { 1.0 + self.hunger };
        let own = self.standing(position, self.seat) - urge * self.own_steps(position);
        let lead_over = |&rival: &usize| {
            if position.snakes[rival].length == 0 {
                return own + OUT;
            }
            let steps = self.dulled(RIVAL_STEP * self.meal_time(position, rival));
            own - self.standing(position, rival) + urge * steps
        };
        let lead = self.rivals.iter().map(lead_over).sum::<f64>() / self.rivals.len() as f64;
        (lead, position.living().map(|seat| self.territory.room(seat)).sum())
    }

    /// The steps to the snake's meal, and a little of those that will follow it.
    fn own_steps(&self, position: &Position) -> f64 {
        let (head, aim) = (position.snakes[self.seat].head, self.foods.aim(self.seat));
        let next = self.foods.steps_from(position, head, aim.map(|food| food.node)).unwrap_or(0);
        // From the edge to the middle, centrality rises by 100 in half a width.
        let inland = f64::from(position.floor.centrality[head]) * position.width() / 200.0;
        self.meal_time(position, self.seat) + NEXT_FOOD_STEP * f64::from(next)
            - CENTRE_STEP * inland
    }

    /// The step of the search on which a snake has its food, or could be there.
    fn meal_time(&self, position: &Position, seat: usize) -> f64 {
        let Some(food) = self.foods.aim(seat) else { return 0.0 };
        let meal = position.meals.iter().find(|meal| meal.food == food.node);
        let walk = food.steps[position.snakes[seat].head];
        f64::from(match (meal, self.territory.claim(food.node)) {
            (Some(meal), _) if meal.seat == seat => meal.step,
            (None, Some((first, steps))) if first == seat => position.now + steps,
            (None, Some((_, steps))) => position.now + walk.max(steps + 1),
            _ => position.now + walk,
        })
    }

    /// What a snake's length and room are worth.
    fn standing(&self, position: &Position, seat: usize) -> f64 {
        let length = position.snakes[seat].length;
        let is_behind = |other: usize| other == seat || position.snakes[other].length < length;
        let longest = if position.living().all(is_behind) { LONGEST } else { 0.0 };
        let room = self.territory.room(seat) as f64;
        let floor = FLOOR * room / position.floor.arena.min(2 * HORIZON) as f64;
        let needed = (2 * length as usize + ELBOW_ROOM).min(HORIZON) as f64;
        let lacking = (1.0 - room / needed).max(0.0);
        let shut_in = if self.territory.is_shut_in(position, seat) { SHUT_IN } else { 0.0 };
        let danger = CRAMPED * lacking * lacking + shut_in;
        let caution = (1.0 + CAUTION * f64::from(self.lead)).min(MOST_CAUTION);
        let weight = if seat == self.seat { caution } else { ATTACK / caution };
        f64::from(length) + longest + self.dulled(floor) - weight * danger
    }

    fn dulled(&self, worth: f64) -> f64 {
        worth * HUNGRY / (HUNGRY + self.hunger)
    }
}
