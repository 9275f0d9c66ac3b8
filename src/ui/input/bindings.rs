//! Which key does what in a game.

use std::collections::BTreeMap;

use super::{Key, Layout};
use crate::rules::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Action {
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

pub(in crate::ui) struct Binding {
    pub action: Action,
    /// The action's name in the settings file.
    pub id: &'static str,
    pub title: &'static str,
    pub standard: &'static str,
}

const fn binding(
    action: Action,
    id: &'static str,
    title: &'static str,
    standard: &'static str,
) -> Binding {
    Binding { action, id, title, standard }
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

pub(in crate::ui) struct Bindings {
    /// In the order of [`Self::ALL`].
    keys: [String; Self::ALL.len()],
    pub layout: Layout,
}

impl Bindings {
    /// Steering comes first, so that it outranks any other meaning of a key.
    pub const ALL: [Binding; 13] = [
        binding(Action::Steer(Direction::Up), "up", "Steer up", "W"),
        binding(Action::Steer(Direction::Left), "left", "Steer left", "A"),
        binding(Action::Steer(Direction::Down), "down", "Steer down", "S"),
        binding(Action::Steer(Direction::Right), "right", "Steer right", "D"),
        binding(Action::Autopilot, "autopilot", "Autopilot on or off", "Tab"),
        binding(Action::Pause, "pause", "Pause", "P"),
        binding(Action::Faster, "faster", "Autopilot faster", "F"),
        binding(Action::Slower, "slower", "Autopilot slower", "L"),
        binding(Action::Lanes, "lanes", "Show the lanes", "G"),
        binding(Action::Skip, "skip", "Skip the food", "X"),
        binding(Action::Restart, "restart", "Restart", "R"),
        binding(Action::Edit, "edit", "Edit the level", "E"),
        binding(Action::Quit, "quit", "Quit", "Q"),
    ];

    pub fn new(chosen: &BTreeMap<String, String>) -> Self {
        let is_free = |key: &&str| chosen.values().all(|taken| taken != key);
        let mut spare = SPARE.into_iter().filter(is_free);
        let key = |binding: &Binding| {
            let own = chosen.get(binding.id).map(String::as_str).filter(|key| Self::can_bind(key));
            let standard = Some(binding.standard).filter(is_free);
            own.or(standard).or_else(|| spare.next()).unwrap_or(binding.standard).to_owned()
        };
        Self { keys: Self::ALL.each_ref().map(key), layout: Layout::default() }
    }

    pub fn can_bind(name: &str) -> bool {
        !RESERVED.contains(&name)
    }

    pub fn action(&self, key: &Key) -> Option<Action> {
        let bound = self
            .keys
            .iter()
            .position(|name| *name == key.name)
            .map(|index| Self::ALL[index].action);
        key.arrow().map(Action::Steer).or(bound).filter(|_| !key.has_control)
    }

    pub fn steering(&self, key: &Key) -> Option<Direction> {
        if let Some(Action::Steer(way)) = self.action(key) { Some(way) } else { None }
    }

    /// What is printed on an action's key.
    pub fn label(&self, action: Action) -> String {
        let index = Self::ALL.iter().position(|binding| binding.action == action).unwrap_or(0);
        self.printed(&self.keys[index])
    }

    pub fn printed(&self, name: &str) -> String {
        self.layout.printed_on(name).trim_start_matches("Key").to_owned()
    }

    /// Gives an action a key. Returns any action that had that key, which gets this one's old key.
    pub fn rebind(&mut self, index: usize, name: &str) -> Option<&'static Binding> {
        let other = self.keys.iter().position(|key| key == name).filter(|&other| other != index);
        self.keys.swap(index, other.unwrap_or(index));
        name.clone_into(&mut self.keys[index]);
        other.map(|other| &Self::ALL[other])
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

    fn action(bindings: &Bindings, name: &str) -> Option<Action> {
        bindings.action(&Key { name: name.to_owned(), ..Key::default() })
    }

    #[test]
    fn taking_a_used_key_trades_keys_and_survives_saving() {
        let mut bindings = Bindings::new(&BTreeMap::new());
        bindings.rebind(0, "R");
        let bindings = Bindings::new(&bindings.chosen());
        assert_eq!(action(&bindings, "R"), Some(Action::Steer(Direction::Up)));
        assert_eq!(action(&bindings, "W"), Some(Action::Restart));
    }

    #[test]
    fn an_action_whose_standard_key_is_taken_gets_a_spare_one() {
        let bindings = Bindings::new(&BTreeMap::from([("down".to_owned(), "X".to_owned())]));
        assert_eq!(action(&bindings, "N"), Some(Action::Skip));
    }

    #[test]
    fn steering_outranks_another_meaning() {
        let bindings = Bindings::new(&BTreeMap::from([("left".to_owned(), "Q".to_owned())]));
        assert_eq!(action(&bindings, "Q"), Some(Action::Steer(Direction::Left)));
    }
}
