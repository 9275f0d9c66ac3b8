//! The real clipboard and file manager.

use std::io;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use arboard::Clipboard;

use crate::app::host::Shell;

#[derive(Default)]
pub(super) struct SystemShell {
    /// On X11 copied text is served by its owner, and goes when the last handle does.
    owner: Mutex<Option<Clipboard>>,
}

impl Shell for SystemShell {
    fn copy(&self, text: &str) -> io::Result<()> {
        let mut clipboard = Clipboard::new().map_err(io::Error::other)?;
        clipboard.set_text(text).map_err(io::Error::other)?;
        *self.owner.lock().unwrap_or_else(PoisonError::into_inner) = Some(clipboard);
        Ok(())
    }

    fn paste(&self) -> io::Result<Option<String>> {
        match Clipboard::new().map_err(io::Error::other)?.get_text() {
            Err(busy @ arboard::Error::ClipboardOccupied) => Err(io::Error::other(busy)),
            // A picture fails in one of several ways, depending on the program that owns it.
            read => Ok(read.ok().filter(|text| !text.is_empty())),
        }
    }

    fn show_folder(&self, path: &Path) -> io::Result<()> {
        open::that(path)
    }
}
