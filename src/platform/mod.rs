//! What differs from one computer to the next: files, threads, bots, sound, fonts and the desktop.

pub(crate) mod desktop;
pub(crate) mod fonts;
pub(crate) mod quirks;
pub(crate) mod sound;

#[cfg(target_family = "wasm")]
pub(crate) mod browser;
#[cfg(target_family = "wasm")]
mod page;

#[cfg(not(target_family = "wasm"))]
pub(crate) mod disk;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod machine;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod process;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod signals;

#[cfg(target_family = "wasm")]
pub(crate) use page::Instant;
#[cfg(not(target_family = "wasm"))]
pub(crate) use std::time::Instant;
