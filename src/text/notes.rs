//! News of the clipboard, and of chores in the level list.

use std::fmt;

use super::store::shown;
use super::words::sentence;
use crate::app::notes::Note;
use crate::rules::level::{Fault, MAX_FILE_BYTES};

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Copied => write!(out, "Copied to the clipboard"),
            Self::CopiedLevel(name) => {
                write!(out, "Copied {name} as text, ready to paste in a chat")
            }
            Self::NoClipboard(error) => write!(out, "The clipboard can't be used: {error}"),
            Self::ClipboardSilent => {
                write!(
                    out,
                    "The program that you copied from doesn't answer. Copy the level again."
                )
            }
            Self::NothingToPaste => {
                write!(out, "There is no text on the clipboard. Copy a level's map first.")
            }
            Self::Added(name) => write!(out, "Added {name} to your own levels"),
            Self::Known(name) => write!(out, "You have this level already, as {name}"),
            Self::Renamed(name) => write!(out, "Renamed to {name}"),
            Self::Deleted(name) => {
                write!(out, "Deleted {name}. Undo, in the level list, brings it back.")
            }
            Self::Restored(name) => {
                write!(out, "Restored the original {name}. Undo brings the changed one back.")
            }
            Self::BroughtBack(name) => write!(out, "Brought back {name}"),
            Self::BroughtBackAs(name, path) => {
                let file = shown(path.file_name().unwrap_or_default().as_ref());
                write!(out, "Brought back {name} as {file}, since a newer file has its place")
            }
            Self::NothingToUndo => write!(out, "There is no deleted level to bring back"),
            Self::CannotDelete(name) => {
                write!(out, "You can't delete {name}: it comes with the game")
            }
            Self::CannotRename(name) => {
                write!(
                    out,
                    "You can't rename {name}, which comes with the game, but you can name a copy"
                )
            }
            Self::Folder(path) => write!(out, "Your levels are in {}", shown(path)),
            Self::NoFileManager(path) => write!(out, "No file manager would open {}", shown(path)),
            Self::BadPaste(error) => match &error.fault {
                Fault::NoMap => write!(
                    out,
                    "There is no map on the clipboard. Copy all of a level's rows, such as *..XH..$..*"
                ),
                Fault::FileTooLarge => write!(
                    out,
                    "The text on the clipboard is too long for a level: the limit is {} MiB.",
                    MAX_FILE_BYTES >> 20
                ),
                fault => write!(
                    out,
                    "The pasted level can't be played. {}.\n{}.",
                    sentence(&error.summary()),
                    sentence(fault.remedy())
                ),
            },
        }
    }
}
