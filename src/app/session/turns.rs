//! The turns that a player has asked for and the snake hasn't made yet.

use std::collections::VecDeque;

use crate::rules::grid::Direction;

const CAPACITY: usize = 3;

#[derive(Debug, Default)]
pub(in crate::app) struct Turns(VecDeque<Direction>);

impl Turns {
    /// Queues a turn, unless the snake would be going that way by then.
    pub fn push(&mut self, way: Direction, course: Option<Direction>) {
        let follow = |course: Option<Direction>, &turn: &Direction| {
            if course == Some(turn.opposite()) { course } else { Some(turn) }
        };
        let is_repeat = self.0.back() == Some(&way);
        if self.0.iter().fold(course, follow) != Some(way) && !is_repeat && self.0.len() < CAPACITY
        {
            self.0.push_back(way);
        }
    }

    /// The next turn, passing over any that lead back into the neck.
    pub fn pop(&mut self, heading: Option<Direction>) -> Option<Direction> {
        std::iter::from_fn(|| self.0.pop_front()).find(|way| Some(way.opposite()) != heading)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
