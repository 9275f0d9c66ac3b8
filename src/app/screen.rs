//! What a screen is to the rest of the game: something that is asked things, and answers with where
//! to go.

use std::any::Any;

use super::context::Context;
use super::disk_queue::DiskJob;
use super::message::Message;
use super::question::{Question, Response};
use super::sharing::Form;
use super::task::{State, Task};
use crate::store::{Loaded, Stop, noted};

/// What any screen may be asked. Most of it means nothing to most screens.
pub(crate) trait Screen: Any {
    /// Lets `elapsed` seconds pass.
    fn tick(&mut self, _cx: &mut Context, _elapsed: f64) -> Navigation {
        Navigation::Stay
    }

    fn back(&mut self, _cx: &mut Context) -> Navigation {
        Navigation::Back
    }

    /// Only a page that the screen leads to opens, so a second tap can't open one twice.
    fn open(&mut self, _cx: &mut Context, _page: Page) -> Navigation {
        Navigation::Stay
    }

    /// Puts the level on show on the clipboard.
    fn copy(&self, _cx: &mut Context, _form: Form) -> Navigation {
        Navigation::Stay
    }

    /// Gives a link to what is on show: a result if there is one, or else the level.
    fn share(&self, cx: &mut Context) -> Navigation {
        self.copy(cx, Form::Link)
    }

    /// Whether a level from the clipboard may take the screen's place just now.
    fn takes_paste(&self) -> bool {
        false
    }

    /// Whether the key for quitting counts just now. Closing the window always does.
    fn may_quit(&self) -> bool {
        true
    }

    fn pause(&mut self) {}

    fn lose_focus(&mut self, _cx: &mut Context) {}

    /// A screen is asked this even while it lies under another.
    fn save_if_due(&mut self, _cx: &Context, _elapsed: f64) {}

    /// Keeps what there is to keep, as something else takes the window.
    fn close(&mut self, _cx: &mut Context) {}

    /// Goes on with the topmost screen of this kind, if one is open.
    fn visit(then: impl FnOnce(&mut Self, &mut Context) -> Navigation + 'static) -> Navigation
    where
        Self: Sized,
    {
        Navigation::Visit(Box::new(|screens, cx| {
            let found = screens.into_iter().rev().find_map(|screen| screen.as_a_mut());
            found.map_or(Navigation::Stay, |screen| then(screen, cx))
        }))
    }

    /// Runs a job as [`fetch`] does, and hands its result to the screen.
    fn fetch<T: Send + 'static>(
        cx: &Context,
        job: impl DiskJob<T>,
        then: impl FnOnce(&mut Self, &mut Context, T) -> Navigation + 'static,
    ) -> Navigation
    where
        Self: Sized,
    {
        fetch(cx, job, |_, found| Self::visit(|screen, cx| then(screen, cx, found)))
    }

    /// Asks as [`ask`] does, and hands the answer to the screen.
    fn ask(
        question: Question,
        then: impl FnOnce(&mut Self, &mut Context, Response) -> Navigation + 'static,
    ) -> Navigation
    where
        Self: Sized,
    {
        ask(question, |_, answer| Self::visit(|screen, cx| then(screen, cx, answer)))
    }
}

impl dyn Screen {
    pub fn as_a<S: Screen>(&self) -> Option<&S> {
        (self as &dyn Any).downcast_ref()
    }

    pub(super) fn as_a_mut<S: Screen>(&mut self) -> Option<&mut S> {
        (self as &mut dyn Any).downcast_mut()
    }
}

/// Where a screen sends the player.
#[must_use]
pub(crate) enum Navigation {
    Stay,
    /// Nowhere, with a message.
    Tell(Message),
    To(Box<dyn Screen>),
    /// To a screen that has only the game under it.
    OverGame(Box<dyn Screen>),
    Back,
    ToGame,
    /// To a game on this level. If the players of a match are being chosen, it is for them.
    Play(Box<Loaded>),
    Open(Page),
    /// Wherever the answer leads.
    Ask(Asking),
    /// Out of the program, once any unsaved drawing has been asked about.
    Close,
    /// Out of the program, with nothing left to ask.
    Out,
    /// Wherever some work in the background leads. Frames are drawn meanwhile, but intents wait.
    Wait(FollowUp),
    Visit(Visit),
    /// One after the other. The second doesn't wait for any work of the first.
    Both(Box<[Self; 2]>),
}

pub(crate) struct Asking {
    pub question: Question,
    /// Whether the text last given in answer was no good.
    pub is_refused: bool,
    pub(super) then: OnAnswer,
}

type OnAnswer = Box<dyn FnOnce(&mut Context, Response) -> Navigation>;
/// Gives where to go next, once the work that it follows is done.
pub(super) type FollowUp = Box<dyn FnMut(&mut Context) -> Option<Navigation>>;
/// It is given the open screens, the top one last.
type Visit = Box<dyn FnOnce(Vec<&mut dyn Screen>, &mut Context) -> Navigation>;

impl Navigation {
    pub fn play(level: Loaded) -> Self {
        Self::Play(Box::new(level))
    }

    pub fn and(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }
}

/// Goes on with `then` once the player has answered, unless the answer is to cancel.
pub(super) fn ask(
    question: Question,
    then: impl FnOnce(&mut Context, Response) -> Navigation + 'static,
) -> Navigation {
    Navigation::Ask(Asking { question, is_refused: false, then: Box::new(then) })
}

/// Goes `onward` if the player agrees.
pub(super) fn confirm(question: Question, onward: Navigation) -> Navigation {
    ask(question, |_, answer| match answer {
        Response::Yes(_) => onward,
        _ => Navigation::Stay,
    })
}

/// Has the disk do a job that the player has asked for, and goes on with `then` if it works.
pub(super) fn fetch<T: Send + 'static>(
    cx: &Context,
    job: impl DiskJob<T>,
    then: impl FnOnce(&mut Context, T) -> Navigation + 'static,
) -> Navigation {
    let task = cx.disk.add(move |home, _| {
        let mut troubles = Vec::new();
        Ok((noted(job(home, &mut troubles), &mut troubles), troubles))
    });
    after(task, |cx, (found, troubles)| {
        let go = found.map_or(Navigation::Stay, |found| then(cx, found));
        troubles.into_iter().map(Message::Trouble).map(Navigation::Tell).fold(go, Navigation::and)
    })
}

/// Goes on with `then` once a task has its first answer.
pub(super) fn after<T: 'static>(
    mut task: Task<T>,
    then: impl FnOnce(&mut Context, T) -> Navigation + 'static,
) -> Navigation {
    let mut then = Some(then);
    Navigation::Wait(Box::new(move |cx| match task.next() {
        Some(answer) => then.take().map(|then| then(cx, answer)),
        None => (task.state() != State::Pending).then_some(Navigation::Stay),
    }))
}

/// A screen that can be asked for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Menu,
    Versus,
    /// The one of the next three that the level in play is on.
    Levels,
    Endless,
    Journey,
    MorePuzzles,
    /// The journey's map, as the player comes back from this stop.
    JourneyFrom(Stop),
    Stop(Stop),
    /// Only the player's own levels.
    Make,
    More,
    Daily,
    Records,
    Skins,
    Settings,
    Keys,
    Help,
    /// The editor, on the level in play.
    Editor,
    NewLevel,
    /// The replay of the game that has just ended.
    LastGame,
    /// The replay that came in a link.
    FriendsGame,
    /// Makes a GIF of the game on show.
    Clip,
}
