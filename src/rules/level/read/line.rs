//! A line of a level file, and the stretch of one that is a row of the map.

use crate::rules::level::{Fault, LevelError, Tile};

/// A character in its plain form, and where it stands in its line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub plain: char,
    pub typed: char,
    pub column: usize,
}

pub(super) struct Line {
    pub number: usize,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        let glyph = |(c, column): (char, usize)| Some(Glyph { plain: plain(c)?, typed: c, column });
        let glyphs = text.chars().zip(1..).filter_map(glyph).collect();
        Self { number, text, glyphs }
    }

    /// The line in plain characters, without the white space round it.
    pub fn trimmed(&self) -> String {
        spell(trim_start(trim_end(&self.glyphs)))
    }

    /// The line up to any `//` comment.
    pub fn uncommented(&self) -> &[Glyph] {
        let comment = self.glyphs.windows(2).position(|two| two.iter().all(|g| g.plain == '/'));
        comment.map_or(&self.glyphs, |start| trim_end(&self.glyphs[..start]))
    }

    pub fn is_fence(&self) -> bool {
        let text = self.trimmed();
        text.starts_with("```") || text.starts_with("~~~")
    }

    /// A comment or a fence, wherever it stands.
    pub fn is_aside(&self) -> bool {
        let text = self.trimmed();
        text.starts_with("//") || text.starts_with(';') || self.is_fence()
    }

    pub fn error(&self, column: usize, fault: Fault) -> LevelError {
        LevelError::at(fault, self.number, column, &self.text)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: &'a Line,
    pub glyphs: &'a [Glyph],
}

impl Row<'_> {
    pub fn is_blank(&self) -> bool {
        trim_end(self.glyphs).is_empty()
    }

    /// Whether it is one character over and over, as a map's top and bottom are.
    pub fn is_uniform(&self) -> bool {
        trim_start(trim_end(self.glyphs)).windows(2).all(|pair| pair[0].plain == pair[1].plain)
    }

    /// The file's column for the row's cell `x`, which may lie past the row's end.
    pub fn column(&self, x: usize) -> usize {
        let past_end = || self.glyphs.last().map_or(1, |g| g.column + 1) + x - self.glyphs.len();
        self.glyphs.get(x).map_or_else(past_end, |glyph| glyph.column)
    }

    /// An error at the row's first visible character.
    pub fn error(&self, fault: Fault) -> LevelError {
        self.line.error(trim_start(self.glyphs).first().map_or(1, |glyph| glyph.column), fault)
    }
}

/// Undoes what keyboards and word processors do to a character. `None` if it is invisible.
pub(super) fn plain(c: char) -> Option<char> {
    match c {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => None,
        '\u{A0}' | '\u{2002}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => Some(' '),
        '“' | '”' | '„' => Some('"'),
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        c => Some(c),
    }
}

/// The main spelling of a map character, in a line that is known to be a row.
pub(super) fn cell_symbol(plain: char) -> Option<char> {
    symbol(plain).or(Tile::under(plain).is_piece().then_some(plain))
}

/// The same without the pieces of a course, so that a title such as `MOM` is no row.
pub(super) fn symbol(plain: char) -> Option<char> {
    match plain {
        '1'..='9' | 'K' | 'G' | 'k' | 'g' => Some(plain.to_ascii_uppercase()),
        _ => telling_symbol(plain),
    }
}

/// The same without portals, keys and gates too, whose characters are too common in titles and
/// comments to show that a line is a row.
fn telling_symbol(plain: char) -> Option<char> {
    match plain {
        '*' | '#' | ' ' | 'H' | 'X' | '$' | '<' | '>' | '^' | 'v' => Some(plain),
        '.' => Some(' '),
        'h' | '@' | '▲' | '▶' | '▼' | '◀' => Some('H'),
        'x' => Some('X'),
        'V' => Some('v'),
        _ => None,
    }
}

/// A box-drawing or block character.
pub(super) fn is_drawn(c: char) -> bool {
    matches!(c, '\u{2500}'..='\u{259F}' | '■')
}

/// Whether something between spaces reads as a word, not as a row with a slip in it.
pub(super) fn is_wordy(glyphs: &[Glyph]) -> bool {
    spell(glyphs).split_whitespace().any(|word| {
        let strange =
            word.chars().filter(|&c| c.is_alphabetic() && telling_symbol(c).is_none()).count();
        let is_tiles =
            word.chars().all(|c| !c.is_alphabetic() || c.is_uppercase() && symbol(c).is_some());
        !is_tiles && strange >= 2 && 2 * strange >= word.chars().count()
    })
}

/// Whether these are mostly map characters, and so a row even if one is mistyped.
pub(super) fn is_mostly_map(glyphs: &[Glyph]) -> bool {
    let visible = || glyphs.iter().map(|glyph| glyph.plain).filter(|c| !c.is_whitespace());
    let (all, known) = (visible().count(), visible().filter_map(telling_symbol).count());
    // Short words such as "Hex" are mostly map letters, so letters alone need a clearer lead.
    if visible().all(char::is_alphabetic) { 3 * known > 2 * all } else { 2 * known > all }
}

/// Whether these are all map characters, and not just numbers as in a size or a ruler.
pub(super) fn is_all_map(glyphs: &[Glyph]) -> bool {
    let text = spell(glyphs);
    text.chars().all(|c| symbol(c).is_some())
        && (text.contains(['*', '#', '.', '$', '<', '>', '^'])
            || text.contains(['K', 'G', 'H']) && !text.contains(['k', 'g', 'h', 'x']))
}

pub(super) fn spell(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.plain).collect()
}

pub(super) fn trim_start(glyphs: &[Glyph]) -> &[Glyph] {
    &glyphs[glyphs.iter().take_while(|glyph| glyph.plain.is_whitespace()).count()..]
}

pub(super) fn trim_end(glyphs: &[Glyph]) -> &[Glyph] {
    let spaces = glyphs.iter().rev().take_while(|glyph| glyph.plain.is_whitespace()).count();
    &glyphs[..glyphs.len() - spaces]
}
