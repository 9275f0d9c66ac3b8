//! The game screen.

mod coach;
mod controls;
mod prompt;
mod result;

use macroquad::prelude::Rect;

use super::animations::{self, Animations};
use super::board_screen::{BoardScreen, Prompt, is_cramped};
use super::{KeyContext, Shown, ViewState};
use super::{status_bar, trouble};
use crate::app::clock::{GRACE, Phase};
use crate::app::play::{Play, Solver};
use crate::app::{App, GameIntent, Intent, Offer};
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::Look;
use crate::text;
use crate::ui::board::{FASTEST_GLIDE, LARGEST_CELL, Scene, View, draw_way_out};
use crate::ui::input::Key;
use crate::ui::paint::{Frame, Ui, inset};
use crate::ui::tree::{Node, picture};

/// The game as it stands, to lie under a menu.
pub(super) fn still<'a>(play: &'a Play, animations: &'a Animations) -> Node<'a> {
    picture(|ui, area| {
        let (shape, area) = (play.session.board().shape(), ui.pixels(inset(area, 20.0)));
        scene(play, animations, &[])
            .draw(ui, &View::turned(shape, ui.frame.turn, area, LARGEST_CELL * ui.scale));
    })
}

impl Shown for Play {
    fn tree<'a>(&'a self, state: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let animations = &mut state.animations;
        if let Some(asked) = &self.coach {
            return coach::tree(self, asked, animations, frame);
        }
        let forfeit = frame.cx.bot().zip(self.forfeit.as_ref());
        let forfeit = forfeit.map(|(bot, cause)| trouble::forfeit(bot, cause, frame));
        let result = result::card(self, frame);
        let trouble = self.broken_level.as_ref().map(trouble::broken_level).or(forfeit);
        let has_room = result.is_none() && trouble.is_none() || !is_cramped(frame);
        let bar = text::bar::of_game(self, frame.cx, animations.regrowth.is_under_way());
        let screen = BoardScreen {
            bar: status_bar::tree(bar, has_room, frame),
            trouble,
            board: picture(|ui, area| draw_board(self, animations, ui, area)),
            shape: self.session.board().shape(),
            below_board: Prompt::place(
                prompt::of(self, offer_beside(self, frame.app), frame),
                self.session.board().level(),
                frame,
            ),
            has_seats: false,
            result,
            foot: controls::foot(self, frame),
        };
        screen.tree(frame)
    }

    fn key(&self, key: &Key, at: KeyContext<'_>) -> Option<Intent> {
        controls::key(self, offer_beside(self, at.app), key)
    }

    fn shape_to_turn(&self, _: &App) -> Option<Shape> {
        Some(self.session.board().shape())
    }

    fn has_board(&self) -> bool {
        true
    }

    fn look(&self) -> Option<Look> {
        Some(self.level.level.look())
    }
}

/// A game on the editor's drawing has none.
fn offer_beside<'a>(play: &Play, app: &'a App) -> Option<&'a Offer> {
    app.offer().filter(|_| !play.is_trial())
}

fn draw_board(play: &Play, animations: &mut Animations, ui: &mut Ui<'_>, area: Rect) {
    let (session, board) = (&play.session, play.session.board());
    let view = animations.place_board(ui, area, board.shape());
    animations.catch_up(ui, &view, board);
    let scene = scene(play, animations, session.route());
    scene.draw(ui, &view);
    draw_way_out(ui, &view, board, session.way_out.iter().copied());
    draw_way_out(ui, &view, board, play.solver.as_ref().and_then(Solver::hint).into_iter());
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
    animations::hear_steering(ui, &view, false, GameIntent::Tap, |way, _| GameIntent::Steer(way));

    let is_gliding = session.stride().is_some_and(|(_, progress)| progress < 1.0);
    ui.keep_animating(!session.is_at_rest() && (session.speed() > 0.0 || is_gliding));
    ui.keep_animating(play.is_rewinding() || is_gliding && !session.kind().time_runs());
    ui.keep_animating(play.solver.as_ref().is_some_and(Solver::is_thinking));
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
        ghost: play.ghost.as_ref(),
        regrowth: &animations.regrowth,
        route,
        lanes: play.lanes.as_ref().map_or(&[], |lanes| &lanes.steps),
        unfilled: play.ending.as_ref().and_then(|ending| ending.unfilled.as_ref()),
        aftermath: play.ending.as_ref().map_or(0.0, |ending| ending.age as f32),
    }
}
