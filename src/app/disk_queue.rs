//! The only way to the data folder once the game has started: jobs that are done in the
//! background, in order, so that a slow disk never holds up a frame.

use std::sync::mpsc::{self, Receiver, Sender};

use super::background::Thread;
use super::task::Task;
use crate::store::{Home, StoreError, noted};

/// It may note troubles that don't stop it.
pub(crate) trait DiskJob<T>:
    FnOnce(&Home, &mut Vec<StoreError>) -> Result<T, StoreError> + Send + 'static
{
}

impl<T, F: FnOnce(&Home, &mut Vec<StoreError>) -> Result<T, StoreError> + Send + 'static> DiskJob<T>
    for F
{
}

pub(super) struct DiskQueue {
    home: Home,
    thread: Thread,
    troubles: (Sender<StoreError>, Receiver<StoreError>),
}

impl DiskQueue {
    pub fn new(home: Home, thread: Thread) -> Self {
        Self { home, thread, troubles: mpsc::channel() }
    }

    /// The job is done even if its task is dropped. One that fails gives no answer.
    pub fn add<T: Send + 'static>(&self, job: impl DiskJob<T>) -> Task<T> {
        let (home, report) = (self.home.clone(), self.troubles.0.clone());
        self.thread.start(move |reply| {
            let mut troubles = Vec::new();
            let found = noted(job(&home, &mut troubles), &mut troubles);
            for trouble in troubles {
                _ = report.send(trouble);
            }
            if let Some(found) = found {
                reply.send(found);
            }
            reply.finish();
        })
    }

    pub fn take_troubles(&self) -> impl Iterator<Item = StoreError> {
        self.troubles.1.try_iter()
    }

    /// Waits for every job. Only for the end of the program.
    pub fn finish(&self) {
        self.add(|_, _| Ok(())).wait();
    }
}
