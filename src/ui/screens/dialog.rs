//! A question over the screen, and the text being typed in answer.

use macroquad::prelude::Rect;

use crate::app::{Intent, Question, Response, Way};
use crate::platform::desktop::Field;
use crate::platform::quirks::{System, is_text};
use crate::rules::grid::Direction;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Emphasis, Style, Ui, inset};

const LONGEST_TEXT: usize = 48;
const FIELD_SIZE: f32 = 17.0;

#[derive(Default)]
pub(super) struct Dialog {
    text: String,
    /// While it is selected, typing replaces the whole text.
    is_selected: bool,
    /// Windows and macOS send a key's character after the key, so the one that opened the
    /// dialog is still to come until it has been drawn.
    is_ready: bool,
}

impl Dialog {
    pub fn new(question: &Question) -> Self {
        let text = question.wording().field.map(|field| field.0).unwrap_or_default();
        Self { text, is_selected: true, is_ready: !System::THIS.types_after_key() }
    }

    pub fn type_in(&mut self, character: char) {
        if self.is_ready && self.unselected().chars().count() < LONGEST_TEXT {
            self.text.push(character);
        }
    }

    pub fn replace(&mut self, text: &str) {
        self.text = text.chars().filter(|&it| is_text(it)).take(LONGEST_TEXT).collect();
        self.is_selected = false;
    }

    pub fn key(&mut self, question: &Question, key: &Key) -> Option<Response> {
        // Letters are typed or answer here, even those that steer.
        match (key.press.meaning(), key.meaning) {
            (Meaning::Remove, _) => _ = self.unselected().pop(),
            (Meaning::Edge(Way::More), _) | (Meaning::Nothing, Meaning::Move(Direction::Right)) => {
                self.is_selected = false
            }
            _ if key.press.is_repeat => {}
            (Meaning::Confirm, _) => return Some(Response::Yes(self.text.clone())),
            (Meaning::Back, _) => return Some(Response::Cancel),
            (Meaning::Letter(letter), _) if question.wording().otherwise?.1.starts_with(letter) => {
                return Some(Response::Otherwise);
            }
            _ => {}
        }
        None
    }

    fn unselected(&mut self) -> &mut String {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        &mut self.text
    }

    pub fn draw(&mut self, question: &Question, ui: &mut Ui<'_>) {
        let wording = question.wording();
        let width = ui.middle(480.0, 0.0).w;
        let lines =
            ui.wrapped(&wording.text, Style::new(15.0, ui.theme.muted), width - 48.0).len().max(2);
        let card = ui.middle(
            width,
            21.0 * lines as f32 + if wording.field.is_some() { 190.0 } else { 140.0 },
        );
        let (theme, area) = (ui.theme, inset(card, 24.0));
        ui.card(card);
        ui.text(wording.title, area.x, area.y + 10.0, Style::new(22.0, theme.text).bold());
        let (text, colour) = match wording.field {
            Some((_, complaint)) if ui.cx.is_answer_refused => (complaint, theme.danger),
            _ => (wording.text.as_str(), theme.muted),
        };
        ui.paragraph(text, Rect { y: area.y + 32.0, ..area }, Style::new(15.0, colour));
        if wording.field.is_some() {
            self.draw_field(ui, Rect { y: area.bottom() - 100.0, h: 42.0, ..area });
        }
        let mut buttons = vec![
            ((wording.yes, "Enter"), Response::Yes(self.text.clone())),
            (("Cancel", "Esc"), Response::Cancel),
        ];
        buttons.extend(wording.otherwise.map(|words| (words, Response::Otherwise)));
        let pitch = ((area.w + 8.0) / buttons.len() as f32).min(146.0);
        for ((words, answer), place) in buttons.into_iter().zip(1_u8..) {
            let x = area.right() + 8.0 - pitch * f32::from(place);
            let button = Rect::new(x, area.bottom() - 40.0, pitch - 8.0, 40.0);
            let emphasis = if place == 1 { Emphasis::Main } else { Emphasis::Plain };
            ui.button(button, words, emphasis, Intent::Answer(answer));
        }
    }

    fn draw_field(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let theme = ui.theme;
        self.is_ready = true;
        ui.fill(
            inset(area, -2.0),
            10.0,
            if ui.cx.is_answer_refused { theme.danger } else { theme.accent },
        );
        ui.fill(area, 8.0, theme.background);
        let style = Style::new(FIELD_SIZE, theme.text);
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
        ui.batch.unclip();
        let Rect { x: left, y: top, w, h } = ui.pixels(area);
        ui.offer_field(Field {
            area: [left, top, w, h],
            text: self.text.clone(),
            longest: LONGEST_TEXT,
            size: FIELD_SIZE * ui.scale,
            ink: theme.text.into(),
            ground: theme.background.into(),
        });
        let caret = ui.pixels(Rect { x: x + width, ..area });
        macroquad::miniquad::window::set_ime_position(caret.x as i32, caret.bottom() as i32);
    }
}
