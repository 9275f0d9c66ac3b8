//! The list of kept replays.

use std::path::Path;

use super::{Go, Play, Screen, Viewer};
use crate::app::store::KeptReplay;
use crate::record::replay::Outcome;
use crate::text::words;
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::paint::{List, Style, Ui};

pub(super) struct Replays {
    replays: Vec<KeptReplay>,
    list: List,
}

impl Replays {
    pub fn new(cx: &Context) -> Self {
        let mut replays = cx.home.replays();
        // A best game that is also a recent one has two files, and the best one sorts first.
        replays.dedup_by(|later, earlier| later.about.is_some() && later.about == earlier.about);
        Self { replays, list: List::default() }
    }

    fn watch_selected(&self, cx: &mut Context) -> Go {
        self.replays.get(self.list.selected).map_or(Go::Stay, |kept| watch(cx, &kept.path))
    }
}

pub(super) fn watch(cx: &mut Context, path: &Path) -> Go {
    cx.store(|home, _| home.read_replay(path))
        .map_or(Go::Stay, |replay| Go::to(Viewer::new(replay)))
}

impl Screen for Replays {
    fn key(&mut self, cx: &mut Context, _: &mut Play, key: &Key) -> Go {
        self.list.key(key, &cx.keys, self.replays.len());
        if key.confirms() { self.watch_selected(cx) } else { Go::back_if(key.cancels()) }
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Play, ui: &mut Ui<'_>) -> Go {
        let (area, back) = ui.page("Replays", "Your last games, and the best on each level");
        if self.replays.is_empty() {
            ui.empty_note(area, "No replays yet", "Every game you play is kept here.");
            return Go::back_if(back);
        }
        let theme = ui.theme;
        let (bold, small) = (Style::new(16.0, theme.text).bold(), Style::new(13.0, theme.muted));
        let mut is_chosen =
            ui.hints(&[("↑ ↓", "Choose", None), ("Enter", "Watch", Some(()))]).is_some();
        for (index, row) in self.list.lay_out(ui, area, self.replays.len(), 1, 54.0) {
            is_chosen |= ui.is_clicked(row);
            let (kept, x, y) = (&self.replays[index], row.x + 18.0, row.center().y);
            let Some(about) = &kept.about else {
                ui.text_within(
                    &kept.path.file_name().unwrap_or_default().to_string_lossy(),
                    x,
                    y,
                    row.w - 36.0,
                    bold,
                );
                continue;
            };
            let (score, room) = (&about.score, row.w - 500.0);
            ui.text_within(&about.contest.level, x, y - 10.0, room, bold);
            ui.text_within(&words::about(about), x, y + 11.0, room, small);
            if kept.is_best {
                ui.text("★ Best", row.right() - 470.0, y, Style::new(13.0, theme.accent).bold());
            }
            let colour = if score.outcome == Outcome::Won { theme.accent } else { theme.muted };
            ui.text(
                words::outcome(score.outcome),
                row.right() - 390.0,
                y,
                Style::new(14.0, colour),
            );
            ui.text(
                &words::count(score.points, "point"),
                row.right() - 140.0,
                y - 10.0,
                bold.right(),
            );
            ui.text(
                &words::count(score.steps, "step"),
                row.right() - 140.0,
                y + 11.0,
                small.right(),
            );
            ui.text(
                &words::ago(score.time, cx.machine.now().as_secs()),
                row.right() - 18.0,
                y,
                small.right(),
            );
        }
        if is_chosen { self.watch_selected(cx) } else { Go::back_if(back) }
    }
}
