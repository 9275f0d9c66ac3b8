//! What differs from one computer to the next: files, threads, bots, sound, fonts and the desktop.

#[cfg(all(feature = "window", target_family = "wasm"))]
pub(crate) mod browser;
#[cfg(feature = "window")]
pub(crate) mod desktop;
#[cfg(feature = "files")]
pub(crate) mod disk;
#[cfg(feature = "window")]
pub(crate) mod fonts;
#[cfg(feature = "game")]
pub(crate) mod machine;
#[cfg(all(feature = "window", target_family = "wasm"))]
mod page;
#[cfg(feature = "game")]
pub(crate) mod process;
pub(crate) mod quirks;
#[cfg(feature = "game")]
pub(crate) mod signals;
#[cfg(feature = "window")]
pub(crate) mod sound;

#[cfg(all(feature = "window", target_family = "wasm"))]
pub(crate) use page::Instant;
#[cfg(feature = "game")]
pub(crate) use std::time::Instant;
