//! A round at one moment: its snakes, and the wrecks of those that have just crashed.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::coat::Coat;
use super::face::Mood;
use super::snake::SnakeFigure;
use super::{FASTEST_GLIDE, View, draw_food, eaten_size, fixtures, ground, grown_size, overlays};
use crate::app::clock::Clock;
use crate::rules::game::Event;
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::Tiles;
use crate::rules::round::{End, Obstacle, RoundBoard, Wreck};
use crate::ui::paint::{Style, Ui, inset};

/// In a round that goes on, a wreck fades over this many steps.
const FADING_STEPS: f32 = 5.0;
const WIDEST_TAG: f32 = 110.0;

pub(in crate::ui) struct RoundScene<'a> {
    pub board: &'a RoundBoard,
    pub clock: &'a Clock,
    pub speed: f64,
    /// One for each seat.
    pub coats: &'a [Coat],
}

impl RoundScene<'_> {
    pub fn draw(&self, ui: &mut Ui<'_>, view: &View) {
        let (board, glides) = (self.board, self.speed <= FASTEST_GLIDE && !ui.reduced_motion);
        let progress = if glides { self.clock.progress() as f32 } else { 1.0 };
        let seats = 0..board.snakes().len();
        let stride = |seat: usize| Some((self.clock.stride(seat).filter(|_| glides)?.0, progress));
        ground::draw(ui, view, board.level().tiles(), board.level().zones(), |cell| {
            board.level().tile(cell)
        });
        ui.batch.clip(Some(view.bounds()).filter(|_| view.shape.wrap));
        let wrecks: Vec<(usize, &Wreck, f32)> =
            seats.filter_map(|seat| self.fresh_wreck(seat, progress)).collect();
        for &(seat, wreck, fading) in &wrecks {
            let way = wreck.crash.map(|(way, _)| way);
            SnakeFigure::wrecked(
                board.level().tiles(),
                wreck.body.iter().copied().collect(),
                way,
                fading,
                self.clock.aftermath as f32,
            )
            .wearing(self.coats[seat])
            .draw(ui, view);
        }
        let eaters: Vec<usize> = board
            .living()
            .filter(|&seat| stride(seat).is_some_and(|it| it.0.event == Event::Ate))
            .collect();
        for (&food, age) in board.foods().iter().rev().zip(0..) {
            let is_new = age < eaters.len() && board.end().is_none();
            draw_food(
                ui,
                view.centre(food),
                view.cell * if is_new { grown_size(progress) } else { 1.0 },
            );
        }
        for seat in eaters {
            draw_food(ui, view.centre(board.snakes()[seat][0]), view.cell * eaten_size(progress));
        }
        for seat in board.living() {
            let snake = &board.snakes()[seat];
            let nearest = board
                .foods()
                .iter()
                .copied()
                .min_by_key(|&food| view.shape.distance(snake[0], food));
            let mood = match board.end() == Some(End::Won(seat)) {
                true => {
                    Mood::Proud(if ui.reduced_motion { 0.0 } else { self.clock.aftermath as f32 })
                }
                false => Mood::Alive(nearest.map(|food| view.centre(food))),
            };
            SnakeFigure::gliding(
                board.level().tiles(),
                snake.iter().copied().collect(),
                stride(seat),
                mood,
            )
            .wearing(self.coats[seat])
            .draw(ui, view);
        }
        ui.batch.unclip();
        fixtures::draw_portals(ui, view, board.level().tiles());
        wrecks
            .into_iter()
            .filter(|it| it.2 < 0.7)
            .for_each(|(_, wreck, _)| self.draw_crash(ui, view, wreck));
    }

    /// A seat's wreck, and how far it has faded. The crashes that end a round don't fade.
    fn fresh_wreck(&self, seat: usize, progress: f32) -> Option<(usize, &Wreck, f32)> {
        let wreck = self.board.wreck(seat)?;
        let age = (self.board.steps() - wreck.step) as f32;
        let fading = if self.board.end().is_some() && age == 0.0 {
            0.0
        } else {
            (age + progress) / FADING_STEPS
        };
        (fading < 1.0).then_some((seat, wreck, fading))
    }

    fn draw_crash(&self, ui: &mut Ui<'_>, view: &View, wreck: &Wreck) {
        let Some((way, obstacle)) = wreck.crash else { return };
        let seconds = if self.board.end().is_some() { self.clock.aftermath as f32 } else { 1.0 };
        // Heads meet in the middle of a cell, not at its edge.
        let reach = if let Obstacle::Head(_) = obstacle { 0.8 } else { 0.62 };
        overlays::draw_crash(
            ui,
            view,
            view.centre(wreck.body[0]) + view.unit(way) * view.cell * reach,
            seconds,
        );
    }

    /// Rings each snake's head, and names it on a tag.
    pub fn point_out(&self, ui: &mut Ui<'_>, view: &View, labels: &[String], pulse: f32) {
        let (board, pulse) = (self.board, if ui.reduced_motion { 0.7 } else { pulse });
        let heads = board.living().map(|seat| board.snakes()[seat][0]);
        let mut kept_clear: Vec<Rect> =
            heads.chain(board.foods().iter().copied()).map(|cell| view.square(cell)).collect();
        for seat in board.living() {
            let (head, colour) =
                (board.snakes()[seat][0], self.coats[seat].colour(ui.theme, 0.0, 0.0));
            overlays::draw_beacon(ui, view, (head, board.heading(seat)), colour, pulse);
            let style = Style::new(14.0, ui.theme.floor[0]).bold().centred();
            let size = vec2(ui.width(&labels[seat], style).min(WIDEST_TAG) + 16.0, 23.0);
            let pixels = place_tag(view, seat, board, size * ui.scale, &kept_clear);
            kept_clear.push(pixels);
            let tag = Rect::new(pixels.x / ui.scale, pixels.y / ui.scale, size.x, size.y);
            ui.fill(inset(tag, -2.0), 11.0, ui.theme.floor[0]);
            ui.fill(tag, 9.0, colour);
            ui.text_within(&labels[seat], inset(tag, 7.0), style);
        }
    }
}

/// The place near a snake's head where a tag of this size hides least, in pixels. Other things being
/// equal it lies beside the head, and toward the edge.
fn place_tag(
    view: &View,
    seat: usize,
    board: &RoundBoard,
    size: Vec2,
    kept_clear: &[Rect],
) -> Rect {
    let (head, frame) = (view.centre(board.snakes()[seat][0]), view.frame);
    let ahead = board.heading(seat).map_or(Vec2::X, |way| view.unit(way));
    let is_outward = ahead.perp().dot(head - view.bounds().center()) >= 0.0;
    let out = if is_outward { ahead.perp() } else { -ahead.perp() };
    let ways = [out, -out, out - ahead, -out - ahead, out + ahead, ahead - out, -ahead];
    let tags = ways.map(|way| {
        let corner = head + way * (size / 2.0 + 0.7 * view.cell.max(20.0)) - size / 2.0;
        let corner = corner.min(frame.point() + frame.size() - size).max(frame.point());
        Rect::new(corner.x, corner.y, size.x, size.y)
    });
    let hidden = |tag: &Rect| -> u32 {
        kept_clear.iter().filter_map(|it| it.intersect(*tag)).map(|it| (it.w * it.h) as u32).sum()
    };
    tags.into_iter().min_by_key(hidden).expect("there are several places")
}

/// A short snake, on a strip of floor.
pub(in crate::ui) fn draw_swatch(ui: &mut Ui<'_>, area: Rect, coat: Coat) {
    let view = View::fit(
        Shape { width: 4, height: 1, wrap: false },
        ui.pixels(inset(area, 2.0)),
        f32::MAX,
    );
    ui.fill(area, 7.0, ui.theme.floor[1]);
    let floor = Tiles::blank(view.shape);
    SnakeFigure::still(&floor, (0..4).rev().map(|x| Cell::new(x, 0)).collect())
        .wearing(coat)
        .draw(ui, &view);
}
