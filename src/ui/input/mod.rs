//! Keys in the order they were pressed, and the mouse.

mod layout;

use std::collections::HashSet;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use macroquad::prelude::{Vec2, get_keys_pressed};

use crate::record::keys::{Action, Bindings};
use crate::rules::grid::Direction;
pub(super) use layout::Layout;

#[derive(Clone, Debug, Default)]
pub(super) struct Key {
    /// The key's name on a US keyboard, such as "W", "Up", "Key1" or "+".
    pub name: String,
    /// Ctrl, or Command on a Mac.
    pub has_control: bool,
    pub has_shift: bool,
    pub is_repeat: bool,
    /// What it does in a game, once it has been [`Self::bound_by`] the player's keys.
    pub action: Option<Action>,
}

impl Key {
    pub fn bound_by(self, keys: &Bindings) -> Self {
        let action = self.arrow().map(Action::Steer).or(keys.action(&self.name));
        let action = action.or(self.way_among(["Kp8", "Kp6", "Kp2", "Kp4"]).map(Action::Steer));
        Self { action: action.filter(|_| !self.has_control), ..self }
    }

    pub fn steering(&self) -> Option<Direction> {
        if let Some(Action::Steer(way)) = self.action { Some(way) } else { None }
    }

    pub fn is_command(&self, letter: char) -> bool {
        self.has_control && self.name.chars().eq([letter])
    }

    /// Whether this is a fresh press of Enter or Space.
    pub fn confirms(&self) -> bool {
        !self.is_repeat && matches!(self.name.as_str(), "Enter" | "Space")
    }

    pub fn cancels(&self) -> bool {
        !self.is_repeat && self.name == "Escape"
    }

    pub fn arrow(&self) -> Option<Direction> {
        self.way_among(["Up", "Right", "Down", "Left"])
    }

    fn way_among(&self, names: [&str; 4]) -> Option<Direction> {
        names.iter().position(|&name| name == self.name).map(|index| Direction::ALL[index])
    }
}

#[derive(Clone, Debug)]
pub(super) enum Signal {
    Key(Key),
    Released(String),
    Typed(char),
    FocusLost,
}

/// The mouse over one frame, in pixels.
#[derive(Clone, Debug, Default)]
pub(super) struct Pointer {
    pub at: Vec2,
    pub has_moved: bool,
    /// Where the left button went down in this frame.
    pub click: Option<Vec2>,
    pub wheel: f32,
    pub touches: Vec<Touch>,
}

/// A point of a drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Touch {
    Down { at: Vec2, is_right: bool },
    Dragged(Vec2),
    Up,
}

impl Pointer {
    pub fn is_active(&self) -> bool {
        self.has_moved || self.wheel != 0.0 || !self.touches.is_empty()
    }
}

pub(super) struct Input {
    subscriber: usize,
    signals: Vec<Signal>,
    pointer: Pointer,
    is_dragging: bool,
    /// X11 calls a press a repeat if the key was released while the window was unfocused.
    held: HashSet<KeyCode>,
    /// X11 sends a key's character just before the key.
    last_character: Option<char>,
    layout: Layout,
    #[cfg(target_os = "linux")]
    x11: Option<crate::platform::x11::Connection>,
}

impl Input {
    pub fn new() -> Self {
        // An input method would swallow WASD.
        #[cfg(windows)]
        macroquad::miniquad::window::set_ime_enabled(false);
        let mut input = Self {
            subscriber: register_input_subscriber(),
            signals: Vec::new(),
            pointer: Pointer { at: Vec2::NEG_ONE, ..Pointer::default() },
            is_dragging: false,
            held: HashSet::new(),
            last_character: None,
            layout: Layout::default(),
            #[cfg(target_os = "linux")]
            x11: crate::platform::x11::Connection::open().ok(),
        };
        input.learn_layout();
        // Keys pressed as the window opened came before there was a subscriber to hear them.
        for code in get_keys_pressed() {
            input.key_down_event(code, KeyMods::default(), false);
        }
        input
    }

    pub fn read(&mut self) -> (Vec<Signal>, Pointer) {
        repeat_all_miniquad_input(self, self.subscriber);
        let still = Pointer { at: self.pointer.at, ..Pointer::default() };
        (std::mem::take(&mut self.signals), std::mem::replace(&mut self.pointer, still))
    }

    /// Whether the window has events that it hasn't read, where the platform can tell.
    pub fn is_waiting(&self) -> Option<bool> {
        #[cfg(target_os = "linux")]
        return self.x11.as_ref()?.has_events();
        #[cfg(not(target_os = "linux"))]
        None
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Key codes follow the layout on X11. Elsewhere they are places already.
    fn learn_layout(&mut self) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            self.layout = Layout::with_wasd(x11.wasd());
        }
    }
}

fn code_name(code: KeyCode) -> String {
    if code == KeyCode::KpEnter { "Enter".to_owned() } else { format!("{code:?}") }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        self.last_character = Some(character);
        // Windows reports AltGr as Ctrl and Alt together.
        if character.is_control() || mods.logo || mods.ctrl != mods.alt {
            return;
        }
        self.signals.push(Signal::Typed(character));
        // These two are wherever the layout puts them.
        let name = match character {
            '+' | '=' => "+",
            '-' | '_' => "-",
            _ => return,
        };
        self.signals.push(Signal::Key(Key { name: name.to_owned(), is_repeat, ..Key::default() }));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let is_repeat = !self.held.insert(code) && is_repeat;
        let has_control =
            mods.ctrl || (cfg!(target_os = "macos") && mods.logo && code != KeyCode::Tab);
        let character = self.last_character.take();
        if mods.alt || (mods.logo && !has_control) {
            return;
        }
        self.learn_layout();
        let name = match character.and_then(layout::cyrillic_place) {
            Some(letter) if code == KeyCode::Unknown => letter.to_string(),
            // Shortcuts go by the letter printed on the key.
            _ if has_control => code_name(code),
            _ => self.layout.place_of(&code_name(code)),
        };
        self.signals.push(Signal::Key(Key {
            name,
            has_control,
            has_shift: mods.shift,
            is_repeat,
            action: None,
        }));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.held.remove(&code);
        self.signals.push(Signal::Released(code_name(code)));
    }

    fn window_minimized_event(&mut self) {
        self.held.clear();
        self.signals.push(Signal::FocusLost);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        (self.pointer.at, self.pointer.has_moved) = (Vec2::new(x, y), true);
        self.pointer.touches.extend(self.is_dragging.then_some(Touch::Dragged(self.pointer.at)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.pointer.wheel += y.clamp(-1.0, 1.0);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let at = Vec2::new(x, y);
        (self.pointer.at, self.is_dragging) = (at, true);
        self.pointer.touches.push(Touch::Down { at, is_right: button == MouseButton::Right });
        self.pointer.click = self.pointer.click.or((button == MouseButton::Left).then_some(at));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.is_dragging = false;
        self.pointer.touches.push(Touch::Up);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_pad_steers_unless_its_key_was_given_another_meaning() {
        let mut keys = Bindings::default();
        keys.rebind(Action::Pause, "Kp2");
        let way =
            |name: &str| Key { name: name.to_owned(), ..Key::default() }.bound_by(&keys).steering();
        let expected = [Some(Direction::Up), Some(Direction::Left), Some(Direction::Right), None];
        assert_eq!(["Kp8", "Kp4", "Kp6", "Kp2"].map(way), expected);
    }
}
