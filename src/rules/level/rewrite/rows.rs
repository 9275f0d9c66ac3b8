//! New rows in the place of a file's old ones.

use std::collections::HashMap;

use super::{Part, Role, Setup, Style};

/// The file's lines with the rows of `new` for those of `was`.
pub(super) fn replace(parts: &[Part], was: &Setup, new: &Setup, style: Style) -> Option<Vec<Part>> {
    let is_row = |part: &Part| part.role == Role::Row;
    let (first, last) = (parts.iter().position(is_row)?, parts.iter().rposition(is_row)?);
    let old: Vec<&Part> = parts.iter().filter(|part| is_row(part)).collect();
    let mut rows = match style {
        Style::AsTyped => respelled(new, was, &old),
        Style::Plain => new.file_rows(),
    };
    let fill = |part: &Part, value: String| {
        let mut part = Part { value, ..part.clone() };
        // In a map with open edges, spaces beside a row would be floor.
        for side in [&mut part.before, &mut part.after] {
            if style == Style::Plain && side.trim().is_empty() {
                side.clear();
            }
        }
        part
    };
    // The last row stays last: it has the bottom wall's comment, or closes an array.
    let bottom = fill(&parts[last], rows.pop()?);
    let mut rows = rows.into_iter();
    let mut lines = parts[..first].to_vec();
    for part in &parts[first..last] {
        if is_row(part) {
            lines.extend(rows.next().map(|row| fill(part, row)).or_else(|| part.comment()));
        } else if style == Style::AsTyped || !part.text().trim().is_empty() {
            lines.push(part.clone());
        }
    }
    let model = old[old.len().saturating_sub(2)].without_comment();
    lines.extend(rows.map(|row| fill(&model, row)));
    lines.push(bottom);
    lines.extend_from_slice(&parts[last + 1..]);
    Some(lines)
}

/// The new rows in the characters that the author uses. A cell that is unchanged keeps its own.
fn respelled(new: &Setup, was: &Setup, old: &[&Part]) -> Vec<String> {
    let pairs = |(row, part): (&String, &&Part)| row.chars().zip(part.value.chars()).collect();
    let typed: Vec<Vec<(char, char)>> = was.rows().iter().zip(old).map(pairs).collect();
    // An arrow is right only where it stands.
    let is_spelling = |&(_, typed): &(char, char)| !"<>^vV".contains(typed);
    let mut usual: HashMap<char, char> =
        typed.iter().flatten().copied().filter(is_spelling).collect();
    // A new wall has no way of knowing which line or corner would suit it.
    usual
        .entry('*')
        .and_modify(|wall| *wall = if ('─'..='╿').contains(wall) { '█' } else { *wall });
    let is_same_size = new.tiles.shape == was.tiles.shape;
    let spell = |symbol: char, x: usize, y: usize| {
        let here = typed.get(y).and_then(|row| row.get(x)).copied().filter(is_spelling);
        match here {
            Some((old, typed)) if is_same_size && old == symbol => typed,
            _ => usual.get(&symbol).copied().unwrap_or(symbol),
        }
    };
    let row = |(y, row): (usize, &String)| {
        row.chars().enumerate().map(|(x, symbol)| spell(symbol, x, y)).collect()
    };
    new.file_rows().iter().enumerate().map(row).collect()
}
