//! The settings.

use macroquad::prelude::Rect;

use crate::app::{Context, Intent, Page, Setting, Way};
use crate::rules::grid::Direction;
use crate::rules::level::Setup;
use crate::text::pages;
use crate::text::settings::{ROWS, Value, value};
use crate::ui::board::draw_thumbnail;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{List, Style, Tiling, Ui, inset};

fn intent(setting: Option<Setting>, way: Way) -> Intent {
    setting.map_or(Intent::Open(Page::Keys), |setting| Intent::Change(setting, way))
}

pub(super) fn key(cx: &Context, list: &mut List, key: &Key) -> Option<Intent> {
    let way = match (list.choice(key, ROWS.len()), key.meaning) {
        (Some(_), _) | (_, Meaning::Move(Direction::Right)) => Way::More,
        (_, Meaning::Move(Direction::Left)) => Way::Less,
        _ => return None,
    };
    let setting = ROWS[list.selected].0;
    let has_many_values =
        matches!(setting.map(|setting| value(setting, cx)), Some(Value::Choice(_)));
    (has_many_values || !key.press.is_repeat).then(|| intent(setting, way))
}

pub(super) fn draw(preview: &Setup, list: &mut List, ui: &mut Ui<'_>) {
    let area = ui.page(pages::SETTINGS);
    let (theme, width) = (ui.theme, area.w * 0.58);
    let (side, card) = if ui.is_narrow {
        (Rect { h: area.h - 164.0, ..area }, Rect { y: area.bottom() - 152.0, h: 150.0, ..area })
    } else {
        (
            Rect { w: width, ..area },
            Rect::new(area.x + width + 26.0, area.y, area.w - width - 26.0, area.h.min(502.0)),
        )
    };
    list.show(ui, side, &Tiling::plain(ROWS.len(), 1, 44.0), |ui, index, tile| {
        let ((setting, title, _), y) = (ROWS[index], tile.center().y);
        ui.text(title, tile.x + 18.0, y, Style::new(16.0, theme.text));
        match setting.map(|setting| value(setting, ui.cx)) {
            Some(Value::Choice(value)) => {
                let place = Rect::new(tile.right() - 176.0, tile.y, 164.0, tile.h);
                ui.stepper(place, &value, |way| intent(setting, way));
                return;
            }
            Some(Value::Switch(is_on)) => ui.switch(tile.right() - 12.0, y, is_on),
            None => {
                _ = ui.text(
                    "Change…",
                    tile.right() - 14.0,
                    y,
                    Style::new(15.0, theme.text).bold().right(),
                )
            }
        }
        ui.on_click(tile, intent(setting, Way::More));
    });
    let (_, title, text) = ROWS[list.selected];
    ui.tile(card, false);
    let inner = inset(card, if ui.is_narrow { 12.0 } else { 22.0 });
    let picture = if ui.is_narrow {
        Rect { w: inner.w * 0.36, ..inner }
    } else {
        Rect { h: inner.h - if ui.is_low { 170.0 } else { 208.0 }, ..inner }
    };
    draw_thumbnail(ui, picture, preview);
    if ui.is_narrow {
        let words = Rect { x: picture.right() + 14.0, w: inner.w - picture.w - 14.0, ..inner };
        ui.paragraph(text, words, Style::new(14.0, theme.muted));
    } else {
        ui.text(title, inner.x, picture.bottom() + 36.0, Style::new(20.0, theme.text).bold());
        ui.paragraph(
            text,
            Rect { y: picture.bottom() + 56.0, ..inner },
            Style::new(15.0, theme.muted),
        );
    }
}
