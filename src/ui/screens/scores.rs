//! The best scores: a list of levels and rules, and the tables for the one selected.

use macroquad::prelude::Rect;

use crate::app::lists::ScoreList;
use crate::app::{Intent, words};
use crate::record::replay::Outcome;
use crate::record::scores::ScoreTable;
use crate::text::pages;
use crate::ui::paint::{Hint, List, Style, Ui};

pub(super) fn draw(scores: &ScoreList, list: &mut List, ui: &mut Ui<'_>) {
    let area = ui.page(pages::SCORES);
    if scores.groups.is_empty() {
        return ui.empty_note(area, pages::NO_SCORES);
    }
    let (side, tables) = if ui.is_narrow {
        // One row, so that it is plain whose tables are below it.
        let h = 54.0;
        (Rect { h, ..area }, Rect { y: area.y + h + 14.0, h: area.h - h - 14.0, ..area })
    } else {
        (Rect { w: 270.0, ..area }, Rect { x: area.x + 296.0, w: area.w - 296.0, ..area })
    };
    for (index, row) in list.lay_out(ui, side, scores.groups.len(), 1, 54.0) {
        let (contest, x, y) = (&scores.groups[index][0].contest, row.x + 16.0, row.center().y);
        let rules = words::rules(contest)
            .unwrap_or(if contest.puzzle { "Puzzle" } else { pages::OWN_RULES }.to_owned());
        ui.text_within(
            &contest.level,
            x,
            y - 10.0,
            row.w - 32.0,
            Style::new(16.0, ui.theme.text).bold(),
        );
        ui.text_within(&rules, x, y + 11.0, row.w - 32.0, Style::new(13.0, ui.theme.muted));
    }
    let group = &scores.groups[list.selected];
    let rows: usize = group.iter().map(|table| table.scores.len() + 1).sum();
    let pitch = ((tables.h - 22.0 * group.len() as f32) / rows as f32).min(36.0);
    group.iter().fold(tables.y, |y, table| {
        let card = Rect { y, h: pitch * (table.scores.len() + 1) as f32 + 14.0, ..tables };
        draw_table(ui, card, pitch, table);
        card.bottom() + 8.0
    });
    ui.hints(&[
        Hint::new("↑ ↓", "Choose", None),
        Hint::new("Enter", "Watch the best game", Intent::Choose(list.selected)),
    ]);
}

fn draw_table(
    ui: &mut Ui<'_>,
    card: Rect,
    pitch: f32,
    ScoreTable { contest, scores }: &ScoreTable,
) {
    let (theme, area) = (ui.theme, Rect { x: card.x + 16.0, w: card.w - 32.0, ..card });
    let (small, y) =
        (Style::new(14.0, theme.muted), |row: u8| card.y + 7.0 + pitch * (f32::from(row) + 0.5));
    ui.tile(card, false);
    ui.text(words::who(contest), area.x, y(0), Style::new(17.0, theme.text).bold());
    let has_dates = area.w > 440.0;
    let x = |share: f32| area.x + share * if has_dates { area.w - 110.0 } else { area.w };
    for (score, place) in scores.iter().zip(1_u8..) {
        let ink = if place == 1 { theme.accent } else { theme.text };
        ui.text(&place.to_string(), area.x, y(place), small);
        ui.text(
            &if contest.puzzle {
                words::count(score.steps, "step")
            } else {
                words::number(score.points)
            },
            x(0.29),
            y(place),
            Style::new(16.0, ink).bold().right(),
        );
        let beside = match score.par {
            Some(par) => format!("par {}", words::number(par)),
            None if contest.puzzle => String::new(),
            None => words::count(score.steps, "step"),
        };
        ui.text(&beside, x(0.69), y(place), small.right());
        let colour = if score.outcome == Outcome::Won { theme.accent } else { theme.muted };
        ui.text(
            words::outcome(score.outcome, contest),
            x(0.75),
            y(place),
            Style::new(14.0, colour),
        );
        if has_dates {
            ui.text(&words::ago(score.time, ui.cx.now()), area.right(), y(place), small.right());
        }
    }
}
