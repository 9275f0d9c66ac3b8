//! What the window library leaves undone or gets wrong, asked of each system directly.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod native;
#[cfg(target_os = "linux")]
mod x11_events;

use std::time::Duration;

use serde::Serialize;

use super::quirks::Monitor;
pub(crate) use native::Native;

/// Where input can't cut a doze short, none is longer than this.
const BLIND_DOZE: Duration = Duration::from_millis(80);

pub(crate) type Listener = Box<dyn Fn() + Send + Sync>;

/// What a window can't open without.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only X11 can be missing"))]
pub(crate) enum Missing {
    Library,
    Display,
}

/// What the window library leaves out of a key's press on X11.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keystroke {
    /// What a US keyboard has on that key.
    pub place: Option<char>,
    /// The character typed, with the accent of any dead key before it.
    pub character: Option<char>,
}

/// A text field as it is drawn, in pixels.
#[derive(Serialize)]
pub(crate) struct TextField {
    /// Left, top, width and height.
    pub area: [f32; 4],
    pub text: String,
    pub longest: usize,
    pub size: f32,
    pub ink: [u8; 4],
    pub ground: [u8; 4],
}

/// The defaults suit a system that needs nothing done.
pub(crate) trait Desktop: Sized {
    /// Closes a console that was opened for this program alone, as by a double-click.
    fn close_own_console() {}

    /// Shows a failure in a box of the system's, if it was printed where nobody will see it.
    fn alert(_text: &str) {}

    fn connect() -> Result<Self, Missing>;

    /// Has `listener` called as the process exits, where a library of the system's may make it.
    fn before_exit(&self, _listener: Listener) {}

    fn monitor(&self) -> Monitor {
        Monitor { scale: 1.0, room: None }
    }

    /// To be called on the window's thread once it is open, and whenever it gains the focus.
    ///
    /// It must keep presses of Ctrl itself from macroquad, whose widgets can't be switched off and
    /// empty the clipboard on Ctrl+C or Ctrl+X. Other keys still tell whether Ctrl is held.
    fn adopt_window(&mut self);

    /// Pixels to a point, where the window library misses a change in it.
    fn density(&self) -> Option<f32> {
        None
    }

    /// Whether the player can be expected to have keys, if the system can tell.
    fn has_keyboard(&self) -> Option<bool> {
        None
    }

    /// Frames a second.
    fn refresh_rate(&self) -> Option<f64>;

    /// Whether any wait would hold up the system, as while it resizes the window, or in a browser.
    fn is_in_system_loop(&self) -> bool {
        false
    }

    /// Waits for the next frame. A key may cut it short.
    fn pause(&self, time: Duration) {
        std::thread::sleep(time);
    }

    /// Waits until there is input for the window, and tells whether there may be.
    fn doze(&self, longest: Duration, _is_pointer_inside: bool) -> bool {
        std::thread::sleep(longest.min(BLIND_DOZE));
        false
    }

    /// For a system that calls for each frame: the next can wait until there is input.
    fn doze_after_frame(&self, _longest: Duration) {}

    /// Returns false if that is left to the window library.
    fn set_fullscreen(&mut self, _is_on: bool) -> bool {
        false
    }

    /// Whether the system has ended or refused fullscreen since the last call.
    fn has_left_fullscreen(&self) -> bool {
        false
    }

    /// True only if it is known that no mouse button is held, wherever the pointer is.
    fn are_buttons_up(&self) -> bool {
        false
    }

    /// Whether an input method has text half typed, so that Enter and Esc are meant for it.
    fn is_composing(&self) -> bool {
        false
    }

    /// The ASCII character that the layout has where a US keyboard has `place`.
    fn printed_at(&self, place: char) -> Option<char>;

    /// One for each key that the window library reports, in order, where it reports too little.
    fn take_keystrokes(&self) -> Vec<Keystroke> {
        Vec::new()
    }

    /// Shakes a phone for so long.
    fn buzz(&self, _time: Duration) {}

    /// Called every frame, for a system with a Back button of its own, which stands for Esc while
    /// the game has screens to close.
    fn claim_back_button(&self, _screens: usize) {}

    /// Called every frame, for a system whose keyboard types only in a field of its own.
    fn show_field(&self, _field: Option<&TextField>) {}

    /// That field's text, if it has changed since the last call.
    fn take_entered(&self) -> Option<String> {
        None
    }
}
