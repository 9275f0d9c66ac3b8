//! Buttons, and the other small trees that screens share.

use macroquad::prelude::{BLACK, Rect, vec2};

use super::{
    Fit, GAP, Ground, Node, TIGHT, body, caption, column, icon, key_hint, note, picture, row,
};
use crate::app::{Adjustment, Intent};
use crate::rules::level::STARS;
use crate::text::Tone;
use crate::ui::command::Command;
use crate::ui::paint::{Frame, Icon};
use crate::ui::theme::blend;

pub(in crate::ui) const BUTTON_HEIGHT: f32 = 44.0;
pub(in crate::ui) const STACKED_HEIGHT: f32 = 56.0;
const ICON: f32 = 16.0;

#[derive(Clone)]
pub(in crate::ui) struct Button {
    label: String,
    command: Command,
    icon: Option<Icon>,
    key: String,
    is_main: bool,
    is_enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, command: impl Into<Command>) -> Self {
        let (label, command) = (label.into(), command.into());
        Self { label, command, icon: None, key: String::new(), is_main: false, is_enabled: true }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn without_icon(self) -> Self {
        Self { icon: None, ..self }
    }

    /// Names the key that does the same.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// It stands out, as the likeliest choice or as a switch that is on.
    pub fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    /// One that can't be used just now keeps its place.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// With its label under its icon, which takes less width.
    pub fn stacked<'a>(self) -> Node<'a> {
        let label = note(&self.label).bold().tone(Tone::Plain).fit(Fit::Squeezes).centred();
        let top = row().gather().with_all(self.icon.map(|it| icon(it, ICON + 2.0, Tone::Plain)));
        let face = column().gather().gap(TIGHT).padding(2.0, 0.0).with(top).with(label);
        self.control(face.at_least(0.0, STACKED_HEIGHT))
    }

    /// With its icon and its label side by side.
    pub fn node<'a>(self) -> Node<'a> {
        let face = row()
            .with_all(self.icon.map(|it| icon(it, ICON, Tone::Plain)))
            .with(body(&self.label).bold().fit(Fit::Squeezes))
            .with(key_hint(&self.key));
        self.control(face.centre().gap(GAP).padding(12.0, 0.0).at_least(0.0, BUTTON_HEIGHT))
    }

    fn control(self, face: Node<'_>) -> Node<'_> {
        let ground = if self.is_main { Ground::MainButton } else { Ground::Button };
        face.ground(ground).on(self.command).enabled(self.is_enabled)
    }
}

impl From<Button> for Node<'_> {
    fn from(button: Button) -> Self {
        button.node()
    }
}

/// A row of buttons, each at least so wide. On a phone they share the whole width instead.
pub(in crate::ui) fn buttons<'a>(all: Vec<Button>, least_width: f32, frame: Frame<'_>) -> Node<'a> {
    let all = all.into_iter();
    match all.len() {
        _ if frame.is_wide() => {
            let widened = |button: Button| button.node().at_least(least_width, BUTTON_HEIGHT);
            row().gather().gap(GAP).with_all(all.map(widened))
        }
        ..=2 => equal_row(all.map(Button::node)),
        _ => equal_row(all.map(Button::stacked)).gap(6.0),
    }
}

/// A row whose cells are equally wide, whatever they hold.
pub(in crate::ui) fn equal_row<'a>(cells: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    // A cell's own padding would count toward its share, so each gets a bare holder.
    row().gap(GAP).with_all(cells.into_iter().map(|cell| row().fill().with(cell.fill())))
}

pub(in crate::ui) fn grid<'a>(
    columns: usize,
    cells: impl IntoIterator<Item = Node<'a>>,
) -> Node<'a> {
    let (mut cells, mut grid) = (cells.into_iter().peekable(), column().gap(GAP));
    while cells.peek().is_some() {
        grid = grid.with(equal_row((0..columns).map(|_| cells.next().unwrap_or_else(row))));
    }
    grid
}

pub(in crate::ui) fn icon_button<'a>(
    symbol: Icon,
    size: f32,
    command: impl Into<Command>,
) -> Node<'a> {
    row().ground(Ground::Button).on(command).centre().with(icon(symbol, size, Tone::Plain))
}

/// A value between two buttons that change it.
pub(in crate::ui) fn stepper<'a>(value: String, intent: impl Fn(Adjustment) -> Intent) -> Node<'a> {
    let arrow =
        |way: Adjustment, symbol: Icon| icon_button(symbol, 12.0, intent(way)).at_least(28.0, 28.0);
    let value = body(value).bold().centred().fit(Fit::Shortens).fill();
    let stepper = row().line_up().gap(TIGHT).with(arrow(Adjustment::Less, Icon::LESS)).with(value);
    stepper.with(arrow(Adjustment::More, Icon::GREATER))
}

pub(in crate::ui) fn switch<'a>(is_on: bool) -> Node<'a> {
    let switch = picture(move |ui, track| {
        let (theme, radius) = (ui.theme, track.h / 2.0);
        let (ground, knob, x) = match is_on {
            true => (theme.accent, theme.panel, track.right() - radius),
            false => (blend(theme.raised, theme.muted, 0.3), theme.text, track.x + radius),
        };
        ui.fill(track, radius, ground);
        ui.disc(vec2(x, track.center().y), 0.7 * radius, knob);
    });
    switch.width(42.0).height(24.0)
}

/// A level's stars, with the earned ones lit.
pub(in crate::ui) fn stars<'a>(size: f32, earned: usize) -> Node<'a> {
    let stars = picture(move |ui, area| {
        for star in 0..STARS {
            let x = area.x + area.w * (star as f32 + 0.5) / STARS as f32;
            ui.star(x, area.center().y, size, star < earned);
        }
    });
    stars.width(1.05 * size * STARS as f32).height(1.2 * size)
}

pub(in crate::ui) fn key_cap<'a>(key: impl Into<String>) -> Node<'a> {
    let cap = picture(|ui, area| {
        ui.fill(area, 6.0, blend(ui.theme.raised, BLACK, 0.3));
        ui.fill(Rect { h: area.h - 2.0, ..area }, 6.0, ui.theme.raised);
    });
    let name = caption(key).bold().tone(Tone::Plain).fit(Fit::Squeezes);
    cap.centre().padding(7.0, 0.0).at_least(25.0, 25.0).with(name)
}
