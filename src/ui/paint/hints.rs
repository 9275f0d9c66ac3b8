//! Keys and what they do, in a row that breaks where the window is narrow.

use macroquad::prelude::{BLACK, Color, Rect, vec2};

use super::{Style, Ui};
use crate::app::Intent;
use crate::ui::theme::blend;

/// The height of one row of key hints at the bottom of a screen.
pub(in crate::ui) const FOOTER: f32 = 48.0;
const ROW: f32 = 30.0;
/// The least and the most room between two hints.
const GAPS: (f32, f32) = (10.0, 22.0);
/// All the hints of a game or a replay fit in a row this wide.
const LONGEST_ROW: f32 = 856.0;

/// A key and what it does. A hint that has an intent can also be clicked.
#[derive(Clone)]
pub(in crate::ui) struct Hint {
    /// The names of the keys, with spaces between them.
    keys: String,
    label: &'static str,
    intent: Option<Intent>,
}

impl Hint {
    pub fn new(keys: &str, label: &'static str, intent: impl Into<Option<Intent>>) -> Self {
        Self { keys: keys.to_owned(), label, intent: intent.into() }
    }
}

impl Ui<'_> {
    pub fn key_cap_width(&mut self, key: &str) -> f32 {
        (self.width(key, Style::new(13.0, self.theme.text).bold()) + 14.0).max(24.0)
    }

    /// Draws a key from `x`, centred on `y`, and returns its width.
    pub fn key_cap(&mut self, key: &str, x: f32, y: f32) -> f32 {
        let cap = Rect::new(x, y - 12.0, self.key_cap_width(key), 23.0);
        self.fill(cap.offset(vec2(0.0, 2.0)), 6.0, blend(self.theme.raised, BLACK, 0.3));
        self.fill(cap, 6.0, self.theme.raised);
        self.text(key, cap.center().x, y - 0.5, Style::new(13.0, self.theme.text).bold().centred());
        cap.w
    }

    /// The room to leave for a long row of hints. It doesn't change with them, so nothing jumps.
    pub fn long_footer(&self) -> f32 {
        FOOTER + ROW * ((LONGEST_ROW / (self.size.x - 24.0) - 0.01).ceil() - 1.0)
    }

    /// Draws hints at the bottom of the window.
    pub fn hints(&mut self, hints: &[Hint]) {
        let width = self.size.x - 24.0;
        let top = self.size.y - (FOOTER - ROW) / 2.0 - self.hints_height(hints, width);
        self.hints_in(hints, Rect::new(12.0, top, width, 0.0), self.theme.muted);
    }

    /// The width that these hints need in one row.
    pub fn hints_width(&mut self, hints: &[Hint]) -> f32 {
        let widths: f32 = hints.iter().map(|hint| self.hint_width(hint) + GAPS.1).sum();
        (widths - GAPS.1).max(0.0)
    }

    pub fn hints_height(&mut self, hints: &[Hint], width: f32) -> f32 {
        ROW * self.hint_rows(hints, width).len() as f32
    }

    /// Draws hints in centred rows, from the top of an area.
    pub fn hints_in(&mut self, hints: &[Hint], area: Rect, ink: Color) {
        for ((row, used), place) in self.hint_rows(hints, area.w).into_iter().zip(0_u8..) {
            let gaps = row.len() as f32 - 1.0;
            let gap = ((area.w - used) / gaps.max(1.0)).min(GAPS.1);
            let (mut x, y) = (
                area.center().x - (used + gap * gaps) / 2.0,
                area.y + ROW * (f32::from(place) + 0.5),
            );
            for hint in row {
                let width = self.hint_width(hint);
                let pad = Rect::new(x - 4.0, y - ROW / 2.0, width + 8.0, ROW);
                let is_lit = hint.intent.is_some() && self.is_hovered(pad);
                let end = hint.keys.split(' ').fold(x, |x, key| x + self.key_cap(key, x, y) + 3.0);
                self.text(
                    hint.label,
                    end + 4.0,
                    y,
                    Style::new(14.0, if is_lit { self.theme.accent } else { ink }),
                );
                hint.intent.iter().for_each(|intent| self.on_click(pad, intent.clone()));
                x += width + gap;
            }
        }
    }

    fn hint_width(&mut self, hint: &Hint) -> f32 {
        let caps: f32 = hint.keys.split(' ').map(|key| self.key_cap_width(key) + 3.0).sum();
        let label = self.width(hint.label, Style::new(14.0, self.theme.muted));
        caps + if label > 0.0 { label + 4.0 } else { -3.0 }
    }

    /// Each row, and the width of its hints without gaps.
    fn hint_rows<'h>(&mut self, hints: &'h [Hint], room: f32) -> Vec<(Vec<&'h Hint>, f32)> {
        let mut rows: Vec<(Vec<&Hint>, f32)> = Vec::new();
        for hint in hints {
            let width = self.hint_width(hint);
            match rows.last_mut() {
                Some((row, used)) if *used + width + GAPS.0 * row.len() as f32 <= room => {
                    row.push(hint);
                    *used += width;
                }
                _ => rows.push((vec![hint], width)),
            }
        }
        rows
    }
}
