//! A tile for each seat: to choose who plays, and to show how a round stands.

use macroquad::prelude::{Rect, vec2};

use crate::app::MatchIntent;
use crate::app::versus::{Match, ROUNDS_TO_WIN};
use crate::rules::round::{RoundBoard, SNAKES};
use crate::text::{self, Tone};
use crate::ui::board::{Coat, draw_swatch};
use crate::ui::paint::{Frame, Icon};
use crate::ui::theme::blend;
use crate::ui::tree::{
    Fit, GAP, Ground, Node, TIGHT, body, caption, column, grid, icon, in_the_middle, key_hint,
    note, picture, row,
};

/// `keys` says how each person's snake is steered.
pub(super) fn of_lobby<'a>(
    names: &[String],
    coats: &[Coat],
    keys: &[Option<String>],
    frame: Frame<'_>,
) -> Node<'a> {
    let seat = |seat: usize| {
        let tile = match names.get(seat) {
            Some(name) => {
                let strength = coats[seat].rival().map_or("Computer", text::versus::strength);
                let how = keys[seat].clone().unwrap_or(strength.to_owned());
                summary(coats[seat], name, (how, Tone::Quiet), None)
            }
            None => row()
                .line_up()
                .gap(GAP)
                .with(icon(Icon::ADD, 14.0, Tone::Quiet))
                .with(note("Add a snake").fill()),
        };
        let tile =
            tile.with(key_hint((seat + 1).to_string())).padding(GAP, 0.0).at_least(0.0, 56.0);
        tile.ground(Ground::Button).on(MatchIntent::ChangeSeat(seat))
    };
    let seats = grid(if frame.is_wide() { *SNAKES.end() } else { 2 }, (0..*SNAKES.end()).map(seat));
    in_the_middle(seats, 900.0)
}

pub(super) fn of_match<'a>(
    versus: &Match,
    names: &[String],
    coats: &[Coat],
    frame: Frame<'_>,
) -> Node<'a> {
    let seat = |seat: usize| {
        let standing = text::versus::seat_standing(versus, seat, names);
        summary(coats[seat], &names[seat], standing, Some(wins(versus.wins[seat], 9.0)))
    };
    with_progress(versus.board(), seat, frame)
}

pub(in crate::ui::screens) fn of_round<'a>(
    board: &RoundBoard,
    names: &[String],
    coats: &[Coat],
    frame: Frame<'_>,
) -> Node<'a> {
    let seat = |seat: usize| {
        summary(coats[seat], &names[seat], text::versus::standing(board, seat, names), None)
    };
    with_progress(board, seat, frame)
}

/// Each seat's summary, over a line that shows how near its snake is to the target.
fn with_progress<'a>(
    board: &RoundBoard,
    summary: impl Fn(usize) -> Node<'a>,
    frame: Frame<'_>,
) -> Node<'a> {
    let seats = board.snakes().len();
    let tile = |seat: usize| {
        let share = (board.snakes()[seat].len() as f32 / board.target().max(1) as f32).min(1.0);
        let track = picture(move |ui, track| {
            ui.fill(track, 1.5, ui.theme.raised);
            ui.fill(Rect { w: track.w * share, ..track }, 1.5, ui.theme.accent);
        });
        let tile = column().ground(Ground::Tile).gather().padding(GAP, 0.0);
        tile.height(if frame.is_wide() { 56.0 } else { 49.0 })
            .with(summary(seat))
            .with(track.height(3.0))
    };
    grid(if frame.is_wide() { seats } else { seats.div_ceil(2) }, (0..seats).map(tile))
}

fn summary<'a>(
    coat: Coat,
    name: &str,
    (detail, tone): (String, Tone),
    wins: Option<Node<'a>>,
) -> Node<'a> {
    let name =
        row().line_up().gap(TIGHT).with(body(name).bold().fit(Fit::Shortens).fill()).with_all(wins);
    let words = column().fill().with(name).with(caption(detail).tone(tone).fit(Fit::Shortens));
    row().line_up().gap(GAP).with(swatch(coat, 48.0)).with(words)
}

pub(super) fn swatch<'a>(coat: Coat, width: f32) -> Node<'a> {
    picture(move |ui, area| draw_swatch(ui, area, coat)).width(width).height(26.0)
}

/// A dot of this size for each round that wins the match.
pub(super) fn wins<'a>(wins: usize, size: f32) -> Node<'a> {
    let pitch = 1.35 * size;
    let dots = picture(move |ui, area| {
        let (won, to_win) = (ui.theme.star, blend(ui.theme.raised, ui.theme.muted, 0.2));
        for round in 0..ROUNDS_TO_WIN {
            let centre = vec2(area.x + pitch * (round as f32 + 0.5), area.center().y);
            ui.disc(centre, size / 2.0, if round < wins { won } else { to_win });
        }
    });
    dots.width(pitch * ROUNDS_TO_WIN as f32).height(size)
}
