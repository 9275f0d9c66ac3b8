//! Rebinding keys.

use super::page::page;
use super::{Shown, ViewState};
use crate::app::Intent;
use crate::app::menus::Keys;
use crate::record::keys::{Action, Bindings};
use crate::text::{Tone, pages};
use crate::ui::command::Command;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{FormFactor, Frame};
use crate::ui::tree::{GAP, Ground, Node, ROOMY, body, grid, key_cap, row, scroll};

/// The action that is waiting for its new key.
#[derive(Default)]
pub(super) struct Rebinding(Option<Action>);

impl Rebinding {
    pub fn is_listening(&self) -> bool {
        self.0.is_some()
    }

    pub fn listen_for(&mut self, action: Action) {
        self.0 = Some(action);
    }

    pub fn key(&mut self, key: &Key) -> Option<Intent> {
        let action = self.0.filter(|_| !key.press.is_repeat)?;
        let is_cancelled = key.meaning == Meaning::Back;
        // After a key that can't be bound it goes on listening.
        self.0.take_if(|_| is_cancelled || Bindings::key_named(&key.press.name).is_ok());
        (!is_cancelled).then(|| Intent::Rebind(action, key.press.name.clone()))
    }
}

impl Shown for Keys {
    fn tree<'a>(&'a self, state: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let tile = |name: &str, command: Command| {
            let tile = row().ground(Ground::Tile).on(command).line_up().gap(GAP);
            tile.padding(ROOMY, 0.0).at_least(0.0, 46.0).with(body(name).fill())
        };
        let binding = |action: Action| {
            tile(action.title(), Command::Listen(action)).with(
                match state.rebinding.0 == Some(action) {
                    true => body(pages::LISTENING).bold().tone(Tone::Good),
                    false => key_cap(frame.key(action)),
                },
            )
        };
        let actions = Bindings::ALL.iter().map(|binding| binding.action);
        let actions = actions.filter(|&it| it != Action::Quit || frame.cx.abilities.can_quit);
        let restore = tile(pages::RESTORE_KEYS, Intent::RestoreKeys.into());
        let columns = if frame.form == FormFactor::Narrow { 1 } else { 2 };
        page(pages::KEYS, None, scroll(grid(columns, actions.map(binding).chain([restore]))), frame)
    }
}
