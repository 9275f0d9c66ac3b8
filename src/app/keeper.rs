//! Writes files in the background, in order, so that a slow disk never holds up a frame.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::host::Worker;
use super::store::{Home, StoreError};

pub(super) struct Keeper {
    home: Home,
    worker: Worker,
    /// What went wrong in each job that hasn't been heard of yet.
    reports: VecDeque<Receiver<Vec<StoreError>>>,
}

impl Keeper {
    pub fn new(home: Home, worker: Worker) -> Self {
        Self { home, worker, reports: VecDeque::new() }
    }

    pub fn is_busy(&self) -> bool {
        !self.reports.is_empty()
    }

    /// The job may note troubles that don't stop it.
    pub fn add(
        &mut self,
        job: impl FnOnce(&Home, &mut Vec<StoreError>) -> Result<(), StoreError> + Send + 'static,
    ) {
        let (home, (sender, report)) = (self.home.clone(), mpsc::channel());
        self.reports.push_back(report);
        (self.worker)(Box::new(move || {
            let mut troubles = Vec::new();
            let failure = job(&home, &mut troubles).err();
            troubles.extend(failure);
            _ = sender.send(troubles);
        }));
    }

    /// The troubles of the jobs that are done.
    pub fn poll(&mut self) -> Vec<StoreError> {
        let mut troubles = Vec::new();
        while let Some(report) = self.reports.front().map(Receiver::try_recv) {
            if matches!(report, Err(TryRecvError::Empty)) {
                break;
            }
            self.reports.pop_front();
            troubles.extend(report.unwrap_or_default());
        }
        troubles
    }

    /// Waits for every job, and returns their troubles.
    pub fn finish(&mut self) -> Vec<StoreError> {
        self.reports.drain(..).flat_map(|report| report.recv().unwrap_or_default()).collect()
    }
}
