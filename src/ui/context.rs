//! What every screen shares: the stores, the settings in force, the keys, sound and messages.

use std::rc::Rc;

use super::Flags;
use super::input::Bindings;
use super::theme::Theme;
use super::toasts::Toasts;
use crate::ai::PlannerKind;
use crate::app::host::Machine;
use crate::app::session::Autopilot;
use crate::app::session::speed::{DEFAULT_SPEED, Speeds};
use crate::app::store::{Home, Settings, StoreError};
use crate::platform::machine::SystemMachine;
use crate::platform::sound::{Effect, Speaker};
use crate::rules::game::Board;
use crate::rules::level::{Level, Options};

pub(super) struct Context {
    pub home: Home,
    pub machine: Rc<dyn Machine>,
    pub settings: Settings,
    pub flags: Flags,
    pub keys: Bindings,
    pub toasts: Toasts,
    /// Whether `--record` failed, which the exit status has to tell.
    pub has_lost_record: bool,
    /// Whether `--record` has a game, which one not yet begun mustn't replace.
    pub has_recorded: bool,
    speaker: Speaker,
}

impl Context {
    pub fn new(home: Home, settings: Settings, flags: Flags, speaker: Speaker) -> Self {
        let keys = Bindings::new(&settings.keys);
        Self {
            home,
            machine: Rc::new(SystemMachine),
            settings,
            flags,
            keys,
            toasts: Toasts::default(),
            has_lost_record: false,
            has_recorded: false,
            speaker,
        }
    }

    pub fn theme(&self) -> &'static Theme {
        Theme::named(&self.settings.theme)
    }

    pub fn options(&self) -> Options {
        Options {
            blocks: self.flags.blocks.unwrap_or(self.settings.blocks),
            foods: self.flags.foods.or(self.settings.foods),
            wrap: self.flags.wrap || self.settings.wrap,
        }
    }

    pub fn planner(&self) -> PlannerKind {
        self.flags.planner.or(self.settings.planner.parse().ok()).unwrap_or_default()
    }

    pub fn autopilot(&self, board: &Board, earlier: Option<&Autopilot>) -> Autopilot {
        Autopilot::new(
            Rc::clone(&self.machine),
            (self.planner(), self.settings.skips),
            board,
            earlier,
        )
    }

    pub fn speeds(&self, level: &Level) -> Speeds {
        let speed =
            self.flags.speed.or(self.settings.speed).or(level.speed()).unwrap_or(DEFAULT_SPEED);
        let speeds = Speeds::both(speed);
        // Liking to step by hand is no reason to have to step the autopilot too.
        if speed == 0.0 && self.flags.speed.is_none() {
            Speeds { autopilot: DEFAULT_SPEED, ..speeds }
        } else {
            speeds
        }
    }

    pub fn play_sound(&mut self, effect: Effect) {
        self.speaker.play(effect, f32::from(self.settings.volume) / 100.0);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let was_fullscreen = self.settings.fullscreen;
        change(&mut self.settings);
        if self.settings.fullscreen != was_fullscreen {
            macroquad::window::set_fullscreen(self.settings.fullscreen);
        }
        let settings = self.settings.clone();
        self.store(|home, notices| home.save_settings(&settings, notices));
    }

    /// Uses the data folder, and shows whatever goes wrong. The game plays on regardless.
    pub fn store<T>(
        &mut self,
        action: impl FnOnce(&Home, &mut Vec<StoreError>) -> Result<T, StoreError>,
    ) -> Option<T> {
        let mut notices = Vec::new();
        let result = action(&self.home, &mut notices).map_err(|error| notices.push(error));
        notices.into_iter().for_each(|notice| self.toasts.warn(notice));
        result.ok()
    }
}
