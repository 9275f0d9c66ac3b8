//! What can be done just now: buttons that name their keys, at the foot of a screen or on a notice.

use macroquad::prelude::{BLACK, Rect, vec2};

use super::{Emphasis, Icon, Style, Ui, inset};
use crate::app::Intent;
use crate::record::keys::Action;
use crate::ui::theme::blend;

const GAP: f32 = 8.0;
const MARGIN: f32 = 10.0;
const ICON: f32 = 15.0;
/// In a narrow window the foot's buttons are this much taller, with each label under its icon.
const STACKED: f32 = 12.0;
/// Buttons at the foot are at least this wide, so that they keep their places as labels change.
const LEAST_WIDTH: f32 = 168.0;

/// One that is no button only tells of keys, and isn't shown in a narrow window.
#[derive(Clone)]
pub(in crate::ui) struct Hint {
    /// The names of the keys, with spaces between them.
    keys: String,
    label: &'static str,
    button: Option<(Icon, Option<Intent>)>,
    emphasis: Emphasis,
}

impl Hint {
    pub fn new(icon: Icon, label: &'static str, key: &str, intent: Intent) -> Self {
        Self { button: Some((icon, Some(intent))), ..Self::keys(key, label) }
    }

    /// A button that changes only how a screen is shown. [`Ui::foot`] tells of its click.
    pub fn local(icon: Icon, label: &'static str) -> Self {
        Self { button: Some((icon, None)), ..Self::keys("", label) }
    }

    pub fn keys(keys: &str, label: &'static str) -> Self {
        Self { keys: keys.to_owned(), label, button: None, emphasis: Emphasis::Plain }
    }

    /// It keeps its place while it can't be used.
    pub fn dimmed(self, is_dim: bool) -> Self {
        if is_dim { Self { emphasis: Emphasis::Disabled, ..self } } else { self }
    }

    /// It stands out, as the likeliest choice or as a switch that is on.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { emphasis: if is_lit { Emphasis::Main } else { Emphasis::Plain }, ..self }
    }
}

pub(super) fn foot_height(finger: f32, is_narrow: bool) -> f32 {
    finger + 2.0 * MARGIN + if is_narrow { STACKED } else { 0.0 }
}

impl Ui<'_> {
    /// A button with the key that the player has for this action.
    pub fn bound(&self, icon: Icon, label: &'static str, action: Action, intent: Intent) -> Hint {
        Hint::new(icon, label, &self.label(action), intent)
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

    pub fn foot_height(&self) -> f32 {
        foot_height(self.finger, self.is_narrow)
    }

    /// Draws one row at the foot of the window, and returns the icon of a local button that was clicked.
    pub fn foot(&mut self, hints: &[Hint]) -> Option<Icon> {
        let height = self.foot_height() - 2.0 * MARGIN;
        let row = Rect { y: self.size.y - MARGIN - height, h: height, ..inset(self.panel, MARGIN) };
        let shown = self.on_show(hints);
        let room = (row.w + GAP) / shown.len() as f32 - GAP;
        let width = |hint: &&Hint| match hint.button {
            _ if self.is_narrow => room,
            Some(_) => self.hint_width(hint).max(LEAST_WIDTH.min(room)),
            None => self.hint_width(hint),
        };
        let widths: Vec<f32> = shown.iter().map(width).collect();
        self.hint_row(&shown, &widths, row, self.is_narrow)
    }

    /// The width that these need in one row.
    pub fn hints_width(&mut self, hints: &[Hint]) -> f32 {
        let widths: f32 = self.on_show(hints).iter().map(|it| self.hint_width(it) + GAP).sum();
        (widths - GAP).max(0.0)
    }

    /// Their height in a row of this width. Where they don't fit, the labels go under the icons.
    pub fn hints_height(&mut self, hints: &[Hint], width: f32) -> f32 {
        match self.hints_width(hints) {
            0.0 => 0.0,
            needed => self.finger + if needed > width + 0.5 { STACKED } else { 0.0 },
        }
    }

    /// Draws them in a centred row, from the top of an area.
    pub fn hints_in(&mut self, hints: &[Hint], area: Rect) {
        let (shown, height) = (self.on_show(hints), self.hints_height(hints, area.w));
        let (is_stacked, share) = (height > self.finger, (area.w + GAP) / shown.len() as f32 - GAP);
        let widths: Vec<f32> =
            shown.iter().map(|it| if is_stacked { share } else { self.hint_width(it) }).collect();
        self.hint_row(&shown, &widths, Rect { h: height, ..area }, is_stacked);
    }

    fn on_show<'h>(&self, hints: &'h [Hint]) -> Vec<&'h Hint> {
        hints.iter().filter(|hint| hint.button.is_some() || !self.is_narrow).collect()
    }

    fn hint_row(
        &mut self,
        hints: &[&Hint],
        widths: &[f32],
        row: Rect,
        is_stacked: bool,
    ) -> Option<Icon> {
        let used = widths.iter().map(|width| width + GAP).sum::<f32>() - GAP;
        let mut x = row.center().x - used / 2.0;
        let mut clicked = None;
        for (hint, &w) in hints.iter().zip(widths) {
            clicked = clicked.or(self.hint(hint, Rect { x, w, ..row }, is_stacked));
            x += w + GAP;
        }
        clicked
    }

    fn hint(&mut self, hint: &Hint, area: Rect, is_stacked: bool) -> Option<Icon> {
        let centre = area.center();
        let Some((icon, intent)) = hint.button.clone() else {
            let cap = |x: f32, key: &str| x + self.key_cap(key, x, centre.y) + 3.0;
            let end = hint.keys.split(' ').fold(area.x + GAP, cap);
            self.text(hint.label, end + 4.0, centre.y, Style::new(14.0, self.theme.muted));
            return None;
        };
        let ink = self.button_ground(area, hint.emphasis);
        if is_stacked {
            self.icon(icon, centre - vec2(0.0, 10.0), ICON + 2.0, ink);
            let style = Style::new(13.0, ink).bold().centred();
            self.text_within(hint.label, centre.x, centre.y + 15.0, area.w - 6.0, style);
        } else {
            let left = centre.x - self.hint_width(hint) / 2.0 + 14.0;
            self.icon(icon, vec2(left + ICON / 2.0, centre.y), ICON, ink);
            self.button_words((hint.label, &hint.keys), left + ICON + 9.0, centre.y, ink);
        }
        match intent {
            Some(held @ Intent::Rewind(true)) => self.on_press(area, held),
            Some(intent) => self.on_click(area, intent),
            None => return self.is_clicked(area).then_some(icon),
        }
        None
    }

    fn hint_width(&mut self, hint: &Hint) -> f32 {
        if hint.button.is_some() {
            return self.button_width((hint.label, &hint.keys)) + ICON + 9.0;
        }
        let caps: f32 = hint.keys.split(' ').map(|key| self.key_cap_width(key) + 3.0).sum();
        caps + self.width(hint.label, Style::new(14.0, self.theme.muted)) + 4.0 + 2.0 * GAP
    }
}
