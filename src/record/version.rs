//! The format version that stored files carry.

use serde::{Deserialize, Serialize};

/// The format version of settings, scores and drafts. Replays have their own.
pub(crate) const VERSION: u64 = 1;

pub(crate) enum Unreadable {
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

/// Only the version, which is read before anything else is believed.
#[derive(Deserialize)]
struct Version {
    version: u64,
}

impl Unreadable {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// The version of any JSON file of the game's.
pub(crate) fn of(bytes: &[u8]) -> Result<u64, Unreadable> {
    Ok(serde_json::from_slice::<Version>(bytes).map_err(Unreadable::damaged)?.version)
}

pub(crate) fn from_json<T: for<'a> Deserialize<'a>>(bytes: &[u8]) -> Result<T, Unreadable> {
    match of(bytes)? {
        0 => Err(Unreadable::damaged(super::replay::Flaw::NoSuchVersion)),
        VERSION => serde_json::from_slice(bytes).map_err(Unreadable::damaged),
        _ => Err(Unreadable::Newer),
    }
}

pub(crate) fn to_json(content: &impl Serialize) -> String {
    format!("{:#}\n", serde_json::json!(Versioned { version: VERSION, content }))
}
