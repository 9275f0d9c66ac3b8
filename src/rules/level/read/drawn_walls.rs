//! Walls in box-drawing and block characters or in `+-|`, which also underline and frame titles.

use unicode_width::UnicodeWidthChar;

use super::line::{
    Glyph, Line, Row, is_drawn, is_mostly_map, is_wordy, symbol, trim_end, trim_start,
};
use super::settings::SettingLine;

/// In a file whose map is bordered with `+`, `-` and `|`, takes them for the lines they stand for.
pub(super) fn redraw_ascii(lines: &mut [Line]) {
    let as_line = |plain: char| match plain {
        '+' => Some('┼'),
        '-' => Some('─'),
        '|' => Some('│'),
        _ => None,
    };
    let is_bordered_row = |line: &&Line| {
        let row: Vec<char> = picture(line).iter().map(|glyph| glyph.plain).collect();
        matches!(row[..], ['|' | '+', .., '|' | '+'])
            && row.iter().any(|&c| symbol(c).is_some())
            && !is_wordy(picture(line))
    };
    if lines.iter().filter(is_bordered_row).count() >= 2 {
        for glyph in lines.iter_mut().flat_map(|line| &mut line.glyphs) {
            glyph.typed = as_line(glyph.plain).unwrap_or(glyph.typed);
        }
    }
}

/// Whether rows that were read without these characters have left some of their walls out.
pub(super) fn touch(rows: &[Row<'_>], lines: &[Line]) -> bool {
    let is_missed = |edge: Option<&Row<'_>>, step: isize| {
        let Some(edge) = edge.filter(|edge| !is_solid(edge.glyphs)) else { return false };
        let outside = (edge.line.number - 1).checked_add_signed(step).and_then(|i| lines.get(i));
        outside.map(picture).is_some_and(|glyphs| is_pure_drawing(glyphs) && !is_thin_rule(glyphs))
    };
    is_missed(rows.first(), -1) || is_missed(rows.last(), 1)
}

/// Makes these characters `*` in the map's lines, and clears away the rules round it.
pub(super) fn adopt(lines: &mut [Line]) {
    for glyph in lines.iter_mut().flat_map(|line| &mut line.glyphs) {
        glyph.plain = if is_drawn(glyph.typed) { '*' } else { glyph.plain };
    }
    let Some((first, last)) = extent(lines) else { return };
    narrow_wide_cells(&mut lines[first..=last]);
    for (index, line) in lines.iter_mut().enumerate() {
        if (first..=last).contains(&index) {
            continue;
        }
        if is_pure_drawing(&line.glyphs) {
            line.glyphs.clear();
        } else {
            *line = Line::new(line.number, std::mem::take(&mut line.text));
        }
    }
}

/// The indices of the map's first and last lines: the rows with floor, and the walls on them.
fn extent(lines: &[Line]) -> Option<(usize, usize)> {
    let shown: Vec<&Line> = lines.iter().filter(|line| !picture(line).is_empty()).collect();
    let has_floor = |line: &&Line| {
        let glyphs = picture(line);
        // A lone wall is a tip, or a side with a gap across from it.
        is_mostly_map(glyphs) && !is_wordy(glyphs) && (glyphs.len() == 1 || !is_solid(glyphs))
    };
    let (first, last) = (shown.iter().position(has_floor)?, shown.iter().rposition(has_floor)?);
    let top = outermost(shown[first], shown[..first].iter().rev().copied());
    let bottom = outermost(shown[last], shown[last + 1..].iter().copied());
    Some((top.number - 1, bottom.number - 1))
}

/// The last of the `outward` lines that still belongs to the map that `row` is in.
fn outermost<'a>(row: &'a Line, outward: impl Iterator<Item = &'a Line>) -> &'a Line {
    let mut edge = row;
    let mut spacing = None;
    for line in outward {
        let (inner, outer) = (picture(edge), picture(line));
        let gap = line.number.abs_diff(edge.number);
        let is_next = gap <= *spacing.get_or_insert(gap);
        let lines_up = inner.len() == outer.len();
        let is_rule = is_thin_rule(outer) || is_uniform(outer) && outer[0].typed != inner[0].typed;
        let belongs = match (is_solid(inner), is_solid(outer)) {
            (false, true) => lines_up || !is_rule,
            (true, true) => is_next && !is_rule && !is_frames_edge(line, edge),
            // A row with a slip in it, which is to be reported.
            (false, false) => lines_up && is_next && outer[0].plain == '*',
            (true, false) => false,
        };
        if !belongs {
            break;
        }
        edge = line;
    }
    edge
}

/// Whether the line's corners turn away from the map, as those of a frame round a title do.
fn is_frames_edge(line: &Line, map: &Line) -> bool {
    let corners = if line.number < map.number { "└┗╚╰" } else { "┌┏╔╭" };
    picture(line).first().is_some_and(|glyph| corners.contains(glyph.typed))
}

/// In Chinese, Japanese and Korean fonts `■` is as wide as two spaces, so two make a cell.
fn narrow_wide_cells(lines: &mut [Line]) {
    let is_even = |lengths: Vec<usize>| lengths.windows(2).all(|pair| pair[0] == pair[1]);
    let mut rows: Vec<&mut Line> =
        lines.iter_mut().filter(|line| !picture(line).is_empty()).collect();
    let narrowed: Option<Vec<Vec<Glyph>>> = rows.iter().map(|line| narrowed(line)).collect();
    let between_walls = |glyphs: &[Glyph]| walled_span(glyphs).map_or(0, |(a, b)| b - a);
    if let Some(narrowed) = narrowed
        && !is_even(rows.iter().map(|line| between_walls(&line.glyphs)).collect())
        && is_even(narrowed.iter().map(|glyphs| between_walls(glyphs)).collect())
    {
        rows.iter_mut().zip(narrowed).for_each(|(line, glyphs)| line.glyphs = glyphs);
    }
}

/// The line with one character for each two narrow ones between its walls, if they pair up.
fn narrowed(line: &Line) -> Option<Vec<Glyph>> {
    let (first, last) = walled_span(line.uncommented())?;
    let is_narrow = |glyph: &Glyph| !is_drawn(glyph.typed) && glyph.typed.width() != Some(2);
    let mut glyphs = line.glyphs[..first].to_vec();
    let mut cells = line.glyphs[first..last].iter().copied();
    while let Some(left) = cells.next() {
        let right = if is_narrow(&left) { cells.next().filter(is_narrow)? } else { left };
        glyphs.push(match (left.plain, right.plain) {
            (' ', _) => Glyph { column: left.column, ..right },
            (a, b) if a == b || b == ' ' => left,
            _ => return None,
        });
    }
    glyphs.extend(&line.glyphs[last..]);
    Some(glyphs)
}

fn walled_span(glyphs: &[Glyph]) -> Option<(usize, usize)> {
    let is_wall = |glyph: &Glyph| is_drawn(glyph.typed);
    glyphs.iter().position(is_wall).zip(glyphs.iter().rposition(is_wall))
}

/// What a line may add to the map: nothing if it is a comment or a setting, and in C a literal.
fn picture(line: &Line) -> &[Glyph] {
    if line.is_aside() || SettingLine::find(line).is_some() {
        return &[];
    }
    let glyphs = line.uncommented();
    let mut pieces = glyphs.split(|glyph| glyph.plain == '"');
    trim_start(trim_end(pieces.nth(1).unwrap_or(glyphs)))
}

fn is_solid(glyphs: &[Glyph]) -> bool {
    trim_start(trim_end(glyphs)).iter().all(|glyph| matches!(glyph.plain, '*' | '#'))
}

fn is_pure_drawing(glyphs: &[Glyph]) -> bool {
    walled_span(glyphs).is_some() && glyphs.iter().all(|g| is_drawn(g.typed) || g.plain == ' ')
}

fn is_uniform(glyphs: &[Glyph]) -> bool {
    glyphs.windows(2).all(|pair| pair[0].typed == pair[1].typed)
}

/// A line such as `─────`.
fn is_thin_rule(glyphs: &[Glyph]) -> bool {
    is_uniform(glyphs) && glyphs.first().is_some_and(|glyph| ('─'..='╿').contains(&glyph.typed))
}
