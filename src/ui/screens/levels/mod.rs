//! The journey: its chapters, each in its scenery, and then the player's own levels.

mod menu;

use macroquad::prelude::{Rect, vec2};

use crate::app::lists::{LevelEntry, LevelList};
use crate::app::{Intent, LevelAction, Page};
use crate::rules::level::{Look, STARS};
use crate::text::pages;
use crate::ui::board::draw_thumbnail;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Hint, Icon, List, Part, Style, Tiling, Ui, columns, inset};
use crate::ui::theme::blend;

/// The chapters, and last the player's own levels.
const SECTIONS: usize = Look::ALL.len() + 1;
const TABS: f32 = 46.0;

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
            ui.foot(&foot(levels, list.selected, ui));
            return;
        };
        let mut tile = Rect::default();
        ui.behind(|ui| tile = draw_page(levels, list, ui));
        ui.tile(tile, true);
        draw_tile(levels.entries.get(menu.place), ui, tile);
        menu::draw(levels, menu, &mut self.menu_rows, tile, ui);
    }
}

fn foot(levels: &LevelList, place: usize, ui: &Ui<'_>) -> Vec<Hint> {
    let action = |icon: Icon, label: &'static str, action: LevelAction| {
        Hint::new(icon, label, &menu::key_name(action, ui), Intent::Manage(place, action))
    };
    let mut hints = vec![
        Hint::new(Icon::ADD, "New level", "N", Intent::Open(Page::NewLevel)),
        action(Icon::EDIT, "Paste a level", LevelAction::Paste),
    ];
    let open = action(Icon::OPEN, "Open a file", LevelAction::OpenFolder);
    hints.extend((!ui.cx.abilities.has_folders).then_some(open));
    hints.extend(levels.has_just_deleted().then(|| action(Icon::UNDO, "Undo", LevelAction::Undo)));
    hints
}

fn chapter_of(section: usize) -> Option<Look> {
    Look::ALL.get(section).copied()
}

/// The stars earned in a section, and those that there are.
fn stars_in(levels: &LevelList, section: usize) -> (usize, usize) {
    levels
        .chapter(chapter_of(section))
        .fold((0, 0), |(earned, all), it| (earned + it.stars, all + STARS))
}

/// Returns the selected tile.
fn draw_page(levels: &LevelList, list: &mut List, ui: &mut Ui<'_>) -> Rect {
    let page = ui.page(pages::LEVELS);
    let earned: usize = (0..Look::ALL.len()).map(|section| stars_in(levels, section).0).sum();
    draw_count(ui, &earned.to_string(), page.right() - 112.0, 44.0);
    // The last section ends with the tile for a new level.
    let count = |section: usize| {
        levels.chapter(chapter_of(section)).count() + usize::from(section + 1 == SECTIONS)
    };
    let sections: Vec<usize> = (0..SECTIONS).map(count).collect();
    let tabs: [Rect; SECTIONS] = columns(Rect { y: page.y - 6.0, h: TABS, ..page }, 6.0);
    for (section, tab) in tabs.into_iter().enumerate() {
        draw_tab(levels, section, ui, tab);
        if ui.is_clicked(tab) {
            list.jump_to(sections[..section].iter().sum());
        }
    }
    let (columns, height) =
        if ui.is_narrow { (2, 146.0) } else { ((page.w / 170.0) as usize, 156.0) };
    let tiling =
        Tiling { sections, heading: 62.0, padding: 12.0, ..Tiling::plain(0, columns, height) };
    let area = Rect { y: page.y + TABS + 8.0, h: page.h - TABS - 12.0, ..page };
    let (place, mut selected) = (list.selected, area);
    list.show_parts(ui, area, &tiling, |ui, part, tile| match part {
        Part::Section(section) => draw_chapter(levels, section, ui, tile),
        Part::Item(index) => {
            draw_tile(levels.entries.get(index), ui, tile);
            let more = Intent::Manage(index, LevelAction::More);
            if ui.pointer.down(true).is_some_and(|at| tile.contains(at / ui.scale)) {
                ui.send(more.clone());
            }
            let corner = Rect::new(tile.right() - 44.0, tile.bottom() - 44.0, 44.0, 44.0);
            let ink = if ui.is_hovered(corner) {
                ui.theme.accent
            } else {
                blend(ui.theme.panel, ui.theme.muted, 0.6)
            };
            ui.icon(Icon::MORE, corner.center() + vec2(0.0, 5.0), 20.0, ink);
            ui.on_click(corner, more);
            ui.on_click(tile, Intent::Choose(index));
            if index == place {
                selected = tile;
            }
        }
    });
    ui.keep_animating(levels.entries.iter().any(|entry| entry.loaded.is_none()));
    selected
}

/// A star and a number, up to `right`.
fn draw_count(ui: &mut Ui<'_>, count: &str, right: f32, y: f32) {
    let used = ui.text(count, right, y, Style::new(18.0, ui.theme.text).bold().right());
    ui.star(right - used - 16.0, y, 22.0, true);
}

/// A patch of a chapter's scenery, with a line that shows how many of its stars are earned.
fn draw_tab(levels: &LevelList, section: usize, ui: &mut Ui<'_>, tab: Rect) {
    let (chapter, (earned, all)) = (chapter_of(section), stars_in(levels, section));
    let look = ui.dress(chapter.unwrap_or_default());
    let theme = ui.theme;
    let (ground, ink) =
        if chapter.is_some() { (theme.wall, theme.floor[0]) } else { (theme.raised, theme.text) };
    ui.fill(tab, 12.0, blend(ground, ink, if ui.is_hovered(tab) { 0.15 } else { 0.0 }));
    let (label, centre) = (pages::tab(chapter, ui.is_narrow), tab.center());
    ui.text_within(
        &label,
        centre.x,
        centre.y - 5.0,
        tab.w - 6.0,
        Style::new(16.0, ink).bold().centred(),
    );
    let track = Rect::new(tab.x + 10.0, tab.bottom() - 12.0, tab.w - 20.0, 5.0);
    ui.fill(track, 2.5, blend(ground, ink, 0.25));
    ui.fill(Rect { w: track.w * earned as f32 / all.max(1) as f32, ..track }, 2.5, theme.star);
    ui.dress(look);
}

/// Draws a section's ground and heading, and leaves its scenery on for its tiles.
fn draw_chapter(levels: &LevelList, section: usize, ui: &mut Ui<'_>, band: Rect) {
    let (chapter, (earned, all)) = (chapter_of(section), stars_in(levels, section));
    ui.dress(chapter.unwrap_or_default());
    let (theme, (title, idea)) = (ui.theme, pages::chapter(chapter));
    let ground = if chapter == Some(Look::Garden) { theme.floor[0] } else { theme.background };
    ui.fill(band, 20.0, blend(ground, theme.raised, if chapter.is_some() { 0.25 } else { 1.0 }));
    ui.text(title, band.x + 16.0, band.y + 24.0, Style::new(22.0, theme.text).bold());
    ui.text(idea, band.x + 16.0, band.y + 46.0, Style::new(14.0, theme.muted));
    if all > 0 {
        draw_count(ui, &format!("{earned} / {all}"), band.right() - 16.0, band.y + 26.0);
    }
}

/// The last tile, which has no entry, starts a new level.
fn draw_tile(entry: Option<&LevelEntry>, ui: &mut Ui<'_>, tile: Rect) {
    if let Some(entry) = entry {
        return draw_entry(entry, ui, inset(tile, 10.0));
    }
    let (theme, centre) = (ui.theme, tile.center());
    ui.icon(Icon::ADD, centre - vec2(0.0, 18.0), 36.0, theme.accent);
    ui.text("New level", centre.x, centre.y + 24.0, Style::new(15.0, theme.text).bold().centred());
}

fn draw_entry(entry: &LevelEntry, ui: &mut Ui<'_>, area: Rect) {
    let (theme, picture) = (ui.theme, Rect { h: area.h - 44.0, ..area });
    let (y, mut x) = (area.bottom() - 7.0, area.x);
    let detail = match &entry.loaded {
        Some(Ok(found)) => {
            draw_thumbnail(ui, inset(picture, 2.0), found.level.setup());
            x += ui.stars(x, y, 16.0, entry.stars) + 6.0;
            pages::detail(entry, &found.level)
        }
        Some(Err(error)) => {
            ui.batch.clip(Some(ui.pixels(picture)));
            ui.paragraph(&error.summary(), area, Style::new(12.0, theme.danger));
            ui.batch.unclip();
            pages::UNPLAYABLE.to_owned()
        }
        None => String::new(),
    };
    ui.text_within(&entry.title(), area.x, y - 21.0, area.w, Style::new(15.0, theme.text).bold());
    ui.text_within(&detail, x, y, area.right() - 24.0 - x, Style::new(12.0, theme.muted));
}
