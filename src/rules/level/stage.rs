//! Keys and gates. They make a level a fixed series of maps, each with more floor than the last.

use super::{Arena, Room, Tile, Tiles, rooms};
use crate::rules::grid::{Cell, Grid};

/// Each stage holds a whole map, so their number is limited.
pub(crate) const MAX_STAGES: usize = 64;

/// The level as it is until its next gates open.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    /// The gates that have opened are floor. Every key is still marked.
    pub tiles: Tiles,
    pub arena: Arena,
    pub lock: Lock,
}

/// The keys that come within reach together, and the gates that the last of them opens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lock {
    pub keys: Vec<Cell>,
    pub gates: Vec<Cell>,
}

impl Stage {
    pub fn rooms(&self) -> Vec<Room> {
        rooms(&self.tiles, self.arena.inside(), self.arena.cells().iter().copied())
    }
}

/// The lock of each stage. Only the last has no gates.
pub(super) fn locks(tiles: &Tiles, head: Cell) -> Vec<Lock> {
    if !tiles.has(Tile::Key) {
        return vec![Lock::default()];
    }
    let mut reached = Grid::filled(tiles.shape, false);
    let mut spread = |starts: &[Cell], over: fn(Tile) -> bool| -> Vec<Cell> {
        let found = tiles.flood(starts, &mut reached, |cell| over(tiles[cell]));
        found.iter().map(|reached| reached.cell).collect()
    };
    let (mut locks, mut starts) = (Vec::new(), vec![head]);
    while !starts.is_empty() {
        let floor = spread(&starts, Tile::is_open);
        let keys: Vec<Cell> = floor.iter().copied().filter(|&c| tiles[c] == Tile::Key).collect();
        starts = match keys[..] {
            [] => Vec::new(),
            _ => spread(&floor, |tile| tile == Tile::Gate).split_off(floor.len()),
        };
        locks.push(Lock { keys, gates: starts.clone() });
    }
    locks
}

/// The map of the last stage.
pub(super) fn unlocked(tiles: &Tiles, head: Cell) -> Tiles {
    let mut opened = tiles.clone();
    for gate in locks(tiles, head).into_iter().flat_map(|lock| lock.gates) {
        opened.set(gate, Tile::Floor);
    }
    opened
}

pub(super) fn stages(
    start: &Tiles,
    locks: Vec<Lock>,
    arena: impl Fn(&Tiles) -> Arena,
) -> Vec<Stage> {
    let mut now = start.clone();
    let stage = |lock: Lock| {
        let tiles = now.clone();
        lock.gates.iter().for_each(|&gate| now.set(gate, Tile::Floor));
        Stage { arena: arena(&tiles), tiles, lock }
    };
    locks.into_iter().map(stage).collect()
}
