//! A level's floor as a graph of numbered nodes, which is what the planners search.

use std::ops::{Index, IndexMut};

use crate::rules::grid::{Cell, Direction, Grid, Shape};
use crate::rules::level::{Level, Room, Stage, Tiles};

pub(super) type Node = u32;

/// Stands for every cell that isn't floor, so that searches need no test for one.
pub(super) const WALL: Node = 0;
/// No node. It is the wall's number too, so a table can be read at it without a test.
pub(super) const NONE: Node = WALL;

/// This many nodes of corridor give a search as much to try as one fork.
const CORRIDOR_PER_FORK: usize = 16;

/// Each node's neighbours, in the order of [`Direction::ALL`].
pub(super) type Graph = Table<[Node; 4]>;

/// One value for each node.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Table<T>(pub Vec<T>);

impl<T> Index<Node> for Table<T> {
    type Output = T;

    fn index(&self, node: Node) -> &T {
        &self.0[node as usize]
    }
}

impl<T> IndexMut<Node> for Table<T> {
    fn index_mut(&mut self, node: Node) -> &mut T {
        &mut self.0[node as usize]
    }
}

impl Table<Node> {
    /// Reads a path out of a search's parents. Its root, which is its own parent, is left out.
    pub fn path_to(&self, end: Node) -> Vec<Node> {
        let back = std::iter::successors(Some(end), |&node| Some(self[node]));
        let mut path: Vec<Node> = back.take_while(|&node| self[node] != node).collect();
        path.reverse();
        path
    }
}

/// The arena's cells are nodes 1 to `arena`; the rest of the floor follows them.
pub(super) struct Floor {
    pub around: Graph,
    /// The steps that stay within the arena.
    pub arena_graph: Graph,
    pub arena: usize,
    /// The length that wins the game.
    pub goal: usize,
    /// The longest snake that the arena could hold. Until the last gate opens it is less.
    pub fullest: usize,
    /// The size of a search of the arena: its nodes, of which those in corridors count for little.
    pub breadth: usize,
    /// About 55 in the middle of the map, and -45 at its edge.
    pub centrality: Table<i32>,
    pub tiles: Tiles,
    cells: Table<Cell>,
    nodes: Grid<Node>,
}

impl Floor {
    /// With every gate open that ever will be.
    pub fn new(level: &Level) -> Self {
        Self::of_stage(level, level.last_stage())
    }

    /// One stage, as if no gate would ever open.
    pub fn of_stage(level: &Level, Stage { tiles, arena, .. }: &Stage) -> Self {
        let floor = tiles.cells_where(|tile| tile.is_ground());
        let outside = floor.filter(|&cell| !arena.contains(cell));
        Self { goal: level.goal(), ..Self::of(tiles, arena.cells(), outside, arena.goal()) }
    }

    /// The last stage's nodes and arena, but only this stage's steps. So a node is the same cell
    /// before and after a gate opens.
    pub fn with_gates_of(level: &Level, stage: &Stage) -> Self {
        let floor = stage.tiles.cells_where(|tile| tile.is_ground());
        let outside = floor.filter(|&cell| !level.in_arena(cell));
        Self::of(&stage.tiles, level.arena(), outside, level.goal())
    }

    /// One room, as if it were the whole level.
    pub fn of_room(tiles: &Tiles, mut room: Room) -> Self {
        room.cells.sort_unstable_by_key(|&cell| tiles.shape.index(cell));
        Self::of(tiles, &room.cells, [], room.cells.len().min(room.loop_limit + 1))
    }

    fn of(
        tiles: &Tiles,
        arena: &[Cell],
        outside: impl IntoIterator<Item = Cell>,
        goal: usize,
    ) -> Self {
        let cells: Vec<Cell> =
            [Cell::default()].iter().chain(arena).copied().chain(outside).collect();
        let (shape, mut nodes) = (tiles.shape, Grid::filled(tiles.shape, WALL));
        cells.iter().zip(0..).skip(1).for_each(|(&cell, node)| nodes[cell] = node);
        let node = |cell: Cell| if tiles[cell].is_open() { nodes[cell] } else { WALL };
        let around = |&cell: &Cell| Direction::ALL.map(|w| tiles.step(cell, w).map_or(WALL, node));
        let mut around = Table(cells.iter().map(around).collect());
        around[WALL] = [WALL; 4];
        let in_arena = |node: Node| if node as usize > arena.len() { NONE } else { node };
        let mut arena_graph = Table(around.0.iter().map(|around| around.map(in_arena)).collect());
        arena_graph.0[arena.len() + 1..].fill([NONE; 4]);
        let centrality = Table(cells.iter().map(|&cell| centrality(shape, cell)).collect());
        let is_fork = |ways: &&[Node; 4]| ways.iter().filter(|&&next| next != NONE).count() > 2;
        let forks = arena_graph.0.iter().filter(is_fork).count();
        Self {
            breadth: forks + (arena.len() - forks).div_ceil(CORRIDOR_PER_FORK),
            around,
            arena_graph,
            arena: arena.len(),
            goal,
            fullest: goal,
            centrality,
            tiles: tiles.clone(),
            cells: Table(cells),
            nodes,
        }
    }

    pub fn table<T: Clone>(&self, value: T) -> Table<T> {
        Table(vec![value; self.cells.0.len()])
    }

    pub fn arena_nodes(&self) -> std::ops::RangeInclusive<Node> {
        1..=self.arena as Node
    }

    pub fn in_arena(&self, node: Node) -> bool {
        self.arena_nodes().contains(&node)
    }

    pub fn shape(&self) -> Shape {
        self.nodes.shape
    }

    pub fn node(&self, cell: Cell) -> Node {
        self.nodes[cell]
    }

    pub fn cell(&self, node: Node) -> Cell {
        self.cells[node]
    }

    pub fn direction(&self, from: Node, to: Node) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.around[from][way as usize] == to)
    }

    /// The way that leads on after the step `way` from this node. A portal may turn it.
    pub fn heading_after(&self, from: Node, way: usize) -> usize {
        let back = self.direction(self.around[from][way], from);
        back.map_or(way, |back| back.opposite() as usize)
    }

    /// As the crow flies, which takes no account of walls or portals.
    pub fn distance(&self, from: Node, to: Node) -> u32 {
        self.nodes.shape.distance(self.cells[from], self.cells[to])
    }

    /// All the floor that is joined to these nodes, nearest first, and the steps to each round the
    /// walls. Floor that isn't joined is `u32::MAX` steps away.
    pub fn distances(&self, from: &[Node]) -> (Vec<Node>, Table<u32>) {
        let mut steps = self.table(u32::MAX);
        from.iter().chain(&[WALL]).for_each(|&node| steps[node] = 0);
        let (mut nodes, mut visited) = (from.to_vec(), 0);
        while let Some(&node) = nodes.get(visited) {
            visited += 1;
            for next in self.around[node] {
                if steps[next] == u32::MAX {
                    steps[next] = steps[node] + 1;
                    nodes.push(next);
                }
            }
        }
        (nodes, steps)
    }

    /// The shortest path from `from` through `is_open` nodes to one that `is_end`, less `from`.
    pub fn path(
        &self,
        from: Node,
        is_open: impl Fn(Node) -> bool,
        is_end: impl Fn(Node, Node) -> bool,
    ) -> Option<Vec<Node>> {
        let mut came_from = self.table(NONE);
        came_from[from] = from;
        let mut queue = vec![from];
        let mut visited = 0;
        while let Some(&node) = queue.get(visited) {
            visited += 1;
            for next in self.around[node].into_iter().filter(|&next| next != WALL) {
                if is_end(node, next) {
                    let mut path = came_from.path_to(node);
                    path.push(next);
                    return Some(path);
                }
                if came_from[next] == NONE && is_open(next) {
                    came_from[next] = node;
                    queue.push(next);
                }
            }
        }
        None
    }
}

fn centrality(shape: Shape, cell: Cell) -> i32 {
    let along = |place: u16, size: u16| {
        let off_centre = 2.0 * f32::from(place) / f32::from(size - 1) - 1.0;
        1.0 - off_centre * off_centre
    };
    if shape.wrap {
        0
    } else {
        (100.0 * along(cell.x, shape.width) * along(cell.y, shape.height)) as i32 - 45
    }
}
