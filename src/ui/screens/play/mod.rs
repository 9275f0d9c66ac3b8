//! The game screen.

mod cards;
mod chart;
mod controls;
mod ending;
mod fill;
mod picture;

pub(super) use controls::key;
pub(super) use picture::{draw, draw_still};
