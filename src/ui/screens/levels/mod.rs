//! The level picker.

mod menu;

use macroquad::prelude::Rect;

use crate::app::lists::{LevelEntry, LevelList};
use crate::app::{Intent, LevelAction, Page, words};
use crate::text::pages;
use crate::ui::board::{self, View};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Hint, List, Style, Ui, inset};
use crate::ui::theme::blend;

#[derive(Default)]
pub(super) struct Picker {
    /// How many actions the selection has followed.
    followed: usize,
    menu_rows: List,
}

impl Picker {
    pub fn follow(&mut self, levels: &LevelList, list: &mut List) {
        if std::mem::replace(&mut self.followed, levels.actions_done) != levels.actions_done {
            list.selected = levels.current;
        }
        match &levels.menu {
            Some(menu) => list.selected = menu.place,
            None => self.menu_rows = List::default(),
        }
    }

    pub fn key(&mut self, levels: &LevelList, list: &mut List, key: &Key) -> Option<Intent> {
        if let Some(menu) = &levels.menu {
            return menu::key(menu, &mut self.menu_rows, key);
        }
        let is_new = key.meaning == Meaning::Letter('N');
        list.choice(key, levels.entries.len() + 1)
            .map(Intent::Choose)
            .or_else(|| Some(Intent::Manage(list.selected, menu::action(key)?)))
            .or(is_new.then_some(Intent::Open(Page::NewLevel)))
    }

    pub fn draw(&mut self, levels: &LevelList, list: &mut List, ui: &mut Ui<'_>) {
        let Some(menu) = &levels.menu else {
            draw_page(levels, list, ui);
            let hints = hints(levels, list.selected, ui);
            return ui.hints(&hints);
        };
        let mut tile = Rect::default();
        ui.behind(|ui| tile = draw_page(levels, list, ui));
        ui.tile(tile, true);
        draw_tile(levels.entries.get(menu.place), ui, tile);
        menu::draw(levels, menu, &mut self.menu_rows, tile, ui);
    }
}

/// One row, so a narrow window has only those that the menu and the tiles don't stand in for.
fn hints(levels: &LevelList, place: usize, ui: &Ui<'_>) -> Vec<Hint> {
    let (is_wide, can_undo) = (!ui.is_narrow, levels.has_just_deleted());
    let action = |action: LevelAction, label: &'static str| {
        Hint::new(&menu::key_name(action, ui), label, Intent::Manage(place, action))
    };
    let all = [
        (true, Hint::new("Enter", "Play", Intent::Choose(place))),
        (is_wide || !can_undo, action(LevelAction::Edit, "Edit")),
        (is_wide, Hint::new("N", "New level", Intent::Open(Page::NewLevel))),
        (is_wide, action(LevelAction::Paste, "Paste")),
        (can_undo, action(LevelAction::Undo, "Undo")),
        (true, action(LevelAction::More, "More")),
    ];
    all.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect()
}

/// Returns the selected tile.
fn draw_page(levels: &LevelList, list: &mut List, ui: &mut Ui<'_>) -> Rect {
    let (area, (earned, all)) = (ui.page(pages::LEVELS), (0, 0));
    let right = area.right() - 118.0;
    let used = ui.text(
        &format!("{earned} / {all}"),
        right,
        44.0,
        Style::new(16.0, ui.theme.text).bold().right(),
    );
    ui.text("★", right - used - 6.0, 44.0, Style::new(18.0, ui.theme.star).right());
    let (columns, mut selected) = ((area.w / 164.0).max(2.0) as usize, area);
    for (index, tile) in list.lay_out(ui, area, levels.entries.len() + 1, columns, 160.0) {
        draw_tile(levels.entries.get(index), ui, tile);
        let more = Intent::Manage(index, LevelAction::More);
        if ui.pointer.right_click().is_some_and(|at| tile.contains(at / ui.scale)) {
            ui.send(more.clone());
        }
        if index == list.selected {
            selected = tile;
            draw_more_button(ui, tile, more);
        }
        ui.on_click(tile, Intent::Choose(index));
    }
    ui.keep_animating(levels.entries.iter().any(|entry| entry.loaded.is_none()));
    selected
}

fn draw_more_button(ui: &mut Ui<'_>, tile: Rect, intent: Intent) {
    let (theme, pad) = (ui.theme, Rect::new(tile.right() - 35.0, tile.y + 5.0, 30.0, 22.0));
    let lit = if ui.is_hovered(pad) { 0.26 } else { 0.1 };
    ui.fill(pad, 7.0, blend(theme.raised, theme.text, lit));
    for x in [-7.0, 0.0, 7.0] {
        ui.disc(pad.center().x + x, pad.center().y, 2.0, theme.text);
    }
    ui.on_click(inset(pad, -5.0), intent);
}

/// The last tile, which has no entry, starts a new level.
fn draw_tile(entry: Option<&LevelEntry>, ui: &mut Ui<'_>, tile: Rect) {
    if let Some(entry) = entry {
        return draw_entry(entry, ui, inset(tile, 12.0));
    }
    let (theme, centre) = (ui.theme, tile.center());
    ui.text("+", centre.x, centre.y - 20.0, Style::new(48.0, theme.accent).centred());
    ui.text("New level", centre.x, centre.y + 24.0, Style::new(15.0, theme.text).bold().centred());
}

fn draw_entry(entry: &LevelEntry, ui: &mut Ui<'_>, area: Rect) {
    let (theme, picture) = (ui.theme, Rect { h: area.h - 40.0, ..area });
    let detail = match &entry.loaded {
        Some(Ok(found)) => {
            let setup = found.level.setup();
            let view = View::fit(setup.tiles.shape, ui.pixels(inset(picture, 2.0)), f32::MAX);
            board::draw_setup(ui, &view, setup);
            pages::detail(entry, &found.level)
        }
        Some(Err(error)) => {
            ui.batch.clip(Some(ui.pixels(picture)));
            ui.paragraph(&error.summary(), area, Style::new(12.0, theme.danger));
            ui.batch.clip(None);
            pages::UNPLAYABLE.to_owned()
        }
        None => String::new(),
    };
    let y = area.bottom() - 5.0;
    let best = entry.best.map_or(String::new(), words::number);
    let used =
        ui.text(&best, area.right(), y - 18.0, Style::new(12.0, theme.accent).bold().right());
    ui.text_within(
        &entry.title(),
        area.x,
        y - 18.0,
        area.w - 1.15 * used,
        Style::new(15.0, theme.text).bold(),
    );
    let stars = if let Some(Ok(_)) = entry.loaded { ui.stars_width(13.0) } else { 0.0 };
    ui.text_within(&detail, area.x, y, area.w - stars, Style::new(12.0, theme.muted));
    if stars > 0.0 {
        ui.stars(area.right() - stars, y, 13.0, entry.stars);
    }
}
