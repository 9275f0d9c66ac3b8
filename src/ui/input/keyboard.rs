//! Keys go by the letters printed on them, but the places of W, A, S and D always steer.

use std::collections::HashMap;

use crate::record::keys::Bindings;

/// The keys of a US keyboard that have a letter in one layout or another.
const LETTER_PLACES: &str = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";

#[derive(Clone, Debug, Default)]
pub(in crate::ui) struct Keyboard {
    /// For a US key's name, the name of what is printed there. Empty if the letters aren't Latin.
    printed: HashMap<String, String>,
    /// Pairs of key names that trade meanings: what a key prints, and the US key at its place.
    trades: Vec<(String, String)>,
}

impl Keyboard {
    /// `printed_at` gives the character where a US keyboard has another, such as z for W on AZERTY.
    pub fn new(printed_at: impl Fn(char) -> Option<char>) -> Self {
        let mut layout = Self::default();
        if printed_at('A').is_some() {
            let pair = |place: char| name_of(place).zip(name_of(printed_at(place)?));
            layout.printed = LETTER_PLACES.chars().filter_map(pair).collect();
        }
        for place in ["W", "A", "S", "D"] {
            let meaning = layout.place_of(&layout.printed_at(place));
            if meaning != place {
                layout.trades.push((meaning, place.to_owned()));
            }
        }
        layout
    }

    /// The name of the key that is where a US keyboard has this one.
    pub fn printed_at(&self, us_name: &str) -> String {
        self.printed.get(us_name).map_or(us_name, String::as_str).to_owned()
    }

    /// A key that prints no Latin letter or digit, where a US keyboard does, goes by that one.
    pub fn or_us_name(&self, printed: String, place: Option<char>) -> String {
        let is_plain = printed.len() == 1 || printed.starts_with("Key");
        let lacks_name = printed == "Unknown" || self.printed.is_empty();
        let place = place
            .filter(|place| place.is_ascii_digit() || place.is_ascii_alphabetic() && lacks_name);
        place.filter(|_| !is_plain).and_then(name_of).unwrap_or(printed)
    }

    pub fn place_of(&self, printed: &str) -> String {
        self.trades.iter().fold(printed, trade).to_owned()
    }

    pub fn printed_on(&self, place: &str) -> String {
        self.trades.iter().rev().fold(place, trade).to_owned()
    }
}

fn trade<'a>(name: &'a str, pair: &'a (String, String)) -> &'a str {
    match name {
        _ if name == pair.0 => &pair.1,
        _ if name == pair.1 => &pair.0,
        _ => name,
    }
}

fn name_of(character: char) -> Option<String> {
    Bindings::key_named(&character.to_string()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(letters: &str) -> Keyboard {
        Keyboard::new(|place| {
            letters.chars().nth(LETTER_PLACES.find(place)?).filter(char::is_ascii)
        })
    }

    #[test]
    fn azerty_steers_with_zqsd_and_quits_with_a() {
        let layout = layout("azertyuiop^$qsdfghjklmùwxcvbn,;:!");
        assert_eq!(
            ["Z", "Q", "S", "D", "A", "R"].map(|key| layout.place_of(key)),
            ["W", "A", "S", "D", "Q", "R"]
        );
        assert_eq!(layout.printed_on("Q"), "A");
        assert_eq!(
            ["Semicolon", "M", "Key1"].map(|key| layout.printed_at(key)),
            ["M", "Comma", "Key1"]
        );
        assert_eq!(layout.or_us_name("Apostrophe".into(), Some('4')), "Key4");
        assert_eq!(layout.or_us_name("Comma".into(), Some('M')), "Comma");
    }

    #[test]
    fn colemak_moves_letters_in_a_chain_and_loses_none() {
        let layout = layout("qwfpgjluy;[]arstdhneio'zxcvbkm,./");
        assert_eq!(["R", "S", "D"].map(|key| layout.place_of(key)), ["S", "D", "R"]);
        assert_eq!(["S", "D", "R"].map(|key| layout.printed_on(key)), ["R", "S", "D"]);
    }

    #[test]
    fn greek_letters_go_by_their_places() {
        let layout = layout(";ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./");
        assert_eq!(layout.or_us_name("Unknown".into(), Some('E')), "E");
        assert_eq!(layout.or_us_name("Semicolon".into(), Some('Q')), "Q");
    }
}
