//! A page can't read the system's fonts, but it can draw with them, and at once.

use super::Glyph;
use crate::platform::page::ask;

#[derive(Default)]
pub(crate) struct SystemFonts {}

impl SystemFonts {
    pub fn glyph(&mut self, character: char, size: u16) -> Option<Glyph> {
        ask(("glyph", character, size))
    }

    pub fn is_searching(&self) -> bool {
        false
    }

    pub fn catch_up(&mut self) -> bool {
        false
    }
}
