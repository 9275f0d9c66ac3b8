//! Copies the level on show to the clipboard, and plays one that is pasted.

mod chat;

use super::notes::Note;
use super::store::Loaded;
use super::{App, Context, Go, Message, Screen};
use crate::rules::level::{Level, Setup};

const PASTED_NAME: &str = "Pasted level";
/// A whole sentence above a map counts as its title.
const LONGEST_NAME: usize = 48;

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
        // What was wrong with the last paste no longer is.
        self.cx.messages.clear();
        match pasted.and_then(|text| chat::read(&text).map_err(Note::BadPaste)) {
            Ok((level, text)) => {
                let level = adopt(&mut self.cx, level, &text);
                // A slow paste mustn't take away what the player has begun since.
                if self.welcomes_paste() {
                    self.play.open(&mut self.cx, level);
                    self.go(Go::ToGame);
                }
            }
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
    cx.errands.copy(chat::write(name, drawing), Note::CopiedLevel(name.to_owned()));
}

/// Finds a pasted level in the list, or adds it. It can be played even if it can't be saved.
fn adopt(cx: &mut Context, level: Level, text: &str) -> Loaded {
    if let Some(known) = cx.home.level_like(&level) {
        cx.tell(Message::Note(Note::Known(known.title())));
        return known;
    }
    let name: String = level.name().unwrap_or(PASTED_NAME).chars().take(LONGEST_NAME).collect();
    let name = cx.home.free_level_name(name.trim_end());
    match cx.store(|home, _| home.add_level(&name, text.as_bytes())?.load(home)) {
        Some(added) => {
            cx.tell(Message::Note(Note::Added(name)));
            added
        }
        None => Loaded::unsaved(level, name),
    }
}
