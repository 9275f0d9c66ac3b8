//! The list of kept replays.

use macroquad::prelude::Rect;

use crate::app::Intent;
use crate::app::lists::{ReplayEntry, ReplayList};
use crate::record::keys::Action;
use crate::text::pages;
use crate::ui::board::draw_thumbnail;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Emphasis, Icon, List, Part, Style, Tiling, Ui, inset};

const TILE: f32 = 112.0;
const PICTURE: f32 = 120.0;

pub(super) fn key(replays: &ReplayList, list: &mut List, key: &Key) -> Option<Intent> {
    match (list.choice(key, replays.entries.len()), key.action, key.meaning) {
        (Some(index), ..) => Some(Intent::Choose(index)),
        (_, Some(Action::Continue), _) => Some(Intent::ContinueGame(list.selected)),
        (_, None | Some(Action::Rewind), Meaning::Remove) => {
            Some(Intent::DeleteGame(list.selected))
        }
        (_, _, Meaning::Save) => Some(Intent::DownloadGame(list.selected)),
        (_, _, Meaning::OpenFolder) => Some(Intent::OpenFile),
        _ => None,
    }
}

pub(super) fn draw(replays: &ReplayList, list: &mut List, ui: &mut Ui<'_>) {
    let (area, entries) = (ui.page(pages::REPLAYS), &replays.entries);
    if !ui.cx.abilities.has_folders {
        let beside_back = Rect::new(area.right() - 200.0, 22.0, 96.0, 44.0);
        ui.button(beside_back, ("Open…", ""), Emphasis::Plain, Intent::OpenFile);
    }
    if entries.is_empty() {
        return ui.empty_note(area, pages::NO_REPLAYS);
    }
    let on_shelf =
        |shelf: usize| entries.iter().filter(|it| it.kept.shelf as usize == shelf).count();
    let sections = (0..pages::SHELVES.len()).map(on_shelf).collect();
    let tiling = Tiling {
        sections,
        heading: 42.0,
        ..Tiling::plain(0, if ui.is_narrow { 1 } else { 2 }, TILE)
    };
    list.show_parts(ui, area, &tiling, |ui, part, place| match part {
        Part::Section(shelf) => {
            ui.text(
                pages::SHELVES[shelf],
                place.x + 2.0,
                place.y + 20.0,
                Style::new(19.0, ui.theme.muted).bold(),
            );
        }
        Part::Item(index) => {
            draw_entry(&entries[index], index, ui, inset(place, 12.0));
            ui.on_click(place, Intent::Choose(index));
        }
    });
}

fn draw_entry(entry: &ReplayEntry, index: usize, ui: &mut Ui<'_>, tile: Rect) {
    let (theme, width) =
        (ui.theme, if ui.is_narrow || ui.is_low { 0.7 * PICTURE } else { PICTURE });
    if let Some(picture) = &entry.picture {
        draw_thumbnail(ui, Rect { w: width, ..tile }, picture);
    }
    let words = Rect { x: tile.x + width + 14.0, w: tile.w - width - 14.0, ..tile };
    // The room of the upper two lines, and of the lower two.
    let mut rooms = [words.w; 2];
    if entry.can_continue() {
        let (place, key) = (
            Rect::new(tile.right() - 100.0, tile.y - 3.0, 100.0, 42.0),
            ui.label(Action::Continue),
        );
        ui.button(place, ("Continue", &key), Emphasis::Main, Intent::ContinueGame(index));
        rooms[0] -= 106.0;
    }
    let small_buttons = [
        (true, Icon::DELETE, Intent::DeleteGame(index)),
        (!ui.cx.abilities.has_folders, Icon::DOWNLOAD, Intent::DownloadGame(index)),
    ];
    for (_, icon, intent) in small_buttons.into_iter().filter(|it| it.0) {
        rooms[1] -= 53.0;
        ui.icon_button(
            Rect::new(words.x + rooms[1] + 6.0, tile.y + 47.0, 47.0, 42.0),
            icon,
            intent,
        );
    }
    let small = Style::new(13.0, theme.muted);
    let result = Style::new(15.0, if entry.is_best { theme.accent } else { theme.text }).bold();
    let styles =
        [(10.0, Style::new(18.0, theme.text).bold()), (36.0, result), (59.0, small), (78.0, small)];
    for (line, (y, style)) in pages::replay(entry, ui.cx.now()).iter().zip(styles) {
        ui.text_within(line, words.x, words.y + y, rooms[usize::from(y > 40.0)], style);
    }
}
