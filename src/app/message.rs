//! The messages that come and go, and their words.

use std::io;
use std::path::{Path, PathBuf};

use derive_more::Display;

use super::link::BadLink;
use super::words::{self, sentence};
use crate::ai::PlannerKind;
use crate::record::keys::{self, Action};
use crate::record::replay::Flaw;
use crate::record::settings::Complaint;
use crate::rules::level::{Fault, LevelError, MAX_FILE_BYTES};
use crate::store::backup::{BACKUP_PREFIX, Restored};
use crate::store::{SETTINGS_FILE, StoreError, shown};

/// The window shows at most this many complaints. The terminal gets them all.
const MOST_COMPLAINTS: usize = 2;

#[derive(Debug, Display)]
pub(crate) enum Message {
    #[display("{}", trouble(_0))]
    Trouble(StoreError),
    #[display("{_0}. Your drawing is still here.")]
    DrawingNotSaved(StoreError),
    #[display("{}", listed(_0, MOST_COMPLAINTS))]
    BadSettings(Vec<Complaint>),
    /// Work in the background has panicked.
    #[display("Something went wrong in the background. It starts afresh when you go on.")]
    WorkFailed,
    /// From a level's reader or from the machine, which have words of their own.
    #[display("{_0}")]
    Warning(String),
    #[display("{}, so this game has the level's own rules", _0.summary())]
    RulesDontSuit(LevelError),
    #[display("{}. Pick another in the journey.", sentence(&_0.summary()))]
    NoMatch(LevelError),
    #[display("{}", words::unfair_start(*_0))]
    UnfairStart(usize),
    #[display("A puzzle is for one snake, so this match is on {_0}")]
    NoMatchInPuzzle(String),
    #[display("It can't be played yet: {_0}")]
    Unplayable(Fault),
    /// The last level is a drawing that was saved before it could be played.
    #[display("{_0} isn't finished yet. To go on drawing, open it from your own levels.")]
    Unfinished(String),
    #[display("{_0}; {}", _0.remedy())]
    CannotWrap(Fault),
    #[display("Mend it in a text editor. {}", _0.summary())]
    Unreadable(StoreError),
    #[display("Reloaded {_0}")]
    Reloaded(String),
    #[display("Saved among your own levels, under Make")]
    Stored,
    #[display("Saved as {}", shown(_0))]
    Saved(PathBuf),
    #[display("Copied to the clipboard")]
    Copied,
    #[display("Copied {_0} as text, ready to paste in a chat")]
    CopiedLevel(String),
    #[display("Copied a link to {_0}, ready to paste in a chat")]
    CopiedLink(String),
    #[display("{_0}")]
    BadLink(BadLink),
    #[display("The level in this link can't be played. {}.", sentence(&_0.summary()))]
    BadLevelInLink(LevelError),
    #[display("The clipboard can't be used: {_0}")]
    NoClipboard(io::Error),
    #[display("The program that you copied from doesn't answer. Copy the level again.")]
    ClipboardSilent,
    #[display("There is no text on the clipboard. Copy a level's map first.")]
    NothingToPaste,
    #[display("{}", bad_paste(_0))]
    BadPaste(LevelError),
    /// A copy or a paste has joined the user's levels.
    #[display("Added {_0} to your own levels")]
    Added(String),
    /// The pasted level is in the list already, under this name.
    #[display("You have this level already, as {_0}")]
    Known(String),
    #[display("Renamed to {_0}")]
    Renamed(String),
    #[display("Deleted {_0}. Undo, in the level list, brings it back.")]
    Deleted(String),
    #[display("Restored the original {_0}. Undo brings the changed one back.")]
    Restored(String),
    #[display("Brought back {_0}")]
    BroughtBack(String),
    /// Another file has taken the place of one that was deleted, which is now this one.
    #[display(
        "Brought back {_0} as {}, since a newer file has its place",
        shown(_1.file_name().unwrap_or_default().as_ref())
    )]
    BroughtBackAs(String, PathBuf),
    #[display("There is no deleted level to bring back")]
    NothingToUndo,
    #[display("You can't delete {_0}: it comes with the game")]
    CannotDelete(String),
    #[display("You can't rename {_0}, which comes with the game, but you can name a copy")]
    CannotRename(String),
    #[display("Your levels are in {}", shown(_0))]
    Folder(PathBuf),
    #[display("No file manager would open {}", shown(_0))]
    NoFileManager(PathBuf),
    #[display("Level cleared! Play on for more stars, or pause to go to the next.")]
    Cleared,
    #[display("That one takes {} from the journey", words::count(*_0 as u64, "more star"))]
    SkinNotEarned(usize),
    #[display("You can continue that game later, from More → Records.")]
    GamePutAway,
    /// With the number of files that were left out.
    #[display("{}", backed_up(_0, *_1))]
    BackedUp(PathBuf, usize),
    #[display(
        "Put your backup in {}, and choose Restore again. Its name starts with {BACKUP_PREFIX}.",
        shown(_0)
    )]
    NoBackups(PathBuf),
    #[display("{}", words::restored(_0))]
    RestoredBackup(Restored),
    #[display("Back up is under More, in the menu, whenever you want it")]
    BackupInMenu,
    #[display("That game has ended in another window, or was deleted there")]
    GameGone,
    #[display("That drawing has been taken up in another window")]
    DraftGone,
    #[display("That game's replay is no longer kept")]
    ReplayGone,
    #[display("{_0} is now among your own levels, under Make.")]
    DraftPutAway(String),
    #[display(
        "The arrows are the autopilot's lanes: one-way streets on which a snake can't be trapped."
    )]
    Lanes,
    #[display("The {_0} planner has no lanes to show")]
    NoLanes(PlannerKind),
    #[display("The game is over here. Step back first.")]
    OverHere,
    #[display("This applies from the next game")]
    FromNextGame,
    #[display("{}", words::speed(*_0))]
    Speed(f64),
    #[display("This is for other levels: the daily challenge keeps its own rules")]
    DailyRules,
    #[display("This is for other levels: a puzzle is played as it is drawn")]
    PuzzleRules,
    #[display(
        "No result to share yet. In the challenge, only what you do without the autopilot or rewinding counts."
    )]
    NoResult,
    #[display("That key has a fixed meaning. Press another, or Esc.")]
    FixedKey,
    /// This action's key was given to another.
    #[display("{}", keys::swapped(*_0, _1))]
    Swapped(Action, String),
}

impl Message {
    pub fn is_warning(&self) -> bool {
        use Message::*;
        self.is_failure()
            || matches!(
                self,
                Warning(_)
                    | BadLink(_)
                    | BadLevelInLink(_)
                    | RulesDontSuit(_)
                    | NoMatch(_)
                    | UnfairStart(_)
                    | Unplayable(_)
                    | CannotWrap(_)
                    | Unreadable(_)
                    | NoClipboard(_)
                    | ClipboardSilent
                    | NothingToPaste
                    | BadPaste(_)
                    | NoFileManager(_)
                    | NoBackups(_)
                    | BackedUp(_, 1..)
                    | RestoredBackup(crate::store::backup::Restored { left_out: 1.., .. })
            )
    }

    /// The words for the terminal, which has room for all of them.
    pub(super) fn in_full(&self) -> String {
        match self {
            Self::BadSettings(all) => listed(all, usize::MAX),
            Self::Trouble(error) => error.to_string(),
            _ => self.to_string(),
        }
    }

    /// Whether the terminal should have it too.
    pub(super) fn is_failure(&self) -> bool {
        matches!(
            self,
            Self::Trouble(_) | Self::DrawingNotSaved(_) | Self::BadSettings(_) | Self::WorkFailed
        )
    }
}

/// With no room every write fails, and one message does for them all. What a parser makes of some
/// other file is for the terminal alone.
fn trouble(error: &StoreError) -> String {
    match error {
        StoreError::Write(_, cause) if cause.kind() == io::ErrorKind::StorageFull => {
            "The storage is full. Make room, or choose Back up before you close the game.".into()
        }
        StoreError::Replay(path, Flaw::Malformed(_)) => {
            format!("{} isn't a replay of Smart Snake", shown(path))
        }
        _ => error.to_string(),
    }
}

fn backed_up(path: &Path, left_out: usize) -> String {
    let done = format!("Backed up to {}", shown(path));
    match left_out {
        0 => done,
        _ => format!(
            "{done}, without {} too large or unreadable",
            words::count(left_out as u64, "file")
        ),
    }
}

fn bad_paste(error: &LevelError) -> String {
    match &error.fault {
        Fault::NoMap => {
            "There is no map on the clipboard. Copy all of a level's rows, such as *..XH..$..*"
                .to_owned()
        }
        Fault::FileTooLarge => format!(
            "The text on the clipboard is too long for a level: the limit is {} MiB.",
            MAX_FILE_BYTES >> 20
        ),
        fault => format!(
            "The pasted level can't be played. {}.\n{}.",
            sentence(&error.summary()),
            sentence(fault.remedy())
        ),
    }
}

fn listed(complaints: &[Complaint], most: usize) -> String {
    let mut lines: Vec<String> =
        complaints.iter().take(most).map(|it| format!("{SETTINGS_FILE}, {it}")).collect();
    if let more @ 1.. = complaints.len() - lines.len() {
        lines.push(format!("… and {more} more"));
    }
    lines.join("\n")
}
