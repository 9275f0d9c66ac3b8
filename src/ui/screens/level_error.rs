//! A level's error as the window shows it: the place, the line with a caret, and the remedy.

use macroquad::prelude::Rect;

use crate::app::words;
use crate::store::StoreError;
use crate::ui::paint::{Style, Ui, inset};

const COLUMN: f32 = 10.5;

/// Draws a card from the top of `area`, and returns its height.
pub(super) fn draw(ui: &mut Ui<'_>, area: Rect, error: &StoreError) -> f32 {
    let note = crate::text::play::LAST_GOOD_LEVEL;
    let theme = ui.theme;
    let (file, place, advice) = match error {
        StoreError::Level(file, error) => {
            let remedy = words::sentence(error.fault.remedy());
            (file.rsplit(['/', '\\']).next(), error.place.as_ref(), format!("{remedy}. {note}"))
        }
        _ => (None, None, note.to_owned()),
    };
    let title = file.map_or(String::new(), |file| format!("{file} · ")) + &error.summary();
    let (bold, plain) = (Style::new(15.0, theme.danger).bold(), Style::new(14.0, theme.muted));
    let room = area.w - 32.0;
    let (title_lines, advice_lines) =
        (ui.wrapped(&title, bold, room).len(), ui.wrapped(&advice, plain, room).len());
    let excerpt_height = if place.is_some() { 40.0 } else { 4.0 };
    let card = Rect {
        h: 24.0 + 21.0 * title_lines as f32 + excerpt_height + 19.6 * advice_lines as f32,
        ..area
    };
    ui.card(card);
    let mut text = Rect { y: card.y + 12.0, ..inset(card, 16.0) };
    text.y += ui.paragraph(&title, text, bold);
    if let Some(place) = place {
        ui.fill(Rect::new(text.x, text.y + 5.0, text.w, 30.0), 6.0, theme.background);
        let shown = ((text.w - 24.0) / COLUMN) as usize;
        let skipped = place.before.saturating_sub(shown * 2 / 3);
        let x = |column: usize| text.x + 16.0 + COLUMN * (column - skipped) as f32;
        ui.fill(Rect::new(x(place.before) - 7.0, text.y + 8.0, 14.0, 24.0), 4.0, theme.danger);
        for (column, character) in place.excerpt.chars().enumerate().skip(skipped).take(shown) {
            let ink = if column == place.before { theme.background } else { theme.text };
            ui.text(
                character.encode_utf8(&mut [0; 4]),
                x(column),
                text.y + 20.0,
                Style::new(14.0, ink).centred(),
            );
        }
    }
    ui.paragraph(&advice, Rect { y: text.y + excerpt_height, ..text }, plain);
    card.h
}
