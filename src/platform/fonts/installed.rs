//! The system's fonts, searched in the background for characters that the bundled one lacks.

use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};

use ab_glyph::{Font, FontRef, FontVec};
use fontdb::{Database, FaceInfo, Style, Weight};

use super::{Glyph, rasterize};

/// Parts of the names of plain fonts, which suit the bundled one.
const SANS_SERIF: [&str; 7] = ["Sans", "YaHei", "Gothic", "PingFang", "Hei", "Meiryo", "Segoe"];

/// Nothing is read until a character is asked for, so the start is no slower.
#[derive(Default)]
pub(crate) struct SystemFonts {
    found: Vec<FontVec>,
    asked: HashSet<char>,
    answered: usize,
    searcher: Option<(Sender<char>, Receiver<Option<FontVec>>)>,
}

impl SystemFonts {
    /// `None` if no font has it. While the search is on, it is a blank.
    pub fn glyph(&mut self, character: char, size: u16) -> Option<Glyph> {
        if let Some(font) = self.found.iter().find(|font| can_draw(font, character)) {
            return Some(rasterize(font, character, size));
        }
        if self.asked.insert(character) {
            _ = self.searcher.get_or_insert_with(start_searcher).0.send(character);
        }
        self.is_searching().then(|| Glyph { advance: f32::from(size), ..Glyph::default() })
    }

    pub fn is_searching(&self) -> bool {
        self.answered < self.asked.len()
    }

    /// Takes in the searcher's answers, and tells whether there were any.
    pub fn catch_up(&mut self) -> bool {
        let before = self.answered;
        for answer in self.searcher.iter().flat_map(|(_, answers)| answers.try_iter()) {
            self.found.extend(answer);
            self.answered += 1;
        }
        self.answered > before
    }
}

fn start_searcher() -> (Sender<char>, Receiver<Option<FontVec>>) {
    let ((questions, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
    std::thread::spawn(move || {
        let mut system = Database::new();
        system.load_system_fonts();
        let mut faces: Vec<&FaceInfo> = system.faces().collect();
        faces.sort_by_key(|face| preference(&face.post_script_name, face.style, face.weight));
        // Those already sent come first, so that one name isn't written in two fonts.
        let mut sent = 0;
        for character in inbox {
            let has_it = |face: &&FaceInfo| {
                let draws = |data: &[u8], index: u32| {
                    FontRef::try_from_slice_and_index(data, index)
                        .is_ok_and(|font| can_draw(&font, character))
                };
                system.with_face_data(face.id, draws) == Some(true)
            };
            let new =
                faces.iter().position(has_it).filter(|&place| place >= sent).and_then(|place| {
                    faces[sent..=place].rotate_right(1);
                    sent += 1;
                    let load = |data: &[u8], index: u32| {
                        FontVec::try_from_vec_and_index(data.to_vec(), index).ok()
                    };
                    system.with_face_data(faces[sent - 1].id, load)?
                });
            _ = outbox.send(new);
        }
    });
    (questions, answers)
}

/// A font of coloured pictures has glyphs, but no outlines to draw.
fn can_draw(font: &impl Font, character: char) -> bool {
    let glyph = font.glyph_id(character);
    glyph.0 != 0 && (character.is_whitespace() || font.outline(glyph).is_some())
}

/// The lowest is the best.
fn preference(name: &str, style: Style, weight: Weight) -> impl Ord + use<> {
    // macOS has a font of labelled boxes for every character there is.
    let is_last_resort = name.contains("LastResort");
    let is_plain = SANS_SERIF.iter().any(|part| name.contains(part)) && !name.contains("Mono");
    (
        is_last_resort,
        style != Style::Normal,
        !is_plain,
        weight.0.abs_diff(Weight::MEDIUM.0),
        name.to_owned(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_upright_font_of_middling_weight_is_tried_first() {
        let mut faces = [
            ("LastResort", Style::Normal, 500),
            ("NotoSans-Italic", Style::Italic, 400),
            ("SimSun", Style::Normal, 400),
            ("MicrosoftYaHei-Bold", Style::Normal, 700),
            ("MicrosoftYaHei", Style::Normal, 400),
        ];
        let worst_first = faces;
        faces.sort_by_key(|&(name, style, weight)| preference(name, style, Weight(weight)));
        assert!(faces.iter().eq(worst_first.iter().rev()));
    }
}
