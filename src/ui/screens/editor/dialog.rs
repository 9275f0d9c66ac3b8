//! The editor's questions, and what their answers do.

use std::path::PathBuf;

use macroquad::prelude::Rect;

use super::{Command, EditorScreen, Exit};
use crate::rules::level::{MAX_SIDE, Setup, parse_size, tidy_name};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::paint::{Emphasis, Style, Ui, inset};
use crate::ui::screens::{Go, Play};

const LONGEST_TEXT: usize = 48;

pub(super) struct Field {
    text: String,
    /// While it is selected, typing replaces the whole text.
    is_selected: bool,
    /// Windows and macOS send a key's character after the key, so the one that opened the
    /// dialog is still to come until it has been drawn.
    is_ready: bool,
    complaint: Option<String>,
}

pub(super) enum Dialog {
    Name { field: Field, then_save: bool },
    Size { field: Field, is_new: bool },
    Overwrite(PathBuf),
    HideBundled(String),
    Unsaved(Exit),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Yes,
    Discard,
    Cancel,
}

impl Field {
    fn new(text: String) -> Self {
        Self { text, is_selected: true, is_ready: cfg!(target_os = "linux"), complaint: None }
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        change(&mut self.text);
        self.complaint = None;
    }

    fn draw(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let theme = ui.theme;
        self.is_ready = true;
        ui.fill(
            inset(area, -2.0),
            10.0,
            if self.complaint.is_some() { theme.danger } else { theme.accent },
        );
        ui.fill(area, 8.0, theme.background);
        let style = Style::new(17.0, theme.text);
        let width = ui.width(&self.text, style);
        let (x, y) = ((area.x + 12.0).min(area.right() - 14.0 - width), area.center().y);
        ui.batch.clip(Some(ui.pixels(inset(area, 4.0))));
        if self.is_selected {
            ui.fill(
                Rect::new(x - 2.0, y - 13.0, width + 4.0, 26.0),
                4.0,
                theme.accent.with_alpha(0.3),
            );
        }
        ui.text(&self.text, x, y, style);
        ui.fill(Rect::new(x + width + 1.0, y - 11.0, 2.0, 22.0), 0.0, theme.accent);
        ui.batch.clip(None);
    }
}

impl Dialog {
    pub fn name(name: &str, then_save: bool) -> Self {
        Self::Name { field: Field::new(name.to_owned()), then_save }
    }

    pub fn size((width, height): (u16, u16), is_new: bool) -> Self {
        Self::Size { field: Field::new(format!("{width}x{height}")), is_new }
    }

    fn field(&mut self) -> Option<&mut Field> {
        match self {
            Self::Name { field, .. } | Self::Size { field, .. } => Some(field),
            _ => None,
        }
    }

    pub fn type_in(&mut self, character: char) {
        if let Some(field) = self.field().filter(|field| field.is_ready) {
            field.edit(|text| {
                text.extend((text.chars().count() < LONGEST_TEXT).then_some(character))
            });
        }
    }

    pub fn key(&mut self, key: &Key) -> Option<Answer> {
        match (key.name.as_str(), self.field()) {
            ("Backspace", Some(field)) => field.edit(|text| _ = text.pop()),
            ("Right" | "End", Some(field)) => field.is_selected = false,
            _ if key.is_repeat => {}
            ("Enter", _) => return Some(Answer::Yes),
            ("Escape", _) => return Some(Answer::Cancel),
            ("D", None) => return matches!(self, Self::Unsaved(_)).then_some(Answer::Discard),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>) -> Option<Answer> {
        let (title, text, yes) = match self {
            Self::Name { then_save, .. } => (
                "Name the level",
                "It shows in the level list, and names the file.".to_owned(),
                if *then_save { "Save" } else { "Rename" },
            ),
            Self::Size { is_new, .. } => {
                let text = "The floor's width and height, from 2x2 to 256x256.".to_owned();
                if *is_new { ("New level", text, "Create") } else { ("Resize", text, "Resize") }
            }
            Self::Overwrite(path) => {
                let file = path.file_name().unwrap_or_default().to_string_lossy();
                (
                    "Replace the level?",
                    format!("You already have a level in {file}. Saving replaces it."),
                    "Replace",
                )
            }
            Self::HideBundled(name) => (
                "Replace a built-in level?",
                format!(
                    "Yours will stand in for {name} until you delete its file. To keep both, give yours another name."
                ),
                "Replace",
            ),
            Self::Unsaved(_) => (
                "Save your changes?",
                "The drawing has changes that aren't saved.".to_owned(),
                "Save",
            ),
        };
        let card = ui.middle(480.0, if self.field().is_some() { 226.0 } else { 186.0 });
        let (theme, area) = (ui.theme, inset(card, 24.0));
        ui.card(card);
        ui.text(title, area.x, area.y + 10.0, Style::new(22.0, theme.text).bold());
        let complaint = self.field().and_then(|field| field.complaint.clone());
        let colour = if complaint.is_some() { theme.danger } else { theme.muted };
        ui.paragraph(
            &complaint.unwrap_or(text),
            Rect { y: area.y + 32.0, ..area },
            Style::new(15.0, colour),
        );
        if let Some(field) = self.field() {
            field.draw(ui, Rect { y: area.y + 70.0, h: 42.0, ..area });
        }
        let mut buttons = vec![(yes, "Enter", Answer::Yes), ("Cancel", "Esc", Answer::Cancel)];
        buttons.extend(matches!(self, Self::Unsaved(_)).then_some((
            "Discard",
            "D",
            Answer::Discard,
        )));
        buttons.into_iter().zip(1_u8..).fold(None, |clicked, ((label, key, answer), place)| {
            let button = Rect::new(
                area.right() + 8.0 - 140.0 * f32::from(place),
                area.bottom() - 40.0,
                132.0,
                40.0,
            );
            let emphasis = if answer == Answer::Yes { Emphasis::Main } else { Emphasis::Plain };
            clicked.or(ui.button(button, label, key, emphasis).then_some(answer))
        })
    }
}

impl EditorScreen {
    pub(super) fn answer(&mut self, cx: &mut Context, play: &mut Play, answer: Answer) -> Go {
        let Some(mut dialog) = self.dialog.take() else { return Go::Stay };
        let complaint = match (&dialog, answer) {
            (_, Answer::Cancel) => {
                self.after_save = None;
                return Go::Stay;
            }
            (&Dialog::Unsaved(exit), Answer::Discard) => return self.leave(cx, play, exit),
            (&Dialog::Unsaved(exit), _) => {
                self.after_save = Some(exit);
                return self.obey(cx, play, Command::Save);
            }
            (Dialog::Overwrite(_) | Dialog::HideBundled(_), _) => return self.save(cx, play, true),
            (Dialog::Name { field, then_save }, _) => match tidy_name(&field.text) {
                Some(name) => {
                    self.editor.change(|drawing| drawing.name = Some(name));
                    return if *then_save { self.save(cx, play, false) } else { Go::Stay };
                }
                None => "Type a name first.",
            },
            (Dialog::Size { field, is_new }, _) => {
                match parse_size(&field.text).map(|(w, h)| (w, h, Setup::blank(w, h))) {
                    Some((.., Ok(drawing))) if *is_new => {
                        *self = Self::new(cx, drawing, "My level");
                        return Go::Stay;
                    }
                    Some((width, height, Ok(_))) => {
                        let wall = 2 * usize::from(self.editor.drawing().has_outer_wall());
                        self.editor.resize(
                            (width + wall).min(MAX_SIDE) as u16,
                            (height + wall).min(MAX_SIDE) as u16,
                        );
                        return Go::Stay;
                    }
                    _ => "Type two numbers from 2 to 256, such as 20x15.",
                }
            }
        };
        dialog.field().into_iter().for_each(|field| field.complaint = Some(complaint.to_owned()));
        self.dialog = Some(dialog);
        Go::Stay
    }
}
