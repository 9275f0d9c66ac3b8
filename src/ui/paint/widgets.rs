//! Cards, buttons and the frame that pages share.

use macroquad::prelude::{BLACK, Color, Rect, vec2};

use super::{Icon, Style, Ui};
use crate::app::{Intent, Way};
use crate::rules::level::STARS;
use crate::text::pages::Heading;
use crate::ui::theme::blend;

const PAGE_WIDTH: f32 = 1040.0;
const RIM: Color = Color::from_hex(0x7A3E00);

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
        self.fill(
            inset(area, -1.5).offset(vec2(0.0, 1.5)),
            19.0,
            blend(self.theme.raised, BLACK, 0.12),
        );
        self.fill(area, 18.0, self.theme.panel);
    }

    /// A row's or a tile's ground, outlined while it is selected.
    pub fn tile(&mut self, area: Rect, is_selected: bool) {
        if is_selected {
            self.fill(inset(area, -3.0), 15.0, self.theme.accent);
        }
        self.fill(area, 12.0, self.theme.panel);
    }

    pub fn button_width(&mut self, (label, key): (&str, &str)) -> f32 {
        let (ink, key) = (self.theme.text, if self.shows_keys { key } else { "" });
        let key = if key.is_empty() { 0.0 } else { self.width(key, Style::new(12.0, ink)) + 8.0 };
        self.width(label, Style::new(15.0, ink).bold()) + key + 28.0
    }

    /// The key is left out if there is no room for it.
    pub fn button(
        &mut self,
        area: Rect,
        (label, key): (&str, &str),
        emphasis: Emphasis,
        intent: Intent,
    ) {
        let ink = self.button_ground(area, emphasis);
        let fits = self.button_width((label, key)) <= area.w + 16.0;
        let words = (label, if fits { key } else { "" });
        let left = area.center().x - self.button_width(words) / 2.0 + 14.0;
        self.button_words(words, left, area.center().y, ink);
        if emphasis != Emphasis::Disabled {
            self.on_click(area, intent);
        }
    }

    pub fn icon_button(&mut self, area: Rect, icon: Icon, intent: Intent) {
        let ink = self.button_ground(area, Emphasis::Plain);
        self.icon(icon, area.center(), 17.0, ink);
        self.on_click(area, intent);
    }

    /// Returns the colour to write on it in.
    pub(super) fn button_ground(&mut self, area: Rect, emphasis: Emphasis) -> Color {
        let theme = self.theme;
        let (ground, ink) = match emphasis {
            Emphasis::Main => (theme.accent, theme.panel),
            Emphasis::Plain => (theme.raised, theme.text),
            Emphasis::Disabled => {
                (blend(theme.raised, theme.panel, 0.6), theme.muted.with_alpha(0.6))
            }
        };
        let is_lit = emphasis != Emphasis::Disabled && self.is_hovered(area);
        let radius = (area.h / 3.0).min(14.0);
        let lip = Rect { y: area.bottom() - 2.0 * radius, h: 2.0 * radius + 2.0, ..area };
        self.fill(lip, radius, blend(ground, BLACK, 0.22));
        self.fill(area, radius, blend(ground, theme.text, if is_lit { 0.1 } else { 0.0 }));
        ink
    }

    pub(super) fn button_words(&mut self, (label, key): (&str, &str), x: f32, y: f32, ink: Color) {
        let width = self.text(label, x, y, Style::new(15.0, ink).bold());
        if self.shows_keys {
            self.text(
                key,
                x + width + 8.0,
                y + 1.0,
                Style::new(12.0, ink.with_alpha(0.75 * ink.a)),
            );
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
            Rect::new(left + width - 96.0, 22.0, 96.0, 44.0),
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
            self.on_click(Rect::new(x - 20.0, area.y, 40.0, area.h), intent(way));
        }
    }

    /// A level's stars from `x`, with the earned ones lit. Returns their width.
    pub fn stars(&mut self, x: f32, y: f32, size: f32, earned: usize) -> f32 {
        let pitch = self.stars_width(size) / STARS as f32;
        for star in 0..STARS {
            self.star(x + pitch * (star as f32 + 0.5), y, size, star < earned);
        }
        pitch * STARS as f32
    }

    /// A lit one has a rim, since gold is lost on a pale ground.
    pub fn star(&mut self, x: f32, y: f32, size: f32, is_lit: bool) {
        let (theme, rim) = (self.theme, (size / 30.0).max(0.8));
        let glyph = |colour: Color| Style::new(size, colour).centred();
        if is_lit {
            self.text(
                "★",
                x,
                y + 0.4 * rim,
                Style::new(size + 5.0 * rim, blend(theme.star, RIM, 0.7)).centred(),
            );
        }
        self.text(
            "★",
            x,
            y,
            glyph(if is_lit { theme.star } else { blend(theme.raised, theme.muted, 0.3) }),
        );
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
