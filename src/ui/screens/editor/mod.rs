//! The level editor, and its keys.

mod bar;
mod canvas;
mod palette;
mod panels;

use crate::app::editor::{Axis, Form, Tool};
use crate::app::{Edit, Intent, Page, Way};
use crate::ui::input::Key;
pub(super) use canvas::Canvas;
pub(super) use panels::draw;

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Wall, "Wall"),
    (Tool::Block, "Block"),
    (Tool::Food, "Food"),
    (Tool::Snake, "Snake"),
    (Tool::Erase, "Erase"),
];

/// Each with its key. They follow the tools along the row of digits.
const FORMS: [(Form, &str); 5] = [
    (Form::Pencil, "6"),
    (Form::Line, "7"),
    (Form::Rectangle, "8"),
    (Form::SolidRectangle, "9"),
    (Form::Fill, "0"),
];

const AXES: [(Axis, &str); 2] = [(Axis::LeftRight, "X"), (Axis::TopBottom, "Y")];

/// Whether this key paints or erases for as long as it is held.
pub(super) fn is_brush(name: &str) -> bool {
    matches!(name, "Space" | "Delete" | "Backspace")
}

pub(super) fn key(canvas: &mut Canvas, key: &Key) -> Option<Intent> {
    let is_fresh = !key.is_repeat;
    let edit = match (key.has_control, key.name.as_str()) {
        (true, "Z") if key.has_shift => Edit::Redo,
        (true, "Z") => Edit::Undo,
        (true, "Y") => Edit::Redo,
        (true, "S") if is_fresh && key.has_shift => Edit::SaveAs,
        (true, "S") if is_fresh => Edit::Save,
        (true, "N") if is_fresh => return Some(Intent::Open(Page::NewLevel)),
        (true, _) => Edit::Grow(key.arrow()?),
        (_, "+") => Edit::Speed(Way::More),
        (_, "-") => Edit::Speed(Way::Less),
        (_, "N" | "F2") if is_fresh => Edit::Rename,
        (_, "R") if is_fresh => Edit::Resize,
        (_, "O") if is_fresh => Edit::ToggleWrap,
        (_, "T") if is_fresh => Edit::Try { with_autopilot: false },
        (_, "Tab") if is_fresh => Edit::Try { with_autopilot: true },
        (_, "G") if is_fresh => Edit::Surprise,
        (_, name) => choice(name).filter(|_| is_fresh).or_else(|| canvas.key(key))?,
    };
    Some(Intent::Edit(edit))
}

/// What a key picks from the palette.
fn choice(name: &str) -> Option<Edit> {
    let cap = name.strip_prefix("Key").unwrap_or(name);
    let tool = cap.parse::<usize>().ok().and_then(|digit| TOOLS.get(digit.checked_sub(1)?));
    let form = FORMS.iter().find(|form| form.1 == cap).map(|form| Edit::PickForm(form.0));
    let axis = AXES.iter().find(|axis| axis.1 == cap).map(|axis| Edit::ToggleMirror(axis.0));
    tool.map(|tool| Edit::Pick(tool.0)).or(form).or(axis)
}
