//! What stands over a game or a replay: the level, who drives, the way to the next star, the score.

use macroquad::prelude::Rect;

use crate::rules::level::STARS;
use crate::text::bar::{Bar, Progress};
use crate::ui::paint::{Style, Ui};
use crate::ui::theme::blend;

const WIDEST: f32 = 900.0;
const TRACK: f32 = 280.0;
const STAR: f32 = 26.0;

/// In a narrow window the way to the stars has a row of its own.
pub(super) fn height(ui: &Ui<'_>) -> f32 {
    if ui.is_narrow { 116.0 } else { 72.0 }
}

pub(super) fn draw(bar: &Bar, ui: &mut Ui<'_>) {
    let theme = ui.theme;
    let width = WIDEST.min(ui.panel.w - 36.0);
    let row = Rect::new(ui.panel.center().x - width / 2.0, 10.0, width, 52.0);
    let (upper, lower, small) = (row.y + 17.0, row.y + 42.0, Style::new(14.0, theme.muted));
    let figure =
        ui.text(&bar.figure, row.right(), upper, Style::new(30.0, theme.text).bold().right());
    let beside = ui.text(&bar.beside, row.right(), lower, small.right());
    let room =
        |taken: f32| if ui.is_narrow { row.w - taken - 14.0 } else { (row.w - TRACK) / 2.0 - 20.0 };
    let (name_room, driver_room) = (room(figure), room(beside));
    ui.text_within(&bar.name, row.x, upper, name_room, Style::new(24.0, theme.text).bold());
    let (driver, tone) = &bar.driver;
    ui.text_within(driver, row.x, lower, driver_room, Style::new(14.0, ui.ink(*tone)));
    let y = if ui.is_narrow { row.bottom() + 16.0 } else { upper + 2.0 };
    let track = Rect::new(row.center().x - TRACK / 2.0, y - 6.0, TRACK, 12.0);
    match &bar.progress {
        Some(progress) => draw_track(progress, bar.stars, ui, track),
        None => {
            let left = track.center().x - ui.stars_width(STAR) / 2.0;
            if let Some(earned) = bar.stars {
                ui.stars(left, y + 6.0, STAR, earned);
            }
        }
    }
}

fn draw_track(progress: &Progress, stars: Option<usize>, ui: &mut Ui<'_>, track: Rect) {
    let (theme, centre) = (ui.theme, track.center());
    ui.fill(track, 6.0, blend(theme.raised, theme.muted, 0.12));
    ui.fill(Rect { w: (track.w * progress.share).max(track.h), ..track }, 6.0, theme.accent);
    if let Some(earned) = stars {
        for star in 0..STARS {
            let x = track.x + track.w * (star + 1) as f32 / STARS as f32;
            ui.disc(x, centre.y, 15.0, theme.background);
            ui.star(x, centre.y, STAR, star < earned);
        }
    }
    ui.text(&progress.label, centre.x, centre.y + 24.0, Style::new(14.0, theme.muted).centred());
}
