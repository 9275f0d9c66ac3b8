//! Which key does what in a game.

use crate::rules::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Steer(Direction),
    Autopilot,
    Pause,
    Faster,
    Slower,
    Finish,
    Lanes,
    Skip,
    Rewind,
    Coach,
    Restart,
    Edit,
    Levels,
    Watch,
    Continue,
    Next,
    Quit,
}

pub(crate) struct Binding {
    pub action: Action,
    /// The action's name in the settings file.
    pub id: &'static str,
    pub standard: &'static str,
}

const fn binding(action: Action, id: &'static str, standard: &'static str) -> Binding {
    Binding { action, id, standard }
}

/// Keys with a meaning that can't be changed, or that only modify another.
const FIXED: &str = "Up Down Left Right Enter Space Escape Esc F11 + - Equal Minus KpAdd KpSubtract KpEnter \
    Unknown LeftShift RightShift LeftControl RightControl LeftAlt RightAlt LeftSuper RightSuper";
/// The other keys, apart from letters and those with a number.
const NAMED: &str = "Tab Backspace Insert Delete PageUp PageDown Home End CapsLock ScrollLock NumLock \
    PrintScreen Pause Menu Back World1 World2 KpDecimal KpDivide KpMultiply KpEqual";
const PUNCTUATION: [(&str, &str); 9] = [
    ("Apostrophe", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
    ("LeftBracket", "["),
    ("Backslash", "\\"),
    ("RightBracket", "]"),
    ("GraveAccent", "`"),
];

/// Why an action can't have a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unfit {
    Fixed,
    Unknown,
}

/// No two actions ever have the same key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bindings {
    /// Each action's key, in the order of [`Self::ALL`].
    keys: [String; Self::ALL.len()],
}

impl Default for Bindings {
    fn default() -> Self {
        Self { keys: Self::ALL.map(|binding| binding.standard.to_owned()) }
    }
}

impl Bindings {
    /// Steering comes first, so that it outranks any other meaning of a key.
    pub const ALL: [Binding; 20] = [
        binding(Action::Steer(Direction::Up), "up", "W"),
        binding(Action::Steer(Direction::Left), "left", "A"),
        binding(Action::Steer(Direction::Down), "down", "S"),
        binding(Action::Steer(Direction::Right), "right", "D"),
        binding(Action::Autopilot, "autopilot", "Tab"),
        binding(Action::Pause, "pause", "P"),
        binding(Action::Faster, "faster", "F"),
        binding(Action::Slower, "slower", "L"),
        binding(Action::Finish, "finish", "End"),
        binding(Action::Lanes, "lanes", "G"),
        binding(Action::Skip, "skip", "X"),
        binding(Action::Restart, "restart", "R"),
        binding(Action::Edit, "edit", "E"),
        binding(Action::Levels, "levels", "M"),
        binding(Action::Watch, "watch", "V"),
        binding(Action::Continue, "continue", "C"),
        binding(Action::Next, "next", "N"),
        binding(Action::Rewind, "rewind", "Backspace"),
        binding(Action::Coach, "coach", "H"),
        binding(Action::Quit, "quit", "Q"),
    ];

    /// A key's own name, from that name in any letter case or from what is printed on it.
    pub fn key_named(typed: &str) -> Result<String, Unfit> {
        let is_meant = |name: &str| name.eq_ignore_ascii_case(typed.trim());
        if FIXED.split(' ').any(is_meant) {
            return Err(Unfit::Fixed);
        }
        let digits = (0..10).map(|digit| (format!("Key{digit}"), digit.to_string()));
        let signs = PUNCTUATION.map(|(name, sign)| (name.to_owned(), sign.to_owned()));
        let printed = digits.chain(signs).find(|(name, sign)| is_meant(name) || is_meant(sign));
        let numbered = (0..10).map(|n| format!("Kp{n}")).chain((1..=25).map(|n| format!("F{n}")));
        let mut others =
            ('A'..='Z').map(String::from).chain(numbered).chain(NAMED.split(' ').map(String::from));
        printed
            .map(|(name, _)| name)
            .or_else(|| others.find(|name| is_meant(name)))
            .ok_or(Unfit::Unknown)
    }

    pub fn action(&self, key: &str) -> Option<Action> {
        self.keys.iter().position(|name| name == key).map(|index| Self::ALL[index].action)
    }

    pub fn key(&self, action: Action) -> &str {
        &self.keys[Self::place(action)]
    }

    /// Gives an action a key. Returns any action that had that key, which gets this one's old key.
    pub fn rebind(&mut self, action: Action, key: &str) -> Option<Action> {
        let other = self.action(key).filter(|&other| other != action);
        self.keys.swap(Self::place(action), Self::place(other.unwrap_or(action)));
        key.clone_into(&mut self.keys[Self::place(action)]);
        other
    }

    pub(super) fn place(action: Action) -> usize {
        Self::ALL.iter().position(|binding| binding.action == action).unwrap_or(0)
    }
}

impl Action {
    pub fn title(self) -> &'static str {
        match self {
            Self::Steer(Direction::Up) => "Steer up",
            Self::Steer(Direction::Left) => "Steer left",
            Self::Steer(Direction::Down) => "Steer down",
            Self::Steer(Direction::Right) => "Steer right",
            Self::Autopilot => "Autopilot on or off",
            Self::Pause => "Pause",
            Self::Faster => "Autopilot faster",
            Self::Slower => "Autopilot slower",
            Self::Finish => "Autopilot, finish it",
            Self::Lanes => "Show the lanes",
            Self::Skip => "Skip the food",
            Self::Restart => "Restart",
            Self::Edit => "Edit the level",
            Self::Levels => "Journey",
            Self::Watch => "Watch the last game",
            Self::Continue => "Continue a saved game",
            Self::Next => "Next level",
            Self::Rewind => "Rewind, while held",
            Self::Coach => "Coach, or a hint",
            Self::Quit => "Quit",
        }
    }
}

pub(crate) fn swapped(action: Action, key: &str) -> String {
    format!("“{}” had that key, and is now on {}", action.title(), cap(key))
}

/// What is printed on the key of this name.
pub(crate) fn cap(name: &str) -> &str {
    name.trim_start_matches("Key")
}
