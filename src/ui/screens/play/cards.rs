//! The cards over a game that is waiting, paused or stalled.

use macroquad::prelude::Rect;

use super::Play;
use super::controls::Command;
use crate::game::Hunger;
use crate::grid::Direction;
use crate::session::{Driver, Phase};
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::input::Action;
use crate::ui::paint::{Emphasis, FOOTER, Style, Ui, inset};
use crate::ui::screens::status_bar;
use crate::ui::words;

impl Play {
    /// A place for a card, in the half of the board that the head isn't in.
    pub(super) fn away_from_head(&self, ui: &Ui<'_>, view: &View, width: f32, height: f32) -> Rect {
        let (head, middle) = (
            view.centre(self.session.board().head()).y / ui.scale,
            view.frame.center().y / ui.scale,
        );
        let lowest = ui.size.y - FOOTER - height - 24.0;
        let top = if head <= middle + 1.0 { middle + 70.0 } else { middle - 70.0 - height };
        Rect { y: top.min(lowest).max(status_bar::HEIGHT + 12.0), ..ui.middle(width, height) }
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
                    "It found no safe way to the food in {} steps, at length {} of {}. Steer to try it yourself, or press {} to restart.",
                    words::number(Hunger::limit(board.level())),
                    board.length(),
                    board.level().goal(),
                    cx.keys.label(Action::Restart),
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

    fn draw_welcome(&self, cx: &Context, ui: &mut Ui<'_>, view: &View) -> Option<Command> {
        let card =
            self.away_from_head(ui, view, 420.0, if self.offer.is_some() { 196.0 } else { 142.0 });
        ui.card(card);
        let (theme, centre) = (ui.theme, card.center().x);
        let title =
            if self.session.board().steps() > 0 { "Steer to go on" } else { "Steer to start" };
        ui.text(title, centre, card.y + 28.0, Style::new(22.0, theme.text).bold().centred());
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let letters = ways.map(|way| cx.keys.label(Action::Steer(way)));
        let caption = Style::new(13.0, theme.muted).centred();
        for (keys, x) in
            [(["↑", "←", "↓", "→"].map(str::to_owned), centre - 134.0), (letters, centre - 14.0)]
        {
            let middle = ui.key_cap_width(&keys[2]).max(26.0) / 2.0 + 3.0;
            for (key, (side, y)) in
                keys.iter().zip([(0.0, 66.0), (-1.0, 94.0), (0.0, 94.0), (1.0, 94.0)])
            {
                let half = ui.key_cap_width(key) / 2.0;
                ui.key_cap(key, x - half + side * (middle + half), card.y + y);
            }
        }
        ui.text("or", centre - 74.0, card.y + 80.0, caption);
        ui.text("steer", centre - 74.0, card.y + 122.0, caption);
        ui.fill(Rect::new(centre + 58.0, card.y + 56.0, 1.0, 70.0), 0.0, theme.raised);
        let tab = cx.keys.label(Action::Autopilot);
        let half = ui.key_cap_width(&tab) / 2.0;
        ui.key_cap(&tab, centre + 132.0 - half, card.y + 80.0);
        ui.text("autopilot, any time", centre + 132.0, card.y + 122.0, caption);

        let saved = self.offer.as_ref()?;
        let name: String = saved.about.contest.level.chars().take(18).collect();
        let label = format!("Continue {name}, at length {}", saved.replay.length());
        let button = Rect::new(card.x + 14.0, card.bottom() - 52.0, card.w - 28.0, 38.0);
        ui.button(button, &label, "C", Emphasis::Main).then_some(Command::Continue)
    }
}
