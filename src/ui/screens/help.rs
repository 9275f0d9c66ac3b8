//! How to play.

use super::page::{cutout, page};
use super::{Shown, ViewState};
use crate::app::menus::Help;
use crate::text::help::{self, RULES};
use crate::text::{Tone, pages};
use crate::ui::paint::{FormFactor, Frame};
use crate::ui::tree::{
    GAP, Ground, Node, ROOMY, TIGHT, body, column, grid, key_cap, note, row, scroll,
};

impl Shown for Help {
    fn tree<'a>(&'a self, _: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let rule = |(map, name, text): help::Rule| {
            let words = column().fill().with(body(name).bold()).with(note(text));
            let picture = cutout(map, frame.cx.settings.skin).width(96.0).height(60.0);
            row()
                .ground(Ground::Tile)
                .line_up()
                .gap(ROOMY)
                .padding(12.0, 12.0)
                .with(picture)
                .with(words)
        };
        let key = |(caps, meaning): (Vec<String>, &str)| {
            let caps =
                row().at_least(120.0, 0.0).gap(TIGHT).with_all(caps.into_iter().map(key_cap));
            row().line_up().gap(GAP).with(caps).with(note(meaning).tone(Tone::Plain).fill())
        };
        let keys = help::keys(|action| frame.key(action), frame.cx.abilities.can_quit);
        let keys = column()
            .ground(Ground::Tile)
            .padding(ROOMY, 12.0)
            .gap(6.0)
            .with_all(keys.into_iter().map(key));
        let rules = grid(
            if frame.form == FormFactor::Low { 2 } else { 1 },
            help::controls(frame.has_keys).into_iter().chain(RULES).map(rule),
        );
        let content = match frame.is_wide() && frame.has_keys {
            true => row().gap(ROOMY).with(rules.fill()).with(column().fill().with(keys)),
            false => column().gap(GAP).with(rules).with_all(frame.has_keys.then_some(keys)),
        };
        page(pages::HELP, None, scroll(content), frame)
    }
}
