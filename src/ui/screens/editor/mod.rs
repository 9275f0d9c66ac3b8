//! The level editor, and its keys.

mod canvas;
mod panels;

use crate::app::editor::Tool;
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

/// Whether this key paints or erases for as long as it is held.
pub(super) fn is_brush(name: &str) -> bool {
    matches!(name, "Space" | "Delete" | "Backspace")
}

pub(super) fn key(canvas: &mut Canvas, key: &Key) -> Option<Intent> {
    let digit = key.name.strip_prefix("Key").and_then(|digit| digit.parse::<usize>().ok());
    let tool = digit.and_then(|digit| TOOLS.get(digit.checked_sub(1)?));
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
        _ => tool.map(|tool| Edit::Pick(tool.0)).or_else(|| canvas.key(key))?,
    };
    Some(Intent::Edit(edit))
}
