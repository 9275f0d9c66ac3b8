//! What every screen shares: the data folder, the settings in force, and the player's attention.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::civil::Date;

use super::Message;
use super::background::Background;
use super::disk_queue::DiskQueue;
use super::host::{Abilities, Machine};
use super::messages::{Cue, Messages};
use super::new_skins::NewSkins;
use super::progress::Progress;
use super::shell_requests::ShellRequests;
use super::speed::{DEFAULT_SPEED, Speeds};
use super::task::Task;
use crate::ai::PlannerKind;
use crate::ai::bot::Bot;
use crate::ai::thinker::Autopilot;
use crate::ai::versus::Player;
use crate::record::mode::Mode;
use crate::record::scores::Scores;
use crate::record::settings::{Changes, Reading, Settings};
use crate::record::skin::Skin;
use crate::rules::level::{Level, Options};
use crate::store::{FIRST_LEVEL, Home, Loaded, Stop, StoreError, noted, total_stars};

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
    pub flags: Flags,
    pub abilities: Abilities,
    /// The players last chosen for a match, if any have been.
    pub(super) lineup: Vec<Player>,
    pub(super) progress: Progress,
    pub(super) machine: Rc<dyn Machine>,
    pub(super) disk: DiskQueue,
    pub(super) background: Background,
    pub(super) shell: ShellRequests,
    pub(super) cues: Vec<Cue>,
    /// The last write of the file that `--record` names.
    pub(super) recording: Option<Task<()>>,
    /// Changes to the settings that no write has stored yet. Only the disk's jobs touch them.
    unsaved: Arc<Mutex<Changes>>,
    last_number: Cell<u64>,
    new_skins: NewSkins,
}

impl Context {
    pub(super) fn new(home: Home, machine: Rc<dyn Machine>, flags: Flags) -> Self {
        let (mut messages, mut troubles) = (Messages::default(), Vec::new());
        let Reading { settings, complaints, swaps, .. } =
            noted(home.settings(), &mut troubles).unwrap_or_default();
        let copy = number_for_now(machine.as_ref());
        let progress = Progress::new(home.scores_or_none(&mut troubles), copy);
        for trouble in troubles {
            messages.add(Message::Trouble(trouble));
        }
        if !complaints.is_empty() {
            messages.add(Message::BadSettings(complaints));
        }
        let background = Background::new(Rc::clone(&machine), flags.bots.clone());
        Self {
            disk: DiskQueue::new(home, background.thread()),
            shell: ShellRequests::new(background.clone(), machine.as_ref()),
            background,
            unsaved: Arc::new(Mutex::new(swaps)),
            settings,
            messages,
            lineup: flags.versus.clone(),
            flags,
            abilities: machine.abilities(),
            new_skins: NewSkins::new(progress.scores()),
            progress,
            last_number: Cell::new(copy),
            machine,
            cues: Vec::new(),
            recording: None,
        }
    }

    /// Seconds since 1970.
    pub fn now(&self) -> u64 {
        self.machine.now().as_secs()
    }

    pub fn today(&self) -> Date {
        self.machine.today()
    }

    /// The time in microseconds, as a number that no other game, draft or round has.
    pub(super) fn fresh_number(&self) -> u64 {
        let number = number_for_now(self.machine.as_ref()).max(self.last_number.get() + 1);
        self.last_number.set(number);
        number
    }

    pub(super) fn scores(&self) -> &Arc<Scores> {
        self.progress.scores()
    }

    /// Takes too long to do at each meal, so it is for a new star and for a game at rest.
    pub(super) fn announce_skins(&mut self) {
        if let Some(skin) = self.new_skins.find(self.progress.scores()) {
            self.tell(Message::NewSkin(skin));
        }
    }

    /// For a card to show, in place of the message.
    pub(super) fn take_new_skin(&mut self) -> Option<Skin> {
        self.new_skins.unshown.take().inspect(|_| self.messages.clear_news())
    }

    pub(super) fn wear(&mut self, skin: Skin) {
        match skin.stars().saturating_sub(total_stars(self.scores())) {
            0 => self.change_settings(|settings, _| settings.skin = skin),
            lacking => self.tell(Message::SkinNotEarned(lacking)),
        }
    }

    /// Whether no game has been scored yet.
    pub fn is_newcomer(&self) -> bool {
        self.scores().tables.is_empty() && self.scores().rounds_won.is_empty()
    }

    /// Where a start without arguments opens. `None` for the default level.
    pub(super) fn last_level(&self) -> Option<&str> {
        match self.settings.last_level.as_str() {
            "" => self.is_newcomer().then_some(FIRST_LEVEL),
            last => Some(last),
        }
    }

    pub fn options(&self) -> Options {
        self.options_over(&self.settings)
    }

    /// A daily challenge and a stop are the same for everyone, so only a flag changes their rules.
    pub(super) fn options_for(&self, level: &Loaded) -> Options {
        match level.day().is_some() || Stop::of(level).is_some() {
            // A friend's start has had its rules applied already.
            _ if level.run.is_some() => Options::default(),
            true => self.options_over(&Settings::default()),
            false => self.options(),
        }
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

    /// The speed that the autopilot starts at, unless it is the player's.
    pub fn handover_speed(&self) -> Option<f64> {
        self.flags.autopilot_speed.or(self.settings.autopilot_speed.filter(|&speed| speed > 0.0))
    }

    pub(super) fn speeds(&self, level: &Level) -> Speeds {
        let speed = self.speed().or(level.speed()).unwrap_or(DEFAULT_SPEED);
        Speeds::new(if level.kind().time_runs() { speed } else { 0.0 }, self.handover_speed())
    }

    pub(super) fn mode_for(&self, level: &Level) -> Mode {
        if level.kind().time_runs() { self.settings.mode } else { Mode::Normal }
    }

    /// The speeds and the mode for a new game. Against a friend they are the friend's.
    pub(super) fn terms_for(&self, Loaded { level, run, .. }: &Loaded) -> (Speeds, Mode) {
        let theirs = run.as_ref().and_then(|run| run.manner).filter(|_| level.kind().time_runs());
        // Steps by key would puzzle someone who has never seen the game.
        let speed =
            theirs.and_then(|it| it.speed).filter(|&it| it > 0.0 && self.flags.speed.is_none());
        let speeds = speed.map_or(self.speeds(level), |it| Speeds::new(it, self.handover_speed()));
        let mode = theirs.map(|it| it.mode).filter(|mode| !mode.is_normal());
        (speeds, mode.unwrap_or(self.mode_for(level)))
    }

    pub(super) fn seed(&self) -> u64 {
        self.flags.seed.unwrap_or_else(|| self.machine.fresh_seed())
    }

    pub(super) fn autopilot(&self) -> Autopilot {
        Autopilot {
            planner: self.planner(),
            may_skip: self.settings.skips,
            is_bot: self.bot().is_some(),
        }
    }

    pub(super) fn tell(&mut self, message: Message) {
        self.messages.add(message);
    }

    /// Puts text on the clipboard, and tells the player once that has worked or failed.
    pub(super) fn copy(&mut self, text: String) {
        self.shell.copy(text, Message::Copied);
    }

    /// A flag for the same thing should be dropped: the player has just said otherwise.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings, &mut Flags)) {
        let old = self.settings.clone();
        change(&mut self.settings, &mut self.flags);
        let (changes, unsaved) = (self.settings.changes_since(&old), Arc::clone(&self.unsaved));
        self.disk.add(move |home, notices| {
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
        if self.background.take_failure() {
            self.tell(Message::WorkFailed);
        }
        self.disk.take_troubles().for_each(|it| self.messages.add_once(Message::Trouble(it)));
    }

    /// Writes the file that `--record` names. A game without a move takes no other's place.
    pub(super) fn record(
        &mut self,
        has_moves: bool,
        write: impl FnOnce(&Home, &Path) -> Result<(), StoreError> + Send + 'static,
    ) {
        if let Some(path) =
            self.flags.record.clone().filter(|_| has_moves || self.recording.is_none())
        {
            self.recording = Some(self.disk.add(move |home, _| {
                if has_moves || !home.has_content(&path) { write(home, &path) } else { Ok(()) }
            }));
        }
    }
}

/// A browser's clock counts only milliseconds, and two tabs can start in the same one.
fn number_for_now(machine: &dyn Machine) -> u64 {
    machine.now().as_micros() as u64 + machine.fresh_seed() % 1000
}
