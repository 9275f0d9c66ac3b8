//! The floor that a level's designer should know about: sealed cells, dead ends and doors.

use super::arena::zones;
use super::stage::unlocked;
use super::{Arena, Setup, Tiles, Zone, rooms};
use crate::rules::grid::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// It lies inside the level's outline, but the head can't reach it.
    Sealed,
    /// The head can reach it, but not come back.
    DeadEnd,
    /// The only way between two parts of the arena, so no loop takes in both.
    Door,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Survey {
    pub marks: Grid<Option<Mark>>,
}

impl Survey {
    /// Of the last stage. Where no food grows, dead ends and doors are no flaws.
    pub fn new(drawing: &Setup, head: Cell) -> Self {
        let tiles = &unlocked(&drawing.tiles, head);
        let zones = zones(tiles, head);
        let arena = Arena::new(tiles, head);
        let cuts = cut_cells(tiles, &arena);
        // A door's two mouths cut the arena too; the narrow cell between them stands for all.
        let is_narrow =
            |cell: Cell| tiles.neighbours(cell).filter(|&other| arena.contains(other)).count() == 2;
        let is_door = |cell: Cell| {
            let mut around = tiles.neighbours(cell);
            cuts[cell] && (is_narrow(cell) || !around.any(|c| cuts[c] && is_narrow(c)))
        };
        let food_grows = drawing.kind().food_grows();
        let marks = Grid::from_fn(tiles.shape, |cell| match (zones[cell], tiles[cell]) {
            (Zone::Outside, _) => None,
            (Zone::Sealed, _) => Some(Mark::Sealed),
            _ if !food_grows => None,
            (_, tile) if tile.is_open() && !arena.contains(cell) => Some(Mark::DeadEnd),
            _ => is_door(cell).then_some(Mark::Door),
        });
        Self { marks }
    }

    pub fn cells(&self, mark: Mark) -> Vec<Cell> {
        self.marks.cells_where(|&found| found == Some(mark)).collect()
    }
}

/// The cells that two rooms share.
fn cut_cells(tiles: &Tiles, arena: &Arena) -> Grid<bool> {
    let (mut is_seen, mut cuts) =
        (Grid::filled(tiles.shape, false), Grid::filled(tiles.shape, false));
    for cell in rooms(tiles, arena.inside(), arena.cells().first().copied())
        .into_iter()
        .flat_map(|room| room.cells)
    {
        cuts[cell] = std::mem::replace(&mut is_seen[cell], true);
    }
    cuts
}
