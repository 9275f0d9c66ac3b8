//! A round's board in a form that is quick to step, and to step back.
//!
//! Each cell holds the step at which it comes free, so tails move by themselves as time passes.
//! No new food appears, since nobody can know where it will.

use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::rules::grid::Direction;
use crate::rules::round::{Choice, End, RoundBoard, SNAKES};

pub(super) const SEATS: usize = *SNAKES.end();
pub(super) const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub(super) struct Snake {
    pub head: Node,
    /// 0 if it is out.
    pub length: u32,
}

pub(super) struct Meal {
    pub seat: usize,
    pub step: u32,
    pub food: Node,
}

/// What [`Position::undo`] needs to take a step back.
pub(super) struct Before {
    snakes: [Snake; SEATS],
    changes: usize,
    meals: usize,
}

pub(super) struct Position {
    pub floor: Floor,
    pub snakes: [Snake; SEATS],
    /// The steps made since the board was copied. Other times are counted from then too.
    pub now: u32,
    /// The first step on which a head may enter each cell, if nobody eats before then.
    pub free_at: Table<u32>,
    pub has_food: Table<bool>,
    pub meals: Vec<Meal>,
    /// The cells that each head has been on. The last ones are its body.
    trails: [Vec<Node>; SEATS],
    /// The values of `free_at` that steps have replaced.
    changes: Vec<(Node, u32)>,
    target: usize,
    last_step: u64,
}

impl Position {
    pub fn new(board: &RoundBoard) -> Self {
        let floor = Floor::new(board.level());
        let mut position = Self {
            snakes: Default::default(),
            now: 0,
            free_at: floor.table(0),
            has_food: floor.table(false),
            meals: Vec::new(),
            trails: Default::default(),
            changes: Vec::new(),
            target: board.target(),
            last_step: 0,
            floor,
        };
        position.copy(board);
        position
    }

    /// Takes over a board of the same round. Any steps must have been undone.
    pub fn copy(&mut self, board: &RoundBoard) {
        self.last_step = board.most_steps() - board.steps();
        self.has_food.0.fill(false);
        board.foods().iter().for_each(|&food| self.has_food[self.floor.node(food)] = true);
        self.free_at.0.fill(0);
        self.free_at[WALL] = NEVER;
        for (seat, body) in board.snakes().iter().enumerate() {
            let trail: Vec<Node> = body.iter().rev().map(|&cell| self.floor.node(cell)).collect();
            trail.iter().zip(1..).for_each(|(&node, step)| self.free_at[node] = step);
            let head = trail.last().copied().unwrap_or(WALL);
            self.snakes[seat] = Snake { head, length: trail.len() as u32 };
            self.trails[seat] = trail;
        }
    }

    pub fn living(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let snakes = self.snakes;
        (0..SEATS).filter(move |&seat| snakes[seat].length > 0)
    }

    /// The side of a square that is as large as the arena.
    pub fn width(&self) -> f64 {
        (self.floor.arena as f64).sqrt()
    }

    /// The cell so many places behind a living snake's head.
    pub fn body(&self, seat: usize, place: u32) -> Node {
        self.trails[seat][self.trails[seat].len() - 1 - place as usize]
    }

    /// The cells next to a head that are free on the next step.
    pub fn exits(&self, seat: usize) -> impl Iterator<Item = Node> {
        let around = self.floor.around[self.snakes[seat].head];
        around.into_iter().filter(|&node| self.free_at[node] <= self.now + 1)
    }

    /// The step onto one of a snake's exits. With none to take, it goes straight on.
    pub fn choice(&self, board: &RoundBoard, seat: usize, exit: Option<Node>) -> Choice {
        let way = exit.and_then(|exit| self.floor.direction(self.snakes[seat].head, exit));
        Choice::Step(way.or(board.heading(seat)).unwrap_or(Direction::Up))
    }

    /// Moves each living head to its cell.
    pub fn step(&mut self, heads: [Node; SEATS]) -> Before {
        let before =
            Before { snakes: self.snakes, changes: self.changes.len(), meals: self.meals.len() };
        let living = self.living();
        self.now += 1;
        for seat in living.clone() {
            if self.has_food[heads[seat]] {
                self.change_body(seat, |step| step + 1);
                self.snakes[seat].length += 1;
                self.meals.push(Meal { seat, step: self.now, food: heads[seat] });
            }
        }
        self.meals[before.meals..].iter().for_each(|meal| self.has_food[meal.food] = false);
        let mut crashes = [false; SEATS];
        for seat in living.clone() {
            let wins_cell = |other: usize| {
                other != seat
                    && heads[other] == heads[seat]
                    && self.snakes[other].length >= self.snakes[seat].length
            };
            crashes[seat] = self.free_at[heads[seat]] > self.now || living.clone().any(wins_cell);
        }
        for seat in living.filter(|&seat| crashes[seat]) {
            self.snakes[seat] = before.snakes[seat];
            self.change_body(seat, |_| 0);
            self.snakes[seat].length = 0;
        }
        for seat in self.living() {
            self.change(heads[seat], self.now + self.snakes[seat].length);
            self.snakes[seat].head = heads[seat];
            self.trails[seat].push(heads[seat]);
        }
        before
    }

    pub fn undo(&mut self, before: Before) {
        for seat in self.living() {
            self.trails[seat].pop();
        }
        self.changes.drain(before.changes..).rev().for_each(|(node, old)| self.free_at[node] = old);
        self.meals.drain(before.meals..).for_each(|meal| self.has_food[meal.food] = true);
        self.snakes = before.snakes;
        self.now -= 1;
    }

    /// The cells that the steps so far have written to, which is what they cost.
    pub fn changes(&self) -> usize {
        self.changes.len()
    }

    pub fn end(&self) -> Option<End> {
        let lengths = self.snakes.map(|snake| snake.length as usize);
        End::of(&lengths, self.target, u64::from(self.now) == self.last_step)
    }

    fn change_body(&mut self, seat: usize, new: impl Fn(u32) -> u32) {
        let end = self.trails[seat].len();
        for place in end - self.snakes[seat].length as usize..end {
            let node = self.trails[seat][place];
            self.change(node, new(self.free_at[node]));
        }
    }

    fn change(&mut self, node: Node, free_at: u32) {
        self.changes.push((node, std::mem::replace(&mut self.free_at[node], free_at)));
    }
}
