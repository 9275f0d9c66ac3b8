//! Keys in the order they were pressed, and the mouse and fingers.

mod contacts;
mod key;
mod keyboard;
mod pointer;

use std::collections::VecDeque;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window::dpi_scale;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use macroquad::prelude::{Vec2, get_keys_pressed, get_time, simulate_mouse_with_touch};

use crate::platform::Instant;
use crate::platform::desktop::{Desktop, Keystroke, Native};
use crate::platform::quirks::{System, is_text};
pub(super) use contacts::Contacts;
pub(super) use key::{Key, Meaning, Press};
pub(super) use keyboard::Keyboard;
pub(super) use pointer::{Gesture, Pinch, Pointer, Presser, Touch};

#[derive(Clone, Debug)]
pub(super) enum Signal {
    Pressed(Press),
    Released(Press),
    Typed(char),
    /// The whole text of a field that the system edits.
    Entered(String),
    FocusLost,
    FocusGained,
}

pub(super) struct Input {
    subscriber: usize,
    signals: Vec<Signal>,
    contacts: Contacts,
    was_released: bool,
    /// The keys that are down, with their names. X11 calls a press a repeat if the key was released
    /// while the window was unfocused, and has one code for all the letters that aren't Latin.
    held: Vec<(KeyCode, String)>,
    /// X11 sends a key's character just before the key.
    last_character: Option<char>,
    /// What X11 told of the presses that macroquad has yet to report.
    keystrokes: VecDeque<Keystroke>,
    layout: Keyboard,
    wheel_turned: Instant,
    /// Whether there is a keyboard, if the system has told or a key has been pressed.
    pub has_keyboard: Option<bool>,
    /// Whether keys are meant for an input method.
    is_composing: bool,
}

impl Input {
    pub fn new(desktop: &Native) -> Self {
        simulate_mouse_with_touch(false);
        let mut input = Self {
            subscriber: register_input_subscriber(),
            signals: Vec::new(),
            contacts: Contacts::new(dpi_scale()),
            was_released: false,
            held: Vec::new(),
            keystrokes: VecDeque::new(),
            last_character: None,
            layout: Keyboard::new(|place| desktop.printed_at(place)),
            wheel_turned: Instant::now(),
            has_keyboard: desktop.has_keyboard(),
            is_composing: false,
        };
        // Keys pressed as the window opened came before there was a subscriber to hear them.
        for code in get_keys_pressed() {
            input.key_down_event(code, KeyMods::default(), false);
        }
        input
    }

    pub fn read(&mut self, desktop: &Native) -> (Vec<Signal>, Pointer) {
        // The layout can change at any time, and we aren't told.
        if !get_keys_pressed().is_empty() {
            self.layout = Keyboard::new(|place| desktop.printed_at(place));
        }
        self.contacts.density = desktop.density().unwrap_or_else(dpi_scale);
        self.signals.extend(desktop.take_entered().map(Signal::Entered));
        self.keystrokes.extend(desktop.take_keystrokes());
        repeat_all_miniquad_input(self, self.subscriber);
        // A page also sends keys for its Back button and for a phone's own keyboard.
        self.has_keyboard = desktop.has_keyboard().or(self.has_keyboard);
        self.is_composing = desktop.is_composing();
        // A release outside the window is never reported. One inside gets a frame to arrive.
        let is_released = self.contacts.button().is_some() && desktop.are_buttons_up();
        if std::mem::replace(&mut self.was_released, is_released) && is_released {
            self.end_drag(false);
        }
        (std::mem::take(&mut self.signals), self.contacts.take_frame())
    }

    pub fn is_dragging(&self) -> bool {
        self.contacts.is_any_down()
    }

    /// Pixels to a point.
    pub fn density(&self) -> f32 {
        self.contacts.density
    }

    pub fn layout(&self) -> &Keyboard {
        &self.layout
    }

    fn type_in(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        if !is_text(character) || mods.logo || !System::THIS.types_with(mods.ctrl, mods.alt) {
            return;
        }
        self.signals.push(Signal::Typed(character));
        // These two are wherever the layout puts them.
        let name = match character {
            '+' | '=' => "+",
            '-' | '_' => "-",
            _ => return,
        };
        let shares_digit =
            !mods.shift && self.held.last().is_some_and(|(_, key)| key.starts_with("Key"));
        self.signals.push(Signal::Pressed(Press {
            name: name.to_owned(),
            is_repeat,
            shares_digit,
            ..Press::default()
        }));
    }

    fn end_drag(&mut self, is_seen: bool) {
        if let Some(button) = self.contacts.button() {
            self.contacts.lift(button, is_seen, get_time());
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
        if System::THIS.types_after_key() {
            self.type_in(character, mods, is_repeat);
        } else {
            self.last_character = Some(character);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let as_reported = Keystroke { place: None, character: self.last_character.take() };
        let Keystroke { place, character } = self.keystrokes.pop_front().unwrap_or(as_reported);
        let printed = if System::THIS.types_after_key() {
            self.layout.printed_at(&code_name(code))
        } else {
            self.layout.or_us_name(code_name(code), place)
        };
        let held = (code, self.layout.place_of(&printed));
        let is_repeat = self.held.extract_if(.., |other| *other == held).count() > 0 && is_repeat;
        self.held.push(held.clone());
        self.has_keyboard = Some(true);
        if let Some(character) = character {
            self.type_in(character, mods, is_repeat);
        }
        let has_control =
            mods.ctrl || (System::THIS == System::Mac && mods.logo && code != KeyCode::Tab);
        if mods.alt || (mods.logo && !has_control) || self.is_composing {
            return;
        }
        // Shortcuts go by the letter printed on the key.
        let name = if has_control { printed } else { held.1 };
        let key = Press { name, has_control, has_shift: mods.shift, is_repeat, ..Press::default() };
        self.signals.push(Signal::Pressed(key));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let released = self.held.extract_if(.., |held| held.0 == code);
        self.signals
            .extend(released.map(|(_, name)| Signal::Released(Press { name, ..Press::default() })));
    }

    fn window_minimized_event(&mut self) {
        // F11 itself may be what took the focus, and a held one mustn't count again.
        let released = self.held.extract_if(.., |held| held.0 != KeyCode::F11);
        self.signals
            .extend(released.map(|(_, name)| Signal::Released(Press { name, ..Press::default() })));
        self.contacts.lift_all(get_time());
        self.signals.push(Signal::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.signals.push(Signal::FocusGained);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.contacts.point_at(Vec2::new(x, y));
        if let Some(button) = self.contacts.button() {
            self.contacts.move_to(button, Vec2::new(x, y), get_time());
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let last = std::mem::replace(&mut self.wheel_turned, Instant::now());
        self.contacts.pointer.wheel += System::THIS.notches(y, last.elapsed());
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let by = match button {
            MouseButton::Left => Presser::LeftButton,
            MouseButton::Right => Presser::RightButton,
            _ => return,
        };
        self.end_drag(false);
        self.contacts.press(by, Vec2::new(x, y), get_time());
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (finger, at, now) = (Presser::Finger(id), Vec2::new(x, y), get_time());
        match phase {
            TouchPhase::Started => self.contacts.press(finger, at, now),
            TouchPhase::Moved => self.contacts.move_to(finger, at, now),
            TouchPhase::Ended => self.contacts.lift(finger, true, now),
            TouchPhase::Cancelled => self.contacts.lift(finger, false, now),
        }
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.end_drag(true);
    }
}
