//! A key press, and what it means.

use crate::record::keys::{Action, Bindings};
use crate::rules::grid::Direction;

#[derive(Clone, Debug, Default)]
pub(in crate::ui) struct Key {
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
