//! The daily challenge: a list of days, and a card for the one selected.

use macroquad::prelude::Rect;

use crate::app::lists::{Day, DayList};
use crate::app::{Intent, words};
use crate::record::keys::Action;
use crate::text::pages;
use crate::ui::board::{self, View};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Emphasis, Hint, List, Style, Ui, columns, inset};

const ROW: f32 = 44.0;
const STREAK: f32 = 72.0;

pub(super) fn key(days: &DayList, list: &mut List, key: &Key) -> Option<Intent> {
    let chosen = list.choice(key, days.days.len()).map(Intent::Choose);
    let copies = !key.press.is_repeat
        && (key.action == Some(Action::Continue) || key.meaning == Meaning::Copy);
    chosen.or(copies.then(|| Intent::CopyResult(days.days[list.selected].date)))
}

pub(super) fn draw(days: &DayList, list: &mut List, ui: &mut Ui<'_>) {
    let area = ui.page(pages::DAILY);
    let (side, card) = if ui.is_narrow {
        let card = Rect { h: area.h - STREAK - 2.0 * ROW - 28.0, ..area };
        (Rect { y: card.bottom() + 8.0, h: area.h - card.h - 8.0, ..area }, card)
    } else {
        (Rect { w: 270.0, ..area }, Rect { x: area.x + 296.0, w: area.w - 296.0, ..area })
    };
    draw_streak(days, ui, Rect { h: STREAK, ..side });
    let rows = Rect { y: side.y + STREAK + 10.0, h: side.h - STREAK - 10.0, ..side };
    for (age, row) in list.lay_out(ui, rows, days.days.len(), 1, ROW) {
        let (day, y) = (&days.days[age], row.center().y);
        ui.text(
            &pages::day(day.date, age),
            row.x + 16.0,
            y,
            Style::new(16.0, ui.theme.text).bold(),
        );
        if let Some(best) = &day.best {
            let x = row.right() - 14.0 - ui.stars_width(15.0);
            ui.stars(x, y, 15.0, best.stars);
            ui.text(
                &words::number(best.length),
                x - 10.0,
                y,
                Style::new(14.0, ui.theme.muted).right(),
            );
        }
        ui.on_click(row, Intent::Choose(age));
    }
    draw_card(&days.days[list.selected], list.selected, ui, card);
    ui.hints(&[Hint::new("↑ ↓", "Other days", None)]);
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

fn draw_card(day: &Day, age: usize, ui: &mut Ui<'_>, card: Rect) {
    let (theme, area) = (ui.theme, inset(card, if ui.is_narrow { 12.0 } else { 22.0 }));
    let small = Style::new(14.0, theme.muted);
    ui.tile(card, false);
    ui.text_within(
        &pages::in_full(day.date),
        area.x,
        area.y + 10.0,
        area.w,
        Style::new(20.0, theme.text).bold(),
    );
    ui.text_within(&pages::rules(&day.level), area.x, area.y + 35.0, area.w, small);
    let picture = Rect { y: area.y + 54.0, h: area.h - 140.0, ..area };
    let setup = day.level.setup();
    board::draw_setup(ui, &View::fit(setup.tiles.shape, ui.pixels(picture), f32::MAX), setup);
    let (y, stars) = (area.bottom() - 63.0, day.best.as_ref().map_or(0, |best| best.stars));
    let used = ui.stars(area.x, y, 20.0, stars) + 10.0;
    let best =
        day.best.as_ref().map_or(pages::NOT_PLAYED.to_owned(), |best| format!("Best: {best}"));
    ui.text_within(&best, area.x + used, y, area.w - used, Style::new(15.0, theme.text));
    let [play, copy] = columns(Rect { y: area.bottom() - 40.0, h: 40.0, ..area }, 8.0);
    ui.button(play, ("Play", "Enter"), Emphasis::Main, Intent::Choose(age));
    let emphasis = if day.best.is_some() { Emphasis::Plain } else { Emphasis::Disabled };
    ui.button(
        copy,
        ("Copy result", &ui.label(Action::Continue)),
        emphasis,
        Intent::CopyResult(day.date),
    );
}
