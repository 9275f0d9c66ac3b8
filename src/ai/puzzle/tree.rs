//! The positions that a search has come to, as a tree of steps.
//!
//! A position holds only its head. Its body is the heads of the positions before it.

use std::collections::{HashMap, HashSet};

use super::layout::{Item, Layout};
use super::tour::{self, IMPOSSIBLE, Stops};
use crate::ai::floor::{NONE, Node};
use crate::ai::work::Work;
use crate::rules::game::Board;
use crate::rules::grid::Direction;

/// The work of keeping a position. It is about the bytes that one takes, so a budget of work is
/// one of memory too.
const POSITION_WORK: usize = 32;

/// A position's place in the tree.
pub(super) type Id = u32;

/// Names all that still matters in a position. With 128 bits, no two share a key by chance.
pub(super) type Seen = HashSet<u128>;

#[derive(Clone, Copy)]
pub(super) struct Position {
    parent: Id,
    pub head: Node,
    pub steps: u32,
    /// Its place among the tree's remainders.
    pub remainder: u32,
}

/// What is left to fetch. Many positions share one.
#[derive(Clone)]
pub(super) struct Remainder {
    /// For each of the layout's items.
    is_left: Vec<bool>,
    pub foods: u32,
    stops: Stops,
    keys_taken: usize,
    key: u128,
}

/// A step that doesn't kill the snake.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub id: Id,
    /// No solution from it has fewer steps.
    pub estimate: u32,
}

pub(super) struct Tree<'a> {
    pub layout: &'a Layout,
    pub root: Child,
    positions: Vec<Position>,
    remainders: Vec<Remainder>,
    remainder_by_key: HashMap<u128, u32>,
    /// The snake's length once it has eaten everything.
    goal: u32,
    /// The body of the position that was last expanded, head first.
    body: Vec<Node>,
}

impl<'a> Tree<'a> {
    /// `layout` is that of the same board.
    pub fn new(layout: &'a Layout, board: &Board) -> Self {
        let body: Vec<Node> = board.snake().map(|cell| layout.floor.node(cell)).collect();
        let position = |(&head, id): (&Node, Id)| Position {
            parent: id.saturating_sub(1),
            head,
            steps: 0,
            remainder: 0,
        };
        let everything = Remainder {
            is_left: vec![true; layout.items.len()],
            foods: board.foods().len() as u32,
            stops: layout.items.iter().map(|item| item.stop).sum(),
            keys_taken: 0,
            key: 0,
        };
        let estimate = everything.estimate(layout, body[0], body.get(1).copied().unwrap_or(NONE));
        Self {
            layout,
            root: Child { id: body.len() as Id - 1, estimate },
            positions: body.iter().rev().zip(0..).map(position).collect(),
            remainders: vec![everything],
            remainder_by_key: HashMap::new(),
            goal: board.level().goal() as u32,
            body,
        }
    }

    pub fn position(&self, id: Id) -> Position {
        self.positions[id as usize]
    }

    pub fn remainder(&self, id: Id) -> &Remainder {
        &self.remainders[self.position(id).remainder as usize]
    }

    pub fn moves_to(&self, id: Id) -> Vec<Direction> {
        let back =
            std::iter::successors(Some(self.position(id)), |it| Some(self.position(it.parent)));
        let step =
            |it: Position| self.layout.floor.direction(self.position(it.parent).head, it.head);
        let mut moves: Vec<Direction> =
            back.take_while(|it| it.steps > 0).filter_map(step).collect();
        moves.reverse();
        moves
    }

    /// Adds a position's children to the tree, but for those from which no tour is possible. It
    /// has none if one like it has been `seen`.
    pub fn expand(
        &mut self,
        id: Id,
        seen: &mut Seen,
        work: &mut Work<'_>,
    ) -> impl Iterator<Item = Child> + use<> {
        self.trace_body(id);
        work.spend(self.body.len());
        let mut children = [None; 4];
        if seen.insert(self.key(id)) {
            children = self.layout.floor.around[self.body[0]].map(|next| self.step(id, next, work));
        }
        children.into_iter().flatten()
    }

    fn trace_body(&mut self, id: Id) {
        let length = (self.goal - self.remainder(id).foods) as usize;
        let back = std::iter::successors(Some(id), |&id| Some(self.positions[id as usize].parent));
        self.body.clear();
        self.body.extend(back.take(length).map(|id| self.positions[id as usize].head));
    }

    /// A part of the body that will have gone before the head can get to it is left out, so that
    /// the many equally long ways to one place count as one.
    fn key(&self, id: Id) -> u128 {
        let (layout, length) = (self.layout, self.body.len() as u32);
        let parts = self.body.iter().zip(0..);
        parts
            .filter(|&(&part, place)| {
                place < 2 || layout.is_within(self.body[0], part, length - place)
            })
            .map(|(&part, place)| layout.marks[part].wrapping_mul(2 * u128::from(place) + 3))
            .fold(self.remainder(id).key, u128::wrapping_add)
    }

    fn step(&mut self, parent: Id, head: Node, work: &mut Work<'_>) -> Option<Child> {
        let (layout, before) = (self.layout, self.position(parent));
        // The tail makes way, unless it is the neck too.
        let staying = &self.body[..self.body.len().min(2).max(self.body.len() - 1)];
        if layout.keys_for[head] > self.remainder(parent).keys_taken || staying.contains(&head) {
            return None;
        }
        let remainder =
            match layout.item_on[head].filter(|&item| self.remainder(parent).is_left[item]) {
                Some(item) => self.without(before.remainder, item, work),
                None => before.remainder,
            };
        let estimate = self.remainders[remainder as usize].estimate(layout, head, before.head);
        (estimate < IMPOSSIBLE).then(|| {
            work.spend(POSITION_WORK);
            self.positions.push(Position { parent, head, steps: before.steps + 1, remainder });
            Child { id: self.positions.len() as Id - 1, estimate }
        })
    }

    fn without(&mut self, remainder: u32, place: usize, work: &mut Work<'_>) -> u32 {
        let (item, before) = (self.layout.items[place], &self.remainders[remainder as usize]);
        let key = before.key.wrapping_add(self.layout.marks[item.node]);
        if let Some(&known) = self.remainder_by_key.get(&key) {
            return known;
        }
        let mut after = Remainder {
            foods: before.foods - u32::from(item.is_food),
            stops: before.stops & !item.stop,
            keys_taken: before.keys_taken + usize::from(!item.is_food),
            key,
            ..before.clone()
        };
        after.is_left[place] = false;
        work.spend(4 * POSITION_WORK + after.is_left.len());
        self.remainder_by_key.insert(key, self.remainders.len() as u32);
        self.remainders.push(after);
        self.remainders.len() as u32 - 1
    }
}

impl Remainder {
    pub fn items<'a>(&'a self, layout: &'a Layout) -> impl Iterator<Item = &'a Item> {
        layout
            .items
            .iter()
            .zip(&self.is_left)
            .filter_map(|(item, &is_left)| is_left.then_some(item))
    }

    fn estimate(&self, layout: &Layout, head: Node, neck: Node) -> u32 {
        layout.tours.steps(tour::pose(&layout.floor, head, neck), self.stops).max(self.foods)
    }
}
