//! The menu on Esc.

use macroquad::prelude::Rect;

use crate::app::Intent;
use crate::record::keys::Action;
use crate::text::pages::MENU;
use crate::ui::input::Key;
use crate::ui::paint::{Hint, List, Style, Ui, inset};

pub(super) fn key(list: &mut List, key: &Key) -> Option<Intent> {
    let chosen = list.choice(key, MENU.len()).map(|item| MENU[item].1.clone());
    chosen.or((key.action == Some(Action::Quit)).then_some(Intent::Quit))
}

pub(super) fn draw(list: &mut List, ui: &mut Ui<'_>) {
    let theme = ui.theme;
    let card = ui.middle(400.0, (ui.floor - 16.0).min(564.0));
    let card = Rect { y: card.y.min(ui.floor - 8.0 - card.h), ..card };
    ui.fill(inset(card, -1.0), 21.0, theme.raised);
    ui.fill(card, 20.0, theme.background);
    let title = Style::new(32.0, theme.text).bold();
    let left = card.center().x - ui.width("Smart Snake", title) / 2.0;
    let first = ui.text("Smart ", left, card.y + 48.0, title);
    ui.text("Snake", left + first, card.y + 48.0, Style::new(32.0, theme.accent).bold());
    let area = Rect { y: card.y + 92.0, h: card.h - 106.0, ..inset(card, 22.0) };
    for (item, row) in list.lay_out(ui, area, MENU.len(), 1, 37.0) {
        let ((title, note), intent) = MENU[item].clone();
        ui.text(title, row.x + 18.0, row.center().y, Style::new(18.0, theme.text).bold());
        ui.text(note, row.right() - 18.0, row.center().y, Style::new(13.0, theme.muted).right());
        ui.on_click(row, intent);
    }
    ui.hints(&[
        Hint::new("↑ ↓", "Choose", None),
        Hint::new("Enter", "Open", None),
        Hint::new("Esc", "Back", Intent::Back),
    ]);
}
