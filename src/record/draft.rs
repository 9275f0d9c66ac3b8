//! A drawing that the editor hasn't saved yet.

use serde::{Deserialize, Serialize};

use super::version::{self, Unreadable};
use crate::rules::level::{Setup, read_setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    /// What the editor calls it.
    pub name: String,
    /// The level's text as a save would write it.
    pub text: String,
    /// The file that a save would go to.
    pub file: Option<String>,
    /// The checksum of that file as the editor last saw it.
    pub seen: u64,
}

impl Draft {
    pub fn read(bytes: &[u8]) -> Result<(Self, Setup), Unreadable> {
        let draft: Self = version::from_json(bytes)?;
        let drawing = read_setup(draft.text.as_bytes())
            .map_err(|error| Unreadable::Damaged(error.summary()))?;
        Ok((draft, drawing))
    }
}
