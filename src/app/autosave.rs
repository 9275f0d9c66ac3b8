//! When something that keeps changing is written: a game, a match, a drawing, the scores.

use super::task::{State, Task};

/// With the time that a write takes, a kill then loses less than five seconds of play.
pub(super) const SECONDS_BETWEEN_SAVES: f64 = 3.0;
/// In place of the seconds that have passed: there may be no later chance, as when a phone hides
/// the page. Even a slow write is made, and one that failed is tried again.
pub(super) const LAST_CHANCE: f64 = f64::INFINITY;

/// `V` tells one version of the thing from the next.
#[derive(Default)]
pub(super) struct Autosave<V> {
    /// The version that was last sent to the disk.
    saved: V,
    seconds_behind: f64,
    write: Option<Task<()>>,
    has_failed: bool,
}

impl<V: PartialEq> Autosave<V> {
    /// For something whose present version needs no writing.
    pub fn up_to_date(saved: V) -> Self {
        Self { saved, seconds_behind: 0.0, write: None, has_failed: false }
    }

    /// Lets `elapsed` seconds pass, and tells whether a change has waited for `patience` seconds.
    pub fn is_due(&mut self, version: &V, elapsed: f64, patience: f64) -> bool {
        if let Some(write) = &mut self.write {
            // A job that fails ends without an answer.
            let has_worked = write.next().is_some();
            if has_worked || write.state() != State::Pending {
                (self.write, self.has_failed) = (None, !has_worked);
            }
        }
        let is_behind = *version != self.saved;
        if elapsed == LAST_CHANCE {
            return is_behind || self.has_failed;
        }
        if is_behind {
            self.seconds_behind += elapsed;
        }
        // On a slow disk writes mustn't pile up.
        is_behind && self.seconds_behind >= patience && self.write.is_none()
    }

    pub fn note_write(&mut self, version: V, write: Task<()>) {
        *self = Self { write: Some(write), ..Self::up_to_date(version) };
    }
}
