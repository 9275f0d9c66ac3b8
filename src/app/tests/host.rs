//! A computer for tests: a clock that they set, and jobs that are done at once.

use std::cell::Cell;
use std::time::Duration;

use crate::app::host::{Machine, Worker};

#[derive(Default)]
pub(crate) struct TestMachine {
    pub time: Cell<Duration>,
}

impl Machine for TestMachine {
    fn now(&self) -> Duration {
        self.time.update(|time| time + Duration::from_micros(1));
        self.time.get()
    }

    fn fresh_seed(&self) -> u64 {
        1
    }

    fn worker(&self) -> Worker {
        Box::new(|job| job())
    }
}
