//! The level editor.

mod drawing;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use drawing::{Editor, Tool};
pub(crate) use verdict::Verdict;
