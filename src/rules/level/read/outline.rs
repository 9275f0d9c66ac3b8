//! Tells a file's rows from its settings, title, comments and fences.

use std::collections::HashSet;

use super::line::{
    Line, Row, cell_symbol, is_all_map, is_drawn, is_mostly_map, is_wordy, spell, symbol, trim_end,
    trim_start,
};
use super::settings::{LevelSettings, SettingLine, before_comment, tidy_name};
use super::tile_rows::TileRows;
use super::{c_array, nsnake};
use crate::rules::level::{Fault, LevelError, Warning};

/// The settings and the rows, with the blank lines among and round the rows.
pub(super) fn split<'a>(
    lines: &'a [Line],
    warnings: &mut Vec<Warning>,
) -> Result<(LevelSettings, Vec<Row<'a>>), LevelError> {
    let is_setting = |line: &Line| SettingLine::find(line).is_some();
    if let Some(rows) = c_array::rows(lines.iter().filter(|line| !is_setting(line))) {
        let (above, below) = lines.split_at(rows[0].line.number - 1);
        let (header, code) = above.split_at(above.iter().take_while(|line| !is_code(line)).count());
        // In the code, `speed = 100;` is a statement.
        let is_ours = |line: &&Line| is_known_setting(line) && !line.trimmed().contains(';');
        below.iter().filter(is_ours).try_for_each(refuse_setting)?;
        return Ok((
            read_header(header.iter().chain(code.iter().filter(is_ours)), warnings)?,
            rows,
        ));
    }
    let tile_rows = TileRows::among(lines);
    let starts_map = |&index: &usize| {
        let (line, below) = (&lines[index], &lines[index + 1..]);
        is_first_row(line, below) || below.first().is_some_and(|next| tile_rows.has(line, next))
    };
    let Some(start) = (0..lines.len()).find(starts_map) else {
        return Err(why_no_map(lines));
    };
    let blanks = lines[..start].iter().rev().take_while(|line| line.trimmed().is_empty()).count();
    let is_nsnake = nsnake::is_format(&lines[..start], &lines[start..]);
    let header = lines[..start].iter().filter(|line| !(is_nsnake && nsnake::is_preamble(line)));
    let settings = read_header(header, warnings)?;
    let ends_map = |line: &Line| line.is_fence() || is_nsnake && nsnake::is_end(line);
    let rows = read_rows(&lines[start - blanks..], ends_map, &tile_rows, warnings)?;
    let last = rows.iter().rfind(|row| !row.is_blank()).map_or(start + 1, |row| row.line.number);
    warnings
        .extend(lines[..start].last().into_iter().chain(lines.get(last)).find_map(dropped_drawing));
    Ok((settings, rows))
}

/// A line that touches the map, and is neither text nor a rule, was meant as a part of it.
fn dropped_drawing(line: &Line) -> Option<Warning> {
    let glyphs = line.uncommented();
    let is_text = line.is_aside() || glyphs.iter().any(|glyph| glyph.plain.is_alphanumeric());
    let is_known = |c: char| symbol(c).is_some() || is_drawn(c) || "+-|=~\t".contains(c);
    let strange = glyphs.iter().find(|glyph| !is_text && !is_known(glyph.plain))?;
    Some(Warning::NotARow { line: line.number, column: strange.column, character: strange.plain })
}

/// Lines that repeat a few characters were meant as a map, so one of those is unknown.
fn why_no_map(lines: &[Line]) -> LevelError {
    const MOST_KINDS: usize = 8;
    let shown: Vec<&Line> =
        lines.iter().filter(|line| !line.is_aside() && visible_width(line) > 2).collect();
    let unknown_in = |three: &[&Line]| {
        let glyphs = || {
            three.iter().flat_map(|&line| line.uncommented().iter().map(move |glyph| (line, glyph)))
        };
        let kinds: HashSet<char> = glyphs().map(|(_, glyph)| glyph.plain).collect();
        let is_like_map = kinds.len() <= MOST_KINDS.min(glyphs().count() / 2);
        let is_unknown = |plain: char| cell_symbol(plain).is_none() && !plain.is_whitespace();
        let (line, glyph) = glyphs().find(|(_, glyph)| is_like_map && is_unknown(glyph.plain))?;
        Some(line.error(glyph.column, Fault::UnknownCharacter(glyph.plain)))
    };
    let no_map = || lines.first().map_or(Fault::NoMap.into(), |line| line.error(1, Fault::NoMap));
    shown.windows(3).find_map(unknown_in).unwrap_or_else(no_map)
}

fn read_header<'a>(
    lines: impl Iterator<Item = &'a Line>,
    warnings: &mut Vec<Warning>,
) -> Result<LevelSettings, LevelError> {
    let mut settings = LevelSettings::default();
    let mut skipped = Vec::new();
    for line in lines {
        let text = line.trimmed();
        if let Some(setting) = SettingLine::find(line) {
            setting.apply(&mut settings, warnings)?;
        } else if line.is_aside() || text.starts_with('#') || !text.contains(char::is_alphanumeric)
        {
            continue;
        } else if settings.title.is_none() && !lacks_colon(&text) {
            settings.title = tidy_name(before_comment(&line.text)).map(|text| (line.number, text));
        } else {
            skipped.push(line.number);
        }
    }
    if !skipped.is_empty() {
        warnings.push(Warning::SkippedAbove { lines: skipped });
    }
    Ok(settings)
}

fn read_rows<'a>(
    lines: &'a [Line],
    ends_map: impl Fn(&Line) -> bool,
    tile_rows: &TileRows,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Row<'a>>, LevelError> {
    let mut rows: Vec<Row<'a>> = Vec::new();
    let mut prose: Vec<Row<'a>> = Vec::new();
    let mut has_ended = false;
    // Of the last row. The first line that isn't blank is known to be one.
    let mut width = 0;
    for line in lines {
        refuse_setting(line)?;
        let row = Row { line, glyphs: line.uncommented() };
        let length = visible_width(line);
        let is_comment = line.trimmed().starts_with('#') && has_words(line) && length != width;
        if ends_map(line) {
            has_ended = true;
        } else if line.is_aside() || is_comment {
            continue;
        } else if row.is_blank() {
            rows.extend((!has_ended && prose.is_empty()).then_some(row));
        } else if width > 0 && !is_mostly_map(row.glyphs) && !looks_walled(row)
            || has_ended && has_words(line)
        {
            let follows_row = rows.last().is_some_and(|last| !last.is_blank());
            let is_tiles = rows.last().is_some_and(|last| tile_rows.has(line, last.line));
            if (follows_row && length == width || is_tiles) && !has_ended && prose.is_empty() {
                rows.push(row);
            } else {
                prose.push(row);
            }
        } else if has_ended || rows.last().is_some_and(|last| is_heading(&prose, *last, row)) {
            return Err(row.error(Fault::SecondMap));
        } else {
            // Between two rows, prose is a mistyped row.
            rows.append(&mut prose);
            rows.push(row);
            width = length;
        }
    }
    if !prose.is_empty() {
        let lines = prose.iter().map(|row| row.line.number).collect();
        warnings.push(Warning::SkippedBelow { lines });
    }
    Ok(rows)
}

/// Whether the prose between two rows heads another map, rather than being a mistyped row.
fn is_heading(prose: &[Row<'_>], above: Row<'_>, below: Row<'_>) -> bool {
    let parts_two_edges = above.is_uniform() && below.is_uniform();
    !prose.is_empty()
        && (above.is_blank() || parts_two_edges && prose.iter().all(|row| has_words(row.line)))
}

fn is_first_row(line: &Line, below: &[Line]) -> bool {
    if line.is_aside() || SettingLine::find(line).is_some() {
        return false;
    }
    if line.trimmed() == "#" {
        // It is an empty comment, unless it stands on a row as the tip of a shape.
        let stands_on = |next: &Line| {
            next.trimmed().len() > 1
                && indent(next) < indent(line)
                && !has_words(next)
                && looks_walled(Row { line: next, glyphs: next.uncommented() })
        };
        return below.first().is_some_and(stands_on);
    }
    let row = Row { line, glyphs: line.uncommented() };
    if row.is_blank() {
        return false;
    }
    let next = below.iter().find(|line| !line.trimmed().is_empty());
    let lines_up = next.is_some_and(|next| {
        visible_width(next) == visible_width(line) && is_mostly_map(next.uncommented())
    });
    let is_comment = line.trimmed().starts_with("# ") && !line.trimmed().ends_with(['#', '*']);
    // A row that is mostly portals, keys and gates shows itself by standing right on the next.
    let stands_on_row = below.first().is_some_and(|next| {
        visible_width(next) == visible_width(line)
            && spell(next.uncommented()).chars().all(|c| cell_symbol(c).is_some())
    });
    if stands_on_row && (is_all_map(row.glyphs) || is_portals(line, below)) && !is_comment {
        true
    } else if has_words(line) {
        lines_up && looks_walled(row) && !is_comment && is_mostly_map(row.glyphs)
    } else {
        is_mostly_map(row.glyphs) || lines_up && looks_walled(row)
    }
}

/// Digits alone are a ruler or a title, unless one of them has a twin in the map.
fn is_portals(line: &Line, below: &[Line]) -> bool {
    let digits = spell(line.uncommented());
    let rows = || [line].into_iter().chain(below).take_while(|it| !it.trimmed().is_empty());
    let count =
        |digit: char| rows().flat_map(Line::uncommented).filter(|it| it.plain == digit).count();
    digits.chars().all(|c| matches!(c, '1'..='9' | 'X' | 'v'))
        && digits.chars().any(|c| c.is_ascii_digit() && count(c) == 2)
}

fn is_known_setting(line: &Line) -> bool {
    SettingLine::find(line).is_some_and(|setting| setting.is_known())
}

fn refuse_setting(line: &Line) -> Result<(), LevelError> {
    if is_known_setting(line) {
        return Err(Row { line, glyphs: &line.glyphs }.error(Fault::LateSetting));
    }
    Ok(())
}

fn indent(line: &Line) -> usize {
    line.glyphs.len() - trim_start(&line.glyphs).len()
}

fn visible_width(line: &Line) -> usize {
    trim_end(line.uncommented()).len()
}

fn looks_walled(row: Row<'_>) -> bool {
    let text = spell(trim_start(trim_end(row.glyphs)));
    text.starts_with(['*', '#']) && text.ends_with(['*', '#'])
}

fn has_words(line: &Line) -> bool {
    is_wordy(line.uncommented())
}

/// Whether this reads as a setting with its colon forgotten, such as "speed 6".
fn lacks_colon(text: &str) -> bool {
    let text = text.to_lowercase();
    text.split_once(' ').is_some_and(|(key, value)| match key {
        "speed" => value.trim().parse::<f64>().is_ok(),
        "wrap" | "blocks" | "puzzle" => {
            ["yes", "no", "true", "false", "on", "off"].contains(&value.trim())
        }
        _ => false,
    })
}

fn is_code(line: &Line) -> bool {
    let text = spell(trim_start(line.uncommented()));
    let is_call = |(before, _): (&str, &str)| before.ends_with(char::is_alphanumeric);
    let has_syntax = text.contains(['[', '{', '}', ';', '=', '*', '"'])
        || text.starts_with("import ")
        || text.split_once('(').is_some_and(is_call);
    match text.strip_prefix('#') {
        Some(directive) => directive.starts_with(char::is_alphabetic),
        None => has_syntax && !line.is_aside() && SettingLine::find(line).is_none(),
    }
}
