//! The list of kept replays.

use macroquad::prelude::Rect;

use crate::app::lists::{ReplayEntry, ReplayList};
use crate::app::{Intent, words};
use crate::record::keys::Action;
use crate::record::replay::Outcome;
use crate::text::{pages, versus};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Hint, List, Style, Ui, inset};

/// A narrower row has no room for when a game was played, or for its steps.
const WIDE_ROW: f32 = 700.0;

pub(super) fn key(replays: &ReplayList, list: &mut List, key: &Key) -> Option<Intent> {
    match (list.choice(key, replays.entries.len()), key.action, key.meaning) {
        (Some(index), ..) => Some(Intent::Choose(index)),
        (_, Some(Action::Continue), _) => Some(Intent::ContinueGame(list.selected)),
        (_, None | Some(Action::Rewind), Meaning::Remove) => {
            Some(Intent::DeleteGame(list.selected))
        }
        _ => None,
    }
}

pub(super) fn draw(replays: &ReplayList, list: &mut List, ui: &mut Ui<'_>) {
    let (area, entries) = (ui.page(pages::REPLAYS), &replays.entries);
    if entries.is_empty() {
        return ui.empty_note(area, pages::NO_REPLAYS);
    }
    for (index, row) in list.lay_out(ui, area, entries.len(), 1, 54.0) {
        draw_entry(&entries[index], ui, inset(row, 16.0));
        ui.on_click(row, Intent::Choose(index));
    }
    let (index, entry) = (list.selected, &entries[list.selected]);
    let mut hints = vec![Hint::new("Enter", "Watch", Intent::Choose(index))];
    hints.extend(
        entry.can_continue().then(|| {
            Hint::new(&ui.label(Action::Continue), "Continue", Intent::ContinueGame(index))
        }),
    );
    hints.extend(entry.is_saved().then(|| Hint::new("Del", "Delete", Intent::DeleteGame(index))));
    ui.hints(&hints);
}

fn draw_entry(entry: &ReplayEntry, ui: &mut Ui<'_>, row: Rect) {
    let (theme, y) = (ui.theme, row.center().y);
    let (bold, small) = (Style::new(16.0, theme.text).bold(), Style::new(13.0, theme.muted));
    if let Some(round) = &entry.kept.round {
        let ((players, result), room) = (versus::summary(round), row.w - 140.0);
        let right = row.right() - if row.w >= WIDE_ROW { 122.0 } else { 0.0 };
        ui.text_within(&round.level, row.x, y - 10.0, room, bold);
        ui.text_within(&players, row.x, y + 11.0, room, small);
        ui.text(&result, right, y - 10.0, bold.right());
        ui.text(&words::count(round.steps, "step"), right, y + 11.0, small.right());
        if row.w >= WIDE_ROW {
            ui.text(&words::ago(round.time, ui.cx.now()), row.right(), y, small.right());
        }
        return;
    }
    let Some(about) = &entry.kept.about else {
        let name = entry.kept.path.file_name().unwrap_or_default().to_string_lossy();
        ui.text_within(&name, row.x, y, row.w, bold);
        return;
    };
    let (score, is_wide) = (&about.score, row.w >= WIDE_ROW);
    let room = row.w - if is_wide { 470.0 } else { 140.0 };
    ui.text_within(&about.contest.level, row.x, y - 10.0, room, bold);
    ui.text_within(&words::about(about), row.x, y + 11.0, room, small);
    let right = row.right() - if is_wide { 122.0 } else { 0.0 };
    let steps = words::count(score.steps, "step");
    let (figure, below) = match about.contest.puzzle {
        true => (steps, "Puzzle".to_owned()),
        false => (words::count(score.points, "point"), steps),
    };
    ui.text(&figure, right, y - 10.0, bold.right());
    let is_notable = entry.is_saved() || score.outcome == Outcome::Won;
    let state = Style::new(13.0, if is_notable { theme.accent } else { theme.muted });
    let outcome =
        if entry.is_saved() { pages::SAVED } else { words::outcome(score.outcome, &about.contest) };
    if !is_wide {
        let best = if entry.is_best { "Best · " } else { "" };
        ui.text(&format!("{best}{outcome}"), right, y + 11.0, state.right());
        return;
    }
    if entry.is_best {
        ui.text("Best", row.right() - 455.0, y, Style::new(13.0, theme.accent).bold());
    }
    ui.text(outcome, row.right() - 385.0, y, state);
    ui.text(&below, right, y + 11.0, small.right());
    ui.text(&words::ago(score.time, ui.cx.now()), row.right(), y, small.right());
}
