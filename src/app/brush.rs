//! What a stroke paints: the cells of its form, and their mirror images.

use crate::rules::grid::{Cell, Grid, Shape};
use crate::rules::level::{PORTAL_DIGITS, Setup, Tile, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Wall,
    Block,
    Food,
    Snake,
    Erase,
    Portal,
    Key,
    Gate,
    Burrow,
    Mouse,
    Plate,
    Bridge,
    Ice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Pencil,
    Line,
    Rectangle,
    SolidRectangle,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    LeftRight,
    TopBottom,
}

/// The axes about which strokes are mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mirror([bool; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brush {
    pub tool: Tool,
    pub form: Form,
    pub mirror: Mirror,
}

impl Tool {
    /// What it leaves under whatever else it draws. Portals get their digits later.
    pub fn tile(self) -> Tile {
        match self {
            Self::Food | Self::Snake | Self::Erase | Self::Portal => Tile::Floor,
            Self::Wall => Tile::Wall,
            Self::Block => Tile::Block,
            Self::Key => Tile::Key,
            Self::Gate => Tile::Gate,
            Self::Burrow => Tile::Burrow,
            Self::Mouse => Tile::Mouse,
            Self::Plate => Tile::Plate,
            Self::Bridge => Tile::Bridge,
            Self::Ice => Tile::Ice,
        }
    }

    /// Whether a level has only one, so that it has no forms and no mirror images.
    pub fn is_single(self) -> bool {
        matches!(self, Self::Snake | Self::Burrow)
    }

    /// Whether it lies on the floor, rather than being a part of it.
    fn is_loose(self) -> bool {
        matches!(self, Self::Food | Self::Key | Self::Mouse)
    }
}

impl Mirror {
    pub fn has(self, axis: Axis) -> bool {
        self.0[axis as usize]
    }

    pub(super) fn toggle(&mut self, axis: Axis) {
        self.0[axis as usize] ^= true;
    }

    /// The other cells that are painted along with this one.
    pub fn images(self, shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
        let x = if self.has(Axis::LeftRight) { shape.width - 1 - cell.x } else { cell.x };
        let y = if self.has(Axis::TopBottom) { shape.height - 1 - cell.y } else { cell.y };
        let images = [Cell::new(x, cell.y), Cell::new(cell.x, y), Cell::new(x, y)];
        images.into_iter().filter(move |&image| image != cell)
    }
}

impl Brush {
    /// Paints a drag between two cells with any tool but the snake.
    pub(super) fn paint(self, drawing: &mut Setup, from: Cell, to: Cell) {
        if self.tool == Tool::Burrow {
            return move_burrow(drawing, to);
        }
        let shape = drawing.tiles.shape;
        let mut is_snake = Grid::filled(shape, false);
        drawing.snake.iter().for_each(|&cell| is_snake[cell] = true);
        // The snake has no mirror image to erase, and strewn food shouldn't make holes.
        let is_spared = |cell: Cell| match self.tool {
            tool if tool.is_loose() => is_snake[cell] || !drawing.tiles[cell].is_open(),
            Tool::Erase | Tool::Portal => is_snake[cell],
            _ => false,
        };
        let is_strewn = self.tool.is_loose() && self.form != Form::Pencil;
        let mut is_painted = Grid::filled(shape, false);
        let cells = self.form.cells(&drawing.tiles, from, to);
        for &cell in &cells {
            is_painted[cell] |= !(is_strewn && is_spared(cell));
            for image in self.mirror.images(shape, cell) {
                is_painted[image] |= !is_spared(image);
            }
        }
        if self.tool == Tool::Portal {
            let images =
                |&cell: &Cell| [cell].into_iter().chain(self.mirror.images(shape, cell)).collect();
            let portals = name_portals(&drawing.tiles, cells.iter().map(images), &mut is_painted);
            cover(drawing, Tool::Erase, &is_painted);
            portals.into_iter().for_each(|(cell, portal)| drawing.tiles.set(cell, portal));
        } else {
            cover(drawing, self.tool, &is_painted);
        }
        drawing.drop_loose_tail();
    }
}

impl Form {
    fn cells(self, tiles: &Tiles, from: Cell, to: Cell) -> Vec<Cell> {
        let columns = from.x.min(to.x)..=from.x.max(to.x);
        let rows = from.y.min(to.y)..=from.y.max(to.y);
        let solid = rows.flat_map(|y: u16| columns.clone().map(move |x: u16| Cell::new(x, y)));
        let is_rim = |cell: &Cell| [from, to].iter().any(|end| cell.x == end.x || cell.y == end.y);
        match self {
            Self::Pencil | Self::Line => line(from, to),
            Self::Rectangle => solid.filter(is_rim).collect(),
            Self::SolidRectangle => solid.collect(),
            Self::Fill => {
                let is_alike = |cell: Cell| tiles[cell] == tiles[from];
                // A fill doesn't go through portals.
                let patch = Tiles::blank(tiles.shape).flood(
                    &[from],
                    &mut Grid::filled(tiles.shape, false),
                    is_alike,
                );
                patch.iter().map(|reached| reached.cell).collect()
            }
        }
    }
}

/// Each cell shares a side with the one before, so that a line of wall has no gaps.
pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let apart = |cell: Cell| -> (u32, u32) {
        (from.x.abs_diff(cell.x).into(), from.y.abs_diff(cell.y).into())
    };
    let toward = |at: u16, end: u16| if end > at { at + 1 } else { at - 1 };
    let (across, down) = apart(to);
    let step = |&at: &Cell| {
        let (x, y) = apart(at);
        (at != to).then(|| {
            if (2 * x + 1) * down < (2 * y + 1) * across {
                Cell::new(toward(at.x, to.x), at.y)
            } else {
                Cell::new(at.x, toward(at.y, to.y))
            }
        })
    };
    std::iter::successors(Some(from), step).collect()
}

/// Gives digits to the painted cells, which come in groups of mirror images. A cell and its image
/// are twins; one by itself is the twin of a lone portal, or else begins a pair. Cells that are
/// portals already, or for which no digit is left, are painted no more.
fn name_portals(
    tiles: &Tiles,
    groups: impl Iterator<Item = Vec<Cell>>,
    is_painted: &mut Grid<bool>,
) -> Vec<(Cell, Tile)> {
    let standing = |count: usize| {
        let stands = move |portal: &Tile| {
            tiles.portals().iter().filter(|&&it| tiles[it] == *portal).count() == count
        };
        PORTAL_DIGITS.map(Tile::Portal).filter(stands)
    };
    let (mut lone, mut unused, mut named) = (standing(1), standing(0), Vec::new());
    for mut group in groups {
        group.retain(|&cell| {
            std::mem::take(&mut is_painted[cell]) && !tiles.portals().contains(&cell)
        });
        for twins in group.chunks(2) {
            let portal = if twins.len() == 1 {
                lone.next().or_else(|| unused.next())
            } else {
                unused.next()
            };
            named.extend(twins.iter().filter_map(|&cell| Some((cell, portal?))));
        }
    }
    named.iter().for_each(|&(cell, _)| is_painted[cell] = true);
    named
}

/// It goes only onto bare floor, so that dragging it about rubs nothing out.
fn move_burrow(Setup { tiles, snake, foods, .. }: &mut Setup, to: Cell) {
    if tiles[to] == Tile::Floor && !snake.contains(&to) && !foods.contains(&to) {
        let old: Vec<Cell> = tiles.all(Tile::Burrow).collect();
        old.into_iter().for_each(|cell| tiles.set(cell, Tile::Floor));
        tiles.set(to, Tile::Burrow);
    }
}

/// Of a snake that is painted over, the foremost piece is left.
fn cover(drawing: &mut Setup, tool: Tool, is_painted: &Grid<bool>) {
    let Setup { tiles, snake, foods, .. } = drawing;
    let mut pieces = snake.split(|&cell| is_painted[cell]);
    *snake = pieces.find(|piece| !piece.is_empty()).unwrap_or_default().to_vec();
    foods.retain(|&food| !is_painted[food]);
    for cell in is_painted.cells_where(|&is_painted| is_painted) {
        tiles.set(cell, tool.tile());
        foods.extend((tool == Tool::Food).then_some(cell));
    }
    foods.sort_by_key(|&food| tiles.shape.index(food));
}

/// Leads the snake's head onto `cell`, if it can go there.
pub(super) fn lead_snake(drawing: &mut Setup, cell: Cell) {
    let Setup { tiles, snake, foods, .. } = drawing;
    let follows_head = snake.first().is_none_or(|&head| tiles.direction(head, cell).is_some());
    match snake.iter().position(|&part| part == cell) {
        // Going back over the neck takes the last cell off again.
        Some(1) => drop(snake.remove(0)),
        None if follows_head && tiles[cell].is_open() => {
            snake.insert(0, cell);
            tiles.set(cell, Tile::Floor);
            foods.retain(|&food| food != cell);
        }
        _ => {}
    }
}
