//! The rows of a pasted C array: its string literals.

use super::line::{Glyph, Line, Row, is_mostly_map, spell};
use crate::rules::level::{Fault, LevelError};

/// Where the array starts and its rows, or `None` if these lines hold no such array.
pub(super) fn rows<'a>(lines: &[&'a Line]) -> Result<Option<(usize, Vec<Row<'a>>)>, LevelError> {
    let mut rows: Vec<Row<'a>> = Vec::new();
    let mut start = 0;
    let mut has_ended = false;
    let mut in_comment = false;
    for (index, &line) in lines.iter().enumerate() {
        let (literals, ends_statement) = scan(line, &mut in_comment);
        for glyphs in literals {
            let row = Row { line, glyphs };
            let is_like_row = is_mostly_map(glyphs) || (row.is_blank() && glyphs.len() > 1);
            if has_ended {
                // The rest of a program may print a wall or two; only a whole row counts.
                if is_like_row && glyphs.len() == rows[0].glyphs.len() && !line.text.contains('(') {
                    return Err(row.error(Fault::SecondMap));
                }
            } else if is_like_row || !rows.is_empty() {
                start = if rows.is_empty() { index } else { start };
                rows.push(row);
            }
        }
        if ends_statement && rows.len() == 1 {
            rows.clear();
        }
        has_ended |= ends_statement && !rows.is_empty();
    }
    Ok((rows.len() > 1).then_some((start, rows)))
}

/// A line's string literals, and whether a `;` ends a statement on it.
fn scan<'a>(line: &'a Line, in_comment: &mut bool) -> (Vec<&'a [Glyph]>, bool) {
    let mut literals = Vec::new();
    let mut ends_statement = false;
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
            (false, ';', _) => ends_statement = true,
            (false, '"', _) => {
                let length = after.iter().take_while(|glyph| glyph.plain != '"').count();
                literals.push(without_ending(&after[..length]));
                rest = after.get(length + 1..).unwrap_or_default();
            }
            _ => {}
        }
    }
    (literals, ends_statement)
}

fn without_ending(literal: &[Glyph]) -> &[Glyph] {
    let (row, ending) = literal.split_at(literal.len().saturating_sub(2));
    if matches!(spell(ending).as_str(), "\\n" | "\\0") { row } else { literal }
}
