//! What many games share: the levels that they draw from, and the rules of the environment.

use std::sync::{Arc, OnceLock};

use borsh::{BorshDeserialize, BorshSerialize};
use smart_snake::{Board, Game, Level, LevelError, Options, Planner, PlannerKind, Tile};

use crate::planes::{self, cells};
use crate::sight::Sight;
use crate::view;

type Factory = Box<dyn Fn(u64) -> Box<dyn Planner> + Send + Sync>;

/// The environment's arguments, other than its levels.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub struct Rules {
    pub blocks: usize,
    pub foods: Option<usize>,
    pub wrap: bool,
    /// The side of the view from the head. Without one the whole board is seen.
    pub view: Option<usize>,
    pub may_skip: bool,
    pub most_steps: Option<u64>,
}

/// All that an observation's space is made from.
#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub struct Space {
    /// Planes, rows and columns.
    pub shape: (usize, usize, usize),
    /// The most that the body's plane can hold.
    pub room: usize,
}

pub struct Map {
    /// With its edges joined, if the rules ask for that.
    pub level: Level,
    pub rules: Rules,
    /// Of one game's start. Only random blocks make another game's differ.
    sight: Sight,
    experts: OnceLock<Factory>,
}

pub type Maps = Arc<[Map]>;

impl Rules {
    fn options(self) -> Options {
        let mut options = Options::default();
        (options.blocks, options.foods) = (self.blocks, self.foods);
        options
    }
}

impl Map {
    /// It fails if the rules don't suit the level.
    pub fn new(level: Level, rules: Rules) -> Result<Self, LevelError> {
        let sight = Sight::new(Game::new(&level, rules.options(), 0)?.board(), rules.view);
        Ok(Self { level, rules, sight, experts: OnceLock::new() })
    }

    pub fn space(&self) -> Space {
        let level = &self.level;
        match self.rules.view {
            Some(side) => Space { shape: (view::PLANES, side, side), room: u8::MAX.into() },
            None => Space {
                shape: planes::shape(level),
                room: cells(level).filter(|&cell| level.tile(cell) != Tile::Wall).count(),
            },
        }
    }

    pub fn start(&self, seed: u64) -> Result<Game, LevelError> {
        Game::new(&self.level, self.rules.options(), seed)
    }

    /// Turns the last game's sight into one of this game's start.
    pub fn show(&self, start: &Board, sight: &mut Sight) {
        match self.rules.blocks {
            0 => sight.restart(&self.sight, start),
            _ => *sight = Sight::new(start, self.rules.view),
        }
    }

    pub fn expert(&self, board: &Board) -> Box<dyn Planner> {
        let prepare = || PlannerKind::Lanes.prepare(board.level());
        match self.rules.blocks {
            0 => self.experts.get_or_init(prepare)(board.planner_seed()),
            _ => prepare()(board.planner_seed()),
        }
    }
}
