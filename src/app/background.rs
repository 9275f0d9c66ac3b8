//! Starts work away from the frame: jobs on a thread, and requests to a worker that thinks.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::host::{Machine, Runner, Thinking};
use super::task::{Reply, Task};
use crate::ai::bot::Bot;
use crate::ai::thinker::{Answer, Request};

/// Makes threads and workers, and hears of any work of theirs that fails.
#[derive(Clone)]
pub(crate) struct Background {
    machine: Rc<dyn Machine>,
    bots: Vec<Bot>,
    has_failed: Arc<AtomicBool>,
}

/// Does its work one piece after another.
pub(crate) struct Thread {
    run: Runner,
    has_failed: Arc<AtomicBool>,
}

/// Answers requests one after another, and keeps its planners between them.
pub(crate) struct Worker {
    pub background: Background,
    think: Thinking,
}

impl Background {
    pub fn new(machine: Rc<dyn Machine>, bots: Vec<Bot>) -> Self {
        Self { machine, bots, has_failed: Arc::default() }
    }

    pub fn thread(&self) -> Thread {
        Thread { run: self.machine.runner(), has_failed: Arc::clone(&self.has_failed) }
    }

    pub fn worker(&self) -> Worker {
        Worker { background: self.clone(), think: self.machine.thinker(self.bots.clone()) }
    }

    /// Whether any work has failed since the last call.
    pub fn take_failure(&self) -> bool {
        self.has_failed.swap(false, Ordering::Relaxed)
    }
}

impl Thread {
    /// The work has failed unless it finishes its reply.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(Reply<T>) + Send + 'static,
    ) -> Task<T> {
        let (task, reply) = Task::new(&self.has_failed);
        (self.run)(Box::new(move || work(reply)));
        task
    }
}

impl Worker {
    pub fn ask(&self, request: Request) -> Task<Answer> {
        let (task, reply) = Task::new(&self.background.has_failed);
        (self.think)(request, reply);
        task
    }
}
