//! Every sentence that a person reads.

mod forecast;
mod level_errors;
mod level_warnings;
mod replay_errors;
mod store;
pub(crate) mod terminal;
pub(crate) mod words;
