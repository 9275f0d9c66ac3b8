//! New rows in the place of a file's old ones.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::{Fidelity, Part, Role, Setup};

/// A cell's symbol as the game writes it, and the text that the file has for it.
type Spelling<'a> = (char, &'a str);

/// The file's lines with the rows of `new` for those of `was`.
pub(super) fn replace(
    parts: &[Part],
    was: &Setup,
    new: &Setup,
    style: Fidelity,
) -> Option<Vec<Part>> {
    let (first, last) = (parts.iter().position(is_row)?, parts.iter().rposition(is_row)?);
    let mut rows: Vec<Vec<String>> = match style {
        Fidelity::AsTyped if was.rows() == new.rows() => return Some(parts.to_vec()),
        Fidelity::AsTyped => respelled(new, was, parts),
        Fidelity::Plain => {
            new.file_rows().iter().map(|row| row.chars().map(String::from).collect()).collect()
        }
    };
    let fill = |part: &Part, cells: Vec<String>| {
        let mut part = Part { value: cells.concat(), cells, ..part.clone() };
        // In a map with open edges, spaces beside a row would be floor.
        for side in [&mut part.before, &mut part.after] {
            if style == Fidelity::Plain && side.trim().is_empty() {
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
        } else if style == Fidelity::AsTyped || !part.text().trim().is_empty() {
            lines.push(part.clone());
        }
    }
    let model = parts[..last].iter().rfind(|part| is_row(part)).unwrap_or(&parts[last]);
    lines.extend(rows.map(|row| fill(&model.without_comment(), row)));
    lines.push(bottom);
    lines.extend_from_slice(&parts[last + 1..]);
    Some(lines)
}

/// Whether the new file keeps the old one's style. Each cell that wasn't edited must be spelt as
/// before, so a wall typed as `#` mustn't become `*`. A map that stands in a program's array of
/// strings must also keep its size, since the program's own bounds would no longer fit it.
pub(super) fn keep_style(old: (&[Part], &Setup), new: (&[Part], &Setup)) -> bool {
    let is_array = old.0.iter().any(|part| is_row(part) && part.before.contains(['"', '“']));
    let size = |drawing: &Setup| (drawing.tiles.shape.width, drawing.tiles.shape.height);
    let (before, after) = (spellings(old.0, old.1), spellings(new.0, new.1));
    let mut cells = before.iter().zip(&after).flat_map(|(old, new)| old.iter().zip(new));
    let is_blank = |typed: &str| matches!(typed, " " | ".");
    cells.all(|(old, new)| old.0 != new.0 || old.1 == new.1 || is_blank(old.1) && is_blank(new.1))
        && (!is_array || size(old.1) == size(new.1) && old.0.len() == new.0.len())
}

fn is_row(part: &Part) -> bool {
    part.role == Role::Row
}

fn spellings<'a>(parts: &'a [Part], drawing: &Setup) -> Vec<Vec<Spelling<'a>>> {
    let typed = parts.iter().filter(|part| is_row(part));
    let pairs = |(row, part): (&String, &'a Part)| {
        row.chars().zip(part.cells.iter().map(String::as_str)).collect()
    };
    drawing.rows().iter().zip(typed).map(pairs).collect()
}

/// The new rows in the characters that the author uses. A cell that is unchanged keeps its own.
fn respelled(new: &Setup, was: &Setup, parts: &[Part]) -> Vec<Vec<String>> {
    let old = spellings(parts, was);
    // An arrow is right only where it stands.
    let is_reusable = |(_, typed): &Spelling<'_>| !typed.contains(['<', '>', '^', 'v', 'V']);
    let mut counts: BTreeMap<Spelling<'_>, usize> = BTreeMap::new();
    for spelling in old.iter().flatten().copied().filter(is_reusable) {
        *counts.entry(spelling).or_default() += 1;
    }
    let mut rarest_first: Vec<Spelling<'_>> = counts.keys().copied().collect();
    rarest_first.sort_by_key(|spelling| counts[spelling]);
    let mut usual: BTreeMap<char, &str> = rarest_first.into_iter().collect();
    // A new wall has no way of knowing which line or corner would suit it.
    match usual.get(&'*').and_then(|wall| wall.chars().next()) {
        Some('─'..='╿') => usual.insert('*', "█"),
        Some('-' | '|') => usual.insert('*', "+"),
        _ => None,
    };
    let width = usual.get(&' ').map_or(1, |floor| floor.width());
    let (old_rows, new_rows) = (was.rows(), new.rows());
    let is_same_size = new.tiles.shape == was.tiles.shape;
    let spell = |symbol: char, x: usize, y: usize| {
        let here = old.get(y).and_then(|row| row.get(x)).copied().filter(is_reusable);
        let kept = here.filter(|&(old, _)| is_same_size && old == symbol).map(|(_, typed)| typed);
        let typed = kept.or(usual.get(&symbol).copied());
        typed.map_or_else(|| format!("{symbol:width$}"), str::to_owned)
    };
    let row = |(y, row): (usize, &String)| {
        // A short row that wasn't edited stays short, whatever it was filled with.
        let is_kept = is_same_size && old_rows[y] == new_rows[y];
        let length = if is_kept { old[y].len() } else { row.len() };
        row.chars().take(length).enumerate().map(|(x, symbol)| spell(symbol, x, y)).collect()
    };
    let was_ragged = old.iter().any(|row| row.len() != old[0].len());
    let rows = if was_ragged { new.file_rows() } else { new.full_rows() };
    rows.iter().enumerate().map(row).collect()
}
