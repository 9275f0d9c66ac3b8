//! The menu of actions on a level's tile, and their keys.

use macroquad::prelude::{Rect, vec2};

use crate::app::lists::{LevelList, Menu};
use crate::app::{Intent, LevelAction};
use crate::record::keys::Action;
use crate::text::pages;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{List, Style, Tiling, Ui, inset};

const WIDTH: f32 = 264.0;
const ROW: f32 = 36.0;
/// A row's height and the gap that a list leaves below it.
const PITCH: f32 = ROW + 10.0;
const MARGIN: f32 = 10.0;

/// The action that a key stands for, with the menu open or closed.
pub(super) fn action(key: &Key) -> Option<LevelAction> {
    let action = match key.fresh() {
        Meaning::Move(_) => return None,
        _ if key.action == Some(Action::Edit) && !key.press.is_repeat => LevelAction::Edit,
        Meaning::Letter('M') | Meaning::More => LevelAction::More,
        Meaning::Rename => LevelAction::Rename,
        Meaning::Remove => LevelAction::Delete,
        Meaning::Duplicate => LevelAction::Duplicate,
        Meaning::Copy => LevelAction::Copy,
        Meaning::Paste => LevelAction::Paste,
        Meaning::Undo => LevelAction::Undo,
        Meaning::OpenFolder => LevelAction::OpenFolder,
        _ => return None,
    };
    Some(action)
}

pub(super) fn key_name(action: LevelAction, ui: &Ui<'_>) -> String {
    let name = match action {
        LevelAction::Edit => return ui.label(Action::Edit),
        LevelAction::More => "M",
        LevelAction::Rename => "F2",
        LevelAction::Delete => "Del",
        LevelAction::Duplicate => "Ctrl+D",
        LevelAction::Copy => "Ctrl+C",
        LevelAction::Download => "",
        LevelAction::Paste => "Ctrl+V",
        LevelAction::Undo => "Ctrl+Z",
        LevelAction::OpenFolder => "Ctrl+O",
    };
    name.to_owned()
}

pub(super) fn key(menu: &Menu, rows: &mut List, key: &Key) -> Option<Intent> {
    let chosen = rows.choice(key, menu.actions.len()).map(|row| menu.actions[row]);
    match chosen.or(action(key))? {
        LevelAction::More => Some(Intent::Back),
        action => Some(Intent::Manage(menu.place, action)),
    }
}

pub(super) fn draw(levels: &LevelList, menu: &Menu, rows: &mut List, tile: Rect, ui: &mut Ui<'_>) {
    let (theme, count) = (ui.theme, menu.actions.len());
    let card = beside(tile, PITCH * count as f32 - 10.0 + 2.0 * MARGIN, ui);
    ui.card(card);
    let area = Rect { h: PITCH * count as f32, ..inset(card, MARGIN) };
    rows.show(ui, area, &Tiling::plain(count, 1, ROW), |ui, index, row| {
        let (action, y) = (menu.actions[index], row.center().y);
        // The actions from here on aren't about this level.
        if action == LevelAction::Paste && index > 0 {
            ui.fill(Rect::new(row.x + 8.0, row.y - 5.5, row.w - 16.0, 1.0), 0.0, theme.raised);
        }
        let key = if ui.shows_keys { key_name(action, ui) } else { String::new() };
        let used = ui.text(&key, row.right() - 10.0, y, Style::new(12.0, theme.muted).right());
        let label = pages::label(action, levels, menu.place, ui.cx);
        ui.text_within(&label, row.x + 10.0, y, row.w - used - 30.0, Style::new(15.0, theme.text));
        ui.on_click(row, Intent::Manage(menu.place, action));
    });
    if !ui.is_clicked(card) && (ui.is_clicked(ui.whole()) || ui.pointer.down(true).is_some()) {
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
