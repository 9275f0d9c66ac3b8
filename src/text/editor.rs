//! What the editor says about a drawing.

use super::{Tone, words};
use crate::app::editor::Workshop;
use crate::rules::level::Mark;

pub(crate) fn verdict(workshop: &Workshop) -> (String, Tone) {
    match (&workshop.verdict.level, &workshop.verdict.forecast) {
        (Err(fault), _) => {
            let remedy = words::sentence(fault.remedy());
            (format!("It can't be played yet: {fault}. {remedy}."), Tone::Bad)
        }
        (_, Some(forecast)) if !forecast.is_final() => (forecast.to_string(), Tone::Quiet),
        (_, Some(forecast)) if forecast.is_promising() => (forecast.to_string(), Tone::Good),
        (_, Some(forecast)) => (forecast.to_string(), Tone::Plain),
        (_, None) => ("Trying the autopilot on it…".to_owned(), Tone::Quiet),
    }
}

pub(crate) fn figures(workshop: &Workshop) -> Option<String> {
    let level = workshop.verdict.level.as_ref().ok()?;
    let snake =
        if workshop.editor.drawing().snake.is_empty() { " · a snake will be placed" } else { "" };
    Some(format!("Arena {} · goal {}{snake}", level.arena().len(), level.goal()))
}

pub(crate) fn marked(mark: Mark, cells: usize) -> String {
    match mark {
        Mark::Sealed => format!("{cells} sealed off"),
        Mark::DeadEnd => format!("{cells} in dead ends"),
        Mark::Door => format!("{cells} in doors"),
    }
}
