//! The replay viewer.

use macroquad::prelude::Rect;

use super::notices::Notice;
use super::stage::{self, Stage};
use super::status_bar;
use super::versus::seats;
use crate::app::viewer::{Reel, Viewer};
use crate::app::{Intent, Way, words};
use crate::record::keys::Action;
use crate::record::replay::RoundTape;
use crate::rules::grid::{Direction, Shape};
use crate::text;
use crate::ui::board::{FASTEST_GLIDE, RoundScene, Scene, View};
use crate::ui::input::{Key, Meaning, Touch};
use crate::ui::paint::{Hint, Icon, Style, Ui, inset};

const TIMELINE: f32 = 32.0;

pub(super) fn key(key: &Key) -> Option<Intent> {
    Some(match (key.action, key.meaning) {
        (_, Meaning::Move(Direction::Left)) => Intent::SeekBy(-1),
        (_, Meaning::Move(Direction::Right)) => Intent::SeekBy(1),
        (_, Meaning::Move(Direction::Down)) => Intent::Jump(Way::Less),
        (_, Meaning::Move(Direction::Up)) => Intent::Jump(Way::More),
        (_, Meaning::Page(way)) => Intent::Jump(way),
        (_, Meaning::Edge(way)) => Intent::SeekBy(i64::MAX * i64::from(way.sign())),
        (Some(Action::Faster), _) => Intent::Speed(Way::More),
        (Some(Action::Slower), _) => Intent::Speed(Way::Less),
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

pub(super) fn draw_round(viewer: &Viewer<RoundTape>, stage: &mut Stage, ui: &mut Ui<'_>) {
    let tape = &viewer.tape;
    let (board, names) = (tape.board(), text::versus::names(&tape.replay.players));
    let verdict = text::versus::verdict(board, &names, &tape.replay.assisted)
        .map(|(title, text)| Notice { title, text, ..Notice::default() });
    let view =
        make_room(viewer, stage, ui, board.level().shape(), verdict, [board.steps(), tape.steps()]);
    RoundScene { board, clock: &viewer.clock, speed: viewer.speed }.draw(ui, &view);
    stage.draw_effects(ui, &view);
    seats::draw_round(board, &names, ui);
    ui.foot(&foot(viewer, None));
}

pub(super) fn draw(viewer: &Viewer, stage: &mut Stage, ui: &mut Ui<'_>) {
    let (board, speed) = (viewer.tape.board(), viewer.speed);
    let view = make_room(
        viewer,
        stage,
        ui,
        board.shape(),
        None,
        [board.steps(), viewer.tape.replay().steps()],
    );
    stage.catch_up(ui, &view, board);
    let stride = viewer.clock.stride(0).filter(|_| speed <= FASTEST_GLIDE);
    Scene {
        stride: stride.map(|(stride, progress)| (stride, progress as f32)),
        lanes: viewer.lanes.as_ref().map_or(&[], |lanes| &lanes.steps),
        bonus: viewer.tape.replay().bonuses().in_view(board.steps()),
        aftermath: viewer.clock.aftermath as f32,
        ..Scene::still(board, &stage.regrowth)
    }
    .draw(ui, &view);
    stage.draw(ui, &view, board);
    status_bar::draw(&text::bar::of_replay(viewer), ui);
    ui.foot(&foot(viewer, Some(Hint::new(Icon::WHEEL, "Take over", "Enter", Intent::TakeOver))));
}

/// Draws the notices and the timeline, with the steps made and in all, and returns the board's place.
fn make_room(
    viewer: &Viewer<impl Reel>,
    stage: &mut Stage,
    ui: &mut Ui<'_>,
    shape: Shape,
    prompt: Option<Notice>,
    steps: [u64; 2],
) -> View {
    let whole = stage::area(ui);
    let view = stage.make_room(
        ui,
        (Rect { h: whole.h - TIMELINE, ..whole }, shape),
        &stage::notices(ui, prompt),
        true,
    );
    ui.keep_animating(
        viewer.is_playing() || (viewer.tape.is_at_end() && viewer.clock.aftermath < 3.0),
    );
    draw_timeline(viewer, ui, Rect { y: whole.bottom() - TIMELINE, h: TIMELINE, ..whole }, steps);
    view
}

fn foot(viewer: &Viewer<impl Reel>, own: Option<Hint>) -> Vec<Hint> {
    let (icon, label) =
        if viewer.is_playing() { (Icon::PAUSE, "Pause") } else { (Icon::PLAY, "Play") };
    let shared = [
        Hint::new(Icon::SLOWER, "Slower", "−", Intent::Speed(Way::Less)),
        Hint::new(icon, label, "Space", Intent::TogglePause),
        Hint::new(Icon::FASTER, "Faster", "+", Intent::Speed(Way::More)),
    ];
    shared
        .into_iter()
        .chain(own)
        .chain([Hint::new(Icon::BACK, "Back", "Esc", Intent::Back)])
        .collect()
}

fn draw_timeline(viewer: &Viewer<impl Reel>, ui: &mut Ui<'_>, area: Rect, steps: [u64; 2]) {
    let (theme, (moves, all_moves), [so_far, total]) =
        (ui.theme, viewer.tape.place(), steps.map(words::number));
    let width =
        (area.w - 2.0 * (ui.width(&total, Style::new(14.0, theme.muted)) + 24.0)).min(860.0);
    let track = Rect::new(area.center().x - width / 2.0, area.center().y, width, 6.0);
    let mut is_held = viewer.is_scrubbing;
    for touch in ui.pointer.touches.clone() {
        let at = match touch {
            Touch::Down { at, .. } => {
                Some(at).filter(|&at| inset(track, -19.0).contains(at / ui.scale))
            }
            Touch::Dragged(at) => is_held.then_some(at),
            Touch::Up => None,
        };
        is_held = at.is_some();
        ui.send(Intent::Scrub(at.map(|at| f64::from((at.x / ui.scale - track.x) / track.w))));
    }
    let (done, y) = (track.w * moves as f32 / all_moves.max(1) as f32, track.center().y);
    ui.fill(track, 3.0, theme.raised);
    ui.fill(Rect { w: done, ..track }, 3.0, theme.accent);
    ui.disc(track.x + done, y, 9.0, theme.text);
    ui.text(&so_far, track.x - 18.0, y, Style::new(14.0, theme.text).right());
    ui.text(&total, track.right() + 18.0, y, Style::new(14.0, theme.muted));
}
