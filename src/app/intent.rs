//! What a player can ask for. An intent that makes no sense where it arrives is ignored.

use derive_more::From;
use jiff::civil::Date;

use super::question::Response;
use super::speed::Adjustment;
use super::{DaysIntent, Edit, Hand, LevelsIntent, Page, RecordsIntent, Setting, ViewerIntent};
use crate::record::keys::Action;
use crate::record::skin::Skin;
use crate::rules::grid::Direction;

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
    /// The window has come to rest at this size, in points.
    Resized((u32, u32)),
    Change(Setting, Adjustment),
    Rebind(Action, String),
    RestoreKeys,
    Answer(Response),
    /// Puts the level or the drawing on show on the clipboard.
    Copy,
    /// Plays the level that is on the clipboard.
    Paste,
    /// Has the player choose a level's file or a replay, where there are no folders to put it in.
    OpenFile,
    BackUp,
    /// Has the player choose a backup.
    Restore,
    /// Puts the best results of that day's challenge and puzzle on the clipboard.
    CopyResult(Date),

    Steer(Direction),
    /// Steers with one hand's keys, in a match where two people may share the keyboard.
    SteerWith(Hand, Direction),
    /// A tap or a click at this place, in cells from the map's top left corner. It may be off the map.
    Tap([f32; 2]),
    /// Gives this seat of a match to the next kind of player.
    ChangeSeat(usize),
    /// Starts, resumes, or plays again after the end.
    Proceed,
    ProceedOrPause,
    TogglePause,
    ToggleAutopilot,
    /// Has the autopilot play the game out at top speed.
    Finish,
    /// Has the autopilot make one move, at speed 0.
    Step,
    Speed(Adjustment),
    /// Changes the speed, unless a player is driving.
    AutopilotSpeed(Adjustment),
    ToggleLanes,
    Skip,
    /// Whether its key or button is down.
    Rewind(bool),
    /// Takes back one step of a puzzle, or its restart.
    Undo,
    Redo,
    /// In a puzzle it asks for a hint.
    AskCoach,
    Restart,
    /// Goes on to the next level, once a game has ended or the level is cleared.
    NextLevel,
    /// Takes up what is on offer from last time.
    Continue,
    PutAway,

    Wear(Skin),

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
}
