//! The game played without a window.

pub(super) mod host;
