//! Short messages that show over any screen and then go.

use macroquad::prelude::Rect;

use super::paint::{Style, Ui};

pub(super) fn draw(ui: &mut Ui<'_>) {
    // They cover the key hints rather than the board.
    let mut bottom = ui.size.y - 4.0;
    for toast in ui.cx.messages.shown().iter().rev() {
        let style = Style::new(15.0, ui.theme.text);
        let text = crate::text::words::sentence(&toast.text);
        let lines = ui.wrapped(&text, style, 680.0);
        let width = lines.iter().map(|line| ui.width(line, style)).fold(0.0, f32::max) + 52.0;
        let height = 20.0 + 21.0 * lines.len() as f32;
        let area = Rect::new((ui.size.x - width) / 2.0, bottom - height, width, height);
        ui.card(area);
        let colour = if toast.message.is_warning() { ui.theme.danger } else { ui.theme.accent };
        ui.disc(area.x + 19.0, area.y + 20.5, 4.5, colour);
        ui.paragraph(&text, Rect::new(area.x + 34.0, area.y + 10.0, 680.0, height), style);
        bottom -= height + 8.0;
    }
}
