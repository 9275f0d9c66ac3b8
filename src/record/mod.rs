//! What is kept, and its formats. Nothing here touches a file.

#[cfg(feature = "window")]
pub(crate) mod backup;
pub(crate) mod kept;
pub(crate) mod keys;
pub(crate) mod link;
pub(crate) mod mode;
pub(crate) mod replay;
pub(crate) mod scores;
pub(crate) mod settings;
pub(crate) mod skin;
pub(crate) mod undos;
pub(crate) mod version;
