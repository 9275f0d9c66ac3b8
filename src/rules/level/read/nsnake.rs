//! nSnake's levels: a few notes, then the map between the lines `start` and `end`.

use super::line::Line;
use super::settings::SettingLine;

const NOTES: [&str; 3] = ["author", "date", "comment"];

/// Whether the lines above and from the map's first row are in this format.
pub(super) fn is_format(above: &[Line], map: &[Line]) -> bool {
    above.iter().any(is_start) && map.iter().any(is_end)
}

/// Whether this line above the map is the format's own, and means nothing to the game.
pub(super) fn is_preamble(line: &Line) -> bool {
    is_start(line) || SettingLine::find(line).is_some_and(|setting| NOTES.contains(&setting.key()))
}

pub(super) fn is_end(line: &Line) -> bool {
    line.trimmed() == "end"
}

fn is_start(line: &Line) -> bool {
    line.trimmed() == "start"
}
