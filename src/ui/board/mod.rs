//! Pictures of a level and a game on it, at any size.

mod coat;
mod country;
mod effects;
mod face;
mod fixtures;
mod ghost;
mod ground;
mod hats;
pub(super) mod overlays;
mod pieces;
mod regrowth;
mod round;
mod scenery;
mod snake;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::paint::Ui;
use super::turn::{Turn, cells};
use crate::app::clock::BITE;
use crate::app::ghost::Ghost;
use crate::app::play::UnfilledCells;
use crate::record::skin::Skin;
use crate::rules::game::{Board, Bonus, Ending, Event, Stride};
use crate::rules::grid::{Cell, Direction, Shape};
use crate::rules::level::{Setup, Tiles};
pub(super) use coat::Coat;
pub(super) use country::{draw_country, draw_home};
pub(super) use effects::Effects;
use face::Mood;
pub(super) use face::draw_portrait;
pub(super) use fixtures::{draw_gate, draw_key, draw_portal};
pub(super) use ground::{draw_block, draw_food};
pub(super) use overlays::{draw_mistake, draw_refusal, draw_way_out};
pub(super) use pieces::draw_piece;
pub(super) use regrowth::Regrowth;
pub(super) use round::{RoundScene, draw_swatch};
pub(super) use scenery::draw_backdrop;
use snake::SnakeFigure;

/// Smaller cells than this, in pixels, are drawn without ornament.
const DETAILED: f32 = 9.0;
/// The widest that a game's or a replay's cells get, in units.
pub(super) const LARGEST_CELL: f32 = 84.0;
/// Faster than this, a step is over before a frame could show it gliding.
pub(super) const FASTEST_GLIDE: f64 = 60.0;
/// From the last step until the tail has gone down the burrow.
pub(super) const SECONDS_TO_SLIDE: f32 = 0.95;

/// Where a map lies in the window, in pixels.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub shape: Shape,
    pub turn: Turn,
    /// The top left corner as it is seen.
    pub origin: Vec2,
    pub cell: f32,
    /// The part of the window that it may draw in.
    pub frame: Rect,
}

impl View {
    /// The largest view that fits, with the map upright.
    pub fn fit(shape: Shape, frame: Rect, largest_cell: f32) -> Self {
        Self::turned(shape, Turn::Upright, frame, largest_cell)
    }

    /// The largest view that fits. Cells are whole pixels wide unless they are tiny.
    pub fn turned(shape: Shape, turn: Turn, frame: Rect, largest_cell: f32) -> Self {
        let cells = cells(turn.seen_shape(shape));
        let cell = (frame.size() / cells).min_element().clamp(0.05, largest_cell);
        let cell = if cell < 4.0 { cell } else { cell.floor() };
        Self { shape, turn, origin: (frame.center() - cells * cell / 2.0).round(), cell, frame }
    }

    /// For effects that belong to no board.
    pub fn of_window(ui: &Ui<'_>) -> Self {
        let (pixels, cells) = (ui.pixels(ui.whole()), ui.frame.size / LARGEST_CELL);
        let shape = Shape { width: cells.x as u16, height: cells.y as u16, wrap: false };
        Self::fit(shape, pixels, f32::MAX)
    }

    /// The same place in the window, for cells that are counted as they are seen.
    fn as_seen(&self) -> Self {
        Self { shape: self.turn.seen_shape(self.shape), turn: Turn::Upright, ..*self }
    }

    pub fn bounds(&self) -> Rect {
        let size = cells(self.turn.seen_shape(self.shape)) * self.cell;
        Rect::new(self.origin.x, self.origin.y, size.x, size.y)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let corner = self.centre(cell) - self.cell / 2.0;
        Rect::new(corner.x, corner.y, self.cell, self.cell)
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        let seen = self.turn.seen_cell(self.shape, cell);
        self.origin + (vec2(f32::from(seen.x), f32::from(seen.y)) + 0.5) * self.cell
    }

    /// A step on the map, as a line of length 1 in the window.
    fn unit(&self, way: Direction) -> Vec2 {
        unit(self.turn.seen_way(way))
    }

    /// A point of the window, in cells from the map's own top left corner.
    pub fn map_point(&self, point: Vec2) -> Vec2 {
        self.turn.map_point(self.shape, (point - self.origin) / self.cell)
    }

    /// The cell nearest a point.
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let at = self.map_point(point);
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
        tiles.direction(here, there).map_or(Vec2::ZERO, |way| view.unit(way)) * view.cell / 2.0
    })
}

/// A level as it starts, for a thumbnail or the editor.
pub(super) fn draw_setup(ui: &mut Ui<'_>, view: &View, setup: &Setup) {
    draw_in_skin(ui, view, setup, ui.frame.cx.settings.skin);
}

pub(super) fn draw_in_skin(ui: &mut Ui<'_>, view: &View, setup: &Setup, skin: Skin) {
    let look = ui.dress(setup.look);
    ground::draw(ui, view, &setup.tiles, &setup.zones(), |cell| setup.tiles[cell]);
    pieces::draw_at_start(ui, view, &setup.tiles);
    setup.foods.iter().for_each(|&food| draw_food(ui, view.centre(food), view.cell));
    SnakeFigure::still(&setup.tiles, setup.snake.clone()).wearing(Coat::Skin(skin)).draw(ui, view);
    fixtures::draw_portals(ui, view, &setup.tiles);
    ui.dress(look);
}

/// A level as it starts, as large as fits in an area.
pub(super) fn draw_thumbnail(ui: &mut Ui<'_>, area: Rect, setup: &Setup) {
    draw_setup(ui, &View::fit(setup.tiles.shape, ui.pixels(area), f32::MAX), setup);
}

/// A game at one moment.
pub(super) struct Scene<'a> {
    pub board: &'a Board,
    /// The last step, and how far through it the snake has glided.
    pub stride: Option<(Stride, f32)>,
    /// The step of each meal.
    pub meals: &'a [u64],
    pub bonus: Option<Bonus>,
    pub ghost: Option<&'a Ghost>,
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
            bonus: None,
            ghost: None,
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
        let progress = stride.filter(|it| it.0.event.is_move()).map_or(1.0, |it| it.1);
        pieces::draw_in_play(ui, view, board, progress);
        if let Some(unfilled) = self.unfilled {
            overlays::draw_unfilled(ui, view, unfilled, (2.0 * self.aftermath).min(1.0));
        }
        // A snake that crosses a joined edge must not poke out of the map.
        ui.batch.clip(Some(view.bounds()).filter(|_| view.shape.wrap));
        overlays::draw_route(ui, view, board, self.route);
        self.ghost.into_iter().for_each(|it| ghost::draw(ui, view, it, board, progress));
        self.regrowth.draw_husks(ui, view);
        let meal = stride.filter(|(stride, _)| stride.event.is_meal());
        let apples = board.foods().iter().enumerate().filter(|it| !board.field().has_mouse(*it.1));
        for (index, &food) in apples.rev() {
            let is_newest = index + 1 == board.foods().len() && board.level().kind().food_grows();
            let growth =
                meal.filter(|_| is_newest).map_or(1.0, |(_, progress)| grown_size(progress));
            self.regrowth.draw_food(ui, view.centre(food), view.cell * growth);
        }
        if let Some((_, progress)) = meal {
            let (at, size) = (view.centre(board.head()), view.cell * eaten_size(progress));
            match board.field().stir().has_caught_mouse {
                true => pieces::draw_mouse(ui, at, size, 1.0, 0.0),
                false => draw_food(ui, at, size),
            }
        }
        pieces::draw_mice(ui, view, board, progress);
        // The picture is still on its way into the board's step.
        let behind = stride.map_or(0.0, |(_, progress)| 1.0 - progress);
        if let Some(bonus) = self.bonus {
            let growth = if bonus.step == board.steps() { grown_size(1.0 - behind) } else { 1.0 };
            let eaten = if bonus.cell == board.head() { eaten_size(1.0 - behind) } else { 1.0 };
            let left = bonus.share_left(board.steps(), behind);
            ground::draw_bonus(ui, view.centre(bonus.cell), view.cell * growth * eaten, left);
        }
        if let Some((_, progress)) =
            stride.filter(|(stride, _)| matches!(stride.event, Event::TookKey | Event::OpenedGates))
        {
            draw_key(ui, view.centre(board.head()), view.cell * eaten_size(progress));
        }
        let mood = match board.ending() {
            Some(Ending::Died { .. }) => Mood::Dazed(self.aftermath),
            None if self.unfilled.is_none() && self.aftermath == 0.0 => {
                let is_biting = meal.is_some_and(|(_, progress)| progress < 0.9);
                let foods =
                    self.bonus.map(|bonus| bonus.cell).into_iter().chain([board.nearest_food()]);
                let nearest = foods.min_by_key(|&food| view.shape.distance(board.head(), food));
                Mood::Alive(
                    if is_biting { Some(board.head()) } else { nearest }.map(|it| view.centre(it)),
                )
            }
            None if self.unfilled.is_none() && !board.has_free_way() => Mood::Alive(None),
            _ => Mood::Proud(if ui.reduced_motion { 0.0 } else { self.aftermath }),
        };
        let is_digesting = !ui.reduced_motion && matches!(mood, Mood::Alive(_));
        let meals = if is_digesting { self.meals } else { &[] };
        self.draw_snake(ui, view, SnakeFigure::moving(board, stride, meals, mood));
        overlays::draw_lanes(ui, view, self.lanes);
        ui.batch.unclip();
        fixtures::draw_portals(ui, view, board.level().tiles());
        if let Some(Ending::Died { way, .. }) = board.ending() {
            overlays::draw_crash(
                ui,
                view,
                view.centre(board.head()) + view.unit(way) * view.cell * 0.62,
                self.aftermath,
            );
        }
    }

    /// A snake that has got home slides down the burrow, which closes over its head first.
    fn draw_snake(&self, ui: &mut Ui<'_>, view: &View, snake: SnakeFigure<'_>) {
        const SECONDS_TO_DUCK: f32 = 0.25;
        let is_home = self.board.ending() == Some(Ending::Won) && !ui.reduced_motion;
        let Some(burrow) = self.board.open_burrow().filter(|_| is_home) else {
            return snake.draw(ui, view);
        };
        let sunk = (self.aftermath - SECONDS_TO_DUCK) / (SECONDS_TO_SLIDE - SECONDS_TO_DUCK - 0.1);
        if sunk < 1.0 {
            snake.sunk(sunk.max(0.0)).draw(ui, view);
            let ducked = (2.0 * self.aftermath / SECONDS_TO_DUCK - 1.0).clamp(0.0, 1.0);
            pieces::draw_burrow_mouth(ui, view.square(burrow), ducked);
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

/// The size of food that is being eaten, so far through the step. It lasts until the bite.
fn eaten_size(progress: f32) -> f32 {
    1.0 - since_bite(progress)
}

/// The size of the food that follows it.
fn grown_size(progress: f32) -> f32 {
    overshoot(since_bite(progress))
}

fn since_bite(progress: f32) -> f32 {
    ((progress - BITE as f32) / (1.0 - BITE as f32)).max(0.0)
}

/// Rises from 0 to a little past 1, and settles on it.
pub(super) fn overshoot(progress: f32) -> f32 {
    let left = progress - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}
