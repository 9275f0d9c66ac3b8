//! The rows of a pasted C array: its string literals.

use super::line::{Glyph, Line, Row, cell_symbol, is_all_map, is_mostly_map, is_wordy, spell};
use crate::rules::level::Tile;

/// What matters of a line of C.
enum Token<'a> {
    Literal(&'a [Glyph]),
    Open,
    Close,
    Semicolon,
}

/// The rows of the first array that has a head, or else of the first array.
pub(super) fn rows<'a>(lines: impl Iterator<Item = &'a Line>) -> Option<Vec<Row<'a>>> {
    let merit = |rows: &Vec<Row<'_>>| {
        let symbols =
            || rows.iter().flat_map(|row| row.glyphs).map(|glyph| cell_symbol(glyph.plain));
        let has_head = symbols().any(|symbol| symbol == Some('H'));
        // A title or a game-over screen is no level, though it may have an H.
        let has_words = rows.iter().any(|row| is_wordy(row.glyphs));
        (!has_words, has_head, has_head && symbols().all(|symbol| symbol.is_some()))
    };
    arrays(lines).into_iter().rev().max_by_key(merit)
}

fn arrays<'a>(lines: impl Iterator<Item = &'a Line>) -> Vec<Vec<Row<'a>>> {
    let (mut arrays, mut rows) = (Vec::new(), Vec::new());
    // For each open brace, how many rows came before it.
    let mut braces: Vec<usize> = Vec::new();
    let mut in_comment = false;
    for line in lines {
        for token in scan(line, &mut in_comment) {
            match token {
                Token::Literal(glyphs) => {
                    let row = Row { line, glyphs };
                    let is_cells = glyphs.iter().all(|it| cell_symbol(it.plain).is_some());
                    let has_piece = glyphs.iter().any(|it| Tile::under(it.plain).is_piece());
                    let is_like_row = is_mostly_map(glyphs)
                        || is_cells && has_piece && !braces.is_empty()
                        || glyphs.len() > 1 && (row.is_blank() || is_all_map(glyphs));
                    rows.extend((is_like_row || !rows.is_empty()).then_some(row));
                }
                Token::Open => {
                    // Not every language ends the statement before an array with a semicolon.
                    if rows.len() == 1 && braces.is_empty() {
                        rows.clear();
                    }
                    braces.push(rows.len());
                }
                // Each row may have braces of its own.
                Token::Close if rows.len() < braces.pop().unwrap_or(0) + 2 => {}
                Token::Close | Token::Semicolon => arrays.push(std::mem::take(&mut rows)),
            }
        }
    }
    arrays.push(rows);
    arrays.retain(|rows| rows.len() > 1);
    arrays
}

fn scan<'a>(line: &'a Line, in_comment: &mut bool) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let start = line.trimmed();
    let mut rest: &[Glyph] = if start.starts_with([';', '#']) { &[] } else { &line.glyphs };
    while let [first, after @ ..] = rest {
        rest = after;
        match (*in_comment, first.plain, after.first().map(|glyph| glyph.plain)) {
            (true, '*', Some('/')) | (false, '/', Some('*')) => {
                *in_comment = !*in_comment;
                rest = &after[1..];
            }
            (false, '/', Some('/')) => break,
            (false, ';', _) => tokens.push(Token::Semicolon),
            (false, '{' | '[', _) => tokens.push(Token::Open),
            (false, '}' | ']', _) => tokens.push(Token::Close),
            (false, '"', _) => {
                let length = after.iter().take_while(|glyph| glyph.plain != '"').count();
                tokens.push(Token::Literal(without_ending(&after[..length])));
                rest = after.get(length + 1..).unwrap_or_default();
            }
            _ => {}
        }
    }
    tokens
}

fn without_ending(literal: &[Glyph]) -> &[Glyph] {
    let (row, ending) = literal.split_at(literal.len().saturating_sub(2));
    if matches!(spell(ending).as_str(), "\\n" | "\\0") { row } else { literal }
}
