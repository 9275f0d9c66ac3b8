//! The list of kept replays.

use std::path::Path;

use crate::app::store::KeptReplay;
use crate::app::viewer::Viewer;
use crate::app::{Context, Go, Screen};

pub(crate) struct ReplayList {
    pub replays: Vec<KeptReplay>,
}

impl ReplayList {
    pub(in crate::app) fn new(cx: &Context) -> Self {
        let mut replays = cx.home.replays();
        // A best game that is also a recent one has two files, and the best one sorts first.
        replays.dedup_by(|later, earlier| later.about.is_some() && later.about == earlier.about);
        Self { replays }
    }

    pub(in crate::app) fn watch(&self, cx: &mut Context, index: usize) -> Go {
        self.replays.get(index).map_or(Go::Stay, |kept| watch(cx, &kept.path))
    }
}

pub(super) fn watch(cx: &mut Context, path: &Path) -> Go {
    let replay = cx.store(|home, _| home.read_replay(path));
    replay.map_or(Go::Stay, |replay| Go::To(Screen::Viewer(Box::new(Viewer::new(replay)))))
}
