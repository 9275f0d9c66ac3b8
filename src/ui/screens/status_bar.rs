//! The bar over a game or a replay.

use macroquad::prelude::Rect;

use crate::app::words;
use crate::rules::game::Board;
use crate::text::Tone;
use crate::ui::paint::{Style, Ui};

const PILL: f32 = 172.0;
const WIDEST: f32 = 1100.0;

/// A title, a value, and the widest that the value is likely to get. Each has room for that, so
/// that they stay in place.
type Figure = (String, String, String);

pub(super) struct StatusBar<'a> {
    pub name: String,
    /// Stands over the name.
    pub caption: String,
    /// How many the level has earned. They stand before the caption.
    pub stars: Option<usize>,
    pub board: &'a Board,
    pub best: Option<u64>,
    /// A puzzle's par, unless it is only being replayed.
    pub par: Option<String>,
    pub speed: f64,
    pub driver: String,
    /// How the driver is getting on.
    pub condition: (&'a str, Tone),
}

/// In a narrow window the figures have a row of their own.
pub(super) fn height(ui: &Ui<'_>) -> f32 {
    if ui.is_narrow { 116.0 } else { 74.0 }
}

impl StatusBar<'_> {
    pub fn draw(&self, ui: &mut Ui<'_>) {
        let theme = ui.theme;
        let width = (ui.size.x - if ui.is_narrow { 20.0 } else { 32.0 }).min(WIDEST);
        let bar = Rect::new((ui.size.x - width) / 2.0, 10.0, width, height(ui) - 16.0);
        ui.fill(bar, 12.0, theme.panel);
        let pill = Rect::new(bar.right() - 7.0 - PILL, bar.y + 7.0, PILL, 44.0);
        let mut name = Rect::new(bar.x + 16.0, bar.y, pill.x - bar.x - 26.0, 58.0);
        if ui.is_narrow {
            self.draw_figures(ui, Rect::new(name.x, bar.y + 46.0, bar.w - 20.0, 54.0), true);
        } else {
            name.w -=
                self.draw_figures(ui, Rect { x: name.x + 150.0, w: name.w - 150.0, ..name }, false)
                    + 14.0;
        }
        let used =
            self.stars.map_or(0.0, |earned| ui.stars(name.x, name.y + 17.0, 13.0, earned) + 6.0);
        ui.text_within(
            &self.caption,
            name.x + used,
            name.y + 17.0,
            name.w - used,
            Style::new(12.0, theme.muted).bold(),
        );
        ui.text_within(
            &self.name,
            name.x,
            name.y + 38.0,
            name.w,
            Style::new(19.0, theme.text).bold(),
        );

        let (x, room, colour) = (pill.x + 28.0, pill.w - 34.0, ui.ink(self.condition.1));
        ui.fill(pill, 8.0, theme.raised);
        ui.disc(pill.x + 15.0, pill.center().y, 5.0, colour);
        ui.text_within(&self.driver, x, pill.y + 14.0, room, Style::new(15.0, theme.text).bold());
        ui.text_within(self.condition.0, x, pill.y + 31.0, room, Style::new(13.0, colour));
    }

    fn figures_of_game(&self) -> Vec<Figure> {
        let (board, goal) = (self.board, self.board.level().goal());
        let score = self
            .best
            .map_or("Score".to_owned(), |best| format!("Score · best {}", words::number(best)));
        let steps = match board.skips() {
            0 => "Steps".to_owned(),
            skips => format!("Steps · {}", words::count(skips, "skip")),
        };
        let of_goal =
            |length: usize| format!("{} / {}", words::number(length), words::number(goal));
        let most_points = board.score().max(100 * goal as u64);
        vec![
            (score, words::number(board.score()), words::number(most_points)),
            ("Length".to_owned(), of_goal(board.length()), of_goal(goal.max(100))),
            (steps, words::number(board.steps()), words::number(board.steps().max(1000))),
            ("Speed".to_owned(), words::speed(self.speed), words::speed(self.speed.max(100.0))),
        ]
    }

    fn figures_of_puzzle(&self) -> Vec<Figure> {
        let figure =
            |title: &str, value: String| (title.to_owned(), value.clone(), format!("{value:0>4}"));
        let steps = figure("Steps", words::number(self.board.steps()));
        let par = self.par.clone().map(|par| figure("Par", par));
        let best = self.best.map(|best| figure("Your best", words::number(best)));
        [Some(steps), par, best].into_iter().flatten().collect()
    }

    /// Draws them against the area's right side, or spread over it, and returns the width used.
    fn draw_figures(&self, ui: &mut Ui<'_>, area: Rect, is_spread: bool) -> f32 {
        let (theme, board, goal) = (ui.theme, self.board, self.board.level().goal());
        let figures = if board.level().is_puzzle() {
            self.figures_of_puzzle()
        } else {
            self.figures_of_game()
        };
        let label = Style::new(12.0, theme.muted).bold();
        let value = Style::new(if is_spread { 17.0 } else { 19.0 }, theme.text).bold();
        let gap = if is_spread { 10.0 } else { 22.0 };
        let width = |(title, _, widest): &Figure| {
            let [title, widest] =
                [title, widest].map(|text| text.replace(|c: char| c.is_ascii_digit(), "0"));
            ui.width(&title, label).max(ui.width(&widest, value)) + gap
        };
        let widths: Vec<f32> = figures.iter().map(width).collect();
        let needed: f32 = widths.iter().sum();
        let share = if is_spread { area.w / needed } else { (area.w / needed).min(1.0) };
        let mut x = area.right() - needed * share;
        for ((title, figure, _), width) in
            figures.iter().zip(widths.iter().map(|width| width * share))
        {
            let used = ui.text_within(title, x, area.y + 17.0, width - 6.0, label) + 6.0;
            ui.text_within(figure, x, area.y + 38.0, width - 6.0, value);
            let track = Rect::new(x + used, area.y + 15.0, (width - used - gap).min(80.0), 5.0);
            if title == "Length" && track.w > 16.0 {
                ui.fill(track, 2.5, theme.raised);
                let done = track.w * board.length() as f32 / goal as f32;
                ui.fill(Rect { w: done.max(5.0), ..track }, 2.5, theme.accent);
            }
            x += width;
        }
        needed * share
    }
}
