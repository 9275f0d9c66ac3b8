//! Why a level is refused, where, and how to mend it.

use std::fmt;

use derive_more::Display;
use unicode_width::UnicodeWidthChar;

use super::stage::MAX_STAGES;
use super::{MAX_FILE_BYTES, MAX_SIDE, Tile};
use crate::rules::grid::Cell;
use crate::rules::printable::is_command;

/// Characters of a long line shown on each side of the caret.
const CONTEXT: usize = 36;
const LOST_SPACES: &str = "; some rows are short, so spaces may have been lost";

#[derive(Clone, Debug, PartialEq, Display)]
pub(crate) enum Fault {
    #[display("there is no map in the file")]
    NoMap,
    #[display("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[display("the map is {width}x{height}, past the limit of {MAX_SIDE}x{MAX_SIDE}")]
    MapTooLarge { width: usize, height: usize },
    #[display("an open floor can't be {width}x{height}")]
    OpenSize { width: usize, height: usize },
    #[display("unknown character {_0:?} in the map")]
    UnknownCharacter(char),
    #[display("the rows are numbered, and this column of numbers would be read as portals")]
    NumberedRows,
    #[display("the map is a grid of 0 and 1, which are not wall and floor here")]
    ZerosAndOnes,
    /// A fault that may come of a wrong guess at the encoding.
    #[display("{_0}; it may have been misread, since the file isn't UTF-8")]
    NotUtf8(Box<Self>),
    #[display("a tab inside a row: a tab has no fixed width")]
    Tab,
    #[display("the rows differ in length")]
    UnevenRows,
    #[display("a second map starts here")]
    SecondMap,
    #[display("a second head; the first is at line {line}, column {column}")]
    SecondHead { line: usize, column: usize },
    #[display("a body without a head")]
    NoHead,
    #[display("the walls are drawn with X, which is the snake's body")]
    WallsOfBody,
    #[display("this body cell is not joined to the snake")]
    StrayBody,
    #[display("the snake forks here: more than one body cell could come next")]
    Fork,
    #[display("there is no snake")]
    NoSnake,
    #[display("{_0:?} is not a speed")]
    BadSpeed(String),
    #[display("{value:?} is not a value for `{key}`")]
    BadSwitch { key: &'static str, value: String },
    #[display("a setting below the start of the map")]
    LateSetting,
    #[display("a {width}x{height} map is too small to wrap")]
    TooSmallToWrap { width: u16, height: u16 },
    #[display(
        "the floor has no loop to move in, so there is no arena{}", if *short_rows { LOST_SPACES } else { "" }
    )]
    NoArena { short_rows: bool },
    #[display("the snake has no first move")]
    NoFirstMove,
    #[display("the snake is {length} long, so it is already at the goal of {goal}")]
    AlreadyWon { length: usize, goal: usize },
    #[display("the first food has no room: the snake, keys and gates fill the arena")]
    NoRoomForFood,
    #[display("portal {_0} has no twin")]
    LonePortal(char, Cell),
    #[display("portal {_0} stands a third time")]
    ThirdPortal(char),
    #[display(
        "the two portals {_0} are too close: they join a cell to itself, or to one that is its neighbour already"
    )]
    PortalsTooClose(char, Cell),
    #[display("this gate would begin a stage past the limit of {MAX_STAGES}")]
    TooManyStages(Cell),
    #[display("the puzzle has no food")]
    PuzzleWithoutFood,
    #[display("the snake can't reach this food")]
    FoodOutOfReach(Cell),
    #[display("the snake can't reach the burrow")]
    BurrowOutOfReach(Cell),
    #[display("a second burrow")]
    SecondBurrow(Cell),
    #[display("a bridge with no plate")]
    BridgeWithoutPlate(Cell),
    #[display("{} ({}) needs a burrow or `puzzle: yes`", piece_name(*_0), _0.symbol())]
    PieceOnEndless(Tile, Cell),
    #[display("a course or a puzzle is for one snake")]
    RoundWithoutGrowth,
    #[display("the level has no room for {_0} snakes")]
    NoRoomForSnakes(usize),
    #[display("{wanted} random blocks can't fit; there was room for {fitted}")]
    BlocksDontFit { wanted: usize, fitted: usize },
}

/// Why a level can't be played. It displays as the place, the cause, the line with a caret
/// under the place, and how to mend it.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelError {
    pub(crate) fault: Fault,
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
    /// The line, cut to the part round the column and safe to print.
    pub excerpt: String,
    /// How many of the excerpt's characters stand before the column.
    pub before: usize,
}

impl LevelError {
    pub(super) fn at(fault: Fault, line: usize, column: usize, text: &str) -> Self {
        let skipped = (column - 1).saturating_sub(CONTEXT);
        let printable = |c: char| match c {
            '\t' => '→',
            c if c.is_control() => '\u{FFFD}',
            c => c,
        };
        let excerpt = text.chars().skip(skipped).take(2 * CONTEXT).map(printable).collect();
        Self { fault, place: Some(Place { line, column, excerpt, before: column - 1 - skipped }) }
    }

    /// The line and column of the fault, both from 1, if it has a place in a file.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place.as_ref().map(|place| (place.line, place.column))
    }

    /// The place and the cause, on one line.
    pub(crate) fn summary(&self) -> String {
        match self.position() {
            Some((line, column)) => format!("line {line}, column {column}: {}", self.fault),
            None => self.fault.to_string(),
        }
    }
}

impl std::error::Error for LevelError {}

impl From<Fault> for LevelError {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None }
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
        write!(out, "help: {}", self.fault.remedy())?;
        match &self.fault {
            &Fault::LonePortal(digit, _) => {
                write!(out, "\nhelp: if it is a slip, {}", Fault::UnknownCharacter(digit).remedy())
            }
            Fault::NotUtf8(fault) => {
                write!(out, "\nhelp: if that isn't enough, {}", fault.remedy())
            }
            _ => Ok(()),
        }
    }
}

impl Fault {
    /// The cell of the map that is to blame, if one is.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::LonePortal(_, cell)
            | Self::PortalsTooClose(_, cell)
            | Self::TooManyStages(cell)
            | Self::BurrowOutOfReach(cell)
            | Self::SecondBurrow(cell)
            | Self::BridgeWithoutPlate(cell)
            | Self::PieceOnEndless(_, cell)
            | Self::FoodOutOfReach(cell) => Some(cell),
            _ => None,
        }
    }

    pub fn remedy(&self) -> &'static str {
        match self {
            Self::NoMap => "draw rows of * (wall) and spaces (floor), with an H for the head",
            Self::FileTooLarge => "check that this is the right file: a level is plain text",
            Self::MapTooLarge { .. } => "keep to 256x256 cells inside the wall",
            Self::OpenSize { .. } => "each side must be from 2 to 256",
            Self::UnknownCharacter(_) => {
                "use * (wall), # (block), space or . (floor), H (head), X < > ^ v (body), $ (food), \
                 1 to 9 (portals), K (key), G (gate), O (burrow), M (mouse), P (plate), \
                 B (bridge) or I (ice)"
            }
            Self::NumberedRows => {
                "delete the column of numbers, and whatever parts it from the map"
            }
            Self::ZerosAndOnes => {
                "replace each 1 with * (wall) and each 0 with . (floor), and delete any commas, \
                 spaces and brackets between them"
            }
            Self::NotUtf8(_) => "save the file as UTF-8",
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
            Self::AlreadyWon { .. } | Self::NoRoomForFood => "shorten the snake or add floor",
            Self::LonePortal(..) => "draw its other end, or erase this one",
            Self::ThirdPortal(_) => "give each pair of portals a digit of its own, from 1 to 9",
            Self::PortalsTooClose(..) => "move them further apart",
            Self::TooManyStages(_) => "let fewer gates open one after another",
            Self::PuzzleWithoutFood => "draw at least one food, since no new food appears",
            Self::FoodOutOfReach(_) | Self::BurrowOutOfReach(_) => {
                "open a way to it, give its gate a key, or erase it"
            }
            Self::SecondBurrow(_) => "keep one O",
            Self::BridgeWithoutPlate(_) => "draw a plate (P), which holds the bridges down",
            Self::PieceOnEndless(..) => "draw a burrow to make a course, or make it a puzzle",
            Self::RoundWithoutGrowth => "pick an endless level",
            Self::NoRoomForSnakes(_) => {
                "each needs three cells in a line and room to move, so use a larger level"
            }
            Self::BlocksDontFit { .. } => "ask for fewer blocks or use a larger level",
        }
    }
}

fn piece_name(piece: Tile) -> &'static str {
    match piece {
        Tile::Mouse => "a mouse",
        Tile::Plate => "a plate",
        Tile::Bridge => "a bridge",
        Tile::Ice => "thin ice",
        _ => "this tile",
    }
}
