//! The bar over a game or a replay.

use macroquad::prelude::Rect;

use crate::rules::game::Board;
use crate::text::{Tone, words};
use crate::ui::paint::{Style, Ui};

pub(super) const HEIGHT: f32 = 76.0;
const WIDEST: f32 = 1100.0;

pub(super) struct StatusBar<'a> {
    pub name: &'a str,
    /// Stands over the name.
    pub caption: &'a str,
    pub board: &'a Board,
    pub best: Option<u64>,
    pub speed: f64,
    pub driver: &'a str,
    /// How the driver is getting on.
    pub condition: (&'a str, Tone),
}

impl StatusBar<'_> {
    pub fn draw(&self, ui: &mut Ui<'_>) {
        let (theme, board) = (ui.theme, self.board);
        let width = (ui.size.x - 32.0).min(WIDEST);
        let bar = Rect::new((ui.size.x - width) / 2.0, 10.0, width, HEIGHT - 18.0);
        ui.fill(bar, 12.0, theme.panel);
        let (label, value) =
            (Style::new(11.0, theme.muted).bold(), Style::new(19.0, theme.text).bold());
        let (top, bottom) = (bar.y + 17.0, bar.y + 38.0);
        let name_room = width - 720.0;
        ui.text_within(&self.caption.to_uppercase(), bar.x + 18.0, top, name_room, label);
        ui.text_within(self.name, bar.x + 18.0, bottom, name_room, value);

        let goal = board.level().goal();
        let score = self
            .best
            .map_or("SCORE".to_owned(), |best| format!("SCORE · BEST {}", words::number(best)));
        let steps = match board.skips() {
            0 => "STEPS".to_owned(),
            skips => format!("STEPS · {}", words::count(skips, "skip").to_uppercase()),
        };
        let figures = [
            (score.as_str(), words::number(board.score()), 150.0),
            (
                "LENGTH",
                format!("{} / {}", words::number(board.length()), words::number(goal)),
                150.0,
            ),
            (steps.as_str(), words::number(board.steps()), 132.0),
            ("SPEED", words::speed(self.speed), 92.0),
        ];
        let mut x = bar.x + name_room + 30.0;
        for (title, figure, room) in figures {
            ui.text_within(title, x, top, room - 6.0, label);
            let is_long = ui.width(&figure, value) > room - 10.0;
            ui.text(
                &figure,
                x,
                bottom,
                if is_long { Style::new(15.0, theme.text).bold() } else { value },
            );
            if title == "LENGTH" {
                let track = Rect::new(x + 54.0, top - 2.5, 70.0, 5.0);
                ui.fill(track, 2.5, theme.raised);
                ui.fill(
                    Rect { w: (track.w * board.length() as f32 / goal as f32).max(5.0), ..track },
                    2.5,
                    theme.accent,
                );
            }
            x += room;
        }

        let (who, how, colour) = (self.driver, self.condition.0, ui.ink(self.condition.1));
        let pill = Rect::new(x, bar.y + 7.0, bar.right() - 7.0 - x, bar.h - 14.0);
        ui.fill(pill, 8.0, theme.raised);
        ui.disc(pill.x + 16.0, pill.center().y, 5.0, colour);
        ui.text(who, pill.x + 30.0, pill.y + 14.0, Style::new(15.0, theme.text).bold());
        ui.text_within(how, pill.x + 30.0, pill.y + 31.0, pill.w - 34.0, Style::new(12.0, colour));
    }
}
