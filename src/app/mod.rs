//! The whole game without a window. [`App`] takes intents and time, and is then looked at.
//!
//! A game is always at the bottom, and the other screens stack over it. Only the top one hears
//! intents and feels time pass.

mod autosave;
mod background;
mod backup;
pub(crate) mod brush;
mod chat_text;
pub(crate) mod clip;
pub(crate) mod clock;
mod context;
pub(crate) mod day;
mod disk_queue;
mod driver;
pub(crate) mod editor;
pub(crate) mod film;
pub(crate) mod ghost;
pub(crate) mod host;
mod incoming;
mod intent;
pub(crate) mod journey;
pub(crate) mod lists;
pub(crate) mod menus;
mod message;
mod messages;
mod new_skins;
mod offer;
mod pages;
pub(crate) mod play;
mod progress;
mod question;
mod screen;
pub(crate) mod seats;
pub(crate) mod session;
mod settings;
pub(crate) mod sharing;
mod shell_requests;
pub(crate) mod speed;
pub(crate) mod task;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod versus;
pub(crate) mod viewer;

use std::collections::VecDeque;
use std::rc::Rc;

use crate::ai::versus::Player;
use crate::record::backup::is_zip;
use crate::record::replay::AnyReplay;
use crate::store::{Home, Loaded, Stop, StoreError};
use autosave::{LAST_CHANCE, SECONDS_BETWEEN_SAVES};
use clip::Clip;
pub(crate) use clip::ClipIntent;
pub(crate) use context::{Context, Flags};
pub(crate) use editor::Edit;
use editor::EditorScreen;
use host::{Arrival, Machine};
use incoming::Incoming;
pub(crate) use intent::Intent;
use journey::Journey;
pub(crate) use journey::JourneyIntent;
use lists::{DayList, LevelList, Records};
pub(crate) use lists::{DaysIntent, LevelAction, LevelsIntent, RecordsIntent};
use menus::SettingsPage;
pub(crate) use message::Message;
pub(crate) use messages::Cue;
pub(crate) use offer::Offer;
use offer::Offers;
pub(crate) use play::GameIntent;
use play::Play;
pub(crate) use question::{Departure, Naming, Question, Response};
use screen::{Asking, FollowUp, Navigation, after, ask, confirm, fetch};
pub(crate) use screen::{Page, Screen};
pub(crate) use settings::Setting;
pub(crate) use speed::Adjustment;
use versus::Match;
pub(crate) use versus::{Hand, MatchIntent};
use viewer::Viewer;
pub(crate) use viewer::ViewerIntent;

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
    Replay(AnyReplay),
    /// A file overrides the default level, and can't be played.
    BrokenLevel(StoreError),
}

pub(crate) struct App {
    cx: Context,
    play: Play,
    /// The top one last.
    screens: Vec<Box<dyn Screen>>,
    offers: Offers,
    /// What is to be done once some work in the background is, the oldest first.
    follow_ups: VecDeque<FollowUp>,
    asking: Option<Asking>,
    /// Whether the file picker is open for Restore.
    awaits_backup: bool,
    /// The intents that are waiting for the disk.
    intents: VecDeque<Intent>,
    has_quit: bool,
}

impl App {
    pub fn new(launch: Launch, machine: Rc<dyn Machine>) -> Self {
        let home = launch.home;
        let mut cx = Context::new(home.clone(), machine, launch.flags);
        let source = cx.last_level().filter(|_| launch.reopens).map(str::to_owned);
        let reopen = |source: String| match home.reopen(&source) {
            // Its warnings were told when it was chosen, and are no way to greet a player.
            Ok(level) => Some(Loaded { warnings: Vec::new(), ..level }),
            Err(error) => {
                let unfinished = home.name_of_own_drawing(&source);
                cx.tell(unfinished.map_or(Message::Trouble(error), Message::Unfinished));
                None
            }
        };
        let last = source.and_then(reopen);
        let is_reopened = last.is_some();
        let mut play = Play::new(&mut cx, last.unwrap_or(launch.level), launch.seed);
        let rivals_stop = Stop::with_rival_on(&play.level.level).filter(|_| !is_reopened);
        if !matches!(launch.opening, Opening::Replay(_)) && rivals_stop.is_none() {
            play.remember_level(&mut cx);
        }
        let now = cx.machine.now();
        cx.disk.add(move |home, _| {
            home.clear_scraps(now);
            Ok(())
        });
        cx.progress.recover(&cx.disk, now);
        let mut offers = Offers::default();
        let go = match launch.opening {
            _ if !cx.flags.versus.is_empty() => Navigation::Open(Page::Versus),
            Opening::BrokenLevel(error) if !is_reopened => {
                play.broken_level = Some(error);
                Navigation::Stay
            }
            Opening::Waiting if let Some(stop) = rivals_stop => Navigation::Open(Page::Stop(stop)),
            Opening::Waiting | Opening::BrokenLevel(_) => {
                offers = Offers::find(&mut cx, &home, &play);
                if is_reopened {
                    offers.add_next_stop(&cx, &play);
                }
                play.find_last_try(&cx)
            }
            Opening::Autopilot => {
                play.session.toggle_autopilot();
                Navigation::Stay
            }
            Opening::Replay(replay) => Navigation::To(Viewer::new(replay)),
        };
        let (screens, follow_ups, intents, asking) = Default::default();
        let mut app = Self {
            cx,
            play,
            screens,
            offers,
            follow_ups,
            asking,
            awaits_backup: false,
            intents,
            has_quit: false,
        };
        app.go(go);
        let players = &app.cx.flags.versus;
        if !players.is_empty() && !players.contains(&Player::Human) {
            app.obey(MatchIntent::Proceed.into());
        }
        app.catch_up(0.0);
        app
    }

    pub fn context(&self) -> &Context {
        &self.cx
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The screens over the game, the top one last.
    pub fn screens(&self) -> &[Box<dyn Screen>] {
        &self.screens
    }

    /// The screen on show, which is the game if none is open over it.
    pub fn top(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.play, AsRef::as_ref)
    }

    fn with_top<T>(&mut self, ask: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        ask(self.screens.last_mut().map_or(&mut self.play, AsMut::as_mut), &mut self.cx)
    }

    /// How many things a phone's Back button has to close before it may leave: screens, the coach
    /// and a question. A game in motion counts too, since a swipe from the edge can be Back.
    pub fn depth(&self) -> usize {
        let others =
            [self.play.coach.is_some(), self.asking.is_some(), !self.play.session.is_at_rest()];
        self.screens.len() + others.into_iter().filter(|&is_open| is_open).count()
    }

    pub fn asking(&self) -> Option<&Asking> {
        self.asking.as_ref()
    }

    pub fn question(&self) -> Option<&Question> {
        Some(&self.asking()?.question)
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offers.on_show()
    }

    /// Whether the disk is doing what the player last asked for, so that the screens may change.
    pub fn is_waiting(&self) -> bool {
        !self.follow_ups.is_empty()
    }

    /// Whether the next frames may show something that is now being read.
    pub fn is_reading(&self) -> bool {
        self.is_waiting() || self.screens.is_empty() && self.play.is_file_changing()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cx.cues)
    }

    pub fn take_unlogged(&mut self) -> Vec<Rc<Message>> {
        self.cx.messages.take_unlogged()
    }

    /// Lets `elapsed` seconds pass.
    pub fn tick(&mut self, elapsed: f64) {
        self.cx.machine.catch_up();
        if self.cx.machine.take_outside_change() {
            self.look_again();
        }
        self.follow_shell(elapsed);
        self.cx.tick(elapsed);
        // What lies under a question stands still, since it may be about to go.
        if self.asking.is_none() {
            let go = self.with_top(|top, cx| top.tick(cx, elapsed));
            self.go(go);
        }
        self.catch_up(elapsed);
    }

    /// Keeps what there is to keep, as the program ends. Returns false if `--record` failed.
    pub fn close(&mut self) -> bool {
        // What has failed by now gets another try, the settings included.
        self.cx.disk.finish();
        self.close_screens();
        self.play.books.close(&mut self.cx, &self.play.session);
        self.cx.progress.file(&self.cx.disk, self.cx.machine.now());
        self.cx.change_settings(|_, _| {});
        self.cx.disk.finish();
        self.cx.tick(0.0);
        self.cx.recording.as_mut().is_none_or(|write| write.next().is_some())
    }

    fn match_in_play(&mut self) -> Option<&mut Match> {
        self.screens.first_mut()?.as_a_mut()
    }

    fn close_screens(&mut self) {
        self.screens.drain(..).for_each(|mut screen| screen.close(&mut self.cx));
    }

    /// Another window may have earned stars, or gone on with what is on offer here.
    fn look_again(&mut self) {
        self.cx.progress.read_again(&self.cx.disk);
        self.offers.look_again(&self.cx, &self.play);
    }

    /// While the disk does what the player last asked for, the intent waits its turn.
    pub fn obey(&mut self, intent: Intent) {
        // A phone may end a hidden game without a word, so whatever is unsaved falls due now.
        let elapsed = if intent == Intent::LoseFocus { LAST_CHANCE } else { 0.0 };
        self.intents.push_back(intent);
        self.catch_up(elapsed);
    }

    /// Goes on with whatever the disk has done, and with the intents that waited for it.
    fn catch_up(&mut self, elapsed: f64) {
        loop {
            let go = if let Some(mut follow_up) = self.follow_ups.pop_front() {
                let Some(go) = follow_up(&mut self.cx) else {
                    break self.follow_ups.push_front(follow_up);
                };
                go
            } else if let Some(intent) = self.intents.pop_front().filter(|_| !self.has_quit) {
                self.route(intent).unwrap_or(Navigation::Stay)
            } else {
                break;
            };
            self.go(go);
        }
        self.cx.progress.catch_up();
        self.play.books.recount(&self.cx, &self.play.level.level);
        self.save_if_due(elapsed);
        let is_in_sight = self.screens.is_empty() && !self.is_waiting();
        self.offers.catch_up(&mut self.cx, &self.play, is_in_sight);
    }

    fn save_if_due(&mut self, elapsed: f64) {
        let patience = if self.play.session.is_at_rest() { 0.0 } else { SECONDS_BETWEEN_SAVES };
        self.cx.progress.note_if_due(&self.cx.disk, elapsed, patience);
        self.play.save_if_due(&self.cx, elapsed);
        self.screens.iter_mut().for_each(|screen| screen.save_if_due(&self.cx, elapsed));
    }

    /// A few intents count even while a question is asked. `None` if the intent is for a screen that isn't on top.
    fn route(&mut self, intent: Intent) -> Option<Navigation> {
        use Intent::*;
        self.awaits_backup &= matches!(intent, GainFocus | LoseFocus | Resized(_));
        let is_game_on_top = self.screens.is_empty();
        // Q lies beside the steering keys, so steering is answer enough.
        self.asking.take_if(|_| is_game_on_top && matches!(intent, InGame(GameIntent::Steer(_))));
        let (cx, play) = (&mut self.cx, &mut self.play);
        Some(match intent {
            Close | Quit if !cx.abilities.can_quit => Navigation::Stay,
            Close => self.close_window(),
            GainFocus => {
                self.look_again();
                Navigation::Stay
            }
            Resized(size) => settings::remember_window(cx, size),
            Change(setting, way) => {
                settings::change(cx, play, setting, way);
                let page = top(&mut self.screens)?;
                *page = SettingsPage::new(cx, &play.level.level);
                Navigation::Stay
            }
            Answer(answer) => self.answer(answer),

            _ if self.asking.is_some() => Navigation::Stay,
            Rebind(action, key) => settings::rebind(cx, action, &key),
            RestoreKeys => settings::restore_keys(cx),
            OpenFile => {
                cx.shell.pick_file();
                Navigation::Stay
            }
            Wear(skin) => {
                cx.wear(skin);
                Navigation::Stay
            }
            BackUp => backup::back_up(cx),
            Restore => {
                self.awaits_backup = cx.abilities.downloads.is_none();
                backup::choose(cx)
            }
            CopyResult(date) => day::copy_result(cx, date),
            Continue => is_game_on_top.then(|| self.offers.accept(cx))?,
            PutAway => is_game_on_top.then(|| self.offers.put_away(cx))?,

            Back => self.with_top(|top, cx| top.back(cx)),
            Open(page) => self.with_top(|top, cx| top.open(cx, page)),
            Copy => self.with_top(|top, cx| top.copy(cx, sharing::Form::of_copy(cx))),
            Share => self.with_top(|top, cx| top.share(cx)),
            LoseFocus => {
                self.with_top(|top, cx| top.lose_focus(cx));
                Navigation::Stay
            }
            Pause => {
                self.with_top(|top, _| top.pause());
                Navigation::Stay
            }
            Quit => self.top().may_quit().then(|| self.quit())?,
            Paste => {
                self.top().takes_paste().then(|| self.cx.shell.ask_for_paste());
                Navigation::Stay
            }

            InGame(it) => {
                let top: &Play = self.top().as_a()?;
                let helped = top.would_help(it).then_some(&top.level.level);
                let go = Play::visit(move |play, cx| play.obey(cx, it));
                self.play.ask_before_help(&self.cx, helped, go)
            }
            Edit(it) => {
                let helped = self.top().as_a::<EditorScreen>()?.level_shown_solved(it);
                let go = EditorScreen::visit(move |screen, cx| screen.obey(cx, it));
                self.play.ask_before_help(&self.cx, helped.as_ref(), go)
            }
            InMatch(it) => top::<Match>(&mut self.screens)?.obey(cx, it),
            InViewer(it) => top::<Viewer>(&mut self.screens)?.obey(cx, it),
            InJourney(it) => top::<Journey>(&mut self.screens)?.obey(cx, it),
            InLevels(it) => top::<LevelList>(&mut self.screens)?.obey(cx, play, it),
            InDays(it) => top::<DayList>(&mut self.screens)?.obey(cx, play, it),
            InRecords(it) => top::<Records>(&mut self.screens)?.obey(cx, play, it),
            InClip(it) => top::<Clip>(&mut self.screens)?.obey(cx, it),
        })
    }

    fn answer(&mut self, answer: Response) -> Navigation {
        let Some(asking) = self.asking.take() else { return Navigation::Stay };
        match answer {
            Response::Cancel => self.cx.messages.clear_news(),
            Response::Yes(text) if !asking.question.takes(&text) => {
                self.asking = Some(Asking { is_refused: true, ..asking })
            }
            answer => return (asking.then)(&mut self.cx, answer),
        }
        Navigation::Stay
    }

    /// Asks first if a game is under way.
    fn quit(&mut self) -> Navigation {
        if !self.play.session.is_under_way() {
            return self.close_window();
        }
        let game = self.play.books.to_save(&self.cx, &self.play.session);
        fetch(
            &self.cx,
            move |home, notices| Ok(home.try_saving(game, notices)),
            |_, is_saved| confirm(Question::Quit { is_saved }, Navigation::Close),
        )
    }

    /// An unsaved drawing is asked about first. Closing again insists, so long as the drawing can
    /// be kept as a draft.
    fn close_window(&mut self) -> Navigation {
        let insists =
            matches!(self.question(), Some(Question::Unsaved(Departure::Quit) | Question::NoDraft));
        match self.raise_unsaved_drawing() {
            false => Navigation::Out,
            true if insists => EditorScreen::visit(|screen, cx| screen.quit_with_draft(cx)),
            true => EditorScreen::leave(Question::Unsaved(Departure::Quit), Navigation::Out),
        }
    }

    /// Brings an editor with unsaved work to the top, and tells whether there is one.
    fn raise_unsaved_drawing(&mut self) -> bool {
        let is_unsaved = |screen: &EditorScreen| screen.editor.has_unsaved_work();
        let place = self.screens.iter().position(|it| it.as_a().is_some_and(is_unsaved));
        place.inspect(|place| self.screens.truncate(place + 1)).is_some()
    }

    /// Opens a link or a file, but asks first if it would take the place of a drawing or a match.
    fn take_in(&mut self, incoming: Incoming) -> Navigation {
        // A level that comes while the players of a match are being chosen is for that match.
        let is_in_lobby = self.match_in_play().is_some_and(|it| it.is_being_set_up());
        let is_for_match = is_in_lobby && incoming.suits_a_match();
        let open = Navigation::Visit(Box::new(|_, cx| incoming.open(cx)));
        let onward = if is_for_match { open } else { Navigation::ToGame.and(open) };
        if self.raise_unsaved_drawing() {
            return EditorScreen::leave(Question::Unsaved(Departure::Open), onward);
        }
        let Some(versus) = self.match_in_play().filter(|it| it.is_under_way()) else {
            return onward;
        };
        versus.pause();
        confirm(Question::InterruptMatch { is_saved: versus.is_worth_saving() }, onward)
    }

    fn go(&mut self, go: Navigation) {
        let next = match go {
            Navigation::Stay => return,
            Navigation::Tell(message) => return self.cx.tell(message),
            Navigation::Wait(follow_up) => return self.follow_ups.push_back(follow_up),
            Navigation::Both(both) => return both.into_iter().for_each(|go| self.go(go)),
            Navigation::Visit(visit) => {
                let game: &mut dyn Screen = &mut self.play;
                let over_it = self.screens.iter_mut().map(AsMut::as_mut);
                visit([game].into_iter().chain(over_it).collect(), &mut self.cx)
            }
            Navigation::Open(page) => pages::open(page, &mut self.cx, &self.play),
            Navigation::Ask(asking) => {
                self.asking = Some(asking);
                return self.cx.cues.push(Cue::Asked);
            }
            Navigation::Close => self.close_window(),
            Navigation::Play(level) => {
                let is_for_match = self.match_in_play().is_some();
                let onward =
                    if is_for_match { Navigation::Open(Page::Versus) } else { Navigation::Stay };
                Navigation::ToGame.and(self.play.load(&mut self.cx, *level)).and(onward)
            }
            Navigation::OverGame(screen) => {
                self.close_screens();
                Navigation::To(screen)
            }
            Navigation::To(screen) => {
                self.play.go_behind(&mut self.cx);
                self.cx.messages.clear_news();
                self.screens.push(screen);
                return self.cx.cues.push(Cue::NewScene);
            }
            Navigation::Back => {
                self.screens.pop();
                // What was on offer may have been deleted on the screen that is closing.
                self.offers.look_again(&self.cx, &self.play);
                return self.cx.cues.push(Cue::NewScene);
            }
            Navigation::ToGame => {
                self.close_screens();
                self.offers.clear();
                return self.cx.cues.push(Cue::NewScene);
            }
            Navigation::Out => {
                self.has_quit = true;
                Navigation::ToGame
            }
        };
        self.go(next);
    }

    fn follow_shell(&mut self, elapsed: f64) {
        for it in self.cx.shell.take_messages() {
            self.cx.tell(it);
        }
        let pasted = self.cx.shell.take_paste(elapsed);
        // A slow paste mustn't take away what the player has begun since.
        let is_welcome = self.top().takes_paste() && self.asking.is_none() && !self.is_waiting();
        if let Some(pasted) = pasted {
            let go = incoming::take_paste(&mut self.cx, pasted, is_welcome);
            self.go(go);
        }
        if self.asking.is_none()
            && !self.is_waiting()
            && let Some(arrival) = self.cx.machine.take_arrival()
        {
            let go = match arrival {
                // It only adds, so whatever is on show can stay.
                Arrival::File { name, bytes }
                    if std::mem::take(&mut self.awaits_backup)
                        || is_zip(&bytes)
                        || name.ends_with(".zip") =>
                {
                    backup::restore_file(&mut self.cx, name, bytes)
                }
                arrival => match incoming::read_arrival(arrival) {
                    Ok(incoming) => self.take_in(incoming),
                    Err(message) => Navigation::Tell(message),
                },
            };
            self.go(go);
        }
    }
}

fn top<S: Screen>(screens: &mut [Box<dyn Screen>]) -> Option<&mut S> {
    screens.last_mut()?.as_a_mut()
}
