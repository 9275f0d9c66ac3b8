//! One look over the fresh cells that the head can reach, which may settle a position either way.
//!
//! The look goes depth first, so its own path is a long walk, and often an escape. It also splits
//! the cells into *chambers*, which single cells join. A walk can't come back out of a chamber,
//! and within one it changes colour at every step. That limits how long the head can take to get
//! to each cell, and so which parts of the body can have moved out of its way by then.

use super::trail::{Trail, Walk};
use crate::ai::floor::{Floor, Node, Table};
use crate::rules::grid::Direction;
use crate::rules::random::mix;

/// Names all that still matters in a position, however the snake got there.
pub(super) type PositionKey = u128;

/// The quarter turns to the right that a look tries at each cell, in order.
pub(super) type Habit = [u8; 4];

pub(super) enum Finding {
    /// These further steps are an escape.
    Escape(Vec<Node>),
    Hopeless,
    Open(PositionKey),
}

#[derive(Clone, Copy, Default)]
struct Visit {
    node: Node,
    parent: usize,
    heading: u8,
    tried: u8,
    /// The look's own way here.
    walk: Walk,
    /// The least depth that is next to this cell or to one found through it.
    low: u32,
    /// Whether it is next to an earlier cell of its own colour, as wrapping allows.
    breaks_colouring: bool,
    chamber: usize,
    most: Walk,
}

#[derive(Clone, Copy, Default)]
struct Chamber {
    /// The visit through which it is entered, which belongs to the chamber before.
    door: usize,
    /// How many of its cells have the door's chequerboard colour, and how many the other.
    cells: [u32; 2],
    foods: [u32; 2],
    is_uncoloured: bool,
    /// Whether an escape might end in it or beyond it.
    matters: bool,
}

impl Chamber {
    /// The most that a walk from the door to a cell of this colour can come to.
    fn most(&self, colour: usize, ends_on_food: bool) -> Walk {
        let pairs = self.cells[0].min(self.cells[1] - colour as u32);
        let taken = if self.is_uncoloured { self.cells } else { [pairs, pairs + colour as u32] };
        let of = |side: usize| Walk {
            steps: taken[side],
            meals: taken[side].min(self.foods[side]),
            tail_steps: (taken[side] - u32::from(ends_on_food && side == colour))
                .min(self.cells[side] - self.foods[side]),
        };
        of(0) + of(1)
    }

    fn may_hold_loop(&self, length: u32) -> bool {
        let longest = self.most(1, false);
        longest.tail_steps + 1 >= length && (longest.steps > 1 || length == 1)
    }
}

pub(super) struct ChamberBound {
    /// The nodes in the order that the search from the head met them.
    visits: Vec<Visit>,
    /// Each node's place in `visits`. It is stale unless that visit names the node.
    numbers: Table<usize>,
    chambers: Vec<Chamber>,
}

impl ChamberBound {
    pub fn new(floor: &Floor) -> Self {
        Self { visits: Vec::new(), numbers: floor.table(0), chambers: Vec::new() }
    }

    pub fn look(&mut self, trail: &Trail<'_>, habit: Habit) -> Finding {
        if let Some(steps) = self.explore(trail, habit) {
            return Finding::Escape(steps);
        }
        self.find_chambers(trail);
        self.weigh(trail).map_or(Finding::Hopeless, Finding::Open)
    }

    /// The cells that the last look took in.
    pub fn size(&self) -> usize {
        self.visits.len()
    }

    /// Whether, by the last look, an escape might pass through this fresh node.
    pub fn matters(&self, node: Node) -> bool {
        self.visit_to(node).is_some_and(|visit| self.chambers[visit.chamber].matters)
    }

    fn visit_to(&self, node: Node) -> Option<&Visit> {
        self.visits.get(self.numbers[node]).filter(|visit| visit.node == node)
    }

    /// Visits every cell within reach, unless it comes on an escape first.
    fn explore(&mut self, trail: &Trail<'_>, habit: Habit) -> Option<Vec<Node>> {
        self.visits.clear();
        let head = Visit { node: trail.head(), heading: trail.heading() as u8, ..Visit::default() };
        let mut at = 0;
        if let Some(steps) = self.arrive(trail, head) {
            return Some(steps);
        }
        loop {
            let Visit { node, parent, heading, tried, walk, low, .. } = self.visits[at];
            if usize::from(tried) == Direction::ALL.len() {
                if at == 0 {
                    return None;
                }
                self.visits[parent].low = self.visits[parent].low.min(low);
                at = parent;
                continue;
            }
            self.visits[at].tried += 1;
            let heading = (heading + habit[usize::from(tried)]) % 4;
            let next = trail.floor.around[node][usize::from(heading)];
            match self.visit_to(next).map(|visit| visit.walk) {
                Some(earlier) if earlier.steps < walk.steps => {
                    if trail.may_return(earlier, walk) {
                        return Some([self.path_to(at), vec![next]].concat());
                    }
                    self.visits[at].low = low.min(earlier.steps);
                    self.visits[at].breaks_colouring |= earlier.steps % 2 == walk.steps % 2;
                }
                None if trail.is_fresh(next) => {
                    let (walk, low) = (walk.and_step(trail.has_food[next]), walk.steps);
                    let visit = Visit { node: next, parent: at, heading, walk, low, ..head };
                    at = self.visits.len();
                    if let Some(steps) = self.arrive(trail, visit) {
                        return Some(steps);
                    }
                }
                _ => {}
            }
        }
    }

    fn arrive(&mut self, trail: &Trail<'_>, visit: Visit) -> Option<Vec<Node>> {
        let number = self.visits.len();
        self.numbers[visit.node] = number;
        self.visits.push(visit);
        if trail.wins(visit.walk) || trail.lasts(visit.walk) {
            return Some(self.path_to(number));
        }
        trail.exit(visit.node, visit.walk).map(|exit| [self.path_to(number), vec![exit]].concat())
    }

    fn path_to(&self, end: usize) -> Vec<Node> {
        let back = std::iter::successors(Some(end), |&at| Some(self.visits[at].parent));
        let mut path: Vec<Node> =
            back.take_while(|&at| at != 0).map(|at| self.visits[at].node).collect();
        path.reverse();
        path
    }

    /// The head is chamber 0, by itself.
    fn find_chambers(&mut self, trail: &Trail<'_>) {
        self.chambers.clear();
        self.chambers.push(Chamber::default());
        for at in 1..self.visits.len() {
            let Visit { node, parent, walk, low, breaks_colouring, .. } = self.visits[at];
            self.visits[at].chamber = if low + 1 == walk.steps {
                self.chambers.push(Chamber { door: parent, ..Chamber::default() });
                self.chambers.len() - 1
            } else {
                self.visits[parent].chamber
            };
            let colour = self.colour(at);
            let chamber = &mut self.chambers[self.visits[at].chamber];
            chamber.cells[colour] += 1;
            chamber.foods[colour] += u32::from(trail.has_food[node]);
            chamber.is_uncoloured |= breaks_colouring;
        }
    }

    fn colour(&self, at: usize) -> usize {
        let door = self.chambers[self.visits[at].chamber].door;
        (self.visits[at].walk.steps - self.visits[door].walk.steps) as usize % 2
    }

    /// Marks the chambers that matter, and names the position by them if there are any.
    fn weigh(&mut self, trail: &Trail<'_>) -> Option<PositionKey> {
        let mut key = mark(Fact::Head, trail.head(), trail.length());
        let mut may_last = false;
        for at in 1..self.visits.len() {
            let (Visit { node, chamber, .. }, colour) = (self.visits[at], self.colour(at));
            let chamber = &mut self.chambers[chamber];
            let most = self.visits[chamber.door].most + chamber.most(colour, trail.has_food[node]);
            self.visits[at].most = most;
            if let Some(exit) = trail.exit(node, most) {
                key ^= mark(Fact::Exit, node, trail.wait(exit));
                chamber.matters = true;
            }
            may_last |= trail.lasts(most);
            chamber.matters |= trail.wins(most) || trail.lasts(most);
        }
        for number in (1..self.chambers.len()).rev() {
            let chamber = &mut self.chambers[number];
            chamber.matters |= chamber.may_hold_loop(trail.length());
            let (before, matters) = (self.visits[chamber.door].chamber, chamber.matters);
            self.chambers[before].matters |= matters;
        }
        if may_last {
            key ^= mark(Fact::Steps, trail.head(), trail.steps().len() as u32);
        }
        let cells = self.visits[1..].iter().filter(|visit| self.chambers[visit.chamber].matters);
        let named = |visit: &Visit| mark(Fact::Cell, visit.node, trail.has_food[visit.node].into());
        self.chambers[0].matters.then(|| cells.map(named).fold(key, |key, cell| key ^ cell))
    }
}

enum Fact {
    Head,
    Cell,
    Exit,
    Steps,
}

/// With 128 bits, no two positions that a search can ever meet share a key by chance.
fn mark(fact: Fact, node: Node, value: u32) -> PositionKey {
    let bits = (fact as u64) << 60 | u64::from(node) << 32 | u64::from(value);
    PositionKey::from(mix(0, bits)) << 64 | PositionKey::from(mix(1, !bits))
}
