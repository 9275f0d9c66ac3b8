//! The editor's drawing area: zooming, the cell under the mouse, and the shaded cells.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use crate::app::brush::{Axis, Tool};
use crate::app::editor::EditorScreen;
use crate::app::{Adjustment, Edit};
use crate::rules::level::{Fault, Mark};
use crate::ui::board::{self, View};
use crate::ui::command::Drawer;
use crate::ui::input::{Key, Meaning, Pinch, Presser, Touch};
use crate::ui::paint::{Ui, inset};
use crate::ui::theme::blend;

const LARGEST_CELL: f32 = 56.0;
const ZOOM_STEP: f32 = 1.5;

pub(in crate::ui::screens) struct Canvas {
    zoom: f32,
    /// The point of the map in the middle of the frame, in cells.
    focus: Vec2,
    follows_cursor: bool,
    /// Whether a drag moves the map, and doesn't paint.
    pub is_panning: bool,
    pub drawer: Drawer,
    pub palette_page: usize,
    /// Where a finger has landed. It paints only once it moves or is lifted, since it may be
    /// resting, or the first half of a pinch.
    landing: Option<Vec2>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            focus: Vec2::ZERO,
            follows_cursor: true,
            is_panning: false,
            drawer: Drawer::default(),
            palette_page: 0,
            landing: None,
        }
    }
}

impl Canvas {
    pub(super) fn key(&mut self, key: &Key) -> Option<Edit> {
        self.follows_cursor = true;
        match key.meaning {
            Meaning::Move(way) => return Some(Edit::Move(way)),
            Meaning::Page(Adjustment::Less) => self.zoom(Adjustment::More),
            Meaning::Page(Adjustment::More) => self.zoom(Adjustment::Less),
            _ => {}
        }
        None
    }

    pub fn zoom(&mut self, way: Adjustment) {
        self.zoom *= ZOOM_STEP.powi(way.sign());
    }

    /// Answers the pointer, and returns where the map lies.
    pub(super) fn point(&mut self, ui: &mut Ui<'_>, area: Rect, screen: &EditorScreen) -> View {
        let (frame, at) = (ui.pixels(area), ui.pointer.at);
        if ui.pointer.wheel != 0.0 && frame.contains(at) {
            self.zoom_about(ui, area, screen, [at; 2], 1.3_f32.powf(ui.pointer.wheel));
        }
        if let Some(Pinch { from, to }) = ui.pointer.pinch {
            let [before, now] = [from, to].map(|[one, other]| one.distance(other).max(1.0));
            let middles = [from, to].map(|[one, other]| one.midpoint(other));
            self.follows_cursor = false;
            self.zoom_about(ui, area, screen, middles, now / before);
        }
        let view = self.view(ui, area, screen);
        if !self.is_panning {
            self.paint(ui, &view);
        } else if ui.pointer.hold.is_some_and(|hold| frame.contains(hold.start)) {
            (self.focus, self.follows_cursor) = (self.focus - ui.pointer.drag / view.cell, false);
        }
        self.view(ui, area, screen)
    }

    /// Zooms by a factor, so that the point of the map that was at `from` comes to be at `to`.
    fn zoom_about(
        &mut self,
        ui: &Ui<'_>,
        area: Rect,
        screen: &EditorScreen,
        [from, to]: [Vec2; 2],
        factor: f32,
    ) {
        let view = self.view(ui, area, screen);
        let held = self.focus + (from - view.frame.center()) / view.cell;
        self.zoom *= factor;
        self.focus = held - (to - view.frame.center()) / self.view(ui, area, screen).cell;
    }

    fn paint(&mut self, ui: &mut Ui<'_>, view: &View) {
        let (corner, far_corner) = (view.frame.point(), view.frame.point() + view.frame.size());
        let point = |at: Vec2| Edit::Point(view.cell_at(at.clamp(corner, far_corner)));
        let begin = |at: Vec2, erases: bool| [Edit::Lift, point(at), Edit::Press { erases }];
        let mut edits: Vec<Edit> = Vec::new();
        for &touch in &ui.pointer.touches {
            let landing = self.landing.take().into_iter().flat_map(|at| begin(at, false));
            match touch {
                Touch::Down { at, .. } if !view.visible().contains(at) => edits.push(Edit::Lift),
                Touch::Down { at, by: Presser::Finger(_) } => self.landing = Some(at),
                Touch::Down { at, by } => edits.extend(begin(at, by == Presser::RightButton)),
                Touch::Dragged(at) => edits.extend(landing.chain([point(at)])),
                Touch::Up => edits.extend(landing.chain([Edit::Lift])),
                Touch::Cancelled => edits.push(Edit::CallOff),
            }
        }
        if ui.pointer.has_moved && view.visible().contains(ui.pointer.at) {
            edits.push(point(ui.pointer.at));
        }
        self.follows_cursor &= edits.is_empty();
        edits.into_iter().for_each(|edit| ui.send(edit));
    }

    fn view(&mut self, ui: &Ui<'_>, area: Rect, screen: &EditorScreen) -> View {
        let largest = LARGEST_CELL * ui.scale;
        let whole = View::fit(screen.editor.drawing().tiles.shape, ui.pixels(area), largest);
        self.zoom = self.zoom.min(largest / whole.cell).max(1.0);
        let cell = if self.zoom > 1.0 { (whole.cell * self.zoom).ceil() } else { whole.cell };
        let cells = whole.bounds().size() / whole.cell;
        let half = (whole.frame.size() / cell / 2.0).min(cells / 2.0);
        if self.follows_cursor {
            let (cursor, reach) = (
                vec2(f32::from(screen.cursor.x), f32::from(screen.cursor.y)),
                (half - 2.0).max(Vec2::ZERO),
            );
            self.focus = self.focus.clamp(cursor - reach, cursor + reach);
        }
        self.focus = self.focus.max(half).min(cells - half);
        View { cell, origin: (whole.frame.center() - self.focus * cell).round(), ..whole }
    }
}

pub(super) fn draw(ui: &mut Ui<'_>, view: &View, screen: &EditorScreen) {
    ui.batch.clip(Some(inset(view.frame, -7.0)));
    // What lies outside the level's outline is background, but can still be drawn on.
    ui.batch.rect(view.bounds(), ui.theme.floor[0].with_alpha(0.3));
    board::draw_setup(ui, view, screen.editor.drawing());
    if let Some(survey) = &screen.check.survey {
        for cell in survey
            .marks
            .cells_where(Option::is_some)
            .filter(|&cell| view.frame.overlaps(&view.square(cell)))
        {
            if let Some(mark) = survey.marks[cell] {
                draw_mark(ui, view.square(cell), mark);
            }
        }
    }
    if let Some(cell) = screen.check.level.as_ref().err().and_then(Fault::cell) {
        ui.batch.ring(view.centre(cell), view.cell.max(12.0) * 0.85, ui.theme.danger);
    }
    let (brush, ink) = (screen.brush(), ui.theme.snake[0]);
    for axis in [Axis::LeftRight, Axis::TopBottom] {
        if brush.mirror.has(axis) {
            draw_axis(ui, view, axis);
        }
    }
    if brush.tool != Tool::Snake {
        for image in brush.mirror.images(view.shape, screen.cursor) {
            draw_cursor(ui, view.square(image), blend(ink, ui.theme.floor[0], 0.55));
        }
    }
    draw_cursor(ui, view.square(screen.cursor), ink);
    ui.batch.unclip();
}

fn draw_cursor(ui: &mut Ui<'_>, cell: Rect, colour: Color) {
    let (square, width) = (inset(cell, -1.0), 2.0 * ui.scale.round().max(1.0));
    for (x, y) in [(square.x, square.y), (square.right() - width, square.bottom() - width)] {
        ui.batch.rect(Rect::new(square.x, y, square.w, width), colour);
        ui.batch.rect(Rect::new(x, square.y, width, square.h), colour);
    }
}

/// A dashed line through the middle of the map, as far as that shows.
fn draw_axis(ui: &mut Ui<'_>, view: &View, axis: Axis) {
    let (middle, shown) = (view.bounds().center().round(), inset(view.visible(), -6.0));
    let half = ui.scale.round().max(1.0);
    let (dash, pitch) = (8.0 * half, 14.0 * half);
    let length = if axis == Axis::LeftRight { shown.h } else { shown.w };
    for along in (0..=((length - dash) / pitch) as u16).map(|n: u16| pitch * f32::from(n)) {
        let dash = match axis {
            Axis::LeftRight => Rect::new(middle.x - half, shown.y + along, 2.0 * half, dash),
            Axis::TopBottom => Rect::new(shown.x + along, middle.y - half, dash, 2.0 * half),
        };
        ui.batch.rect(dash, ui.theme.accent.with_alpha(0.7));
    }
}

/// Sealed cells are hatched, dead ends dotted and doors ringed, so colour isn't the only sign.
pub(super) fn draw_mark(ui: &mut Ui<'_>, square: Rect, mark: Mark) {
    let colour = match mark {
        Mark::Sealed => ui.theme.food,
        Mark::DeadEnd => ui.theme.block,
        Mark::Door => ui.theme.snake[1],
    };
    ui.batch.rect(square, colour.with_alpha(0.3));
    let (centre, size) = (square.center(), square.w);
    match mark {
        _ if size < 8.0 => {}
        Mark::Sealed => ui.batch.band(
            [centre + vec2(-0.3, 0.3) * size, centre + vec2(0.3, -0.3) * size],
            [size * 0.04; 2],
            [colour; 2],
        ),
        Mark::DeadEnd => ui.batch.disc(centre, size * 0.12, colour),
        Mark::Door => ui.batch.ring(centre, size * 0.28, colour),
    }
}
