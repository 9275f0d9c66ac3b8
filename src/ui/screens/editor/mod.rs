//! The level editor, and its keys.

mod canvas;
mod palette;
mod panels;

use macroquad::prelude::Rect;

use crate::app::brush::{Axis, Form, Tool};
use crate::app::editor::EditorScreen;
use crate::app::{Edit, Intent, Page};
use crate::platform::quirks::System;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Emphasis, Style, Ui};
pub(super) use canvas::Canvas;
pub(super) use panels::draw;

/// With their titles and keys.
const TOOLS: [(Tool, &str, char); 8] = [
    (Tool::Wall, "Wall", '1'),
    (Tool::Block, "Block", '2'),
    (Tool::Food, "Food", '3'),
    (Tool::Snake, "Snake", '4'),
    (Tool::Erase, "Erase", '5'),
    (Tool::Portal, "Portal", 'P'),
    (Tool::Key, "Key", 'K'),
    (Tool::Gate, "Gate", 'L'),
];

/// The forms and their keys, which follow the first tools' along the row of digits.
const FORMS: [(Form, &str); 5] = [
    (Form::Pencil, "6"),
    (Form::Line, "7"),
    (Form::Rectangle, "8"),
    (Form::SolidRectangle, "9"),
    (Form::Fill, "0"),
];

const AXES: [(Axis, &str); 2] = [(Axis::LeftRight, "X"), (Axis::TopBottom, "Y")];

pub(super) fn key(canvas: &mut Canvas, key: &Key) -> Option<Intent> {
    // The editor's letters stay its own, even if the player steers with them.
    let meaning =
        if let letter @ Meaning::Letter(_) = key.press.meaning() { letter } else { key.meaning };
    let edit = match meaning {
        Meaning::Undo => Edit::Undo,
        Meaning::Redo => Edit::Redo,
        Meaning::Stretch(way) => Edit::Grow(way),
        Meaning::Speed(way) if !key.press.shares_digit => Edit::Speed(way),
        _ if key.press.is_repeat => canvas.key(key)?,
        Meaning::Save => Edit::Save,
        Meaning::SaveAs => Edit::SaveAs,
        Meaning::New => return Some(Intent::Open(Page::NewLevel)),
        Meaning::Letter('N') | Meaning::Rename => Edit::Rename,
        Meaning::Letter('R') => Edit::Resize,
        Meaning::Letter('O') => Edit::ToggleWrap,
        Meaning::Letter('V') => Edit::NextLook,
        Meaning::Letter('U') => Edit::TogglePuzzle,
        Meaning::Letter(letter) if let Some(tool) = TOOLS.iter().find(|it| it.2 == letter) => {
            Edit::Pick(tool.0)
        }
        Meaning::Letter('T') => Edit::Try { with_autopilot: false },
        Meaning::Switch => Edit::Try { with_autopilot: true },
        Meaning::Letter('G') => Edit::Surprise,
        Meaning::Letter('X') => Edit::ToggleMirror(Axis::LeftRight),
        Meaning::Letter('Y') => Edit::ToggleMirror(Axis::TopBottom),
        Meaning::Digit(digit @ 1..=5) => Edit::Pick(TOOLS[digit - 1].0),
        Meaning::Digit(digit) => Edit::PickForm(FORMS[(digit + 4) % 10].0),
        Meaning::Hold | Meaning::Remove => {
            canvas.key(key);
            Edit::Press { erases: meaning == Meaning::Remove }
        }
        _ => canvas.key(key)?,
    };
    Some(Intent::Edit(edit))
}

const GAP: f32 = 6.0;

/// A label and its key, how it stands out, and what it asks for.
type Button = ((&'static str, &'static str), Emphasis, Intent);

fn draw_bar(screen: &EditorScreen, ui: &mut Ui<'_>) {
    let enabled = |is_enabled: bool| if is_enabled { Emphasis::Plain } else { Emphasis::Disabled };
    let can_play = enabled(screen.check.level.is_ok());
    let save = if screen.editor.has_unsaved_work() { Emphasis::Main } else { Emphasis::Plain };
    let (edit, history) = (Intent::Edit, &screen.editor);
    let save_as_key = if ui.size.x > 1020.0 { "Ctrl+Shift+S" } else { "" };
    // A browser keeps this one for itself.
    let new_key = if System::THIS == System::Browser { "" } else { "Ctrl+N" };
    let mut buttons: Vec<Button> = vec![
        (("New", new_key), Emphasis::Plain, Intent::Open(Page::NewLevel)),
        (("Undo", "Ctrl+Z"), enabled(history.can_undo()), edit(Edit::Undo)),
        (("Redo", "Ctrl+Y"), enabled(history.can_redo()), edit(Edit::Redo)),
        (("Try", "T"), can_play, edit(Edit::Try { with_autopilot: false })),
        (("Autopilot", "Tab"), can_play, edit(Edit::Try { with_autopilot: true })),
        (("Save", "Ctrl+S"), save, edit(Edit::Save)),
        (("Save as", save_as_key), Emphasis::Plain, edit(Edit::SaveAs)),
        (("Close", "Esc"), Emphasis::Plain, Intent::Back),
    ];
    if ui.is_narrow {
        buttons.insert(1, surprise());
        let (row, lower) =
            (Rect::new(ui.panel.x + 12.0, 8.0, ui.panel.w - 24.0, 30.0), buttons.split_off(4));
        draw_row(ui, row, buttons);
        return draw_row(ui, Rect { y: row.bottom() + 5.0, ..row }, lower);
    }
    let mut right = ui.size.x - 10.0;
    for (words, emphasis, intent) in buttons.into_iter().rev() {
        let width = ui.button_width(words);
        right -= width + GAP;
        ui.button(Rect::new(right, 15.0, width, 36.0), words, emphasis, intent);
    }
    if right > 96.0 {
        ui.text("Editor", 16.0, 33.0, Style::new(20.0, ui.theme.text).bold());
    }
}

/// A wide window has this under the level's settings, since the bar is full.
fn surprise() -> Button {
    (("Surprise me", "G"), Emphasis::Plain, Intent::Edit(Edit::Surprise))
}

/// Buttons without their keys, stretched to fill a row.
fn draw_row(ui: &mut Ui<'_>, row: Rect, buttons: Vec<Button>) {
    let widths: Vec<f32> = buttons.iter().map(|it| ui.button_width((it.0.0, ""))).collect();
    let count = buttons.len() as f32;
    let spare = (row.w - GAP * (count - 1.0) - widths.iter().sum::<f32>()) / count;
    let mut x = row.x;
    for (((label, _), emphasis, intent), width) in buttons.into_iter().zip(widths) {
        ui.button(Rect { x, w: width + spare, ..row }, (label, ""), emphasis, intent);
        x += width + spare + GAP;
    }
}
