//! What the game tells the player: messages that come and go, questions, and cues to show or sound.

use std::path::PathBuf;

use super::editor::Exit;
use super::notes::Note;
use super::store::StoreError;
use crate::ai::PlannerKind;
use crate::record::kept::About;
use crate::record::keys::Action;
use crate::record::settings::Complaint;
use crate::rules::game::Event;
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::{Fault, LevelError};

const MOST_SHOWN: usize = 3;
const SECONDS_FOR_NEWS: f64 = 1.5;
const SECONDS_FOR_WARNING: f64 = 4.0;
const LETTERS_A_SECOND: f64 = 30.0;

#[derive(Debug)]
pub(crate) enum Message {
    Trouble(StoreError),
    DrawingNotSaved(StoreError),
    BadSettings(Vec<Complaint>),
    LevelWarning(String),
    RulesDontSuit(LevelError),
    NoMatch(LevelError),
    Unplayable(Fault),
    CannotWrap(Fault),
    Unreadable(StoreError),
    Reloaded(String),
    Saved(PathBuf),
    Note(Note),
    /// With the length that earns the next.
    Star {
        earned: usize,
        next: Option<usize>,
    },
    GamePutAway,
    DraftPutAway(String),
    Lanes,
    NoLanes(PlannerKind),
    OverHere,
    FromNextGame,
    Speed(f64),
    DailyRules,
    NoResult,
    FixedKey,
    /// This action's key was given to another.
    Swapped(Action, String),
}

/// The game waits for the answer, and takes no other intent but to quit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    Name(String, Naming),
    Size {
        size: (u16, u16),
        is_new: bool,
    },
    ChangedOutside(PathBuf),
    HideBundled(String),
    Unsaved(Exit),
    /// `None` for a game that has nothing to save.
    Quit {
        is_saved: Option<bool>,
    },
    LeaveMatch,
    DeleteGame(PathBuf, Option<Box<About>>),
}

/// What a level is being named for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Naming {
    Rename,
    Save,
    SaveAs,
}

/// A moment for the window to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// What a move did, where the head then was, and the meals so far.
    Move(Event, Cell, usize),
    /// A step this way would have crashed, and wasn't made.
    Refused(Direction),
    /// A new star, earned with the head here.
    Star(Cell),
    HandedOver,
    TookBack,
    /// Of a countdown.
    Beat,
    VolumeSet,
    /// The board on show is another than before, and no move led to it.
    NewScene,
    Asked,
}

pub(crate) struct Shown {
    pub message: Message,
    pub text: String,
    seconds_left: f64,
}

#[derive(Default)]
pub(crate) struct Messages {
    shown: Vec<Shown>,
    /// Each one once and in full, and how many have been logged.
    failures: Vec<String>,
    logged: usize,
}

impl Message {
    pub fn is_warning(&self) -> bool {
        use Message::*;
        if let Note(note) = self {
            return note.is_warning();
        }
        !matches!(
            self,
            Reloaded(_)
                | Saved(_)
                | Star { .. }
                | GamePutAway
                | DraftPutAway(_)
                | Lanes
                | NoLanes(_)
                | OverHere
                | FromNextGame
                | Speed(_)
                | DailyRules
                | NoResult
                | FixedKey
                | Swapped(..)
        )
    }
}

impl Messages {
    /// The oldest first.
    pub fn shown(&self) -> &[Shown] {
        &self.shown
    }

    /// A message takes the place of news, but stands beside warnings.
    pub fn add(&mut self, message: Message) {
        let text = message.to_string();
        let is_failure = matches!(
            message,
            Message::Trouble(_) | Message::DrawingNotSaved(_) | Message::BadSettings(_)
        );
        let in_full = format!("{message:#}");
        if is_failure && !self.failures.contains(&in_full) {
            self.failures.push(in_full);
        }
        self.shown.retain(|old| old.text != text && old.message.is_warning());
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN - 1));
        let least = if message.is_warning() { SECONDS_FOR_WARNING } else { SECONDS_FOR_NEWS };
        let seconds_left = least + text.len().min(200) as f64 / LETTERS_A_SECOND;
        self.shown.push(Shown { message, text, seconds_left });
    }

    /// For a failure that comes back at every try, and that the player didn't just ask for.
    pub fn add_once(&mut self, message: Message) {
        if !self.failures.contains(&message.to_string()) {
            self.add(message);
        }
    }

    /// For a failure that a screen shows in its own way, and the terminal should have too.
    pub fn log(&mut self, failure: String) {
        self.failures.push(failure);
    }

    pub fn clear_news(&mut self) {
        self.shown.retain(|shown| shown.message.is_warning());
    }

    pub fn clear(&mut self) {
        self.shown.clear();
    }

    pub fn tick(&mut self, elapsed: f64) {
        self.shown.iter_mut().for_each(|shown| shown.seconds_left -= elapsed);
        self.shown.retain(|shown| shown.seconds_left > 0.0);
    }

    /// Failures to print as well, since the window may be about to close.
    pub fn take_unlogged(&mut self) -> Vec<String> {
        self.failures[std::mem::replace(&mut self.logged, self.failures.len())..].to_vec()
    }
}
