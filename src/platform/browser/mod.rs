//! A browser as the game's machine: its clock, its clipboard, and what comes in from the page.

mod storage;
mod thinkers;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use jiff::civil::{Date, date};
use serde::Deserialize;

use super::page::{ask, exchange, tell};
use crate::ai::bot::Bot;
use crate::app::host::{Abilities, Arrival, Done, Machine, Runner, Shell, Thinking};
use crate::record::kept::GameId;
use crate::rules::random::portable_seed;
pub(crate) use storage::find_home;
use thinkers::Thinkers;

/// What the page has to tell. The bytes of a file or of answers come as its attachment.
#[derive(Deserialize)]
enum News {
    Link(String),
    File(String),
    Warning(String),
    /// Another tab has written to the storage.
    Stored(()),
    Copied(bool),
    /// The text went to the share sheet instead, whether or not the player then sent it.
    Shared(()),
    /// `None` if the browser refused.
    Pasted(Option<String>),
    Answers(u32),
    Failed(u32),
}

#[derive(Default)]
pub(crate) struct Browser {
    thinkers: Thinkers,
    shell: Arc<BrowserShell>,
    arrivals: RefCell<VecDeque<Arrival>>,
    has_outside_change: Cell<bool>,
}

/// A value from the address's query.
pub(crate) fn parameter(name: &str) -> Option<String> {
    ask(("parameter", name))
}

impl Browser {
    pub fn warn(&self, text: &str) {
        self.arrivals.borrow_mut().push_back(Arrival::Warning(text.to_owned()));
    }
}

impl Machine for Browser {
    fn now(&self) -> Duration {
        Duration::from_millis(ask::<f64>(["now"]) as u64)
    }

    fn today(&self) -> Date {
        let local = self.now().as_secs_f64() - 60.0 * ask::<f64>(["minutesBehindUtc"]);
        date(1970, 1, 1).saturating_add(Duration::from_secs(local as u64))
    }

    fn fresh_seed(&self) -> u64 {
        let [high, low]: [u64; 2] = ask(["random"]);
        portable_seed(high << 32 | low)
    }

    /// Storage can be reached only from the page's own thread, and a gesture's rights don't last.
    fn runner(&self) -> Runner {
        Box::new(|job| job())
    }

    fn thinker(&self, _: Vec<Bot>) -> Thinking {
        self.thinkers.add()
    }

    fn shell(&self) -> Arc<dyn Shell> {
        self.shell.clone()
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            site: ask(["site"]),
            has_folders: false,
            downloads: None,
            can_quit: false,
            has_fullscreen: ask(["hasFullscreen"]),
            asks_before_paste: true,
            saves_in_background: false,
        }
    }

    fn catch_up(&self) {
        let arrive = |arrival: Arrival| self.arrivals.borrow_mut().push_back(arrival);
        let attachment = || exchange(["attachment"], &[]);
        while let Some(news) = ask(["news"]) {
            match news {
                News::Link(address) => arrive(Arrival::Link(address)),
                News::File(name) => arrive(Arrival::File { name, bytes: attachment() }),
                News::Warning(text) => self.warn(&text),
                News::Stored(()) => self.has_outside_change.set(true),
                News::Copied(is_done) => self.shell.copies.settle(is_done.then_some(true)),
                News::Shared(()) => self.shell.copies.settle(Some(false)),
                News::Pasted(text) => {
                    self.shell.pastes.settle(text.map(|it| Some(it).filter(|it| !it.is_empty())))
                }
                News::Answers(id) => self.thinkers.hear(id, Some(&attachment())),
                News::Failed(id) => self.thinkers.hear(id, None),
            }
        }
        self.thinkers.catch_up();
    }

    fn take_arrival(&self) -> Option<Arrival> {
        self.arrivals.borrow_mut().pop_front()
    }

    fn take_outside_change(&self) -> bool {
        self.has_outside_change.take()
    }

    fn own_game(&self) -> Option<GameId> {
        GameId::from_key(&ask::<Option<String>>(["ownGame"])?)
    }

    fn set_own_game(&self, id: Option<GameId>) {
        tell(("setOwnGame", id.map(GameId::key).unwrap_or_default()));
    }
}

#[derive(Default)]
struct BrowserShell {
    copies: Awaited<bool>,
    pastes: Awaited<Option<String>>,
}

/// The requests to the clipboard that the page has yet to answer.
#[derive(Default)]
struct Awaited<T>(Mutex<Vec<Done<T>>>);

impl<T: Clone> Awaited<T> {
    fn add(&self, done: Done<T>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(done);
    }

    /// An answer does for the earlier requests too, which the page may never answer.
    fn settle(&self, outcome: Option<T>) {
        for done in self.0.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
            done(outcome.clone().ok_or_else(|| io::Error::other("the browser didn't allow it")));
        }
    }
}

impl Shell for BrowserShell {
    fn copy(&self, text: &str, done: Done<bool>) {
        self.copies.add(done);
        tell(("copy", text));
    }

    fn paste(&self, done: Done<Option<String>>) {
        self.pastes.add(done);
        tell(["paste"]);
    }

    fn show_folder(&self, _: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn pick_file(&self) {
        tell(["pickFile"]);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        exchange(("download", name), bytes);
    }
}
