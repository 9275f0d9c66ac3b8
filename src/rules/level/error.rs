//! Why a level is refused, and where.

/// Characters of a long line shown on each side of the caret.
const CONTEXT: usize = 36;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    NoMap,
    FileTooLarge,
    MapTooLarge { width: usize, height: usize },
    OpenSize { width: usize, height: usize },
    UnknownCharacter(char),
    Tab,
    UnevenRows,
    SecondMap,
    SecondHead { line: usize, column: usize },
    NoHead,
    WallsOfBody,
    StrayBody,
    Fork,
    NoSnake,
    BadSpeed(String),
    BadSwitch { key: &'static str, value: String },
    LateSetting,
    TooSmallToWrap { width: u16, height: u16 },
    NoArena { short_rows: bool },
    NoFirstMove,
    AlreadyWon { length: usize, goal: usize },
    NoRoomForSnakes(usize),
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
}

impl std::error::Error for LevelError {}

impl From<Fault> for LevelError {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None }
    }
}
