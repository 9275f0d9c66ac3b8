//! What the cards at the end of a game and of a match share.

use super::page::cutout;
use crate::app::{Intent, Page};
use crate::record::skin::Skin;
use crate::rules::level::STARS;
use crate::text::{self, Tone};
use crate::ui::board::overshoot;
use crate::ui::paint::{Frame, Icon};
use crate::ui::tree::{Button, Fit, Ground, Node, body, caption, column, picture, row};

const SECONDS_A_STAR: f32 = 0.3;

/// The new ones pop in, one after another.
pub(super) fn popping_stars<'a>(earned: usize, new: usize, age: f32) -> Node<'a> {
    picture(move |ui, area| {
        let first_new = earned.saturating_sub(new);
        for star in 0..STARS {
            let side = star as f32 - 1.0;
            let size = area.h * (0.9 - 0.16 * side.abs());
            let (x, y) =
                (area.center().x + 0.92 * area.h * side, area.center().y - 3.0 + 7.0 * side.abs());
            let growth = match star.checked_sub(first_new).filter(|_| !ui.reduced_motion) {
                Some(nth) => age / SECONDS_A_STAR - 1.0 - nth as f32,
                None => 1.0,
            };
            ui.star(x, y, size, false);
            if star < earned && growth > 0.0 {
                // Each size is a glyph of its own in the atlas, so only every fourth is used.
                ui.star(x, y, (size * overshoot(growth.min(1.0)) / 4.0).round() * 4.0, true);
            }
        }
    })
}

pub(super) fn share() -> Button {
    Button::new("Share", Intent::Share).icon(Icon::SHARE)
}

pub(super) fn save_gif() -> Button {
    Button::new("Save a GIF", Intent::Open(Page::Clip)).icon(Icon::GIF)
}

/// It shows the skin, and puts it on.
pub(super) fn new_skin<'a>(skin: Skin, frame: Frame<'_>) -> Node<'a> {
    let state = if frame.cx.settings.skin == skin { "You are wearing it" } else { "Put it on" };
    let name = body(text::ending::new_skin(skin)).bold().fit(Fit::Squeezes);
    let words = column().with(name).with(caption(state).tone(Tone::Good));
    let button = row().ground(Ground::Chosen).on(Intent::Wear(skin)).centre().gap(12.0);
    button.at_least(0.0, 46.0).with(cutout(">>>H", skin).width(96.0).height(24.0)).with(words)
}
