//! All that is worked out once for a course or a puzzle, before any search.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::tour::{Stop, Stops, Tours};
use crate::ai::floor::{Floor, Node, Table, WALL};
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Tile;
use crate::rules::random::mix;

/// The most stops that tours are worked out for on a small floor, and on a large one.
const MOST_STOPS: [usize; 2] = [16, 6];
/// Tours of the most stops take a tenth of a second, which is too long for a course.
const MOST_STOPS_IN_HASTE: usize = 13;
const SMALL_FLOOR: usize = 1000;

/// Something that stays on its node until the head takes it, or breaks it.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub node: Node,
    pub kind: ItemKind,
    /// Its bit among the tours' stops, or 0.
    pub stop: Stops,
    /// False for ice, and for a key that opens no more than a short cut.
    pub is_needed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ItemKind {
    Apple,
    Key,
    Ice,
}

pub(super) struct Layout {
    /// With every gate open.
    pub floor: Floor,
    /// What is on the board.
    pub items: Vec<Item>,
    /// The place among them of what lies on each node.
    pub item_on: Table<Option<usize>>,
    /// How many of the keys must have been taken before each node can be entered. No number is
    /// enough for the wall.
    pub keys_for: Table<usize>,
    pub tile: Table<Tile>,
    pub burrow: Option<Node>,
    /// Their stops are some of the needed items, and last of all the burrow.
    pub tours: Tours,
    pub all_stops: Stops,
    /// Random bits for each node, from which a position's key is made.
    pub marks: Table<u128>,
    /// From each node to each, the fewest steps on which the tail moves. Empty on a large floor.
    tail_steps: Table<Table<u32>>,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let (level, floor) = (board.level(), Floor::new(board.level()));
        let stages = &level.stages()[board.stage_number()..];
        let stage_of =
            |node: Node| stages.iter().position(|it| it.arena.contains(floor.cell(node)));
        let item = |cell: Cell, kind: ItemKind, is_needed: bool| Item {
            node: floor.node(cell),
            kind,
            stop: 0,
            is_needed,
        };
        let apples = board.foods().iter().filter(|&&food| !board.field().has_mouse(food));
        let mut items: Vec<Item> = apples.map(|&it| item(it, ItemKind::Apple, true)).collect();
        let (apples, burrow) = (items.len(), level.burrow().map(|cell| floor.node(cell)));
        let aims = board.foods().iter().map(|&food| floor.node(food)).chain(burrow);
        let furthest = aims.map(stage_of).max().flatten();
        let mut keys_for = floor.table(0);
        keys_for[WALL] = usize::MAX;
        for (stage, number) in stages.iter().zip(0..) {
            let keys = stage.lock.keys.iter().filter(|&&key| board.tile(key) == Tile::Key);
            items.extend(keys.map(|&key| item(key, ItemKind::Key, Some(number) < furthest)));
            for &gate in &stage.lock.gates {
                keys_for[floor.node(gate)] = items.len() - apples;
            }
        }
        let whole_ice = level.tiles().all(Tile::Ice).filter(|&ice| board.tile(ice) == Tile::Ice);
        items.extend(whole_ice.map(|ice| item(ice, ItemKind::Ice, false)));
        let is_small = floor.arena <= SMALL_FLOOR;
        let most = MOST_STOPS[usize::from(!is_small)];
        let most = if level.kind().time_runs() { most.min(MOST_STOPS_IN_HASTE) } else { most };
        let stopped_at = choose_stops(&floor, &mut items, most - burrow.iter().len());
        let stop = |item: &Item| {
            let is_before =
                |key: &&Item| key.kind == ItemKind::Key && stage_of(key.node) < stage_of(item.node);
            Stop {
                node: item.node,
                after: stopped_at.iter().filter(is_before).map(|key| key.stop).sum(),
            }
        };
        let last = burrow.map(|node| Stop { node, after: (1 << stopped_at.len()) - 1 });
        let stops: Vec<Stop> = stopped_at.iter().map(stop).chain(last).collect();
        let mut item_on = floor.table(None);
        items.iter().enumerate().for_each(|(place, item)| item_on[item.node] = Some(place));
        let nodes = 0..floor.around.0.len() as Node;
        let mark = |node: Node| {
            u128::from(mix(0, node.into())) << 64 | u128::from(mix(1, !u64::from(node)))
        };
        let tile =
            |node: Node| if node == WALL { Tile::Wall } else { floor.tiles[floor.cell(node)] };
        let from = |node: Node| tail_steps(&floor, &items[..apples], node);
        Self {
            tours: Tours::new(&floor, &stops, board.length() == 1),
            all_stops: (1 << stops.len()) - 1,
            marks: Table(nodes.clone().map(mark).collect()),
            tile: Table(nodes.map(tile).collect()),
            tail_steps: Table((0..=floor.arena as Node).filter(|_| is_small).map(from).collect()),
            floor,
            items,
            item_on,
            keys_for,
            burrow,
        }
    }

    pub fn is_small(&self) -> bool {
        self.floor.arena <= SMALL_FLOOR
    }

    /// The next node as a mouse sees it, which is never through a portal.
    pub fn beside(&self, node: Node, way: Direction) -> Node {
        let next = self.floor.shape().beside(self.floor.cell(node), way);
        next.map_or(WALL, |cell| self.floor.node(cell))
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
