//! Cards, buttons and the frame that pages share.

use macroquad::prelude::{BLACK, Rect, vec2};

use super::{Style, Ui};
use crate::app::{Intent, Way};
use crate::rules::level::STARS;
use crate::text::pages::Heading;
use crate::ui::theme::blend;

const PAGE_WIDTH: f32 = 1040.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Emphasis {
    Main,
    Plain,
    Disabled,
}

/// An area cut into equal columns.
pub(in crate::ui) fn columns<const N: usize>(area: Rect, gap: f32) -> [Rect; N] {
    let pitch = (area.w + gap) / N as f32;
    std::array::from_fn(|place| Rect { x: area.x + pitch * place as f32, w: pitch - gap, ..area })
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

    pub fn button_width(&mut self, (label, key): (&str, &str)) -> f32 {
        let ink = self.theme.text;
        self.width(label, Style::new(15.0, ink).bold())
            + self.width(key, Style::new(12.0, ink))
            + 28.0
    }

    /// The key is left out if there is no room for it.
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
        let fits = self.button_width((label, key)) <= area.w + 12.0;
        let key = if fits { key } else { "" };
        let gap = if key.is_empty() { 0.0 } else { 8.0 };
        let left = area.center().x - (self.width(label, main) + gap + self.width(key, small)) / 2.0;
        let width = self.text(label, left, area.center().y, main);
        self.text(key, left + width + gap, area.center().y + 1.0, small);
        if emphasis != Emphasis::Disabled {
            self.on_click(area, intent);
        }
    }

    /// A page's title and back button. Returns the area below.
    pub fn page(&mut self, (title, subtitle): Heading) -> Rect {
        let width = (self.size.x - if self.is_narrow { 36.0 } else { 56.0 }).min(PAGE_WIDTH);
        let left = (self.size.x - width) / 2.0;
        let used = self.text(title, left, 44.0, Style::new(28.0, self.theme.text).bold()) + 16.0;
        let style = Style::new(14.0, self.theme.muted);
        if self.width(subtitle, style) < width - used - 120.0 {
            self.text(subtitle, left + used, 49.0, style);
        }
        self.button(
            Rect::new(left + width - 104.0, 26.0, 104.0, 36.0),
            ("Back", "Esc"),
            Emphasis::Plain,
            Intent::Back,
        );
        Rect::new(left, 82.0, width, self.floor - 82.0)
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
        self.paragraph(
            text,
            Rect { y: centre.y - 10.0, ..area },
            Style::new(15.0, self.theme.muted).centred(),
        );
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

    /// A level's stars from `x`, with the earned ones lit. Returns their width.
    pub fn stars(&mut self, x: f32, y: f32, size: f32, earned: usize) -> f32 {
        let unlit = blend(self.theme.panel, self.theme.muted, 0.35);
        (0..STARS).fold(0.0, |used, star| {
            let colour = if star < earned { self.theme.star } else { unlit };
            used + self.text("★", x + used, y, Style::new(size, colour))
        })
    }

    pub fn stars_width(&mut self, size: f32) -> f32 {
        STARS as f32 * self.width("★", Style::new(size, self.theme.star))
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
