//! News of the clipboard, and of chores in the level list.

use std::fmt;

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
