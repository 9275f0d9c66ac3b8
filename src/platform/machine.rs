//! The real clock, randomness and threads.

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc;
use std::time::{Duration, UNIX_EPOCH};

use jiff::civil::Date;

use crate::app::host::{Job, Machine, Worker};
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

    fn worker(&self) -> Worker {
        let (jobs, inbox) = mpsc::channel::<Job>();
        std::thread::spawn(move || inbox.into_iter().for_each(|job| job()));
        // Only a panic ends the thread early. Whoever waits for a dropped job finds it gone.
        Box::new(move |job| _ = jobs.send(job))
    }
}
