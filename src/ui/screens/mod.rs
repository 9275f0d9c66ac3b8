//! The screens. The game is always at the bottom, and the others stack over it.

mod editor;
mod help;
mod keys;
mod level_error;
mod levels;
mod menu;
mod play;
mod replays;
mod scores;
mod settings;
mod status_bar;
mod viewer;

use super::context::Context;
use super::input::{Key, Signal};
use super::paint::Ui;
pub(super) use play::Play;
pub(super) use viewer::Viewer;

/// Where a screen sends the player.
pub(super) enum Go {
    Stay,
    To(Box<dyn Screen>),
    Back,
    ToGame,
    Quit,
}

impl Go {
    fn to(screen: impl Screen + 'static) -> Self {
        Self::To(Box::new(screen))
    }

    fn back_if(is_leaving: bool) -> Self {
        if is_leaving { Self::Back } else { Self::Stay }
    }
}

pub(super) trait Screen {
    fn key(&mut self, cx: &mut Context, play: &mut Play, key: &Key) -> Go;

    /// Draws the screen and answers the mouse.
    fn frame(&mut self, cx: &mut Context, play: &mut Play, ui: &mut Ui<'_>) -> Go;

    fn signal(&mut self, cx: &mut Context, play: &mut Play, signal: &Signal) -> Go {
        if let Signal::Key(key) = signal { self.key(cx, play, key) } else { Go::Stay }
    }

    /// A screen with unsaved work says no, and asks the player.
    fn may_quit(&mut self) -> bool {
        true
    }
}
