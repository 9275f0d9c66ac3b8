//! The snakes to choose from, and the stars that the rest take.

use macroquad::prelude::Rect;

use crate::app::{Intent, words};
use crate::record::skin::Skin;
use crate::rules::level::{Setup, read_setup};
use crate::text::pages;
use crate::ui::board::{View, draw_in_skin};
use crate::ui::paint::{List, Style, Tiling, Ui, inset};

const POSE: &str = "...>>v.\n.>>^.>H\n.^.....";

/// `stars` is the number that the journey has brought.
pub(super) fn draw(stars: usize, list: &mut List, ui: &mut Ui<'_>) {
    let area = ui.page(pages::SKINS);
    let Ok(pose) = read_setup(POSE.as_bytes()).map(|pose| Setup { look: ui.look, ..pose }) else {
        return;
    };
    let tiling = if ui.is_narrow {
        Tiling::plain(Skin::ALL.len(), 2, 150.0)
    } else {
        Tiling::plain(Skin::ALL.len(), 3, 215.0)
    };
    list.show(ui, area, &tiling, |ui, place, tile| {
        let (skin, theme, inner) = (Skin::ALL[place], ui.theme, inset(tile, 12.0));
        let view =
            View::fit(pose.tiles.shape, ui.pixels(Rect { h: inner.h - 52.0, ..inner }), f32::MAX);
        // The map is a cut-out, so its edges aren't drawn as walls.
        ui.batch.clip(Some(view.bounds()));
        draw_in_skin(ui, &view, &pose, skin);
        let (note, ink) = match skin.stars() {
            _ if skin == ui.cx.settings.skin => ("Your snake".to_owned(), theme.accent),
            needed if needed > stars => {
                ui.batch.rect(view.bounds(), theme.panel.with_alpha(0.6));
                (format!("★ {stars} of {needed}"), theme.muted)
            }
            _ => (String::new(), theme.muted),
        };
        ui.batch.unclip();
        let (x, name) = (inner.center().x, words::capitalised(skin.name()));
        ui.text(&name, x, inner.bottom() - 32.0, Style::new(18.0, theme.text).bold().centred());
        ui.text(&note, x, inner.bottom() - 9.0, Style::new(14.0, ink).bold().centred());
        ui.on_click(tile, Intent::Choose(place));
    });
}
