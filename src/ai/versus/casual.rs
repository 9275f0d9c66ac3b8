//! The rivals who play as people do: they look for food now and then, run at it in straight lines,
//! miss some turns, and see only one step ahead.

use super::position::Position;
use super::territory::{HORIZON, Territory};
use crate::ai::Contender;
use crate::ai::floor::{Node, Table, WALL};
use crate::rules::random::Random;
use crate::rules::round::{Choice, RoundBoard};

/// The chances hold on each step where they apply.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// The chance that it looks where the food is now.
    glances: f32,
    /// The chance that it runs past a turn toward food.
    overshoots: f32,
    /// The chance that it turns too late for what is straight ahead.
    blunders: f32,
    /// The chance that it sees a rival about to take the cell that it wants.
    gives_way: f32,
    /// Whether it keeps out of pockets, and leaves food that a rival will get.
    is_wary: bool,
}

pub(super) const DREAMY: Habits =
    Habits { glances: 0.15, overshoots: 0.5, blunders: 0.015, gives_way: 0.95, is_wary: false };
pub(super) const DAWDLING: Habits =
    Habits { glances: 0.15, overshoots: 0.5, blunders: 0.012, gives_way: 0.97, is_wary: true };
pub(super) const RECKLESS: Habits =
    Habits { glances: 0.35, overshoots: 0.25, blunders: 0.008, gives_way: 1.0, is_wary: true };
pub(super) const WARY: Habits =
    Habits { glances: 0.5, overshoots: 0.12, blunders: 0.0, gives_way: 1.0, is_wary: true };
pub(super) const SHARP: Habits =
    Habits { glances: 1.0, overshoots: 0.0, blunders: 0.0, gives_way: 1.0, is_wary: true };

/// Nobody blunders in a round's first steps, which would end it before it was one.
const WARM_UP: u64 = 60;
/// A food is lost once a rival is nearer to it by this many steps.
const HEAD_START: u32 = 3;

pub(super) struct Casual {
    seat: usize,
    habits: Habits,
    random: Random,
    position: Position,
    territory: Territory,
    /// The way to the food that it last saw, until it gets there.
    food_distances: Option<Table<u32>>,
}

impl Contender for Casual {
    fn choose(&mut self, board: &RoundBoard) -> Choice {
        self.position.copy(board);
        let head = self.position.snakes[self.seat].head;
        let heading = board.heading(self.seat);
        let ahead = heading.map_or(WALL, |way| self.position.floor.around[head][way as usize]);
        if board.steps() >= WARM_UP && self.random.chance(self.habits.blunders) {
            return self.position.choice(board, self.seat, None);
        }
        self.food_distances.take_if(|steps| steps[head] == 0);
        let glances = self.random.chance(self.habits.glances);
        if glances {
            let (_, steps) = self.position.floor.distances(&self.foods_to_try_for(board));
            self.food_distances = Some(steps);
        }
        let overshoots = self.random.chance(self.habits.overshoots);
        let gives_way = self.random.chance(self.habits.gives_way);
        let mut exits: Vec<Node> = self.position.exits(self.seat).collect();
        self.random.shuffle(&mut exits);
        let best = exits.into_iter().min_by_key(|&exit| {
            let is_contested = gives_way && self.is_contested(exit);
            let lacks =
                self.habits.is_wary.then(|| [false, glances].map(|it| self.room_lacking(exit, it)));
            let steps_to_food = self.food_distances.as_ref().map(|steps| steps[exit]);
            let is_turn = exit != ahead;
            (
                lacks.map(|it| it[0]),
                is_contested,
                lacks,
                overshoots && is_turn,
                steps_to_food,
                is_turn,
            )
        });
        self.position.choice(board, self.seat, best)
    }
}

impl Casual {
    pub fn new(board: &RoundBoard, seat: usize, random: Random, habits: Habits) -> Self {
        let position = Position::new(board);
        Self {
            seat,
            habits,
            random,
            territory: Territory::new(&position),
            position,
            food_distances: None,
        }
    }

    fn foods_to_try_for(&self, board: &RoundBoard) -> Vec<Node> {
        let Position { floor, snakes, .. } = &self.position;
        let is_lost = |food: Node| {
            let walk = |seat: usize| floor.distance(snakes[seat].head, food);
            self.habits.is_wary && board.living().any(|it| walk(it) + HEAD_START <= walk(self.seat))
        };
        let (lost, open): (Vec<Node>, Vec<Node>) =
            board.foods().iter().map(|&food| floor.node(food)).partition(|&food| is_lost(food));
        if open.is_empty() { lost } else { open }
    }

    /// By how many cells the room beyond an exit falls short of the snake's length.
    fn room_lacking(&mut self, exit: Node, minds_rivals: bool) -> usize {
        let rivals: Vec<usize> = self.rivals().filter(|_| minds_rivals).collect();
        let room = self.territory.room_behind(&self.position, self.seat, exit, &rivals);
        (self.position.snakes[self.seat].length as usize).min(HORIZON).saturating_sub(room)
    }

    /// Whether a head that it can't beat may get there too, or a meal may keep a tail there.
    fn is_contested(&self, exit: Node) -> bool {
        let position = &self.position;
        self.rivals().any(|rival| {
            let is_match = position.snakes[rival].length >= position.snakes[self.seat].length;
            let is_tail = position.body(rival, position.snakes[rival].length - 1) == exit;
            position
                .exits(rival)
                .any(|next| is_match && next == exit || is_tail && position.has_food[next])
        })
    }

    fn rivals(&self) -> impl Iterator<Item = usize> {
        self.position.living().filter(|&seat| seat != self.seat)
    }
}
