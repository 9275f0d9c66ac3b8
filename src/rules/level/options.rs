//! The choices that turn a level into one game's starting position.

use super::{Fault, Level, LevelError, Setup, blocks};
use crate::rules::grid::{Cell, Grid, Shape};
use crate::rules::random::{Purpose, Random};

/// Changes to a level for one game. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How many random blocks to scatter.
    pub blocks: usize,
    /// How many foods to keep on the board, instead of the level's own number.
    pub foods: Option<usize>,
    /// Join opposite edges, and take away a solid outer wall.
    pub wrap: bool,
    /// Part the edges of a level that wraps.
    pub(crate) no_wrap: bool,
}

impl Level {
    /// The position a game starts from: the options applied and every first food placed.
    pub(crate) fn start(&self, options: Options, seed: u64) -> Result<Self, LevelError> {
        let mut level = match options {
            Options { wrap: true, .. } => self.wrapped()?,
            Options { no_wrap: true, .. } if self.wraps() => Self::new(self.setup.parted())?,
            _ => self.clone(),
        };
        let food_count = options.foods.unwrap_or(level.setup.foods.len()).max(1);
        level.setup.foods = level.foods().take(food_count).collect();
        if options.blocks > 0 {
            level = level.with_blocks(options.blocks, seed)?;
        }
        level.add_foods(food_count, seed);
        Ok(level)
    }

    /// The position a game starts from by the level's own rules, which always suit it.
    pub(crate) fn plain_start(&self, seed: u64) -> Self {
        self.start(Options::default(), seed).expect("only a change of rules can fail")
    }

    /// A box with a short row or a corner cut off still has an outer wall to take away.
    fn wrapped(&self) -> Result<Self, Fault> {
        let squared = self.squared();
        Self::new(if squared.has_outer_wall() { squared.wrapped() } else { self.setup.wrapped() })
    }

    fn with_blocks(&self, count: usize, seed: u64) -> Result<Self, Fault> {
        let tiles = blocks::scatter(self, count, &mut Random::new(seed, Purpose::Blocks, 0))?;
        Self::new(Setup { tiles, ..self.setup.clone() })
    }

    fn add_foods(&mut self, count: usize, seed: u64) {
        let shape = self.shape();
        let mut taken = Grid::filled(shape, false);
        self.snake().iter().chain(&self.setup.foods).for_each(|&cell| taken[cell] = true);
        let mut free: Vec<Cell> = self.arena().iter().copied().filter(|&c| !taken[c]).collect();
        let mut random = Random::new(seed, Purpose::FirstFoods, 0);
        while self.setup.foods.len() < count && !free.is_empty() {
            self.setup.foods.push(free.swap_remove(random.below(free.len())));
        }
        self.setup.foods.sort_by_key(|&food| shape.index(food));
    }
}

impl Setup {
    /// This level with opposite edges joined, and without a solid outer wall.
    pub fn wrapped(&self) -> Self {
        let cut = u16::from(self.has_outer_wall());
        let (width, height) = self.floor_size();
        let moved =
            |cells: &[Cell]| cells.iter().map(|c| Cell::new(c.x - cut, c.y - cut)).collect();
        let tile = |cell: Cell| self.tiles[Cell::new(cell.x + cut, cell.y + cut)];
        Self {
            tiles: Grid::from_fn(Shape { width, height, wrap: true }, tile),
            snake: moved(&self.snake),
            foods: moved(&self.foods),
            ..self.clone()
        }
    }

    /// With its edges parted. A snake that lay across one loses what is behind it.
    pub fn parted(&self) -> Self {
        let mut parted = self.clone();
        parted.tiles.shape.wrap = false;
        parted.drop_loose_tail();
        parted
    }

    /// Cuts the snake where its cells no longer touch.
    pub fn drop_loose_tail(&mut self) {
        let joined = self
            .snake
            .windows(2)
            .take_while(|pair| self.tiles.direction(pair[0], pair[1]).is_some());
        self.snake.truncate(joined.count() + 1);
    }
}
