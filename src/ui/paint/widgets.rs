//! Cards, buttons, key caps and the frame that pages share.

use macroquad::prelude::{BLACK, Rect, vec2};

use super::{Style, Ui};
use crate::app::{Intent, Way};
use crate::text::pages::Heading;
use crate::ui::theme::blend;

/// The height of the row of key hints at the bottom of a screen.
pub(in crate::ui) const FOOTER: f32 = 48.0;
const PAGE_WIDTH: f32 = 1040.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Emphasis {
    Main,
    Plain,
    Disabled,
}

/// A key and what it does. With an intent it can also be clicked.
pub(in crate::ui) struct Hint {
    key: String,
    label: &'static str,
    intent: Option<Intent>,
}

impl Hint {
    pub fn new(key: &str, label: &'static str, intent: impl Into<Option<Intent>>) -> Self {
        Self { key: key.to_owned(), label, intent: intent.into() }
    }
}

pub(in crate::ui) fn inset(area: Rect, margin: f32) -> Rect {
    Rect::new(area.x + margin, area.y + margin, area.w - 2.0 * margin, area.h - 2.0 * margin)
}

impl Ui<'_> {
    pub fn card(&mut self, area: Rect) {
        self.fill(inset(area, -3.0).offset(vec2(0.0, 4.0)), 18.0, BLACK.with_alpha(0.14));
        self.fill(inset(area, -1.0), 15.0, self.theme.raised);
        self.fill(area, 14.0, self.theme.panel);
    }

    /// A row's or a tile's ground, outlined while it is selected.
    pub fn tile(&mut self, area: Rect, is_selected: bool) {
        if is_selected {
            self.fill(inset(area, -2.0), 12.0, self.theme.accent);
        }
        self.fill(
            area,
            10.0,
            if is_selected {
                blend(self.theme.panel, self.theme.raised, 0.6)
            } else {
                self.theme.panel
            },
        );
    }

    pub fn button(
        &mut self,
        area: Rect,
        (label, key): (&str, &str),
        emphasis: Emphasis,
        intent: Intent,
    ) {
        let theme = self.theme;
        let (ground, ink) = match emphasis {
            Emphasis::Main => (theme.accent, theme.background),
            Emphasis::Plain => (theme.raised, theme.text),
            Emphasis::Disabled => {
                (blend(theme.raised, theme.panel, 0.6), theme.muted.with_alpha(0.6))
            }
        };
        let is_lit = emphasis != Emphasis::Disabled && self.is_hovered(area);
        self.fill(area, 9.0, blend(ground, theme.text, if is_lit { 0.14 } else { 0.0 }));
        let (main, small) =
            (Style::new(15.0, ink).bold(), Style::new(12.0, ink.with_alpha(0.75 * ink.a)));
        let gap = if key.is_empty() { 0.0 } else { 8.0 };
        let left = area.center().x - (self.width(label, main) + gap + self.width(key, small)) / 2.0;
        let width = self.text(label, left, area.center().y, main);
        self.text(key, left + width + gap, area.center().y + 1.0, small);
        if emphasis != Emphasis::Disabled {
            self.on_click(area, intent);
        }
    }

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

    /// The row of keys and what they do, at the bottom.
    pub fn hints(&mut self, hints: Vec<Hint>) {
        let style = Style::new(14.0, self.theme.muted);
        let widths: Vec<f32> = hints
            .iter()
            .map(|hint| self.key_cap_width(&hint.key) + 7.0 + self.width(hint.label, style))
            .collect();
        let used: f32 = widths.iter().sum();
        let gap = ((self.size.x - 24.0 - used) / hints.len() as f32).min(22.0);
        let mut x = (self.size.x - used - gap * (hints.len() as f32 - 1.0)) / 2.0;
        let y = self.size.y - FOOTER / 2.0;
        for (Hint { key, label, intent }, width) in hints.into_iter().zip(widths) {
            let area = Rect::new(x - 4.0, y - 16.0, width + 8.0, 32.0);
            let is_lit = intent.is_some() && self.is_hovered(area);
            let cap = self.key_cap(&key, x, y);
            self.text(
                label,
                x + cap + 7.0,
                y,
                if is_lit { Style::new(14.0, self.theme.text) } else { style },
            );
            intent.into_iter().for_each(|intent| self.on_click(area, intent));
            x += width + gap;
        }
    }

    /// A page's title and back button. Returns the area below.
    pub fn page(&mut self, (title, subtitle): Heading) -> Rect {
        let width = (self.size.x - 56.0).min(PAGE_WIDTH);
        let left = (self.size.x - width) / 2.0;
        let used = self.text(title, left, 44.0, Style::new(28.0, self.theme.text).bold()) + 16.0;
        self.text_within(
            subtitle,
            left + used,
            49.0,
            width - used - 120.0,
            Style::new(14.0, self.theme.muted),
        );
        self.button(
            Rect::new(left + width - 104.0, 26.0, 104.0, 36.0),
            ("Back", "Esc"),
            Emphasis::Plain,
            Intent::Back,
        );
        Rect::new(left, 82.0, width, self.size.y - 82.0 - FOOTER)
    }

    /// What a page says when it has nothing to list.
    pub fn empty_note(&mut self, area: Rect, (title, text): Heading) {
        let centre = area.center();
        self.text(
            title,
            centre.x,
            centre.y - 30.0,
            Style::new(20.0, self.theme.text).bold().centred(),
        );
        self.text(text, centre.x, centre.y, Style::new(15.0, self.theme.muted).centred());
    }

    /// A value between two arrows.
    pub fn stepper(&mut self, area: Rect, value: &str, intent: impl Fn(Way) -> Intent) {
        let centre = area.center();
        self.text_within(
            value,
            centre.x,
            centre.y,
            area.w - 56.0,
            Style::new(15.0, self.theme.text).bold().centred(),
        );
        for way in [Way::Less, Way::More] {
            let sign = way.sign() as f32;
            let x = centre.x + sign * (area.w / 2.0 - 13.0);
            let pad = Rect::new(x - 13.0, centre.y - 13.0, 26.0, 26.0);
            let lit = if self.is_hovered(pad) { 0.14 } else { 0.0 };
            self.fill(pad, 7.0, blend(self.theme.raised, self.theme.text, lit));
            for y in [-5.0, 5.0] {
                self.line(
                    vec2(x + 2.5 * sign, centre.y),
                    vec2(x - 2.5 * sign, centre.y + y),
                    2.0,
                    self.theme.text,
                );
            }
            self.on_click(pad, intent(way));
        }
    }

    /// An on-off switch that ends at `right`.
    pub fn switch(&mut self, right: f32, y: f32, is_on: bool) {
        let track =
            if is_on { self.theme.accent } else { blend(self.theme.raised, self.theme.muted, 0.3) };
        self.fill(Rect::new(right - 42.0, y - 12.0, 42.0, 24.0), 12.0, track);
        let (x, knob) =
            if is_on { (right - 12.0, self.theme.panel) } else { (right - 30.0, self.theme.text) };
        self.disc(x, y, 8.5, knob);
    }
}
