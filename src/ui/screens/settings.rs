//! The settings: first those that most people change, and then the rest.

use super::page::{WIDEST, page, subheading, thumbnail};
use super::{KeyContext, Shown, ViewState};
use crate::app::menus::SettingsPage;
use crate::app::{Adjustment, Intent, Page, Setting};
use crate::rules::grid::Direction;
use crate::text::settings::{ADVANCED, COMMON, KEYS, Row, Value, value};
use crate::text::{Tone, pages};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{FormFactor, Frame, Icon};
use crate::ui::tree::{
    GAP, Ground, Node, ROOMY, TIGHT, body, column, icon, note, row, scroll, stepper, switch,
};

impl Shown for SettingsPage {
    fn tree<'a>(&'a self, _: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let setting = |(setting, name, about): Row| match value(setting, frame.cx) {
            Value::Choice(value) => {
                let stepper = stepper(value, |way| Intent::Change(setting, way));
                tile((name, about), stepper.width(124.0 + 2.0 * frame.least_control().max(28.0)))
            }
            Value::Switch(is_on) => {
                tile((name, about), switch(is_on)).on(Intent::Change(setting, Adjustment::More))
            }
        };
        let is_offered =
            |row: &Row| row.0 != Setting::Fullscreen || frame.cx.abilities.has_fullscreen;
        let list = column()
            .gap(GAP)
            .with_all(COMMON.into_iter().filter(is_offered).map(setting))
            .with(subheading("Advanced"))
            .with_all(ADVANCED.map(setting))
            .with(tile(KEYS, icon(Icon::GREATER, 14.0, Tone::Plain)).on(Intent::Open(Page::Keys)));
        let preview = (frame.form != FormFactor::Narrow).then(|| {
            let card = column().ground(Ground::Tile).padding(ROOMY, ROOMY).height(280.0);
            column()
                .width(0.34 * frame.size.x.min(WIDEST))
                .with(card.with(thumbnail(Some(&self.preview)).fill()))
        });
        let content = row().gap(24.0).with(column().fill().with(scroll(list))).with_all(preview);
        page(pages::SETTINGS, None, content, frame)
    }

    /// Left and Right change the setting that has the focus.
    fn key(&self, key: &Key, at: KeyContext<'_>) -> Option<Intent> {
        let &Intent::Change(setting, _) = at.focus? else { return None };
        let has_many_values = matches!(value(setting, at.app.context()), Value::Choice(_));
        match if has_many_values { key.meaning } else { key.fresh() } {
            Meaning::Move(Direction::Left) => Some(Intent::Change(setting, Adjustment::Less)),
            Meaning::Move(Direction::Right) => Some(Intent::Change(setting, Adjustment::More)),
            _ => None,
        }
    }
}

fn tile<'a>((name, about): pages::Heading, control: Node<'a>) -> Node<'a> {
    let top =
        row().line_up().gap(GAP).at_least(0.0, 30.0).with(body(name).bold().fill()).with(control);
    column().ground(Ground::Tile).padding(12.0, GAP).gap(TIGHT).with(top).with(note(about))
}
