//! A board as the planners see it: for each node, the step on which the head may enter it.

use super::floor::{Floor, NONE, Node, Table, WALL};
use super::last_resort;
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};
use crate::rules::random::Random;

/// When a wall is free.
pub(super) const NEVER: u32 = 1 << 30;

#[derive(Clone)]
pub(super) struct Position<'a> {
    pub floor: &'a Floor,
    /// The snake's nodes, tail first.
    pub body: Vec<Node>,
    /// The first step on which the head may enter each node: 0 if it is free, 1 for the tail, and
    /// so on up the body. The neck is at least 2.
    pub free_at: Table<u32>,
    pub foods: Vec<Node>,
    pub has_food: Table<bool>,
}

impl<'a> Position<'a> {
    pub fn new(floor: &'a Floor, board: &Board) -> Self {
        let body = board.snake().rev().map(|cell| floor.node(cell)).collect();
        Self::of(floor, body, board.foods().iter().map(|&food| floor.node(food)).collect())
    }

    fn of(floor: &'a Floor, body: Vec<Node>, foods: Vec<Node>) -> Self {
        let (mut free_at, mut has_food) = (floor.table(0), floor.table(false));
        free_at[WALL] = NEVER;
        body.iter().zip(1..).for_each(|(&node, step)| free_at[node] = step);
        if let [neck, _] = body[..] {
            free_at[neck] = 2;
        }
        foods.iter().for_each(|&food| has_food[food] = true);
        Self { floor, body, free_at, foods, has_food }
    }

    pub fn head(&self) -> Node {
        self.body[self.body.len() - 1]
    }

    pub fn is_last_meal(&self) -> bool {
        self.body.len() + 1 >= self.floor.goal
    }

    /// The position after these steps, if no new food appeared.
    pub fn after(&self, steps: &[Node]) -> Self {
        let mut uneaten = self.has_food.clone();
        let meals = steps.iter().filter(|&&node| std::mem::take(&mut uneaten[node])).count();
        let trail = self.body.iter().chain(steps).copied();
        let foods = self.foods.iter().copied().filter(|&food| uneaten[food]).collect();
        Self::of(self.floor, trail.skip(steps.len() - meals).collect(), foods)
    }

    pub fn with_food_gone(&self) -> Self {
        Self::of(self.floor, self.body.clone(), Vec::new())
    }

    pub fn with_food_on(&self, node: Node) -> Self {
        Self::of(self.floor, self.body.clone(), vec![node])
    }

    pub fn with_food_as_wall(&self) -> Self {
        let mut walled = self.with_food_gone();
        self.foods.iter().for_each(|&food| walled.free_at[food] = NEVER);
        walled
    }

    /// The place of the first food among these steps.
    pub fn first_meal(&self, steps: &[Node]) -> Option<usize> {
        steps.iter().position(|&node| self.has_food[node])
    }

    pub fn allows(&self, steps: &[Node]) -> bool {
        self.survives(steps) == steps.len()
    }

    /// How many of these steps the snake survives.
    pub fn survives(&self, steps: &[Node]) -> usize {
        let (mut free_at, mut uneaten) = (self.free_at.clone(), self.has_food.clone());
        let (mut entered, mut vacated) = (self.body.len() as u32, 0);
        let is_open = |&&node: &&Node| {
            vacated += u32::from(!std::mem::take(&mut uneaten[node]));
            entered += 1;
            let is_neck =
                free_at[node] != 0 && free_at[node] + 2 == entered && entered - vacated > 1;
            std::mem::replace(&mut free_at[node], entered) <= vacated && !is_neck
        };
        steps.iter().take_while(is_open).count()
    }

    /// A shortest way to a node that `is_end`, through nodes that the tail has left in time and
    /// over no other food.
    pub fn way_to(&self, is_end: impl Fn(Node) -> bool, random: &mut Random) -> Option<Vec<Node>> {
        let mut came_from = self.floor.table(NONE);
        came_from[self.head()] = self.head();
        let mut ways = [0, 1, 2, 3];
        random.shuffle(&mut ways);
        let (mut queue, mut visited) = (vec![(self.head(), 1)], 0);
        while let Some(&(node, step)) = queue.get(visited) {
            visited += 1;
            for next in ways.map(|way| self.floor.around[node][way]) {
                if came_from[next] == NONE && self.free_at[next] <= step {
                    came_from[next] = node;
                    if is_end(next) {
                        return Some(came_from.path_to(next));
                    }
                    queue.extend((!self.has_food[next]).then_some((next, step + 1)));
                }
            }
        }
        None
    }

    /// The shortest way from the head through free nodes to the tail, which ends it.
    ///
    /// With one, the body lies on a closed loop, and following that can't kill it however
    /// much it eats. This is what "safe" means to the planners.
    pub fn way_to_tail(&self) -> Option<Vec<Node>> {
        let (head, tail) = (self.head(), self.body[0]);
        let is_free = |node: Node| self.free_at[node] == 0;
        if head == tail {
            // A loop takes at least three nodes, so set out one step before searching.
            return self.floor.around[head].into_iter().filter(|&n| is_free(n)).find_map(|first| {
                let rest =
                    self.floor.path(first, is_free, |from, to| to == tail && from != first)?;
                Some([vec![first], rest].concat())
            });
        }
        self.floor
            .path(head, is_free, |from, to| to == tail && (from != head || self.body.len() > 2))
    }

    /// Whether these steps, which end in a meal, win or leave a way to the tail.
    pub fn is_safe_after(&self, steps: &[Node]) -> bool {
        self.is_last_meal() || self.after(steps).way_to_tail().is_some()
    }
}

/// Steps chosen ahead, which hold for as long as nobody else moves the snake.
#[derive(Default)]
pub(super) struct Plan {
    /// The cells for the head to enter. The next is last.
    steps: Vec<Cell>,
    /// The step count, head and length that the last step should have led to.
    expected: Option<(u64, Cell, usize)>,
    /// The food that the steps were chosen for, which a skip changes.
    foods: Vec<Cell>,
}

impl Plan {
    pub fn new(floor: &Floor, steps: &[Node], board: &Board) -> Self {
        Self::through(steps.iter().map(|&node| floor.cell(node)).collect(), board)
    }

    pub fn through(mut steps: Vec<Cell>, board: &Board) -> Self {
        steps.reverse();
        Self { steps, expected: None, foods: board.foods().to_vec() }
    }

    /// Whether the board is where this plan's last step left it.
    pub fn led_to(&self, board: &Board) -> bool {
        self.expected.is_some_and(|(steps, head, _)| (steps, head) == (board.steps(), board.head()))
    }

    /// Whether there are steps left from this board, whatever has become of the food.
    pub fn holds_on(&self, board: &Board) -> bool {
        !self.steps.is_empty() && self.led_to(board)
    }

    /// Whether there are steps left, and no meal or skip has put new food in their way.
    pub fn goes_on_from(&self, board: &Board) -> bool {
        !self.steps.is_empty()
            && self.expected == Some((board.steps(), board.head(), board.length()))
            && self.foods == board.foods()
    }

    pub fn take_step(&mut self, board: &Board) -> Direction {
        let (tiles, head) = (board.level().tiles(), board.head());
        let step = self.steps.pop().and_then(|next| Some((next, tiles.direction(head, next)?)));
        self.expected = step.map(|(next, _)| (board.steps() + 1, next, board.length()));
        step.map_or_else(|| last_resort(board), |(_, way)| way)
    }

    /// Ties the steps to a board on which the snake stays put, to be looked at afresh next time.
    pub fn hold(&mut self, board: &Board) {
        self.expected = Some((board.steps(), board.head(), board.length()));
        self.foods.clear();
    }

    pub fn remaining(&self, floor: &Floor) -> Vec<Node> {
        self.steps.iter().rev().map(|&cell| floor.node(cell)).collect()
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.steps.iter().rev().copied().collect()
    }
}
