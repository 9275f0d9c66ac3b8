//! What a player can ask of the editor.

use super::{Axis, Form, Tool};
use crate::app::Way;
use crate::rules::grid::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Pick(Tool),
    PickForm(Form),
    ToggleMirror(Axis),
    /// Puts the cursor on a cell, painting on the way if a stroke is under way.
    Point(Cell),
    Move(Direction),
    /// Begins a stroke at the cursor.
    Press {
        erases: bool,
    },
    Lift,
    Undo,
    Redo,
    /// Starts again from a generated level.
    Surprise,
    Rename,
    Resize,
    /// Moves the right or the bottom edge this way.
    Grow(Direction),
    Speed(Way),
    ToggleWrap,
    Try {
        with_autopilot: bool,
    },
    Save,
    SaveAs,
}
