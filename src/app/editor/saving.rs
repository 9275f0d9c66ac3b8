//! Saving a drawing, keeping a draft of it until then, and the ways to leave it.

use super::Workshop;
use crate::app::play::Play;
use crate::app::store::Risk;
use crate::app::{Context, Go, Message, Naming, Question};

const SECONDS_BETWEEN_DRAFTS: f64 = 1.0;

/// The ways to leave a drawing behind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Exit {
    Close,
    New,
    Quit,
}

/// The draft's file, and how far behind the drawing it is.
pub(super) struct Drafting {
    pub number: u64,
    revision: u64,
    seconds_behind: f64,
}

impl Drafting {
    pub fn new(cx: &Context) -> Self {
        Self { number: cx.machine.now().as_micros() as u64, revision: 0, seconds_behind: 0.0 }
    }
}

impl Workshop {
    pub(in crate::app) fn draft_if_due(&mut self, cx: &mut Context, elapsed: f64) {
        if self.drafting.revision != self.editor.revision() {
            self.drafting.seconds_behind += elapsed;
        }
        if self.drafting.seconds_behind >= SECONDS_BETWEEN_DRAFTS && !cx.keeper.is_busy() {
            self.draft(cx);
        }
    }

    pub(in crate::app) fn draft(&mut self, cx: &mut Context) {
        (self.drafting.revision, self.drafting.seconds_behind) = (self.editor.revision(), 0.0);
        if !self.editor.has_unsaved_work() {
            return self.drop_draft(cx);
        }
        let (number, document) = (self.drafting.number, self.document.clone());
        let (name, drawing) = (self.name().to_owned(), self.editor.drawing().clone());
        cx.keeper.add(move |home, _| home.save_draft(number, &document, &name, &drawing));
    }

    pub(super) fn drop_draft(&self, cx: &mut Context) {
        let number = self.drafting.number;
        cx.keeper.add(move |home, _| home.remove(&home.draft_path(number)?));
    }

    /// Saves, unless there is something to ask first.
    pub(super) fn ask_to_save(&mut self, cx: &mut Context, play: &mut Play) -> Go {
        let name = self.name().to_owned();
        let question = match cx.home.risk(&self.document, &name) {
            _ if self.document.file.is_none() && self.editor.drawing().name.is_none() => {
                Question::Name(name, Naming::Save)
            }
            Ok(Some(Risk::Overwrite)) => {
                Question::ChangedOutside(self.document.file.clone().unwrap_or_default())
            }
            Ok(Some(Risk::HideBundled)) => Question::HideBundled(name),
            // A file that can't be read fails the save too, which then says why.
            Ok(None) | Err(_) => return self.save(cx, play, false),
        };
        cx.ask(question);
        Go::Stay
    }

    pub(super) fn save(&mut self, cx: &mut Context, play: &mut Play, may_hide_bundled: bool) -> Go {
        let (name, exit) = (self.name().to_owned(), self.after_save.take());
        match cx.home.save_level(&mut self.document, &name, self.editor.drawing(), may_hide_bundled)
        {
            Ok(path) => {
                cx.change_settings(|settings, _| settings.last_level = path.display().to_string());
                cx.tell(Message::Saved(path));
                self.editor.mark_saved();
                self.has_saved = true;
                self.drop_draft(cx);
                exit.map_or(Go::Stay, |exit| self.leave(cx, play, exit))
            }
            Err(error) => {
                cx.tell(Message::DrawingNotSaved(error));
                Go::Stay
            }
        }
    }

    pub(super) fn ask_to_leave(&mut self, cx: &mut Context, play: &mut Play, exit: Exit) -> Go {
        if !self.editor.has_unsaved_work() {
            return self.leave(cx, play, exit);
        }
        cx.ask(Question::Unsaved(exit));
        Go::Stay
    }

    pub(super) fn leave(&mut self, cx: &mut Context, play: &mut Play, exit: Exit) -> Go {
        if exit == Exit::New {
            cx.ask(Question::Size { size: self.editor.drawing().floor_size(), is_new: true });
            return Go::Stay;
        }
        self.drop_draft(cx);
        // What was saved is what the player wants to play next.
        let saved = self.document.file.as_ref().filter(|_| self.has_saved);
        match (exit, saved.and_then(|path| cx.home.level(path.to_str()?).ok())) {
            (Exit::Quit, _) => Go::Out,
            (_, Some(level)) => {
                play.open(cx, level);
                Go::ToGame
            }
            (_, None) => Go::Back,
        }
    }
}
