//! The replay viewer.

use macroquad::prelude::{Rect, vec2};

use super::animations::Animations;
use super::board_screen::{BoardScreen, Prompt};
use super::status_bar;
use super::versus::seats;
use crate::app::viewer::{Reel, Viewer};
use crate::app::{Adjustment, Intent, words};
use crate::record::keys::Action;
use crate::record::replay::RoundTape;
use crate::rules::grid::Direction;
use crate::text::{self, Tone};
use crate::ui::board::{FASTEST_GLIDE, RoundScene, Scene};
use crate::ui::input::{Key, Meaning, Touch};
use crate::ui::paint::{Frame, Icon};
use crate::ui::tree::{Button, Fit, Node, ROOMY, column, note, picture, row};

pub(super) fn key(key: &Key) -> Option<Intent> {
    Some(match (key.action, key.meaning) {
        (_, Meaning::Move(Direction::Left)) => Intent::SeekBy(-1),
        (_, Meaning::Move(Direction::Right)) => Intent::SeekBy(1),
        (_, Meaning::Move(Direction::Down)) => Intent::Jump(Adjustment::Less),
        (_, Meaning::Move(Direction::Up)) => Intent::Jump(Adjustment::More),
        (_, Meaning::Page(way)) => Intent::Jump(way),
        (_, Meaning::Edge(way)) => Intent::SeekBy(i64::MAX * i64::from(way.sign())),
        (Some(Action::Faster), _) => Intent::Speed(Adjustment::More),
        (Some(Action::Slower), _) => Intent::Speed(Adjustment::Less),
        (_, Meaning::Speed(way)) => Intent::Speed(way),
        _ if key.press.is_repeat => return None,
        (Some(Action::Pause), _) | (_, Meaning::Hold) => Intent::TogglePause,
        (Some(Action::Autopilot), _) => Intent::ToggleAutopilot,
        (Some(Action::Lanes), _) => Intent::ToggleLanes,
        (Some(Action::Quit), _) => Intent::Quit,
        (_, Meaning::Confirm) => Intent::TakeOver,
        _ => return None,
    })
}

pub(super) fn tree<'a>(
    viewer: &'a Viewer,
    animations: &'a mut Animations,
    frame: Frame<'_>,
) -> Node<'a> {
    let (board, replay) = (viewer.tape.board(), viewer.tape.replay());
    let scene = picture(move |ui, area| {
        let view = animations.place_board(ui, area, board.shape());
        animations.catch_up(ui, &view, board);
        let stride = viewer.clock.stride(0).filter(|_| viewer.speed <= FASTEST_GLIDE);
        let scene = Scene {
            stride: stride.map(|(stride, progress)| (stride, progress as f32)),
            lanes: viewer.lanes.as_ref().map_or(&[], |lanes| &lanes.steps),
            bonus: replay.bonuses().in_view(board.steps()),
            aftermath: viewer.clock.aftermath as f32,
            ..Scene::still(board, &animations.regrowth)
        };
        scene.draw(ui, &view);
    });
    let take_over = Button::new("Play on", Intent::TakeOver).icon(Icon::WHEEL).key("Enter");
    let screen = BoardScreen {
        bar: status_bar::tree(text::bar::of_replay(viewer), true, frame),
        trouble: None,
        board: scene,
        shape: board.shape(),
        below_board: timeline(viewer, [board.steps(), replay.steps()], frame),
        result: None,
        foot: foot(viewer, Some(take_over)),
    };
    screen.tree(frame)
}

pub(super) fn round_tree<'a>(
    viewer: &'a Viewer<RoundTape>,
    animations: &'a mut Animations,
    frame: Frame<'_>,
) -> Node<'a> {
    let tape = &viewer.tape;
    let (board, names) = (tape.board(), text::versus::names(&tape.replay.players));
    let verdict = text::versus::verdict(board, &names, &tape.replay.assisted);
    let verdict = verdict.map(|(title, text)| Prompt { title, text, ..Prompt::default() });
    let timeline = timeline(viewer, [board.steps(), tape.steps()], frame);
    let shape = board.level().shape();
    let scene = picture(move |ui, area| {
        let view = animations.place_board(ui, area, shape);
        RoundScene { board, clock: &viewer.clock, speed: viewer.speed }.draw(ui, &view);
    });
    let screen = BoardScreen {
        bar: seats::of_round(board, &names, frame),
        trouble: None,
        board: scene,
        shape,
        below_board: column().with(Prompt::place(verdict, frame)).with(timeline),
        result: None,
        foot: foot(viewer, None),
    };
    screen.tree(frame)
}

fn foot(viewer: &Viewer<impl Reel>, own: Option<Button>) -> Vec<Button> {
    let (icon, label) =
        if viewer.is_playing() { (Icon::PAUSE, "Pause") } else { (Icon::PLAY, "Play") };
    let mut foot = vec![
        Button::new("Slower", Intent::Speed(Adjustment::Less)).icon(Icon::SLOWER).key("−"),
        Button::new(label, Intent::TogglePause).icon(icon).key("Space"),
        Button::new("Faster", Intent::Speed(Adjustment::More)).icon(Icon::FASTER).key("+"),
    ];
    foot.extend(own);
    foot.push(Button::new("Back", Intent::Back).icon(Icon::BACK).key("Esc"));
    foot
}

/// A track to drag along, between the steps that have been made and those that there are.
fn timeline<'a>(viewer: &'a Viewer<impl Reel>, steps: [u64; 2], frame: Frame<'_>) -> Node<'a> {
    let track = picture(move |ui, area| {
        let mut is_held = viewer.is_scrubbing;
        for touch in ui.pointer.touches.clone() {
            let reach = Rect { x: area.x - ROOMY, w: area.w + 2.0 * ROOMY, ..area };
            let at = match touch {
                Touch::Down { at, .. } => Some(at / ui.scale).filter(|&at| reach.contains(at)),
                Touch::Dragged(at) => is_held.then_some(at / ui.scale),
                Touch::Up => None,
            };
            is_held = at.is_some();
            ui.send(Intent::Scrub(at.map(|at| f64::from((at.x - area.x) / area.w))));
        }
        let (moves, all_moves) = viewer.tape.place();
        let (done, y) = (area.w * moves as f32 / all_moves.max(1) as f32, area.center().y);
        let track = Rect { y: y - 3.0, h: 6.0, ..area };
        ui.fill(track, 3.0, ui.theme.raised);
        ui.fill(Rect { w: done, ..track }, 3.0, ui.theme.accent);
        ui.disc(vec2(track.x + done, y), 9.0, ui.theme.text);
        let has_just_ended = viewer.tape.is_at_end() && viewer.clock.aftermath < 3.0;
        ui.keep_animating(viewer.is_playing() || has_just_ended);
    });
    let [so_far, total] = steps.map(words::number);
    // Both numbers have the total's room, so that the track stays put as the first grows.
    let room = 9.5 * total.len() as f32;
    let number = |number: String| note(number).fit(Fit::Squeezes).centred().width(room);
    let track = track.fill().widest(860.0).height(frame.least_control().max(32.0));
    row().centre().gap(ROOMY).with(number(so_far).tone(Tone::Plain)).with(track).with(number(total))
}
