//! The list of kept replays.

use crate::app::Intent;
use crate::app::lists::ReplayList;
use crate::record::replay::Outcome;
use crate::text::{pages, words};
use crate::ui::paint::{Hint, List, Style, Ui};

pub(super) fn draw(replays: &ReplayList, list: &mut List, ui: &mut Ui<'_>) {
    let (area, replays) = (ui.page(pages::REPLAYS), &replays.replays);
    if replays.is_empty() {
        return ui.empty_note(area, pages::NO_REPLAYS);
    }
    let theme = ui.theme;
    let (bold, small) = (Style::new(16.0, theme.text).bold(), Style::new(13.0, theme.muted));
    ui.hints(vec![
        Hint::new("↑ ↓", "Choose", None),
        Hint::new("Enter", "Watch", Intent::Choose(list.selected)),
    ]);
    for (index, row) in list.lay_out(ui, area, replays.len(), 1, 54.0) {
        ui.on_click(row, Intent::Choose(index));
        let (kept, x, y) = (&replays[index], row.x + 18.0, row.center().y);
        let Some(about) = &kept.about else {
            ui.text_within(
                &kept.path.file_name().unwrap_or_default().to_string_lossy(),
                x,
                y,
                row.w - 36.0,
                bold,
            );
            continue;
        };
        let (score, room) = (&about.score, row.w - 500.0);
        ui.text_within(&about.contest.level, x, y - 10.0, room, bold);
        ui.text_within(&words::about(about), x, y + 11.0, room, small);
        if kept.is_best {
            ui.text("★ Best", row.right() - 470.0, y, Style::new(13.0, theme.accent).bold());
        }
        let colour = if score.outcome == Outcome::Won { theme.accent } else { theme.muted };
        ui.text(words::outcome(score.outcome), row.right() - 390.0, y, Style::new(14.0, colour));
        ui.text(&words::count(score.points, "point"), row.right() - 140.0, y - 10.0, bold.right());
        ui.text(&words::count(score.steps, "step"), row.right() - 140.0, y + 11.0, small.right());
        ui.text(&words::ago(score.time, ui.cx.now()), row.right() - 18.0, y, small.right());
    }
}
