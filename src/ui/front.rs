//! Keeps the screens, the sound and the window in step with the game.

use std::io::Write;
use std::time::Duration;

use macroquad::miniquad::window;

use super::screens::Screens;
use crate::app::{Adjustment, App, Cue, Intent, Question, Setting};
use crate::platform::Instant;
use crate::platform::desktop::{Desktop, Native};
use crate::platform::sound::{Effect, Speaker};
use crate::rules::game::Event;
use crate::rules::printable::printable_lines;
use crate::text::messages;

/// A window passes through other sizes as it is dragged, or as it leaves fullscreen.
const SETTLING: Duration = Duration::from_millis(400);
const MEAL_BUZZ: Duration = Duration::from_millis(15);
const CRASH_BUZZ: Duration = Duration::from_millis(90);

pub(super) struct Front {
    pub screens: Screens,
    pub desktop: Native,
    speaker: Speaker,
    is_fullscreen: bool,
    /// `None` until the input method has been set.
    takes_text: Option<bool>,
    /// The window's size in points, and since when, until the game has been told of it.
    size: Option<((u32, u32), Option<Instant>)>,
}

impl Front {
    pub fn new(desktop: Native, is_fullscreen: bool) -> Self {
        Self {
            screens: Screens::default(),
            desktop,
            speaker: Speaker::new(),
            is_fullscreen,
            takes_text: None,
            size: None,
        }
    }

    pub fn send(&mut self, app: &mut App, intents: impl IntoIterator<Item = Intent>) {
        for intent in intents {
            app.obey(intent);
            self.follow(app);
        }
    }

    pub fn follow(&mut self, app: &mut App) {
        for failure in app.take_unlogged() {
            _ = writeln!(
                std::io::stderr(),
                "warning: {}",
                printable_lines(&messages::in_terminal(&failure))
            );
        }
        let cues = app.take_cues();
        let sounds = cues.iter().filter_map(|&cue| Effect::of(cue));
        let settings = &app.context().settings;
        for effect in sounds.chain(self.screens.take_withering().then_some(Effect::Wither)) {
            self.speaker.play(effect, f32::from(settings.volume) / 100.0);
        }
        for cue in cues.iter().filter(|_| !settings.reduced_motion) {
            match cue {
                Cue::Felt(Event::Died(_)) => self.desktop.buzz(CRASH_BUZZ),
                Cue::Felt(_) => self.desktop.buzz(MEAL_BUZZ),
                _ => {}
            }
        }
        self.screens.follow(app, &cues);
    }

    pub fn follow_window(&mut self, app: &mut App) {
        if self.desktop.has_left_fullscreen() && app.context().settings.fullscreen {
            self.send(app, [Intent::Change(Setting::Fullscreen, Adjustment::More)]);
        }
        let is_wanted = app.context().settings.fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, is_wanted) != is_wanted
            && !self.desktop.set_fullscreen(is_wanted)
        {
            window::set_fullscreen(is_wanted);
        }
        self.desktop.claim_back_button(app.depth());
        // At other times an input method would swallow the steering keys.
        let takes_text = matches!(app.question(), Some(Question::Name(..)));
        if self.takes_text.replace(takes_text) != Some(takes_text) {
            window::set_ime_enabled(takes_text);
        }
        let (width, height) = window::screen_size();
        let size =
            [width, height].map(|pixels| (pixels / window::dpi_scale()).round() as u32).into();
        let (old, since) = self.size.get_or_insert((size, None));
        if std::mem::replace(old, size) != size {
            *since = Some(Instant::now());
        }
        if since.take_if(|since| since.elapsed() > SETTLING).is_some() {
            self.send(app, [Intent::Resized(size)]);
        }
    }
}
