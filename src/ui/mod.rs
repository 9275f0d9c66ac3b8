//! The window: input becomes intents, and state becomes pictures. Only this knows macroquad.

mod board;
mod command;
mod front;
mod gpu;
mod input;
mod pacing;
mod paint;
mod screens;
mod theme;
mod tree;
mod turn;
mod window;

pub(crate) use window::{connect, open};
