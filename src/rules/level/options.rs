//! The choices that turn a level into one game's starting position.

use super::vacancies::Vacancies;
use super::{Fault, Level, LevelError, Setup, Tile, Tiles, blocks};
use crate::rules::grid::{Cell, Shape};
use crate::rules::random::{Purpose, Random};

/// Changes to a level for one game. The default changes nothing, and none applies to a course
/// or a puzzle.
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
            _ if !self.kind().food_grows() => return Ok(self.clone()),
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

    /// The last stage, without keys, and with wall for the gates that never open.
    pub(crate) fn for_rounds(&self) -> Result<Self, Fault> {
        if !self.kind().food_grows() {
            return Err(Fault::RoundWithoutGrowth);
        }
        let tiles = Tiles::from_fn(self.shape(), |cell| match self.last_stage().tiles[cell] {
            Tile::Key => Tile::Floor,
            Tile::Gate => Tile::Wall,
            tile => tile,
        });
        Ok(Self { is_ragged: self.is_ragged, ..Self::new(Setup { tiles, ..self.setup.clone() })? })
    }

    /// The level as [`Options::wrap`] makes it. Many games start sooner from this than with that.
    pub fn wrapped(&self) -> Result<Self, LevelError> {
        if !self.kind().food_grows() {
            return Ok(self.clone());
        }
        // A box with a short row or a corner cut off still has an outer wall to take away.
        let squared = self.squared();
        let setup = if squared.has_outer_wall() { &squared } else { &self.setup };
        Ok(Self::new(setup.wrapped())?)
    }

    fn with_blocks(&self, count: usize, seed: u64) -> Result<Self, Fault> {
        let tiles = blocks::scatter(self, count, &mut Random::new(seed, Purpose::Blocks, 0))?;
        Self::new(Setup { tiles, ..self.setup.clone() })
    }

    fn add_foods(&mut self, count: usize, seed: u64) {
        let shape = self.shape();
        let taken = || self.keys().iter().chain(self.snake()).chain(&self.setup.foods).copied();
        // A snake that starts in a corridor has no arena yet, so its food waits behind a gate.
        let stages = self.layout.stages.iter();
        let mut vacancies = stages.map(|stage| Vacancies::new(stage.arena.cells(), taken()));
        let is_floor = |&cell: &Cell| self.setup.tiles[cell] == Tile::Floor;
        let has_floor = |free: &Vacancies<'_>| free.iter().any(|cell| is_floor(&cell));
        let mut free = vacancies.find(has_floor).unwrap_or_default();
        let mut random = Random::new(seed, Purpose::FirstFoods, 0);
        while self.setup.foods.len() < count && free.len() > 0 {
            // Gates stay in the draw: without them, a stored seed would place its food elsewhere.
            let cell = free.swap_remove(random.below(free.len()));
            self.setup.foods.extend(Some(cell).filter(is_floor));
        }
        self.setup.foods.sort_by_key(|&food| shape.index(food));
    }
}

impl Setup {
    /// This level with opposite edges joined, and without a solid outer wall.
    pub fn wrapped(&self) -> Self {
        let cut = u16::from(self.has_outer_wall());
        let Shape { width, height, .. } = self.tiles.shape;
        let (width, height) = (width.saturating_sub(2 * cut), height.saturating_sub(2 * cut));
        let moved =
            |cells: &[Cell]| cells.iter().map(|c| Cell::new(c.x - cut, c.y - cut)).collect();
        let tile = |cell: Cell| self.tiles[Cell::new(cell.x + cut, cell.y + cut)];
        Self {
            tiles: Tiles::from_fn(Shape { width, height, wrap: true }, tile),
            snake: moved(&self.snake),
            foods: moved(&self.foods),
            ..self.clone()
        }
    }

    /// With its edges parted. A snake that lay across one loses what is behind it.
    pub fn parted(&self) -> Self {
        let tiles =
            Tiles::from_fn(Shape { wrap: false, ..self.tiles.shape }, |cell| self.tiles[cell]);
        let mut parted = Self { tiles, ..self.clone() };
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
