//! Work in the background. It is polled and never waited for, so that no frame is held up.

use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::host::{Machine, Runner};
use crate::ai::bot::Bot;
use crate::ai::thinker::{Answer, Request, Thinker};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Pending,
    Done,
    /// The work panicked, or its thread is gone.
    Failed,
}

/// Iterating gives the answers that have come so far. Dropping it cancels work that can be.
pub(crate) struct Task<T> {
    /// `None` marks the end, which tells work that is done from work that has died.
    answers: Receiver<Option<T>>,
    state: State,
    _is_wanted: Arc<()>,
}

/// The work's end of a [`Task`].
pub(crate) struct Reply<T> {
    answers: Sender<Option<T>>,
    is_wanted: Weak<()>,
    /// Set if this is dropped before the work is done.
    has_failed: Option<Arc<AtomicBool>>,
}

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

/// A [`Thinker`] on a thread of its own.
pub(crate) struct Worker {
    pub background: Background,
    thread: Thread,
    /// Empty at first and after a panic, so that the next request gets a new one.
    thinker: Arc<Mutex<Option<Thinker>>>,
    is_kept: Arc<()>,
}

impl<T> Task<T> {
    /// The task's state when an answer was last taken.
    pub fn state(&self) -> State {
        self.state
    }

    /// Whether it is still going. Any answers are passed over.
    pub fn is_pending(&mut self) -> bool {
        self.by_ref().for_each(drop);
        self.state == State::Pending
    }

    /// The next answer, however long it takes. Only for when there are no more frames to draw.
    pub fn wait(&mut self) -> Option<T> {
        let answer = self.answers.recv().map_err(|_| TryRecvError::Disconnected);
        self.note(answer)
    }

    fn note(&mut self, answer: Result<Option<T>, TryRecvError>) -> Option<T> {
        match answer {
            Ok(None) => self.state = State::Done,
            Err(TryRecvError::Disconnected) if self.state == State::Pending => {
                self.state = State::Failed
            }
            _ => {}
        }
        answer.ok().flatten()
    }
}

impl<T> Iterator for Task<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.note(self.answers.try_recv())
    }
}

impl<T> Reply<T> {
    pub fn send(&self, answer: T) {
        _ = self.answers.send(Some(answer));
    }

    fn finish(mut self) {
        self.has_failed = None;
        _ = self.answers.send(None);
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        if let Some(has_failed) = &self.has_failed {
            has_failed.store(true, Ordering::Relaxed);
        }
    }
}

impl Background {
    pub fn new(machine: Rc<dyn Machine>, bots: Vec<Bot>) -> Self {
        Self { machine, bots, has_failed: Arc::default() }
    }

    pub fn thread(&self) -> Thread {
        Thread { run: self.machine.runner(), has_failed: Arc::clone(&self.has_failed) }
    }

    pub fn worker(&self) -> Worker {
        Worker {
            background: self.clone(),
            thread: self.thread(),
            thinker: Arc::default(),
            is_kept: Arc::default(),
        }
    }

    /// Whether any work has failed since the last call.
    pub fn take_failure(&self) -> bool {
        self.has_failed.swap(false, Ordering::Relaxed)
    }
}

impl Thread {
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reply<T>) + Send + 'static,
    ) -> Task<T> {
        let ((sender, answers), is_wanted) = (mpsc::channel(), Arc::new(()));
        let has_failed = Some(Arc::clone(&self.has_failed));
        let reply = Reply { answers: sender, is_wanted: Arc::downgrade(&is_wanted), has_failed };
        (self.run)(Box::new(move || {
            work(&reply);
            reply.finish();
        }));
        Task { answers, state: State::Pending, _is_wanted: is_wanted }
    }
}

impl Worker {
    pub fn ask(&self, request: Request) -> Task<Answer> {
        let (slot, bots) = (Arc::clone(&self.thinker), self.background.bots.clone());
        let is_kept = Arc::downgrade(&self.is_kept);
        self.thread.start(move |reply| {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let mut thinker = slot.take().unwrap_or_else(|| Thinker::new(bots));
            let is_kept = || is_kept.strong_count() > 0;
            let is_wanted = || reply.is_wanted.strong_count() > 0 && is_kept();
            thinker.answer(request, &is_wanted, &is_kept, &|answer| reply.send(answer));
            *slot = Some(thinker);
        })
    }
}
