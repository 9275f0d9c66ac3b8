//! Tells a file's rows from its settings, title, comments and fences.

use super::line::{Line, Row, is_mostly_map, is_wordy, spell, trim_end, trim_start};
use super::settings::{Setting, Settings, before_comment, tidy_name};
use super::{c_array, nsnake};
use crate::rules::level::{Fault, LevelError, Warning};

/// The settings and the rows, with the blank lines among and round the rows.
pub(super) fn split<'a>(
    lines: &'a [Line],
    warnings: &mut Vec<Warning>,
) -> Result<(Settings, Vec<Row<'a>>), LevelError> {
    let is_setting = |line: &Line| Setting::find(line).is_some();
    let code: Vec<&Line> = lines.iter().filter(|line| !is_setting(line)).collect();
    if let Some((start, rows)) = c_array::rows(&code)? {
        let (above, below) = lines.split_at(code[start].number - 1);
        below.iter().try_for_each(refuse_setting)?;
        let above = above.iter().filter(|line| is_setting(line) || !is_code(line));
        return Ok((read_header(above, warnings)?, rows));
    }
    let starts_map = |&index: &usize| is_first_row(&lines[index], &lines[index + 1..]);
    let Some(start) = (0..lines.len()).find(starts_map) else {
        return Err(lines.first().map_or(Fault::NoMap.into(), |line| line.error(1, Fault::NoMap)));
    };
    let blanks = lines[..start].iter().rev().take_while(|line| line.trimmed().is_empty()).count();
    let is_nsnake = nsnake::is_format(&lines[..start], &lines[start..]);
    let header = lines[..start].iter().filter(|line| !(is_nsnake && nsnake::is_preamble(line)));
    let settings = read_header(header, warnings)?;
    let ends_map = |line: &Line| line.is_fence() || is_nsnake && nsnake::is_end(line);
    Ok((settings, read_rows(&lines[start - blanks..], ends_map, warnings)?))
}

fn read_header<'a>(
    lines: impl Iterator<Item = &'a Line>,
    warnings: &mut Vec<Warning>,
) -> Result<Settings, LevelError> {
    let mut settings = Settings::default();
    let mut skipped = Vec::new();
    for line in lines {
        let text = line.trimmed();
        if let Some(setting) = Setting::find(line) {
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
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Row<'a>>, LevelError> {
    let mut rows: Vec<Row<'a>> = Vec::new();
    let mut prose: Vec<Row<'a>> = Vec::new();
    let mut has_ended = false;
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
        } else if !is_mostly_map(row.glyphs) && !looks_walled(row) || has_ended && has_words(line) {
            let follows_row = rows.last().is_some_and(|last| !last.is_blank());
            if follows_row && length == width && !has_ended && prose.is_empty() {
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
    if line.is_aside() || Setting::find(line).is_some() || line.trimmed() == "#" {
        return false;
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
    if has_words(line) {
        lines_up && looks_walled(row) && !is_comment && is_mostly_map(row.glyphs)
    } else {
        is_mostly_map(row.glyphs) || lines_up && looks_walled(row)
    }
}

fn refuse_setting(line: &Line) -> Result<(), LevelError> {
    if Setting::find(line).is_some_and(|setting| setting.is_known()) {
        return Err(Row { line, glyphs: &line.glyphs }.error(Fault::LateSetting));
    }
    Ok(())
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
        "wrap" | "blocks" => ["yes", "no", "true", "false", "on", "off"].contains(&value.trim()),
        _ => false,
    })
}

fn is_code(line: &Line) -> bool {
    let text = spell(line.uncommented());
    text.contains(['[', '{', '}', ';', '=', '*', '"']) || text.contains("()")
}
