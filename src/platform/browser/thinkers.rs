//! Thinking in Workers. Each has a second instance of this module, and gets one request at a time.
//!
//! Answers come back as a run of `Option<Answer>`, in which `None` ends a request.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use borsh::BorshDeserialize;

use crate::ai::thinker::{Answer, Request, Thinker};
use crate::app::host::Thinking;
use crate::app::task::Reply;
use crate::platform::page::{Instant, ask, exchange, tell};

/// A Worker can't be interrupted, only replaced, which isn't worth it for work that is soon done.
const PATIENCE: Duration = Duration::from_millis(250);
/// A message for each move would cost more than the move.
const BATCH: Duration = Duration::from_millis(4);

#[derive(Default)]
pub(super) struct Thinkers(RefCell<Vec<Weak<RefCell<Remote>>>>);

#[derive(Default)]
struct Remote {
    /// The page's number for the Worker, which is started by the first request.
    id: Option<u32>,
    queue: VecDeque<(Request, Reply<Answer>)>,
    /// When the Worker was given the first in the queue, if it has been.
    since: Option<Instant>,
}

impl Thinkers {
    pub fn add(&self) -> Thinking {
        let remote: Rc<RefCell<Remote>> = Rc::default();
        self.0.borrow_mut().push(Rc::downgrade(&remote));
        Box::new(move |request, reply| {
            remote.borrow_mut().queue.push_back((request, reply));
            remote.borrow_mut().go_on();
        })
    }

    /// Without `answers`, the Worker has failed.
    pub fn hear(&self, id: u32, answers: Option<&[u8]>) {
        let is_sender = |remote: &Rc<RefCell<Remote>>| remote.borrow().id == Some(id);
        if let Some(remote) = self.0.borrow().iter().filter_map(Weak::upgrade).find(is_sender) {
            remote.borrow_mut().hear(answers);
        }
    }

    pub fn catch_up(&self) {
        self.0
            .borrow_mut()
            .retain(|remote| remote.upgrade().map(|it| it.borrow_mut().go_on()).is_some());
    }
}

impl Remote {
    fn go_on(&mut self) {
        let is_needless = |(request, reply): &mut (Request, Reply<Answer>)| {
            !reply.is_wanted() && stands_alone(request)
        };
        while self.since.is_none_or(|since| since.elapsed() > PATIENCE)
            && let Some((_, reply)) = self.queue.pop_front_if(is_needless)
        {
            reply.finish();
            if self.since.is_some() {
                self.end_worker();
            }
        }
        if let (Some((request, _)), None) = (self.queue.front(), self.since) {
            let id = *self.id.get_or_insert_with(|| ask(["startThinker"]));
            exchange(("think", id), &borsh::to_vec(request).expect("a request is plain data"));
            self.since = Some(Instant::now());
        }
    }

    fn hear(&mut self, answers: Option<&[u8]>) {
        let Some(mut answers) = answers else {
            // A reply that is dropped unfinished tells of the failure.
            self.queue.pop_front();
            return self.end_worker();
        };
        while let (Ok(answer), Some((_, reply))) =
            (Option::deserialize(&mut answers), self.queue.front())
        {
            match answer {
                Some(answer) => reply.send(answer),
                None => {
                    self.queue.drain(..1).for_each(|(_, reply)| reply.finish());
                    self.since = None;
                }
            }
        }
    }

    fn end_worker(&mut self) {
        self.since = None;
        self.id.take().inspect(|id| tell(("endThinker", id)));
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.queue.drain(..).for_each(|(_, reply)| reply.finish());
        self.end_worker();
    }
}

/// Whether a request is no part of a game that the thinker follows from one request to the next.
fn stands_alone(request: &Request) -> bool {
    use Request::*;
    !matches!(
        request,
        Prepare(..) | Play(..) | Contend(..) | LeaveGame(..) | LeaveRound(_) | Lanes { .. }
    )
}

/// The Worker's side: answers the request that it has just been sent.
#[unsafe(no_mangle)]
extern "C" fn think() {
    thread_local!(static THINKER: RefCell<Thinker> = RefCell::default());
    let request = borsh::from_slice(&exchange(["request"], &[])).expect("the game wrote it");
    let batch = Mutex::new((Vec::new(), Instant::now()));
    let post = |answer: Option<Answer>| {
        let (bytes, sent) = &mut *batch.lock().unwrap_or_else(PoisonError::into_inner);
        borsh::to_writer(&mut *bytes, &answer).expect("an answer is plain data");
        if answer.is_none() || sent.elapsed() > BATCH {
            exchange(["answer"], &std::mem::take(bytes));
            *sent = Instant::now();
        }
    };
    THINKER.with_borrow_mut(|it| it.answer(request, &|| true, &|| true, &|it| post(Some(it))));
    post(None);
}
