//! The panel beside a finished game.

use macroquad::prelude::Rect;

use super::{chart, fill};
use crate::app::play::{Ending, Play, Story};
use crate::app::{Intent, Page};
use crate::record::keys::Action;
use crate::rules::game::Board;
use crate::text::{self, words};
use crate::ui::paint::{Emphasis, FOOTER, Style, Ui, inset};

const WIDTH: f32 = 330.0;
const HEIGHT: f32 = 492.0;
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
    if area.h - HEIGHT > area.w - WIDTH {
        // In a tall window there is more room below the board than beside it.
        area.h -= (HEIGHT + GAP) * shown;
        let y = area.bottom() + GAP + FOOTER * (1.0 - shown);
        return Rect::new(area.center().x - WIDTH / 2.0, y, WIDTH, HEIGHT);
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
    let (title, tone, cause) = text::ending::headline(board);
    ui.card(card);
    let area = inset(card, 22.0);
    ui.text(title, area.x, area.y + 14.0, Style::new(28.0, ui.ink(tone)).bold());
    ui.text(&cause, area.x, area.y + 44.0, Style::new(15.0, theme.muted));
    let width = ui.text(
        &words::number(board.score()),
        area.x,
        area.y + 92.0,
        Style::new(40.0, theme.text).bold(),
    );
    ui.text("points", area.x + width + 8.0, area.y + 101.0, Style::new(15.0, theme.muted));
    let (standing, tone) = text::ending::standing(play, ending.place);
    ui.text(&standing, area.x, area.y + 128.0, Style::new(14.0, ui.ink(tone)).bold());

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
        let story = text::ending::story(session, &ending.story);
        ui.paragraph(
            &story,
            Rect { y: middle.bottom() + 4.0, ..middle },
            Style::new(13.0, theme.muted),
        );
    }

    let again = Rect::new(area.x, area.bottom() - 86.0, area.w, 42.0);
    let half = Rect::new(area.x, area.bottom() - 36.0, area.w / 2.0 - 4.0, 36.0);
    ui.button(again, ("Play again", &ui.label(Action::Restart)), Emphasis::Main, Intent::Restart);
    if play.is_trial() {
        return ui.button(
            Rect { w: area.w, ..half },
            ("Back to the editor", "Esc"),
            Emphasis::Plain,
            Intent::Back,
        );
    }
    ui.button(
        half,
        ("Replay", &ui.label(Action::Watch)),
        Emphasis::Plain,
        Intent::Open(Page::LastGame),
    );
    let other_half = Rect { x: area.right() - half.w, ..half };
    ui.button(
        other_half,
        ("Levels", &ui.label(Action::Levels)),
        Emphasis::Plain,
        Intent::Open(Page::Levels),
    );
}
