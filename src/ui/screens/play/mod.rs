//! The game screen.

mod chart;
mod coach;
mod controls;
mod ending;
mod fill;
mod picture;
mod prompt;

pub(super) use controls::{key, release};
pub(super) use picture::{draw, draw_still};
