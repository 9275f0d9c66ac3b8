//! Every sentence that a person reads.

pub(crate) mod words;
