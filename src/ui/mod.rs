//! The window: input becomes intents, and state becomes pictures. Only this knows macroquad.

mod board;
mod command;
mod front;
mod gif_writer;
mod gpu;
mod input;
mod pacing;
mod paint;
mod raster;
mod screens;
mod theme;
mod tree;
mod turn;
mod window;

#[cfg(feature = "game")]
pub(crate) use screens::Camera;
pub(crate) use window::{connect, open};
