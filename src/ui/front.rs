//! Keeps the screens, the sound and the window in step with the game.

use std::io::Write;

use super::screens::Screens;
use crate::app::{App, Intent};
use crate::platform::sound::{Effect, Speaker};
use crate::text::terminal::printable_lines;

pub(super) struct Front {
    pub screens: Screens,
    speaker: Speaker,
    is_fullscreen: bool,
}

impl Front {
    pub fn new(app: &App) -> Self {
        let is_fullscreen = app.context().settings.fullscreen;
        Self { screens: Screens::new(app), speaker: Speaker::new(), is_fullscreen }
    }

    pub fn send(&mut self, app: &mut App, intents: impl IntoIterator<Item = Intent>) {
        for intent in intents {
            app.obey(intent);
            self.follow(app);
        }
    }

    pub fn follow(&mut self, app: &mut App) {
        for failure in app.take_unlogged() {
            _ = writeln!(std::io::stderr(), "warning: {}", printable_lines(&failure));
        }
        let cues = app.take_cues();
        let sounds = cues.iter().filter_map(|&cue| Effect::of(cue));
        let settings = &app.context().settings;
        for effect in sounds.chain(self.screens.take_withering().then_some(Effect::Wither)) {
            self.speaker.play(effect, f32::from(settings.volume) / 100.0);
        }
        self.screens.follow(app, &cues);
        if std::mem::replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            macroquad::window::set_fullscreen(settings.fullscreen);
        }
    }
}
