//! A level as it would be without one kind of tile. If par is the same, that kind is idle.

use crate::rules::level::{Level, Tile};

/// Each kind of tile, and what could lie in its place. A bridge that is as good as floor is idle,
/// and so is one that is as good as a wall. Keys and plates are needed if their gates and bridges
/// are, and a burrow always is.
const STAND_INS: [(Tile, Tile); 8] = [
    (Tile::Portal(1), Tile::Wall),
    (Tile::Gate, Tile::Wall),
    (Tile::Block, Tile::Floor),
    (Tile::Mouse, Tile::Floor),
    (Tile::Bridge, Tile::Floor),
    (Tile::Bridge, Tile::Wall),
    (Tile::Ice, Tile::Floor),
    (Tile::Ice, Tile::Wall),
];

/// Those for the kinds that a level has.
pub(crate) fn stand_ins(level: &Level) -> impl Iterator<Item = (Tile, Tile)> {
    STAND_INS.into_iter().filter(|&(tile, _)| level.tiles().has(tile))
}

/// With the stand-in for each such tile, and an apple for each mouse. `None` if that is no level, as
/// when it shuts food off.
pub(crate) fn replaced(level: &Level, tile: Tile, stand_in: Tile) -> Option<Level> {
    let mut setup = level.setup().clone();
    for cell in level.tiles().all(tile) {
        setup.tiles.set(cell, stand_in);
        setup.foods.extend((tile == Tile::Mouse).then_some(cell));
    }
    setup.foods.sort_by_key(|&food| level.shape().index(food));
    Level::new(setup).ok()
}
