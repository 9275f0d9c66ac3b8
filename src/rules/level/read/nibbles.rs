//! What GNOME Nibbles' levels add: arrows for the starts, warps, and gaps in the wall that wrap.

use super::line::{Glyph, Row, is_drawn};
use crate::rules::grid::{Cell, Direction, Grid};
use crate::rules::level::Warning;

/// The marks of a worm's start, in the order of [`Direction::ALL`].
const STARTS: [char; 4] = ['▲', '▶', '▼', '◀'];

/// The letters that name a map's warps, and the symbol that each becomes. `+` pads a warp. A
/// two-way warp has its letter twice, and a one-way warp's exit has the small letter.
pub(super) struct Warps(Vec<(char, char)>);

impl Warps {
    pub fn find(rows: &[Row<'_>], warnings: &mut Vec<Warning>) -> Self {
        let names = rows.iter().filter(|row| has_drawn_wall(row)).flat_map(|row| {
            let pairs = row.glyphs.windows(2);
            let named =
                pairs.filter(|pair| matches!((pair[0].plain, pair[1].plain), ('+', 'Q'..='Z')));
            named.map(|pair| (row.line.number, pair[1]))
        });
        let names: Vec<(usize, Glyph)> = names.collect();
        let mut digits = '1'..='9';
        let read = |letter: char| match names.iter().filter(|it| it.1.plain == letter).count() {
            0 => None,
            2 => Some((letter, digits.next().unwrap_or(' '))),
            _ => Some((letter, ' ')),
        };
        let warps = Self(('Q'..='Z').filter_map(read).collect());
        let lost = names.iter().find(|(_, name)| warps.symbol(name.plain) == Some(' '));
        warnings.extend(lost.map(|&(line, name)| Warning::Warp { line, column: name.column }));
        warps
    }

    /// What a character is read as, if it is a part of a warp.
    pub fn symbol(&self, plain: char) -> Option<char> {
        self.0.iter().find_map(|&(letter, symbol)| match plain {
            _ if plain == letter => Some(symbol),
            _ => (plain == '+' || plain == letter.to_ascii_lowercase()).then_some(' '),
        })
    }
}

/// Keeps the first arrow as the head, with a neck behind it, and makes floor of the others.
///
/// If it `may_wrap`, gaps that face each other across a map with drawn walls are joined.
pub(super) fn follow_arrows(symbols: &mut Grid<char>, rows: &[Row<'_>], may_wrap: bool) {
    let way_at = |cell: Cell| {
        let glyph = rows[usize::from(cell.y)].glyphs.get(usize::from(cell.x))?;
        Some((cell, Direction::ALL[STARTS.iter().position(|&start| start == glyph.plain)?]))
    };
    let starts: Vec<(Cell, Direction)> = symbols.shape.cells().filter_map(way_at).collect();
    let [(head, way), others @ ..] = &starts[..] else { return };
    others.iter().for_each(|&(cell, _)| symbols[cell] = ' ');
    symbols.shape.wrap |= may_wrap && rows.iter().any(has_drawn_wall) && has_facing_gaps(symbols);
    let shape = symbols.shape;
    let has_body = shape
        .adjacent(*head)
        .any(|cell| matches!(symbols[cell], 'H' | 'X' | '<' | '>' | '^' | 'v'));
    if let Some(neck) = shape.beside(*head, way.opposite())
        && symbols[neck] == ' '
        && !has_body
    {
        symbols[neck] = 'X';
    }
}

fn has_drawn_wall(row: &Row<'_>) -> bool {
    row.glyphs.iter().any(|glyph| is_drawn(glyph.typed))
}

fn has_facing_gaps(symbols: &Grid<char>) -> bool {
    let (width, height) = (symbols.shape.width, symbols.shape.height);
    let is_open = |x: u16, y: u16| symbols[Cell::new(x, y)] != '*';
    (0..width).any(|x| is_open(x, 0) && is_open(x, height - 1))
        || (0..height).any(|y| is_open(0, y) && is_open(width - 1, y))
}
