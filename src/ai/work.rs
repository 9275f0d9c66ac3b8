//! A search's budget. It counts cells looked at and not the clock, so answers repeat exactly.

use crate::ai::IsWanted;

/// Work between two questions to `is_wanted`.
const BETWEEN_ASKING: u64 = 50_000;

pub(super) struct Work<'a> {
    spent: u64,
    limit: u64,
    ask_at: u64,
    is_wanted: IsWanted<'a>,
    is_called_off: bool,
}

impl<'a> Work<'a> {
    pub fn new(is_wanted: IsWanted<'a>) -> Self {
        Self { spent: 0, limit: u64::MAX, ask_at: 0, is_wanted, is_called_off: false }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn spend(&mut self, cells: usize) {
        self.spent += cells as u64;
        if self.spent >= self.ask_at {
            self.ask_at = self.spent + BETWEEN_ASKING;
            self.is_called_off |= !(self.is_wanted)();
        }
    }

    pub fn is_left(&self) -> bool {
        self.spent < self.limit && !self.is_called_off
    }

    pub fn is_called_off(&self) -> bool {
        self.is_called_off
    }

    /// Runs a job on at most this much of the work that is left.
    pub fn within<T>(&mut self, allowance: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(allowance));
        let result = job(self);
        self.limit = limit;
        result
    }
}
