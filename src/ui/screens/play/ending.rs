//! The panel beside a finished game.

use macroquad::prelude::Rect;

use super::{chart, controls, fill, puzzle};
use crate::app::clock::Phase;
use crate::app::play::{GameEnd, Play, Story};
use crate::app::{Intent, words};
use crate::record::keys::Action;
use crate::rules::game::Board;
use crate::text;
use crate::ui::paint::{Emphasis, Style, Ui, columns, inset};

const WIDTH: f32 = 330.0;
const HEIGHT: f32 = 510.0;
/// The card's height in a narrow window, where it lies below the board without a chart.
const SHORT: f32 = 216.0;
const GAP: f32 = 24.0;
/// The crash or the win has the screen to itself for this long.
const DELAY: f32 = 0.45;
const SLIDE: f32 = 0.3;

/// Narrows the board's area so that nothing is hidden, and returns the panel's.
pub(super) fn make_room(ending: &GameEnd, ui: &mut Ui<'_>, area: &mut Rect, board: &Board) -> Rect {
    let age = ending.age as f32;
    ui.keep_animating(age < 3.0);
    let left = if ui.reduced_motion { 0.0 } else { 1.0 - ((age - DELAY) / SLIDE).clamp(0.0, 1.0) };
    let shown = 1.0 - left * left * left;
    let tall = if board.level().is_puzzle() { puzzle::CARD_HEIGHT } else { HEIGHT };
    if ui.is_narrow || area.h - tall > area.w - WIDTH {
        let (width, height, gap) =
            if ui.is_narrow { (area.w.min(480.0), SHORT, 10.0) } else { (WIDTH, tall, GAP) };
        let y = area.bottom() - height;
        area.h -= (height + gap) * shown;
        return Rect::new(
            area.center().x - width / 2.0,
            y + (ui.size.y - y) * (1.0 - shown),
            width,
            height,
        );
    }
    area.w -= (WIDTH + GAP) * shown;
    let board_width =
        area.w.min(area.h * f32::from(board.shape().width) / f32::from(board.shape().height));
    let x = area.center().x + board_width / 2.0 + GAP;
    Rect::new(
        x + (ui.size.x + 10.0 - x) * (1.0 - shown),
        (area.center().y - tall / 2.0).min(ui.size.y - tall - 52.0),
        WIDTH,
        tall,
    )
}

pub(super) fn draw(play: &Play, ending: &GameEnd, ui: &mut Ui<'_>, card: Rect) {
    let (session, board, theme) = (&play.session, play.session.board(), ui.theme);
    let (title, tone, cause) = text::ending::headline(session, ending);
    let (standing, standing_tone) = text::ending::standing(play, ending.is_new_best.then_some(0));
    let (story, small) =
        (text::ending::story(session, &ending.story), Style::new(13.0, theme.muted));
    let (score, standing_style) =
        (words::number(board.score()), Style::new(14.0, ui.ink(standing_tone)).bold());
    ui.card(card);
    if ui.is_narrow {
        let area = inset(card, 16.0);
        let width = ui.text(
            &score,
            area.right(),
            area.y + 12.0,
            Style::new(24.0, theme.text).bold().right(),
        );
        ui.text_within(
            title,
            area.x,
            area.y + 12.0,
            area.w - width - 12.0,
            Style::new(24.0, ui.ink(tone)).bold(),
        );
        ui.text_within(&cause, area.x, area.y + 40.0, area.w - 50.0, Style::new(14.0, theme.muted));
        ui.text("points", area.right(), area.y + 40.0, small.right());
        let stars = draw_stars(play, ui, area.right(), area.y + 68.0, 18.0);
        ui.text_within(&standing, area.x, area.y + 68.0, area.w - stars, standing_style);
        if !play.offers_coach() {
            ui.paragraph(&story, Rect { y: area.y + 84.0, ..area }, small);
        }
        return draw_buttons(play, ui, area);
    }
    let area = inset(card, 22.0);
    ui.text(title, area.x, area.y + 14.0, Style::new(28.0, ui.ink(tone)).bold());
    ui.text_within(&cause, area.x, area.y + 44.0, area.w, Style::new(15.0, theme.muted));
    let width = ui.text(&score, area.x, area.y + 92.0, Style::new(40.0, theme.text).bold());
    ui.text("points", area.x + width + 8.0, area.y + 101.0, Style::new(15.0, theme.muted));
    let stars = draw_stars(play, ui, area.right(), area.y + 126.0, 22.0);
    ui.text_within(&standing, area.x, area.y + 128.0, area.w - stars, standing_style);

    let middle =
        Rect::new(area.x, area.y + 152.0, area.w, if play.offers_coach() { 130.0 } else { 170.0 });
    let mine = (text::ending::chart_name(session.played_by()), session.meals());
    match &ending.story {
        Story::Race(rival) => chart::draw(ui, middle, board, mine, Some(&rival.meals)),
        Story::Solo => chart::draw(ui, middle, board, mine, None),
        Story::Full(unfilled) => fill::draw(ui, Rect { h: 200.0, ..middle }, board, unfilled),
    }
    if ending.unfilled().is_none() {
        ui.paragraph(&story, Rect { y: middle.bottom() + 4.0, ..middle }, small);
    }
    draw_buttons(play, ui, area);
}

/// Draws them up to `right`, and returns the room that they take.
fn draw_stars(play: &Play, ui: &mut Ui<'_>, right: f32, y: f32, size: f32) -> f32 {
    let Some(stars) = &play.record.stars else { return 0.0 };
    let width = ui.stars_width(size);
    ui.stars(right - width, y, size, stars.earned) + 8.0
}

/// Draws the buttons in rows, at the bottom of `area`.
fn draw_buttons(play: &Play, ui: &mut Ui<'_>, area: Rect) {
    let bound =
        |label: &'static str, action: Action| (label, ui.label(action), controls::intent(action));
    let (again, coach) =
        (bound("Play again", Action::Restart), bound(Action::Coach.title(), Action::Coach));
    let first = match play.session.phase() {
        Phase::Stuck => ("Rewind", ui.label(Action::Rewind), Intent::Rewind(true)),
        _ => again.clone(),
    };
    let onward = match (play.level.day(), play.session.phase()) {
        _ if play.is_trial() => ("Editor", "Esc".to_owned(), Intent::Back),
        (_, Phase::Stuck) => again,
        (Some(day), _) => ("Copy result", ui.label(Action::Continue), Intent::CopyResult(day)),
        _ => bound("Next level", Action::Next),
    };
    let mut rows = Vec::from_iter(play.offers_coach().then(|| vec![coach]));
    rows.push(vec![first.clone(), onward]);
    // A narrow window leaves these two to the key hints.
    if !play.is_trial() && !ui.is_narrow {
        rows.push(vec![bound("Replay", Action::Watch), bound("Levels", Action::Levels)]);
    }
    for (row, place) in rows.into_iter().rev().zip(1_u8..) {
        let whole = Rect { y: area.bottom() + 6.0 - 45.0 * f32::from(place), h: 39.0, ..area };
        let places = if row.len() == 1 { [whole; 2] } else { columns(whole, 6.0) };
        for ((label, key, intent), place) in row.into_iter().zip(places) {
            let emphasis = if intent == first.2 { Emphasis::Main } else { Emphasis::Plain };
            ui.button(place, (label, &key), emphasis, intent);
        }
    }
}
