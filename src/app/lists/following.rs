//! Keeps the game in play, and the level to reopen, in step with a file that is renamed or deleted.

use crate::app::Context;
use crate::app::play::Play;
use crate::app::store::{DEFAULT_LEVEL, Listed};

/// What depends on a level's file. It has to be found out before the file changes.
#[derive(Clone, Copy, Default)]
pub(super) struct Followers {
    is_in_play: bool,
    is_last_level: bool,
}

impl Followers {
    pub fn of(cx: &Context, play: &Play, listed: &Listed) -> Self {
        Self {
            is_in_play: cx.home.is_same_file(&play.level.origin, &listed.origin),
            is_last_level: cx.home.leads_to(&cx.settings.last_level, listed),
        }
    }

    /// Leads them to the level that has taken the file's place, or else to the default one.
    pub fn lead_to(self, cx: &mut Context, play: &mut Play, heir: Option<&Listed>) {
        let level = heir.and_then(|heir| heir.load(&cx.home).ok());
        if self.is_last_level {
            let source = level.as_ref().map(|level| level.source.clone()).unwrap_or_default();
            cx.change_settings(|settings, _| settings.last_level = source);
        }
        if !self.is_in_play {
            return;
        }
        let default = || cx.home.level(DEFAULT_LEVEL).or_else(|_| cx.home.built_in_default()).ok();
        match level.or_else(default) {
            Some(level) if level.level.fingerprint() == play.level.level.fingerprint() => {
                play.relabel(cx, level);
            }
            Some(level) => play.open(cx, level),
            None => {}
        }
    }
}
