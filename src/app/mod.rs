//! The whole game without a window. [`App`] takes intents and time, and is then looked at.
//!
//! A game is always at the bottom, and the other screens stack over it. Only the top one hears
//! intents and feels time pass.

mod context;
pub(crate) mod editor;
pub(crate) mod host;
mod intent;
mod interest;
mod keeper;
pub(crate) mod lists;
mod messages;
mod offers;
pub(crate) mod play;
pub(crate) mod session;
mod settings;
pub(crate) mod store;
#[cfg(test)]
mod tests;
pub(crate) mod viewer;

use std::rc::Rc;

use crate::record::replay::Replay;
use crate::rules::level::Setup;
pub(crate) use context::{Context, Flags};
use editor::{Exit, Workshop};
use host::Machine;
pub(crate) use intent::{Answer, Edit, Intent, Page, Setting, Way};
use lists::{LevelList, ReplayList, ScoreList};
pub(crate) use messages::{Cue, Message, Naming, Question};
pub(crate) use offers::Offer;
use play::Play;
use store::{Home, Loaded, StoreError};
use viewer::Viewer;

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
    Replay(Box<Replay>),
    /// A file overrides the default level, and can't be played.
    BrokenLevel(StoreError),
}

pub(crate) enum Screen {
    Menu,
    Levels(LevelList),
    Replays(ReplayList),
    Scores(ScoreList),
    /// With a picture of what they make of a game.
    Settings(Setup),
    Keys,
    Help,
    Viewer(Box<Viewer>),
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
        match launch.opening {
            Opening::BrokenLevel(error) if !is_reopened => play.broken_level = Some(error),
            Opening::Waiting | Opening::BrokenLevel(_) => offers = offers::find(&mut cx),
            Opening::Autopilot => play.session.toggle_autopilot(),
            Opening::Replay(replay) => screens.push(Screen::Viewer(Box::new(Viewer::new(*replay)))),
        }
        Self { cx, play, screens, offers, has_quit: false }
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

    pub fn obey(&mut self, intent: Intent) {
        let (cx, play) = (&mut self.cx, &mut self.play);
        let go = match (intent, self.screens.last_mut()) {
            _ if self.has_quit => Go::Stay,
            (Intent::Close, _) => self.quit(),
            (Intent::Resized(size), _) => settings::remember_window(cx, size),
            (Intent::Change(setting, way), screen) => {
                settings::change(cx, play, setting, way);
                if let Some(Screen::Settings(preview)) = screen {
                    *preview = settings::preview(cx, &play.level.level);
                }
                Go::Stay
            }
            (Intent::Answer(answer), Some(Screen::Editor(workshop))) => {
                workshop.answer(cx, play, answer)
            }
            (Intent::Answer(answer), _) => self.answer(&answer),
            // Q lies beside the steering keys, so steering is answer enough.
            (intent @ Intent::Steer(_), None) => {
                cx.question = None;
                play.obey(cx, intent)
            }
            _ if cx.question.is_some() => Go::Stay,
            (Intent::Quit | Intent::Open(_), None) if !play.session.is_at_rest() => Go::Stay,
            (Intent::Quit, Some(Screen::Trial(trial))) if !trial.session.is_at_rest() => Go::Stay,
            (Intent::Quit, Some(Screen::Editor(_))) => Go::Stay,
            (Intent::Quit, _) if play.session.is_under_way() => {
                let is_saved = play.save_now(cx);
                cx.ask(Question::Quit { is_saved });
                Go::Stay
            }
            (Intent::Quit, _) => self.quit(),
            (intent, Some(Screen::Editor(workshop))) => workshop.obey(cx, play, intent),
            (intent, Some(Screen::Trial(trial))) => trial.obey(cx, intent),
            (Intent::Open(page), None | Some(Screen::Menu)) => self.open(page),
            (Intent::Open(Page::NewLevel), Some(Screen::Levels(_))) => self.open(Page::NewLevel),
            (Intent::Open(Page::Keys), Some(Screen::Settings(_))) => self.open(Page::Keys),
            (Intent::Continue, None) => {
                self.offers.pop().map_or(Go::Stay, |it| it.accept(cx, play))
            }
            (Intent::PutAway, None) => self.offers.pop().map_or(Go::Stay, |it| it.put_away(cx)),
            (intent, None) => play.obey(cx, intent),
            (Intent::Back, _) => Go::Back,
            (intent, Some(Screen::Viewer(viewer))) => viewer.obey(cx, play, intent),
            (intent, Some(Screen::Levels(levels))) => levels.obey(cx, play, intent),
            (intent, Some(Screen::Replays(replays))) => replays.obey(cx, play, intent),
            (Intent::Choose(index), Some(Screen::Scores(scores))) => scores.watch_best(cx, index),
            (Intent::Rebind(action, key), _) => settings::rebind(cx, action, &key),
            (Intent::RestoreKeys, _) => settings::restore_keys(cx),
            _ => Go::Stay,
        };
        self.go(go);
        self.keep_up(0.0);
    }

    /// Lets `elapsed` seconds pass.
    pub fn tick(&mut self, elapsed: f64) {
        let cx = &mut self.cx;
        cx.tick(elapsed);
        match self.screens.last_mut() {
            None => self.play.tick(cx, elapsed),
            Some(Screen::Trial(trial)) => trial.tick(cx, elapsed),
            Some(Screen::Viewer(viewer)) => viewer.tick(cx, elapsed),
            Some(Screen::Editor(workshop)) => workshop.tick(cx, elapsed),
            Some(Screen::Levels(levels)) => levels.tick(cx, elapsed),
            Some(_) => {}
        }
        self.keep_up(elapsed);
    }

    /// Keeps what there is to keep, as the program ends. Returns false if `--record` failed.
    pub fn close(&mut self) -> bool {
        self.play.close(&mut self.cx);
        workshops(&mut self.screens).for_each(|workshop| workshop.draft(&mut self.cx));
        // Settings that couldn't be written get another try.
        self.cx.change_settings(|_, _| {});
        self.cx.finish_writing();
        self.cx.has_recorded != Some(false)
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

    fn answer(&mut self, answer: &Answer) -> Go {
        match (self.cx.question.take(), answer, self.screens.last_mut()) {
            (Some(Question::Quit { .. }), Answer::Yes(_), _) => return self.quit(),
            (
                Some(Question::DeleteGame(path, about)),
                Answer::Yes(_),
                Some(Screen::Replays(list)),
            ) => {
                self.cx.store(|home, _| home.delete_save(&path, about.as_deref()));
                self.offers.retain(|offer| !matches!(offer, Offer::Game(it) if Some(&it.about) == about.as_deref()));
                *list = ReplayList::new(&mut self.cx);
            }
            _ => {}
        }
        Go::Stay
    }

    fn open(&mut self, page: Page) -> Go {
        let (cx, play) = (&mut self.cx, &self.play);
        Go::To(match page {
            Page::Levels => Screen::Levels(LevelList::new(cx, &play.level)),
            Page::Replays => Screen::Replays(ReplayList::new(cx)),
            Page::Scores => Screen::Scores(ScoreList::new(cx)),
            Page::Settings => Screen::Settings(settings::preview(cx, &play.level.level)),
            Page::Keys => Screen::Keys,
            Page::Help => Screen::Help,
            Page::Editor => Screen::Editor(Workshop::of(cx, &play.level)),
            Page::NewLevel => Screen::Editor(Workshop::blank(cx)),
            Page::LastGame if !play.session.has_ended() => return Go::Stay,
            Page::LastGame => Screen::Viewer(Box::new(Viewer::new(play.replay()))),
        })
    }

    /// An editor with unsaved work comes to the top, and asks first. Asking again insists.
    fn quit(&mut self) -> Go {
        let is_unsaved =
            |screen: &Screen| matches!(screen, Screen::Editor(it) if it.editor.has_unsaved_work());
        let Some(place) = self.screens.iter().position(is_unsaved) else { return Go::Out };
        if self.cx.question == Some(Question::Unsaved(Exit::Quit)) {
            workshops(&mut self.screens).for_each(|workshop| workshop.draft(&mut self.cx));
            return Go::Out;
        }
        self.screens.truncate(place + 1);
        self.cx.ask(Question::Unsaved(Exit::Quit));
        Go::Stay
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::To(screen) => {
                self.play.session.pause();
                self.cx.messages.clear_news();
                self.screens.push(screen);
            }
            Go::Back => drop(self.screens.pop()),
            Go::ToGame => self.screens.clear(),
            Go::Out => (self.screens, self.has_quit) = (Vec::new(), true),
        }
        self.cx.cues.push(Cue::NewScene);
    }
}

fn workshops(screens: &mut [Screen]) -> impl Iterator<Item = &mut Workshop> {
    screens.iter_mut().filter_map(|screen| match screen {
        Screen::Editor(workshop) => Some(workshop.as_mut()),
        _ => None,
    })
}
