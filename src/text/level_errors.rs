//! Why a level is refused, and how to mend it.

use std::fmt;

use unicode_width::UnicodeWidthChar;

use super::terminal::is_command;
use crate::rules::level::{Fault, LevelError, MAX_FILE_BYTES, MAX_SIDE, Place};

impl LevelError {
    /// The place and the cause, on one line.
    pub(crate) fn summary(&self) -> String {
        match self.position() {
            Some((line, column)) => format!("line {line}, column {column}: {}", self.fault),
            None => self.fault.to_string(),
        }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.summary())?;
        if let Some(Place { line, excerpt, before, .. }) = &self.place {
            // One character for one keeps the caret in its place.
            let excerpt = excerpt.replace(is_command, "\u{FFFD}");
            let indent: usize = excerpt.chars().take(*before).filter_map(|c| c.width()).sum();
            writeln!(out, "{line:>5} | {excerpt}\n{:>5} | {:indent$}^", "", "")?;
        }
        write!(out, "help: {}", self.fault.remedy())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoMap => write!(out, "there is no map in the file"),
            Self::FileTooLarge => {
                write!(out, "the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)
            }
            Self::MapTooLarge { width, height } => {
                write!(out, "the map is {width}x{height}, past the limit of {MAX_SIDE}x{MAX_SIDE}")
            }
            Self::OpenSize { width, height } => {
                write!(out, "an open floor can't be {width}x{height}")
            }
            Self::UnknownCharacter(character) => {
                write!(out, "unknown character {character:?} in the map")
            }
            Self::Tab => write!(out, "a tab inside a row: a tab has no fixed width"),
            Self::UnevenRows => write!(out, "the rows differ in length"),
            Self::SecondMap => write!(out, "a second map starts here"),
            Self::SecondHead { line, column } => {
                write!(out, "a second head; the first is at line {line}, column {column}")
            }
            Self::NoHead => write!(out, "a body without a head"),
            Self::WallsOfBody => {
                write!(out, "the walls are drawn with X, which is the snake's body")
            }
            Self::StrayBody => write!(out, "this body cell is not joined to the snake"),
            Self::Fork => {
                write!(out, "the snake forks here: more than one body cell could come next")
            }
            Self::NoSnake => write!(out, "there is no snake"),
            Self::BadSpeed(value) => write!(out, "{value:?} is not a speed"),
            Self::BadSwitch { key, value } => write!(out, "{value:?} is not a value for `{key}`"),
            Self::LateSetting => write!(out, "a setting below the start of the map"),
            Self::TooSmallToWrap { width, height } => {
                write!(out, "a {width}x{height} map is too small to wrap")
            }
            Self::NoArena { short_rows } => {
                let lost = if *short_rows {
                    "; some rows are short, so spaces may have been lost"
                } else {
                    ""
                };
                write!(out, "the floor has no loop to move in, so there is no arena{lost}")
            }
            Self::NoFirstMove => write!(out, "the snake has no first move"),
            Self::AlreadyWon { length, goal } => {
                write!(out, "the snake is {length} long, so it is already at the goal of {goal}")
            }
            Self::NoRoomForSnakes(snakes) => {
                write!(out, "the level has no room for {snakes} snakes")
            }
            Self::BlocksDontFit { wanted, fitted } => {
                write!(out, "{wanted} random blocks can't fit; there was room for {fitted}")
            }
        }
    }
}

impl Fault {
    pub fn remedy(&self) -> &'static str {
        match self {
            Self::NoMap => "draw rows of * (wall) and spaces (floor), with an H for the head",
            Self::FileTooLarge => "check that this is the right file: a level is plain text",
            Self::MapTooLarge { .. } => "keep to 256x256 cells inside the wall",
            Self::OpenSize { .. } => "each side must be from 2 to 256",
            Self::UnknownCharacter(_) => {
                "use * (wall), # (block), space or . (floor), H (head), X < > ^ v (body) or $ (food)"
            }
            Self::Tab => "replace it with spaces or dots",
            Self::UnevenRows => "make every row as long as the first",
            Self::SecondMap => "keep one map in each file",
            Self::SecondHead { .. } => "keep one H, and one map in each file",
            Self::NoHead => "change the cell at the snake's front to H",
            Self::WallsOfBody => "draw walls with *",
            Self::StrayBody => "join it to the body, side by side, or erase it",
            Self::Fork => "use arrows (< > ^ v), each pointing to the next cell toward the head",
            Self::NoSnake => "draw a head",
            Self::BadSpeed(_) => {
                "give steps a second, from 0.5 to 10000, such as 6; 0 is one step per key press"
            }
            Self::BadSwitch { .. } => "write yes or no (true, false, on and off work too)",
            Self::LateSetting => "move it above the first row",
            Self::TooSmallToWrap { .. } => "wrapping needs both sides to be at least 3",
            Self::NoArena { short_rows: true } => "retype the floor, with . if spaces go missing",
            Self::NoArena { .. } => "give the snake an area of floor at least 2x2",
            Self::NoFirstMove => "leave a floor cell beside the head",
            Self::AlreadyWon { .. } => "shorten the snake or add floor",
            Self::NoRoomForSnakes(_) => {
                "each needs three cells in a line and room to move, so use a larger level"
            }
            Self::BlocksDontFit { .. } => "ask for fewer blocks or use a larger level",
        }
    }
}
