//! What a key means. Screens go by this and by the player's bindings, and never by a key's name.

use crate::app::Adjustment;
use crate::record::keys::{Action, Bindings};
use crate::rules::grid::Direction;

/// The arrow keys' names, in the order of [`Direction::ALL`].
const ARROWS: [&str; 4] = ["Up", "Right", "Down", "Left"];

/// A key as it was pressed.
#[derive(Clone, Debug, Default)]
pub(in crate::ui) struct Press {
    /// The key's name on a US keyboard, such as "W", "Up", "Key1" or "+".
    pub name: String,
    /// Ctrl, or Command on a Mac.
    pub has_control: bool,
    pub has_shift: bool,
    pub is_repeat: bool,
    /// For "+" and "-": whether that is the main sign of a key that has also been sent as a digit.
    pub shares_digit: bool,
}

/// What a key stands for on every screen that has a use for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Meaning {
    Confirm,
    /// Space confirms too, but where something goes on it pauses or paints.
    Hold,
    Back,
    /// Tab, which tries the other driver, or on a page goes to the next control.
    Switch,
    /// Shift+Tab, which goes through the controls on any screen.
    SwitchBack,
    /// An arrow, or any other key that steers.
    Move(Direction),
    /// An arrow with Ctrl.
    Stretch(Direction),
    Page(Adjustment),
    /// To the start or the end.
    Edge(Adjustment),
    Speed(Adjustment),
    Digit(usize),
    /// One that a screen shows beside a button of its own.
    Letter(char),
    Remove,
    Rename,
    More,
    Fullscreen,
    Close,
    Copy,
    Paste,
    Undo,
    Redo,
    Save,
    SaveAs,
    New,
    Duplicate,
    OpenFolder,
    Nothing,
}

pub(in crate::ui) struct Key {
    pub meaning: Meaning,
    /// What the player has bound it to in a game.
    pub action: Option<Action>,
    pub press: Press,
}

impl Key {
    pub fn new(press: Press, keys: &Bindings) -> Self {
        let among = |names: [&str; 4]| {
            Some(Direction::ALL[names.iter().position(|&name| name == press.name)?])
        };
        let arrow = among(ARROWS);
        let on_pad = among(["Kp8", "Kp6", "Kp2", "Kp4"]).map(Action::Steer);
        let action = arrow
            .map(Action::Steer)
            .or(keys.action(&press.name))
            .or(on_pad)
            .filter(|_| !press.has_control);
        let meaning = match (action, arrow) {
            (Some(Action::Steer(way)), _) => Meaning::Move(way),
            (_, Some(way)) => Meaning::Stretch(way),
            _ => press.meaning(),
        };
        Self { meaning, action, press }
    }

    /// Its meaning, unless it is only being held down.
    pub fn fresh(&self) -> Meaning {
        if self.press.is_repeat { Meaning::Nothing } else { self.meaning }
    }

    /// Whether it is among the arrows or on the number pad, and not among the letters.
    pub fn is_right_hand(&self) -> bool {
        self.press.name.starts_with("Kp") || ARROWS.contains(&self.press.name.as_str())
    }
}

impl Press {
    /// Whatever the key has been bound to.
    pub fn meaning(&self) -> Meaning {
        use Meaning::*;
        match (self.has_control, self.name.as_str()) {
            (_, "Enter") => Confirm,
            (_, "Space") => Hold,
            (_, "Escape") => Back,
            (false, "Tab") if self.has_shift => SwitchBack,
            (false, "Tab") => Switch,
            (_, "PageUp") => Page(Adjustment::Less),
            (_, "PageDown") => Page(Adjustment::More),
            (_, "Home") => Edge(Adjustment::Less),
            (_, "End") => Edge(Adjustment::More),
            (_, "-") => Speed(Adjustment::Less),
            (_, "+") => Speed(Adjustment::More),
            (_, "Delete" | "Backspace") => Remove,
            (_, "F2") => Rename,
            (_, "Menu") => More,
            (_, "F11") => Fullscreen,
            (true, "Q") => Close,
            (true, "C") => Copy,
            (true, "V") => Paste,
            (true, "Z") if self.has_shift => Redo,
            (true, "Z") => Undo,
            (true, "Y") => Redo,
            (true, "S") if self.has_shift => SaveAs,
            (true, "S") => Save,
            (true, "N") => New,
            (true, "D") => Duplicate,
            (true, "O") => OpenFolder,
            (true, _) => Nothing,
            (false, name) => match *name.trim_start_matches("Key").as_bytes() {
                [digit @ b'0'..=b'9'] => Digit((digit - b'0').into()),
                [letter] => Letter(letter.into()),
                _ => Nothing,
            },
        }
    }
}
