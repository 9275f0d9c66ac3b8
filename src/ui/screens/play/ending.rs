//! The panel beside a finished game.

use macroquad::prelude::Rect;

use super::{chart, fill};
use crate::app::play::{Ending, Play, Story};
use crate::app::{Intent, Page};
use crate::record::keys::Action;
use crate::rules::game::Board;
use crate::text::{self, words};
use crate::ui::paint::{Emphasis, Style, Ui, columns, inset};

const WIDTH: f32 = 330.0;
const HEIGHT: f32 = 492.0;
/// In a narrow window it lies below the board, and has no chart.
const SHORT: f32 = 206.0;
const GAP: f32 = 24.0;
/// The crash or the win has the screen to itself for this long.
const DELAY: f32 = 0.45;
const SLIDE: f32 = 0.3;

/// Narrows the board's area so that nothing is hidden, and returns the panel's.
pub(super) fn make_room(ending: &Ending, ui: &mut Ui<'_>, area: &mut Rect, board: &Board) -> Rect {
    let age = ending.age as f32;
    ui.keep_animating(age < 3.0);
    let left = if ui.reduced_motion { 0.0 } else { 1.0 - ((age - DELAY) / SLIDE).clamp(0.0, 1.0) };
    let shown = 1.0 - left * left * left;
    if ui.is_narrow || area.h - HEIGHT > area.w - WIDTH {
        let (width, height, gap) =
            if ui.is_narrow { (area.w.min(480.0), SHORT, 10.0) } else { (WIDTH, HEIGHT, GAP) };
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
        (area.center().y - HEIGHT / 2.0).min(ui.size.y - HEIGHT - 52.0),
        WIDTH,
        HEIGHT,
    )
}

pub(super) fn draw(play: &Play, ending: &Ending, ui: &mut Ui<'_>, card: Rect) {
    let (session, board, theme) = (&play.session, play.session.board(), ui.theme);
    let (title, tone, cause) = text::ending::headline(session);
    let (standing, standing_tone) = text::ending::standing(play, ending.place);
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
        ui.text(&standing, area.x, area.y + 68.0, standing_style);
        ui.paragraph(&story, Rect { y: area.y + 84.0, ..area }, small);
        let [again, replay, levels] =
            columns(Rect { y: area.bottom() - 40.0, h: 40.0, ..area }, 6.0);
        return draw_buttons(play, ui, again, [replay, levels]);
    }
    let area = inset(card, 22.0);
    ui.text(title, area.x, area.y + 14.0, Style::new(28.0, ui.ink(tone)).bold());
    ui.text_within(&cause, area.x, area.y + 44.0, area.w, Style::new(15.0, theme.muted));
    let width = ui.text(&score, area.x, area.y + 92.0, Style::new(40.0, theme.text).bold());
    ui.text("points", area.x + width + 8.0, area.y + 101.0, Style::new(15.0, theme.muted));
    ui.text(&standing, area.x, area.y + 128.0, standing_style);

    let middle = Rect::new(area.x, area.y + 152.0, area.w, 160.0);
    let mine = session.meals();
    match &ending.story {
        Story::Race(rival) if session.hands().assisted => {
            chart::draw(ui, middle, board, ("This game", mine), Some(&rival.meals))
        }
        Story::Race(rival) => chart::draw(ui, middle, board, ("You", mine), Some(&rival.meals)),
        Story::Solo => chart::draw(ui, middle, board, ("Autopilot", mine), None),
        Story::Full(leftovers) => fill::draw(ui, Rect { h: 200.0, ..middle }, board, leftovers),
    }
    if ending.leftovers().is_none() {
        ui.paragraph(&story, Rect { y: middle.bottom() + 4.0, ..middle }, small);
    }
    let again = Rect { y: area.bottom() - 86.0, h: 42.0, ..area };
    draw_buttons(play, ui, again, columns(Rect { y: area.bottom() - 36.0, h: 36.0, ..area }, 8.0));
}

fn draw_buttons(play: &Play, ui: &mut Ui<'_>, again: Rect, [replay, levels]: [Rect; 2]) {
    ui.button(again, ("Play again", &ui.label(Action::Restart)), Emphasis::Main, Intent::Restart);
    if play.is_trial() {
        return ui.button(
            replay.combine_with(levels),
            ("Back to the editor", "Esc"),
            Emphasis::Plain,
            Intent::Back,
        );
    }
    for (area, label, action, page) in [
        (replay, "Replay", Action::Watch, Page::LastGame),
        (levels, "Levels", Action::Levels, Page::Levels),
    ] {
        ui.button(area, (label, &ui.label(action)), Emphasis::Plain, Intent::Open(page));
    }
}
