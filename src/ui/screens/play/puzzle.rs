//! What a puzzle says below its board, its key hints, and its card once it is solved.

use macroquad::prelude::Rect;

use super::controls::intent;
use crate::app::Intent;
use crate::app::play::{Play, Puzzle};
use crate::app::session::Driver;
use crate::record::keys::Action;
use crate::text;
use crate::ui::paint::{Emphasis, Hint, Style, Ui, columns, inset};
use crate::ui::screens::notices::Notice;

pub(super) const CARD_HEIGHT: f32 = 290.0;

pub(super) fn prompt(play: &Play, puzzle: &Puzzle) -> Option<Notice> {
    let (title, text) = text::puzzle::prompt(puzzle, play.session.board().steps())?;
    let go_back = puzzle.way_back().map(|_| Hint::new("Enter", "Go back there", Intent::Proceed));
    Some(Notice { title: title.to_owned(), text, hints: Vec::from_iter(go_back), tone: None })
}

pub(super) fn hints(play: &Play, ui: &Ui<'_>) -> Vec<Hint> {
    let (is_on, is_auto) = (!play.session.has_ended(), play.session.driver() == Driver::Autopilot);
    let is_at_rest = play.session.is_at_rest();
    let can_go_on = is_on && !play.puzzle.as_ref().is_some_and(Puzzle::is_lost);
    let all = [
        (true, Action::Rewind, "Undo"),
        (is_at_rest, Action::Restart, "Restart"),
        (can_go_on && !is_auto, Action::Coach, "Hint"),
        (can_go_on, Action::Autopilot, if is_auto { "Take the wheel" } else { "Show me" }),
        (!is_on && !play.is_trial(), Action::Watch, "Replay"),
        (is_at_rest, Action::Edit, "Edit"),
        (is_at_rest && !play.is_trial(), Action::Levels, "Levels"),
    ];
    let shown = all.into_iter().filter(|hint| hint.0);
    shown.map(|(_, action, label)| Hint::new(&ui.label(action), label, intent(action))).collect()
}

pub(super) fn draw_card(play: &Play, puzzle: &Puzzle, ui: &mut Ui<'_>, card: Rect) {
    let (theme, said) = (ui.theme, text::puzzle::solved(play, puzzle));
    let area = inset(card, if ui.is_narrow { 16.0 } else { 22.0 });
    let (x, words) = (area.center().x, area.h - 40.0);
    let y = |share: f32| area.y + share * words;
    ui.card(card);
    ui.text(said.title, x, y(0.09), Style::new(28.0, theme.accent).bold().centred());
    let size = 0.26 * words;
    let left = x - ui.stars_width(size) / 2.0;
    ui.stars(left, y(0.37), size, said.stars);
    ui.text(&said.steps, x, y(0.66), Style::new(19.0, theme.text).bold().centred());
    ui.text_within(&said.remark, x, y(0.82), area.w, Style::new(14.0, theme.muted).centred());
    let label = match play.onward() {
        Intent::Back => "Editor",
        Intent::CopyResult(_) => "Share",
        _ => "Next",
    };
    let [again, next] = columns(Rect { y: area.bottom() - 40.0, h: 40.0, ..area }, 6.0);
    ui.button(again, ("Try again", &ui.label(Action::Restart)), Emphasis::Plain, Intent::Restart);
    ui.button(next, (label, "Enter"), Emphasis::Main, play.onward());
}
