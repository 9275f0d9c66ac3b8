//! What every screen shares: the data folder, the settings in force, and the player's attention.

use std::path::PathBuf;
use std::rc::Rc;

use super::host::Machine;
use super::messages::{Cue, Message, Messages, Question};
use super::session::Autopilot;
use super::session::speed::{DEFAULT_SPEED, Speeds};
use super::store::{Home, Settings, StoreError};
use crate::ai::PlannerKind;
use crate::record::keys::Bindings;
use crate::rules::game::Board;
use crate::rules::level::{Level, Options};

/// Choices made on the command line, which beat the stored settings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flags {
    pub speed: Option<f64>,
    pub planner: Option<PlannerKind>,
    pub seed: Option<u64>,
    pub blocks: Option<usize>,
    pub foods: Option<usize>,
    pub wrap: bool,
    pub record: Option<PathBuf>,
}

pub(crate) struct Context {
    pub settings: Settings,
    pub keys: Bindings,
    pub messages: Messages,
    pub question: Option<Question>,
    /// Whether the text last given in answer to the question was no good.
    pub is_answer_refused: bool,
    pub(super) flags: Flags,
    pub(super) home: Home,
    pub(super) machine: Rc<dyn Machine>,
    pub(super) cues: Vec<Cue>,
    /// Whether `--record` got its last game. `None` until there has been one.
    pub(super) has_recorded: Option<bool>,
}

impl Context {
    pub(super) fn new(home: Home, machine: Rc<dyn Machine>, flags: Flags) -> Self {
        let mut messages = Messages::default();
        let settings = home.settings().map_err(|error| messages.add(Message::Trouble(error)));
        let settings = settings.unwrap_or_default();
        Self {
            keys: Bindings::new(&settings.keys),
            settings,
            messages,
            question: None,
            is_answer_refused: false,
            flags,
            home,
            machine,
            cues: Vec::new(),
            has_recorded: None,
        }
    }

    /// Seconds since 1970.
    pub fn now(&self) -> u64 {
        self.machine.now().as_secs()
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

    /// The player's speed, unless it is left to the level.
    pub fn speed(&self) -> Option<f64> {
        self.flags.speed.or(self.settings.speed)
    }

    pub(super) fn speeds(&self, level: &Level) -> Speeds {
        let speed = self.speed().or(level.speed()).unwrap_or(DEFAULT_SPEED);
        let speeds = Speeds::both(speed);
        // Liking to step by hand is no reason to have to step the autopilot too.
        if speed == 0.0 && self.flags.speed.is_none() {
            Speeds { autopilot: DEFAULT_SPEED, ..speeds }
        } else {
            speeds
        }
    }

    pub(super) fn seed(&self) -> u64 {
        self.flags.seed.unwrap_or_else(|| self.machine.fresh_seed())
    }

    pub(super) fn autopilot(&self, board: &Board, earlier: Option<&Autopilot>) -> Autopilot {
        let choice = (self.planner(), self.settings.skips);
        Autopilot::new(Rc::clone(&self.machine), choice, board, earlier)
    }

    pub(super) fn tell(&mut self, message: Message) {
        self.messages.add(message);
    }

    pub(super) fn ask(&mut self, question: Question) {
        (self.question, self.is_answer_refused) = (Some(question), false);
        self.cues.push(Cue::Asked);
    }

    pub(super) fn save_settings(&mut self) {
        let settings = self.settings.clone();
        self.store(|home, notices| home.save_settings(&settings, notices));
    }

    /// Uses the data folder, and shows whatever goes wrong. The game plays on regardless.
    pub(super) fn store<T>(
        &mut self,
        action: impl FnOnce(&Home, &mut Vec<StoreError>) -> Result<T, StoreError>,
    ) -> Option<T> {
        let mut notices = Vec::new();
        let result = action(&self.home, &mut notices).map_err(|error| notices.push(error));
        notices.into_iter().for_each(|notice| self.tell(Message::Trouble(notice)));
        result.ok()
    }
}
