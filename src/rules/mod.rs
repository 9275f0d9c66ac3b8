//! Cells, levels, the daily challenge, the step and the food generator.

pub(crate) mod daily;
pub(crate) mod field;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod level;
pub(crate) mod printable;
pub(crate) mod random;
pub(crate) mod round;
