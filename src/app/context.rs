//! What every screen shares: the data folder, the settings in force, and the player's attention.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use super::errands::Errands;
use super::host::Machine;
use super::keeper::Keeper;
use super::messages::{Cue, Message, Messages, Question};
use super::notes::Note;
use super::session::Autopilot;
use super::session::speed::{DEFAULT_SPEED, PLAYER_LIMIT, Speeds};
use super::store::{Home, Loaded, StoreError};
use crate::ai::PlannerKind;
use crate::ai::bot::Bot;
use crate::ai::versus::Player;
use crate::record::settings::{Changes, Reading, Settings};
use crate::rules::game::Board;
use crate::rules::level::{Level, Options};

/// Choices made on the command line, which beat the stored settings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flags {
    pub speed: Option<f64>,
    pub autopilot_speed: Option<f64>,
    pub planner: Option<PlannerKind>,
    pub seed: Option<u64>,
    pub blocks: Option<usize>,
    pub foods: Option<usize>,
    pub wrap: bool,
    pub record: Option<PathBuf>,
    pub bots: Vec<Bot>,
    /// The players of a match to open with, if any.
    pub versus: Vec<Player>,
    pub target: Option<usize>,
}

impl Flags {
    /// The bot that was given for games alone.
    pub fn solo_bot(&self) -> Option<&Bot> {
        self.bots.first().filter(|_| self.versus.is_empty())
    }
}

pub(crate) struct Context {
    pub settings: Settings,
    pub messages: Messages,
    pub question: Option<Question>,
    /// Whether the text last given in answer to the question was no good.
    pub is_answer_refused: bool,
    pub(super) flags: Flags,
    /// The players last chosen for a match, if any have been.
    pub(super) lineup: Vec<Player>,
    pub(super) home: Home,
    pub(super) machine: Rc<dyn Machine>,
    pub(super) keeper: Keeper,
    pub(super) errands: Errands,
    pub(super) cues: Vec<Cue>,
    /// Whether `--record` got its last game. `None` until there has been one.
    pub(super) has_recorded: Option<bool>,
    /// Changes to the settings that no write has stored yet. Only the keeper's jobs touch them.
    unsaved: Arc<Mutex<Changes>>,
}

impl Context {
    pub(super) fn new(home: Home, machine: Rc<dyn Machine>, flags: Flags) -> Self {
        let mut messages = Messages::default();
        let reading = home.settings().map_err(|error| messages.add(Message::Trouble(error)));
        let Reading { settings, complaints, swaps } = reading.unwrap_or_default();
        if !complaints.is_empty() {
            messages.add(Message::BadSettings(complaints));
        }
        Self {
            keeper: Keeper::new(home.clone(), machine.worker()),
            errands: Errands::new(Rc::clone(&machine)),
            unsaved: Arc::new(Mutex::new(swaps)),
            settings,
            messages,
            question: None,
            is_answer_refused: false,
            lineup: flags.versus.clone(),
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
        self.options_over(&self.settings)
    }

    /// A daily challenge is the same for everyone, so only a flag changes its rules.
    pub(super) fn options_for(&self, level: &Loaded) -> Options {
        if level.day().is_some() { self.options_over(&Settings::default()) } else { self.options() }
    }

    fn options_over(&self, settings: &Settings) -> Options {
        Options {
            blocks: self.flags.blocks.unwrap_or(settings.blocks),
            foods: self.flags.foods.or(settings.foods),
            wrap: self.flags.wrap || settings.wrap == Some(true),
            no_wrap: !self.flags.wrap && settings.wrap == Some(false),
        }
    }

    pub fn planner(&self) -> PlannerKind {
        self.flags.planner.or(self.settings.planner.parse().ok()).unwrap_or_default()
    }

    /// The bot that drives in place of the planner, unless the player has since chosen one.
    pub fn bot(&self) -> Option<&Bot> {
        self.flags.solo_bot().filter(|_| self.flags.planner.is_none())
    }

    /// `None` leaves it to the level.
    pub fn wrap(&self) -> Option<bool> {
        self.flags.wrap.then_some(true).or(self.settings.wrap)
    }

    /// The player's speed, unless it is left to the level.
    pub fn speed(&self) -> Option<f64> {
        self.flags.speed.or(self.settings.speed)
    }

    pub(super) fn speeds(&self, level: &Level) -> Speeds {
        let speed = self.speed().or(level.speed()).unwrap_or(DEFAULT_SPEED);
        // Liking to step by hand is no reason to have to step the autopilot too.
        let stored = self.settings.autopilot_speed.or(Some(speed)).filter(|&speed| speed > 0.0);
        let autopilot = self.flags.autopilot_speed.or(stored).unwrap_or(DEFAULT_SPEED);
        Speeds { player: speed.min(PLAYER_LIMIT), autopilot }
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

    /// Puts text on the clipboard, and tells the player once that has worked or failed.
    pub(super) fn copy(&mut self, text: String) {
        self.errands.copy(text, Note::Copied);
    }

    pub(super) fn ask(&mut self, question: Question) {
        (self.question, self.is_answer_refused) = (Some(question), false);
        self.cues.push(Cue::Asked);
    }

    /// A flag for the same thing should be dropped: the player has just said otherwise.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings, &mut Flags)) {
        let old = self.settings.clone();
        change(&mut self.settings, &mut self.flags);
        let (changes, unsaved) = (self.settings.changes_since(&old), Arc::clone(&self.unsaved));
        self.keeper.add(move |home, notices| {
            let mut unsaved = unsaved.lock().unwrap_or_else(PoisonError::into_inner);
            unsaved.extend(changes);
            if !unsaved.is_empty() {
                home.change_settings(&unsaved, notices)?;
            }
            unsaved.clear();
            Ok(())
        });
    }

    pub(super) fn tick(&mut self, elapsed: f64) {
        self.messages.tick(elapsed);
        self.keeper.poll().into_iter().for_each(|it| self.messages.add_once(Message::Trouble(it)));
    }

    pub(super) fn finish_writing(&mut self) {
        self.keeper
            .finish()
            .into_iter()
            .for_each(|it| self.messages.add_once(Message::Trouble(it)));
    }

    /// Uses the data folder, and shows whatever goes wrong. The game plays on regardless.
    pub(super) fn store<T>(
        &mut self,
        action: impl FnOnce(&Home, &mut Vec<StoreError>) -> Result<T, StoreError>,
    ) -> Option<T> {
        self.finish_writing();
        let mut notices = Vec::new();
        let result = action(&self.home, &mut notices).map_err(|error| notices.push(error));
        notices.into_iter().for_each(|notice| self.tell(Message::Trouble(notice)));
        result.ok()
    }
}
