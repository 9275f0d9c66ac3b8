//! What differs from one computer to the next: files, threads, bots, sound, fonts and the desktop.

pub(crate) mod desktop;
pub(crate) mod disk;
pub(crate) mod fonts;
pub(crate) mod machine;
pub(crate) mod process;
pub(crate) mod quirks;
pub(crate) mod signals;
pub(crate) mod sound;
