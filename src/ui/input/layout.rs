//! Keeps the W, A, S and D places steering on keyboards that print other letters there.

/// Pairs of key names that trade meanings: what a key prints, and the US key at its place.
#[derive(Clone, Debug, Default)]
pub(in crate::ui) struct Layout(Vec<(String, String)>);

impl Layout {
    /// From the characters at the four places, such as z, q, s and d on AZERTY.
    pub fn with_wasd(characters: [Option<char>; 4]) -> Self {
        let mut layout = Self::default();
        for (character, place) in characters.into_iter().zip(["W", "A", "S", "D"]) {
            let printed = match character {
                Some(',') => "Comma".to_owned(),
                Some(letter) if letter.is_ascii_alphabetic() => {
                    letter.to_ascii_uppercase().to_string()
                }
                _ => continue,
            };
            let meaning = layout.place_of(&printed);
            if meaning != place {
                layout.0.push((meaning, place.to_owned()));
            }
        }
        layout
    }

    pub fn place_of(&self, printed: &str) -> String {
        self.0.iter().fold(printed, trade).to_owned()
    }

    pub fn printed_on(&self, place: &str) -> String {
        self.0.iter().rev().fold(place, trade).to_owned()
    }
}

fn trade<'a>(name: &'a str, pair: &'a (String, String)) -> &'a str {
    match name {
        _ if name == pair.0 => &pair.1,
        _ if name == pair.1 => &pair.0,
        _ => name,
    }
}

/// The US letter at the place of a letter on a Russian or Ukrainian keyboard.
pub(super) fn cyrillic_place(character: char) -> Option<char> {
    let lower = character.to_lowercase().next()?;
    let mut places =
        "йцукенгшщзфывапролдячсмитьі".chars().zip("QWERTYUIOPASDFGHJKLZXCVBNMS".chars());
    places.find(|&(cyrillic, _)| cyrillic == lower).map(|(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn azerty_steers_with_zqsd_and_quits_with_a() {
        let layout = Layout::with_wasd(['z', 'q', 's', 'd'].map(Some));
        assert_eq!(
            ["Z", "Q", "S", "D", "A", "R"].map(|key| layout.place_of(key)),
            ["W", "A", "S", "D", "Q", "R"]
        );
        assert_eq!(layout.printed_on("Q"), "A");
    }

    #[test]
    fn colemak_moves_letters_in_a_chain_and_loses_none() {
        let layout = Layout::with_wasd(['w', 'a', 'r', 's'].map(Some));
        assert_eq!(["R", "S", "D"].map(|key| layout.place_of(key)), ["S", "D", "R"]);
        assert_eq!(["S", "D", "R"].map(|key| layout.printed_on(key)), ["R", "S", "D"]);
    }

    #[test]
    fn russian_letters_have_their_places() {
        assert_eq!("цФыв".chars().filter_map(cyrillic_place).collect::<String>(), "WASD");
    }
}
