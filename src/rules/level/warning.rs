//! What the reader guessed at or passed over in a level that it accepts.

/// Lines and columns are the file's, from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Warning {
    UnknownSetting {
        line: usize,
        key: String,
    },
    RepeatedSetting {
        line: usize,
        key: String,
    },
    SkippedAbove {
        lines: Vec<usize>,
    },
    SkippedBelow {
        lines: Vec<usize>,
    },
    HashIsBlock {
        line: usize,
    },
    /// Among walls of other characters, a `*` may have been meant as food.
    StarIsWall {
        line: usize,
        column: usize,
    },
    /// The map looks walled with `#`, but this `*` makes every one a block.
    StarMakesBlocks {
        line: usize,
        column: usize,
    },
    DoubleWidth,
    ShortRows {
        lines: Vec<usize>,
        width: usize,
    },
    SizeInDoubt {
        width: usize,
        height: usize,
    },
    SnakePlaced {
        line: usize,
        column: usize,
    },
    StrayFood {
        line: usize,
        column: usize,
        others: usize,
    },
}
