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
        self.restarted.is_empty() && self.undone.is_empty()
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
        self.undone.extend(before[shared..].chars().rev());
        for letter in now[shared..].chars() {
            if self.undone.pop() != Some(letter) {
                self.undone.clear();
            }
        }
    }

    /// The player has left this try for a new one.
    pub fn restart(&mut self, left: Try) {
        self.undone.clear();
        self.restarted.drain(..self.restarted.len().saturating_sub(MOST_TRIES - 1));
        self.restarted.push(left);
    }

    /// Gives the try to go back to.
    pub fn undo_restart(&mut self) -> Option<Try> {
        self.restarted.pop().inspect(|_| self.undone.push(RESTART))
    }

    pub fn redo_restart(&mut self, left: Try) {
        self.undone.pop();
        self.restarted.push(left);
    }
}
