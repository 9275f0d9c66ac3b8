//! The snake: a tube that glides from cell to cell, with a gap round it that shows its path.

use macroquad::prelude::{BLACK, Color, Vec2, WHITE, vec2};

use super::coat::Coat;
use super::face::{Face, Mood};
use super::{DETAILED, View, halves};
use crate::record::skin::Skin;
use crate::rules::game::{Board, Ending, Event, Stride};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Tiles;
use crate::ui::paint::Ui;
use crate::ui::theme::{Theme, blend};

/// The tail narrows over this many cells.
const TAPER: f32 = 3.0;
/// A meal shows as a bulge for this many cells.
const DIGESTION: f32 = 10.0;

pub(super) struct SnakeFigure<'a> {
    tiles: &'a Tiles,
    /// Head first, with the cell that the tail is leaving.
    cells: Vec<Cell>,
    /// How far along `cells` the head's and the tail's tips are.
    span: (f32, f32),
    bulges: Vec<usize>,
    /// A push against whatever stopped it, in cells.
    bump: Option<(Direction, f32)>,
    mood: Mood,
    /// `None` for the skin that the player has chosen.
    coat: Option<Coat>,
    /// How far it has sunk into the floor, from 0 to 1.
    fading: f32,
}

/// A point of the tube's centre line.
#[derive(Clone, Copy)]
struct Joint {
    at: Vec2,
    /// Cells from the start of the line.
    along: f32,
    /// False just after the snake has crossed a joined edge or a portal.
    is_joined: bool,
}

impl<'a> SnakeFigure<'a> {
    pub fn still(tiles: &'a Tiles, cells: Vec<Cell>) -> Self {
        let span = (0.0, cells.len() as f32 - 1.0);
        Self {
            tiles,
            cells,
            span,
            bulges: Vec::new(),
            bump: None,
            mood: Mood::Alive(None),
            coat: None,
            fading: 0.0,
        }
    }

    pub fn moving(
        board: &'a Board,
        stride: Option<(Stride, f32)>,
        meals: &[u64],
        mood: Mood,
    ) -> Self {
        let mut snake = Self::gliding(board.level().tiles(), board.snake().collect(), stride, mood);
        let ages = meals.iter().rev().filter_map(|&meal| board.steps().checked_sub(meal));
        snake.bulges =
            ages.map(|age| age as usize).take_while(|&age| (age as f32) < DIGESTION).collect();
        if let Some(Ending::Died { way, .. }) = board.ending() {
            snake.bump = snake.bump.or(Some((way, 0.0)));
        }
        snake
    }

    pub fn gliding(
        tiles: &'a Tiles,
        cells: Vec<Cell>,
        stride: Option<(Stride, f32)>,
        mood: Mood,
    ) -> Self {
        let mut snake = Self { mood, ..Self::still(tiles, cells) };
        match stride {
            Some((
                Stride {
                    event: Event::Moved | Event::TookKey | Event::OpenedGates | Event::GotHome,
                    old_tail,
                    ..
                },
                progress,
            )) => {
                snake.cells.push(old_tail);
                snake.span = (1.0 - progress, snake.span.1 + 1.0 - progress);
            }
            Some((Stride { event: Event::Ate | Event::Won, .. }, progress)) => {
                snake.span.0 = 1.0 - progress
            }
            Some((Stride { way, .. }, progress)) => {
                snake.bump = Some((way, 0.16 * (progress * std::f32::consts::PI).sin()));
            }
            None => {}
        }
        snake
    }

    /// It faces the way that it crashed, if it did, so many seconds ago.
    pub fn wrecked(
        tiles: &'a Tiles,
        cells: Vec<Cell>,
        way: Option<Direction>,
        fading: f32,
        seconds: f32,
    ) -> Self {
        Self {
            mood: Mood::Dazed(seconds),
            bump: way.map(|way| (way, 0.0)),
            fading,
            ..Self::still(tiles, cells)
        }
    }

    /// This share of its body has followed the head down a hole.
    pub fn sunk(mut self, share: f32) -> Self {
        self.span.1 = self.span.0 + (self.span.1 - self.span.0) * (1.0 - share);
        self
    }

    pub fn wearing(self, coat: Coat) -> Self {
        Self { coat: Some(coat), ..self }
    }

    fn coat(&self, ui: &Ui<'_>) -> Coat {
        self.coat.unwrap_or(Coat::Skin(ui.frame.cx.settings.skin))
    }

    pub fn draw(&self, ui: &mut Ui<'_>, view: &View) {
        let is_rainbow = matches!(self.coat(ui), Coat::Skin(Skin::Rainbow));
        let joints = self.joints(view, if is_rainbow { 1 } else { 16 });
        let Some(&head) = joints.first() else { return };
        // The gap on each side is whole pixels, so that straight edges stay sharp.
        let radius = view.cell / 2.0
            - if view.cell < 4.0 { view.cell * 0.15 } else { (view.cell * 0.13).round().max(1.0) };
        let radius_at =
            |along: f32| radius * (0.62 + 0.38 * ((self.span.1 - along) / self.taper()).min(1.0));
        let is_detailed = view.cell >= DETAILED;
        let layers: &[bool] = if view.cell >= 2.0 * DETAILED && self.fading == 0.0 {
            &[true, false]
        } else {
            &[false]
        };
        for &is_shade in layers {
            let drop = vec2(0.0, if is_shade { (view.cell * 0.07).round() } else { 0.0 });
            let (theme, coat) = (ui.theme, self.coat(ui));
            let colour_at = |along: f32| {
                blend(self.colour(theme, coat, along), BLACK, if is_shade { 0.4 } else { 0.0 })
            };
            for (index, joint) in joints.iter().enumerate().rev() {
                let (at, radius, colour) =
                    (joint.at + drop, radius_at(joint.along), colour_at(joint.along));
                let before = joints[index.saturating_sub(1)];
                let mut end = at;
                let is_cut_by_edge = (index > 0 && !joint.is_joined)
                    || joints.get(index + 1).is_some_and(|next| !next.is_joined);
                if is_cut_by_edge {
                    // It goes on at the other side, so it has no round end here.
                } else if is_detailed {
                    ui.batch.disc(at, radius, colour);
                } else {
                    end += (joint.at - before.at).normalize_or_zero() * radius;
                }
                if joint.is_joined {
                    ui.batch.band(
                        [before.at + drop, end],
                        [radius_at(before.along), radius],
                        [colour_at(before.along), colour],
                    );
                }
            }
            for &bulge in self
                .bulges
                .iter()
                .filter(|&&bulge| is_detailed && bulge > 0 && (bulge as f32) < self.span.1)
            {
                let along = bulge as f32;
                let swell = 1.0 + 0.28 * (1.0 - (along - self.span.0) / DIGESTION);
                ui.batch.disc(
                    view.centre(self.cells[bulge]) + drop,
                    radius_at(along) * swell,
                    colour_at(along),
                );
            }
            let push =
                self.bump.map_or(Vec2::ZERO, |(way, depth)| view.unit(way) * depth * view.cell);
            let (centre, colour) = (head.at + push + drop, colour_at(head.along));
            let face = Face {
                centre,
                ahead: self.facing(view),
                size: view.cell,
                colour,
                coat,
                mood: self.mood,
            };
            if is_shade || self.fading >= 0.5 {
                face.draw_skull(ui);
                continue;
            }
            self.draw_markings(ui, view, &radius_at);
            if is_detailed { face.draw(ui) } else { draw_tiny_head(ui, &face) }
        }
    }

    /// Points of its centre line so many cells apart, from the head.
    pub fn points(&self, view: &View, spacing: f32) -> Vec<Vec2> {
        let places = (0..).map(|n| self.span.0 + spacing * n as f32);
        places
            .take_while(|&along| along <= self.span.1)
            .map(|along| self.point(view, along))
            .collect()
    }

    fn taper(&self) -> f32 {
        TAPER.min(self.span.1 - self.span.0).max(0.01)
    }

    fn colour(&self, theme: &Theme, coat: Coat, along: f32) -> Color {
        let share = (along - self.span.0) / (self.span.1 - self.span.0).max(8.0);
        let colour = coat.colour(theme, along - self.span.0, share);
        match self.mood {
            Mood::Alive(_) => colour,
            Mood::Dazed(_) => {
                blend(blend(colour, Color::from_hex(0x80848C), 0.25), theme.floor[0], self.fading)
            }
            // A shine runs down the body twice.
            Mood::Proud(seconds @ ..2.6) => {
                blend(colour, WHITE, 0.7 - 5.0 * (share + 0.15 - seconds % 1.3).abs())
            }
            Mood::Proud(_) => colour,
        }
    }

    /// The way from one cell of the snake to the next toward the tail.
    fn way_back(&self, index: usize) -> Option<Direction> {
        self.tiles.direction(*self.cells.get(index)?, *self.cells.get(index + 1)?)
    }

    fn point(&self, view: &View, along: f32) -> Vec2 {
        let (index, part) = (along as usize, along.fract());
        let (from, to) = (self.cells[index], self.cells[(index + 1).min(self.cells.len() - 1)]);
        let (here, there, share) =
            if part < 0.5 { (from, to, part) } else { (to, from, 1.0 - part) };
        let way = self.tiles.direction(here, there).map_or(Vec2::ZERO, |way| view.unit(way));
        view.centre(here) + way * share * view.cell
    }

    /// The ends, the bends, and the crossings of edges and portals. On a straight run
    /// there is one every `spacing` cells, for its colour.
    fn joints(&self, view: &View, spacing: usize) -> Vec<Joint> {
        if self.cells.is_empty() {
            return Vec::new();
        }
        let (start, end) = self.span;
        let mut joints =
            vec![Joint { at: self.point(view, start), along: start, is_joined: false }];
        for index in 0..self.cells.len() {
            let (along, way) = (index as f32, self.way_back(index));
            let onward = |before: Cell| self.tiles.heading(before, self.cells[index]);
            let is_bend = index > 0 && way != onward(self.cells[index - 1]);
            if along > start
                && along < end
                && (is_bend || end - along < TAPER + 1.0 || index % spacing == 0)
            {
                joints.push(Joint { at: view.centre(self.cells[index]), along, is_joined: true });
            }
            let (along, Some(&[from, to])) = (along + 0.5, self.cells.get(index..=index + 1))
            else {
                continue;
            };
            if along > start && along <= end && from.x.abs_diff(to.x) + from.y.abs_diff(to.y) > 1 {
                // Each end reaches in under the portal, or out past the edge.
                let [out, back] = halves(view, self.tiles, from, to).map(|half| 1.5 * half);
                joints.extend([
                    Joint { at: view.centre(from) + out, along, is_joined: true },
                    Joint { at: view.centre(to) + back, along, is_joined: false },
                ]);
            }
        }
        joints.push(Joint { at: self.point(view, end), along: end, is_joined: true });
        joints
    }

    /// Marks that travel with the body.
    fn draw_markings(&self, ui: &mut Ui<'_>, view: &View, radius_at: &dyn Fn(f32) -> f32) {
        let (coat, pattern) = (self.coat(ui), self.coat(ui).markings());
        if view.cell < pattern.least_cell() {
            return;
        }
        let places = (1..).map(|n| self.span.0 + pattern.spacing() * n as f32);
        for along in
            places.take_while(|&along| along < self.span.1 - 0.4 * pattern.spacing().max(0.5))
        {
            let [front, back] =
                [-0.3, 0.3].map(|by| self.point(view, (along + by).min(self.span.1)));
            // No mark lies across a joined edge or a portal.
            if front.distance(back) <= view.cell && along - self.span.0 > 0.6 {
                let ahead = (front - back).normalize_or_zero() * radius_at(along);
                let ink = coat.ink(self.colour(ui.theme, coat, along));
                pattern.draw(ui, self.point(view, along), ahead, ink);
            }
        }
    }

    /// The way that the head points, which swings round early in a step that turns.
    fn facing(&self, view: &View) -> Vec2 {
        let facing = |index: usize| self.way_back(index).map(|way| -view.unit(way));
        let now = self.bump.map(|(way, _)| view.unit(way)).or(facing(0)).unwrap_or(Vec2::X);
        let turn = ((1.0 - self.span.0) * 2.5).min(1.0);
        facing(1).unwrap_or(now).lerp(now, turn).normalize_or(now)
    }
}

/// At this size the head is a dot, and all that tells one snake from another.
fn draw_tiny_head(ui: &mut Ui<'_>, face: &Face) {
    let radius = (face.size * 0.6).max(3.0);
    ui.batch.disc(face.centre, radius, BLACK);
    ui.batch.disc(
        face.centre,
        radius - 1.0,
        if let Coat::Seat(1.., _) | Coat::Rival(_) = face.coat { face.colour } else { WHITE },
    );
}
