//! Prompts and messages, on cards that stack up from above the foot.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::app::words;
use crate::text::Tone;
use crate::ui::paint::{Hint, Style, Ui};

pub(super) const GAP: f32 = 6.0;
/// Above and below a row of buttons.
const PADDING: f32 = 8.0;
const MARGIN: f32 = 16.0;
const SPACE: f32 = 18.0;
const WIDEST: f32 = 1000.0;
/// With less room than this beside the title and the keys, the text goes below the title.
const LEAST_TEXT: f32 = 200.0;

#[derive(Default)]
pub(super) struct Notice {
    pub title: String,
    pub text: String,
    pub hints: Vec<Hint>,
    /// A message has a dot of this tone in place of a title.
    pub tone: Option<Tone>,
}

/// Where a card's parts lie, from its corner.
struct Places {
    size: Vec2,
    title_y: f32,
    text: Rect,
    hints: Rect,
}

/// The height of a card that has one row, or in a narrow window a title over a row.
pub(super) fn usual_height(ui: &Ui<'_>) -> f32 {
    ui.finger + 2.0 * PADDING + if ui.is_narrow { 64.0 } else { 0.0 }
}

/// The messages on show, the oldest first.
pub(super) fn messages(ui: &Ui<'_>) -> Vec<Notice> {
    let shown = ui.cx.messages.shown().iter();
    shown
        .map(|shown| Notice {
            text: words::sentence(&shown.text),
            tone: Some(if shown.message.is_warning() { Tone::Bad } else { Tone::Good }),
            ..Notice::default()
        })
        .collect()
}

/// The last ones, as many as leave a good part of an area to what else is in it.
pub(super) fn fitting<'a>(notices: &'a [Notice], ui: &mut Ui<'_>, area: Rect) -> &'a [Notice] {
    let fits = |&first: &usize| height(&notices[first..], ui, area.w) < area.h * 0.7;
    &notices[(0..notices.len()).find(fits).unwrap_or(notices.len().saturating_sub(1))..]
}

/// The height that these need in an area of this width.
pub(super) fn height(notices: &[Notice], ui: &mut Ui<'_>, width: f32) -> f32 {
    notices.iter().map(|notice| notice.places(ui, width).size.y + GAP).sum()
}

/// Draws them at the bottom of an area, the last one lowest.
pub(super) fn draw(notices: &[Notice], ui: &mut Ui<'_>, area: Rect) {
    let mut bottom = area.bottom();
    for notice in notices.iter().rev() {
        let Places { size, title_y, text, hints } = notice.places(ui, area.w);
        let corner = vec2(area.center().x - size.x / 2.0, bottom - size.y);
        ui.card(Rect::new(corner.x, corner.y, size.x, size.y));
        let (title_style, text_style) = notice.styles(ui);
        if let Some(tone) = notice.tone {
            ui.disc(corner.x + MARGIN + 4.0, corner.y + text.y + 10.0, 4.5, ui.ink(tone));
        }
        if text.x > MARGIN {
            ui.text(&notice.title, corner.x + MARGIN, corner.y + title_y, title_style);
        } else {
            ui.text(&notice.title, area.center().x, corner.y + title_y, title_style.centred());
        }
        let style = if text.x > MARGIN { text_style } else { text_style.centred() };
        ui.paragraph(&notice.text, text.offset(corner), style);
        ui.hints_in(&notice.hints, hints.offset(corner));
        bottom -= size.y + GAP;
    }
}

impl Notice {
    fn styles(&self, ui: &Ui<'_>) -> (Style, Style) {
        let ink = if self.tone.is_some() { ui.theme.text } else { ui.theme.muted };
        (
            Style::new(if ui.is_narrow { 18.0 } else { 20.0 }, ui.theme.text).bold(),
            Style::new(14.0, ink),
        )
    }

    fn places(&self, ui: &mut Ui<'_>, width: f32) -> Places {
        let ((title_style, style), inner) = (self.styles(ui), width.min(WIDEST) - 2.0 * MARGIN);
        let title = ui.width(&self.title, title_style);
        let (hints, line) = (ui.hints_width(&self.hints), ui.width(&self.text, style) + 1.0);
        let spaced = |width: f32| if width > 1.0 { width + SPACE } else { 0.0 };
        let room = inner - title - SPACE - spaced(hints);
        if room >= line.min(LEAST_TEXT) {
            let lines = ui.wrapped(&self.text, style, room);
            let text_width =
                lines.iter().map(|line| ui.width(line, style) + 1.0).fold(0.0, f32::max);
            let text_height = style.line_height() * lines.len() as f32;
            let height =
                text_height.max(if hints > 0.0 { ui.finger } else { 32.0 }) + 2.0 * PADDING;
            // The full room, so that the lines break again where they did here.
            let text = Rect::new(MARGIN + title + SPACE, (height - text_height) / 2.0, room, 0.0);
            let hints_x = text.x + spaced(text_width);
            let size = vec2(hints_x + spaced(hints) - SPACE + MARGIN, height);
            return Places {
                size,
                title_y: height / 2.0,
                text,
                hints: Rect::new(hints_x, (height - ui.finger) / 2.0 - 1.0, hints, 0.0),
            };
        }
        let text_height = style.line_height() * ui.wrapped(&self.text, style, inner).len() as f32;
        let (text, hints) = (
            Rect::new(MARGIN, 36.0, inner, 0.0),
            Rect::new(MARGIN, 42.0 + text_height, inner, 0.0),
        );
        let height = hints.y
            + ui.hints_height(&self.hints, inner)
            + if self.hints.is_empty() { 4.0 } else { 12.0 };
        Places { size: vec2(inner + 2.0 * MARGIN, height), title_y: 22.0, text, hints }
    }
}
