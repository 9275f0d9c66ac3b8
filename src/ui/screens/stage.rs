//! What surrounds whichever board is on show: its room, the notices below it, and animations.

use macroquad::prelude::Rect;

use super::notices::{self, Notice};
use super::status_bar;
use crate::app::{Cue, Intent, Response};
use crate::rules::game::{Board, Event};
use crate::rules::grid::{Cell, Direction, Shape};
use crate::text;
use crate::ui::board::{Effects, LARGEST_CELL, Regrowth, View, draw_backdrop, draw_refusal};
use crate::ui::paint::{Hint, Icon, Ui};

const SECONDS_TO_FLASH: f32 = 0.7;
/// How fast the board takes back the room of a notice, in units a second.
const GIVING_BACK: f32 = 300.0;

#[derive(Default)]
pub(super) struct Stage {
    pub effects: Effects,
    pub regrowth: Regrowth,
    pub has_withered: bool,
    /// The height left free for notices.
    pub room: f32,
    /// Moves that have no effect yet, since that takes a view.
    moves: Vec<(Event, Cell)>,
    /// A way that was refused, and how many seconds ago.
    refusal: Option<(Direction, f32)>,
}

/// The room for a board. Unless the window is low, it shares that with the notices.
pub(super) fn area(ui: &Ui<'_>) -> Rect {
    if ui.is_low {
        Rect::new(10.0, 10.0, ui.panel.x - 10.0, ui.size.y - 20.0)
    } else {
        below_bar(ui)
    }
}

fn below_bar(ui: &Ui<'_>) -> Rect {
    let (side, top) = (if ui.is_narrow { 12.0 } else { 20.0 }, status_bar::height(ui) + 4.0);
    Rect::new(ui.panel.x + side, top, ui.panel.w - 2.0 * side, ui.size.y - top - ui.foot_height())
}

/// The place of a board in an area.
pub(super) fn view(ui: &Ui<'_>, shape: Shape, area: Rect) -> View {
    View::fit(shape, ui.pixels(area), LARGEST_CELL * ui.scale)
}

/// Passes on the swipes and the tap that nothing else on the screen has taken. `steer` is given
/// a swipe's way, and whether it began in the right half of the window.
pub(super) fn hear_steering(
    ui: &mut Ui<'_>,
    view: &View,
    steer: impl Fn(Direction, bool) -> Intent,
) {
    let (swipes, tap) = ui.take_steering();
    for (way, start) in swipes {
        ui.send(steer(way, start.x / ui.scale > ui.size.x / 2.0));
    }
    if let Some(at) = tap {
        ui.send(Intent::Tap(((at - view.origin) / view.cell).into()));
    }
}

/// What is to be said below a board. A question or news takes the prompt's place.
pub(super) fn notices(ui: &Ui<'_>, prompt: Option<Notice>) -> Vec<Notice> {
    let mut notices = notices::messages(ui);
    let has_news = ui.cx.messages.shown().iter().any(|shown| !shown.message.is_warning());
    let question = ui.cx.question.as_ref().map(|question| {
        let wording = question.wording();
        let hints = vec![
            Hint::new(
                Icon::NEXT,
                wording.yes,
                "Enter",
                Intent::Answer(Response::Yes(String::new())),
            )
            .lit(true),
            Hint::new(Icon::BACK, "Cancel", "Esc", Intent::Answer(Response::Cancel)),
        ];
        Notice { title: wording.title.to_owned(), text: wording.text, hints, tone: None }
    });
    notices.extend(question.or(prompt.filter(|_| !has_news)));
    notices
}

impl Stage {
    /// Draws notices at the bottom of an area, and returns the place of a board of this shape.
    ///
    /// One notice always has room, so the board keeps its size as they come and go. More take
    /// their room at once, and give it back only while the board `may_grow`.
    pub fn make_room(
        &mut self,
        ui: &mut Ui<'_>,
        (area, shape): (Rect, Shape),
        said: &[Notice],
        may_grow: bool,
    ) -> View {
        let place = if ui.is_low { below_bar(ui) } else { area };
        let said = notices::fitting(said, ui, place);
        let least = notices::GAP + notices::usual_height(ui);
        let needed =
            if ui.is_low { 0.0 } else { notices::height(said, ui, area.w).max(least) + 4.0 };
        let given_back = match (may_grow, ui.reduced_motion || ui.is_low) {
            (false, _) => 0.0,
            (true, false) => GIVING_BACK * ui.elapsed.min(0.05),
            (true, true) => f32::INFINITY,
        };
        self.room = needed.max(self.room - given_back).min(area.h * 0.9);
        ui.keep_animating(may_grow && self.room > needed);
        let rest = Rect { h: area.h - self.room, ..area };
        let view = view(ui, shape, rest);
        draw_backdrop(ui, ui.pixels(Rect { h: rest.h, ..self::area(ui) }), view.bounds());
        notices::draw(said, ui, place);
        view
    }

    pub fn note(&mut self, cue: Cue) {
        match cue {
            Cue::NewScene => *self = Self::default(),
            Cue::Move(event, head, _) => self.moves.push((event, head)),
            Cue::Star(head, earned) => {
                self.effects.celebrate(head);
                if let Some(words) = text::play::star_cheer(earned) {
                    self.effects.cheer(words.to_owned(), head);
                }
            }
            Cue::BonusEaten(head, worth) => self.effects.cheer(format!("+{worth}"), head),
            Cue::Refused(way) => self.refusal = Some((way, 0.0)),
            _ => {}
        }
    }

    pub fn catch_up(&mut self, ui: &mut Ui<'_>, view: &View, board: &Board) {
        if self.moves.iter().any(|&(event, _)| event == Event::OpenedGates) {
            let before = &board.level().stages()[board.stage_number().saturating_sub(1)];
            self.effects.open(ui, view, &before.lock.gates);
        }
        self.begin_effects(ui, view);
        self.has_withered |= self.regrowth.follow(ui, board);
    }

    fn begin_effects(&mut self, ui: &Ui<'_>, view: &View) {
        self.moves.drain(..).for_each(|(event, head)| self.effects.show(ui, view, event, head));
    }

    /// All that lies over the board of a round.
    pub fn draw_effects(&mut self, ui: &mut Ui<'_>, view: &View) {
        self.begin_effects(ui, view);
        self.effects.draw(ui, view);
    }

    /// Draws what lies over the board.
    pub fn draw(&mut self, ui: &mut Ui<'_>, view: &View, board: &Board) {
        if let Some((way, age)) = self.refusal.take().filter(|&(_, age)| age < SECONDS_TO_FLASH) {
            draw_refusal(ui, view, board, way, age / SECONDS_TO_FLASH);
            self.refusal = Some((way, age + ui.elapsed.min(0.05)));
            ui.keep_animating(true);
        }
        self.effects.draw(ui, view);
    }
}
