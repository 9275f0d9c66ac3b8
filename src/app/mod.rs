//! The whole game without a window.

pub(crate) mod editor;
pub(crate) mod host;
mod interest;
pub(crate) mod session;
pub(crate) mod store;
#[cfg(test)]
mod tests;
