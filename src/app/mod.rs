//! The whole game without a window. [`App`] takes intents and time, and is then looked at.
//!
//! A game is always at the bottom, and the other screens stack over it. Only the top one hears
//! intents and feels time pass.

mod context;
pub(crate) mod editor;
mod errands;
pub(crate) mod host;
mod intent;
mod interest;
mod keeper;
pub(crate) mod lists;
mod messages;
pub(crate) mod notes;
mod offers;
pub(crate) mod play;
mod routing;
pub(crate) mod session;
mod settings;
mod sharing;
pub(crate) mod store;
#[cfg(test)]
mod tests;
pub(crate) mod versus;
pub(crate) mod viewer;

use std::rc::Rc;

use crate::ai::versus::Player;
use crate::record::replay::Recording;
use crate::rules::level::Setup;
pub(crate) use context::{Context, Flags};
pub(crate) use editor::Edit;
use editor::Workshop;
use host::Machine;
pub(crate) use intent::{Answer, Hand, Intent, Page, Setting, Way};
use lists::{DayList, LevelList, ReplayList, ScoreList};
pub(crate) use messages::{Cue, Message, Naming, Question};
pub(crate) use offers::Offer;
use play::Play;
use store::{Home, Loaded, StoreError};
use versus::Match;
use viewer::{RoundReel, Viewer};

pub(crate) struct Launch {
    pub home: Home,
    pub level: Loaded,
    pub flags: Flags,
    /// The first game's seed.
    pub seed: u64,
    pub opening: Opening,
    /// Whether the last level, if there is one, is opened in place of `level`.
    pub reopens: bool,
}

pub(crate) enum Opening {
    Waiting,
    Autopilot,
    Replay(Recording),
    /// A file overrides the default level, and can't be played.
    BrokenLevel(StoreError),
}

pub(crate) enum Screen {
    Menu,
    Levels(LevelList),
    Days(DayList),
    Replays(ReplayList),
    Scores(ScoreList),
    /// With a picture of what they make of a game.
    Settings(Setup),
    Keys,
    Help,
    Viewer(Box<Viewer>),
    RoundViewer(Box<Viewer<RoundReel>>),
    Versus(Box<Match>),
    Editor(Box<Workshop>),
    /// A game on the editor's drawing.
    Trial(Box<Play>),
}

/// Where a screen sends the player.
enum Go {
    Stay,
    To(Screen),
    Back,
    ToGame,
    /// Out of the program, with nothing left to ask.
    Out,
}

pub(crate) struct App {
    cx: Context,
    play: Play,
    /// The top one last.
    screens: Vec<Screen>,
    offers: Vec<Offer>,
    has_quit: bool,
}

impl App {
    pub fn new(launch: Launch, machine: Rc<dyn Machine>) -> Self {
        let mut cx = Context::new(launch.home, machine, launch.flags);
        let source =
            Some(cx.settings.last_level.clone()).filter(|it| launch.reopens && !it.is_empty());
        let last = source.and_then(|source| cx.store(|home, _| home.reopen(&source)));
        let is_reopened = last.is_some();
        let mut play = Play::new(&mut cx, last.unwrap_or(launch.level), launch.seed);
        if !matches!(launch.opening, Opening::Replay(_)) {
            play.remember_level(&mut cx);
        }
        let now = cx.machine.now();
        cx.keeper.add(move |home, _| {
            home.clear_scraps(now);
            Ok(())
        });
        let (mut screens, mut offers) = (Vec::new(), Vec::new());
        let is_match = !cx.flags.versus.is_empty();
        match launch.opening {
            _ if is_match => {}
            Opening::BrokenLevel(error) if !is_reopened => play.broken_level = Some(error),
            Opening::Waiting | Opening::BrokenLevel(_) => offers = offers::find(&mut cx),
            Opening::Autopilot => play.session.toggle_autopilot(),
            Opening::Replay(replay) => screens.push(Screen::showing(replay)),
        }
        let mut app = Self { cx, play, screens, offers, has_quit: false };
        if is_match {
            app.obey(Intent::Open(Page::Versus));
            if !app.cx.flags.versus.contains(&Player::Human) {
                app.obey(Intent::Proceed);
            }
        }
        app
    }

    pub fn context(&self) -> &Context {
        &self.cx
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The screens over the game, the top one last.
    pub fn screens(&self) -> &[Screen] {
        &self.screens
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offers.last()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cx.cues)
    }

    pub fn take_unlogged(&mut self) -> Vec<String> {
        self.cx.messages.take_unlogged()
    }

    /// Lets `elapsed` seconds pass.
    pub fn tick(&mut self, elapsed: f64) {
        self.follow_errands(elapsed);
        let cx = &mut self.cx;
        cx.tick(elapsed);
        match self.screens.last_mut() {
            None => self.play.tick(cx, elapsed),
            Some(Screen::Trial(trial)) => trial.tick(cx, elapsed),
            Some(Screen::Viewer(viewer)) => viewer.tick(cx, elapsed),
            Some(Screen::RoundViewer(viewer)) => viewer.play_on(cx, elapsed),
            Some(Screen::Versus(versus)) => versus.tick(cx, elapsed),
            Some(Screen::Editor(workshop)) => workshop.tick(cx, elapsed),
            Some(Screen::Levels(levels)) => levels.tick(cx, elapsed),
            Some(Screen::Days(days)) => days.tick(cx),
            Some(_) => {}
        }
        self.keep_up(elapsed);
    }

    /// Keeps what there is to keep, as the program ends. Returns false if `--record` failed.
    pub fn close(&mut self) -> bool {
        self.leave_match();
        self.play.close(&mut self.cx);
        workshops(&mut self.screens).for_each(|workshop| workshop.draft(&mut self.cx));
        // Settings that couldn't be written get another try.
        self.cx.change_settings(|_, _| {});
        self.cx.finish_writing();
        self.cx.has_recorded != Some(false)
    }

    fn leave_match(&mut self) {
        for screen in &mut self.screens {
            if let Screen::Versus(versus) = screen {
                versus.leave_round(&mut self.cx);
            }
        }
    }

    /// What follows from any change: saves, drafts, and the end of the offers.
    fn keep_up(&mut self, elapsed: f64) {
        workshops(&mut self.screens).for_each(|it| it.draft_if_due(&mut self.cx, elapsed));
        self.play.save_if_due(&mut self.cx, elapsed);
        let session = &self.play.session;
        if !session.is_at_rest() || session.board().moves() > 0 {
            self.offers.clear();
        }
    }
}

fn workshops(screens: &mut [Screen]) -> impl Iterator<Item = &mut Workshop> {
    screens.iter_mut().filter_map(|screen| match screen {
        Screen::Editor(workshop) => Some(workshop.as_mut()),
        _ => None,
    })
}
