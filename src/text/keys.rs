//! What keys and their actions are called.

use crate::record::keys::Action;
use crate::rules::grid::Direction;

pub(crate) const AUTOPILOT: &str = "Autopilot, at any moment";
pub(crate) const RESTORE: &str = "Restore the standard keys";
pub(crate) const LISTENING: &str = "Press a key…";

pub(crate) fn title(action: Action) -> &'static str {
    match action {
        Action::Steer(Direction::Up) => "Steer up",
        Action::Steer(Direction::Left) => "Steer left",
        Action::Steer(Direction::Down) => "Steer down",
        Action::Steer(Direction::Right) => "Steer right",
        Action::Autopilot => "Autopilot on or off",
        Action::Pause => "Pause",
        Action::Faster => "Autopilot faster",
        Action::Slower => "Autopilot slower",
        Action::Lanes => "Show the lanes",
        Action::Skip => "Skip the food",
        Action::Restart => "Restart",
        Action::Edit => "Edit the level",
        Action::Levels => "Levels",
        Action::Watch => "Watch the last game",
        Action::Continue => "Continue a saved game",
        Action::Next => "Next level",
        Action::Rewind => "Rewind, while held",
        Action::Coach => super::coach::QUESTION,
        Action::Quit => "Quit",
    }
}

pub(super) fn swapped(action: Action, key: &str) -> String {
    format!("“{}” had that key, and is now on {}", title(action), cap(key))
}

/// What is printed on the key of this name.
pub(crate) fn cap(name: &str) -> &str {
    name.trim_start_matches("Key")
}
