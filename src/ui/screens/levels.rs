//! A list of levels: those of each scenery, and then the player's own.

use super::page::{WIDEST, chapter_tab, page, star_count, thumbnail};
use super::{KeyContext, Shown, ViewState};
use crate::app::LevelsIntent::{self, Choose, Manage};
use crate::app::lists::{LevelEntry, LevelList, Menu};
use crate::app::{Intent, LevelAction, Page};
use crate::record::keys::Action;
use crate::rules::level::{Look, STARS};
use crate::text::{Tone, pages};
use crate::ui::command::Command;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{FormFactor, Frame, Icon};
use crate::ui::theme::blend;
use crate::ui::tree::{
    Button, Fit, GAP, Ground, Node, ROOMY, TIGHT, body, buttons, caption, column, deferred,
    equal_row, grid, heading, icon, key_hint, note, picture, row, scroll, stars,
};

const TILE_HEIGHT: f32 = 152.0;
/// The side of the corner of a tile that opens its menu.
const DOTS: f32 = 40.0;

/// A chapter, or with `None` the player's own levels.
struct Section<'a> {
    chapter: Option<Look>,
    /// With their places in the whole list.
    entries: Vec<(usize, &'a LevelEntry)>,
}

fn key_name(action: LevelAction, frame: Frame<'_>) -> String {
    let name = match action {
        LevelAction::Edit => return frame.key(Action::Edit),
        LevelAction::More => "M",
        LevelAction::Rename => "F2",
        LevelAction::Delete => "Del",
        LevelAction::Duplicate => "Ctrl+D",
        LevelAction::Copy => "Ctrl+C",
        LevelAction::Share | LevelAction::Download => "",
        LevelAction::Paste => "Ctrl+V",
        LevelAction::Undo => "Ctrl+Z",
        LevelAction::OpenFolder => "Ctrl+O",
    };
    name.to_owned()
}

impl Shown for LevelList {
    fn tree<'a>(&'a self, _: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let section =
            |chapter: Option<Look>| Section { chapter, entries: self.shown(chapter).collect() };
        let mut sections: Vec<Section<'_>> = Look::ALL.map(Some).map(section).into();
        sections.retain(|section| !section.entries.is_empty());
        let earned: usize = sections.iter().map(Section::stars).sum();
        let count = (!sections.is_empty()).then(|| star_count(earned.to_string()));
        let tabs = (!sections.is_empty() && frame.form != FormFactor::Low)
            .then(|| equal_row(sections.iter().map(|section| section.tab(frame))).gap(6.0));
        sections.extend((self.page != Page::MorePuzzles).then(|| section(None)));

        let bands = sections.iter().map(|section| section.band(self, frame));
        let content =
            column().gap(12.0).with_all(tabs).with(scroll(column().gap(GAP).with_all(bands)));
        let content = content.with_all(
            (self.page == Page::Make || self.has_just_deleted()).then(|| foot(self, frame)),
        );
        let page = page(pages::levels(self.page), count, content, frame);
        match &self.menu {
            Some(menu) => page.under(actions(self, menu, frame), Intent::Back),
            None => page,
        }
    }

    fn key(&self, key: &Key, at: KeyContext<'_>) -> Option<Intent> {
        let action = match key.fresh() {
            Meaning::Move(_) => return None,
            Meaning::Letter('N') => return Some(Intent::Open(Page::NewLevel)),
            _ if key.action == Some(Action::Edit) && !key.press.is_repeat => LevelAction::Edit,
            Meaning::Letter('M') | Meaning::More if self.menu.is_some() => {
                return Some(Intent::Back);
            }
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
        let place = match at.focus {
            Some(&Intent::InLevels(Choose(place) | Manage(place, _))) => place,
            _ => self.entries.len(),
        };
        Some(Manage(place, action).into())
    }

    /// Each chapter brings its own.
    fn look(&self) -> Option<Look> {
        Some(Look::default())
    }
}

fn foot<'a>(levels: &LevelList, frame: Frame<'_>) -> Node<'a> {
    let button = |icon: Icon, label: &str, action: LevelAction| {
        let intent = Manage(levels.entries.len(), action);
        Button::new(label, intent).icon(icon).key(key_name(action, frame))
    };
    let open = if frame.cx.abilities.has_folders { "Open folder" } else { "Open a file" };
    let all = vec![
        button(Icon::ADD, "Paste a level", LevelAction::Paste),
        button(Icon::OPEN, open, LevelAction::OpenFolder),
        button(Icon::UNDO, "Undo", LevelAction::Undo).enabled(levels.last_deleted().is_some()),
    ];
    buttons(all, 0.0, frame)
}

/// The card of all that can be done to one level.
fn actions<'a>(levels: &LevelList, menu: &Menu, frame: Frame<'_>) -> Node<'a> {
    let choice = |(nth, &action): (usize, &LevelAction)| {
        let label = body(pages::label(action, levels, menu.place)).fit(Fit::Shortens);
        let choice = row().ground(Ground::Button).on(Manage(menu.place, action));
        let choice = choice.preferred(nth == 0).line_up().padding(12.0, 0.0).at_least(0.0, 40.0);
        choice.with(label.fill()).with(key_hint(key_name(action, frame)))
    };
    let name = levels.entries.get(menu.place).map(LevelEntry::title).unwrap_or_default();
    let choices = column().gap(6.0).with_all(menu.actions.iter().enumerate().map(choice));
    let card = column().width(320.0).padding(ROOMY, ROOMY).gap(12.0);
    card.with(heading(name).fit(Fit::Shortens)).with(scroll(choices))
}

impl<'a> Section<'a> {
    fn stars(&self) -> usize {
        self.entries.iter().map(|(_, entry)| entry.stars).sum()
    }

    fn tab(&self, frame: Frame<'_>) -> Node<'a> {
        let share = self.stars() as f32 / (STARS * self.entries.len()) as f32;
        chapter_tab(
            self.chapter.unwrap_or_default(),
            share,
            Choose(self.entries[0].0).into(),
            frame,
        )
    }

    fn band(&self, levels: &LevelList, frame: Frame<'_>) -> Node<'a> {
        let (chapter, (name, idea)) = (self.chapter, pages::section(self.chapter));
        let ground = picture(move |ui, area| {
            let theme = ui.theme;
            let ground =
                if chapter == Some(Look::Garden) { theme.floor[0] } else { theme.background };
            let raised = if chapter.is_some() { 0.25 } else { 1.0 };
            ui.fill(area, 20.0, blend(ground, theme.raised, raised));
        });
        let all = STARS * self.entries.len();
        let count = (all > 0).then(|| star_count(format!("{} / {all}", self.stars())));
        let words = column().fill().with(heading(name)).with(note(idea));
        let header = row().line_up().padding(TIGHT, 0.0).with(words).with_all(count);

        let new = levels.entries.len();
        let preferred = |place: usize, tile: Node<'a>| tile.preferred(place == levels.current);
        let tiles = self.entries.iter().map(|&(place, entry)| preferred(place, tile(place, entry)));
        // These come first, so that no number of levels pushes them out of sight.
        let new =
            chapter.is_none().then(|| preferred(new, start(Icon::ADD, "New level", Choose(new))));
        let change = start(Icon::EDIT, "Edit the level in play", Intent::Open(Page::Editor));
        let tiles =
            new.into_iter().chain((levels.page == Page::Make).then_some(change)).chain(tiles);
        let columns = (frame.size.x.min(WIDEST) / 180.0) as usize;
        let band = ground.look(chapter.unwrap_or_default()).padding(12.0, 12.0).gap(12.0);
        band.with(header).with(grid(columns, tiles))
    }
}

fn tile(place: usize, entry: &LevelEntry) -> Node<'_> {
    let more = Manage(place, LevelAction::More);
    let tile = deferred(move || face(entry, more)).ground(Ground::Tile).on(Choose(place));
    tile.height(TILE_HEIGHT).with(row().on(more).in_corner().at_least(DOTS, DOTS))
}

fn face(entry: &LevelEntry, more: LevelsIntent) -> Node<'_> {
    let (image, earned, detail) = match &entry.loaded {
        Some(Ok(found)) => {
            let (setup, detail) = (found.level.setup(), pages::detail(entry, &found.level));
            (thumbnail(Some(setup)), Some(stars(16.0, entry.stars)), detail)
        }
        Some(Err(error)) => {
            let cause = caption(pages::why_unplayable(error)).tone(Tone::Bad);
            (column().with(cause), None, pages::UNPLAYABLE.to_owned())
        }
        None => (picture(|ui, _| ui.keep_animating(true)), None, String::new()),
    };
    let hears_right_click = picture(move |ui, area| {
        if ui.pointer.down(true).is_some_and(|at| area.contains(at / ui.scale)) {
            ui.send(more);
        }
    });
    let detail = row()
        .line_up()
        .gap(TIGHT)
        .height(20.0)
        .with_all(earned)
        .with(row().fill().with(caption(detail).fit(Fit::Shortens)));
    hears_right_click
        .padding(10.0, GAP)
        .gap(2.0)
        .with(image.fill())
        .with(body(entry.title()).bold().fit(Fit::Shortens))
        .with(detail.with(icon(Icon::MORE, 20.0, Tone::Quiet)))
}

/// A tile that leads to the editor.
fn start<'a>(symbol: Icon, label: &str, intent: impl Into<Command>) -> Node<'a> {
    let tile = column().ground(Ground::Tile).on(intent).height(TILE_HEIGHT).padding(ROOMY, 0.0);
    let symbol = row().gather().with(icon(symbol, 36.0, Tone::Good));
    tile.gather().gap(ROOMY).with(symbol).with(body(label).bold().centred())
}
