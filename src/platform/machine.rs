//! The real clock, randomness, threads, clipboard and file manager.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, UNIX_EPOCH};

use copypasta::{ClipboardContext, ClipboardProvider};
use jiff::civil::Date;

use crate::app::host::{Abilities, Done, Job, Machine, Runner, Shell};
use crate::rules::random::portable_seed;

/// Where the browser's build of the game is hosted, if whoever built this one has said.
const SITE: Option<&str> = option_env!("SMART_SNAKE_SITE");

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

    fn abilities(&self) -> Abilities {
        let user = directories::UserDirs::new();
        let downloads = user.as_ref().map(|user| user.download_dir().unwrap_or(user.home_dir()));
        Abilities {
            site: SITE.unwrap_or_default().trim().to_owned(),
            has_folders: true,
            downloads: Some(downloads.unwrap_or(Path::new(".")).to_owned()),
            can_quit: true,
            has_fullscreen: true,
            asks_before_paste: false,
            saves_in_background: true,
        }
    }

    fn runner(&self) -> Runner {
        let (jobs, inbox) = mpsc::channel::<Job>();
        // The panic has been printed by then, and whoever started the job finds that it failed.
        let run = |job: Job| _ = catch_unwind(AssertUnwindSafe(job));
        std::thread::spawn(move || inbox.into_iter().for_each(run));
        Box::new(move |job| _ = jobs.send(job))
    }
}

#[derive(Default)]
pub(super) struct SystemShell {
    /// On X11 copied text is served by its owner, and goes when the last handle does.
    owner: Mutex<Option<ClipboardContext>>,
}

impl Shell for SystemShell {
    fn copy(&self, text: &str, done: Done<bool>) {
        let copy = |mut clipboard: ClipboardContext| {
            clipboard.set_contents(text.to_owned())?;
            *self.owner.lock().unwrap_or_else(PoisonError::into_inner) = Some(clipboard);
            Ok(true)
        };
        done(ClipboardContext::new().and_then(copy).map_err(io::Error::other));
    }

    fn paste(&self, done: Done<Option<String>>) {
        // A picture fails in one of several ways, depending on the program that owns it.
        let read =
            |mut it: ClipboardContext| it.get_contents().ok().filter(|text| !text.is_empty());
        done(ClipboardContext::new().map(read).map_err(io::Error::other));
    }

    fn show_folder(&self, path: &Path) -> io::Result<()> {
        open::that(path)
    }
}
