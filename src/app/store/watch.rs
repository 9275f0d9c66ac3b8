//! Notices when the open level's file is saved.

use super::levels::Origin;
use super::{Home, Loaded, StoreError};
use crate::app::host::Kind;

const SECONDS_BETWEEN_POLLS: f64 = 0.2;

/// A level's text. `None` if it is missing or unreadable, and `Some(None)` past the size limit.
type Content = Option<Option<Vec<u8>>>;

/// Compares content, since times are coarse and an editor may save by renaming.
pub(crate) struct Watch {
    source: String,
    loaded: Content,
    last_seen: Content,
    since_poll: f64,
}

impl Watch {
    pub fn new(home: &Home, source: &str) -> Self {
        let content = content(home, source);
        Self {
            source: source.to_owned(),
            loaded: content.clone(),
            last_seen: content,
            since_poll: 0.0,
        }
    }

    /// The level again, once a change has stood for two polls and so isn't a save in progress.
    pub fn tick(&mut self, home: &Home, elapsed: f64) -> Option<Result<Loaded, StoreError>> {
        self.since_poll += elapsed;
        if self.since_poll < SECONDS_BETWEEN_POLLS {
            return None;
        }
        self.since_poll = 0.0;
        let content = content(home, &self.source);
        let is_settled = content == self.last_seen;
        self.last_seen = content;
        (is_settled && self.last_seen != self.loaded).then(|| {
            self.loaded = self.last_seen.clone();
            home.level(&self.source)
        })
    }
}

fn content(home: &Home, source: &str) -> Content {
    let origin = (!source.is_empty()).then(|| home.locate(source).ok())??;
    // A pipe can't be read twice.
    let can_reread = !matches!(&origin, Origin::File(path) if home.kind(path) != Some(Kind::File));
    can_reread.then(|| origin.bytes(home).ok())?
}
