//! What a player can ask for. An intent that makes no sense where it arrives is ignored.

use derive_more::From;
use jiff::civil::Date;

use super::question::Response;
use super::speed::Adjustment;
use super::{
    ClipIntent, DaysIntent, Edit, GameIntent, JourneyIntent, LevelsIntent, MatchIntent, Page,
    RecordsIntent, Setting, ViewerIntent,
};
use crate::record::keys::Action;
use crate::record::skin::Skin;

#[derive(Clone, Debug, From, PartialEq)]
pub(crate) enum Intent {
    Open(Page),
    /// Leaves the top screen. From the game it leads to the menu.
    Back,
    /// Quits if the game is at rest, and asks first if it is under way.
    Quit,
    /// Quits from anywhere.
    Close,
    LoseFocus,
    GainFocus,
    /// Stops whatever is moving on the board, even under the autopilot.
    Pause,
    /// The window has come to rest at this size, in points.
    Resized((u32, u32)),
    Change(Setting, Adjustment),
    Rebind(Action, String),
    RestoreKeys,
    Wear(Skin),
    Answer(Response),
    /// Puts the level or the drawing on show on the clipboard.
    Copy,
    /// Gives a link to the result or the level on show.
    Share,
    /// Plays the level that is on the clipboard.
    Paste,
    /// Has the player choose a level's file or a replay, where there are no folders to put it in.
    OpenFile,
    BackUp,
    /// Has the player choose a backup.
    Restore,
    /// Puts the best results of that day's challenge and puzzle on the clipboard.
    CopyResult(Date),

    /// Takes up what is on offer from last time.
    Continue,
    PutAway,

    // Each of the rest is for one screen, and is ignored unless that is on top.
    #[from]
    InGame(GameIntent),
    #[from]
    InMatch(MatchIntent),
    #[from]
    InJourney(JourneyIntent),
    #[from]
    InLevels(LevelsIntent),
    #[from]
    InDays(DaysIntent),
    #[from]
    InRecords(RecordsIntent),
    #[from]
    InViewer(ViewerIntent),
    #[from]
    Edit(Edit),
    #[from]
    InClip(ClipIntent),
}
