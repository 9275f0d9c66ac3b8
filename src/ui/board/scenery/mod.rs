//! The sceneries, drawn from the map's shape. Each gives walls a form of their own, and scatters
//! small things on the ground. Their colours are the theme's, so a chosen theme keeps its own.

mod castle;
mod desert;
mod garden;
mod night;
mod pond;
mod winter;

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};

use super::unit;
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Look;
use crate::rules::random::mix;
use crate::ui::paint::{Batch, Ui};
use crate::ui::theme::{Theme, blend};

/// Smaller cells than this, in pixels, have the walls' outline but nothing small.
const FINE: f32 = 16.0;
/// The side of the squares in which the window's background is decorated, in units.
const BACKDROP_CELL: f32 = 72.0;

/// One cell, drawn on in shares of its side from its top left corner.
pub(super) struct Patch<'a> {
    batch: &'a mut Batch,
    theme: &'a Theme,
    square: Rect,
    /// For a wall: the sides, in the order of [`Direction::ALL`], on which no wall goes on.
    open: [bool; 4],
    /// The same for its corners, from the top left.
    open_corners: [bool; 4],
    /// Varies the details from cell to cell.
    hash: u64,
}

pub(super) struct Scenery {
    /// The body of a wall, within its cell.
    pub wall: fn(&mut Patch<'_>),
    /// What grows on a wall. It is drawn after every body, and may lie over its neighbours.
    pub trim: fn(&mut Patch<'_>),
    /// What lies on ground of this colour. It must be too faint to be taken for food or a wall.
    pub litter: fn(&mut Patch<'_>, Color),
}

const PLAIN: Scenery =
    Scenery { wall: |patch| patch.slab(0.22, 0.12), trim: |_| {}, litter: |_, _| {} };

impl Scenery {
    pub fn of(ui: &Ui<'_>) -> Self {
        match ui.look {
            _ if ui.theme.is_plain() => PLAIN,
            Look::Garden => garden::SCENERY,
            Look::Pond => pond::SCENERY,
            Look::Desert => desert::SCENERY,
            Look::Castle => castle::SCENERY,
            Look::Night => night::SCENERY,
            Look::Winter => winter::SCENERY,
        }
    }
}

/// Scatters the scenery over an area of the background, but not under `board`. Both are in pixels.
pub(in crate::ui) fn draw_backdrop(ui: &mut Ui<'_>, area: Rect, board: Rect) {
    let (side, litter) = (BACKDROP_CELL * ui.scale, Scenery::of(ui).litter);
    let (columns, rows) = ((area.w / side).round(), (area.h / side).round());
    for (x, y) in (0..rows as u16).flat_map(|y| (0..columns as u16).map(move |x| (x, y))) {
        let corner = area.point() + vec2(f32::from(x) / columns, f32::from(y) / rows) * area.size();
        let (square, ground) = (Rect::new(corner.x, corner.y, side, side), ui.theme.background);
        if !square.overlaps(&board) {
            litter(&mut Patch::new(ui, square, Cell::new(x, y + 1000)), ground);
        }
    }
}

impl<'a> Patch<'a> {
    pub fn new(ui: &'a mut Ui<'_>, square: Rect, cell: Cell) -> Self {
        Self {
            batch: ui.batch,
            theme: ui.theme,
            square,
            open: [false; 4],
            open_corners: [false; 4],
            hash: mix(mix(7, cell.x.into()), cell.y.into()),
        }
    }

    /// For a wall. `is_open` is asked about the cells round it, by their offsets.
    pub fn among(self, is_open: impl Fn((i32, i32)) -> bool) -> Self {
        let open = Direction::ALL.map(|way| is_open(way.offset()));
        Self { open, open_corners: [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(is_open), ..self }
    }

    /// From 0 to 1. Each call gives another, and each frame the same ones.
    fn random(&mut self) -> f32 {
        self.hash = mix(self.hash, 0);
        (self.hash >> 40) as f32 / (1 << 24) as f32
    }

    /// Whether this cell has a small thing that so many of them have.
    fn has(&mut self, share: f32) -> bool {
        self.random() < share && self.square.w >= FINE
    }

    /// A place that keeps this far from the cell's edges.
    fn somewhere(&mut self, margin: f32) -> Vec2 {
        vec2(self.random(), self.random()) * (1.0 - 2.0 * margin) + margin
    }

    fn is_open(&self, way: Direction) -> bool {
        self.open[way as usize]
    }

    /// For each open side, the unit step toward it.
    fn open_sides(&self) -> impl Iterator<Item = Vec2> + use<> {
        Direction::ALL.into_iter().zip(self.open).filter(|side| side.1).map(|side| unit(side.0))
    }

    /// The walls' colour, made lighter or, below 0, darker.
    fn wall(&self, light: f32) -> Color {
        lit(self.theme.wall, light)
    }

    fn at(&self, place: Vec2) -> Vec2 {
        self.square.point() + place * self.square.w
    }

    fn area(&self, from: Vec2, to: Vec2) -> Rect {
        let (from, to) = (self.at(from.min(to)).round(), self.at(from.max(to)).round());
        Rect::new(from.x, from.y, (to.x - from.x).max(1.0), (to.y - from.y).max(1.0))
    }

    fn rect(&mut self, from: Vec2, to: Vec2, colour: Color) {
        self.batch.rect(self.area(from, to), colour);
    }

    /// Part of the cell, with this radius at the wall's outer corners.
    fn block(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Color) {
        let [up, right, down, left] = self.open;
        let corners = [up && left, up && right, down && right, down && left];
        self.batch.rounded_at(self.area(from, to), radius * self.square.w, corners, colour);
    }

    /// A wall's top, with its face in shadow below it where it ends.
    fn slab(&mut self, radius: f32, face: f32) {
        let top = if self.is_open(Direction::Down) { 1.0 - face } else { 1.0 };
        if top < 1.0 {
            let is_upper_open = std::mem::take(&mut self.open[0]);
            self.block(vec2(0.0, top - radius), Vec2::ONE, radius, self.wall(-0.32));
            self.open[0] = is_upper_open;
        }
        self.block(Vec2::ZERO, vec2(1.0, top), radius, self.theme.wall);
    }

    fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.batch.disc(self.at(centre), radius * self.square.w, colour);
    }

    fn oval(&mut self, centre: Vec2, along: Vec2, across: f32, colour: Color) {
        self.batch.oval(self.at(centre), along * self.square.w, across * self.square.w, colour);
    }

    fn wedge(&mut self, base: Vec2, tip: Vec2, half_width: f32, colour: Color) {
        self.batch.wedge(self.at(base), self.at(tip), half_width * self.square.w, colour);
    }

    fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.batch.line(self.at(from), self.at(to), (width * self.square.w).max(1.0), colour);
    }
}

/// A colour made lighter or, below 0, darker.
fn lit(colour: Color, light: f32) -> Color {
    blend(colour, if light > 0.0 { WHITE } else { BLACK }, light.abs())
}
