//! The cards that stand over a board when its level's file is broken, or a bot has forfeited.

use macroquad::prelude::Rect;

use crate::ai::bot::{Bot, Forfeit};
use crate::store::StoreError;
use crate::text::words;
use crate::text::{self, Tone, bots};
use crate::ui::paint::{Frame, Style};
use crate::ui::tree::{Fit, GAP, Ground, Node, ROOMY, TIGHT, body, caption, column, note, picture};

/// The width of each character in a line of a level.
const COLUMN: f32 = 10.5;

/// The place of the error, its line with the character marked, and the remedy.
pub(super) fn broken_level(error: &StoreError) -> Node<'_> {
    let (title, advice) = text::play::broken_level(error);
    let place = if let StoreError::Level(_, error) = error { error.place.as_ref() } else { None };
    let excerpt = place.map(|place| {
        let line = picture(|ui, area| {
            let shown = ((area.w - 24.0) / COLUMN) as usize;
            let skipped = place.before.saturating_sub(shown * 2 / 3);
            let (x, y) = (
                |column: usize| area.x + ROOMY + COLUMN * (column - skipped) as f32,
                area.center().y,
            );
            ui.fill(Rect::new(x(place.before) - 7.0, y - 12.0, 14.0, 24.0), 4.0, ui.theme.danger);
            for (column, character) in place.excerpt.chars().enumerate().skip(skipped).take(shown) {
                let ink = if column == place.before { ui.theme.background } else { ui.theme.text };
                ui.text(&character.to_string(), x(column), y, Style::new(14.0, ink).centred());
            }
        });
        line.ground(Ground::Well).height(30.0)
    });
    card().with(note(title).bold().tone(Tone::Bad)).with_all(excerpt).with(note(advice))
}

/// The cause, and the end of what the bot wrote to its standard error.
pub(super) fn forfeit<'a>(bot: &Bot, forfeit: &Forfeit, frame: Frame<'_>) -> Node<'a> {
    let mut lines = forfeit.last_words();
    // Marks under a line of code would point at the wrong letters in this font.
    lines.retain(|line| line.contains(|c: char| !" ~^".contains(c)));
    lines.drain(..lines.len().saturating_sub(if frame.is_wide() { 6 } else { 2 }));
    // The last line tends to name the error, so it alone is shown whole.
    let last = lines.pop().map(|line| caption(line).tone(Tone::Plain));
    let well = last.map(|last| {
        let earlier = lines.into_iter().map(|line| caption(line).fit(Fit::Shortens));
        column().ground(Ground::Well).padding(GAP, GAP).with_all(earlier).with(last)
    });
    let cause = note(words::sentence(&format!("{}.", forfeit.lapse))).tone(Tone::Plain);
    card()
        .with(body(bots::forfeited_at(bot, forfeit)).bold().tone(Tone::Bad))
        .with(cause)
        .with_all(well)
}

fn card<'a>() -> Node<'a> {
    column().ground(Ground::Card).padding(ROOMY, 10.0).gap(TIGHT)
}
