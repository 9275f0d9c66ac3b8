//! The body and the steps tried since, as one line that never crosses itself.
//!
//! A head that lives through a step onto its own trail has closed a loop that is long enough for
//! the snake and has no food left on it. It can follow that loop for ever. So a search only ever
//! has to try fresh cells, and ends at the first step onto an old one.

use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::ai::position::{NEVER, Position};
use crate::rules::grid::Direction;

/// A walk over fresh cells, or the most that any such walk could come to.
#[derive(Clone, Copy, Default)]
pub(super) struct Walk {
    pub steps: u32,
    pub meals: u32,
    /// The steps on which the tail moves too.
    pub tail_steps: u32,
}

impl Walk {
    pub fn and_step(self, is_meal: bool) -> Self {
        self + Self { steps: 1, meals: u32::from(is_meal), tail_steps: u32::from(!is_meal) }
    }
}

impl std::ops::Add for Walk {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            steps: self.steps + other.steps,
            meals: self.meals + other.meals,
            tail_steps: self.tail_steps + other.tail_steps,
        }
    }
}

#[derive(Clone)]
pub(super) struct Trail<'a> {
    pub floor: &'a Floor,
    /// The body's nodes, from where the tail began to where the head is.
    nodes: Vec<Node>,
    /// Each node's place in `nodes`, from 1. It is 0 for a fresh node.
    places: Table<u32>,
    pub has_food: Table<bool>,
    first_length: usize,
    vacated: u32,
}

impl<'a> Trail<'a> {
    pub fn new(position: &Position<'a>) -> Self {
        let mut places = position.floor.table(0);
        places[WALL] = NEVER;
        position.body.iter().zip(1..).for_each(|(&node, place)| places[node] = place);
        Self {
            floor: position.floor,
            nodes: position.body.clone(),
            places,
            has_food: position.has_food.clone(),
            first_length: position.body.len(),
            vacated: 0,
        }
    }

    pub fn head(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    pub fn heading(&self) -> Direction {
        let neck = self.nodes.iter().rev().nth(1);
        let back = neck.and_then(|&neck| self.floor.direction(self.head(), neck));
        back.map_or(Direction::Right, Direction::opposite)
    }

    pub fn length(&self) -> u32 {
        self.nodes.len() as u32 - self.vacated
    }

    pub fn steps(&self) -> &[Node] {
        &self.nodes[self.first_length..]
    }

    pub fn is_fresh(&self, node: Node) -> bool {
        self.places[node] == 0
    }

    /// Steps onto a fresh node.
    pub fn push(&mut self, node: Node) {
        self.nodes.push(node);
        self.places[node] = self.nodes.len() as u32;
        self.vacated += u32::from(!self.has_food[node]);
    }

    pub fn pop(&mut self) {
        let head = self.head();
        self.nodes.pop();
        self.places[head] = 0;
        self.vacated -= u32::from(!self.has_food[head]);
    }

    /// The oldest part of the trail beside `node`, if a head that came by `walk` may step onto it.
    pub fn exit(&self, node: Node, walk: Walk) -> Option<Node> {
        // Less one, a fresh node's place wraps round to be the greatest.
        let age = |&next: &Node| self.places[next].wrapping_sub(1);
        let oldest = self.floor.around[node].into_iter().min_by_key(age)?;
        (!self.is_fresh(oldest) && self.closes_loop(self.places[oldest], walk)).then_some(oldest)
    }

    /// Whether the head may step, after `walk`, onto where it was after `earlier`.
    pub fn may_return(&self, earlier: Walk, walk: Walk) -> bool {
        self.closes_loop(self.nodes.len() as u32 + earlier.steps, walk)
    }

    /// The steps that the tail has yet to make before the head may enter this part of the trail.
    pub fn wait(&self, node: Node) -> u32 {
        self.places[node].saturating_sub(self.vacated)
    }

    pub fn wins(&self, walk: Walk) -> bool {
        (self.length() + walk.meals) as usize >= self.floor.goal
    }

    /// Whether the snake moves far enough to count as safe, loop or none. It takes a long dead end.
    pub fn lasts(&self, walk: Walk) -> bool {
        self.steps().len() + walk.steps as usize >= self.floor.arena
    }

    fn closes_loop(&self, place: u32, walk: Walk) -> bool {
        let is_neck =
            place + 1 == self.nodes.len() as u32 + walk.steps && self.length() + walk.meals > 1;
        place <= self.vacated + walk.tail_steps + 1 && !is_neck
    }
}
