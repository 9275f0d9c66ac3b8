//! What stands over a game or a replay: the level, who drives, the way to the next star, the length.

use macroquad::prelude::Rect;

use crate::rules::level::STARS;
use crate::text::bar::{Bar, Growth};
use crate::ui::paint::Frame;
use crate::ui::theme::blend;
use crate::ui::tree::{Fit, Node, ROOMY, Role, column, note, picture, row, stars, title};

const TRACK: f32 = 280.0;
/// With room for a short message, which then leaves the name and the score in sight.
const MIDDLE: f32 = 340.0;
const STAR: f32 = 26.0;

/// On a phone the way to the stars has a row of its own, if it `has_room`.
pub(super) fn tree<'a>(bar: Bar, has_room: bool, frame: Frame<'_>) -> Node<'a> {
    let (driver, tone) = bar.driver;
    let name = column().fill().with(title(bar.name).fit(Fit::Shortens));
    let name = name.with(note(driver).tone(tone).fit(Fit::Shortens));
    let right = |words: Node<'a>| row().at_the_end().with(words.fit(Fit::Squeezes));
    let score = column().with(right(title(bar.figure))).with(right(note(bar.beside)));
    let progress = match (bar.progress, bar.stars) {
        (Some(progress), earned) => track(progress, earned),
        (None, earned) => column().centre().with_all(earned.map(|earned| stars(STAR, earned))),
    };
    let middle = row()
        .gather()
        .padding(ROOMY, 0.0)
        .role(Role::MessagePlace)
        .with(progress.fill().widest(TRACK));
    if frame.is_wide() {
        return row().gap(ROOMY).with(name).with(middle.width(MIDDLE)).with(score.fill());
    }
    let first_row = row().height(57.0).gap(ROOMY).with(name).with(score);
    column().with(first_row).with_all(has_room.then(|| middle.height(49.0)))
}

fn track<'a>(Growth { share, label }: Growth, earned: Option<usize>) -> Node<'a> {
    let track = picture(move |ui, area| {
        let (theme, y) = (ui.theme, area.center().y);
        let track = Rect { y: y - 6.0, h: 12.0, ..area };
        ui.fill(track, 6.0, blend(theme.raised, theme.muted, 0.12));
        ui.fill(Rect { w: (track.w * share).max(track.h), ..track }, 6.0, theme.accent);
        for star in (0..STARS).filter(|_| earned.is_some()) {
            let x = track.x + track.w * (star + 1) as f32 / STARS as f32;
            ui.disc((x, y).into(), 15.0, theme.background);
            ui.star(x, y, STAR, Some(star) < earned);
        }
    });
    column().gather().with(track.height(29.0)).with(note(label).centred().fit(Fit::Squeezes))
}
