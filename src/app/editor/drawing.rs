//! The level editor's drawing, with undo and redo.

use crate::app::brush::{Brush, Form, Tool, lead_snake, line};
use crate::rules::daily;
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::{Fault, Level, MAX_SIDE, Setup, Tile, Tiles, check_wrap};
use crate::rules::random::mix;

const UNDO_STEPS: usize = 200;
/// How many surprises in a row undo keeps, so that they never crowd out the work before them.
const SURPRISES_KEPT: usize = 20;
const LEAST_SIDE: u16 = 2;

/// A drag that is under way.
struct Stroke {
    before: Setup,
    start: Cell,
    /// The last cell painted.
    end: Option<Cell>,
}

pub(crate) struct Editor {
    drawing: Setup,
    /// The drawing as it was last opened or saved.
    saved: Option<Setup>,
    /// Whether parting the edges is to put an outer wall round the drawing.
    owes_wall: bool,
    undos: Vec<Setup>,
    redos: Vec<Setup>,
    stroke: Option<Stroke>,
    revision: u64,
    /// The revision that the last surprise made, and how many are in undo before it.
    surprises: Option<(u64, usize)>,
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
            surprises: None,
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

    /// Begins a stroke at `cell`, or drags the one under way to it.
    pub fn paint(&mut self, brush: Brush, cell: Cell) {
        let drawing = &mut self.drawing;
        let begun = || Stroke { before: drawing.clone(), start: cell, end: None };
        let stroke = self.stroke.get_or_insert_with(begun);
        let last = stroke.end.replace(cell);
        match (brush.tool, brush.form, last) {
            _ if last == Some(cell) => return,
            (Tool::Snake, _, None) if drawing.snake.first() != Some(&cell) => {
                drawing.snake.clear();
                lead_snake(drawing, cell);
            }
            // A fast mouse skips cells, so the snake and the pencil walk to the new one.
            (Tool::Snake, ..) => {
                let walk = line(last.unwrap_or(cell), cell);
                walk[1..].iter().for_each(|&step| lead_snake(drawing, step));
            }
            // Portals in a row are halves of as many pairs, so they are painted all at once.
            (tool, Form::Pencil, _) if tool != Tool::Portal => {
                brush.paint(drawing, last.unwrap_or(cell), cell)
            }
            _ => {
                drawing.clone_from(&stroke.before);
                brush.paint(drawing, stroke.start, cell);
            }
        }
        self.revision += 1;
    }

    /// Where the stroke under way began.
    pub fn stroke_start(&self) -> Option<Cell> {
        self.stroke.as_ref().map(|stroke| stroke.start)
    }

    /// Ends a stroke, which becomes one step of undo.
    pub fn lift(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.remember(stroke.before);
        }
    }

    /// Ends a stroke as if it had never begun.
    pub fn abandon_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.drawing = stroke.before;
            self.revision += 1;
        }
    }

    /// Makes any other change, as one step of undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        self.lift();
        let before = self.drawing.clone();
        change(&mut self.drawing);
        self.remember(before);
    }

    /// Swaps the drawing for a generated level with another map.
    pub fn surprise(&mut self, seed: u64) {
        let generated = (0..)
            .map(|attempt: u64| daily::surprise(mix(mix(seed, self.revision), attempt)))
            .find(|generated| generated.tiles != self.drawing.tiles)
            .expect("the attempts never end");
        self.swap_for(generated);
    }

    /// Swaps all but the name for a surprise.
    pub fn swap_for(&mut self, generated: Setup) {
        let run = self.surprises.filter(|&(revision, _)| revision == self.revision);
        let in_undo = run.map_or(0, |(_, earlier)| earlier + 1);
        if in_undo > SURPRISES_KEPT {
            self.undos.remove(self.undos.len() - SURPRISES_KEPT);
        }
        self.owes_wall |= generated.tiles.shape.wrap;
        self.change(|drawing| {
            *drawing = Setup { name: drawing.name.take(), look: drawing.look, ..generated }
        });
        self.surprises = Some((self.revision, in_undo.min(SURPRISES_KEPT)));
    }

    /// Sets the size, keeping the top left. An outer wall moves with the edge.
    pub fn resize(&mut self, width: u16, height: u16) {
        self.change(|drawing| {
            let old = drawing.tiles.shape;
            let wall = u16::from(drawing.is_walled_in());
            let fit = |side: u16| {
                side.clamp(LEAST_SIDE + (2 * wall).max(old.wrap.into()), MAX_SIDE as u16)
            };
            let shape = Shape { width: fit(width), height: fit(height), ..old };
            let is_kept = |cell: &Cell| {
                cell.x + wall < old.width.min(shape.width)
                    && cell.y + wall < old.height.min(shape.height)
            };
            drawing.tiles = Tiles::from_fn(shape, |cell| match cell {
                _ if wall == 1
                    && shape.is_border(cell)
                    && old.contains(cell)
                    && old.is_border(cell) =>
                {
                    drawing.tiles[cell]
                }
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
        tiles: Tiles::from_fn(shape, tile),
        snake: moved(&drawing.snake),
        foods: moved(&drawing.foods),
        ..drawing
    }
}
