//! Notices when the open level's file is saved.

use std::sync::{Arc, Mutex, PoisonError};

use crate::app::disk_queue::DiskQueue;
use crate::app::task::{State, Task};
use crate::store::{Loaded, StoreError};

const SECONDS_BETWEEN_POLLS: f64 = 0.2;

/// A level's text, if it can be read.
type Text = Option<Vec<u8>>;

/// Compares content, since times are coarse and an editor may save by renaming.
pub(super) struct Watch {
    source: String,
    /// The text as it was loaded and as it was last seen. Only the disk's jobs touch them.
    texts: Arc<Mutex<Option<(Text, Text)>>>,
    poll: Option<Task<FileState>>,
    since_poll: f64,
    /// Whether a change has been seen once, and the next poll is to confirm it.
    pub is_changing: bool,
}

enum FileState {
    Same,
    /// The file differs from the last look, and may be halfway through a save.
    Changing,
    Changed(Box<Result<Loaded, StoreError>>),
}

impl Watch {
    pub fn new(disk: &DiskQueue, source: &str) -> Self {
        let (source, texts) = (source.to_owned(), Arc::default());
        let mut watch = Self { source, texts, poll: None, since_poll: 0.0, is_changing: false };
        watch.start_poll(disk);
        watch
    }

    /// The level again, once a change has stood for two polls.
    pub fn tick(&mut self, disk: &DiskQueue, elapsed: f64) -> Option<Result<Loaded, StoreError>> {
        self.since_poll += elapsed;
        let finding = self.poll.as_mut().and_then(Iterator::last);
        self.poll.take_if(|poll| poll.state() != State::Pending);
        if self.poll.is_none() && self.since_poll >= SECONDS_BETWEEN_POLLS {
            self.start_poll(disk);
        }
        self.is_changing = matches!(finding.as_ref()?, FileState::Changing);
        if let Some(FileState::Changed(level)) = finding { Some(*level) } else { None }
    }

    fn start_poll(&mut self, disk: &DiskQueue) {
        let (source, texts) = (self.source.clone(), Arc::clone(&self.texts));
        self.since_poll = 0.0;
        self.poll = Some(disk.add(move |home, _| {
            let (now, mut texts) =
                (home.current_text(&source), texts.lock().unwrap_or_else(PoisonError::into_inner));
            let (loaded, seen) = texts.get_or_insert_with(|| (now.clone(), now.clone()));
            Ok(if std::mem::replace(seen, now) != *seen {
                FileState::Changing
            } else if seen != loaded {
                loaded.clone_from(seen);
                FileState::Changed(Box::new(home.level(&source)))
            } else {
                FileState::Same
            })
        }));
    }
}
