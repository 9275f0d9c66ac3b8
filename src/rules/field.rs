//! What lies on a level, and the step that every snake makes over it: alone, or among others.

use std::collections::VecDeque;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::rules::grid::{Cell, Direction, Grid};
use crate::rules::level::{Level, Stage, Tile};
use crate::rules::random::Random;

/// A snake's cells, head first.
pub(crate) type Body = VecDeque<Cell>;

/// The order in which the mice round a head hop.
pub(crate) const HOP_ORDER: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// What a head meets on a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ahead {
    Neck,
    Wall,
    Block,
    Snake(Cell),
    Food(Cell),
    Key(Cell),
    Floor(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
enum Content {
    Nothing,
    Snake,
    Food,
    Key,
    Mouse,
    /// Where the tail has left thin ice.
    Water,
}

/// What the last step did to a course's pieces, for a picture to glide through.
#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Stir {
    /// From where to where each mouse hopped.
    pub hops: Vec<(Cell, Cell)>,
    pub has_caught_mouse: bool,
    pub was_plate_pressed: bool,
}

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Field {
    level: Arc<Level>,
    /// Apples and mice.
    foods: Vec<Cell>,
    stir: Stir,
    contents: Grid<Content>,
    /// The place of the present stage among the level's, and the keys that are left in it.
    stage: usize,
    keys: Vec<Cell>,
    /// Cells of the stage's arena that hold nothing.
    vacancies: usize,
}

impl Field {
    /// A field with the level's food, and these cells taken by snakes.
    pub fn new(level: Arc<Level>, snakes: impl IntoIterator<Item = Cell>) -> Self {
        let mut field = Self {
            foods: Vec::new(),
            stir: Stir::default(),
            contents: Grid::filled(level.shape(), Content::Nothing),
            stage: 0,
            keys: level.stages()[0].lock.keys.clone(),
            vacancies: level.stages()[0].arena.cells().len(),
            level: Arc::clone(&level),
        };
        for cell in snakes {
            field.put(cell, Content::Snake);
        }
        level.foods().for_each(|food| field.add_food(food));
        level.keys().iter().for_each(|&key| field.put(key, Content::Key));
        for &mouse in level.mice() {
            field.put(mouse, Content::Mouse);
            field.foods.push(mouse);
        }
        field
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    pub fn has_mouse(&self, cell: Cell) -> bool {
        self.contents[cell] == Content::Mouse
    }

    /// Whether the snake or a mouse lies on this cell.
    pub fn is_weighed_on(&self, cell: Cell) -> bool {
        matches!(self.contents[cell], Content::Snake | Content::Mouse)
    }

    /// Whether the bridges may be entered.
    pub fn is_plate_pressed(&self) -> bool {
        self.level.plates().iter().any(|&plate| self.is_weighed_on(plate))
    }

    pub fn stir(&self) -> &Stir {
        &self.stir
    }

    pub fn stage_number(&self) -> usize {
        self.stage
    }

    pub fn stage(&self) -> &Stage {
        &self.level.stages()[self.stage]
    }

    /// The keys that the head can reach and has yet to take.
    pub fn keys(&self) -> &[Cell] {
        &self.keys
    }

    /// The tile as it is now. It is floor where a key has been taken or a gate has opened, and wall
    /// where ice has broken. Mice are among the food.
    pub fn tile(&self, cell: Cell) -> Tile {
        match (self.stage().tiles[cell], self.contents[cell]) {
            (Tile::Key, Content::Key) => Tile::Key,
            (Tile::Key | Tile::Mouse, _) => Tile::Floor,
            (Tile::Ice, Content::Snake | Content::Water) => Tile::Wall,
            (tile, _) => tile,
        }
    }

    /// Whether taking a key now would open gates.
    pub fn is_at_last_key(&self) -> bool {
        self.keys.len() == 1 && !self.stage().lock.gates.is_empty()
    }

    pub fn vacancies(&self) -> usize {
        self.vacancies
    }

    /// A cell that a tail `leaves` on the same step counts as floor.
    #[inline(always)]
    pub fn ahead(&self, snake: &Body, way: Direction, leaves: impl Fn(Cell) -> bool) -> Ahead {
        let Some(next) = self.level.tiles().step(snake[0], way) else { return Ahead::Wall };
        match (self.stage().tiles[next], self.contents[next]) {
            _ if snake.get(1) == Some(&next) => Ahead::Neck,
            (Tile::Wall | Tile::Portal(_) | Tile::Gate, _) => Ahead::Wall,
            (Tile::Block, _) => Ahead::Block,
            (_, Content::Snake) if !leaves(next) => Ahead::Snake(next),
            (Tile::Ice, Content::Snake | Content::Water) => Ahead::Wall,
            (Tile::Bridge, _) if !self.is_plate_pressed() => Ahead::Wall,
            (_, Content::Food | Content::Mouse) => Ahead::Food(next),
            (_, Content::Key) => Ahead::Key(next),
            _ => Ahead::Floor(next),
        }
    }

    /// Whether each way is open, if only floor, wall and a snake that stays lie round its head.
    /// That is the usual case, and this answers it several times as fast as `ahead`.
    pub fn plainly_open_ways(&self, snake: &Body) -> Option<[bool; 4]> {
        let (shape, head, tail) = (self.contents.shape, snake[0], snake[snake.len() - 1]);
        // A tail that is the neck can't be followed.
        if shape.is_border(head) || snake.len() > 2 && shape.distance(head, tail) == 1 {
            return None;
        }
        let (tiles, contents) = (self.stage().tiles.around(head), self.contents.around(head));
        let is_open = |way: usize| (tiles[way] == Tile::Floor) & (contents[way] != Content::Snake);
        let is_plain = tiles.iter().all(|tile| matches!(tile, Tile::Floor | Tile::Wall));
        is_plain.then(|| std::array::from_fn(is_open))
    }

    /// The first half of a step, which a snake that eats leaves out.
    pub fn lift_tail(&mut self, snake: &mut Body) {
        if let Some(tail) = snake.pop_back() {
            let is_ice = self.level.tiles()[tail] == Tile::Ice;
            self.put(tail, if is_ice { Content::Water } else { Content::Nothing });
        }
    }

    /// The second half of a step. It eats any food that is there.
    pub fn push_head(&mut self, snake: &mut Body, cell: Cell) {
        self.take_food(cell);
        self.put(cell, Content::Snake);
        snake.push_front(cell);
    }

    /// Notes that the head has come onto a key. After the stage's last, the next stage begins.
    pub fn take_key(&mut self, cell: Cell) {
        if self.is_at_last_key() {
            self.stage += 1;
            self.keys = self.stage().lock.keys.clone();
            self.vacancies =
                self.stage().arena.cells().iter().filter(|&&it| self.is_vacant(it)).count();
        }
        self.keys.retain(|&key| key != cell);
    }

    /// Notes how the pieces stand before the head goes into this cell.
    pub fn begin_stir(&mut self, next: Cell) {
        self.stir = Stir {
            hops: Vec::new(),
            has_caught_mouse: self.has_mouse(next),
            was_plate_pressed: self.is_plate_pressed(),
        };
    }

    /// Each mouse beside the head hops straight away from it, if that cell is free.
    pub fn scare_mice(&mut self, head: Cell) {
        let shape = self.contents.shape;
        for way in HOP_ORDER {
            if let Some(mouse) = shape.beside(head, way).filter(|&cell| self.has_mouse(cell))
                && let Some(hop) = shape.beside(mouse, way)
                && self.stage().tiles[hop].suits_mouse()
                && self.contents[hop] == Content::Nothing
            {
                self.put(mouse, Content::Nothing);
                self.put(hop, Content::Mouse);
                self.foods.iter_mut().filter(|food| **food == mouse).for_each(|food| *food = hop);
                self.stir.hops.push((mouse, hop));
            }
        }
    }

    pub fn take_food(&mut self, cell: Cell) {
        if matches!(self.contents[cell], Content::Food | Content::Mouse) {
            self.foods.retain(|&food| food != cell);
            self.put(cell, Content::Nothing);
        }
    }

    /// Takes all the food away, and says how much there was.
    pub fn wither(&mut self) -> usize {
        let foods = std::mem::take(&mut self.foods);
        foods.iter().for_each(|&food| self.put(food, Content::Nothing));
        foods.len()
    }

    /// Whether food may appear on this cell.
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.contents.shape.contains(cell)
            && self.stage().arena.contains(cell)
            && self.contents[cell] == Content::Nothing
    }

    /// Any of the vacant cells, of which there must be one, with equal chance.
    pub fn random_vacancy(&self, random: &mut Random) -> Cell {
        let arena = self.stage().arena.cells();
        loop {
            let cell = arena[random.below(arena.len())];
            if self.is_vacant(cell) {
                return cell;
            }
        }
    }

    pub fn add_food(&mut self, cell: Cell) {
        self.put(cell, Content::Food);
        self.foods.push(cell);
    }

    #[inline]
    fn put(&mut self, cell: Cell, content: Content) {
        let old = std::mem::replace(&mut self.contents[cell], content);
        if self.stage().arena.contains(cell) {
            self.vacancies += usize::from(content == Content::Nothing);
            self.vacancies -= usize::from(old == Content::Nothing);
        }
    }
}
