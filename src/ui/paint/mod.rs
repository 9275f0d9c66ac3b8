//! Drawing for the screens, in units that grow with the window.

mod atlas;
mod batch;
mod frame;
mod icon;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::input::Pointer;
use super::theme::{Theme, blend};
use crate::app::Intent;
use crate::platform::desktop::TextField;
use crate::rules::level::Look;
pub(super) use atlas::SIDE as ATLAS_SIDE;
pub(super) use batch::Batch;
pub(super) use frame::{FormFactor, Frame};
pub(super) use icon::Icon;

/// A line that is too long shrinks to this share of its size before it is cut short.
pub(super) const MOST_SQUEEZED: f32 = 0.8;
const LINE_SPACING: f32 = 1.4;
const STAR_RIM: Color = Color::from_hex(0x7A3E00);

#[derive(Clone, Copy)]
pub(super) struct Style {
    size: f32,
    colour: Color,
    is_bold: bool,
    /// The share of the text that lies left of its anchor.
    align: f32,
}

impl Style {
    pub fn new(size: f32, colour: Color) -> Self {
        Self { size, colour, is_bold: false, align: 0.0 }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_SPACING
    }
}

/// What a frame's drawing has led to.
#[derive(Default)]
pub(super) struct FrameOutcome {
    /// What the pointer has asked for.
    pub intents: Vec<Intent>,
    pub is_animating: bool,
    pub field: Option<TextField>,
}

/// One frame's drawing surface and pointer.
pub(super) struct Ui<'a> {
    pub batch: &'a mut Batch,
    pub theme: &'static Theme,
    pub look: Look,
    pub pointer: Pointer,
    pub frame: Frame<'a>,
    /// Pixels to a unit.
    pub scale: f32,
    /// Seconds since the last frame.
    pub elapsed: f32,
    /// Seconds since the window opened.
    pub time: f64,
    pub reduced_motion: bool,
    outcome: FrameOutcome,
}

pub(super) fn inset(area: Rect, margin: f32) -> Rect {
    Rect::new(area.x + margin, area.y + margin, area.w - 2.0 * margin, area.h - 2.0 * margin)
}

impl<'a> Ui<'a> {
    pub fn new(
        batch: &'a mut Batch,
        frame: Frame<'a>,
        pointer: Pointer,
        (time, elapsed): (f64, f32),
    ) -> Self {
        batch.begin(frame.density);
        let settings = &frame.cx.settings;
        Self {
            batch,
            theme: Theme::of(settings.theme, Look::default()),
            look: Look::default(),
            pointer,
            frame,
            scale: frame.scale,
            elapsed,
            time,
            reduced_motion: settings.reduced_motion,
            outcome: FrameOutcome::default(),
        }
    }

    /// Starts the picture, in a scenery's colours.
    pub fn begin(&mut self, look: Look) {
        self.dress(look);
        self.batch.background = self.theme.background;
    }

    /// Takes on a scenery and its colours, and returns the one that it had.
    pub fn dress(&mut self, look: Look) -> Look {
        self.theme = Theme::of(self.frame.cx.settings.theme, look);
        std::mem::replace(&mut self.look, look)
    }

    pub fn finish(mut self) -> FrameOutcome {
        self.keep_animating(self.batch.is_waiting_for_fonts());
        self.outcome
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        self.outcome.intents.push(intent.into());
    }

    pub fn offer_field(&mut self, field: TextField) {
        self.outcome.field = Some(field);
    }

    pub fn keep_animating(&mut self, is_moving: bool) {
        self.outcome.is_animating |= is_moving;
    }

    pub fn whole(&self) -> Rect {
        Rect::new(0.0, 0.0, self.frame.size.x, self.frame.size.y)
    }

    pub fn pixels(&self, area: Rect) -> Rect {
        let (start, end) = (
            (area.point() * self.scale).round(),
            ((area.point() + area.size()) * self.scale).round(),
        );
        Rect::new(start.x, start.y, end.x - start.x, end.y - start.y)
    }

    pub fn fill(&mut self, area: Rect, radius: f32, colour: Color) {
        self.batch.rounded(self.pixels(area), radius * self.scale, colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.batch.disc(centre * self.scale, radius * self.scale, colour);
    }

    /// A lit one has a rim, since gold is lost on a pale ground.
    pub fn star(&mut self, x: f32, y: f32, size: f32, is_lit: bool) {
        let (theme, rim) = (self.theme, (size / 30.0).max(0.8));
        if is_lit {
            let larger = Style::new(size + 5.0 * rim, blend(theme.star, STAR_RIM, 0.7));
            self.text("★", x, y + 0.4 * rim, larger.centred());
        }
        let colour = if is_lit { theme.star } else { blend(theme.raised, theme.muted, 0.3) };
        self.text("★", x, y, Style::new(size, colour).centred());
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.batch.line(from * self.scale, to * self.scale, (width * self.scale).max(1.0), colour);
    }

    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        self.batch.text_width(text, self.font_size(style), style.is_bold) / self.scale
    }

    /// Writes one line with its capitals centred on `y`.
    pub fn text(&mut self, text: &str, x: f32, y: f32, style: Style) {
        let (width, size) = (self.width(text, style), self.font_size(style));
        let pen = vec2(x - style.align * width, y) * self.scale + vec2(0.0, 0.36 * f32::from(size));
        self.batch.text(text, pen, size, style.is_bold, style.colour);
    }

    /// The style in which a line fits in `room`, or else the smallest that it may have.
    pub fn squeezed(&mut self, text: &str, room: f32, style: Style) -> Style {
        let share = room / self.width(text, style).max(1.0);
        let pixels = (f32::from(self.font_size(style)) * share.max(MOST_SQUEEZED)).floor();
        if share < 0.999 { Style { size: pixels / self.scale, ..style } } else { style }
    }

    /// Writes one line in an area, made smaller and at last cut short if it is too wide.
    pub fn text_within(&mut self, text: &str, area: Rect, style: Style) {
        let style = self.squeezed(text, area.w, style);
        let (x, y) = (area.x + style.align * area.w, area.center().y);
        if self.fitting(text, style, area.w + 0.5) == text.len() {
            return self.text(text, x, y, style);
        }
        let shortened = self.fitting(text, style, area.w - style.size);
        self.text(&format!("{}…", text[..shortened].trim_end()), x, y, style);
    }

    /// Breaks text into lines, at spaces where it can.
    pub fn wrapped<'t>(&mut self, text: &'t str, style: Style, room: f32) -> Vec<&'t str> {
        const MOST_LINES: usize = 12;
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while !rest.is_empty() && lines.len() < MOST_LINES {
                let fits = self.fitting(rest, style, room).max(rest.ceil_char_boundary(1));
                let end = if fits == rest.len() {
                    fits
                } else {
                    rest[..fits].rfind(' ').map_or(fits, |space| space + 1)
                };
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
        }
        lines
    }

    /// Writes text from the top of an area, within its width.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        for (line, index) in self.wrapped(text, style, area.w).into_iter().zip(0_u8..) {
            let y = area.y + (f32::from(index) + 0.5) * style.line_height();
            self.text(line, area.x + style.align * area.w, y, style);
        }
    }

    /// How many bytes of the text fit in `room`.
    fn fitting(&mut self, text: &str, style: Style, mut room: f32) -> usize {
        let overflows = |&(_, character): &(usize, char)| {
            room -= self.width(character.encode_utf8(&mut [0; 4]), style);
            room < 0.0
        };
        text.char_indices().find(overflows).map_or(text.len(), |(index, _)| index)
    }

    fn font_size(&self, style: Style) -> u16 {
        // Small print stops shrinking before the rest does, for as long as it can still fit.
        let least = (14.0 * self.scale).round().clamp(4.0, 10.0);
        (style.size * self.scale).round().clamp(least, 200.0) as u16
    }
}
