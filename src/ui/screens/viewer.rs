//! The replay viewer.

use macroquad::prelude::{Rect, vec2};

use super::animations::Animations;
use super::board_screen::{BoardScreen, Prompt, speed_buttons};
use super::result_card::{save_gif, share};
use super::status_bar;
use super::versus::seats;
use super::{KeyContext, Shown, ViewState};
use crate::app::ghost::Ghost;
use crate::app::viewer::{Reel, Viewer};
use crate::app::{Adjustment, App, Intent, ViewerIntent};
use crate::record::keys::Action;
use crate::rules::grid::{Direction, Shape};
use crate::rules::level::Look;
use crate::text::{self, Tone, words};
use crate::ui::board::{Coat, FASTEST_GLIDE, RoundScene, Scene};
use crate::ui::input::{Key, Meaning, Touch};
use crate::ui::paint::{Frame, Icon, Ui};
use crate::ui::tree::{Button, Fit, GAP, Node, ROOMY, column, icon_button, note, picture, row};

impl Shown for Viewer {
    fn tree<'a>(&'a self, state: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let animations = &mut state.animations;
        let (bar, below_board) = match &self.reel {
            Reel::Game(tape) => {
                let bar =
                    status_bar::tree(text::bar::of_replay(tape, self.speed, frame.cx), true, frame);
                (bar, timeline(self, [tape.board().steps(), tape.replay().steps()], frame))
            }
            Reel::Round(tape) => {
                let (board, names) = (tape.board(), text::versus::names(&tape.replay.players));
                let verdict = text::versus::verdict(board, &names, &tape.replay.assisted);
                let verdict =
                    verdict.map(|(title, text)| Prompt { title, text, ..Prompt::default() });
                let timeline = timeline(self, [board.steps(), tape.steps()], frame);
                let below =
                    column().with(Prompt::place(verdict, board.level(), frame)).with(timeline);
                let coats = Coat::of_seats(&tape.replay.players);
                (seats::of_round(board, &names, &coats, frame), below)
            }
        };
        let board = picture(|ui, area| draw_board(self, None, animations, ui, area));
        let (shape, foot) = (self.reel.level().shape(), foot(self));
        BoardScreen {
            bar,
            trouble: None,
            board,
            shape,
            has_seats: self.reel.game().is_none(),
            below_board,
            result: None,
            foot,
        }
        .tree(frame)
    }

    fn key(&self, key: &Key, _: KeyContext<'_>) -> Option<Intent> {
        let intent = match (key.action, key.meaning) {
            (_, Meaning::Move(Direction::Left)) => ViewerIntent::SeekBy(-1),
            (_, Meaning::Move(Direction::Right)) => ViewerIntent::SeekBy(1),
            (_, Meaning::Move(Direction::Down)) => ViewerIntent::Jump(Adjustment::Less),
            (_, Meaning::Move(Direction::Up)) => ViewerIntent::Jump(Adjustment::More),
            (_, Meaning::Page(way)) => ViewerIntent::Jump(way),
            (_, Meaning::Edge(way)) => ViewerIntent::SeekBy(i64::MAX * i64::from(way.sign())),
            (Some(Action::Faster), _) => ViewerIntent::Speed(Adjustment::More),
            (Some(Action::Slower), _) => ViewerIntent::Speed(Adjustment::Less),
            (_, Meaning::Speed(way)) => ViewerIntent::Speed(way),
            _ if key.press.is_repeat => return None,
            (Some(Action::Pause), _) | (_, Meaning::Hold) => ViewerIntent::PlayOrPause,
            (Some(Action::Autopilot), _) => ViewerIntent::TakeOver { with_autopilot: true },
            (Some(Action::Lanes), _) => ViewerIntent::ToggleLanes,
            (Some(Action::Continue), _) => return Some(Intent::Share),
            (Some(Action::Quit), _) => return Some(Intent::Quit),
            (_, Meaning::Confirm) => ViewerIntent::TakeOver { with_autopilot: false },
            _ => return None,
        };
        Some(intent.into())
    }

    fn shape_to_turn(&self, _: &App) -> Option<Shape> {
        Some(self.reel.level().shape())
    }

    fn has_board(&self) -> bool {
        true
    }

    fn look(&self) -> Option<Look> {
        Some(self.reel.level().look())
    }
}

pub(super) fn draw_board(
    viewer: &Viewer,
    ghost: Option<&Ghost>,
    animations: &mut Animations,
    ui: &mut Ui<'_>,
    area: Rect,
) {
    let Viewer { reel, clock, speed, lanes, .. } = viewer;
    let view = animations.place_board(ui, area, reel.level().shape());
    match reel {
        Reel::Round(tape) => {
            let coats = &Coat::of_seats(&tape.replay.players);
            RoundScene { board: tape.board(), clock, speed: *speed, coats }.draw(ui, &view)
        }
        Reel::Game(tape) => {
            let (board, stride) =
                (tape.board(), clock.stride(0).filter(|_| *speed <= FASTEST_GLIDE));
            animations.catch_up(ui, &view, board);
            let scene = Scene {
                stride: stride.map(|(stride, progress)| (stride, progress as f32)),
                lanes: lanes.as_ref().map_or(&[], |lanes| &lanes.steps),
                bonus: tape.replay().bonuses().in_view(board.steps()),
                ghost,
                aftermath: clock.aftermath as f32,
                ..Scene::still(board, &animations.regrowth)
            };
            scene.draw(ui, &view);
        }
    }
    ui.keep_animating(viewer.is_playing() || reel.is_at_end() && clock.aftermath < 3.0);
}

fn foot(viewer: &Viewer) -> Vec<Button> {
    let (icon, label) =
        if viewer.is_playing() { (Icon::PAUSE, "Pause") } else { (Icon::PLAY, "Watch") };
    let [slower, faster] = speed_buttons(ViewerIntent::Speed);
    let mut foot =
        vec![slower, Button::new(label, ViewerIntent::PlayOrPause).icon(icon).key("Space"), faster];
    let play_on = Button::new("Play on", ViewerIntent::TakeOver { with_autopilot: false })
        .icon(Icon::WHEEL)
        .key("Enter");
    foot.extend(viewer.reel.game().map(|_| play_on));
    foot.push(Button::new("Back", Intent::Back).icon(Icon::BACK).key("Esc"));
    foot
}

/// A track to drag along, between the steps that have been made and those that there are.
fn timeline<'a>(viewer: &'a Viewer, steps: [u64; 2], frame: Frame<'_>) -> Node<'a> {
    let track = picture(move |ui, area| {
        let mut is_held = viewer.is_scrubbing;
        for touch in ui.pointer.touches.clone() {
            let reach = Rect { x: area.x - ROOMY, w: area.w + 2.0 * ROOMY, ..area };
            let at = match touch {
                Touch::Down { at, .. } => Some(at / ui.scale).filter(|&at| reach.contains(at)),
                Touch::Dragged(at) => is_held.then_some(at / ui.scale),
                Touch::Up | Touch::Cancelled => None,
            };
            is_held = at.is_some();
            ui.send(ViewerIntent::Scrub(at.map(|at| f64::from((at.x - area.x) / area.w))));
        }
        let (moves, all_moves) = viewer.reel.place();
        let (done, y) = (area.w * moves as f32 / all_moves.max(1) as f32, area.center().y);
        let track = Rect { y: y - 3.0, h: 6.0, ..area };
        ui.fill(track, 3.0, ui.theme.raised);
        ui.fill(Rect { w: done, ..track }, 3.0, ui.theme.accent);
        ui.disc(vec2(track.x + done, y), 9.0, ui.theme.text);
    });
    let [so_far, total] = steps.map(words::number);
    // Both numbers have the total's room, so that the track stays put as the first grows.
    let room = 9.5 * total.len() as f32;
    let number = |number: String| note(number).fit(Fit::Squeezes).centred().width(room);
    let track = track.fill().widest(860.0).height(frame.least_control().max(32.0));
    let step = |symbol: Icon, by: i64| {
        icon_button(symbol, 14.0, ViewerIntent::SeekBy(by)).at_least(36.0, 32.0)
    };
    let (back, on) = (step(Icon::LESS, -1), step(Icon::GREATER, 1));
    let (so_far, total, line) =
        (number(so_far).tone(Tone::Plain), number(total), row().centre().gap(ROOMY));
    let passing_on = viewer.reel.game().map(|_| share()).into_iter().chain([save_gif()]);
    if frame.is_wide() {
        return line.with(back).with(so_far).with(track).with(total).with(on).with_all(passing_on);
    }
    let passing_on = row().fill().gather().gap(GAP).with_all(passing_on.map(Button::without_icon));
    let numbers = row().line_up().with(so_far).with(passing_on).with(total);
    column().gap(GAP).with(numbers).with(line.with(back).with(track).with(on))
}
