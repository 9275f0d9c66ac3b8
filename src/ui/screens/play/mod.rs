//! The game screen.

mod chart;
mod controls;
mod ending;
mod fill;
mod picture;
mod prompt;

pub(super) use controls::key;
pub(super) use picture::{draw, draw_still};
