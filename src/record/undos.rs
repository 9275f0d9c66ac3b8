//! What undo and redo can bring back in a puzzle, beyond the steps that are on the board.

use serde::{Deserialize, Serialize};

use crate::rules::grid::Direction;

/// Stands for a restart among the letters of steps.
const RESTART: char = '|';
const MOST_TRIES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Undos {
    /// The tries that were restarted, the latest last.
    restarted: Vec<Try>,
    /// What has been undone, in the order in which it was undone: the next to redo stands last.
    undone: String,
    /// What has been tried since the puzzle was last solved.
    #[serde(default)]
    effort: Effort,
}

/// What it took to solve a puzzle once.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Effort {
    /// For each try that was given up: whether it had help.
    pub given_up: Vec<bool>,
    /// The steps that were taken back.
    pub undos: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Try {
    /// One of `UDLR` for each step.
    pub moves: String,
    /// Whether it had a hint or the autopilot.
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Redo {
    Step(Direction),
    Restart,
}

impl Undos {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn has_restart(&self) -> bool {
        !self.restarted.is_empty()
    }

    pub fn next_redo(&self) -> Option<Redo> {
        match self.undone.chars().next_back()? {
            RESTART => Some(Redo::Restart),
            letter => Direction::from_letter(letter).map(Redo::Step),
        }
    }

    /// The steps on the board have changed. A step that isn't the next redo ends the redoing.
    pub fn follow(&mut self, before: &str, now: &str) {
        let shared = before.bytes().zip(now.bytes()).take_while(|(a, b)| a == b).count();
        self.effort.undos += before.len() - shared;
        self.undone.extend(before[shared..].chars().rev());
        for letter in now[shared..].chars() {
            if self.undone.pop() != Some(letter) {
                self.undone.clear();
            }
        }
    }

    pub fn take_effort(&mut self) -> Effort {
        std::mem::take(&mut self.effort)
    }

    /// The player has left this try for a new one.
    pub fn restart(&mut self, left: Try, is_given_up: bool) {
        self.effort.given_up.extend(is_given_up.then_some(left.assisted));
        self.undone.clear();
        self.restarted.drain(..self.restarted.len().saturating_sub(MOST_TRIES - 1));
        self.restarted.push(left);
    }

    /// Gives the try to go back to.
    pub fn undo_restart(&mut self) -> Option<Try> {
        let earlier = self.restarted.pop()?;
        self.undone.push(RESTART);
        self.effort.given_up.pop();
        Some(earlier)
    }

    pub fn redo_restart(&mut self, left: Try) {
        self.undone.pop();
        self.effort.given_up.push(left.assisted);
        self.restarted.push(left);
    }
}
