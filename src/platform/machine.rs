//! The real clock, randomness and threads.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, mpsc};
use std::time::{Duration, UNIX_EPOCH};

use jiff::civil::Date;

use super::shell::SystemShell;
use crate::app::host::{Job, Machine, Shell, Worker};
use crate::rules::random::portable_seed;

pub(crate) struct SystemMachine;

impl Machine for SystemMachine {
    fn now(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn today(&self) -> Date {
        jiff::ZonedDateTime::now().date()
    }

    fn fresh_seed(&self) -> u64 {
        portable_seed(RandomState::new().hash_one(()))
    }

    fn shell(&self) -> Arc<dyn Shell> {
        Arc::new(SystemShell::default())
    }

    fn worker(&self) -> Worker {
        let (jobs, inbox) = mpsc::channel::<Job>();
        std::thread::spawn(move || inbox.into_iter().for_each(|job| job()));
        // Only a panic ends the thread early. Whoever waits for a dropped job finds it gone.
        Box::new(move |job| _ = jobs.send(job))
    }
}
