//! Messages that come and go.

use std::fmt;

use super::{keys, stars, store, words};
use crate::app::Message;
use crate::app::store::SETTINGS_FILE;

/// In the window. The alternate form, for the terminal, has them all.
const MOST_COMPLAINTS: usize = 2;

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trouble(error) => write!(out, "{error}"),
            Self::DrawingNotSaved(error) => write!(out, "{error}. Your drawing is still here."),
            Self::LevelWarning(warning) => write!(out, "{warning}"),
            Self::RulesDontSuit(error) => {
                write!(out, "{}, so this game has the level's own rules", error.summary())
            }
            Self::NoMatch(error) => {
                write!(out, "{}. Pick a larger one under Levels.", error.summary())
            }
            Self::Unplayable(fault) => write!(out, "It can't be played yet: {fault}"),
            Self::CannotWrap(fault) => write!(out, "{fault}; {}", fault.remedy()),
            Self::Unreadable(error) => {
                write!(out, "Mend it in a text editor. {}", store::summary(error))
            }
            Self::Note(note) => write!(out, "{note}"),
            Self::Reloaded(name) => write!(out, "Reloaded {name}"),
            Self::Saved(path) => write!(out, "Saved as {}", store::shown(path)),
            Self::Star { earned, next } => write!(out, "{}", stars::news(*earned, *next)),
            Self::GamePutAway => {
                write!(out, "The game is put away. You can continue it from Replays, in the menu.")
            }
            Self::DraftPutAway(name) => {
                write!(out, "{name} is now among your own levels, at the end of the list.")
            }
            Self::Lanes => write!(
                out,
                "The arrows are the autopilot's lanes: one-way streets on which a snake can't be trapped."
            ),
            Self::NoLanes(planner) => write!(out, "The {planner} planner has no lanes to show"),
            Self::OverHere => write!(out, "The game is over here. Step back first."),
            Self::FromNextGame => write!(out, "This applies from the next game"),
            Self::Speed(speed) => write!(out, "Speed: {}", words::speed(*speed)),
            Self::DailyRules => {
                write!(out, "This is for other levels: the daily challenge keeps its own rules")
            }
            Self::NoResult => write!(
                out,
                "That day has no result yet. Meals count until the autopilot moves or you rewind."
            ),
            Self::FixedKey => write!(out, "That key has a fixed meaning. Press another, or Esc."),
            Self::Swapped(action, key) => write!(out, "{}", keys::swapped(*action, key)),
            Self::BadSettings(complaints) => {
                let shown = complaints.iter().take(if out.alternate() {
                    usize::MAX
                } else {
                    MOST_COMPLAINTS
                });
                let mut lines: Vec<String> =
                    shown.map(|it| format!("{SETTINGS_FILE}, {it}")).collect();
                if let more @ 1.. = complaints.len() - lines.len() {
                    lines.push(format!("… and {more} more"));
                }
                write!(out, "{}", lines.join("\n"))
            }
        }
    }
}
