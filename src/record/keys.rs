//! Which key does what in a game.

use std::collections::BTreeMap;

use crate::rules::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Steer(Direction),
    Autopilot,
    Pause,
    Faster,
    Slower,
    Lanes,
    Skip,
    Restart,
    Edit,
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
const RESERVED: [&str; 23] = [
    "Up",
    "Down",
    "Left",
    "Right",
    "Enter",
    "Space",
    "Escape",
    "F11",
    "+",
    "-",
    "Equal",
    "Minus",
    "KpAdd",
    "KpSubtract",
    "Unknown",
    "LeftShift",
    "RightShift",
    "LeftControl",
    "RightControl",
    "LeftAlt",
    "RightAlt",
    "LeftSuper",
    "RightSuper",
];

/// For an action whose standard key was chosen for another, as in settings older than the action.
const SPARE: [&str; 13] = ["N", "B", "Z", "H", "J", "K", "U", "I", "O", "Y", "T", "Key0", "Key9"];

pub(crate) struct Bindings {
    /// In the order of [`Self::ALL`].
    keys: [String; Self::ALL.len()],
}

impl Bindings {
    /// Steering comes first, so that it outranks any other meaning of a key.
    pub const ALL: [Binding; 13] = [
        binding(Action::Steer(Direction::Up), "up", "W"),
        binding(Action::Steer(Direction::Left), "left", "A"),
        binding(Action::Steer(Direction::Down), "down", "S"),
        binding(Action::Steer(Direction::Right), "right", "D"),
        binding(Action::Autopilot, "autopilot", "Tab"),
        binding(Action::Pause, "pause", "P"),
        binding(Action::Faster, "faster", "F"),
        binding(Action::Slower, "slower", "L"),
        binding(Action::Lanes, "lanes", "G"),
        binding(Action::Skip, "skip", "X"),
        binding(Action::Restart, "restart", "R"),
        binding(Action::Edit, "edit", "E"),
        binding(Action::Quit, "quit", "Q"),
    ];

    pub fn new(chosen: &BTreeMap<String, String>) -> Self {
        let is_free = |key: &&str| chosen.values().all(|taken| taken != key);
        let mut spare = SPARE.into_iter().filter(is_free);
        let key = |binding: &Binding| {
            let own = chosen.get(binding.id).map(String::as_str).filter(|key| Self::can_bind(key));
            let standard = Some(binding.standard).filter(is_free);
            own.or(standard).or_else(|| spare.next()).unwrap_or(binding.standard).to_owned()
        };
        Self { keys: Self::ALL.each_ref().map(key) }
    }

    pub fn can_bind(name: &str) -> bool {
        !RESERVED.contains(&name)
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

    fn place(action: Action) -> usize {
        Self::ALL.iter().position(|binding| binding.action == action).unwrap_or(0)
    }

    /// The keys that differ from the standard ones, for the settings file.
    pub fn chosen(&self) -> BTreeMap<String, String> {
        let changed =
            Self::ALL.iter().zip(&self.keys).filter(|(binding, key)| binding.standard != *key);
        changed.map(|(binding, key)| (binding.id.to_owned(), key.clone())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_a_used_key_trades_keys_and_survives_saving() {
        let mut bindings = Bindings::new(&BTreeMap::new());
        bindings.rebind(Action::Steer(Direction::Up), "R");
        let bindings = Bindings::new(&bindings.chosen());
        assert_eq!(bindings.action("R"), Some(Action::Steer(Direction::Up)));
        assert_eq!(bindings.action("W"), Some(Action::Restart));
    }

    #[test]
    fn an_action_whose_standard_key_is_taken_gets_a_spare_one() {
        let bindings = Bindings::new(&BTreeMap::from([("down".to_owned(), "X".to_owned())]));
        assert_eq!(bindings.action("N"), Some(Action::Skip));
    }

    #[test]
    fn steering_outranks_another_meaning() {
        let bindings = Bindings::new(&BTreeMap::from([("left".to_owned(), "Q".to_owned())]));
        assert_eq!(bindings.action("Q"), Some(Action::Steer(Direction::Left)));
    }
}
