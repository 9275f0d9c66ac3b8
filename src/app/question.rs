//! What the game asks the player, and the answers. `text::questions` has their words.

use std::path::PathBuf;

use crate::rules::level::{Kind, Setup, parse_size, tidy_name};

/// The game waits for the answer, and takes no other intent but to quit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    Name(String, Naming),
    /// For the floor of a drawing, which has this size now.
    Size((u16, u16)),
    NewLevel,
    ChangedOutside(PathBuf),
    HideBundled(String),
    Unsaved(Departure),
    /// The player insists on quitting, but the unsaved drawing can't be kept as a draft.
    NoDraft,
    /// `None` for a game that has nothing to save.
    Quit {
        is_saved: Option<bool>,
    },
    LeaveMatch,
    /// This would be the first help with a daily puzzle.
    TakeHelp,
    /// A link or a file has come in during a match. `is_saved` is false for one with a bot.
    InterruptMatch {
        is_saved: bool,
    },
    /// `is_saved` is `None` if its game has nothing to save.
    DeleteInPlay {
        name: String,
        is_saved: Option<bool>,
    },
    DeleteGame,
    Restore {
        backup: PathBuf,
        has_another: bool,
    },
}

/// The ways to leave a drawing behind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Departure {
    Close,
    /// For a link or a file that has come in.
    Open,
    Quit,
}

/// What a level is being named for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Naming {
    Rename,
    Save,
    SaveAs,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Response {
    /// Agrees, with the text typed if the question asks for one.
    Yes(String),
    /// The third choice that some questions have.
    Otherwise,
    /// What a new level is to be.
    Kind(Kind),
    Cancel,
}

impl Question {
    /// Whether it can be answered with this text. If not, the text stays for the player to mend.
    pub(super) fn takes(&self, text: &str) -> bool {
        match self {
            Self::Name(..) => tidy_name(text).is_some(),
            Self::Size(_) => parse_size(text).is_some_and(|(x, y)| Setup::open(x, y).is_ok()),
            _ => true,
        }
    }
}

impl Response {
    pub(super) fn text(&self) -> &str {
        if let Self::Yes(text) = self { text } else { "" }
    }
}
