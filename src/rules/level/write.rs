//! A level as clean text, which reads back as the same level.

use std::fmt;

use super::{Level, Look, SETTING_KEYS, Setup, Tile, Tiles, read_setup};
use crate::rules::grid::{Cell, Direction, Grid};

impl Tiles {
    /// The map without snake or food.
    pub fn symbols(&self) -> Grid<char> {
        Grid::from_fn(self.shape, |cell| self[cell].symbol())
    }
}

impl Setup {
    /// The map with its snake and food.
    pub fn rows(&self) -> Vec<String> {
        let mut symbols = self.tiles.symbols();
        self.foods.iter().for_each(|&food| symbols[food] = '$');
        self.snake.iter().for_each(|&cell| symbols[cell] = 'X');
        let touching =
            |&cell: &Cell| self.tiles.neighbours(cell).filter(|&c| symbols[c] == 'X').count();
        let is_coiled =
            self.snake.iter().map(touching).sum::<usize>() > 2 * self.snake.len().saturating_sub(1);
        if is_coiled {
            for pair in self.snake.windows(2) {
                symbols[pair[1]] =
                    self.tiles.direction(pair[1], pair[0]).map_or('X', Direction::arrow);
            }
        }
        if let Some(&head) = self.snake.first() {
            symbols[head] = 'H';
        }
        symbols.lines()
    }

    /// The rows as a file holds them: cut off at the level's outline, if that reads back the same.
    pub(super) fn file_rows(&self) -> Vec<String> {
        let rows: Vec<String> = self.rows().iter().map(|row| row.trim_end().to_owned()).collect();
        let is_closed = rows.iter().all(|row| row.ends_with('*'));
        let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
        let read_back = || read_setup(rows.join("\n").as_bytes());
        if is_closed && is_ragged && read_back().is_ok_and(|read| read.tiles == self.tiles) {
            rows
        } else {
            self.full_rows()
        }
    }

    /// Rows of one length. Blank edges get dots, as an editor would strip their spaces.
    pub(super) fn full_rows(&self) -> Vec<String> {
        let rows = self.rows();
        let is_edge = |c: char| c == '*' || c.is_ascii_digit();
        let is_walled = !self.tiles.shape.wrap
            && rows[0].contains('*')
            && rows.iter().all(|row| row.starts_with(is_edge) && row.ends_with(is_edge));
        if is_walled { rows } else { rows.iter().map(|row| row.replace(' ', ".")).collect() }
    }

    /// Each setting's key, and its value if a file has to give one.
    pub(super) fn settings(&self) -> [(&'static str, Option<String>); SETTING_KEYS.len()] {
        let quoted = |name: &String| {
            let needs_quotes = name.contains("//") || name.starts_with(['"', '“']);
            if needs_quotes { format!("\"{name}\"") } else { name.clone() }
        };
        let has = |tile: Tile| self.tiles.has(tile);
        let top = self.tiles.symbols().lines().swap_remove(0);
        let looks_walled = top.starts_with('#') && top.ends_with('#') && !top.contains('*');
        let switch = |is_on: bool| is_on.then(|| "yes".to_owned());
        [
            ("name", self.name.as_ref().map(quoted)),
            ("speed", self.speed.map(|speed| speed.to_string())),
            ("wrap", switch(self.tiles.shape.wrap)),
            ("blocks", switch(looks_walled || has(Tile::Block) && !has(Tile::Wall))),
            ("puzzle", switch(self.is_puzzle)),
            ("look", (self.look != Look::default()).then(|| self.look.name().to_owned())),
        ]
    }
}

impl Grid<char> {
    pub fn lines(&self) -> Vec<String> {
        let row = |y: u16| (0..self.shape.width).map(|x| self[Cell::new(x, y)]).collect();
        (0..self.shape.height).map(row).collect()
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(key, value): (&str, Option<String>)| Some(format!("{key}: {}\n", value?));
        let settings: String = self.settings().into_iter().filter_map(line).collect();
        if !settings.is_empty() {
            writeln!(out, "{settings}")?;
        }
        let rows = self.file_rows().join("\n");
        let reads_back = || {
            let read = read_setup(format!("{settings}{rows}").as_bytes());
            read.is_ok_and(|read| read.tiles == self.tiles)
        };
        if self.tiles.pieces().next().is_none() || reads_back() {
            return writeln!(out, "{rows}");
        }
        // A top row such as `MOM` would be taken for a title, but not in an array.
        let quoted: String = self.full_rows().iter().map(|row| format!("\"{row}\",\n")).collect();
        writeln!(out, "{{\n{quoted}}}")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(out)
    }
}
