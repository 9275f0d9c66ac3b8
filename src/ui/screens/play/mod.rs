//! The game screen.

mod chart;
mod coach;
mod controls;
mod ending;
mod fill;
mod prompt;
mod puzzle;

use macroquad::prelude::Rect;

use super::stage::{self, Stage};
use super::status_bar::StatusBar;
use super::{forfeit, level_error};
use crate::app::clock::{GRACE, Phase};
use crate::app::play::{Play, Puzzle};
use crate::app::session::Driver;
use crate::app::{Intent, Resumable};
use crate::rules::grid::Cell;
use crate::text;
use crate::ui::board::{FASTEST_GLIDE, LARGEST_CELL, Scene, View, draw_way_out};
use crate::ui::input::Touch;
use crate::ui::paint::Ui;
pub(super) use controls::key;

/// Draws the game as it stands, as under a menu.
pub(in crate::ui::screens) fn draw_still(play: &Play, stage: &Stage, ui: &mut Ui<'_>) {
    status_bar(play, stage, ui).draw(ui);
    let area = stage::area(ui);
    let view = view(play, ui, Rect { h: area.h - stage.room, ..area });
    scene(play, stage, &[]).draw(ui, &view);
}

pub(in crate::ui::screens) fn draw(
    play: &Play,
    resumable: Option<&Resumable>,
    stage: &mut Stage,
    ui: &mut Ui<'_>,
) {
    if let Some(asked) = &play.coach {
        return coach::draw(play, asked, stage, ui);
    }
    let (session, board) = (&play.session, play.session.board());
    let mut area = stage::area(ui);
    if let Some(error) = &play.broken_level {
        let place = Rect { y: area.y, ..ui.middle(820.0, 0.0) };
        let height = level_error::draw(ui, place, error) + 12.0;
        area = Rect { y: area.y + height, h: area.h - height, ..area };
    }
    if let Some((bot, cause)) = ui.cx.bot().zip(play.forfeit.as_ref()) {
        let place = Rect { y: area.y, h: area.h * 0.42, ..ui.middle(820.0, 0.0) };
        let height = forfeit::draw(ui, place, bot, cause) + 12.0;
        area = Rect { y: area.y + height, h: area.h - height, ..area };
    }
    let panel = play.ending.as_ref().map(|end| (end, ending::make_room(end, ui, &mut area, board)));
    let said = stage::notices(ui, prompt::of(play, resumable, ui));
    let is_auto = session.driver() == Driver::Autopilot;
    // A narrow window has no room to spare beside the end card.
    if !(ui.is_narrow && panel.is_some() && said.is_empty()) {
        area = stage.make_room(ui, area, &said, is_auto || session.is_at_rest());
    }
    let mut view = view(play, ui, area);
    view.origin += stage.effects.shake(ui);
    stage.catch_up(ui, &view, board);
    let scene = scene(play, stage, session.route());
    scene.draw(ui, &view);
    draw_way_out(ui, &view, board, session.way_out.iter().copied());
    draw_way_out(ui, &view, board, play.puzzle.as_ref().and_then(Puzzle::hint).into_iter());
    match session.phase() {
        _ if session.is_puzzle() => {}
        Phase::Countdown(left) => scene.point_out_head(ui, &view, (left.ceil() - left) as f32),
        Phase::Grace(left) => scene.point_out_head(ui, &view, (1.0 - left / GRACE) as f32),
        Phase::Waiting | Phase::Paused if session.way_out.is_empty() => {
            scene.point_out_head(ui, &view, 1.0)
        }
        _ => {}
    }
    let is_gliding = session.stride().is_some_and(|(_, progress)| progress < 1.0);
    ui.keep_animating(!session.is_at_rest() && (session.speed() > 0.0 || is_gliding));
    ui.keep_animating(play.is_rewinding() || is_gliding && session.is_puzzle());
    ui.keep_animating(play.puzzle.as_ref().is_some_and(Puzzle::is_thinking));
    status_bar(play, stage, ui).draw(ui);
    ui.hints(&controls::hints(play, ui));
    if session.phase() == Phase::Running && session.speed() > 0.0 {
        prompt::offer_skip(session, ui, &view);
    }
    match (panel, &play.puzzle) {
        (Some((_, card)), Some(solved)) => puzzle::draw_card(play, solved, ui, card),
        (Some((end, card)), None) => ending::draw(play, end, ui, card),
        (None, _) => {}
    }
    stage.draw(ui, &view, board);
    // A button that rewinds is held as the key is.
    if ui.pointer.touches.contains(&Touch::Up) {
        ui.send(Intent::Rewind(false));
    }
}

fn view(play: &Play, ui: &Ui<'_>, area: Rect) -> View {
    View::fit(play.session.board().shape(), ui.pixels(area), LARGEST_CELL * ui.scale)
}

fn scene<'a>(play: &'a Play, stage: &'a Stage, route: &'a [Cell]) -> Scene<'a> {
    let session = &play.session;
    let glides = session.speed() <= FASTEST_GLIDE;
    Scene {
        board: session.board(),
        stride: session
            .stride()
            .filter(|_| glides)
            .map(|(stride, progress)| (stride, progress as f32)),
        meals: if glides { session.meals() } else { &[] },
        regrowth: &stage.regrowth,
        route,
        lanes: play.lanes.as_ref().map_or(&[], |lanes| &lanes.steps),
        unfilled: play.ending.as_ref().and_then(|ending| ending.unfilled()),
        aftermath: play.ending.as_ref().map_or(0.0, |ending| ending.age as f32),
    }
}

fn status_bar<'a>(play: &'a Play, stage: &Stage, ui: &Ui<'_>) -> StatusBar<'a> {
    let session = &play.session;
    StatusBar {
        name: play.level.title(),
        caption: text::play::caption(play),
        stars: play.record.stars.as_ref().map(|stars| stars.earned),
        board: session.board(),
        best: play.record.best(&play.session),
        par: play.puzzle.as_ref().map(text::puzzle::par),
        speed: session.speed(),
        driver: text::play::driver(session, ui.cx),
        condition: text::play::condition(play, stage.regrowth.is_under_way()),
    }
}
