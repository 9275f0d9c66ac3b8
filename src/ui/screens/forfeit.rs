//! A bot's forfeit: the cause, and the end of its standard error.

use macroquad::prelude::Rect;

use crate::ai::bot::{Bot, Forfeit};
use crate::app::words;
use crate::text::bots;
use crate::ui::paint::{Style, Ui, inset};

const PADDING: f32 = 10.0;

/// Draws a card from the top of `area`, and returns its height. Early lines give way to the last.
pub(super) fn draw(ui: &mut Ui<'_>, area: Rect, bot: &Bot, forfeit: &Forfeit) -> f32 {
    let theme = ui.theme;
    let (title, cause) =
        (bots::forfeited_at(bot, forfeit), words::sentence(&format!("{}.", forfeit.lapse)));
    let styles = [(17.0, theme.danger), (15.0, theme.text), (13.0, theme.text)];
    let [bold, plain, small] = styles.map(|(size, ink)| Style::new(size, ink));
    let mut text = Rect { y: area.y + 12.0, ..inset(area, 16.0) };
    let heading = bold.line_height() * ui.wrapped(&title, bold.bold(), text.w).len() as f32
        + plain.line_height() * ui.wrapped(&cause, plain, text.w).len() as f32;
    let (mut last_words, width) = (forfeit.last_words(), text.w - 2.0 * PADDING);
    // Marks under a line of code would point at the wrong letters in this font.
    last_words.retain(|line| line.contains(|c: char| !" ~^".contains(c)));
    let mut lines: Vec<&str> = last_words.iter().map(String::as_str).collect();
    // The last line tends to name the error, so it alone is shown whole.
    let last = lines.pop().map(|line| ui.wrapped(line, small, width));
    lines.extend(last.into_iter().flatten());
    let room = ((area.h - heading - 52.0) / small.line_height()).max(1.0) as usize;
    lines.drain(..lines.len().saturating_sub(room));
    let well = small.line_height() * lines.len() as f32 + 2.0 * PADDING;
    let card = Rect { h: heading + if lines.is_empty() { 24.0 } else { well + 36.0 }, ..area };
    ui.card(card);
    text.y += ui.paragraph(&title, text, bold.bold());
    text.y += ui.paragraph(&cause, text, plain) + 8.0;
    if !lines.is_empty() {
        ui.fill(Rect { h: well, ..text }, 6.0, theme.background);
    }
    for (line, row) in lines.into_iter().zip(0_u8..) {
        let y = text.y + PADDING + small.line_height() * (f32::from(row) + 0.5);
        ui.text_within(line, text.x + PADDING, y, width, small);
    }
    card.h
}
