//! The messages that come and go. `text::messages` has their words.

use std::io;
use std::path::PathBuf;

use super::ghost::Pacer;
use crate::ai::PlannerKind;
use crate::record::keys::Action;
use crate::record::link::{BadLink, Omission};
use crate::record::settings::Complaint;
use crate::record::skin::Skin;
use crate::rules::level::{Fault, LevelError};
use crate::store::StoreError;
use crate::store::backup::Restored;

#[derive(Debug)]
pub(crate) enum Message {
    Trouble(StoreError),
    DrawingNotSaved(StoreError),
    BadSettings(Vec<Complaint>),
    /// Work in the background has panicked.
    WorkFailed,
    /// From a level's reader or from the machine, which have words of their own.
    Warning(String),
    RulesDontSuit(LevelError),
    NoMatch(LevelError),
    UnfairStart(usize),
    Unplayable(Fault),
    /// The last level is a drawing that was saved before it could be played.
    Unfinished(String),
    CannotWrap(Fault),
    Unreadable(StoreError),
    Reloaded(String),
    Stored,
    Saved(PathBuf),
    Copied,
    CopiedLevel(String),
    CopiedLink(String),
    CopiedRun(Option<Omission>),
    /// Whose ghost is on the course now, and its steps.
    Racing(Option<(Pacer, u64)>),
    BadLink(BadLink),
    BadLevelInLink(LevelError),
    NoClipboard(io::Error),
    ClipboardSilent,
    NothingToPaste,
    BadPaste(LevelError),
    /// A copy or a paste has joined the user's levels.
    Added(String),
    /// The pasted level is in the list already, under this name.
    Known(String),
    Renamed(String),
    Deleted(String),
    Restored(String),
    BroughtBack(String),
    /// Another file has taken the place of one that was deleted, which is now this one.
    BroughtBackAs(String, PathBuf),
    NothingToUndo,
    CannotDelete(String),
    CannotRename(String),
    Folder(PathBuf),
    NoFileManager(PathBuf),
    NewSkin(Skin),
    SkinNotEarned(usize),
    /// So many stops of the journey have no star yet.
    StopsLeft(usize),
    GamePutAway,
    /// With the number of files that were left out.
    BackedUp(PathBuf, usize),
    NoBackups(PathBuf),
    RestoredBackup(Restored),
    BackupInMenu,
    GameGone,
    DraftGone,
    ReplayGone,
    DraftPutAway(String),
    Lanes,
    NoLanes(PlannerKind),
    OverHere,
    FromNextGame,
    Speed(f64),
    DailyRules,
    RulesAreFixed,
    NoResult,
    FixedKey,
    /// This action's key was given to another.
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

    /// With no room every write fails, and one message does for them all.
    pub fn is_full_storage(&self) -> bool {
        matches!(self, Self::Trouble(StoreError::Write(_, cause)) if cause.kind() == io::ErrorKind::StorageFull)
    }

    /// The system's errors can't be compared, but what they print can.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        format!("{self:?}") == format!("{other:?}")
    }

    /// Whether the terminal should have it too.
    pub(super) fn is_failure(&self) -> bool {
        matches!(
            self,
            Self::Trouble(_) | Self::DrawingNotSaved(_) | Self::BadSettings(_) | Self::WorkFailed
        )
    }
}
