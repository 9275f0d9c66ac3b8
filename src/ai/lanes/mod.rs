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
mod network;
mod route;

use std::sync::Arc;

use super::floor::{Floor, Node, WALL};
use super::position::{Plan, Position};
use super::{Factory, Planner, Status};
use crate::game::Board;
use crate::grid::{Cell, Direction};
use crate::level::Level;
use crate::random::{Purpose, Random};
use escape::Escape;
use lap::Aim;
use network::{Network, Roads};
use route::{Request, Weights};

pub(crate) static mut PARAMS: [f32; 100] = [f32::NAN; 100];
#[inline(always)]
fn p(index: usize, default: f32) -> f32 {
    let value = unsafe { PARAMS[index] };
    if value.is_nan() { default } else { value }
}

/// What the lanes of a level promise.
pub(crate) struct Prospect {
    pub factory: Factory,
    /// The longest snake that fits on them.
    pub capacity: usize,
    /// Whether they reach every arena cell and hold a snake that is one meal from the goal.
    pub is_complete: bool,
}

impl Prospect {
    pub fn new(level: &Level) -> Self {
        let atlas = Atlas::new(level);
        let (capacity, is_complete) = (atlas.networks[0].largest_capacity(), atlas.networks[0].flaws() == 0);
        Self { factory: factory(Arc::new(atlas)), capacity, is_complete }
    }
}

/// All that is worked out once for a map.
struct Atlas {
    floor: Floor,
    /// Every step within the arena.
    open: Roads<4>,
    /// The lanes, run one way and the other.
    networks: [Arc<Network>; 2],
}

impl Atlas {
    fn new(level: &Level) -> Self {
        let floor = Floor::new(level);
        let graph = floor.arena_graph();
        let wiring = layout::lay(&floor, &graph);
        let networks = [wiring.reversed(), wiring].map(|w| Arc::new(Network::new(&floor, &graph, w)));
        Self { floor, open: Roads { exits: graph.clone(), entries: graph }, networks }
    }
}

pub(super) fn prepare(level: &Level) -> Factory {
    for kv in std::env::var("P").unwrap_or_default().split_whitespace() {
        let (k, v) = kv.split_once('=').unwrap();
        unsafe { PARAMS[k.parse::<usize>().unwrap()] = v.parse().unwrap(); }
    }
    factory(Arc::new(Atlas::new(level)))
}

fn factory(atlas: Arc<Atlas>) -> Factory {
    Box::new(move |seed| {
        let pilot = Pilot {
            network: Arc::clone(&atlas.networks[0]),
            random: Random::new(seed, Purpose::Planner, 0),
            lap: Vec::new(),
            hunger: 0,
            untangling: 0,
            relaid_at: 0,
        };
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
            (self.plan, self.status) = (Plan::new(&steps), Some(status));
        }
        let way = self.plan.take_step(floor, board);
        self.pilot.hunger = if board.preview(way) == crate::game::Event::Ate { 0 } else { self.pilot.hunger + 1 };
        way
    }

    fn route(&self) -> Vec<Cell> {
        self.plan.cells(&self.atlas.floor)
    }

    fn status(&self) -> Option<Status> {
        self.status
    }

    fn lanes(&self) -> Vec<(Cell, Direction)> {
        let floor = &self.atlas.floor;
        let exits = |node: Node| self.pilot.network.roads.exits[node].map(|next| (node, next));
        let steps = floor.arena_nodes().flat_map(exits).filter(|&(_, next)| next != WALL);
        steps.filter_map(|(node, next)| Some((floor.cell(node), floor.direction(node, next)?))).collect()
    }

    fn has_next_step(&self, board: &Board) -> bool {
        self.plan.goes_on_from(board)
    }
}

struct Pilot {
    network: Arc<Network>,
    random: Random,
    lap: Vec<Node>,
    hunger: usize,
    /// Steps spent on laps since the snake was last on the lanes.
    untangling: usize,
    relaid_at: usize,
}

fn weights(position: &Position<'_>, toll: f32) -> Weights {
    let cells = position.floor.arena as f32;
    let fill = position.body.len() as f32 / cells;
    let knots = |base: usize, d: [f32; 3]| {
        let v = [p(base, d[0]), p(base + 1, d[1]), p(base + 2, d[2])];
        if fill < 0.5 { v[0] + (v[1] - v[0]) * 2.0 * fill } else { v[1] + (v[2] - v[1]) * (2.0 * fill - 1.0) }
    };
    let side = cells.sqrt();
    let scale = 1.0 + p(14, 0.0) * (side / 20.0 - 1.0).min(2.0);
    Weights {
        arrival: knots(0, [0.9, 1.5, 2.2]),
        border_wait: scale * knots(3, [1.2, 1.9, 0.8]) / cells,
        border: scale * knots(6, [0.0, -0.2, -0.2]),
        wall: scale * knots(9, [0.15, 0.3, 0.0]),
        near: p(12, 2.0) * side,
        far: p(13, 1.0),
        toll,
        inland: knots(54, [0.0, 1.2, 0.0]) / cells / 100.0,
    }
}

impl Pilot {
    fn forget(&mut self) {
        self.lap.clear();
        (self.hunger, self.untangling, self.relaid_at) = (0, 0, 0);
    }

    fn choose(&mut self, atlas: &Atlas, position: &Position<'_>, unfinished: Vec<Node>) -> (Vec<Node>, Status) {
        let length = position.body.len();
        let work = (p(15, 350_000.0) as usize).min(position.floor.arena * p(19, 2000.0) as usize).max(position.floor.arena * 30).min(900_000);
        let f = length as f32 / position.floor.arena as f32;
        let work = (work as f32 * (0.1 + 4.0 * f * (1.0 - f))) as usize;
        if position.is_last_meal() {
            let request = Request { position, roads: &atlas.open, network: &self.network, weights: Weights::default(), work: work / 8, needs_check: false };
            if let Some(steps) = route::find(&request, &mut self.random) {
                return (steps, Status::Safe);
            }
        }
        if self.untangling == 0 {
            self.pick_network(atlas, &position.body);
        }
        let network = Arc::clone(&self.network);
        let is_on_lanes = length > 2 && network.strays(&position.body) == 0 && !(network.twin[position.head()] == position.body[0]);
        let fill = length as f32 / network.largest_capacity().max(1) as f32;
        let free_until = (p(16, 4.2) / (position.floor.arena as f32).sqrt()).min(0.42);
        if fill < free_until || length < 3 || (!is_on_lanes && fill < free_until + p(42, 0.1)) {
            let toll = if fill < free_until { p(17, 0.6) * (fill / free_until) * (fill / free_until) } else { p(18, 4.0) };
            let request = Request { position, roads: &atlas.open, network: &network, weights: weights(position, toll), work, needs_check: true };
            if let Some(steps) = route::find(&request, &mut self.random) {
                self.lap.clear();
                return (steps, Status::Safe);
            }
        }
        if is_on_lanes {
            (self.untangling, self.relaid_at) = (0, 0);
            let request = Request { position, roads: &network.roads, network: &network, weights: weights(position, 0.0), work, needs_check: false };
            if let Some(steps) = route::find(&request, &mut self.random) {
                self.lap.clear();
                return (steps, Status::Safe);
            }
        }
        let kept = Some(std::mem::take(&mut self.lap)).filter(|lap| !lap.is_empty() && lap::is_sound(position, lap));
        let Some(lap) = kept.or_else(|| lap::shortest(position)) else {
            if !unfinished.is_empty() && position.allows(&unfinished, 0) && position.after(&unfinished).way_to_tail().is_some() {
                return (unfinished, Status::Untangling);
            }
            return match escape::search(position, &mut self.random) {
                Escape::Found(steps) => (steps, Status::Untangling),
                Escape::Likely(steps) => (steps[..steps.len().div_ceil(2)].to_vec(), Status::Untangling),
                Escape::Doomed(steps) => (steps[..steps.len().div_ceil(4)].to_vec(), Status::Trapped),
            };
        };
        let home = network.part[position.head()];
        let is_food_on_lanes = position.foods.iter().any(|&food| network.part[food] == home && home != 0 && network.capacity(food) > length);
        if !is_food_on_lanes && let Some(steps) = crossing::find(position, &network, &atlas.open, &mut self.random) {
            return (steps, Status::Safe);
        }
        self.take_lap(atlas, position, lap, is_on_lanes)
    }

    fn pick_network(&mut self, atlas: &Atlas, path: &[Node]) {
        let choices = [&self.network, &atlas.networks[0], &atlas.networks[1]];
        if let Some(best) = choices.into_iter().min_by_key(|network| network.strays(path)) {
            self.network = Arc::clone(best);
        }
    }

    fn take_lap(&mut self, atlas: &Atlas, position: &Position<'_>, lap: Vec<Node>, is_on_lanes: bool) -> (Vec<Node>, Status) {
        let (floor, length) = (position.floor, position.body.len());
        let can_return = position.foods.iter().any(|&food| self.network.capacity(food) > length);
        let is_hungry = is_on_lanes || !can_return || self.hunger > p(43, 6.0) as usize * floor.arena;
        let work = (floor.arena * p(44, 500.0) as usize).min(600_000);
        let aim = if is_hungry {
            Aim { toll: p(45, 0.3), room: p(46, 0.5), meal: -1000.0, temperature: p(47, 0.6) }
        } else {
            Aim { toll: 1.0, room: p(48, 0.3), meal: p(49, 4.0), temperature: p(50, 0.6) }
        };
        let mut lap = lap::improve(position, &self.network, lap, aim, work, &mut self.random);
        let strays = |network: &Network, lap: &[Node]| network.strays(lap) + usize::from(!network.has_lane(lap[lap.len() - 1], lap[0]));
        if strays(&self.network, &lap) > 0 && self.untangling >= self.relaid_at + (p(51, 3.0) * floor.arena as f32) as usize {
            self.relaid_at = self.untangling;
            let graph = &atlas.open.exits;
            let relaid = Network::new(floor, graph, layout::lay_along(floor, graph, &lap, &self.network.wiring, &mut self.random));
            if std::env::var("DBG").is_ok() { eprintln!("L {length} lap {} strays {} -> {} flaws {} -> {}", lap.len(), strays(&self.network, &lap), strays(&relaid, &lap), self.network.flaws(), relaid.flaws()); }
            if relaid.flaws() <= self.network.flaws() && strays(&relaid, &lap) < strays(&self.network, &lap) {
                self.network = Arc::new(relaid);
            }
        }
        let meal = lap.iter().position(|&node| position.has_food[node]);
        let stretch = (lap.len() / p(52, 6.0) as usize).max(2);
        let count = meal.map_or(stretch, |meal| if is_hungry { meal } else { meal.min(stretch) });
        let steps = lap[1..=count].to_vec();
        lap.rotate_left(count);
        self.lap = lap;
        self.untangling += count;
        let status = match (is_hungry, meal) {
            (true, None) => Status::Waiting,
            (true, Some(_)) if is_on_lanes || !can_return => Status::Safe,
            _ => Status::Untangling,
        };
        (steps, status)
    }
}
