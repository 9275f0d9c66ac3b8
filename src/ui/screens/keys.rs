//! Rebinding keys.

use crate::app::{Context, Intent};
use crate::record::keys::{Action, Bindings};
use crate::text::pages;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{List, Style, Tiling, Ui};

/// After the actions comes `None`, the item that restores the standard keys.
fn items(cx: &Context) -> Vec<Option<Action>> {
    let actions = Bindings::ALL.iter().map(|binding| binding.action);
    actions
        .filter(|&it| it != Action::Quit || cx.abilities.can_quit)
        .map(Some)
        .chain([None])
        .collect()
}

/// The action that is waiting for its new key.
#[derive(Default)]
pub(super) struct Rebinding(Option<Action>);

impl Rebinding {
    pub fn is_listening(&self) -> bool {
        self.0.is_some()
    }

    pub fn key(&mut self, cx: &Context, list: &mut List, key: &Key) -> Option<Intent> {
        match self.0 {
            _ if key.fresh() == Meaning::Back => self.0.take().is_none().then_some(Intent::Back),
            Some(_) if key.press.is_repeat => None,
            Some(action) => {
                self.0.take_if(|_| Bindings::key_named(&key.press.name).is_ok());
                Some(Intent::Rebind(action, key.press.name.clone()))
            }
            None => {
                let items = items(cx);
                self.choose(items[list.choice(key, items.len())?])
            }
        }
    }

    fn choose(&mut self, action: Option<Action>) -> Option<Intent> {
        self.0 = action;
        self.0.is_none().then_some(Intent::RestoreKeys)
    }

    pub fn draw(&mut self, list: &mut List, ui: &mut Ui<'_>) {
        let (area, theme, items) = (ui.page(pages::KEYS), ui.theme, items(ui.cx));
        let tiling = Tiling::plain(items.len(), if ui.is_narrow { 1 } else { 2 }, 44.0);
        list.show(ui, area, &tiling, |ui, index, tile| {
            let action = items[index];
            let (right, y) = (tile.right() - 18.0, tile.center().y);
            ui.text(
                action.map_or(pages::RESTORE_KEYS, Action::title),
                tile.x + 18.0,
                y,
                Style::new(16.0, theme.text),
            );
            if action.is_some() && action == self.0 {
                ui.text(pages::LISTENING, right, y, Style::new(15.0, theme.accent).bold().right());
            } else if let Some(label) = action.map(|action| ui.label(action)) {
                let width = ui.key_cap_width(&label);
                ui.key_cap(&label, right - width, y);
            }
            if ui.is_clicked(tile)
                && let Some(intent) = self.choose(action)
            {
                ui.send(intent);
            }
        });
    }
}
