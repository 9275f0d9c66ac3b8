//! `astar`: the shortest path to the food if the tail could be reached after the meal;
//! otherwise a step that keeps the tail in reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::floor::{Floor, NONE, Node};
use super::position::{Plan, Position};
use super::{Factory, Planner};
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::{Level, Stage};

struct Astar {
    floor: Arc<Floor>,
    plan: Plan,
}

pub(super) fn prepare(level: &Level, stage: &Stage) -> Factory {
    let floor = Arc::new(Floor::of_stage(level, stage));
    Box::new(move |_| Box::new(Astar { floor: Arc::clone(&floor), plan: Plan::default() }))
}

impl Planner for Astar {
    fn steer(&mut self, board: &Board) -> Direction {
        if !self.has_next_step(board) {
            let position = Position::new(&self.floor, board);
            let food = self.floor.node(board.nearest_food());
            let to_food =
                shortest_path(&position, food).filter(|path| position.is_safe_after(path));
            let steps = to_food.unwrap_or_else(|| follow_tail(&position).into_iter().collect());
            self.plan = Plan::new(&self.floor, &steps, board);
        }
        self.plan.take_step(board)
    }

    fn route(&self) -> Vec<Cell> {
        self.plan.cells()
    }

    fn has_next_step(&self, board: &Board) -> bool {
        self.plan.goes_on_from(board)
    }
}

/// A* through cells that are free by the time the head gets there. It ends at the first food met.
fn shortest_path(position: &Position<'_>, food: Node) -> Option<Vec<Node>> {
    let floor = position.floor;
    let mut came_from = floor.table(NONE);
    let mut frontier = BinaryHeap::from([Reverse((0, 0, position.head(), position.head()))]);
    while let Some(Reverse((_, steps, node, from))) = frontier.pop() {
        if came_from[node] != NONE {
            continue;
        }
        came_from[node] = from;
        if position.has_food[node] {
            return Some(came_from.path_to(node));
        }
        for next in
            floor.around[node].into_iter().filter(|&next| position.free_at[next] <= steps + 1)
        {
            frontier.push(Reverse((steps + 1 + floor.distance(next, food), steps + 1, next, node)));
        }
    }
    None
}

/// The step with the longest way to the tail, which leaves the tail time to open up space.
fn follow_tail(position: &Position<'_>) -> Option<Node> {
    let around = position.floor.around[position.head()];
    let open = around.into_iter().filter(|&next| position.free_at[next] <= 1);
    open.max_by_key(|&next| position.after(&[next]).way_to_tail().map(|way| way.len()))
}
