//! The snakes to choose from, and the stars that the rest take.

use super::page::{cutout, page};
use super::{Shown, ViewState};
use crate::app::Intent;
use crate::app::menus::Skins;
use crate::record::skin::Skin;
use crate::text::{Tone, pages, words};
use crate::ui::paint::{FormFactor, Frame};
use crate::ui::tree::{GAP, Ground, Node, column, grid, heading, note, picture, scroll};

const POSE: &str = "...>>v.\n.>>^.>H\n.^.....";

impl Shown for Skins {
    fn tree<'a>(&'a self, _: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let stars = self.stars;
        let (columns, picture_height) =
            if frame.form == FormFactor::Narrow { (2, 72.0) } else { (3, 126.0) };
        let tile = |skin: Skin| {
            let (is_worn, is_earned) = (skin == frame.cx.settings.skin, skin.stars() <= stars);
            let veil =
                picture(|ui, area| ui.fill(area, 0.0, ui.theme.panel.with_alpha(0.6))).fill();
            let snake =
                cutout(POSE, skin).height(picture_height).with_all((!is_earned).then_some(veil));
            let state = match (is_worn, is_earned) {
                (true, _) => note("Your snake").tone(Tone::Good),
                (_, false) => note(format!("★ {stars} of {}", skin.stars())),
                _ => note(""),
            };
            let name = heading(words::capitalised(skin.name())).centred();
            let words = column().height(48.0).with(name).with(state.bold().centred());
            let tile = column().ground(if is_worn { Ground::Chosen } else { Ground::Tile });
            tile.on(Intent::Wear(skin)).padding(12.0, 12.0).gap(GAP).with(snake).with(words)
        };
        let tiles = grid(columns, Skin::ALL.map(tile));
        page(pages::SKINS, None, scroll(tiles), frame)
    }
}
