//! The whole game without a window.

pub(crate) mod editor;
mod interest;
pub(crate) mod session;
pub(crate) mod store;
