//! Rebinding keys.

use std::collections::BTreeMap;

use super::{Go, Play, Screen};
use crate::ui::context::Context;
use crate::ui::input::{Bindings, Key};
use crate::ui::paint::{List, Style, Ui};

/// After the actions comes the item that restores the standard keys.
const ITEMS: usize = Bindings::ALL.len() + 1;

#[derive(Default)]
pub(super) struct KeysScreen {
    list: List,
    /// The action that is waiting for its new key.
    listening: Option<usize>,
}

impl KeysScreen {
    fn choose(&mut self, cx: &mut Context) {
        self.listening = Some(self.list.selected).filter(|&index| index < Bindings::ALL.len());
        if self.listening.is_none() {
            cx.keys = Bindings::new(&BTreeMap::new());
            cx.change_settings(|settings| settings.keys.clear());
        }
    }
}

impl Screen for KeysScreen {
    fn key(&mut self, cx: &mut Context, _: &mut Play, key: &Key) -> Go {
        match self.listening {
            Some(_) if key.cancels() => self.listening = None,
            Some(_) if key.is_repeat => {}
            Some(index) if Bindings::can_bind(&key.name) => {
                if let Some(other) = cx.keys.rebind(index, &key.name) {
                    let (title, label) = (other.title, cx.keys.label(other.action));
                    cx.toasts.say(format!("“{title}” had that key, and is now on {label}"));
                }
                let chosen = cx.keys.chosen();
                cx.change_settings(|settings| settings.keys = chosen);
                self.listening = None;
            }
            Some(_) => cx.toasts.say("That key has a fixed meaning. Press another, or Esc."),
            None if key.cancels() => return Go::Back,
            None if key.confirms() => self.choose(cx),
            None => self.list.key(key, &cx.keys, ITEMS),
        }
        Go::Stay
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Play, ui: &mut Ui<'_>) -> Go {
        let (area, back) = ui.page("Keys", "Arrows, Space, Enter, + and − always work too");
        let theme = ui.theme;
        let mut is_chosen = ui.hints(&[("Enter", "Change the key", Some(()))]).is_some();
        for (index, tile) in self.list.lay_out(ui, area, ITEMS, 2, 54.0) {
            let (binding, y) = (Bindings::ALL.get(index), tile.center().y);
            let title = binding.map_or("Restore the standard keys", |binding| binding.title);
            ui.text(title, tile.x + 18.0, y, Style::new(16.0, theme.text));
            if self.listening == Some(index) {
                ui.text(
                    "Press a key…",
                    tile.right() - 18.0,
                    y,
                    Style::new(15.0, theme.accent).bold().right(),
                );
            } else if let Some(binding) = binding {
                let label = cx.keys.label(binding.action);
                let width = ui.key_cap_width(&label);
                ui.key_cap(&label, tile.right() - 18.0 - width, y);
            }
            is_chosen |= ui.is_clicked(tile);
        }
        if is_chosen {
            self.choose(cx);
        }
        Go::back_if(back)
    }
}
