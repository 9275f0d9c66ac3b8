//! What a player can ask of a game.

use crate::app::Adjustment;
use crate::rules::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GameIntent {
    Steer(Direction),
    /// A tap or a click at this place, in cells from the map's top left corner. It may be off the map.
    Tap([f32; 2]),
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
    /// Puts the next ghost that there is on the course, or takes the last one off.
    NextGhost,
    Skip,
    /// Whether its key or button is down.
    Rewind(bool),
    /// Takes back one step of a puzzle, or its restart.
    Undo,
    Redo,
    /// In a puzzle it asks for a hint.
    AskCoach,
    Restart,
    /// Goes on to the next level, once a game has ended or the level has a star.
    NextLevel,
}
