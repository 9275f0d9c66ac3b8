//! The level picker.

use macroquad::prelude::Rect;

use super::editor::EditorScreen;
use super::{Go, Play, Screen, level_error};
use crate::app::store::{Listed, Loaded, StoreError};
use crate::record::replay::Outcome;
use crate::record::scores::{Contest, Score, Scores};
use crate::text::words;
use crate::ui::board::{self, View};
use crate::ui::context::Context;
use crate::ui::input::{Action, Key};
use crate::ui::paint::{List, Style, Ui, inset};

const SECONDS_BETWEEN_LISTINGS: f32 = 0.7;

struct Entry {
    /// Says whose level it is.
    note: &'static str,
    listed: Listed,
    /// Read when it first comes into view.
    loaded: Option<(Result<Loaded, StoreError>, Option<Score>)>,
}

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Edit,
    New,
}

pub(super) struct Levels {
    scores: Scores,
    entries: Vec<Entry>,
    list: List,
    since_listing: f32,
}

impl Levels {
    pub fn new(cx: &mut Context, play: &Play) -> Self {
        let scores = cx.store(|home, _| home.scores()).unwrap_or_default();
        let mut levels =
            Self { scores, entries: Vec::new(), list: List::default(), since_listing: 0.0 };
        levels.relist(cx);
        let current =
            levels.entries.iter().position(|entry| entry.listed.origin == play.level.origin);
        levels.list = List::at(current.unwrap_or(0));
        levels
    }

    fn relist(&mut self, cx: &Context) {
        let mut old = std::mem::take(&mut self.entries);
        let entry = |listed: Listed| match old.iter().position(|entry| entry.listed == listed) {
            Some(index) => old.swap_remove(index),
            None if listed.is_changed(&cx.home) => {
                Entry { note: " · changed", listed, loaded: None }
            }
            None => Entry {
                note: if listed.is_bundled { "" } else { " · yours" },
                listed,
                loaded: None,
            },
        };
        self.entries = cx.home.levels().into_iter().map(entry).collect();
        self.since_listing = 0.0;
    }

    fn choose(&mut self, cx: &mut Context, play: &mut Play, choice: Choice) -> Go {
        let (Some(Entry { listed, .. }), Choice::Play | Choice::Edit) =
            (self.entries.get(self.list.selected), choice)
        else {
            return Go::to(EditorScreen::blank(cx));
        };
        match (listed.load(&cx.home), choice) {
            (Ok(level), Choice::Edit) => Go::to(EditorScreen::of(cx, &level)),
            (Ok(level), _) => {
                play.open(cx, level);
                Go::ToGame
            }
            (Err(error), _) => match listed.origin.drawing(&cx.home) {
                Some(drawing) => Go::to(EditorScreen::new(cx, drawing, &listed.stem)),
                None => {
                    cx.toasts.caution(format!(
                        "Mend it in a text editor. {}",
                        level_error::summary(&error)
                    ));
                    Go::Stay
                }
            },
        }
    }
}

impl Screen for Levels {
    fn key(&mut self, cx: &mut Context, play: &mut Play, key: &Key) -> Go {
        self.list.key(key, &cx.keys, self.entries.len() + 1);
        match key {
            _ if key.confirms() => self.choose(cx, play, Choice::Play),
            _ if cx.keys.action(key) == Some(Action::Edit) => self.choose(cx, play, Choice::Edit),
            _ if key.name == "N" && cx.keys.steering(key).is_none() => {
                self.choose(cx, play, Choice::New)
            }
            _ => Go::back_if(key.cancels()),
        }
    }

    fn frame(&mut self, cx: &mut Context, play: &mut Play, ui: &mut Ui<'_>) -> Go {
        self.since_listing += ui.elapsed;
        if self.since_listing > SECONDS_BETWEEN_LISTINGS {
            self.relist(cx);
        }
        let (area, back) = ui.page("Levels", "From gentle to hard, then your own");
        let edit = cx.keys.label(Action::Edit);
        let hints = [
            ("Enter", "Play", Some(Choice::Play)),
            (edit.as_str(), "Edit", Some(Choice::Edit)),
            ("N", "New level", Some(Choice::New)),
        ];
        let mut choice = ui.hints(&hints);
        for (index, tile) in
            self.list.lay_out(ui, area, self.entries.len() + 1, (area.w / 164.0) as usize, 160.0)
        {
            match self.entries.get_mut(index) {
                Some(entry) => entry.draw(cx, &self.scores, ui, tile),
                None => {
                    let centre = tile.center();
                    ui.text(
                        "+",
                        centre.x,
                        centre.y - 20.0,
                        Style::new(48.0, ui.theme.accent).centred(),
                    );
                    ui.text(
                        "New level",
                        centre.x,
                        centre.y + 24.0,
                        Style::new(15.0, ui.theme.text).bold().centred(),
                    );
                }
            }
            choice = choice.or(ui.is_clicked(tile).then_some(Choice::Play));
        }
        choice.map_or(Go::back_if(back), |choice| self.choose(cx, play, choice))
    }
}

impl Entry {
    fn draw(&mut self, cx: &Context, scores: &Scores, ui: &mut Ui<'_>, tile: Rect) {
        let (loaded, best) = self.loaded.get_or_insert_with(|| {
            let loaded = self.listed.load(&cx.home);
            let contest = loaded
                .as_ref()
                .ok()
                .map(|found| Contest::new(&found.name, &found.level, cx.options()));

            (loaded, contest.and_then(|contest| scores.best(&contest).cloned()))
        });
        let (theme, area) = (ui.theme, inset(tile, 12.0));
        let (name, detail) = match loaded {
            Ok(found) => {
                let level = &found.level;
                let view = View::fit(
                    level.shape(),
                    ui.pixels(inset(Rect { h: area.h - 40.0, ..area }, 2.0)),
                    f32::MAX,
                );
                board::draw_setup(ui, &view, level.setup());
                let (width, height) = level.setup().floor_size();
                (found.title(), format!("{width}×{height}{}", self.note))
            }
            Err(error) => {
                ui.batch.clip(Some(ui.pixels(Rect { h: area.h - 38.0, ..area })));
                ui.paragraph(&level_error::summary(error), area, Style::new(12.0, theme.danger));
                ui.batch.clip(None);
                (self.listed.stem.clone(), "Can't be played".to_owned())
            }
        };
        ui.text_within(
            &name,
            area.x,
            area.bottom() - 23.0,
            area.w,
            Style::new(15.0, theme.text).bold(),
        );
        ui.text(&detail, area.x, area.bottom() - 5.0, Style::new(12.0, theme.muted));
        if let Some(best) = best {
            let star = if best.outcome == Outcome::Won { "★ " } else { "" };
            let points = format!("{star}{}", words::number(best.points));
            ui.text(
                &points,
                area.right(),
                area.bottom() - 5.0,
                Style::new(12.0, theme.accent).bold().right(),
            );
        }
    }
}
