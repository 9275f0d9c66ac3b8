//! What the reader guessed at or passed over in a level that it accepts.

use derive_more::Display;

use super::{Look, SETTING_KEYS};

/// Lines and columns are the file's, from 1.
#[derive(Clone, Debug, PartialEq, Display)]
pub(crate) enum Warning {
    #[display("line {line}: unknown setting `{key}` (known: {})", SETTING_KEYS.join(", "))]
    UnknownSetting { line: usize, key: String },
    #[display("line {line}: unknown look {value:?} (known: {})", Look::NAMES.join(", "))]
    UnknownLook { line: usize, value: String },
    #[display("line {line}: `{key}` is set again, and this value counts")]
    RepeatedSetting { line: usize, key: String },
    #[display("{}: skipped, as neither a row nor a `key: value` setting", list(lines))]
    SkippedAbove { lines: Vec<usize> },
    #[display("{}: skipped, as text below the map", list(lines))]
    SkippedBelow { lines: Vec<usize> },
    /// A line beside the map that would be a row, but for this character.
    #[display(
        "line {line}, column {column}: unknown character {character:?}, so this line is left \
         out of the map; draw walls with *"
    )]
    NotARow { line: usize, column: usize, character: char },
    #[display(
        "line {line}: # is read as a block; draw walls with *, or confirm with `blocks: yes`"
    )]
    HashIsBlock { line: usize },
    /// Among walls of other characters, a `*` may have been meant as food.
    #[display(
        "line {line}, column {column}: this * is read as a wall; food is $ and the head is H"
    )]
    StarIsWall { line: usize, column: usize },
    /// The map looks walled with `#`, but this `*` makes every one a block.
    #[display(
        "line {line}, column {column}: this * is read as a wall, and so every # as a block. \
                 If # is the wall, write H (head) or $ (food) for each *; if not, confirm with \
                 `blocks: yes`"
    )]
    StarMakesBlocks { line: usize, column: usize },
    #[display(
        "the walls are two characters wide, but each character is a cell, so the map is \
                 twice as wide as it looks. Draw each cell with one character"
    )]
    DoubleWidth,
    /// The first of a GNOME Nibbles level's warps that isn't one of a pair.
    #[display(
        "line {line}, column {column}: only two-way warps become portals, so this one is read as floor"
    )]
    Warp { line: usize, column: usize },
    #[display("line {line}, column {column}: {idle}")]
    Idle { line: usize, column: usize, idle: Idle },
    #[display(
        "{}: short of {width} characters, so filled with wall; to leave a gap, draw its floor \
         with `.`",
        list(lines)
    )]
    ShortRows { lines: Vec<usize>, width: usize },
    #[display(
        "blank edges leave the map's size in doubt; it is read as {width}x{height}. \
                 Draw the floor with `.` to make it plain"
    )]
    SizeInDoubt { width: usize, height: usize },
    #[display("the map has no snake, so one starts at line {line}, column {column}")]
    SnakePlaced { line: usize, column: usize },
    #[display(
        "line {line}, column {column}: this food is outside the arena{}, so it is placed at \
         random",
        if *others > 0 { format!(" (as are {others} more)") } else { String::new() }
    )]
    StrayFood { line: usize, column: usize, others: usize },
}

/// A tile that does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub(crate) enum Idle {
    #[display("the portals {_0} join nothing")]
    Portal(char),
    #[display("a key can't be reached")]
    Key,
    #[display("a gate never opens")]
    Gate,
    #[display("a plate has no bridge")]
    Plate,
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
