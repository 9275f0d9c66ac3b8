//! Drawing for the screens, in units that grow with the window.

mod atlas;
mod batch;
mod hints;
mod icon;
mod list;
mod widgets;

use macroquad::prelude::{Color, Rect, Vec2, get_time, vec2};

use super::input::{Input, Layout, Pointer};
use super::theme::Theme;
use crate::app::{Context, Intent};
use crate::platform::desktop::Field;
use crate::record::keys::{Action, cap};
use crate::rules::grid::Direction;
use crate::rules::level::Look;
use crate::text::Tone;
pub(super) use atlas::SIDE as ATLAS_SIDE;
pub(super) use batch::Batch;
pub(super) use hints::Hint;
pub(super) use icon::Icon;
pub(super) use list::{List, Part, Tiling};
pub(super) use widgets::{Emphasis, columns, inset};

/// Every screen has a layout that fits in this many units, and a narrow one for this many.
const WIDE: Vec2 = vec2(880.0, 640.0);
const NARROW: Vec2 = vec2(380.0, 600.0);
/// A phone on its side has room for only this many, and most screens have a low layout for it.
const LOW: Vec2 = vec2(780.0, 400.0);
/// The width of the panel beside a board in the low layout.
const PANEL: f32 = 360.0;
/// The narrow or the low layout is used where its text would be this much larger.
const WORTH_NARROWING: f32 = 1.15;
/// A line that is too long shrinks to this share of its size before it is cut short.
const MOST_SQUEEZED: f32 = 0.8;
/// The least side of a button that is used in play, in points.
const FINGER: f32 = 44.0;
const LINE_SPACING: f32 = 1.4;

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

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }
}

/// What a frame's drawing has led to.
#[derive(Default)]
pub(super) struct FrameOutcome {
    /// What the pointer has asked for.
    pub intents: Vec<Intent>,
    pub is_animating: bool,
    pub is_press_spent: bool,
    pub field: Option<Field>,
}

/// One frame's drawing surface and pointer.
pub(super) struct Ui<'a> {
    pub batch: &'a mut Batch,
    pub cx: &'a Context,
    pub theme: &'static Theme,
    pub look: Look,
    pub pointer: Pointer,
    /// The window, in units.
    pub size: Vec2,
    /// Pixels to a unit.
    pub scale: f32,
    pub is_narrow: bool,
    pub is_low: bool,
    /// The part of the window that has the bar at its top and the foot at its bottom.
    pub panel: Rect,
    /// Where a page has to end, above its foot and any messages.
    pub floor: f32,
    /// Seconds since the last frame.
    pub elapsed: f32,
    /// Seconds since the window opened.
    pub time: f64,
    pub reduced_motion: bool,
    /// Unless more is known, a narrow window is taken for a touch screen.
    pub shows_keys: bool,
    /// [`FINGER`] in units, and never fewer of those.
    pub finger: f32,
    layout: &'a Layout,
    /// Whether the press that is under way began on something that can be clicked.
    is_press_taken: bool,
    outcome: FrameOutcome,
}

impl<'a> Ui<'a> {
    pub fn new(
        batch: &'a mut Batch,
        cx: &'a Context,
        input: &'a Input,
        pointer: Pointer,
        elapsed: f32,
        may_be_low: bool,
    ) -> Self {
        let density = input.density;
        batch.begin(density);
        let pixels = Vec2::from(macroquad::miniquad::window::screen_size());
        let (scale, least) = scale_for(pixels, density, may_be_low);
        let (size, is_narrow) = ((pixels / scale).max(least), least == NARROW);
        let finger = FINGER * (density / scale).max(1.0);
        Self {
            batch,
            cx,
            theme: Theme::of(cx.settings.theme, Look::default()),
            look: Look::default(),
            pointer,
            size,
            floor: size.y - hints::foot_height(finger, is_narrow),
            is_narrow,
            is_low: least == LOW,
            panel: Rect::new(0.0, 0.0, size.x, size.y),
            scale,
            elapsed,
            time: get_time(),
            reduced_motion: cx.settings.reduced_motion,
            shows_keys: input.has_keyboard.unwrap_or(!is_narrow),
            finger,
            layout: input.layout(),
            is_press_taken: false,
            outcome: FrameOutcome::default(),
        }
    }

    /// In a low window a board takes the whole height, and the rest is a narrow panel beside it.
    pub fn make_way_for_board(&mut self) {
        if self.is_low {
            self.is_narrow = true;
            self.panel = Rect { x: self.size.x - PANEL, w: PANEL, ..self.panel };
            self.floor = self.size.y - self.foot_height();
        }
    }

    /// Starts the picture, in a scenery's colours.
    pub fn begin(&mut self, look: Look) {
        self.dress(look);
        self.batch.background = self.theme.background;
    }

    /// Takes on a scenery and its colours, and returns the one that it had.
    pub fn dress(&mut self, look: Look) -> Look {
        self.theme = Theme::of(self.cx.settings.theme, look);
        std::mem::replace(&mut self.look, look)
    }

    pub fn finish(mut self) -> FrameOutcome {
        self.keep_animating(self.batch.is_waiting_for_fonts());
        self.outcome
    }

    pub fn send(&mut self, intent: Intent) {
        self.outcome.intents.push(intent);
    }

    pub fn offer_field(&mut self, field: Field) {
        self.outcome.field = Some(field);
    }

    pub fn on_click(&mut self, area: Rect, intent: Intent) {
        if self.is_clicked(area) {
            self.send(intent);
        }
    }

    /// What is printed on an action's key.
    pub fn label(&self, action: Action) -> String {
        cap(&self.layout.printed_on(self.cx.settings.keys.key(action))).to_owned()
    }

    pub fn ink(&self, tone: Tone) -> Color {
        match tone {
            Tone::Good => self.theme.accent,
            Tone::Bad => self.theme.danger,
            Tone::Plain => self.theme.text,
            Tone::Quiet => self.theme.muted,
        }
    }

    pub fn keep_animating(&mut self, is_moving: bool) {
        self.outcome.is_animating |= is_moving;
    }

    pub fn whole(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// An area of this size in the middle of the window, or as wide as fits.
    pub fn middle(&self, width: f32, height: f32) -> Rect {
        let width = width.min(self.size.x - 20.0);
        Rect::new((self.size.x - width) / 2.0, (self.size.y - height) / 2.0, width, height)
    }

    pub fn pixels(&self, area: Rect) -> Rect {
        let (start, end) = (
            (area.point() * self.scale).round(),
            ((area.point() + area.size()) * self.scale).round(),
        );
        Rect::new(start.x, start.y, end.x - start.x, end.y - start.y)
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        area.contains(self.pointer.at / self.scale)
    }

    /// Whether a press began in the area and was let go in it. A click counts once.
    pub fn is_clicked(&mut self, area: Rect) -> bool {
        let is_inside = |at: Vec2| area.contains(at / self.scale);
        self.is_press_taken |= self.pointer.hold.is_some_and(|hold| is_inside(hold.start));
        self.pointer.click.take_if(|ends| ends.iter().all(|&at| is_inside(at))).is_some()
    }

    /// For a button that works while it is held. Letting go is then no click, whatever lies there.
    pub fn on_press(&mut self, area: Rect, intent: Intent) {
        self.is_clicked(area);
        if self.pointer.down(false).is_some_and(|at| area.contains(at / self.scale)) {
            self.outcome.is_press_spent = true;
            self.send(intent);
        }
    }

    /// Swipes and a tap that nothing drawn so far has taken, with where they began, in pixels.
    pub fn take_steering(&mut self) -> (Vec<(Direction, Vec2)>, Option<Vec2>) {
        let Some(hold) = self.pointer.hold.filter(|_| !self.is_press_taken) else {
            return (Vec::new(), None);
        };
        // A card may appear under a finger that is still steering.
        self.outcome.is_press_spent |= !self.pointer.swipes.is_empty();
        let swipes = self.pointer.swipes.drain(..).map(|way| (way, hold.start)).collect();
        (swipes, self.pointer.click.take().filter(|_| !hold.is_drag).map(|[at, _]| at))
    }

    /// Draws something that lies under a dialog, and so must not answer the mouse.
    pub fn behind(&mut self, draw: impl FnOnce(&mut Self)) {
        let pointer = std::mem::replace(&mut self.pointer, Pointer::away());
        draw(self);
        self.pointer = pointer;
        self.fill(self.whole(), 0.0, self.theme.background.with_alpha(0.8));
    }

    pub fn fill(&mut self, area: Rect, radius: f32, colour: Color) {
        self.batch.rounded(self.pixels(area), radius * self.scale, colour);
    }

    pub fn disc(&mut self, x: f32, y: f32, radius: f32, colour: Color) {
        self.batch.disc(vec2(x, y) * self.scale, radius * self.scale, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.batch.line(from * self.scale, to * self.scale, (width * self.scale).max(1.0), colour);
    }

    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        self.batch.text_width(text, self.font_size(style), style.is_bold) / self.scale
    }

    /// Writes one line with its capitals centred on `y`, and returns its width.
    pub fn text(&mut self, text: &str, x: f32, y: f32, style: Style) -> f32 {
        let (width, size) = (self.width(text, style), self.font_size(style));
        let pen = vec2(x - style.align * width, y) * self.scale + vec2(0.0, 0.36 * f32::from(size));
        self.batch.text(text, pen, size, style.is_bold, style.colour);
        width
    }

    /// Writes one line, made smaller and at last cut short if it is wider than `room`.
    pub fn text_within(&mut self, text: &str, x: f32, y: f32, room: f32, style: Style) -> f32 {
        let share = (room / self.width(text, style).max(1.0)).min(1.0);
        let pixels = (style.size * self.scale * share.max(MOST_SQUEEZED)).floor();
        let style = if share < 1.0 { Style { size: pixels / self.scale, ..style } } else { style };
        let whole = self.fitting(text, style, room + 0.5);
        if whole == text.len() {
            return self.text(text, x, y, style);
        }
        let shortened = self.fitting(text, style, room - style.size);
        self.text(&format!("{}…", text[..shortened].trim_end()), x, y, style)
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

    /// Writes text from the top of an area, within its width, and returns the height used.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) -> f32 {
        let (lines, spacing) = (self.wrapped(text, style, area.w), style.line_height());
        for (line, index) in lines.iter().zip(0_u8..) {
            self.text(
                line,
                area.x + style.align * area.w,
                area.y + (f32::from(index) + 0.5) * spacing,
                style,
            );
        }
        lines.len() as f32 * spacing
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

/// Pixels to a unit in a window of this size, and the least size of the layout that it gets.
fn scale_for(pixels: Vec2, density: f32, may_be_low: bool) -> (f32, Vec2) {
    let wide = (pixels / WIDE).min_element();
    // Past the least size, half of any more room goes to the board and half to larger text.
    let wide = if wide > density { (density + wide) / 2.0 } else { wide };
    let small = if may_be_low && pixels.x > 1.4 * pixels.y { LOW } else { NARROW };
    let scale = (pixels / small).min_element().min(density);
    if scale > wide * WORTH_NARROWING { (scale, small) } else { (wide.max(0.1), WIDE) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_keeps_its_size_in_a_narrow_window_and_on_a_dense_screen() {
        let scale = |width, height, density| scale_for(vec2(width, height), density, true);
        assert_eq!(scale(380.0, 740.0, 1.0), (1.0, NARROW));
        assert_eq!(scale(760.0, 1480.0, 2.0), (2.0, NARROW));
        assert_eq!(scale(1688.0, 800.0, 2.0), (2.0, LOW));
        assert_eq!(scale(880.0, 640.0, 1.0), (1.0, WIDE));
        assert_eq!(scale(1280.0, 600.0, 1.0).1, WIDE);
        assert_eq!(scale(1760.0, 1280.0, 2.0), (2.0, WIDE));
        assert_eq!(scale(0.0, 0.0, 1.0), (0.1, WIDE));
    }
}
