//! The card at the end of a match.

use macroquad::prelude::Rect;

use super::seats::draw_wins;
use crate::app::versus::Match;
use crate::app::{Intent, Page, words};
use crate::record::keys::Action;
use crate::text;
use crate::ui::board::draw_swatch;
use crate::ui::paint::{Emphasis, Style, Ui, columns, inset};

/// The last round has the screen to itself for this many seconds.
pub(super) const DELAY: f32 = 1.6;
const ROW: f32 = 41.0;

/// It keeps below `top` if it can.
pub(super) fn draw(versus: &Match, names: &[String], champion: usize, top: f32, ui: &mut Ui<'_>) {
    let (theme, card) = (ui.theme, ui.middle(400.0, 222.0 + ROW * names.len() as f32));
    let card = Rect { y: card.y.max(top).min(ui.size.y - card.h - 6.0), ..card };
    let (area, is_happy) = (inset(card, 22.0), versus.people().contains(&champion));
    ui.fill(Rect { y: top - 4.0, ..ui.whole() }, 0.0, theme.background.with_alpha(0.6));
    ui.card(card);
    let title = Style::new(26.0, if is_happy { theme.accent } else { theme.text }).bold();
    let heading = text::versus::champion(&names[champion], versus.helped.contains(&champion));
    ui.text_within(&heading, area.x, area.y + 14.0, area.w, title);
    let played =
        format!("{} on {}", words::count(versus.number as u64 + 1, "round"), versus.level.title());
    ui.text_within(&played, area.x, area.y + 44.0, area.w, Style::new(15.0, theme.muted));
    let mut ranking: Vec<usize> = (0..names.len()).collect();
    ranking.sort_by_key(|&seat| std::cmp::Reverse(versus.wins[seat]));
    for (seat, place) in ranking.into_iter().zip(0_u8..) {
        let y = area.y + 90.0 + ROW * f32::from(place);
        draw_swatch(ui, Rect::new(area.x, y - 16.0, 92.0, 32.0), seat);
        ui.text(&names[seat], area.x + 106.0, y, Style::new(18.0, theme.text).bold());
        draw_wins(ui, area.right(), y, 7.0, versus.wins[seat]);
    }
    ui.button(
        Rect { y: area.bottom() - 90.0, h: 42.0, ..area },
        ("Rematch", "Enter"),
        Emphasis::Main,
        Intent::Proceed,
    );
    let [watch, change] = columns(Rect { y: area.bottom() - 40.0, h: 40.0, ..area }, 8.0);
    ui.button(
        watch,
        ("Last round", &ui.label(Action::Watch)),
        Emphasis::Plain,
        Intent::Open(Page::LastGame),
    );
    ui.button(change, ("Players", "Esc"), Emphasis::Plain, Intent::Back);
}
