//! The level editor's drawing, with undo and redo.

use crate::rules::grid::{Cell, Grid, Shape};
use crate::rules::level::{Fault, Level, MAX_SIDE, Setup, Tile, check_wrap};

const UNDO_STEPS: usize = 200;
const LEAST_SIDE: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Wall,
    Block,
    Food,
    Snake,
    Erase,
}

pub(crate) struct Editor {
    drawing: Setup,
    /// The drawing as it was last opened or saved.
    saved: Option<Setup>,
    /// Whether parting the edges is to put an outer wall round the drawing.
    owes_wall: bool,
    undos: Vec<Setup>,
    redos: Vec<Setup>,
    /// The drawing before the stroke that is under way, and the last cell painted.
    stroke: Option<(Setup, Cell)>,
    revision: u64,
}

impl Editor {
    pub fn new(drawing: Setup) -> Self {
        Self {
            saved: Some(drawing.clone()),
            owes_wall: !drawing.has_outer_wall(),
            drawing,
            undos: vec![],
            redos: vec![],
            stroke: None,
            revision: 0,
        }
    }

    pub fn drawing(&self) -> &Setup {
        &self.drawing
    }

    /// Changes whenever the drawing may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn has_unsaved_work(&self) -> bool {
        Some(&self.drawing) != self.saved.as_ref()
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.drawing.clone());
    }

    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// The drawing as a level. Like a file, one without a snake is given one.
    pub fn level(&self) -> Result<Level, Fault> {
        let mut setup = self.drawing.clone();
        if setup.snake.is_empty() {
            setup.snake = setup.safe_snake().ok_or(Fault::NoArena { short_rows: false })?;
        }
        Level::new(setup)
    }

    /// Paints up to `cell`, from the last cell of this stroke if there is one.
    pub fn paint(&mut self, tool: Tool, cell: Cell) {
        let (before, mut at) = match self.stroke.take() {
            Some(stroke) => stroke,
            None => {
                let before = self.drawing.clone();
                if tool == Tool::Snake && self.drawing.snake.first() != Some(&cell) {
                    self.drawing.snake.clear();
                }
                self.paint_cell(tool, cell);
                (before, cell)
            }
        };
        // A fast mouse skips cells, so walk to the new one.
        let start = at;
        let (across, down) =
            (u32::from(start.x.abs_diff(cell.x)), u32::from(start.y.abs_diff(cell.y)));
        while at != cell {
            let (x, y) = (u32::from(start.x.abs_diff(at.x)), u32::from(start.y.abs_diff(at.y)));
            let toward = |from: u16, to: u16| if to > from { from + 1 } else { from - 1 };
            if (2 * x + 1) * down < (2 * y + 1) * across {
                at.x = toward(at.x, cell.x);
            } else {
                at.y = toward(at.y, cell.y);
            }
            self.paint_cell(tool, at);
        }
        self.stroke = Some((before, cell));
    }

    /// Ends a stroke, which becomes one step of undo.
    pub fn lift(&mut self) {
        if let Some((before, _)) = self.stroke.take() {
            self.remember(before);
        }
    }

    /// Makes any other change, as one step of undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        self.lift();
        let before = self.drawing.clone();
        change(&mut self.drawing);
        self.remember(before);
    }

    /// Sets the size, keeping the top left. An outer wall moves with the edge.
    pub fn resize(&mut self, width: u16, height: u16) {
        self.change(|drawing| {
            let old = drawing.tiles.shape;
            let wall = u16::from(drawing.has_outer_wall());
            let fit = |side: u16| {
                side.clamp(LEAST_SIDE + (2 * wall).max(old.wrap.into()), MAX_SIDE as u16)
            };
            let shape = Shape { width: fit(width), height: fit(height), ..old };
            let is_kept = |cell: &Cell| {
                cell.x + wall < old.width.min(shape.width)
                    && cell.y + wall < old.height.min(shape.height)
            };
            drawing.tiles = Grid::from_fn(shape, |cell| match cell {
                _ if wall == 1 && shape.is_border(cell) => Tile::Wall,
                _ if is_kept(&cell) => drawing.tiles[cell],
                _ => Tile::Floor,
            });
            drawing.foods.retain(is_kept);
            drawing.snake.retain(is_kept);
            drawing.drop_loose_tail();
        });
    }

    /// Joins or parts the edges. Joining takes away a solid outer wall, and parting brings it back.
    pub fn toggle_wrap(&mut self) -> Result<(), Fault> {
        let changed = match (self.drawing.tiles.shape.wrap, self.owes_wall) {
            (true, true) => walled(self.drawing.parted()),
            (true, false) => self.drawing.parted(),
            (false, _) => {
                let wrapped = self.drawing.wrapped();
                check_wrap(wrapped.tiles.shape)?;
                self.owes_wall = self.drawing.has_outer_wall();
                wrapped
            }
        };
        self.change(|drawing| *drawing = changed);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        self.lift();
        if let Some(earlier) = self.undos.pop() {
            self.redos.push(std::mem::replace(&mut self.drawing, earlier));
            self.revision += 1;
        }
    }

    pub fn redo(&mut self) {
        self.lift();
        if let Some(later) = self.redos.pop() {
            self.undos.push(std::mem::replace(&mut self.drawing, later));
            self.revision += 1;
        }
    }

    fn remember(&mut self, before: Setup) {
        if before != self.drawing {
            self.undos.drain(..self.undos.len().saturating_sub(UNDO_STEPS - 1));
            self.undos.push(before);
            self.redos.clear();
            self.revision += 1;
        }
    }

    fn paint_cell(&mut self, tool: Tool, cell: Cell) {
        self.revision += 1;
        let Setup { tiles, snake, foods, .. } = &mut self.drawing;
        let shape = tiles.shape;
        let in_snake = snake.iter().position(|&part| part == cell);
        if tool == Tool::Snake {
            let follows_head =
                snake.first().is_none_or(|&head| shape.direction(head, cell).is_some());
            match in_snake {
                // Going back over the neck takes the last cell off again.
                Some(1) => drop(snake.remove(0)),
                None if follows_head && tiles[cell] == Tile::Floor => {
                    snake.insert(0, cell);
                    foods.retain(|&food| food != cell);
                }
                _ => {}
            }
            return;
        }
        match in_snake {
            Some(0) => drop(snake.remove(0)),
            Some(place) => snake.truncate(place),
            None => {}
        }
        tiles[cell] = match tool {
            Tool::Wall => Tile::Wall,
            Tool::Block => Tile::Block,
            _ => Tile::Floor,
        };
        match (foods.binary_search_by_key(&shape.index(cell), |&food| shape.index(food)), tool) {
            (Err(place), Tool::Food) => foods.insert(place, cell),
            (Ok(place), Tool::Wall | Tool::Block | Tool::Erase) => drop(foods.remove(place)),
            _ => {}
        }
    }
}

/// The drawing inside a new outer wall, if there is room for one.
fn walled(drawing: Setup) -> Setup {
    let old = drawing.tiles.shape;
    if usize::from(old.width.max(old.height)) + 2 > MAX_SIDE {
        return drawing;
    }
    let shape = Shape { width: old.width + 2, height: old.height + 2, ..old };
    let moved =
        |cells: &[Cell]| cells.iter().map(|cell| Cell::new(cell.x + 1, cell.y + 1)).collect();
    let tile = |cell: Cell| {
        if shape.is_border(cell) {
            Tile::Wall
        } else {
            drawing.tiles[Cell::new(cell.x - 1, cell.y - 1)]
        }
    };
    Setup {
        tiles: Grid::from_fn(shape, tile),
        snake: moved(&drawing.snake),
        foods: moved(&drawing.foods),
        ..drawing
    }
}
