//! All that the game asks of the computer. The real one is in `platform`; tests have their own.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use jiff::civil::Date;

use super::task::Reply;
use crate::ai::bot::Bot;
use crate::ai::thinker::{Answer, Request, Thinker};
use crate::record::kept::GameId;

pub(crate) type Job = Box<dyn FnOnce() + Send>;
/// Does the jobs that it is given one after another, without holding up the caller. It outlives
/// a job that panics.
pub(crate) type Runner = Box<dyn Fn(Job)>;
/// Hands requests to one [`Thinker`], without holding up the caller. Dropping it ends their work.
pub(crate) type Thinking = Box<dyn Fn(Request, Reply<Answer>)>;
/// Hears how a request to another program went.
pub(crate) type Done<T> = Box<dyn FnOnce(io::Result<T>) + Send>;

pub(crate) trait Machine {
    /// The time since 1970.
    fn now(&self) -> Duration;

    /// Today's date in the player's time zone.
    fn today(&self) -> Date;

    fn fresh_seed(&self) -> u64;

    fn runner(&self) -> Runner;

    fn thinker(&self, bots: Vec<Bot>) -> Thinking {
        // Empty at first and after a panic, so that the next request gets a new one.
        let slot: Arc<Mutex<Option<Thinker>>> = Arc::default();
        let (run, kept) = (self.runner(), Arc::new(()));
        Box::new(move |request, reply| {
            let (slot, bots, kept) = (Arc::clone(&slot), bots.clone(), Arc::downgrade(&kept));
            run(Box::new(move || {
                let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
                let mut thinker = slot.take().unwrap_or_else(|| Thinker::new(bots));
                let is_kept = || kept.strong_count() > 0;
                let is_wanted = || reply.is_wanted() && is_kept();
                thinker.answer(request, &is_wanted, &is_kept, &|answer| reply.send(answer));
                *slot = Some(thinker);
                reply.finish();
            }));
        })
    }

    fn shell(&self) -> Arc<dyn Shell>;

    fn abilities(&self) -> Abilities;

    /// Called once a frame, for a machine whose answers have to be fetched.
    fn catch_up(&self) {}

    fn take_arrival(&self) -> Option<Arrival> {
        None
    }

    /// Whether another copy is known to have written to the data folder since the last call.
    fn take_outside_change(&self) -> bool {
        false
    }

    /// The game that this window last saved, where a window outlasts a start, as a tab does.
    fn own_game(&self) -> Option<GameId> {
        None
    }

    fn set_own_game(&self, _id: Option<GameId>) {}
}

/// What the game can offer on a machine.
#[derive(Clone, Debug)]
pub(crate) struct Abilities {
    /// The address at which a friend can open this game. Where it is empty, links start at `#`.
    pub site: String,
    /// Whether the player can get at the data folder. If not, files are opened and downloaded.
    pub has_folders: bool,
    /// The folder for backups. Where there is none, they are downloaded and opened.
    pub downloads: Option<PathBuf>,
    pub can_quit: bool,
    pub has_fullscreen: bool,
    /// Whether a paste may wait for the player to allow it, which can take any time.
    pub asks_before_paste: bool,
    /// Whether files are written away from the frame.
    pub saves_in_background: bool,
}

/// What comes in from outside while the game runs.
#[cfg_attr(feature = "game", allow(dead_code, reason = "a desktop has arguments for this"))]
pub(crate) enum Arrival {
    Link(String),
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// Something that the machine has to tell the player.
    Warning(String),
}

/// The other programs on the desktop. Any of them may hang, so only a thread of its own calls these.
pub(crate) trait Shell: Send + Sync {
    /// The text stays on the clipboard for as long as this shell exists, at least.
    /// `done` hears false if a phone has offered its share sheet instead, which speaks for itself.
    fn copy(&self, text: &str, done: Done<bool>);

    /// `None` if the clipboard holds no text.
    fn paste(&self, done: Done<Option<String>>);

    /// Opens a folder in the file manager.
    fn show_folder(&self, path: &Path) -> io::Result<()>;

    /// Where there are no folders: has the player choose a file, which comes as an [`Arrival`].
    fn pick_file(&self) {}

    /// Where there are no folders: gives the player a file.
    fn download(&self, _name: &str, _bytes: &[u8]) {}
}
