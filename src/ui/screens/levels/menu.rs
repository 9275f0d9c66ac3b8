//! The menu of chores on a level's tile, and their keys.

use macroquad::prelude::{Rect, vec2};

use crate::app::Intent;
use crate::app::lists::{Chore, LevelList, Menu};
use crate::record::keys::Action;
use crate::text::chores;
use crate::ui::input::Key;
use crate::ui::paint::{Hint, List, Style, Ui, inset};

const WIDTH: f32 = 264.0;
const ROW: f32 = 30.0;
/// With the gap that a list leaves.
const PITCH: f32 = ROW + 8.0;
const MARGIN: f32 = 10.0;

/// The chore that a key stands for, with the menu open or closed.
pub(super) fn chore(key: &Key) -> Option<Chore> {
    let chore = match (key.has_control, key.name.as_str()) {
        _ if key.is_repeat || key.steering().is_some() => return None,
        _ if key.action == Some(Action::Edit) => Chore::Edit,
        (false, "M" | "Menu") => Chore::More,
        (false, "F2") => Chore::Rename,
        (_, "Delete" | "Backspace") => Chore::Delete,
        (true, "D") => Chore::Duplicate,
        (true, "C") => Chore::Copy,
        (true, "V") => Chore::Paste,
        (true, "Z") => Chore::Undo,
        (true, "O") => Chore::OpenFolder,
        _ => return None,
    };
    Some(chore)
}

pub(super) fn key_name(chore: Chore, ui: &Ui<'_>) -> String {
    let name = match chore {
        Chore::Edit => return ui.label(Action::Edit),
        Chore::More => "M",
        Chore::Rename => "F2",
        Chore::Delete => "Del",
        Chore::Duplicate => "Ctrl+D",
        Chore::Copy => "Ctrl+C",
        Chore::Paste => "Ctrl+V",
        Chore::Undo => "Ctrl+Z",
        Chore::OpenFolder => "Ctrl+O",
    };
    name.to_owned()
}

pub(super) fn key(menu: &Menu, rows: &mut List, key: &Key) -> Option<Intent> {
    let chosen = rows.choice(key, menu.chores.len()).map(|row| menu.chores[row]);
    match chosen.or(chore(key))? {
        Chore::More => Some(Intent::Back),
        chore => Some(Intent::Manage(menu.place, chore)),
    }
}

pub(super) fn draw(levels: &LevelList, menu: &Menu, rows: &mut List, tile: Rect, ui: &mut Ui<'_>) {
    let (theme, count) = (ui.theme, menu.chores.len());
    let card = beside(tile, PITCH * count as f32 - 8.0 + 2.0 * MARGIN, ui);
    ui.card(card);
    let area = Rect { h: PITCH * count as f32, ..inset(card, MARGIN) };
    for (index, row) in rows.lay_out(ui, area, count, 1, ROW) {
        let (chore, y) = (menu.chores[index], row.center().y);
        // The chores from here on aren't about this level.
        if chore == Chore::Paste && index > 0 {
            ui.fill(Rect::new(row.x + 8.0, row.y - 4.5, row.w - 16.0, 1.0), 0.0, theme.raised);
        }
        let key = key_name(chore, ui);
        let used = ui.text(&key, row.right() - 10.0, y, Style::new(12.0, theme.muted).right());
        let label = chores::label(chore, levels, menu.place);
        ui.text_within(&label, row.x + 10.0, y, row.w - used - 30.0, Style::new(15.0, theme.text));
        ui.on_click(row, Intent::Manage(menu.place, chore));
    }
    ui.hints(&[
        Hint::new("↑ ↓", "Choose", None),
        Hint::new("Enter", "Do it", None),
        Hint::new("Esc", "Close", Intent::Back),
    ]);
    if !ui.is_clicked(card) && (ui.is_clicked(ui.whole()) || ui.pointer.right_click().is_some()) {
        ui.send(Intent::Back);
    }
}

/// A place for the card that leaves the tile in sight, if there is one.
fn beside(tile: Rect, height: f32, ui: &Ui<'_>) -> Rect {
    let (least, most) = (vec2(MARGIN, MARGIN), vec2(ui.size.x - WIDTH - MARGIN, ui.floor - height));
    let corners = [
        vec2(tile.right() + MARGIN, tile.y),
        vec2(tile.x - MARGIN - WIDTH, tile.y),
        vec2(tile.x, tile.bottom() + MARGIN),
        vec2(tile.x, tile.y - MARGIN - height),
    ];
    let cards = corners
        .map(|corner| corner.min(most).max(least))
        .map(|at| Rect::new(at.x, at.y, WIDTH, height));
    let hidden = |card: &Rect| card.intersect(tile).map_or(0, |part| (part.w * part.h) as u32);
    cards.into_iter().min_by_key(hidden).unwrap_or(tile)
}
