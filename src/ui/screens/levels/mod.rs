//! The level picker.

use macroquad::prelude::Rect;

use crate::app::lists::{Chore, LevelEntry, LevelList, Owner};
use crate::app::{Intent, Page};
use crate::record::keys::Action;
use crate::record::replay::Outcome;
use crate::text::{pages, store, words};
use crate::ui::board::{self, View};
use crate::ui::input::Key;
use crate::ui::paint::{Hint, List, Style, Ui, inset};

#[derive(Default)]
pub(super) struct Picker {
    /// The level that the game last pointed at.
    followed: usize,
}

impl Picker {
    pub fn follow(&mut self, levels: &LevelList, list: &mut List) {
        if std::mem::replace(&mut self.followed, levels.current) != levels.current {
            list.selected = levels.current;
        }
    }

    pub fn key(&mut self, levels: &LevelList, list: &mut List, key: &Key) -> Option<Intent> {
        match list.choice(key, levels.entries.len() + 1) {
            Some(index) => Some(Intent::Choose(index)),
            None if key.is_command('C') => Some(Intent::Manage(list.selected, Chore::Copy)),
            None if key.action == Some(Action::Edit) => Some(Intent::EditLevel(list.selected)),
            None => (key.name == "N" && key.steering().is_none())
                .then_some(Intent::Open(Page::NewLevel)),
        }
    }

    pub fn draw(&mut self, levels: &LevelList, list: &mut List, ui: &mut Ui<'_>) {
        let area = ui.page(pages::LEVELS);
        ui.hints(&[
            Hint::new("Enter", "Play", Intent::Choose(list.selected)),
            Hint::new(&ui.label(Action::Edit), "Edit", Intent::EditLevel(list.selected)),
            Hint::new("N", "New level", Intent::Open(Page::NewLevel)),
        ]);
        for (index, tile) in list.lay_out(
            ui,
            area,
            levels.entries.len() + 1,
            (area.w / 164.0).max(2.0) as usize,
            160.0,
        ) {
            if let Some(entry) = levels.entries.get(index) {
                draw_entry(entry, ui, inset(tile, 12.0));
            } else {
                let (theme, centre) = (ui.theme, tile.center());
                ui.text("+", centre.x, centre.y - 20.0, Style::new(48.0, theme.accent).centred());
                ui.text(
                    "New level",
                    centre.x,
                    centre.y + 24.0,
                    Style::new(15.0, theme.text).bold().centred(),
                );
            }
            ui.on_click(tile, Intent::Choose(index));
        }
        ui.keep_animating(levels.entries.iter().any(|entry| entry.loaded.is_none()));
    }
}

fn draw_entry(entry: &LevelEntry, ui: &mut Ui<'_>, area: Rect) {
    let (theme, picture) = (ui.theme, Rect { h: area.h - 40.0, ..area });
    let (name, detail) = match &entry.loaded {
        Some(Ok(found)) => {
            let setup = found.level.setup();
            let view = View::fit(setup.tiles.shape, ui.pixels(inset(picture, 2.0)), f32::MAX);
            board::draw_setup(ui, &view, setup);
            let (width, height) = setup.floor_size();
            let note = match entry.owner {
                Owner::Game => "",
                Owner::Changed => " · changed",
                Owner::Player => " · yours",
            };
            (found.title(), format!("{width}×{height}{note}"))
        }
        Some(Err(error)) => {
            ui.batch.clip(Some(ui.pixels(picture)));
            ui.paragraph(&store::summary(error), area, Style::new(12.0, theme.danger));
            ui.batch.clip(None);
            (entry.listed.stem.clone(), pages::UNPLAYABLE.to_owned())
        }
        None => (entry.listed.stem.clone(), String::new()),
    };
    let y = area.bottom() - 5.0;
    ui.text_within(&name, area.x, y - 18.0, area.w, Style::new(15.0, theme.text).bold());
    ui.text(&detail, area.x, y, Style::new(12.0, theme.muted));
    if let Some(best) = &entry.best {
        let star = if best.outcome == Outcome::Won { "★ " } else { "" };
        let points = format!("{star}{}", words::number(best.points));
        ui.text(&points, area.right(), y, Style::new(12.0, theme.accent).bold().right());
    }
}
