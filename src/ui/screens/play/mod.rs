//! The game screen.

mod coach;
mod controls;
mod prompt;
mod result;

use macroquad::prelude::Rect;

use super::animations::{self, Animations};
use super::board_screen::{BoardScreen, Prompt, is_cramped};
use super::{status_bar, trouble};
use crate::app::clock::{GRACE, Phase};
use crate::app::play::{Play, Puzzle};
use crate::app::{Intent, Offer};
use crate::rules::grid::Cell;
use crate::text;
use crate::ui::board::{FASTEST_GLIDE, LARGEST_CELL, Scene, View, draw_way_out};
use crate::ui::paint::{Frame, Ui, inset};
use crate::ui::tree::{Node, picture};
pub(super) use controls::key;

/// The game as it stands, to lie under a menu.
pub(super) fn still<'a>(play: &'a Play, animations: &'a Animations) -> Node<'a> {
    picture(|ui, area| {
        let (shape, area) = (play.session.board().shape(), ui.pixels(inset(area, 20.0)));
        scene(play, animations, &[]).draw(ui, &View::fit(shape, area, LARGEST_CELL * ui.scale));
    })
}

pub(super) fn tree<'a>(
    play: &'a Play,
    offer: Option<&Offer>,
    animations: &'a mut Animations,
    frame: Frame<'_>,
) -> Node<'a> {
    if let Some(asked) = &play.coach {
        return coach::tree(play, asked, animations, frame);
    }
    let forfeit = frame.cx.bot().zip(play.forfeit.as_ref());
    let forfeit = forfeit.map(|(bot, cause)| trouble::forfeit(bot, cause, frame));
    let result = result::card(play, frame);
    let trouble = play.broken_level.as_ref().map(trouble::broken_level).or(forfeit);
    let has_room = result.is_none() && trouble.is_none() || !is_cramped(frame);
    let bar = text::bar::of_game(play, frame.cx, animations.regrowth.is_under_way());
    let screen = BoardScreen {
        bar: status_bar::tree(bar, has_room, frame),
        trouble,
        board: picture(|ui, area| draw_board(play, animations, ui, area)),
        shape: play.session.board().shape(),
        below_board: Prompt::place(prompt::of(play, offer, frame), frame),
        result,
        foot: controls::foot(play, frame),
    };
    screen.tree(frame)
}

fn draw_board(play: &Play, animations: &mut Animations, ui: &mut Ui<'_>, area: Rect) {
    let (session, board) = (&play.session, play.session.board());
    let view = animations.place_board(ui, area, board.shape());
    animations.catch_up(ui, &view, board);
    let scene = scene(play, animations, session.route());
    scene.draw(ui, &view);
    draw_way_out(ui, &view, board, session.way_out.iter().copied());
    draw_way_out(ui, &view, board, play.puzzle.as_ref().and_then(Puzzle::hint).into_iter());
    match session.phase() {
        _ if !session.kind().time_runs() || play.ending.is_some() => {}
        Phase::Countdown(left) => scene.point_out_head(ui, &view, (left.ceil() - left) as f32),
        Phase::Grace(left) => scene.point_out_head(ui, &view, (1.0 - left / GRACE) as f32),
        Phase::Waiting | Phase::Paused if session.way_out.is_empty() => {
            scene.point_out_head(ui, &view, 1.0)
        }
        _ => {}
    }
    animations.draw_refusal(ui, &view, board);
    animations::hear_steering(ui, &view, |way, _| Intent::Steer(way));

    let is_gliding = session.stride().is_some_and(|(_, progress)| progress < 1.0);
    ui.keep_animating(!session.is_at_rest() && (session.speed() > 0.0 || is_gliding));
    ui.keep_animating(play.is_rewinding() || is_gliding && !session.kind().time_runs());
    ui.keep_animating(play.puzzle.as_ref().is_some_and(Puzzle::is_thinking));
    ui.keep_animating(play.ending.as_ref().is_some_and(|ending| ending.age < 3.0));
}

fn scene<'a>(play: &'a Play, animations: &'a Animations, route: &'a [Cell]) -> Scene<'a> {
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
        regrowth: &animations.regrowth,
        route,
        lanes: play.lanes.as_ref().map_or(&[], |lanes| &lanes.steps),
        unfilled: play.ending.as_ref().and_then(|ending| ending.unfilled.as_ref()),
        aftermath: play.ending.as_ref().map_or(0.0, |ending| ending.age as f32),
    }
}
