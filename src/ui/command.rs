//! What pressing a control does.

use derive_more::From;

use crate::app::{Adjustment, Edit, GameIntent, Intent};
use crate::record::keys::Action;

/// Most controls ask something of the game. The rest change only what the window shows.
#[derive(Clone, Debug, From, PartialEq)]
pub(super) enum Command {
    #[from(forward)]
    Game(Intent),
    /// Answers the question on show with yes, and with whatever has been typed.
    Agree,
    /// Brings the control that has this intent to the top of its list.
    ScrollTo(Intent),
    /// Waits for a key to bind to this action.
    Listen(Action),
    Zoom(Adjustment),
    /// Switches between painting on the editor's map and dragging it about.
    TogglePanning,
    OpenDrawer(Drawer),
}

impl Command {
    /// Whether a second press would do harm that no change on the screen warns of, such as putting
    /// away the next offer, or making a second backup.
    pub fn is_for_once(&self) -> bool {
        matches!(self, Self::Game(Intent::PutAway | Intent::Continue | Intent::BackUp))
    }

    /// Whether it picks something to draw with, so that a press on the map right after it is meant.
    pub fn leads_to_a_stroke(&self) -> bool {
        matches!(self, Self::Game(Intent::Edit(Edit::Pick(_) | Edit::PickForm(_))))
    }

    /// For a control that acts for as long as it is held: what it asks for as it is let go.
    pub fn release(&self) -> Option<Intent> {
        (*self == GameIntent::Rewind(true).into()).then(|| GameIntent::Rewind(false).into())
    }
}

/// A touch screen has room for one group of the editor's controls at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Drawer {
    #[default]
    Tiles,
    Shapes,
    Size,
    Level,
    More,
}
