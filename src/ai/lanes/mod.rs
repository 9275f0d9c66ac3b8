//! `lanes`: a snake that keeps to one-way lanes can never be trapped, whatever it does.
//!
//! Lanes meet in junctions with as many ways in as out, and an exit can be entered only from
//! its own junction. So each exit that the body holds, the tail aside, is matched by an entry
//! that it holds too, and the head's entry always has an exit left over.
//!
//! Off the lanes the planner keeps a weaker promise: after every meal the head can reach the
//! tail through free cells.

mod crossing;
mod escape;
mod lap;
mod layout;
mod matching;
mod network;
mod pilot;
mod route;
#[cfg(test)]
mod tests;
mod wiring;

use std::sync::Arc;

use super::floor::{Floor, Node, WALL};
use super::position::{Plan, Position};
use super::{Decision, Factory, IsWanted, Planner, Reach, Status};
use crate::game::{Board, Event};
use crate::grid::{Cell, Direction};
use crate::level::Level;
use network::{Network, Roads};
use pilot::Pilot;

/// What the lanes of a level promise.
pub(crate) struct Prospect {
    pub factory: Factory,
    /// The longest snake that fits on them.
    pub capacity: usize,
    /// Whether they reach every arena cell and hold a snake that is one meal from the goal.
    pub is_complete: bool,
}

impl Prospect {
    pub fn new(level: &Level, is_wanted: IsWanted<'_>) -> Self {
        let atlas = Atlas::new(level, is_wanted);
        let (capacity, is_complete) =
            (atlas.networks[0].largest_capacity(), atlas.networks[0].flaws() == 0);
        Self { factory: factory(Arc::new(atlas)), capacity, is_complete }
    }
}

/// All that is worked out once for a map.
struct Atlas {
    floor: Floor,
    reach: Reach,
    /// Every step within the arena.
    open: Roads<4>,
    /// The lanes, run one way and the other.
    networks: [Arc<Network>; 2],
}

impl Atlas {
    fn new(level: &Level, is_wanted: IsWanted<'_>) -> Self {
        let floor = Floor::new(level);
        let graph = floor.arena_graph.clone();
        let wiring = layout::lay(&floor, is_wanted);
        let networks = [wiring.reversed(), wiring].map(|w| Arc::new(Network::new(&floor, w)));
        Self {
            floor,
            reach: Reach::new(level),
            open: Roads { exits: graph.clone(), entries: graph },
            networks,
        }
    }
}

fn factory(atlas: Arc<Atlas>) -> Factory {
    Box::new(move |seed| {
        let pilot = Pilot::new(&atlas, seed);
        Box::new(Lanes { atlas: Arc::clone(&atlas), pilot, plan: Plan::default(), status: None })
    })
}

struct Lanes {
    atlas: Arc<Atlas>,
    pilot: Pilot,
    plan: Plan,
    status: Option<Status>,
}

impl Planner for Lanes {
    fn steer(&mut self, board: &Board) -> Direction {
        let floor = &self.atlas.floor;
        if !self.plan.goes_on_from(board) {
            if !self.plan.led_to(board) {
                self.plan = Plan::default();
                self.pilot.forget();
            }
            let position = Position::new(floor, board);
            let (steps, status) = self.pilot.choose(&self.atlas, &position, self.plan.remaining());
            let status = match status {
                Status::Waiting if board.length() >= self.pilot.network().largest_capacity() => {
                    Status::Full
                }
                Status::Waiting if self.atlas.reach.excludes_all_food(board) => Status::OutOfReach,
                status => status,
            };
            (self.plan, self.status) = (Plan::new(&steps, board), Some(status));
        }
        let way = self.plan.take_step(floor, board);
        self.pilot.note_step(board.preview(way) == Event::Ate);
        way
    }

    fn decide(&mut self, board: &Board) -> Decision {
        let way = self.steer(board);
        match self.status {
            Some(Status::Full) => Decision::Stop,
            Some(Status::Waiting | Status::OutOfReach) => Decision::Skip,
            _ => Decision::Step(way),
        }
    }

    fn route(&self) -> Vec<Cell> {
        self.plan.cells(&self.atlas.floor)
    }

    fn status(&self) -> Option<Status> {
        self.status
    }

    fn lanes(&self) -> Vec<(Cell, Direction)> {
        let floor = &self.atlas.floor;
        let exits = |node: Node| self.pilot.network().roads.exits[node].map(|next| (node, next));
        let steps = floor.arena_nodes().flat_map(exits).filter(|&(_, next)| next != WALL);
        steps
            .filter_map(|(node, next)| Some((floor.cell(node), floor.direction(node, next)?)))
            .collect()
    }

    fn has_next_step(&self, board: &Board) -> bool {
        self.plan.goes_on_from(board)
    }
}
