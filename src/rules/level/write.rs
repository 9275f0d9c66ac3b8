//! A level as clean text, which reads back as the same level.

use std::fmt;

use super::{Level, Setup, Tile};
use crate::rules::grid::{Cell, Direction, Grid};

impl Setup {
    /// The tiles alone, with only `*`, `#` and space.
    pub fn symbols(&self) -> Grid<char> {
        Grid::from_fn(self.tiles.shape, |cell| match self.tiles[cell] {
            Tile::Floor => ' ',
            Tile::Wall => '*',
            Tile::Block => '#',
        })
    }

    /// The map with its snake and food.
    pub fn rows(&self) -> Vec<String> {
        let shape = self.tiles.shape;
        let mut symbols = self.symbols();
        self.foods.iter().for_each(|&food| symbols[food] = '$');
        self.snake.iter().for_each(|&cell| symbols[cell] = 'X');
        let touching = |&cell: &Cell| shape.neighbours(cell).filter(|&c| symbols[c] == 'X').count();
        let is_coiled =
            self.snake.iter().map(touching).sum::<usize>() > 2 * self.snake.len().saturating_sub(1);
        if is_coiled {
            for pair in self.snake.windows(2) {
                symbols[pair[1]] = shape.direction(pair[1], pair[0]).map_or('X', Direction::arrow);
            }
        }
        if let Some(&head) = self.snake.first() {
            symbols[head] = 'H';
        }
        symbols.lines()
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
        let rows = self.rows();
        let wrap = self.tiles.shape.wrap;
        let has = |symbol: char| rows.iter().any(|row| row.contains(symbol));
        let mut settings: Vec<String> = Vec::new();
        if let Some(name) = &self.name {
            let needs_quotes = name.contains("//") || name.starts_with(['"', '“']);
            let quote = if needs_quotes { "\"" } else { "" };
            settings.push(format!("name: {quote}{name}{quote}"));
        }
        settings.extend(self.speed.map(|speed| format!("speed: {speed}")));
        settings.extend(wrap.then(|| "wrap: yes".to_owned()));
        settings.extend((has('#') && !has('*')).then(|| "blocks: yes".to_owned()));
        if !settings.is_empty() {
            writeln!(out, "{}\n", settings.join("\n"))?;
        }
        // Blank edges would be lost to an editor, or be taken for an indent.
        let is_walled = !wrap && rows.iter().all(|row| row.starts_with('*') && row.ends_with('*'));
        let floor = if is_walled { " " } else { "." };
        rows.iter().try_for_each(|row| writeln!(out, "{}", row.replace(' ', floor)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(out)
    }
}
