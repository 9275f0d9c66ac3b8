//! Rows that have little but portals, keys and gates, such as `  12  `.
//!
//! Titles and rulers are made of the same characters, so such a line is a row only if it fits the
//! map that it touches.

use std::collections::HashMap;

use super::line::{Line, is_all_map, is_wordy, spell, symbol, trim_end};

/// What is known of the lines that could be rows.
pub(super) struct TileRows {
    /// How often each digit stands in them.
    digits: HashMap<char, usize>,
    /// The width of the widest one that is plainly a row.
    width: usize,
}

impl TileRows {
    pub fn among(lines: &[Line]) -> Self {
        let mut digits = HashMap::new();
        let mut width = 0;
        for line in lines.iter().filter(|line| has_only_symbols(line)) {
            let glyphs = line.uncommented();
            for glyph in glyphs.iter().filter(|glyph| glyph.plain.is_ascii_digit()) {
                *digits.entry(glyph.plain).or_default() += 1;
            }
            if is_all_map(glyphs) {
                width = width.max(glyphs.len());
            }
        }
        Self { digits, width }
    }

    /// Whether `line` is such a row, given the line that touches it on the map's side.
    pub fn has(&self, line: &Line, neighbour: &Line) -> bool {
        let (glyphs, beside) = (line.uncommented(), neighbour.uncommented());
        let text = spell(trim_end(glyphs));
        let is_tiles = text.chars().all(|c| " 123456789KGkg".contains(c)) || is_all_map(glyphs);
        let digits = || text.chars().filter(char::is_ascii_digit);
        // Twins that touch would be refused, so "11" is a number.
        let is_paired = |digit: char| {
            self.digits.get(&digit) == Some(&2) && !text.contains(&format!("{digit}{digit}"))
        };
        let could_be_row = is_tiles
            && !text.is_empty()
            && !is_wordy(glyphs)
            && !is_size(&text)
            && text.chars().count() <= self.width
            && digits().all(is_paired)
            && has_only_symbols(neighbour);
        let is_as_wide = glyphs.len() == beside.len();
        let has_twin_in_map = digits().any(|digit| text.matches(digit).count() == 1);
        let is_open = |x: usize| beside.get(x).is_none_or(|it| !matches!(it.plain, '*' | '#'));
        let is_entered = !trim_end(beside).is_empty()
            && text.chars().enumerate().any(|(x, tile)| tile != ' ' && is_open(x));
        could_be_row && (is_as_wide || has_twin_in_map || is_entered)
    }
}

fn has_only_symbols(line: &Line) -> bool {
    !line.is_aside() && line.uncommented().iter().all(|glyph| symbol(glyph.plain).is_some())
}

/// Such as "12 12".
fn is_size(text: &str) -> bool {
    let is_number = |word: &str| word.parse::<u16>().is_ok();
    text.split_once(' ').is_some_and(|(width, height)| is_number(width) && is_number(height))
}
