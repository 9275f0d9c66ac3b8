//! The positions that a search has come to, as a tree of steps.
//!
//! A position holds only its head. Its body is the heads of the positions before it.

use std::collections::{HashMap, HashSet};

use super::layout::{ItemKind, Layout};
use super::tour::{self, IMPOSSIBLE, Stops};
use crate::ai::floor::{NONE, Node, WALL};
use crate::ai::work::Work;
use crate::rules::field::HOP_ORDER;
use crate::rules::game::Board;
use crate::rules::grid::Direction;
use crate::rules::level::Tile;

/// The work of keeping a position. It is about the bytes that one takes, so a budget of work is
/// one of memory too.
const POSITION_WORK: usize = 32;

/// A mouse's part of a key is its node's mark times this, so that it isn't taken for an item.
const MOUSE_FACTOR: u128 = 1 << 64 | 1;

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

/// What is on the board, but for the snake. Many positions share one.
#[derive(Clone)]
pub(super) struct Remainder {
    /// For each of the layout's items.
    is_left: Vec<bool>,
    pub mice: Vec<Node>,
    /// Apples and mice.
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
            mice: board.mice().map(|mouse| layout.floor.node(mouse)).collect(),
            foods: board.foods().len() as u32,
            stops: layout.all_stops,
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

    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// The position so many steps before, or else one with the root's remainder.
    pub fn ancestor(&self, id: Id, steps: usize) -> Id {
        (0..steps).fold(id, |id, _| self.position(id).parent)
    }

    pub fn is_won(&self, id: Id) -> bool {
        let is_home = self.layout.burrow.is_none_or(|burrow| burrow == self.position(id).head);
        self.remainder(id).foods == 0 && is_home
    }

    /// The head, the neck and the remainder. Positions that share them have much the same future.
    pub fn gist(&self, id: Id) -> (Node, Node, u32) {
        let position = self.position(id);
        (position.head, self.position(position.parent).head, position.remainder)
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

    /// A part of the body that will have gone before it can matter is left out, so that the many
    /// equally long ways to one place count as one.
    fn key(&self, id: Id) -> u128 {
        let (layout, length) = (self.layout, self.body.len() as u32);
        // A mouse is stopped by a part two cells from the head, and each one eaten holds the tail.
        let mice = self.remainder(id).mice.len() as u32;
        let margin = if mice > 0 { 2 + mice } else { 0 };
        let matters = |&(&part, place): &(&Node, u32)| {
            place < 2
                || layout.is_within(self.body[0], part, length - place + margin)
                || layout.tile[part] == Tile::Plate
        };
        let parts = self.body.iter().zip(0..).filter(matters);
        parts
            .map(|(&part, place)| layout.marks[part].wrapping_mul(2 * u128::from(place) + 3))
            .fold(self.remainder(id).key, u128::wrapping_add)
    }

    fn step(&mut self, parent: Id, head: Node, work: &mut Work<'_>) -> Option<Child> {
        let (layout, before) = (self.layout, self.position(parent));
        if !self.may_enter(self.remainder(parent), head) {
            return None;
        }
        let mut remainder = match self.remainder(parent).item_on(layout, head) {
            Some(item) => self.without(before.remainder, item, work),
            None => before.remainder,
        };
        if !self.remainder(parent).mice.is_empty() {
            remainder = self.after_mice(remainder, self.remainder(parent).foods, head, work);
        }
        let left = &self.remainders[remainder as usize];
        let estimate = left.estimate(layout, head, before.head);
        let has_left_ice = layout.tile[before.head] == Tile::Ice;
        if estimate >= IMPOSSIBLE || has_left_ice && left.is_cut_off(layout, head, work) {
            return None;
        }
        work.spend(POSITION_WORK);
        self.positions.push(Position { parent, head, steps: before.steps + 1, remainder });
        Some(Child { id: self.positions.len() as Id - 1, estimate })
    }

    fn may_enter(&self, left: &Remainder, node: Node) -> bool {
        let tile = &self.layout.tile;
        // The tail makes way, unless it is the neck too.
        let staying = &self.body[..self.body.len().min(2).max(self.body.len() - 1)];
        let is_pressed = || self.body.iter().chain(&left.mice).any(|&it| tile[it] == Tile::Plate);
        left.is_floor(self.layout, node)
            && !staying.contains(&node)
            && (tile[node] != Tile::Bridge || is_pressed())
    }

    /// The remainder once a mouse under the new head is eaten, and those beside it have hopped.
    fn after_mice(
        &mut self,
        mut now: u32,
        foods_before: u32,
        head: Node,
        work: &mut Work<'_>,
    ) -> u32 {
        let layout = self.layout;
        work.spend(self.remainders[now as usize].mice.len());
        if self.remainders[now as usize].mice.contains(&head) {
            now = self.with_mouse_moved(now, head, None, work);
        }
        let has_eaten = self.remainders[now as usize].foods < foods_before;
        let behind_head = self.body.len() - usize::from(!has_eaten);
        for way in HOP_ORDER {
            let (left, mouse) = (&self.remainders[now as usize], layout.beside(head, way));
            if left.mice.contains(&mouse) {
                let hop = layout.beside(mouse, way);
                if left.has_room_for_mouse(layout, hop) && !self.body[..behind_head].contains(&hop)
                {
                    now = self.with_mouse_moved(now, mouse, Some(hop), work);
                }
            }
        }
        now
    }

    fn without(&mut self, before: u32, place: usize, work: &mut Work<'_>) -> u32 {
        let item = self.layout.items[place];
        self.changed(before, self.layout.marks[item.node], work, |after| {
            after.is_left[place] = false;
            after.foods -= u32::from(item.kind == ItemKind::Apple);
            after.keys_taken += usize::from(item.kind == ItemKind::Key);
            after.stops &= !item.stop;
        })
    }

    /// A mouse that goes nowhere has been eaten.
    fn with_mouse_moved(
        &mut self,
        before: u32,
        from: Node,
        to: Option<Node>,
        work: &mut Work<'_>,
    ) -> u32 {
        let mark = |node: Node| self.layout.marks[node].wrapping_mul(MOUSE_FACTOR);
        self.changed(before, to.map_or(0, mark).wrapping_sub(mark(from)), work, |after| {
            after.mice.retain(|&mouse| mouse != from);
            after.mice.extend(to);
            after.foods -= u32::from(to.is_none());
        })
    }

    /// The remainder that a `change` leads to. What it adds to the key tells whether that is new.
    fn changed(
        &mut self,
        before: u32,
        to_key: u128,
        work: &mut Work<'_>,
        change: impl FnOnce(&mut Remainder),
    ) -> u32 {
        let before = &self.remainders[before as usize];
        let key = before.key.wrapping_add(to_key);
        if let Some(&known) = self.remainder_by_key.get(&key) {
            return known;
        }
        let mut after = Remainder { key, ..before.clone() };
        change(&mut after);
        work.spend(4 * POSITION_WORK + after.is_left.len() + size_of_val(&after.mice[..]));
        self.remainder_by_key.insert(key, self.remainders.len() as u32);
        self.remainders.push(after);
        self.remainders.len() as u32 - 1
    }
}

impl Remainder {
    /// Where the head has yet to go before it may go home: to the needed items, and the mice.
    pub fn aims<'a>(&'a self, layout: &'a Layout) -> impl Iterator<Item = Node> {
        let items = layout.items.iter().zip(&self.is_left);
        let needed = items.filter(|&(item, &is_left)| is_left && item.is_needed);
        needed.map(|(item, _)| item.node).chain(self.mice.iter().copied())
    }

    fn item_on(&self, layout: &Layout, node: Node) -> Option<usize> {
        layout.item_on[node].filter(|&item| self.is_left[item])
    }

    fn is_water(&self, layout: &Layout, node: Node) -> bool {
        layout.tile[node] == Tile::Ice && self.item_on(layout, node).is_none()
    }

    fn is_floor(&self, layout: &Layout, node: Node) -> bool {
        layout.keys_for[node] <= self.keys_taken && !self.is_water(layout, node)
    }

    /// Whether a mouse would hop there, if no snake were in its way.
    fn has_room_for_mouse(&self, layout: &Layout, node: Node) -> bool {
        let is_bare = layout.tile[node] == Tile::Ice || self.item_on(layout, node).is_none();
        layout.tile[node].suits_mouse()
            && self.is_floor(layout, node)
            && is_bare
            && !self.mice.contains(&node)
    }

    /// Whether water lies between the head and somewhere that it has yet to go.
    fn is_cut_off(&self, layout: &Layout, head: Node, work: &mut Work<'_>) -> bool {
        let (mut is_reached, mut todo) = (layout.floor.table(false), vec![head]);
        (is_reached[WALL], is_reached[head]) = (true, true);
        while let Some(node) = todo.pop() {
            for next in layout.floor.around[node] {
                if !is_reached[next] && !self.is_water(layout, next) {
                    is_reached[next] = true;
                    todo.push(next);
                }
            }
        }
        work.spend(layout.floor.arena);
        self.aims(layout).chain(layout.burrow).any(|aim| !is_reached[aim])
    }

    /// The tour leaves the mice out, since they may come to meet it.
    fn estimate(&self, layout: &Layout, head: Node, neck: Node) -> u32 {
        layout.tours.steps(tour::pose(&layout.floor, head, neck), self.stops).max(self.foods)
    }
}
