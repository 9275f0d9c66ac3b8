//! The warnings about a level that is accepted.

use std::fmt;

use crate::rules::level::{SETTING_KEYS, Warning};

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownSetting { line, key } => {
                let known = SETTING_KEYS.join(", ");
                write!(out, "line {line}: unknown setting `{key}` (known: {known})")
            }
            Self::RepeatedSetting { line, key } => {
                write!(out, "line {line}: `{key}` is set again, and this value counts")
            }
            Self::SkippedAbove { lines } => {
                write!(out, "{}: skipped, as neither a row nor a `key: value` setting", list(lines))
            }
            Self::SkippedBelow { lines } => {
                write!(out, "{}: skipped, as text below the map", list(lines))
            }
            Self::HashIsBlock { line } => write!(
                out,
                "line {line}: # is read as a block; draw walls with *, or confirm with `blocks: yes`"
            ),
            Self::StarIsWall { line, column } => write!(
                out,
                "line {line}, column {column}: this * is read as a wall; food is $ and the head is H"
            ),
            Self::StarMakesBlocks { line, column } => write!(
                out,
                "line {line}, column {column}: this * is read as a wall, and so every # as a block. \
                 If # is the wall, write H (head) or $ (food) for each *; if not, confirm with \
                 `blocks: yes`"
            ),
            Self::DoubleWidth => write!(
                out,
                "the walls are two characters wide, but each character is a cell, so the map is \
                 twice as wide as it looks. Draw each cell with one character"
            ),
            Self::ShortRows { lines, width } => {
                write!(out, "{}: short of {width} characters, so filled with wall", list(lines))
            }
            Self::SizeInDoubt { width, height } => write!(
                out,
                "blank edges leave the map's size in doubt; it is read as {width}x{height}. \
                 Draw the floor with `.` to make it plain"
            ),
            Self::SnakePlaced { line, column } => {
                write!(out, "the map has no snake, so one starts at line {line}, column {column}")
            }
            Self::StrayFood { line, column, others } => {
                write!(out, "line {line}, column {column}: this food is outside the arena")?;
                if *others > 0 {
                    write!(out, " (as are {others} more)")?;
                }
                write!(out, ", so it is placed at random")
            }
        }
    }
}

/// "line 3" or "lines 3, 4, 7", cut short when there are many.
fn list(lines: &[usize]) -> String {
    const SHOWN: usize = 12;
    let shown: Vec<String> = lines.iter().take(SHOWN).map(usize::to_string).collect();
    match lines.len() {
        1 => format!("line {}", shown[0]),
        count if count <= SHOWN => format!("lines {}", shown.join(", ")),
        count => format!("lines {} and {} more", shown.join(", "), count - SHOWN),
    }
}
