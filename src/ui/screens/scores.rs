//! The best scores: a list of levels and rules, and the two tables for the one selected.

use macroquad::prelude::Rect;

use super::{Go, Play, Screen, replays};
use crate::record::replay::Outcome;
use crate::record::scores::{Contest, Scores};
use crate::text::words;
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::paint::{List, Style, Ui, inset};

pub(super) struct ScoresScreen {
    scores: Scores,
    /// Each level and set of rules once, as played without the autopilot.
    contests: Vec<Contest>,
    list: List,
}

impl ScoresScreen {
    pub fn new(cx: &mut Context) -> Self {
        let scores = cx.store(|home, _| home.scores()).unwrap_or_default();
        let mut seen = std::collections::HashSet::new();
        let contests =
            scores.tables.iter().map(|table| Contest { assisted: false, ..table.contest.clone() });
        let contests = contests.filter(|contest| seen.insert(contest.key())).collect();
        Self { scores, contests, list: List::default() }
    }

    fn watch_best(&self, cx: &mut Context) -> Go {
        let both = self.contests.get(self.list.selected).into_iter().flat_map(both_ways);
        let mut played = both.filter(|contest| self.scores.best(contest).is_some());
        let path = played.next().and_then(|contest| cx.store(|home, _| home.best_replay(&contest)));
        path.map_or(Go::Stay, |path| replays::watch(cx, &path))
    }

    fn draw_table(&self, ui: &mut Ui<'_>, card: Rect, contest: &Contest, now: u64) {
        let (theme, area) = (ui.theme, inset(card, 20.0));
        let small = Style::new(14.0, theme.muted);
        ui.tile(card, false);
        let title = if contest.assisted { "With the autopilot" } else { "On your own" };
        ui.text(title, area.x, area.y + 8.0, Style::new(18.0, theme.text).bold());
        let scores = self.scores.of(contest);
        if scores.is_empty() {
            ui.text("No score yet", area.center().x, area.center().y + 10.0, small.centred());
        }
        for (score, place) in scores.iter().zip(1_u8..) {
            let y = area.y + 16.0 + 35.0 * f32::from(place);
            let ink = if place == 1 { theme.accent } else { theme.text };
            ui.text(&place.to_string(), area.x, y, small);
            ui.text(
                &words::number(score.points),
                area.x + 110.0,
                y,
                Style::new(17.0, ink).bold().right(),
            );
            ui.text(&words::count(score.steps, "step"), area.x + 250.0, y, small.right());
            let colour = if score.outcome == Outcome::Won { theme.accent } else { theme.muted };
            ui.text(words::outcome(score.outcome), area.x + 278.0, y, Style::new(14.0, colour));
            ui.text(&words::ago(score.time, now), area.right(), y, small.right());
        }
    }
}

fn both_ways(contest: &Contest) -> [Contest; 2] {
    [false, true].map(|assisted| Contest { assisted, ..contest.clone() })
}

impl Screen for ScoresScreen {
    fn key(&mut self, cx: &mut Context, _: &mut Play, key: &Key) -> Go {
        self.list.key(key, &cx.keys, self.contests.len());
        if key.confirms() { self.watch_best(cx) } else { Go::back_if(key.cancels()) }
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Play, ui: &mut Ui<'_>) -> Go {
        let (area, back) = ui.page("Scores", "For each level and set of rules");
        if self.contests.is_empty() {
            ui.empty_note(
                area,
                "No scores yet",
                "Eat some fruit, and your best games will be listed here.",
            );
            return Go::back_if(back);
        }
        let side = Rect { w: 270.0, ..area };
        for (index, row) in self.list.lay_out(ui, side, self.contests.len(), 1, 54.0) {
            let (contest, x, y) = (&self.contests[index], row.x + 16.0, row.center().y);
            let rules = Some(contest.rules()).filter(|rules| !rules.is_empty());
            ui.text_within(
                &contest.level,
                x,
                y - 10.0,
                row.w - 32.0,
                Style::new(16.0, ui.theme.text).bold(),
            );
            ui.text(
                rules.as_deref().unwrap_or("The level's own rules"),
                x,
                y + 11.0,
                Style::new(13.0, ui.theme.muted),
            );
        }
        for (contest, top) in both_ways(&self.contests[self.list.selected]).iter().zip([0.0, 254.0])
        {
            self.draw_table(
                ui,
                Rect::new(side.right() + 26.0, area.y + top, area.w - side.w - 26.0, 242.0),
                contest,
                cx.machine.now().as_secs(),
            );
        }
        let hints = [("↑ ↓", "Choose", None), ("Enter", "Watch the best game", Some(()))];
        ui.hints(&hints).map_or(Go::back_if(back), |()| self.watch_best(cx))
    }
}
