//! The bar over a round: a card for each seat.

use macroquad::prelude::Rect;

use crate::app::Intent;
use crate::app::clock::Phase;
use crate::app::versus::{Match, ROUNDS_TO_WIN};
use crate::rules::round::{RoundBoard, SNAKES};
use crate::text::{self, Tone};
use crate::ui::board::draw_swatch;
use crate::ui::paint::{Style, Ui};
use crate::ui::screens::status_bar;
use crate::ui::theme::blend;

const WIDEST: f32 = 270.0;
const GAP: f32 = 6.0;

/// Where the seats go: in one row, or in two if the window is narrow.
fn places(ui: &Ui<'_>, count: usize) -> Vec<Rect> {
    let (columns, rows) = if ui.is_narrow { (count.div_ceil(2), 2) } else { (count, 1) };
    let width = ((ui.panel.w - 20.0 + GAP) / columns as f32).min(if ui.is_narrow {
        f32::MAX
    } else {
        WIDEST
    });
    let (left, height) = (
        ui.panel.center().x - (width * columns as f32 - GAP) / 2.0,
        (status_bar::height(ui) - 16.0 + GAP) / rows as f32,
    );
    let place = |seat: usize| {
        Rect::new(
            left + width * (seat % columns) as f32,
            10.0 + height * (seat / columns) as f32,
            width - GAP,
            height - GAP,
        )
    };
    (0..count).map(place).collect()
}

pub(in crate::ui::screens) fn draw_round(board: &RoundBoard, names: &[String], ui: &mut Ui<'_>) {
    for (seat, card) in places(ui, names.len()).into_iter().enumerate() {
        draw_card(ui, card, seat, &names[seat], text::versus::standing(board, seat, names), 0.0);
        draw_progress(ui, card, board, seat);
    }
}

/// `keys` says how each person's snake is steered.
pub(super) fn draw_match(
    versus: &Match,
    names: &[String],
    keys: &[Option<String>],
    ui: &mut Ui<'_>,
) {
    let board = versus.board();
    if versus.clock.phase == Phase::Waiting {
        return draw_lobby(names, keys, ui);
    }
    for (seat, card) in places(ui, names.len()).into_iter().enumerate() {
        draw_card(
            ui,
            card,
            seat,
            &names[seat],
            text::versus::seat_standing(versus, seat, names),
            44.0,
        );
        draw_wins(ui, card.right() - 10.0, card.center().y - 10.0, 4.5, versus.wins[seat]);
        draw_progress(ui, card, board, seat);
    }
}

fn draw_lobby(names: &[String], keys: &[Option<String>], ui: &mut Ui<'_>) {
    for (seat, card) in places(ui, *SNAKES.end()).into_iter().enumerate() {
        let (theme, y) = (ui.theme, card.center().y);
        if let Some(name) = names.get(seat) {
            draw_card(
                ui,
                card,
                seat,
                name,
                (keys[seat].clone().unwrap_or("Computer".to_owned()), Tone::Quiet),
                32.0,
            );
        } else {
            ui.fill(card, 10.0, blend(theme.background, theme.panel, 0.55));
            ui.text("+ Add a snake", card.x + 14.0, y, Style::new(14.0, theme.muted));
        }
        if ui.is_hovered(card) {
            ui.fill(card, 10.0, theme.text.with_alpha(0.07));
        }
        if ui.shows_keys {
            let y = if seat < names.len() { y - 11.0 } else { y };
            ui.key_cap(&(seat + 1).to_string(), card.right() - 32.0, y);
        }
        ui.on_click(card, Intent::ChangeSeat(seat));
    }
}

/// `kept_clear` is the room at the right of the name.
fn draw_card(
    ui: &mut Ui<'_>,
    card: Rect,
    seat: usize,
    name: &str,
    (detail, tone): (String, Tone),
    kept_clear: f32,
) {
    let (y, width) = (card.center().y, if card.w < 200.0 { 44.0 } else { 64.0 });
    ui.fill(card, 10.0, ui.theme.panel);
    draw_swatch(ui, Rect::new(card.x + 8.0, y - 14.0, width, 26.0), seat);
    let (x, room) = (card.x + width + 16.0, card.w - width - 22.0);
    ui.text_within(name, x, y - 10.0, room - kept_clear, Style::new(16.0, ui.theme.text).bold());
    ui.text_within(&detail, x, y + 10.0, room, Style::new(13.0, ui.ink(tone)));
}

/// How near the snake is to the target.
fn draw_progress(ui: &mut Ui<'_>, card: Rect, board: &RoundBoard, seat: usize) {
    let track = Rect::new(card.x + 8.0, card.bottom() - 6.0, card.w - 16.0, 3.0);
    let share = (board.snakes()[seat].len() as f32 / board.target().max(1) as f32).min(1.0);
    ui.fill(track, 1.5, ui.theme.raised);
    ui.fill(Rect { w: track.w * share, ..track }, 1.5, ui.theme.accent);
}

/// A dot for each round that wins the match, up to `right`.
pub(super) fn draw_wins(ui: &mut Ui<'_>, right: f32, y: f32, radius: f32, wins: usize) {
    for round in 0..ROUNDS_TO_WIN {
        let colour =
            if round < wins { ui.theme.star } else { blend(ui.theme.raised, ui.theme.muted, 0.2) };
        ui.disc(
            right - radius * (1.0 + 2.8 * (ROUNDS_TO_WIN - 1 - round) as f32),
            y,
            radius,
            colour,
        );
    }
}
