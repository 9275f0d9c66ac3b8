//! Every sentence that a person reads.

mod store;
pub(crate) mod words;
