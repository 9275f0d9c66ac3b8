//! A question over the screen, and the text being typed in answer.

use macroquad::prelude::Rect;

use crate::app::{Adjustment, GameIntent, Intent, Question, Response};
use crate::platform::desktop::TextField;
use crate::platform::quirks::{System, is_text};
use crate::rules::grid::Direction;
use crate::rules::level::{Kind, Setup};
use crate::text::Tone;
use crate::text::questions::KINDS;
use crate::ui::board::draw_thumbnail;
use crate::ui::command::Command;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Frame, Style, Ui, inset};
use crate::ui::tree::{
    Button, GAP, Ground, Node, ROOMY, body, column, equal_row, note, picture, row, title,
};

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

    pub fn text(&self) -> String {
        self.text.clone()
    }

    pub fn key(&mut self, question: &Question, key: &Key) -> Option<Intent> {
        let is_otherwise =
            |letter: char| question.wording().otherwise.is_some_and(|it| it.1.starts_with(letter));
        // Letters are typed or answer here, even those that steer.
        match (key.press.meaning(), key.meaning) {
            (Meaning::Remove, _) => _ = self.unselected().pop(),
            (Meaning::Edge(Adjustment::More), _)
            | (Meaning::Nothing, Meaning::Move(Direction::Right)) => self.is_selected = false,
            _ if key.press.is_repeat => {}
            (Meaning::Back, _) => return Some(Intent::Answer(Response::Cancel)),
            (Meaning::Letter(letter), _) if is_otherwise(letter) => {
                return Some(Intent::Answer(Response::Otherwise));
            }
            _ => {}
        }
        // Over a game, steering is an answer too.
        if let Meaning::Move(way) = key.fresh() {
            Some(GameIntent::Steer(way).into())
        } else {
            None
        }
    }

    pub fn over<'a>(
        &'a mut self,
        screen: Node<'a>,
        question: &Question,
        frame: Frame<'_>,
    ) -> Node<'a> {
        let (wording, cancel) = (question.wording(), Intent::Answer(Response::Cancel));
        let card = column().width(480.0).padding(20.0, 20.0).gap(ROOMY).with(title(wording.title));
        let back_out = Button::new("Cancel", cancel.clone()).key("Esc").node();
        if *question == Question::NewLevel {
            let kinds = column().gap(GAP).with_all(KINDS.map(kind_of_level));
            return screen
                .under(card.padding(16.0, 12.0).gap(GAP).with(kinds).with(back_out), cancel);
        }
        let text = match wording.field {
            Some((_, complaint)) if is_refused(frame) => body(complaint).tone(Tone::Bad),
            _ => body(wording.text).tone(Tone::Quiet),
        };
        let field =
            wording.field.map(|_| picture(|ui, area| self.draw_field(ui, area)).height(44.0));
        let otherwise = |(label, key): (&str, &str)| {
            Button::new(label, Intent::Answer(Response::Otherwise)).key(key).node()
        };
        let answers = wording.otherwise.map(otherwise).into_iter().chain([
            back_out,
            Button::new(wording.yes, Command::Agree).key("Enter").main(true).node().preferred(true),
        ]);
        let card = card.with(text.at_least(0.0, 45.0)).with_all(field);
        screen.under(card.with(equal_row(answers)), cancel)
    }

    fn unselected(&mut self) -> &mut String {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        &mut self.text
    }

    fn draw_field(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let theme = ui.theme;
        self.is_ready = true;
        ui.fill(
            inset(area, -2.0),
            10.0,
            if is_refused(ui.frame) { theme.danger } else { theme.accent },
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
        ui.offer_field(TextField {
            area: [left, top, w, h],
            text: self.text.clone(),
            longest: LONGEST_TEXT,
            size: FIELD_SIZE * ui.scale,
            ink: theme.text.into(),
            ground: theme.background.into(),
        });
    }
}

fn kind_of_level<'a>((kind, name, likeness): (Kind, &str, &str)) -> Node<'a> {
    let sample = picture(move |ui, area| draw_thumbnail(ui, area, &Setup::starter(kind)));
    let words = column().fill().with(body(name).bold()).with(note(likeness));
    let tile = row().line_up().gap(12.0).padding(10.0, 4.0).ground(Ground::Tile);
    let tile = tile.on(Intent::Answer(Response::Kind(kind))).preferred(kind == Kind::Endless);
    tile.with(sample.width(62.0).height(46.0)).with(words)
}

fn is_refused(frame: Frame<'_>) -> bool {
    frame.app.asking().is_some_and(|asking| asking.is_refused)
}
