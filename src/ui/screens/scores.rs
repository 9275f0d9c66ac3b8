//! The best scores: the boards that have been played, and the tables of the one selected.

use macroquad::prelude::Rect;

use crate::app::lists::ScoreList;
use crate::app::{Intent, words};
use crate::record::replay::Outcome;
use crate::record::scores::ScoreTable;
use crate::text::pages;
use crate::ui::board::draw_thumbnail;
use crate::ui::paint::{Emphasis, List, Style, Tiling, Ui, inset};

const TILE: f32 = 76.0;
/// A table has its title and the headings of its columns above its scores.
const HEAD_ROWS: usize = 2;

pub(super) fn draw(scores: &ScoreList, list: &mut List, ui: &mut Ui<'_>) {
    let area = ui.page(pages::SCORES);
    if scores.groups.is_empty() {
        return ui.empty_note(area, pages::NO_SCORES);
    }
    let (side, rest) = if ui.is_narrow {
        let h = (area.h * 0.3).min((TILE + 10.0) * scores.groups.len() as f32);
        (Rect { h, ..area }, Rect { y: area.y + h + 14.0, h: area.h - h - 14.0, ..area })
    } else {
        (Rect { w: 300.0, ..area }, Rect { x: area.x + 326.0, w: area.w - 326.0, ..area })
    };
    let tiling = Tiling { selects_on_hover: false, ..Tiling::plain(scores.groups.len(), 1, TILE) };
    list.show(ui, side, &tiling, |ui, index, tile| draw_board(scores, index, ui, inset(tile, 8.0)));
    let group = &scores.groups[list.selected];
    let rows: usize = group.iter().map(|table| table.scores.len() + HEAD_ROWS).sum();
    let pitch = ((rest.h - 48.0 - 24.0 * group.len() as f32) / rows as f32).min(34.0);
    let y = group.iter().fold(rest.y, |y, table| {
        let card = Rect { y, h: pitch * (table.scores.len() + HEAD_ROWS) as f32 + 14.0, ..rest };
        draw_table(ui, card, pitch, table);
        card.bottom() + 10.0
    });
    ui.button(
        Rect { y, h: 44.0, ..rest },
        ("Watch the best game", "Enter"),
        Emphasis::Main,
        Intent::Choose(list.selected),
    );
    let below = Rect { y: y + 64.0, h: rest.bottom() - y - 72.0, ..rest };
    if let Some(picture) = scores.pictures[list.selected].as_ref().filter(|_| below.h > TILE) {
        draw_thumbnail(ui, below, picture);
    }
}

fn draw_board(scores: &ScoreList, index: usize, ui: &mut Ui<'_>, tile: Rect) {
    if let Some(picture) = &scores.pictures[index] {
        draw_thumbnail(ui, Rect { w: 84.0, ..tile }, picture);
    }
    let (table, x, y) = (&scores.groups[index][0], tile.x + 96.0, tile.center().y);
    let (contest, room) = (&table.contest, tile.right() - x);
    let unit = if contest.puzzle { "step" } else { "point" };
    let best = table.scores.first().map(|best| words::count(best.figure(contest), unit));
    let detail: Vec<String> = best.into_iter().chain(words::rules(contest)).collect();
    ui.text_within(&contest.level, x, y - 11.0, room, Style::new(17.0, ui.theme.text).bold());
    ui.text_within(&detail.join(" · "), x, y + 12.0, room, Style::new(13.0, ui.theme.muted));
}

fn draw_table(
    ui: &mut Ui<'_>,
    card: Rect,
    pitch: f32,
    ScoreTable { contest, scores, .. }: &ScoreTable,
) {
    let (theme, area) = (ui.theme, Rect { x: card.x + 16.0, w: card.w - 32.0, ..card });
    let y = |row: usize| card.y + 7.0 + pitch * (row as f32 + 0.5);
    let ends = if ui.is_narrow { &[0.34, 0.62, 1.0][..] } else { &[0.24, 0.44, 0.7, 1.0] };
    let small = Style::new(14.0, theme.muted);
    ui.tile(card, false);
    ui.text(words::who(contest), area.x, y(0), Style::new(18.0, theme.text).bold());
    let headings = if contest.puzzle {
        ["Steps", "Par", "Result", "When"]
    } else {
        ["Points", "Steps", "Result", "When"]
    };
    for (heading, end) in headings.into_iter().zip(ends) {
        ui.text(heading, area.x + end * area.w, y(1), Style::new(12.0, theme.muted).bold().right());
    }
    for (place, score) in scores.iter().enumerate() {
        let ink = |is_lit: bool| if is_lit { theme.accent } else { theme.text };
        let beside = if contest.puzzle { score.par } else { Some(score.steps) };
        let cells = [
            (words::number(score.figure(contest)), Style::new(17.0, ink(place == 0)).bold()),
            (beside.map(words::number).unwrap_or_default(), small),
            (
                words::outcome(score.outcome, contest).to_owned(),
                Style::new(14.0, ink(score.outcome == Outcome::Won)),
            ),
            (words::ago(score.time, ui.cx.now()), small),
        ];
        ui.text(&(place + 1).to_string(), area.x, y(place + HEAD_ROWS), small);
        for ((text, style), end) in cells.into_iter().zip(ends) {
            ui.text(&text, area.x + end * area.w, y(place + HEAD_ROWS), style.right());
        }
    }
}
