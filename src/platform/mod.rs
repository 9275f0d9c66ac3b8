//! What differs from one computer to the next: files, threads, the clock, sound and X11.

pub(crate) mod disk;
pub(crate) mod machine;
pub(crate) mod sound;
#[cfg(target_os = "linux")]
pub(crate) mod x11;
