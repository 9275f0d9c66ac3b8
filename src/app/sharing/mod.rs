//! Copies the level on show to the clipboard, and plays one that is pasted.

use super::notes::Note;
use super::store::Loaded;
use super::{App, Context, Go, Message, Screen};
use crate::rules::level::{Level, Setup};

impl App {
    pub(super) fn copy_level(&mut self) -> Go {
        let play = match self.screens.last() {
            None => &self.play,
            Some(Screen::Trial(trial)) => trial,
            Some(Screen::Editor(workshop)) => {
                copy(&self.cx, workshop.name(), workshop.editor.drawing());
                return Go::Stay;
            }
            Some(_) => return Go::Stay,
        };
        if play.session.is_at_rest() {
            copy(&self.cx, &play.level.title(), play.level.level.setup());
        }
        Go::Stay
    }

    pub(super) fn ask_for_paste(&mut self) -> Go {
        if self.welcomes_paste() {
            self.cx.errands.ask_for_paste();
        }
        Go::Stay
    }

    pub(super) fn follow_errands(&mut self, elapsed: f64) {
        self.cx.errands.take_notes().into_iter().for_each(|it| self.cx.tell(Message::Note(it)));
        let Some(pasted) = self.cx.errands.take_paste(elapsed) else { return };
        match pasted.and_then(|text| text.parse::<Level>().map_err(Note::BadPaste)) {
            Ok(level) if self.welcomes_paste() => {
                let name = level.name().unwrap_or("Pasted level").to_owned();
                self.play.open(&mut self.cx, Loaded::unsaved(level, name));
                self.go(Go::ToGame);
            }
            Ok(_) => {}
            Err(note) => self.cx.tell(Message::Note(note)),
        }
    }

    fn welcomes_paste(&self) -> bool {
        matches!(self.screens.last(), None | Some(Screen::Menu | Screen::Levels(_)))
            && self.play.session.is_at_rest()
            && self.cx.question.is_none()
    }
}

pub(super) fn copy(cx: &Context, name: &str, drawing: &Setup) {
    let text = Setup { name: Some(name.to_owned()), ..drawing.clone() }.to_string();
    cx.errands.copy(text, Note::CopiedLevel(name.to_owned()));
}
