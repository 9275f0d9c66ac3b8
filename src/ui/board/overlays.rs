//! What is drawn over the board to explain it: the route, the lanes, a crash and the head.

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};

use super::{DETAILED, View, halves, overshoot};
use crate::app::play::UnfilledCells;
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};
use crate::ui::paint::{Ui, inset};
use crate::ui::theme::blend;

/// Lanes can't be told apart in smaller cells than this, in pixels.
const LEAST_CELL_FOR_LANES: f32 = 5.0;

pub(super) fn draw_route(ui: &mut Ui<'_>, view: &View, board: &Board, route: &[Cell]) {
    let colour = blend(ui.theme.floor[0], ui.theme.snake[0], 0.6);
    let radius = (view.cell * 0.045).round().max(0.5);
    // It starts at the neck, since the head is drawn on its way from there.
    let mut from = board.snake().nth(1).unwrap_or(board.head());
    for to in route.first().map(|_| board.head()).into_iter().chain(route.iter().copied()) {
        let [out, back] = halves(view, board.level().tiles(), from, to);
        let [start, end] = [from, to].map(|cell| view.centre(cell));
        ui.batch.band([start, start + out], [radius; 2], [colour; 2]);
        ui.batch.band([end + back, end], [radius; 2], [colour; 2]);
        if view.cell >= DETAILED {
            ui.batch.disc(end, radius * 2.0, colour);
        }
        from = to;
    }
}

/// An arrow along some steps. It lies over the snake, whose tail will have left by then.
pub(in crate::ui) fn draw_way_out(
    ui: &mut Ui<'_>,
    view: &View,
    board: &Board,
    ways: impl Iterator<Item = Direction> + Clone,
) {
    let (radius, size) = ((view.cell * 0.07).max(1.0), view.cell.max(12.0));
    let ink = if ui.theme.has_pale_floor() { Color::from_hex(0x141824) } else { WHITE };
    for (colour, rim) in [(ui.theme.floor[0], radius * 0.6), (ink, 0.0)] {
        let (mut from, mut ways) = (board.head(), ways.clone().peekable());
        while let Some(way) = ways.next() {
            let Some(to) = board.level().tiles().step(from, way) else { break };
            let (start, end) = (view.centre(from), view.centre(to));
            let [half, back] = halves(view, board.level().tiles(), from, to);
            let ahead = -back.normalize_or_zero();
            // It leaves the face clear.
            let start_of_line = if from == board.head() { start + half * 0.95 } else { start };
            ui.batch.band([start_of_line, start + half], [radius + rim; 2], [colour; 2]);
            ui.batch.band([end + back, end], [radius + rim; 2], [colour; 2]);
            if ways.peek().is_some() {
                ui.batch.disc(end, radius + rim, colour);
            } else {
                let ends =
                    [end - ahead * (size * 0.1 + rim), end + ahead * (size * 0.3 + 1.5 * rim)];
                ui.batch.band(ends, [size * 0.22 + 1.8 * rim, 0.0], [colour; 2]);
            }
            from = to;
        }
    }
}

/// An arrowhead on each edge that a lane crosses.
pub(super) fn draw_lanes(ui: &mut Ui<'_>, view: &View, lanes: &[(Cell, Direction)]) {
    let ink =
        if ui.theme.has_pale_floor() { BLACK.with_alpha(0.5) } else { WHITE.with_alpha(0.55) };
    for &(cell, way) in lanes.iter().filter(|_| view.cell >= LEAST_CELL_FOR_LANES) {
        let (centre, ahead) = (view.centre(cell), view.unit(way) * view.cell);
        let width = (view.cell * 0.02).max(0.5);
        let neck = centre + ahead * 0.52;
        ui.batch.band([centre + ahead * 0.24, neck], [width, width * 1.01], [ink; 2]);
        ui.batch.band([neck, centre + ahead * 0.76], [(view.cell * 0.09).max(1.5), 0.0], [ink; 2]);
    }
}

pub(super) fn draw_crash(ui: &mut Ui<'_>, view: &View, at: Vec2, seconds: f32) {
    let growth = if ui.reduced_motion { 1.0 } else { overshoot((seconds * 4.0).min(1.0)) };
    let size = view.cell.max(22.0) * growth;
    if view.cell < 2.0 * DETAILED {
        ui.batch.ring(at, size * 1.15, ui.theme.food);
    }
    for (colour, scale) in [(ui.theme.food, 1.0), (WHITE, 0.58)] {
        for ray in 0..8_u8 {
            let reach =
                Vec2::from_angle(f32::from(ray) * std::f32::consts::FRAC_PI_4 + 0.2) * size * scale;
            let length = if ray % 2 == 0 { 0.48 } else { 0.34 };
            ui.batch.band([at, at + reach * length], [size * scale * 0.15, 0.0], [colour; 2]);
        }
    }
}

/// Crosses out the cell beside the head. `progress` runs from 0 to 1 as the mark fades.
pub(in crate::ui) fn draw_refusal(
    ui: &mut Ui<'_>,
    view: &View,
    board: &Board,
    way: Direction,
    progress: f32,
) {
    // Past an edge that doesn't wrap there is no cell, so the mark sits on the edge.
    let edge = view.centre(board.head()) + view.unit(way) * view.cell * 0.7;
    let at = board.shape().beside(board.head(), way).map_or(edge, |cell| view.centre(cell));
    let (size, opacity) = (view.cell.max(14.0), (2.5 * (1.0 - progress)).min(1.0));
    let square = Rect::new(at.x - size / 2.0, at.y - size / 2.0, size, size);
    ui.batch.rounded(square, size * 0.22, ui.theme.food.with_alpha(0.9 * opacity));
    draw_cross(ui, at, size, ui.theme.floor[0].with_alpha(opacity));
}

/// Crosses out a step. The mark sits on the cells' edge, since the way out may cross either.
pub(in crate::ui) fn draw_mistake(ui: &mut Ui<'_>, view: &View, head: Cell, way: Direction) {
    let (at, size) = (view.centre(head) + view.unit(way) * view.cell * 0.62, view.cell.max(30.0));
    ui.batch.disc(at, size * 0.29, ui.theme.floor[0]);
    ui.batch.disc(at, size * 0.25, ui.theme.food);
    draw_cross(ui, at, size * 0.5, ui.theme.floor[0]);
}

fn draw_cross(ui: &mut Ui<'_>, at: Vec2, size: f32, colour: Color) {
    for arm in [vec2(0.2, 0.2) * size, vec2(0.2, -0.2) * size] {
        ui.batch.line(at - arm, at + arm, size * 0.12, colour);
    }
}

/// Rings a head, and points the way that it is about to go.
pub(super) fn draw_beacon(
    ui: &mut Ui<'_>,
    view: &View,
    (head, way): (Cell, Option<Direction>),
    colour: Color,
    pulse: f32,
) {
    let (at, size) = (view.centre(head), view.cell.max(20.0));
    // A head that has a face needs no ring while it waits.
    if pulse < 1.0 || view.cell < 3.0 * DETAILED {
        ui.batch.ring(at, size * (1.9 - 1.1 * pulse), colour.with_alpha(0.25 + 0.75 * pulse));
    }
    if let Some(ahead) = way.map(|way| view.unit(way) * size) {
        for side in [-0.18, 0.18] {
            ui.batch.line(
                at + ahead * 1.2,
                at + ahead + ahead.perp() * side,
                (size * 0.09).max(2.0),
                colour,
            );
        }
    }
}

/// `shown` runs from 0 to 1 as the marks fade in.
pub(super) fn draw_unfilled(ui: &mut Ui<'_>, view: &View, unfilled: &UnfilledCells, shown: f32) {
    unfilled.shut_off.iter().for_each(|&cell| draw_shut_off(ui, view.square(cell), shown));
    unfilled.missed.iter().for_each(|&cell| draw_missed(ui, view.square(cell), shown));
    unfilled.doors.iter().for_each(|&cell| draw_door(ui, view.square(cell), shown));
}

pub(in crate::ui) fn draw_shut_off(ui: &mut Ui<'_>, square: Rect, shown: f32) {
    ui.batch.rect(square, ui.theme.block.with_alpha(0.26 * shown));
}

pub(in crate::ui) fn draw_missed(ui: &mut Ui<'_>, square: Rect, shown: f32) {
    let colour = blend(ui.theme.wall, ui.theme.muted, 0.5).with_alpha(shown);
    ui.batch.disc(square.center(), (square.w * 0.16).max(1.5), colour);
}

pub(in crate::ui) fn draw_door(ui: &mut Ui<'_>, square: Rect, shown: f32) {
    // On a huge board it is drawn larger than its cell, so that it can be found.
    let size = square.w.max(1.5 * DETAILED);
    let corner = square.center() - vec2(0.36, 0.46) * size;
    let frame = Rect::new(corner.x, corner.y, 0.72 * size, 0.92 * size);
    let wood = ui.theme.block.with_alpha(shown);
    let dark = blend(ui.theme.block, BLACK, 0.45).with_alpha(shown);
    for (area, colour) in [(frame, dark), (inset(frame, (0.07 * size).round()), wood)] {
        ui.batch.rounded_at(area, area.w / 2.0, [true, true, false, false], colour);
    }
    ui.batch.disc(square.center() + vec2(0.14, 0.1) * size, 0.06 * size, dark);
}
