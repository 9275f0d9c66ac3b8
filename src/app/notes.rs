//! What the player is told about the clipboard, and about chores in the level list.

use std::io;

use crate::rules::level::LevelError;

#[derive(Debug)]
pub(crate) enum Note {
    Copied,
    CopiedLevel(String),
    NoClipboard(io::Error),
    ClipboardSilent,
    NothingToPaste,
    BadPaste(LevelError),
}

impl Note {
    pub fn is_warning(&self) -> bool {
        use Note::*;
        matches!(self, NoClipboard(_) | ClipboardSilent | NothingToPaste | BadPaste(_))
    }
}
