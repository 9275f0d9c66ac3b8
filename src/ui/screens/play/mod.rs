//! The game screen.

mod coach;
mod controls;
mod ending;
mod fill;
mod prompt;

use macroquad::prelude::Rect;

use super::stage::{self, Stage};
use super::{forfeit, level_error, notices, status_bar};
use crate::app::clock::{GRACE, Phase};
use crate::app::play::{Play, Puzzle};
use crate::app::session::Driver;
use crate::app::{Intent, Offer};
use crate::rules::grid::Cell;
use crate::text;
use crate::ui::board::{FASTEST_GLIDE, Scene, draw_way_out};
use crate::ui::input::Touch;
use crate::ui::paint::Ui;
pub(super) use controls::key;

/// Draws the game as it stands, as under a menu.
pub(in crate::ui::screens) fn draw_still(play: &Play, stage: &Stage, ui: &mut Ui<'_>) {
    let area = stage::area(ui);
    let view =
        stage::view(ui, play.session.board().shape(), Rect { h: area.h - stage.room, ..area });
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
    if let Some((bot, cause)) = ui.cx.bot().zip(play.forfeit.as_ref()) {
        let place = Rect { y: area.y, h: area.h * 0.42, ..ui.middle(820.0, 0.0) };
        let height = forfeit::draw(ui, place, bot, cause) + 12.0;
        area = Rect { y: area.y + height, h: area.h - height, ..area };
    }
    let card = ending::Card::of(play, ui).map(|card| (card.make_room(ui, &mut area), card));
    let said = stage::notices(ui, prompt::of(play, offer, ui).filter(|_| card.is_none()));
    let may_grow = session.driver() == Driver::Autopilot || session.is_at_rest();
    // A narrow window has no room to spare above the card.
    let mut view = if ui.is_narrow && card.is_some() && (said.is_empty() || ui.is_low) {
        stage::view(
            ui,
            board.shape(),
            Rect { h: area.h.min(stage::area(ui).h - stage.room), ..area },
        )
    } else {
        stage.make_room(ui, (area, board.shape()), &said, may_grow)
    };
    view.origin += stage.effects.shake(ui);
    stage.catch_up(ui, &view, board);
    let scene = scene(play, stage, session.route());
    scene.draw(ui, &view);
    draw_way_out(ui, &view, board, session.way_out.iter().copied());
    draw_way_out(ui, &view, board, play.puzzle.as_ref().and_then(Puzzle::hint).into_iter());
    match session.phase() {
        _ if session.is_puzzle() || card.is_some() => {}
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
    ui.keep_animating(play.ending.as_ref().is_some_and(|ending| ending.age < 3.0));
    if ui.is_low && card.is_some() {
        // The card takes the panel, so the rest goes under the board.
        ui.panel = Rect { x: 0.0, w: ui.panel.x + 10.0, ..ui.panel };
        notices::draw(&said, ui, area);
    } else {
        status_bar::draw(&text::bar::of_game(play, ui.cx, stage.regrowth.is_under_way()), ui);
    }
    ui.foot(&controls::foot(play, ui));
    if session.phase() == Phase::Running && session.speed() > 0.0 {
        prompt::offer_skip(session, ui, &view);
    }
    if let Some((place, card)) = card {
        card.draw(ui, place);
    }
    stage.draw(ui, &view, board);
    stage::hear_steering(ui, &view, |way, _| Intent::Steer(way));
    // A button that rewinds is held as the key is.
    if ui.pointer.touches.contains(&Touch::Up) {
        ui.send(Intent::Rewind(false));
    }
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
        bonus: session.game().bonuses.in_view(session.board().steps()),
        regrowth: &stage.regrowth,
        route,
        lanes: play.lanes.as_ref().map_or(&[], |lanes| &lanes.steps),
        unfilled: play.ending.as_ref().and_then(|ending| ending.unfilled.as_ref()),
        aftermath: play.ending.as_ref().map_or(0.0, |ending| ending.age as f32),
    }
}
