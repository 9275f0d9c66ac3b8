//! Draws the game screen.

use macroquad::prelude::Rect;

use super::{coach, controls, ending, prompt};
use crate::app::play::Play;
use crate::app::session::{Driver, GRACE, Phase, beats};
use crate::app::{Intent, Offer};
use crate::rules::grid::Cell;
use crate::text;
use crate::ui::board::{FASTEST_GLIDE, LARGEST_CELL, Scene, View, draw_way_out};
use crate::ui::input::Touch;
use crate::ui::paint::Ui;
use crate::ui::screens::stage::{self, Stage};
use crate::ui::screens::status_bar::StatusBar;
use crate::ui::screens::{forfeit, level_error};

/// Draws the game as it stands, as under a menu.
pub(in crate::ui::screens) fn draw_still(play: &Play, stage: &Stage, ui: &mut Ui<'_>) {
    status_bar(play, stage, ui).draw(ui);
    let area = stage::area(ui);
    let view = view(play, ui, Rect { h: area.h - stage.room, ..area });
    scene(play, stage, &[]).draw(ui, &view);
}

pub(in crate::ui::screens) fn draw(
    play: &Play,
    offer: Option<&Offer>,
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
    if let Some((bot, cause)) = session.bot().zip(play.forfeit.as_ref()) {
        let place = Rect { y: area.y, h: area.h * 0.42, ..ui.middle(820.0, 0.0) };
        let height = forfeit::draw(ui, place, bot, cause) + 12.0;
        area = Rect { y: area.y + height, h: area.h - height, ..area };
    }
    let panel = play.ending.as_ref().map(|end| (end, ending::make_room(end, ui, &mut area, board)));
    let said = stage::notices(ui, prompt::of(play, offer, ui));
    let is_auto = session.driver() == Driver::Autopilot;
    // A narrow window has no room to spare beside the end card.
    if !(ui.is_narrow && panel.is_some() && said.is_empty()) {
        area = stage.make_room(ui, area, &said, is_auto || session.is_at_rest());
    }
    let mut view = view(play, ui, area);
    view.origin += stage.effects.shake(ui);
    stage.catch_up(ui, &view, board);
    let route = if is_auto && session.bot().is_none() {
        session.autopilot().route(board)
    } else {
        Vec::new()
    };
    let scene = scene(play, stage, &route);
    scene.draw(ui, &view);
    draw_way_out(ui, &view, board.head(), session.way_out.iter().copied());
    match session.phase() {
        Phase::Countdown(left) => {
            scene.point_out_head(ui, &view, (beats(left).ceil() - beats(left)) as f32)
        }
        Phase::Grace(left) => scene.point_out_head(ui, &view, (1.0 - left / GRACE) as f32),
        Phase::Waiting | Phase::Paused if session.way_out.is_empty() => {
            scene.point_out_head(ui, &view, 1.0)
        }
        _ => {}
    }
    let is_gliding = session.stride().is_some_and(|(_, progress)| progress < 1.0);
    ui.keep_animating(!session.is_at_rest() && (session.speed() > 0.0 || is_gliding));
    ui.keep_animating(play.is_rewinding());
    status_bar(play, stage, ui).draw(ui);
    ui.hints(&controls::hints(play, ui));
    if session.phase() == Phase::Running && session.speed() > 0.0 {
        prompt::offer_skip(session, ui, &view);
    }
    panel.into_iter().for_each(|(end, card)| ending::draw(play, end, ui, card));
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
        leftovers: play.ending.as_ref().and_then(|ending| ending.leftovers()),
        aftermath: play.ending.as_ref().map_or(0.0, |ending| ending.age as f32),
    }
}

pub(super) fn status_bar<'a>(play: &'a Play, stage: &Stage, ui: &Ui<'_>) -> StatusBar<'a> {
    let session = &play.session;
    StatusBar {
        name: play.level.title(),
        caption: text::play::caption(play),
        stars: play.record.stars.as_ref().map(|stars| stars.earned),
        board: session.board(),
        best: play.best(),
        speed: session.speed(),
        driver: text::play::driver(session, ui.cx.planner()),
        condition: text::play::condition(play, stage.regrowth.is_under_way()),
    }
}
