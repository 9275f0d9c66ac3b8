//! The daily challenge and puzzle: a list of days, and two cards for the one selected.

use macroquad::prelude::Rect;

use crate::ai::puzzle::Grade;
use crate::app::lists::DayList;
use crate::app::{Intent, words};
use crate::record::keys::Action;
use crate::rules::level::Level;
use crate::text::pages;
use crate::ui::board::draw_thumbnail;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Emphasis, List, Style, Tiling, Ui, columns, inset};

const ROW: f32 = 44.0;
const STREAK: f32 = 72.0;

pub(super) fn key(days: &DayList, list: &mut List, key: &Key) -> Option<Intent> {
    let chosen = list.choice(key, days.days.len()).map(Intent::Choose);
    let copies = !key.press.is_repeat
        && (key.action == Some(Action::Continue) || key.meaning == Meaning::Copy);
    let is_puzzle = key.fresh() == Meaning::Letter('P');
    let chosen = chosen.or(is_puzzle.then_some(Intent::ChoosePuzzle(list.selected)));
    chosen.or(copies.then(|| Intent::CopyResult(days.days[list.selected].date)))
}

pub(super) fn draw(days: &DayList, list: &mut List, ui: &mut Ui<'_>) {
    let area = ui.page(pages::DAILY);
    let (side, card) = if ui.is_narrow {
        let card = Rect { h: area.h - STREAK - 3.6 * ROW - 28.0, ..area };
        (Rect { y: card.bottom() + 8.0, h: area.h - card.h - 8.0, ..area }, card)
    } else {
        (Rect { w: 270.0, ..area }, Rect { x: area.x + 296.0, w: area.w - 296.0, ..area })
    };
    draw_streak(days, ui, Rect { h: STREAK, ..side });
    let rows = Rect { y: side.y + STREAK + 10.0, h: side.h - STREAK - 10.0, ..side };
    let tiling = Tiling { selects_on_hover: false, ..Tiling::plain(days.days.len(), 1, ROW) };
    list.show(ui, rows, &tiling, |ui, index, row| {
        let (day, y) = (&days.days[index], row.center().y);
        ui.text(
            &pages::day(day.date, days.today),
            row.x + 16.0,
            y,
            Style::new(16.0, ui.theme.text).bold(),
        );
        for (stars, column) in
            [(day.puzzle_stars(), 0.0), (day.best.as_ref().map(|it| it.stars), 1.0)]
        {
            let x = row.right() - (1.0 + column) * (ui.stars_width(15.0) + 14.0);
            if let Some(stars) = stars {
                ui.stars(x, y, 15.0, stars);
            }
        }
    });
    draw_cards(days, list.selected, ui, card);
}

/// Draws the streak, with a dot for each day of the last week.
fn draw_streak(days: &DayList, ui: &mut Ui<'_>, area: Rect) {
    let theme = ui.theme;
    let ink = if days.streak > 0 { theme.star } else { theme.muted };
    ui.tile(area, false);
    ui.text(
        &pages::streak(days.streak),
        area.center().x,
        area.y + 20.0,
        Style::new(16.0, theme.text).bold().centred(),
    );
    let places: [Rect; 7] = columns(inset(area, 14.0), 0.0);
    for (day, place) in days.days.iter().zip(places.into_iter().rev()) {
        let (x, y) = (place.center().x, area.y + 50.0);
        let (ground, letter) =
            if day.is_in_streak { (ink, theme.background) } else { (theme.raised, theme.muted) };
        ui.disc(x, y, 11.0, ground);
        ui.text(&pages::in_full(day.date)[..1], x, y, Style::new(12.0, letter).bold().centred());
    }
}

/// A day's challenge or its puzzle.
struct Card<'a> {
    title: &'static str,
    detail: String,
    /// `None` while it is being made.
    level: Option<&'a Level>,
    stars: Option<usize>,
    result: String,
    button: ((&'static str, &'static str), Intent),
}

fn draw_cards(days: &DayList, index: usize, ui: &mut Ui<'_>, area: Rect) {
    let day = &days.days[index];
    let date = Style::new(20.0, ui.theme.text).bold();
    let has_result = day.has_result();
    let heading = if has_result && ui.is_narrow {
        pages::day(day.date, days.today)
    } else {
        pages::in_full(day.date)
    };
    ui.text_within(&heading, area.x + 4.0, area.y + 20.0, area.w - 8.0, date);
    if has_result {
        let (place, key) =
            (Rect::new(area.right() - 96.0, area.y - 2.0, 96.0, 44.0), ui.label(Action::Continue));
        ui.button(place, ("Share", &key), Emphasis::Plain, Intent::CopyResult(day.date));
    }
    let [left, right] = columns(Rect { y: area.y + 52.0, h: area.h - 52.0, ..area }, 10.0);
    let challenge = Card {
        title: "Challenge",
        detail: pages::rules(&day.level),
        level: Some(&day.level),
        stars: day.best.as_ref().map(|best| best.stars),
        result: day
            .best
            .as_ref()
            .map_or(pages::NOT_PLAYED.to_owned(), |best| words::capitalised(&best.to_string())),
        button: (("Play", "Enter"), Intent::Choose(index)),
    };
    let puzzle = Card {
        title: "Puzzle",
        detail: words::capitalised(Grade::of(day.date).name()),
        level: day.puzzle.as_ref(),
        stars: day.puzzle_stars(),
        result: day.solution.as_ref().map_or(pages::NOT_SOLVED.to_owned(), ToString::to_string),
        button: (("Play", "P"), Intent::ChoosePuzzle(index)),
    };
    draw_card(challenge, ui, left);
    draw_card(puzzle, ui, right);
    if day.puzzle.is_none() {
        ui.send(Intent::LookAtDay(index));
        ui.keep_animating(true);
    }
}

fn draw_card(card: Card<'_>, ui: &mut Ui<'_>, ground: Rect) {
    let (theme, area) =
        (ui.theme, inset(ground, if ui.is_narrow || ui.is_low { 10.0 } else { 18.0 }));
    let (x, small) = (area.center().x, Style::new(14.0, theme.muted).centred());
    ui.tile(ground, false);
    ui.text(card.title, x, area.y + 10.0, Style::new(18.0, theme.text).bold().centred());
    ui.text_within(&card.detail, x, area.y + 33.0, area.w, small);
    if let Some(level) = card.level {
        draw_thumbnail(ui, Rect { y: area.y + 52.0, h: area.h - 166.0, ..area }, level.setup());
    }
    let left = x - ui.stars_width(22.0) / 2.0;
    ui.stars(left, area.bottom() - 88.0, 22.0, card.stars.unwrap_or(0));
    ui.text_within(&card.result, x, area.bottom() - 61.0, area.w, small);
    let (words, intent) = card.button;
    ui.button(Rect { y: area.bottom() - 44.0, h: 44.0, ..area }, words, Emphasis::Main, intent);
}
