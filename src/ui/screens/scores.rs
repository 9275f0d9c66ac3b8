//! The best scores: a list of levels and rules, and the tables for the one selected.

use macroquad::prelude::Rect;

use crate::app::Intent;
use crate::app::lists::ScoreList;
use crate::record::replay::Outcome;
use crate::record::scores::Table;
use crate::text::{pages, words};
use crate::ui::paint::{Hint, List, Style, Ui, inset};

pub(super) fn draw(scores: &ScoreList, list: &mut List, ui: &mut Ui<'_>) {
    let area = ui.page(pages::SCORES);
    if scores.groups.is_empty() {
        return ui.empty_note(area, pages::NO_SCORES);
    }
    let side = Rect { w: 270.0, ..area };
    for (index, row) in list.lay_out(ui, side, scores.groups.len(), 1, 54.0) {
        let (contest, x, y) = (&scores.groups[index][0].contest, row.x + 16.0, row.center().y);
        let rules = words::rules(contest).unwrap_or(pages::OWN_RULES.to_owned());
        ui.text_within(
            &contest.level,
            x,
            y - 10.0,
            row.w - 32.0,
            Style::new(16.0, ui.theme.text).bold(),
        );
        ui.text_within(&rules, x, y + 11.0, row.w - 32.0, Style::new(13.0, ui.theme.muted));
    }
    for (table, top) in scores.groups[list.selected].iter().zip([0.0, 254.0]) {
        draw_table(
            ui,
            Rect::new(side.right() + 26.0, area.y + top, area.w - side.w - 26.0, 242.0),
            table,
        );
    }
    ui.hints(vec![
        Hint::new("↑ ↓", "Choose", None),
        Hint::new("Enter", "Watch the best game", Intent::Choose(list.selected)),
    ]);
}

fn draw_table(ui: &mut Ui<'_>, card: Rect, Table { contest, scores }: &Table) {
    let (theme, area) = (ui.theme, inset(card, 20.0));
    let small = Style::new(14.0, theme.muted);
    ui.tile(card, false);
    ui.text(words::who(contest), area.x, area.y + 8.0, Style::new(18.0, theme.text).bold());
    for (score, place) in scores.iter().zip(1_u8..) {
        let y = area.y + 16.0 + 35.0 * f32::from(place);
        let ink = if place == 1 { theme.accent } else { theme.text };
        ui.text(&place.to_string(), area.x, y, small);
        ui.text(
            &words::number(score.points),
            area.x + 110.0,
            y,
            Style::new(17.0, ink).bold().right(),
        );
        ui.text(&words::count(score.steps, "step"), area.x + 250.0, y, small.right());
        let colour = if score.outcome == Outcome::Won { theme.accent } else { theme.muted };
        ui.text(words::outcome(score.outcome), area.x + 278.0, y, Style::new(14.0, colour));
        ui.text(&words::ago(score.time, ui.cx.now()), area.right(), y, small.right());
    }
}
