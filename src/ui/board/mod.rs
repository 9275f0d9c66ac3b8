//! Pictures of a level and a game on it, at any size.

mod effects;
mod fixtures;
mod ground;
pub(super) mod overlays;
mod pattern;
mod regrowth;
mod round;
mod snake;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::paint::Ui;
use crate::app::play::UnfilledCells;
use crate::rules::game::{Board, Ending, Stride};
use crate::rules::grid::{Cell, Direction, Shape};
use crate::rules::level::{Setup, Tiles};
pub(super) use effects::Effects;
pub(super) use fixtures::{draw_gate, draw_key, draw_portal};
pub(super) use ground::{draw_block, draw_food};
pub(super) use overlays::{draw_mistake, draw_refusal, draw_way_out};
pub(super) use regrowth::Regrowth;
pub(super) use round::{RoundScene, draw_swatch};
use snake::{Mood, SnakeFigure};

/// Smaller cells than this, in pixels, are drawn without ornament.
const DETAILED: f32 = 9.0;
/// The widest that a game's or a replay's cells get, in units.
pub(super) const LARGEST_CELL: f32 = 84.0;
/// Faster than this, a step is over before a frame could show it gliding.
pub(super) const FASTEST_GLIDE: f64 = 60.0;

/// Where a map lies in the window, in pixels.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub shape: Shape,
    pub origin: Vec2,
    pub cell: f32,
    /// The part of the window that it may draw in.
    pub frame: Rect,
}

impl View {
    /// The largest view that fits. Cells are whole pixels wide unless they are tiny.
    pub fn fit(shape: Shape, frame: Rect, largest_cell: f32) -> Self {
        let cells = vec2(f32::from(shape.width), f32::from(shape.height));
        let cell = (frame.size() / cells).min_element().clamp(0.05, largest_cell);
        let cell = if cell < 4.0 { cell } else { cell.floor() };
        Self { shape, origin: (frame.center() - cells * cell / 2.0).round(), cell, frame }
    }

    pub fn bounds(&self) -> Rect {
        let size = vec2(f32::from(self.shape.width), f32::from(self.shape.height)) * self.cell;
        Rect::new(self.origin.x, self.origin.y, size.x, size.y)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let corner = self.centre(cell) - self.cell / 2.0;
        Rect::new(corner.x, corner.y, self.cell, self.cell)
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.origin + (vec2(f32::from(cell.x), f32::from(cell.y)) + 0.5) * self.cell
    }

    /// The cell nearest a point.
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let at = (point - self.origin) / self.cell;
        Cell::new((at.x as u16).min(self.shape.width - 1), (at.y as u16).min(self.shape.height - 1))
    }

    /// The part of the map that shows.
    pub fn visible(&self) -> Rect {
        self.bounds().intersect(self.frame).unwrap_or_default()
    }
}

fn unit(way: Direction) -> Vec2 {
    let (x, y) = way.offset();
    vec2(x as f32, y as f32)
}

/// The halves of the step between two cells: from the middle of each, toward the other. They
/// don't meet across a joined edge or through a portal.
fn halves(view: &View, tiles: &Tiles, from: Cell, to: Cell) -> [Vec2; 2] {
    [(from, to), (to, from)].map(|(here, there)| {
        tiles.direction(here, there).map_or(Vec2::ZERO, unit) * view.cell / 2.0
    })
}

/// A level as it starts, for a thumbnail or the editor.
pub(super) fn draw_setup(ui: &mut Ui<'_>, view: &View, setup: &Setup) {
    ground::draw(ui, view, &setup.tiles, &setup.zones(), |cell| setup.tiles[cell]);
    setup.foods.iter().for_each(|&food| draw_food(ui, view.centre(food), view.cell));
    SnakeFigure::still(&setup.tiles, setup.snake.clone()).draw(ui, view);
    fixtures::draw_portals(ui, view, &setup.tiles);
}

/// A game at one moment.
pub(super) struct Scene<'a> {
    pub board: &'a Board,
    /// The last step, and how far through it the snake has glided.
    pub stride: Option<(Stride, f32)>,
    /// The step of each meal.
    pub meals: &'a [u64],
    pub regrowth: &'a Regrowth,
    pub route: &'a [Cell],
    pub lanes: &'a [(Cell, Direction)],
    /// What is left over, if the game ended where the autopilot could get no further.
    pub unfilled: Option<&'a UnfilledCells>,
    /// Seconds since the game ended.
    pub aftermath: f32,
}

impl<'a> Scene<'a> {
    pub fn still(board: &'a Board, regrowth: &'a Regrowth) -> Self {
        Self {
            board,
            stride: None,
            meals: &[],
            regrowth,
            route: &[],
            lanes: &[],
            unfilled: None,
            aftermath: 0.0,
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, view: &View) {
        let board = self.board;
        let stride = self.stride.filter(|_| !ui.reduced_motion);
        ground::draw(ui, view, board.level().tiles(), board.level().zones(), |cell| {
            board.tile(cell)
        });
        if let Some(unfilled) = self.unfilled {
            overlays::draw_unfilled(ui, view, unfilled, (2.0 * self.aftermath).min(1.0));
        }
        // A snake that crosses a joined edge must not poke out of the map.
        ui.batch.clip(Some(view.bounds()).filter(|_| view.shape.wrap));
        overlays::draw_route(ui, view, board, self.route);
        self.regrowth.draw_husks(ui, view);
        let meal = stride.filter(|(stride, _)| stride.event.is_meal());
        for (index, &food) in board.foods().iter().enumerate().rev() {
            let is_newest = index + 1 == board.foods().len() && !board.level().is_puzzle();
            let growth =
                meal.filter(|_| is_newest).map_or(1.0, |(_, progress)| overshoot(progress));
            self.regrowth.draw_food(ui, view.centre(food), view.cell * growth);
        }
        if let Some((_, progress)) = meal {
            draw_food(ui, view.centre(board.head()), view.cell * (1.0 - progress * progress));
        }
        if let Some((_, progress)) =
            stride.filter(|(stride, _)| stride.event.is_gain() && meal.is_none())
        {
            draw_key(ui, view.centre(board.head()), view.cell * (1.0 - progress * progress));
        }
        let mood = match board.ending() {
            Some(Ending::Died { .. }) => Mood::Dead,
            None if self.unfilled.is_none() => Mood::Alive(Some(board.nearest_food())),
            _ => Mood::Proud(if ui.reduced_motion { 0.0 } else { self.aftermath }),
        };
        let is_digesting = !ui.reduced_motion && matches!(mood, Mood::Alive(_));
        let meals = if is_digesting { self.meals } else { &[] };
        SnakeFigure::moving(board, stride, meals, mood).draw(ui, view);
        overlays::draw_lanes(ui, view, self.lanes);
        ui.batch.clip(None);
        fixtures::draw_portals(ui, view, board.level().tiles());
        if let Some(Ending::Died { way, .. }) = board.ending() {
            overlays::draw_crash(
                ui,
                view,
                view.centre(board.head()) + unit(way) * view.cell * 0.62,
                self.aftermath,
            );
        }
    }

    /// Rings the head, so that a player can find it. `pulse` runs from 0 to 1.
    pub fn point_out_head(&self, ui: &mut Ui<'_>, view: &View, pulse: f32) {
        let ahead = self.board.heading().filter(|&way| self.board.is_open(way));
        overlays::draw_beacon(
            ui,
            view,
            (self.board.head(), ahead),
            ui.theme.snake[0],
            if ui.reduced_motion { 0.7 } else { pulse },
        );
    }
}

/// Rises from 0 to a little past 1, and settles on it.
fn overshoot(progress: f32) -> f32 {
    let left = progress - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}
