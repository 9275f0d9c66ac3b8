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
}

impl Level {
    /// The position a game starts from: the options applied and every first food placed.
    pub(crate) fn start(&self, options: Options, seed: u64) -> Result<Self, LevelError> {
        let mut level = if options.wrap { Self::new(wrapped(&self.setup))? } else { self.clone() };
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
        let mut level = self.clone();
        level.setup.foods = self.foods().collect();
        level.add_foods(self.setup.foods.len().max(1), seed);
        level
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

fn wrapped(setup: &Setup) -> Setup {
    let old = setup.tiles.shape;
    let cut = u16::from(setup.has_outer_wall());
    let shape = Shape { width: old.width - 2 * cut, height: old.height - 2 * cut, wrap: true };
    let moved = |cells: &[Cell]| cells.iter().map(|c| Cell::new(c.x - cut, c.y - cut)).collect();
    Setup {
        tiles: Grid::from_fn(shape, |cell| setup.tiles[Cell::new(cell.x + cut, cell.y + cut)]),
        snake: moved(&setup.snake),
        foods: moved(&setup.foods),
        ..setup.clone()
    }
}
