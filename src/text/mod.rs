//! Every sentence that a person reads.

mod level_errors;
mod level_warnings;
mod store;
pub(crate) mod terminal;
pub(crate) mod words;
