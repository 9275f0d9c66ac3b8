//! The nearest foods, and the one that each snake is taken to be going for.

use crate::ai::floor::{Node, Table};
use crate::ai::versus::position::{NEVER, Position, SEATS};

/// Only this many foods are looked at, the nearest first.
const MOST: usize = 8;
/// A rival gives up on a food once another snake is nearer to it by this many steps.
const HEAD_START: u32 = 3;
/// A snake that isn't the longer needs this many steps in hand to take a rival's food.
const MARGIN: f64 = 3.0;
/// On a long way the rival will waste steps: about this many for each cell of the level's width.
const WASTE: f64 = 0.05;

pub(super) struct Food {
    pub node: Node,
    /// The steps to it from each cell. Snakes are left out, as they will have moved.
    pub steps: Table<u32>,
}

#[derive(Default)]
pub(super) struct Foods {
    known: Vec<Food>,
    /// Each seat's food, by its place in `known`.
    aims: [Option<usize>; SEATS],
}

impl Foods {
    /// Takes note of the foods on the board, and picks one for each snake.
    pub fn look(&mut self, position: &Position, seat: usize, mut nodes: Vec<Node>) {
        if nodes.len() > MOST {
            let head = position.snakes[seat].head;
            nodes.select_nth_unstable_by_key(MOST, |&it| (position.floor.distance(head, it), it));
            nodes.truncate(MOST);
        }
        self.known.retain(|food| nodes.contains(&food.node));
        nodes.retain(|&node| self.known.iter().all(|food| food.node != node));
        let find = |node: Node| Food { node, steps: position.floor.distances(&[node]).1 };
        self.known.extend(nodes.into_iter().map(find));
        let head_start = |other: usize| if other == seat { 1 } else { HEAD_START };
        self.aims = std::array::from_fn(|other| self.nearest(position, other, head_start(other)));
        self.aims[seat] = self.worth_stealing(position, seat).or(self.aims[seat]);
    }

    pub fn aim(&self, seat: usize) -> Option<&Food> {
        self.aims[seat].map(|place| &self.known[place])
    }

    /// The steps from a cell to the nearest food that is left, passing over `except`.
    pub fn steps_from(&self, position: &Position, from: Node, except: Option<Node>) -> Option<u32> {
        let left =
            self.known.iter().filter(|it| position.has_food[it.node] && Some(it.node) != except);
        left.map(|food| food.steps[from]).filter(|&steps| steps != NEVER).min()
    }

    /// A snake's nearest food. It passes over any that another snake is `head_start` steps nearer
    /// to, unless that is true of them all.
    fn nearest(&self, position: &Position, seat: usize, head_start: u32) -> Option<usize> {
        (0..self.known.len()).min_by_key(|&place| {
            let walk = |seat: usize| self.known[place].steps[position.snakes[seat].head];
            let is_ahead = |other: usize| walk(other).saturating_add(head_start) <= walk(seat);
            (position.living().any(is_ahead), walk(seat))
        })
    }

    /// The rival's food, if it is worth racing for. With two snakes and two foods, taking the
    /// rival's first is best: its walk is then wasted, and our own food is still there afterwards.
    fn worth_stealing(&self, position: &Position, seat: usize) -> Option<usize> {
        let is_duel = position.living().count() == 2 && self.known.len() == 2;
        let rival = position.living().find(|&other| other != seat).filter(|_| is_duel)?;
        let ([me, they], own, theirs) =
            ([seat, rival].map(|it| position.snakes[it]), self.aim(seat)?, self.aim(rival)?);
        let has_time_for_both =
            own.steps[me.head].saturating_add(theirs.steps[own.node]) < theirs.steps[they.head];
        let slack = if me.length > they.length { 0.0 } else { WASTE * position.width() - MARGIN };
        let is_in_time =
            f64::from(theirs.steps[me.head]) <= f64::from(theirs.steps[they.head]) + slack;
        self.aims[rival].filter(|_| is_in_time && !has_time_for_both)
    }
}
