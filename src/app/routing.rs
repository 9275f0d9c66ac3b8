//! Which screen hears an intent, and where the player goes next.

use super::editor::{Exit, Workshop};
use super::lists::{self, DayList, LevelList, ReplayList, ScoreList};
use super::versus::{Match, Phase};
use super::{
    Answer, App, Cue, Go, Intent, Message, Offer, Page, Question, Screen, settings, workshops,
};
use crate::record::replay::Recording;

impl App {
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
            (Intent::Answer(answer), Some(Screen::Levels(levels))) if levels.is_asking() => {
                levels.answer(cx, play, answer)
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
            (Intent::Quit, Some(Screen::Versus(it)))
                if it.phase != Phase::Lobby && it.champion().is_none() =>
            {
                Go::Stay
            }
            (Intent::Quit, Some(Screen::Editor(_))) => Go::Stay,
            (Intent::Quit, _) if play.session.is_under_way() => {
                let is_saved = play.save_now(cx);
                cx.ask(Question::Quit { is_saved });
                Go::Stay
            }
            (Intent::Quit, _) => self.quit(),
            (Intent::Copy, _) => self.copy_level(),
            (Intent::CopyResult(date), _) => lists::copy_result(cx, date),
            (Intent::Paste, _) => self.ask_for_paste(),
            (intent, Some(Screen::Editor(workshop))) => workshop.obey(cx, play, intent),
            (intent, Some(Screen::Trial(trial))) => trial.obey(cx, intent),
            (Intent::Open(Page::Levels), Some(Screen::Versus(it))) if it.phase == Phase::Lobby => {
                self.open(Page::Levels)
            }
            (intent, Some(Screen::Versus(versus))) => versus.obey(cx, intent),
            (Intent::Open(page), None | Some(Screen::Menu)) => self.open(page),
            (Intent::Open(Page::NewLevel), Some(Screen::Levels(_))) => self.open(Page::NewLevel),
            (Intent::Open(Page::Keys), Some(Screen::Settings(_))) => self.open(Page::Keys),
            (Intent::Continue, None) => {
                self.offers.pop().map_or(Go::Stay, |it| it.accept(cx, play))
            }
            (Intent::PutAway, None) => self.offers.pop().map_or(Go::Stay, |it| it.put_away(cx)),
            (intent, None) => play.obey(cx, intent),
            (intent, Some(Screen::Levels(levels))) => levels.obey(cx, play, intent),
            (Intent::Back, _) => Go::Back,
            (intent, Some(Screen::Viewer(viewer))) => viewer.obey(cx, play, intent),
            (intent, Some(Screen::RoundViewer(viewer))) => viewer.control(cx, intent),
            (intent, Some(Screen::Replays(replays))) => replays.obey(cx, play, intent),
            (Intent::Choose(index), Some(Screen::Scores(scores))) => scores.watch_best(cx, index),
            (Intent::Choose(index), Some(Screen::Days(days))) => days.play(cx, play, index),
            (Intent::Rebind(action, key), _) => settings::rebind(cx, action, &key),
            (Intent::RestoreKeys, _) => settings::restore_keys(cx),
            _ => Go::Stay,
        };
        self.go(go);
        self.keep_up(0.0);
    }

    fn answer(&mut self, answer: &Answer) -> Go {
        match (self.cx.question.take(), answer, self.screens.last_mut()) {
            (Some(Question::LeaveMatch), Answer::Yes(_), Some(Screen::Versus(versus))) => {
                versus.return_to_lobby(&mut self.cx)
            }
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
            Page::Versus => match Match::new(cx, play.level.clone()) {
                Ok(versus) => {
                    // Leaving the match leads back to the board, not to the menu.
                    self.screens.clear();
                    Screen::Versus(Box::new(versus))
                }
                Err(error) => {
                    cx.tell(Message::NoMatch(error));
                    return Go::Stay;
                }
            },
            Page::Levels => Screen::Levels(LevelList::new(cx, &play.level)),
            Page::Daily => {
                play.enter_daily_score(cx);
                Screen::Days(DayList::new(cx))
            }
            Page::Replays => Screen::Replays(ReplayList::new(cx)),
            Page::Scores => Screen::Scores(ScoreList::new(cx)),
            Page::Settings => Screen::Settings(settings::preview(cx, &play.level.level)),
            Page::Keys => Screen::Keys,
            Page::Help => Screen::Help,
            Page::Editor => Screen::Editor(Workshop::of(cx, &play.level)),
            Page::NewLevel => Screen::Editor(Workshop::blank(cx)),
            Page::LastGame if !play.session.has_ended() => return Go::Stay,
            Page::LastGame => Screen::showing(Recording::Game(play.replay())),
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

    pub(super) fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::To(screen) => {
                self.play.session.pause();
                // The new screen would be the one to hear the key's release.
                self.play.obey(&mut self.cx, Intent::Rewind(false));
                self.cx.messages.clear_news();
                self.screens.push(screen);
            }
            Go::Back => drop(self.screens.pop()),
            Go::ToGame => {
                // A level that is picked from a match is for that match.
                let is_for_match = matches!(self.screens[..], [Screen::Versus(_), ..]);
                self.screens.clear();
                let go = if is_for_match { self.open(Page::Versus) } else { Go::Stay };
                self.go(go);
            }
            Go::Out => {
                self.leave_match();
                (self.screens, self.has_quit) = (Vec::new(), true);
            }
        }
        self.cx.cues.push(Cue::NewScene);
    }
}
