//! Every sentence that a person reads.

mod store;
pub(crate) mod terminal;
pub(crate) mod words;
