//! The menu on Esc.

use macroquad::prelude::{Rect, vec2};

use crate::app::{Context, Intent, Page};
use crate::record::keys::Action;
use crate::ui::input::Key;
use crate::ui::paint::{Icon, List, Style, Tiling, Ui, inset};

type Item = (Icon, &'static str, Intent);

const ITEMS: [Item; 14] = [
    (Icon::PLAY, "Play", Intent::Back),
    (Icon::RESTART, "Restart", Intent::Restart),
    (Icon::JOURNEY, "Journey", Intent::Open(Page::Levels)),
    (Icon::DAILY, "Daily", Intent::Open(Page::Daily)),
    (Icon::VERSUS, "Versus", Intent::Open(Page::Versus)),
    (Icon::SNAKE, "Snakes", Intent::Open(Page::Skins)),
    (Icon::EDIT, "Editor", Intent::Open(Page::Editor)),
    (Icon::REPLAY, "Replays", Intent::Open(Page::Replays)),
    (Icon::SCORES, "Scores", Intent::Open(Page::Scores)),
    (Icon::SETTINGS, "Settings", Intent::Open(Page::Settings)),
    (Icon::HELP, "Help", Intent::Open(Page::Help)),
    (Icon::QUIT, "Quit", Intent::Close),
    (Icon::DOWNLOAD, "Back up", Intent::BackUp),
    (Icon::UPLOAD, "Restore", Intent::Restore),
];
const TILE: f32 = 80.0;
const LOWEST_TILE: f32 = 64.0;

/// Where the game can't quit, that tile shares the level.
fn item(place: usize, cx: &Context) -> Item {
    match ITEMS[place].clone() {
        (_, _, Intent::Close) if !cx.abilities.can_quit => (Icon::SHARE, "Share", Intent::Copy),
        item => item,
    }
}

pub(super) fn key(cx: &Context, list: &mut List, key: &Key) -> Option<Intent> {
    let chosen = list.choice(key, ITEMS.len()).map(|place| item(place, cx).2);
    chosen.or((key.action == Some(Action::Quit)).then_some(Intent::Quit))
}

pub(super) fn draw(list: &mut List, ui: &mut Ui<'_>) {
    let theme = ui.theme;
    let (columns, width) = if ui.is_low { (7, 760.0) } else { (3, 440.0) };
    let rows = ITEMS.len().div_ceil(columns) as f32;
    let height = ((ui.floor - 112.0) / rows - 10.0).clamp(LOWEST_TILE, TILE);
    let card = ui.middle(width, (height + 10.0) * rows + 104.0);
    let card = Rect { y: card.y.min(ui.floor - card.h).max(4.0), ..card };
    ui.fill(inset(card, -2.0), 26.0, theme.raised);
    ui.fill(card, 24.0, theme.background);
    let title = Style::new(36.0, theme.text).bold();
    let left = card.center().x - ui.width("Smart Snake", title) / 2.0;
    let first = ui.text("Smart ", left, card.y + 48.0, title);
    ui.text("Snake", left + first, card.y + 48.0, Style::new(36.0, theme.accent).bold());
    let area = Rect { y: card.y + 92.0, h: card.h - 108.0, ..inset(card, 20.0) };
    let tiling = Tiling { fills_last_row: true, ..Tiling::plain(ITEMS.len(), columns, height) };
    list.show(ui, area, &tiling, |ui, place, tile| {
        let ((icon, title, intent), centre) = (item(place, ui.cx), tile.center());
        ui.icon(icon, centre - vec2(0.0, 12.0), 24.0, theme.accent);
        ui.text(title, centre.x, centre.y + 20.0, Style::new(16.0, theme.text).bold().centred());
        ui.on_click(tile, intent);
    });
    if !ui.is_clicked(card) {
        ui.on_click(ui.whole(), Intent::Back);
    }
}
