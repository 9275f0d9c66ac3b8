//! The editor's drawing area: painting by mouse or keyboard, zooming, and the shaded cells.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::app::editor::{Editor, Tool};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::{Mark, Setup, Survey};
use crate::ui::board::{self, View};
use crate::ui::input::{Key, Touch};
use crate::ui::paint::{Ui, inset};

const LARGEST_CELL: f32 = 56.0;

pub(super) struct Canvas {
    cursor: Cell,
    /// The tool of the stroke under way.
    stroke: Option<Tool>,
    zoom: f32,
    /// The point of the map in the middle of the frame, in cells.
    focus: Vec2,
    follows_cursor: bool,
}

impl Canvas {
    pub fn new(drawing: &Setup) -> Self {
        let shape = drawing.tiles.shape;
        let cursor = Cell::new(shape.width / 2, shape.height / 2);
        Self { cursor, stroke: None, zoom: 1.0, focus: Vec2::ZERO, follows_cursor: true }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn lift(&mut self, editor: &mut Editor) {
        self.stroke = None;
        editor.lift();
    }

    /// Space paints and Delete erases; held, they go on doing so as the cursor moves.
    pub fn key(&mut self, editor: &mut Editor, tool: Tool, key: &Key, way: Option<Direction>) {
        self.keep_cursor_on(editor.drawing());
        match (way, key.name.as_str()) {
            (Some(way), _) => {
                let shape =
                    crate::rules::grid::Shape { wrap: false, ..editor.drawing().tiles.shape };
                self.cursor = shape.step(self.cursor, way).unwrap_or(self.cursor);
            }
            (_, "Space") => self.stroke = Some(tool),
            (_, "Delete" | "Backspace") => self.stroke = Some(Tool::Erase),
            (_, "PageUp") => self.zoom *= 1.5,
            (_, "PageDown") => self.zoom /= 1.5,
            _ => return,
        }
        self.follows_cursor = true;
        self.stroke.into_iter().for_each(|tool| editor.paint(tool, self.cursor));
    }

    /// Answers the mouse, and returns where the map lies.
    pub fn point(&mut self, ui: &Ui<'_>, area: Rect, editor: &mut Editor, tool: Tool) -> View {
        self.keep_cursor_on(editor.drawing());
        let mut view = self.view(ui, area, editor.drawing());
        let at = ui.pointer.at;
        if ui.pointer.wheel != 0.0 && view.frame.contains(at) {
            let under_pointer = (at - view.origin) / view.cell;
            self.zoom *= 1.3_f32.powf(ui.pointer.wheel);
            self.focus = under_pointer
                - (at - view.frame.center()) / self.view(ui, area, editor.drawing()).cell;
            view = self.view(ui, area, editor.drawing());
        }
        for &touch in &ui.pointer.touches {
            match touch {
                Touch::Down { at, is_right } if view.visible().contains(at) => {
                    editor.lift();
                    self.stroke = Some(if is_right { Tool::Erase } else { tool });
                }
                Touch::Up => self.lift(editor),
                _ => {}
            }
            if let (Touch::Down { at, .. } | Touch::Dragged(at), Some(tool)) = (touch, self.stroke)
            {
                editor.paint(
                    tool,
                    view.cell_at(
                        at.clamp(view.frame.point(), view.frame.point() + view.frame.size()),
                    ),
                );
            }
        }
        if ui.pointer.is_active() && view.visible().contains(at) {
            (self.cursor, self.follows_cursor) = (view.cell_at(at), false);
        }
        view
    }

    fn keep_cursor_on(&mut self, drawing: &Setup) {
        let shape = drawing.tiles.shape;
        self.cursor =
            Cell::new(self.cursor.x.min(shape.width - 1), self.cursor.y.min(shape.height - 1));
    }

    fn view(&mut self, ui: &Ui<'_>, area: Rect, drawing: &Setup) -> View {
        let largest = LARGEST_CELL * ui.scale;
        let whole = View::fit(drawing.tiles.shape, ui.pixels(area), largest);
        self.zoom = self.zoom.min(largest / whole.cell).max(1.0);
        let cell = if self.zoom > 1.0 { (whole.cell * self.zoom).ceil() } else { whole.cell };
        let cells = whole.bounds().size() / whole.cell;
        let half = (whole.frame.size() / cell / 2.0).min(cells / 2.0);
        if self.follows_cursor {
            let (cursor, reach) = (
                vec2(f32::from(self.cursor.x), f32::from(self.cursor.y)),
                (half - 2.0).max(Vec2::ZERO),
            );
            self.focus = self.focus.clamp(cursor - reach, cursor + reach);
        }
        self.focus = self.focus.max(half).min(cells - half);
        View { cell, origin: (whole.frame.center() - self.focus * cell).round(), ..whole }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, view: &View, drawing: &Setup, survey: Option<&Survey>) {
        ui.batch.clip(Some(inset(view.frame, -7.0)));
        board::draw_setup(ui, view, drawing);
        if let Some(survey) = survey {
            for cell in survey
                .marks
                .cells_where(Option::is_some)
                .filter(|&cell| view.frame.overlaps(&view.square(cell)))
            {
                survey.marks[cell]
                    .into_iter()
                    .for_each(|mark| draw_mark(ui, view.square(cell), mark));
            }
        }
        let (square, width) =
            (inset(view.square(self.cursor), -1.0), 2.0 * ui.scale.round().max(1.0));
        for (x, y) in [(square.x, square.y), (square.right() - width, square.bottom() - width)] {
            ui.batch.rect(Rect::new(square.x, y, square.w, width), ui.theme.snake[0]);
            ui.batch.rect(Rect::new(x, square.y, width, square.h), ui.theme.snake[0]);
        }
        ui.batch.clip(None);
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
