//! Rows become a rectangle of map symbols that remembers where each was typed.

use std::collections::HashMap;

use super::line::{Glyph, Line, Row, cell_symbol, is_drawn, spell, trim_end, trim_start};
use super::nibbles::{self, Warps};
use super::settings::LevelSettings;
use crate::rules::grid::{Cell, Grid, Shape};
use crate::rules::level::setup::check_wrap;
use crate::rules::level::stage::unlocked;
use crate::rules::level::{Fault, LevelError, MAX_SIDE, Setup, Tile, Tiles, Warning};

pub(super) struct Map<'a> {
    pub symbols: Grid<char>,
    pub has_short_rows: bool,
    /// Whether it doesn't wrap and every row ends in a wall or a portal.
    pub is_closed: bool,
    pub rows: Vec<Row<'a>>,
}

impl<'a> Map<'a> {
    /// The map that a person meant by these rows.
    pub fn typed(
        mut rows: Vec<Row<'a>>,
        settings: &LevelSettings,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, LevelError> {
        let wrap = settings.wrap.unwrap_or(false);
        let wall = wall_character(&rows, settings, warnings);
        let ends_in_wall = |row: &Row<'_>| {
            trim_end(row.glyphs)
                .last()
                .is_none_or(|g| [wall, '*'].contains(&g.plain) || g.plain.is_ascii_digit())
        };
        let is_closed = !wrap && rows.iter().all(ends_in_wall);
        if is_closed {
            refuse_second_map(&rows, wall)?;
            tidy_closed(&mut rows);
        } else {
            tidy_open(&mut rows, warnings);
        }
        let warps = Warps::find(&rows, warnings);
        let read = |plain: char| match plain {
            _ if plain == wall => Some('*'),
            _ => warps.symbol(plain).or(cell_symbol(plain)),
        };
        let mut map = Self::new(rows, wrap, read, is_closed)?;
        let may_wrap = settings.wrap.is_none() && !map.has_short_rows;
        nibbles::follow_arrows(&mut map.symbols, &map.rows, may_wrap);
        warnings.extend(map.is_double_width().then_some(Warning::DoubleWidth));
        Ok(map)
    }

    /// Makes floor of the wall past the end of each short row, where a snake that starts at
    /// `head` can't get to it. Returns a warning about the rows that keep it.
    pub fn open_outside(&self, tiles: &mut Tiles, head: Option<Cell>) -> Option<Warning> {
        let shape = tiles.shape;
        let reached =
            head.map_or(Grid::filled(shape, false), |head| unlocked(tiles, head).reachable(head));
        let mut lines = Vec::new();
        for (row, y) in self.rows.iter().zip(0..) {
            if is_outside_walls(&self.rows, y.into()) {
                continue;
            }
            let past_end = (row.glyphs.len() as u16..shape.width).map(|x| Cell::new(x, y));
            if past_end.clone().flat_map(|cell| tiles.neighbours(cell)).any(|cell| reached[cell]) {
                lines.push(row.line.number);
            } else {
                past_end.for_each(|cell| tiles.set(cell, Tile::Floor));
            }
        }
        (!lines.is_empty()).then_some(Warning::ShortRows { lines, width: shape.width.into() })
    }

    /// Whether each wall is drawn as `██`, to look square, though it is only one row thick.
    fn is_double_width(&self) -> bool {
        let walls = |row: &Row<'_>| row.glyphs.iter().map(|g| is_drawn(g.typed)).collect();
        let rows: Vec<Vec<bool>> = self.rows.iter().map(walls).collect();
        rows.iter().all(|row| row.chunks(2).all(|pair| matches!(pair, [a, b] if a == b)))
            && matches!(&rows[..], [top, next, ..] if top != next && next.first() == Some(&true))
    }

    pub fn exact(lines: &'a [Line], wrap: bool) -> Result<Self, LevelError> {
        for line in lines {
            let is_strange = |&(c, _): &(char, usize)| cell_symbol(c) != Some(c);
            if let Some((c, column)) = line.text.chars().zip(1..).find(is_strange) {
                return Err(line.error(column, Fault::UnknownCharacter(c)));
            }
            if line.text.len() != lines[0].text.len() {
                return Err(line.error(1, Fault::UnevenRows));
            }
        }
        let rows = lines.iter().map(|line| Row { line, glyphs: &line.glyphs }).collect();
        Self::new(rows, wrap, cell_symbol, false)
    }

    fn new(
        rows: Vec<Row<'a>>,
        wrap: bool,
        read: impl Fn(char) -> Option<char>,
        is_closed: bool,
    ) -> Result<Self, LevelError> {
        let width = rows.iter().map(|row| row.glyphs.len()).max().unwrap_or(0);
        if width == 0 {
            return Err(Fault::NoMap.into());
        }
        if let Err(fault) = check_size(width, rows.len()) {
            return Err(match rows.iter().find(|row| row.glyphs.len() > MAX_SIDE) {
                Some(row) => row.line.error(row.column(MAX_SIDE), fault),
                None => rows[MAX_SIDE].error(fault),
            });
        }
        let shape = Shape { width: width as u16, height: rows.len() as u16, wrap };
        refuse_strange_characters(&rows, &read)?;
        let symbol_at = |cell: Cell| {
            let y = usize::from(cell.y);
            let filler = if is_closed && !is_outside_walls(&rows, y) { '*' } else { ' ' };
            rows[y].glyphs.get(usize::from(cell.x)).and_then(|it| read(it.plain)).unwrap_or(filler)
        };
        let symbols = Grid::from_fn(shape, symbol_at);
        check_wrap(shape).map_err(|fault| rows[0].error(fault))?;
        let is_short = |y: usize| rows[y].glyphs.len() < width && !is_outside_walls(&rows, y);
        let has_short_rows = (0..rows.len()).any(is_short);
        Ok(Self { symbols, has_short_rows, is_closed, rows })
    }

    /// The tiles and the food.
    pub fn without_snake(&self) -> Result<Setup, LevelError> {
        let tiles = Tiles::from_fn(self.symbols.shape, |cell| Tile::under(self.symbols[cell]));
        let mut counts: HashMap<char, usize> = HashMap::new();
        for &portal in tiles.portals() {
            let digit = self.symbols[portal];
            if *counts.entry(digit).and_modify(|count| *count += 1).or_insert(1) > 2 {
                return Err(self.error(portal, Fault::ThirdPortal(digit)));
            }
        }
        let foods = self.symbols.cells_where(|&symbol| symbol == '$').collect();
        Ok(Setup { foods, ..Setup::bare(tiles) })
    }

    /// The line and column where a cell was typed.
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        let row = &self.rows[usize::from(cell.y)];
        (row.line.number, row.column(usize::from(cell.x)))
    }

    pub fn error(&self, cell: Cell, fault: Fault) -> LevelError {
        self.rows[usize::from(cell.y)].line.error(self.position(cell).1, fault)
    }
}

/// Whether this is a top or bottom row of nothing but portals. It has no wall to carry on, so the
/// rest of it is floor.
fn is_outside_walls(rows: &[Row<'_>], y: usize) -> bool {
    let is_bare = |glyph: &Glyph| glyph.plain == ' ' || glyph.plain.is_ascii_digit();
    (y == 0 || y + 1 == rows.len()) && !rows[y].is_blank() && rows[y].glyphs.iter().all(is_bare)
}

pub(super) fn check_size(width: usize, height: usize) -> Result<(), Fault> {
    if width.max(height) > MAX_SIDE { Err(Fault::MapTooLarge { width, height }) } else { Ok(()) }
}

/// A tab is blamed last: it may be an indent that only a mistyped row lacks.
fn refuse_strange_characters(
    rows: &[Row<'_>],
    read: impl Fn(char) -> Option<char>,
) -> Result<(), LevelError> {
    let glyphs = rows.iter().flat_map(|row| row.glyphs.iter().map(|glyph| (row.line, glyph)));
    let strange = glyphs.filter(|(_, glyph)| read(glyph.plain).is_none());
    match strange.min_by_key(|(_, glyph)| glyph.plain == '\t') {
        Some((line, glyph)) if glyph.plain == '\t' => Err(line.error(glyph.column, Fault::Tab)),
        Some((line, glyph)) => Err(line.error(glyph.column, Fault::UnknownCharacter(glyph.plain))),
        None => Ok(()),
    }
}

/// `#` in a map that is plainly walled with it, otherwise `*`.
fn wall_character(rows: &[Row<'_>], settings: &LevelSettings, warnings: &mut Vec<Warning>) -> char {
    let find = |is_wanted: fn(&Glyph) -> bool| {
        let in_row = |row: &Row<'_>| {
            Some((row.line.number, row.glyphs.iter().find(|g| is_wanted(g))?.column))
        };
        rows.iter().find_map(in_row)
    };
    let star = find(|glyph| glyph.plain == '*' && !is_drawn(glyph.typed));
    let first = rows.iter().find(|row| !row.is_blank());
    let first = first.map_or(&[][..], |row| trim_start(trim_end(row.glyphs)));
    let is_hash_edged = spell(first).starts_with('#') && spell(first).ends_with('#');
    if star.is_none() && is_hash_edged && settings.blocks != Some(true) {
        return '#';
    }
    match (star, find(|glyph| glyph.plain == '#')) {
        (Some((line, column)), _) if first.iter().all(|glyph| is_drawn(glyph.typed)) => {
            warnings.push(Warning::StarIsWall { line, column });
        }
        (Some((line, column)), _)
            if settings.blocks.is_none() && is_hash_edged && !spell(first).contains('*') =>
        {
            warnings.push(Warning::StarMakesBlocks { line, column });
        }
        (_, Some((line, _)))
            if settings.blocks.is_none() && find(|glyph| glyph.plain == '*').is_none() =>
        {
            warnings.push(Warning::HashIsBlock { line });
        }
        _ => {}
    }
    '*'
}

/// Two solid rows with a wider gap between them than the other rows have are two maps' edges.
fn refuse_second_map(rows: &[Row<'_>], wall: char) -> Result<(), LevelError> {
    let drawn: Vec<usize> = (0..rows.len()).filter(|&index| !rows[index].is_blank()).collect();
    let usual_gap = drawn.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
    let is_solid = |index: usize| {
        trim_start(trim_end(rows[index].glyphs)).iter().all(|g| [wall, '*'].contains(&g.plain))
    };
    let parts = |four: &&[usize]| {
        let solid = [0, 1, 2, 3].map(|place| is_solid(four[place]));
        four[2] - four[1] > usual_gap && solid == [false, true, true, false]
    };
    drawn.windows(4).find(parts).map_or(Ok(()), |four| Err(rows[four[2]].error(Fault::SecondMap)))
}

fn tidy_closed(rows: &mut Vec<Row<'_>>) {
    rows.retain(|row| !row.is_blank());
    rows.iter_mut().for_each(|row| row.glyphs = trim_end(row.glyphs));
    // Rows that are equally long without their indents were meant to line up.
    let length = |row: &Row<'_>| trim_start(row.glyphs).len();
    let first_lost_indent = || rows[1..].windows(2).all(|p| p[0].glyphs.len() == p[1].glyphs.len());
    let has_tabs = || rows.iter().any(|row| row.glyphs[0].plain == '\t');
    let line_up = rows.windows(2).all(|pair| length(&pair[0]) == length(&pair[1]));
    if !rows.is_empty() && line_up && (has_tabs() || first_lost_indent()) {
        rows.iter_mut().for_each(|row| row.glyphs = trim_start(row.glyphs));
    } else {
        remove_common_indent(rows, char::is_whitespace);
    }
}

fn tidy_open(rows: &mut Vec<Row<'_>>, warnings: &mut Vec<Warning>) {
    remove_common_indent(rows, |c| c == '\t');
    for row in rows.iter_mut() {
        let after = &row.glyphs[trim_end(row.glyphs).len()..];
        if after.iter().any(|glyph| glyph.plain == '\t') {
            row.glyphs = trim_end(row.glyphs);
        }
    }
    let drawn_width = rows.iter().map(|row| trim_end(row.glyphs).len()).max().unwrap_or(0);
    // A blank line at the edge is a row only if its spaces were typed out.
    let is_margin = |row: &&Row<'_>| row.is_blank() && row.glyphs.len() < drawn_width;
    let above = rows.iter().take_while(is_margin).count();
    let below = rows[above..].iter().rev().take_while(is_margin).count();
    rows.truncate(rows.len() - below);
    rows.drain(..above);
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
    let width = rows.iter().map(|row| row.glyphs.len()).max().unwrap_or(0);
    let is_full = |row: &Row<'_>| trim_start(trim_end(row.glyphs)).len() == width;
    let has_gaps = |row: &Row<'_>| !is_full(row) || row.glyphs.iter().any(|g| g.plain == ' ');
    let is_in_doubt = first.is_blank()
        || last.is_blank()
        || (above > 0 && has_gaps(first))
        || (below > 0 && has_gaps(last))
        || !rows.iter().any(is_full);
    if is_in_doubt {
        warnings.push(Warning::SizeInDoubt { width, height: rows.len() });
    }
}

fn remove_common_indent(rows: &mut [Row<'_>], is_indent: fn(char) -> bool) {
    let drawn = || rows.iter().filter(|row| !row.is_blank());
    let Some(first) = drawn().next() else { return };
    let shared = |row: &Row<'_>| {
        let pairs = row.glyphs.iter().zip(first.glyphs);
        pairs.take_while(|(a, b)| a.plain == b.plain && is_indent(a.plain)).count()
    };
    let indent = drawn().map(shared).min().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.glyphs = row.glyphs.get(indent..).unwrap_or_default());
}
