//! The rules: a position, and what one step does to it.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::rules::grid::{Cell, Direction, Grid, Shape};
use crate::rules::level::{Level, Tile};

pub(crate) const POINTS_PER_MEAL: u64 = 100;

/// What one step or skip did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The snake moved one cell.
    Moved,
    /// The snake moved onto food and grew.
    Ate,
    /// That meal reached the goal.
    Won,
    /// The snake died where it stood.
    Died(Cause),
    /// A block stopped the snake, and nothing moved.
    Blocked,
    /// The step led back into the neck, or the game was over, so it wasn't made.
    Ignored,
    /// The food was taken off the board and grew anew.
    Skipped,
}

/// What killed the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It ran into a wall or off the map.
    Wall,
    /// It ran into itself.
    Body,
    /// It ran into a block with only blocks and its neck round it.
    Blocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Died { cause: Cause, way: Direction },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Nothing,
    Snake,
    Food,
}

/// A position: all that a player can see, and nothing of where food will fall next.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    level: Arc<Level>,
    snake: VecDeque<Cell>,
    foods: Vec<Cell>,
    contents: Grid<Content>,
    /// Arena cells that hold neither snake nor food.
    vacancies: usize,
    steps: u64,
    skips: u64,
    ending: Option<Ending>,
}

impl Board {
    pub(crate) fn new(level: Arc<Level>) -> Self {
        let mut board = Self {
            snake: level.snake().iter().copied().collect(),
            foods: Vec::new(),
            contents: Grid::filled(level.shape(), Content::Nothing),
            vacancies: level.arena().len(),
            steps: 0,
            skips: 0,
            ending: None,
            level: Arc::clone(&level),
        };
        level.snake().iter().for_each(|&cell| board.put(cell, Content::Snake));
        level.foods().for_each(|food| board.add_food(food));
        board
    }

    /// The position the game started from, with any random blocks and its first food.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The snake's cells, head first.
    pub fn snake(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        self.snake.iter().copied()
    }

    /// The snake's first cell.
    pub fn head(&self) -> Cell {
        self.snake[0]
    }

    /// The snake's last cell.
    pub fn tail(&self) -> Cell {
        self.snake[self.snake.len() - 1]
    }

    /// The number of cells in the snake.
    pub fn length(&self) -> usize {
        self.snake.len()
    }

    /// The food on the board.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// Steps made so far. One that a block stopped doesn't count.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Skips made so far.
    pub fn skips(&self) -> u64 {
        self.skips
    }

    /// A seed for a planner. It comes from the starting position alone, so unlike the game's
    /// own seed it tells nothing of the food to come.
    pub fn planner_seed(&self) -> u64 {
        self.level.fingerprint()
    }

    /// 100 points for each meal.
    pub fn score(&self) -> u64 {
        self.meals() as u64 * POINTS_PER_MEAL
    }

    /// Whether the snake has won or died.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// The direction from the neck to the head. A snake of one cell has none.
    pub fn heading(&self) -> Option<Direction> {
        self.shape().direction(*self.snake.get(1)?, self.head())
    }

    /// What a step would do, without making it.
    pub fn preview(&self, way: Direction) -> Event {
        let Some(next) = self.shape().step(self.head(), way) else {
            return if self.is_over() { Event::Ignored } else { Event::Died(Cause::Wall) };
        };
        match (self.level.tile(next), self.contents[next]) {
            _ if self.is_over() || self.snake.get(1) == Some(&next) => Event::Ignored,
            (Tile::Wall, _) => Event::Died(Cause::Wall),
            (Tile::Block, _) if self.is_boxed_in() => Event::Died(Cause::Blocks),
            (Tile::Block, _) => Event::Blocked,
            (_, Content::Snake) if next != self.tail() => Event::Died(Cause::Body),
            (_, Content::Food) if self.length() + 1 >= self.level.goal() => Event::Won,
            (_, Content::Food) => Event::Ate,
            _ => Event::Moved,
        }
    }

    /// Makes a step. After a meal the caller adds the next food, if [`Self::wants_food`].
    pub(crate) fn advance(&mut self, way: Direction) -> Event {
        let event = self.preview(way);
        match event {
            Event::Ignored | Event::Blocked | Event::Skipped => return event,
            Event::Died(cause) => self.ending = Some(Ending::Died { cause, way }),
            Event::Won => self.ending = Some(Ending::Won),
            Event::Moved | Event::Ate => {}
        }
        self.steps += 1;
        if let (Some(next), Event::Moved | Event::Ate | Event::Won) =
            (self.shape().step(self.head(), way), event)
        {
            if event == Event::Moved {
                self.put(self.tail(), Content::Nothing);
                self.snake.pop_back();
            } else {
                self.foods.retain(|&food| food != next);
            }
            self.put(next, Content::Snake);
            self.snake.push_front(next);
        }
        event
    }

    /// Begins a skip: takes the food away, and says how many the caller is to add.
    pub(crate) fn wither(&mut self) -> usize {
        let foods = std::mem::take(&mut self.foods);
        foods.iter().for_each(|&food| self.put(food, Content::Nothing));
        self.skips += 1;
        foods.len()
    }

    pub(crate) fn wants_food(&self, after: Event) -> bool {
        after == Event::Ate && self.vacancies > 0
    }

    /// Whether food may appear on this cell.
    pub(crate) fn is_vacant(&self, cell: Cell) -> bool {
        self.shape().contains(cell)
            && self.level.in_arena(cell)
            && self.contents[cell] == Content::Nothing
    }

    pub(crate) fn add_food(&mut self, cell: Cell) {
        self.put(cell, Content::Food);
        self.foods.push(cell);
    }

    /// Whether a step this way moves the snake.
    pub(crate) fn is_open(&self, way: Direction) -> bool {
        matches!(self.preview(way), Event::Moved | Event::Ate | Event::Won)
    }

    pub(crate) fn has_free_way(&self) -> bool {
        Direction::ALL.into_iter().any(|way| self.is_open(way))
    }

    /// The food nearest the head by Manhattan distance, or the head's cell if there is none.
    pub(crate) fn nearest_food(&self) -> Cell {
        let distance = |&food: &Cell| self.shape().distance(self.head(), food);
        self.foods.iter().copied().min_by_key(distance).unwrap_or(self.head())
    }

    /// Steps and skips together, which tells one position of a game from another.
    pub(crate) fn moves(&self) -> u64 {
        self.steps + self.skips
    }

    pub(crate) fn meals(&self) -> usize {
        self.length() - self.level.snake().len()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(crate) fn shape(&self) -> Shape {
        self.contents.shape
    }

    pub(crate) fn shared_level(&self) -> &Arc<Level> {
        &self.level
    }

    fn put(&mut self, cell: Cell, content: Content) {
        let old = std::mem::replace(&mut self.contents[cell], content);
        if self.level.in_arena(cell) {
            self.vacancies += usize::from(content == Content::Nothing);
            self.vacancies -= usize::from(old == Content::Nothing);
        }
    }

    fn is_boxed_in(&self) -> bool {
        Direction::ALL.into_iter().all(|way| {
            self.shape().step(self.head(), way).is_some_and(|cell| {
                self.level.tile(cell) == Tile::Block || self.snake.get(1) == Some(&cell)
            })
        })
    }
}
