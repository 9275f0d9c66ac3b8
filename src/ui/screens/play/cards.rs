//! The cards over a game that is waiting, paused or held up, and the offer of a skip.

use macroquad::prelude::Rect;

use super::Play;
use super::controls::Command;
use crate::app::session::{Driver, Phase};
use crate::rules::game::Hunger;
use crate::rules::grid::{Cell, Direction};
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::input::Action;
use crate::ui::paint::{Emphasis, FOOTER, Style, Ui, inset};

use crate::text::words;

impl Play {
    /// A place for a card that hides as little as it can: never the head, nor food if possible.
    pub(super) fn away_from_head(&self, ui: &Ui<'_>, view: &View, width: f32, height: f32) -> Rect {
        let (highest, lowest) = (view.frame.y / ui.scale + 4.0, ui.size.y - FOOTER - height - 8.0);
        let below_board = (view.bounds().bottom() / ui.scale + 12.0).min(lowest);
        let board = self.session.board();
        let hidden = |card: &Rect| {
            let covers = |cell: Cell, margin: f32| {
                ui.pixels(*card).overlaps(&inset(view.square(cell), -margin * view.cell))
            };
            let foods = board.foods().iter().filter(|&&food| covers(food, -0.1)).count();
            1000 * usize::from(covers(board.head(), 1.0))
                + 10 * foods
                + usize::from(board.snake().any(|cell| covers(cell, -0.1)))
        };
        let places = [0.0, 0.2, 0.4, 1.0, 0.8, 0.6].map(|share| Rect {
            y: below_board + (highest - below_board) * share,
            ..ui.middle(width, height)
        });
        places.into_iter().min_by_key(hidden).unwrap_or(places[0])
    }

    pub(super) fn draw_card(&self, cx: &Context, ui: &mut Ui<'_>, view: &View) -> Option<Command> {
        let board = self.session.board();
        let (title, text) = match (self.session.phase(), self.session.driver()) {
            (Phase::Waiting, _) => return self.draw_welcome(cx, ui, view),
            (Phase::Paused, Driver::Player) => {
                ("Paused", "Steer or press Space to go on.".to_owned())
            }
            (Phase::Paused, Driver::Autopilot) => {
                ("Paused", "Space lets the autopilot go on. Steer to take over.".to_owned())
            }
            (Phase::Stalled, _) => (
                "The autopilot can get no further",
                format!(
                    "It found no safe way to the food in {} moves, at length {} of {}. Steer to try it yourself, or press {} to restart.",
                    words::number(Hunger::limit(board.level())),
                    board.length(),
                    board.level().goal(),
                    cx.keys.label(Action::Restart),
                ),
            ),
            (Phase::OutOfReach, _) => (
                "The food is out of reach",
                format!(
                    "The autopilot found no way to eat it and live. Press {} to skip it, or steer to try it yourself. Settings can let the autopilot skip such food.",
                    cx.keys.label(Action::Skip),
                ),
            ),
            _ => return None,
        };
        let style = Style::new(15.0, ui.theme.muted).centred();
        let height = 70.0 + 21.0 * ui.wrapped(&text, style, 400.0).len() as f32;
        let card = self.away_from_head(ui, view, 440.0, height);
        ui.card(card);
        ui.text(
            title,
            card.center().x,
            card.y + 30.0,
            Style::new(22.0, ui.theme.text).bold().centred(),
        );
        ui.paragraph(&text, Rect { y: card.y + 52.0, ..inset(card, 20.0) }, style);
        ui.is_clicked(card).then_some(Command::Proceed)
    }

    /// A tag beside the food, where the player is looking.
    pub(super) fn offer_skip(&self, cx: &Context, ui: &mut Ui<'_>, view: &View) -> Option<Command> {
        let food = self.session.board().foods().first().filter(|_| self.session.offers_skip())?;
        let (at, key) = (view.centre(*food) / ui.scale, cx.keys.label(Action::Skip));
        let (width, height) = (ui.key_cap_width(&key) + 54.0, 36.0);
        let gap = view.cell / ui.scale / 2.0 + 8.0;
        let is_head_above = view.centre(self.session.board().head()).y / ui.scale < at.y;
        let tag = Rect::new(
            (at.x - width / 2.0).min(ui.size.x - width - 4.0).max(4.0),
            if is_head_above { at.y + gap } else { at.y - gap - height },
            width,
            height,
        );
        ui.fill(inset(tag, -1.5), 11.5, ui.theme.accent);
        ui.fill(tag, 10.0, ui.theme.panel);
        let x = tag.x + 15.0 + ui.key_cap(&key, tag.x + 7.0, tag.center().y);
        ui.text("Skip", x, tag.center().y, Style::new(14.0, ui.theme.text).bold());
        ui.is_clicked(tag).then_some(Command::Do(Action::Skip))
    }

    fn draw_welcome(&self, cx: &Context, ui: &mut Ui<'_>, view: &View) -> Option<Command> {
        let card =
            self.away_from_head(ui, view, 660.0, if self.offer.is_some() { 122.0 } else { 72.0 });
        ui.card(card);
        let (theme, y) = (ui.theme, card.y + 36.0);
        let title =
            if self.session.board().moves() > 0 { "Steer to go on" } else { "Steer to start" };
        ui.text(title, card.x + 24.0, y, Style::new(22.0, theme.text).bold());
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let letters = ways.map(|way| cx.keys.label(Action::Steer(way)));
        let caption = Style::new(14.0, theme.muted);
        for (keys, x) in [(["↑", "←", "↓", "→"].map(str::to_owned), 240.0), (letters, 362.0)]
        {
            let middle = ui.key_cap_width(&keys[2]).max(26.0) / 2.0 + 3.0;
            for (key, (side, drop)) in
                keys.iter().zip([(0.0, -14.0), (-1.0, 14.0), (0.0, 14.0), (1.0, 14.0)])
            {
                let half = ui.key_cap_width(key) / 2.0;
                ui.key_cap(key, card.x + x - half + side * (middle + half), y + drop);
            }
        }
        ui.text("or", card.x + 301.0, y - 8.0, caption.centred());
        ui.fill(Rect::new(card.x + 432.0, y - 22.0, 1.0, 44.0), 0.0, theme.raised);
        let x = card.x + 462.0 + ui.key_cap(&cx.keys.label(Action::Autopilot), card.x + 452.0, y);
        ui.text("Autopilot", x, y - 9.0, Style::new(15.0, theme.text).bold());
        ui.text("at any moment", x, y + 10.0, caption);

        let saved = self.offer.as_ref()?;
        let name: String = saved.about.contest.level.chars().take(24).collect();
        let label =
            format!("Press C to continue your game on {name}, at length {}", saved.replay.length());
        let button = Rect::new(card.x + 12.0, card.bottom() - 48.0, card.w - 24.0, 36.0);
        ui.button(button, &label, "", Emphasis::Plain).then_some(Command::Continue)
    }
}
