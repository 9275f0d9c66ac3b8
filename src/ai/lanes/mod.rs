//! `lanes`: a snake that keeps to one-way lanes can never be trapped, whatever it does.
//!
//! Lanes meet in junctions with as many ways in as out, and an exit can be entered only from
//! its own junction. So each exit that the body holds, the tail aside, is matched by an entry
//! that it holds too, and the head's entry always has an exit left over.
//!
//! Off the lanes the planner keeps a weaker promise: after a meal the head can reach the tail
//! through free cells. A meal in a doorway would break it, so it takes one only where it may skip
//! any food that then falls in its way.
//!
//! Start with `wiring`, which draws the words used here, and `pilot`, which chooses among the rest.

mod detour_search;
mod fetch;
mod lane_route;
mod lap;
mod layout;
mod matching;
mod network;
mod pilot;
mod route;
mod terrain;
#[cfg(test)]
mod tests;
mod wiring;

use std::sync::Arc;

use super::floor::{NONE, Node};
use super::position::{Plan, Position};
use super::stages::{Prepare, with_keys};
use super::{Decision, Factory, IsWanted, Planner, Status, last_resort};
use crate::rules::game::{Board, Event};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::{Level, Stage};
use pilot::{Course, Pilot, Situation};
use terrain::Terrain;

/// What the lanes of a level promise.
pub(crate) struct Prospect {
    pub factory: Factory,
    /// The longest snake that fits on them.
    pub capacity: usize,
    /// Whether they reach every arena cell and hold a snake that is one meal from the goal.
    pub is_complete: bool,
    terrain: Arc<Terrain>,
}

impl Prospect {
    /// The figures are those of the last stage.
    pub fn new(level: &Level, is_wanted: IsWanted<'_>) -> Self {
        let last = Self::of_stage(level, level.last_stage(), is_wanted);
        let early: Prepare = |level, stage| Self::of_stage(level, stage, &|| true).factory;
        Self { factory: with_keys(level, last.factory, early), ..last }
    }

    /// Whether the autopilot is sure to fill the level from this position.
    pub fn fills_from(&self, board: &Board) -> bool {
        let position = Position::new(&self.terrain.floor, board);
        let (body, lanes) = (&position.body, self.terrain.nearest_lanes(&position.body));
        let fits = || match body.len() {
            // The lanes carry no snake this short, but it joins them as it grows.
            ..=2 => position.way_to_tail().is_some(),
            _ => lanes.carries(body) || lanes.bent(position.floor, body, lanes).is_some(),
        };
        self.is_complete && board.level().stages()[0].lock.keys.is_empty() && fits()
    }

    fn of_stage(level: &Level, stage: &Stage, is_wanted: IsWanted<'_>) -> Self {
        let terrain = Arc::new(Terrain::new(level, stage, is_wanted));
        let (capacity, is_complete) = (terrain.capacity(), terrain.is_complete());
        let shared = Arc::clone(&terrain);
        let factory: Factory = Box::new(move |seed| {
            let (pilot, terrain) = (Pilot::new(&shared, seed), Arc::clone(&shared));
            Box::new(Lanes { terrain, pilot, plan: Plan::default(), may_skip: false, status: None })
        });
        Self { factory, capacity, is_complete, terrain }
    }
}

struct Lanes {
    terrain: Arc<Terrain>,
    pilot: Pilot,
    plan: Plan,
    /// Whether the plan counts on skips.
    may_skip: bool,
    status: Option<Status>,
}

impl Lanes {
    fn think(&mut self, board: &Board, may_skip: bool) -> Decision {
        if !self.plan.goes_on_from(board) || may_skip != self.may_skip {
            self.may_skip = may_skip;
            match self.ask_pilot(board) {
                Course::Go(steps, status) => {
                    (self.plan, self.status) =
                        (Plan::new(&self.terrain.floor, &steps, board), Some(status));
                }
                Course::Skip => return self.stay(board, Decision::Skip, Status::OutOfReach),
                Course::Stop => return self.stay(board, Decision::Stop, Status::Full),
            }
        }
        let way = self.plan.take_step(board);
        self.pilot.note_move(board.preview(way) == Event::Ate);
        Decision::Step(way)
    }

    fn ask_pilot(&mut self, board: &Board) -> Course {
        if !self.plan.led_to(board) {
            self.plan = Plan::default();
            self.pilot.forget();
        }
        let terrain = &self.terrain;
        self.pilot.choose(Situation {
            terrain,
            position: Position::new(&terrain.floor, board),
            unfinished: self.plan.remaining(&terrain.floor),
            may_skip: self.may_skip,
            is_hopeless: terrain.reach.excludes_all_food(board),
        })
    }

    fn stay(&mut self, board: &Board, decision: Decision, status: Status) -> Decision {
        self.plan.hold(board);
        self.pilot.note_move(false);
        self.status = Some(status);
        decision
    }
}

impl Planner for Lanes {
    fn steer(&mut self, board: &Board) -> Direction {
        match self.think(board, false) {
            Decision::Step(way) => way,
            Decision::Skip | Decision::Stop => last_resort(board),
        }
    }

    fn decide(&mut self, board: &Board) -> Decision {
        self.think(board, true)
    }

    fn route(&self) -> Vec<Cell> {
        self.plan.cells()
    }

    fn status(&self) -> Option<Status> {
        self.status
    }

    fn lanes(&self) -> Vec<(Cell, Direction)> {
        let floor = &self.terrain.floor;
        let exits = |node: Node| self.pilot.network().roads.exits[node].map(|next| (node, next));
        let steps = floor.arena_nodes().flat_map(exits).filter(|&(_, next)| next != NONE);
        steps
            .filter_map(|(node, next)| Some((floor.cell(node), floor.direction(node, next)?)))
            .collect()
    }

    fn has_next_step(&self, board: &Board) -> bool {
        self.plan.goes_on_from(board)
    }
}
