//! The menu on Esc.

use macroquad::prelude::Rect;

use super::editor::EditorScreen;
use super::help::Help;
use super::levels::Levels;
use super::replays::Replays;
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use super::{Go, Play, Screen};
use crate::app::session::Phase;
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::paint::{List, Style, Ui, inset};

type Choose = fn(&mut Context, &mut Play) -> Go;

const ITEMS: [(&str, &str, Choose); 8] = [
    ("Resume", "Back to the board", resume),
    ("Levels", "Pick another board", |cx, play| Go::to(Levels::new(cx, play))),
    ("Replays", "Watch and take over", |cx, _| Go::to(Replays::new(cx))),
    ("Scores", "Your best games", |cx, _| Go::to(ScoresScreen::new(cx))),
    ("Settings", "Rules, looks and keys", |_, _| Go::to(SettingsScreen::default())),
    ("Editor", "Change this level", |cx, play| Go::to(EditorScreen::of(cx, &play.level))),
    ("Help", "How to play", |_, _| Go::to(Help)),
    ("Quit", "A game in play is saved", |_, _| Go::Quit),
];

fn resume(_: &mut Context, play: &mut Play) -> Go {
    if play.session.phase() == Phase::Paused {
        play.session.toggle_pause();
    }
    Go::Back
}

#[derive(Default)]
pub(super) struct Menu {
    list: List,
}

impl Screen for Menu {
    fn key(&mut self, cx: &mut Context, play: &mut Play, key: &Key) -> Go {
        self.list.key(key, &cx.keys, ITEMS.len());
        match key {
            _ if key.cancels() => resume(cx, play),
            _ if key.confirms() => ITEMS[self.list.selected].2(cx, play),
            _ if cx.keys.action(key) == Some(crate::ui::input::Action::Quit) => Go::Quit,
            _ => Go::Stay,
        }
    }

    fn frame(&mut self, cx: &mut Context, play: &mut Play, ui: &mut Ui<'_>) -> Go {
        ui.behind(|ui| play.draw_still(cx, ui));
        let theme = ui.theme;
        let card = ui.middle(400.0, 528.0);
        ui.fill(inset(card, -1.0), 21.0, theme.raised);
        ui.fill(card, 20.0, theme.background);
        let title = Style::new(32.0, theme.text).bold();
        let left = card.center().x - ui.width("Smart Snake", title) / 2.0;
        let first = ui.text("Smart ", left, card.y + 48.0, title);
        ui.text("Snake", left + first, card.y + 48.0, Style::new(32.0, theme.accent).bold());
        let area = Rect { y: card.y + 92.0, h: card.h - 106.0, ..inset(card, 22.0) };
        let mut go = Go::Stay;
        for (item, row) in self.list.lay_out(ui, area, ITEMS.len(), 1, 45.0) {
            let (title, note, choose) = ITEMS[item];
            ui.text(title, row.x + 18.0, row.center().y, Style::new(18.0, theme.text).bold());
            ui.text(
                note,
                row.right() - 18.0,
                row.center().y,
                Style::new(13.0, theme.muted).right(),
            );
            if ui.is_clicked(row) {
                go = choose(cx, play);
            }
        }
        let hints = [("↑ ↓", "Choose", None), ("Enter", "Open", None), ("Esc", "Resume", Some(()))];
        ui.hints(&hints).map_or(go, |()| resume(cx, play))
    }
}
