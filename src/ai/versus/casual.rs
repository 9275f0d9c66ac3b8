//! An opponent that heads for food, and looks one step ahead.

use std::collections::HashSet;

use super::Contender;
use crate::rules::field::Ahead;
use crate::rules::grid::{Cell, Direction};
use crate::rules::random::{Purpose, Random};
use crate::rules::round::{Choice, RoundBoard};

pub(super) struct Habits {
    /// The chance of missing a turn toward food.
    pub lateness: f32,
    /// Whether it keeps out of pockets, and away from longer heads.
    pub is_wary: bool,
}

pub(super) struct Casual {
    seat: usize,
    habits: Habits,
    random: Random,
}

impl Casual {
    pub fn new(board: &RoundBoard, seat: usize, habits: Habits) -> Self {
        Self { seat, habits, random: Random::new(board.planner_seed(seat), Purpose::Planner, 0) }
    }

    fn is_risky(&self, board: &RoundBoard, cell: Cell) -> bool {
        let (shape, length) = (board.level().shape(), board.length(self.seat));
        let is_threat = |other: usize| {
            other != self.seat
                && board.length(other) >= length
                && shape.distance(board.snakes()[other][0], cell) == 1
        };
        let (mut seen, mut open) = (HashSet::from([cell]), vec![cell]);
        let is_free = |next: Cell| board.field().is_vacant(next) || board.foods().contains(&next);
        while let Some(cell) = open.pop().filter(|_| seen.len() < length) {
            open.extend(shape.neighbours(cell).filter(|&next| is_free(next) && seen.insert(next)));
        }
        seen.len() < length || board.living().any(is_threat)
    }
}

impl Contender for Casual {
    fn choose(&mut self, board: &RoundBoard) -> Choice {
        let Some(heading) = board.heading(self.seat) else { return Choice::Step(Direction::Up) };
        let is_late = self.random.chance(self.habits.lateness);
        let mut ways = Direction::ALL;
        self.random.shuffle(&mut ways);
        let rank = |way: Direction| {
            let (Ahead::Floor(cell) | Ahead::Food(cell)) = board.ahead(self.seat, way) else {
                return None;
            };
            let walks =
                board.foods().iter().map(|&food| board.level().shape().distance(cell, food));
            let is_risky = self.habits.is_wary && self.is_risky(board, cell);
            Some(((is_risky, is_late && way != heading, walks.min()), way))
        };
        let best = ways.into_iter().filter_map(rank).min_by_key(|it| it.0);
        Choice::Step(best.map_or(heading, |it| it.1))
    }
}
