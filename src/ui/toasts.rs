//! Short messages that show over any screen and then go.

use std::io::Write;

use macroquad::prelude::Rect;

use super::paint::{Style, Ui};

const MOST_SHOWN: usize = 3;

struct Toast {
    text: String,
    is_warning: bool,
    seconds_left: f32,
}

#[derive(Default)]
pub(super) struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn say(&mut self, text: impl ToString) {
        self.add(text.to_string(), false);
    }

    /// Also printed, since the window may be about to close.
    pub fn warn(&mut self, text: impl ToString) {
        let text = text.to_string();
        if self.0.iter().all(|toast| toast.text != text) {
            let _ = writeln!(std::io::stderr(), "warning: {text}");
        }
        self.add(text, true);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn caution(&mut self, text: impl ToString) {
        self.add(text.to_string(), true);
    }

    fn add(&mut self, text: String, is_warning: bool) {
        self.0.retain(|toast| toast.text != text && toast.is_warning);
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN - 1));
        let seconds_left = if is_warning { 4.0 } else { 1.5 } + text.len().min(200) as f32 / 30.0;
        self.0.push(Toast { text, is_warning, seconds_left });
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>) {
        // They cover the key hints rather than the board.
        let mut bottom = ui.size.y - 4.0;
        for toast in self.0.iter_mut().rev() {
            toast.seconds_left -= ui.elapsed;
            let style = Style::new(15.0, ui.theme.text);
            let text = crate::text::words::sentence(&toast.text);
            let lines = ui.wrapped(&text, style, 680.0);
            let width = lines.iter().map(|line| ui.width(line, style)).fold(0.0, f32::max) + 52.0;
            let height = 20.0 + 21.0 * lines.len() as f32;
            let area = Rect::new((ui.size.x - width) / 2.0, bottom - height, width, height);
            ui.card(area);
            let colour = if toast.is_warning { ui.theme.danger } else { ui.theme.accent };
            ui.disc(area.x + 19.0, area.y + 20.5, 4.5, colour);
            ui.paragraph(&text, Rect::new(area.x + 34.0, area.y + 10.0, 680.0, height), style);
            bottom -= height + 8.0;
        }
        self.0.retain(|toast| toast.seconds_left > 0.0);
    }
}
