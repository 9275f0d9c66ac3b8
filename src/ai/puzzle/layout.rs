//! All that is worked out once for a puzzle, before any search.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::tour::{Stop, Stops, Tours};
use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::rules::game::Board;
use crate::rules::level::Tile;
use crate::rules::random::mix;

/// The most stops that tours are worked out for, on a small floor and on a large one.
const MOST_STOPS: [usize; 2] = [16, 6];
const SMALL_FLOOR: usize = 1000;

/// A food or a key.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub node: Node,
    pub is_food: bool,
    /// Its bit among the tours' stops, or 0.
    pub stop: Stops,
    /// False for a key that opens no more than a short cut.
    pub is_needed: bool,
}

pub(super) struct Layout {
    /// With every gate open.
    pub floor: Floor,
    /// What is on the board.
    pub items: Vec<Item>,
    /// The place among them of what lies on each node.
    pub item_on: Table<Option<usize>>,
    /// How many of the keys must have been taken before each node can be entered.
    pub keys_for: Table<usize>,
    pub tours: Tours,
    /// Random bits for each node, from which a position's key is made.
    pub marks: Table<u128>,
    /// From each node to each, the fewest steps on which the tail moves. Empty on a large floor.
    tail_steps: Table<Table<u32>>,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let floor = Floor::new(board.level());
        let stages = &board.level().stages()[board.stage_number()..];
        let stage_of =
            |node: Node| stages.iter().position(|it| it.arena.contains(floor.cell(node)));
        let item =
            |node: Node, is_food: bool, is_needed: bool| Item { node, is_food, stop: 0, is_needed };
        let mut items: Vec<Item> =
            board.foods().iter().map(|&food| item(floor.node(food), true, true)).collect();
        let (foods, furthest) =
            (items.len(), items.iter().map(|it| stage_of(it.node)).max().flatten());
        let mut keys_for = floor.table(0);
        keys_for[WALL] = usize::MAX;
        for (stage, number) in stages.iter().zip(0..) {
            let keys = stage.lock.keys.iter().filter(|&&key| board.tile(key) == Tile::Key);
            items.extend(keys.map(|&key| item(floor.node(key), false, Some(number) < furthest)));
            stage
                .lock
                .gates
                .iter()
                .for_each(|&gate| keys_for[floor.node(gate)] = items.len() - foods);
        }
        let is_small = floor.arena <= SMALL_FLOOR;
        let stopped_at = choose_stops(&floor, &mut items, MOST_STOPS[usize::from(!is_small)]);
        let stop = |item: &Item| {
            let is_before = |key: &&Item| !key.is_food && stage_of(key.node) < stage_of(item.node);
            Stop {
                node: item.node,
                after: stopped_at.iter().filter(is_before).map(|key| key.stop).sum(),
            }
        };
        let stops: Vec<Stop> = stopped_at.iter().map(stop).collect();
        let mut item_on = floor.table(None);
        items.iter().enumerate().for_each(|(place, item)| item_on[item.node] = Some(place));
        let nodes = 0..floor.around.0.len() as Node;
        let mark = |node: Node| {
            u128::from(mix(0, node.into())) << 64 | u128::from(mix(1, !u64::from(node)))
        };
        let from = |node: Node| tail_steps(&floor, &items[..foods], node);
        Self {
            tours: Tours::new(&floor, &stops, board.length() == 1),
            marks: Table(nodes.map(mark).collect()),
            tail_steps: Table((0..=floor.arena as Node).filter(|_| is_small).map(from).collect()),
            floor,
            items,
            item_on,
            keys_for,
        }
    }

    /// Whether a head could get to a part of the body before the tail has made `steps` steps.
    pub fn is_within(&self, head: Node, part: Node, steps: u32) -> bool {
        self.tail_steps.0.get(head as usize).is_none_or(|to| to[part] < steps)
    }
}

/// Gives up to `most` needed items their bits, and returns them. Those far apart make the longest
/// tour, so each is the furthest from the ones before.
fn choose_stops(floor: &Floor, items: &mut [Item], most: usize) -> Vec<Item> {
    let mut chosen: Vec<Item> = Vec::new();
    while chosen.len() < most {
        let (_, steps) = floor.distances(&chosen.iter().map(|it| it.node).collect::<Vec<Node>>());
        let others = items.iter_mut().filter(|item| item.is_needed && item.stop == 0);
        let Some(next) = others.min_by_key(|item| Reverse(steps[item.node])) else { break };
        next.stop = 1 << chosen.len();
        chosen.push(*next);
    }
    chosen
}

/// The tail stays put during a meal, so going through a food's node counts for nothing.
fn tail_steps(floor: &Floor, foods: &[Item], from: Node) -> Table<u32> {
    let (mut steps, mut is_food) = (floor.table(u32::MAX), floor.table(false));
    foods.iter().for_each(|food| is_food[food.node] = true);
    (steps[WALL], steps[from]) = (0, 0);
    let mut todo = VecDeque::from([(from, 0)]);
    while let Some((node, so_far)) = todo.pop_front() {
        for next in floor.around[node] {
            if steps[next] == u32::MAX {
                // A part of the body has no food under it, so the last step always counts.
                steps[next] = so_far + 1;
                if is_food[next] {
                    todo.push_front((next, so_far))
                } else {
                    todo.push_back((next, so_far + 1))
                }
            }
        }
    }
    steps
}
