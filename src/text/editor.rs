//! What the editor says about a drawing.

use super::words;
use super::{Tone, solver};
use crate::app::brush::{Brush, Form, Tool};
use crate::app::editor::EditorScreen;
use crate::rules::level::{Fault, Level, Mark};

pub(crate) fn verdict(screen: &EditorScreen) -> (String, Tone) {
    let (text, tone) = finding(screen);
    let idle = screen.check.level.iter().flat_map(Level::idle_tiles);
    match idle.map(|(_, idle)| words::sentence(&format!("{idle}. "))).collect::<String>() {
        warnings if warnings.is_empty() => (text, tone),
        warnings => (warnings + &text, Tone::Plain),
    }
}

fn finding(screen: &EditorScreen) -> (String, Tone) {
    match (&screen.check.level, &screen.check.forecast) {
        (Err(Fault::LonePortal(digit, _)), _) => {
            (format!("Portal {digit} needs its other end."), Tone::Plain)
        }
        (Err(fault), _) => {
            let remedy = words::sentence(fault.remedy());
            (format!("It can't be played yet: {fault}. {remedy}."), Tone::Bad)
        }
        (Ok(level), _) if !level.kind().food_grows() => {
            let Some(solution) = &screen.check.solution else {
                return (solver::SOLVING.to_owned(), Tone::Quiet);
            };
            let (verdict, tone) = solver::verdict(solution, level.kind());
            match screen.check.nearest_first.filter(|_| solution.moves.is_some()) {
                Some(fate) => {
                    (format!("{verdict} {}", solver::nearest_first(fate, solution)), tone)
                }
                None => (verdict, tone),
            }
        }
        (_, Some(forecast)) if !forecast.is_final() => (forecast.to_string(), Tone::Quiet),
        (_, Some(forecast)) if forecast.is_promising() => (forecast.to_string(), Tone::Good),
        (_, Some(forecast)) => (forecast.to_string(), Tone::Plain),
        (_, None) => ("Trying the autopilot on it…".to_owned(), Tone::Quiet),
    }
}

pub(crate) fn figures(screen: &EditorScreen) -> Option<String> {
    let level = screen.check.level.as_ref().ok()?;
    let snake =
        if screen.editor.drawing().snake.is_empty() { " · a snake will be placed" } else { "" };
    Some(match level.kind().food_grows() {
        false => {
            let foods = words::count(level.setup().meals().count() as u64, "food");
            format!("A {} with {foods}{snake}", words::kind(level.kind()))
        }
        true => format!("Length {} wins{snake}", words::number(level.goal())),
    })
}

pub(crate) fn marked(mark: Mark, cells: usize) -> String {
    match mark {
        Mark::Sealed => format!("{cells} sealed off"),
        Mark::DeadEnd => format!("{cells} in dead ends"),
        Mark::Door => format!("{cells} in doors"),
    }
}

pub(crate) fn form_name(form: Form) -> &'static str {
    match form {
        Form::Pencil => "Pencil",
        Form::Line => "Line",
        Form::Rectangle => "Box",
        Form::SolidRectangle => "Solid box",
        Form::Fill => "Fill",
    }
}

/// What to do with the mouse.
pub(crate) fn gesture(brush: Brush) -> &'static str {
    match brush.form {
        Form::Pencil if brush.tool == Tool::Snake => "Drag from tail to head",
        Form::Pencil if brush.tool == Tool::Portal => "Click each end",
        Form::Pencil if brush.tool == Tool::Burrow => "Click to place it",
        Form::Pencil => "Drag to paint",
        Form::Line => "Drag a line",
        Form::Rectangle => "Drag a box",
        Form::SolidRectangle => "Drag a solid box",
        Form::Fill => "Click to fill",
    }
}

/// Where the cursor is, or how large the shape being dragged is.
pub(crate) fn place(screen: &EditorScreen) -> String {
    let (cursor, form) = (screen.cursor, screen.brush().form);
    match screen.editor.stroke_start().filter(|_| !matches!(form, Form::Pencil | Form::Fill)) {
        Some(start) => {
            format!("{} × {}", start.x.abs_diff(cursor.x) + 1, start.y.abs_diff(cursor.y) + 1)
        }
        None => format!("Column {}, row {}", cursor.x + 1, cursor.y + 1),
    }
}
