//! What the player is told about the clipboard, and about chores in the level list.

use std::io;
use std::path::PathBuf;

use crate::rules::level::LevelError;

#[derive(Debug)]
pub(crate) enum Note {
    Copied,
    CopiedLevel(String),
    NoClipboard(io::Error),
    ClipboardSilent,
    NothingToPaste,
    BadPaste(LevelError),
    /// A copy or a paste has joined the user's levels.
    Added(String),
    /// The pasted level is in the list already, under this name.
    Known(String),
    Renamed(String),
    Deleted(String),
    Restored(String),
    BroughtBack(String),
    /// Another file has taken the place of one that was deleted, which is now this one.
    BroughtBackAs(String, PathBuf),
    NothingToUndo,
    CannotDelete(String),
    CannotRename(String),
    Folder(PathBuf),
    NoFileManager(PathBuf),
}

impl Note {
    pub fn is_warning(&self) -> bool {
        use Note::*;
        matches!(
            self,
            NoClipboard(_) | ClipboardSilent | NothingToPaste | BadPaste(_) | NoFileManager(_)
        )
    }
}
