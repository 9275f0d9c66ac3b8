//! The card beside a game that has earned something.

use macroquad::prelude::Rect;

use super::{controls, fill};
use crate::app::play::{GameEnd, Play};
use crate::app::{Intent, Page};
use crate::record::keys::Action;
use crate::rules::level::STARS;
use crate::text::{self, Summary};
use crate::ui::board::overshoot;
use crate::ui::paint::{Emphasis, Style, Ui, columns};

const WIDTH: f32 = 330.0;
const GAP: f32 = 20.0;
const MARGIN: f32 = 18.0;
/// The crash or the win has the screen to itself for this many seconds.
const DELAY: f32 = 0.45;
const SLIDE: f32 = 0.3;
const SECONDS_A_STAR: f32 = 0.3;
/// The board keeps at least this much height above a card.
const LEAST_BOARD: f32 = 150.0;

pub(super) struct Card<'a> {
    play: &'a Play,
    ending: &'a GameEnd,
    summary: Summary,
    /// From top to bottom, with their heights.
    rows: Vec<(Row, f32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Heading,
    Stars(usize),
    /// What a full snake has left unfilled.
    Story,
    Figure,
    Skin,
    Buttons,
    Modes,
}

impl<'a> Card<'a> {
    pub fn of(play: &'a Play, ui: &Ui<'_>) -> Option<Self> {
        let ending = play.ending.as_ref().filter(|it| it.is_success)?;
        let summary = text::ending::summary(play, ending);
        let has_story = ending.unfilled.is_some();
        let is_first_clearing = ending.new_stars > 0 && summary.stars == Some(1) && !has_story;
        let rows = [
            Some((Row::Heading, if summary.line.is_empty() { 40.0 } else { 62.0 })),
            summary.stars.filter(|_| !has_story).map(|earned| (Row::Stars(earned), 78.0)),
            has_story.then_some((Row::Story, 206.0)),
            Some((Row::Figure, if summary.remark.is_empty() { 44.0 } else { 62.0 })),
            ending.new_skin.map(|_| (Row::Skin, ui.finger + 10.0)),
            Some((Row::Buttons, ui.finger + 10.0)),
            (is_first_clearing && !play.session.is_puzzle())
                .then_some((Row::Modes, ui.finger + 22.0)),
        ];
        let mut card = Self { play, ending, summary, rows: rows.into_iter().flatten().collect() };
        // The bar has the score too, and the menu the rest.
        let room =
            super::stage::area(ui).h - if ui.is_narrow && !ui.is_low { LEAST_BOARD } else { 0.0 };
        for spare in [Row::Modes, Row::Figure, Row::Skin] {
            if card.height() > room {
                card.rows.retain(|row| row.0 != spare);
            }
        }
        Some(card)
    }

    fn height(&self) -> f32 {
        self.rows.iter().map(|row| row.1).sum::<f32>() + 2.0 * MARGIN - 10.0
    }

    /// Takes its room from the board's area, so that nothing is hidden, and returns its own.
    pub fn make_room(&self, ui: &Ui<'_>, area: &mut Rect) -> Rect {
        let is_at_once = ui.reduced_motion || !self.ending.is_success;
        let left = if is_at_once {
            0.0
        } else {
            1.0 - ((self.ending.age as f32 - DELAY) / SLIDE).clamp(0.0, 1.0)
        };
        let (away, height) = (left * left * left, self.height());
        if ui.is_low {
            area.h -= ui.foot_height() - 10.0;
            let x = ui.panel.x + 10.0 + ui.panel.w * away;
            return Rect::new(x, (ui.size.y - height) / 2.0, ui.panel.w - 20.0, height);
        }
        if ui.is_narrow || area.h - height > area.w - WIDTH {
            let (width, y) = (area.w.min(420.0), area.bottom() - height);
            area.h -= (height + 12.0) * (1.0 - away);
            return Rect::new(
                area.center().x - width / 2.0,
                y + (ui.size.y - y) * away,
                width,
                height,
            );
        }
        area.w -= (WIDTH + GAP) * (1.0 - away);
        let shape = self.play.session.board().shape();
        let board_width = area.w.min(area.h * f32::from(shape.width) / f32::from(shape.height));
        let x = area.center().x + board_width / 2.0 + GAP;
        let y = (area.center().y - 30.0 - height / 2.0).max(area.y);
        Rect::new(x + (ui.size.x + 10.0 - x) * away, y, WIDTH, height)
    }

    pub fn draw(&self, ui: &mut Ui<'_>, card: Rect) {
        let (theme, summary) = (ui.theme, &self.summary);
        ui.card(card);
        let mut area = Rect::new(card.x + MARGIN, card.y + MARGIN, card.w - 2.0 * MARGIN, 0.0);
        for &(row, height) in &self.rows {
            area = Rect { y: area.bottom(), h: height, ..area };
            let mut line = |text: &str, y: f32, style: Style| {
                ui.text_within(text, area.center().x, area.y + y, area.w, style.centred());
            };
            match row {
                Row::Heading => {
                    let ink = if self.ending.is_success { theme.accent } else { theme.text };
                    line(summary.title, 17.0, Style::new(32.0, ink).bold());
                    line(&summary.line, 48.0, Style::new(15.0, theme.muted));
                }
                Row::Figure => {
                    line(&summary.figure, 16.0, Style::new(24.0, theme.text).bold());
                    let ink = if self.ending.is_new_best { theme.accent } else { theme.muted };
                    line(&summary.remark, 41.0, Style::new(14.0, ink));
                }
                Row::Stars(earned) => self.draw_stars(ui, area, earned),
                Row::Story => {
                    if let Some(unfilled) = &self.ending.unfilled {
                        fill::draw(ui, area, self.play.session.board(), unfilled);
                    }
                }
                Row::Skin => {
                    let label =
                        self.ending.new_skin.map(text::ending::new_skin).unwrap_or_default();
                    ui.button(
                        Rect { h: ui.finger, ..area },
                        (&label, ""),
                        Emphasis::Plain,
                        Intent::Open(Page::Skins),
                    );
                }
                Row::Buttons => self.draw_buttons(ui, Rect { h: ui.finger, ..area }),
                Row::Modes => ui.hints_in(&controls::modes(ui), area),
            }
        }
        ui.is_clicked(card);
    }

    /// The new ones pop in, one after another.
    fn draw_stars(&self, ui: &mut Ui<'_>, area: Rect, earned: usize) {
        let first_new = earned.saturating_sub(self.ending.new_stars);
        for star in 0..STARS {
            let side = star as f32 - 1.0;
            let (x, y) = (area.center().x + 70.0 * side, area.center().y - 6.0 + 7.0 * side.abs());
            let size = 68.0 - 12.0 * side.abs();
            let growth = match star.checked_sub(first_new).filter(|_| !ui.reduced_motion) {
                Some(nth) => (self.ending.age as f32 - DELAY - SLIDE) / SECONDS_A_STAR - nth as f32,
                None => 1.0,
            };
            ui.star(x, y, size, false);
            if star < earned && growth > 0.0 {
                ui.star(x, y, (size * overshoot(growth.min(1.0)) / 4.0).round() * 4.0, true);
            }
        }
    }

    /// The first is what the player most likely wants, and what Enter does.
    fn draw_buttons(&self, ui: &mut Ui<'_>, row: Rect) {
        let onward = match self.play.onward() {
            intent @ Intent::Back => ("Editor", "Esc".to_owned(), intent),
            intent @ Intent::CopyResult(_) => ("Share", ui.label(Action::Continue), intent),
            intent if self.play.session.is_puzzle() => ("Next", ui.label(Action::Next), intent),
            intent => ("Next level", ui.label(Action::Next), intent),
        };
        let stay = match self.ending.is_victory {
            true => ("Play on", "Space".to_owned(), Intent::ProceedOrPause),
            false => ("Try again", ui.label(Action::Restart), Intent::Restart),
        };
        let [first, second] =
            if self.play.leads_onward() { [onward, stay] } else { [stay, onward] };
        let [left, right] = columns(row, 8.0);
        ui.button(left, (first.0, "Enter"), Emphasis::Main, first.2);
        ui.button(right, (second.0, &second.1), Emphasis::Plain, second.2);
    }
}
