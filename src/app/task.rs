//! The answers of work in the background. They are polled and never waited for, so that no frame
//! is held up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Weak};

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

impl<T> Task<T> {
    /// `has_failed` is set if the reply is dropped unfinished.
    pub(super) fn new(has_failed: &Arc<AtomicBool>) -> (Self, Reply<T>) {
        let ((sender, answers), is_wanted) = (mpsc::channel(), Arc::new(()));
        let has_failed = Some(Arc::clone(has_failed));
        let reply = Reply { answers: sender, is_wanted: Arc::downgrade(&is_wanted), has_failed };
        (Self { answers, state: State::Pending, _is_wanted: is_wanted }, reply)
    }

    /// The task's state when an answer was last taken.
    pub fn state(&self) -> State {
        self.state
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

    pub fn is_wanted(&self) -> bool {
        self.is_wanted.strong_count() > 0
    }

    pub fn finish(mut self) {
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
