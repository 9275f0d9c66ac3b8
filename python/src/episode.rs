//! One environment: a game, what the learner sees of it, and the expert's view.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use smart_snake::{
    Board, Cell, Direction, Event, Game, Hunger, Level, LevelError, Options, Planner, PlannerKind,
    Replay, Tile,
};

/// The planes of an observation, in order.
enum Plane {
    Wall,
    Body,
    Head,
    Food,
    Block,
    Portal,
    Key,
    Gate,
    Burrow,
    Mouse,
    Plate,
    Bridge,
    Ice,
}

/// Only a level that has one of a course's pieces has their planes.
pub fn plane_count(level: &Level) -> usize {
    let last = if level.has_pieces() { Plane::Ice } else { Plane::Gate };
    last as usize + 1
}

type Factory = Box<dyn Fn(u64) -> Box<dyn Planner> + Send + Sync>;

/// What all the games of a batch share.
pub struct Rules {
    level: Level,
    options: Options,
    experts: OnceLock<Factory>,
}

pub struct Episode {
    rules: Arc<Rules>,
    game: Game,
    hunger: Hunger,
    pub has_stalled: bool,
    pub mask: [i8; 4],
    /// The planes without snake or food. They change only when a key is taken or ice breaks.
    scenery: Vec<u8>,
    /// Only so that Python's threads may share the episode is this behind a lock.
    expert: Mutex<Option<Box<dyn Planner>>>,
    /// The expert's answer for this position. Asking twice could change its plans.
    advice: Option<Direction>,
}

impl Rules {
    pub fn new(level: Level, options: Options) -> Arc<Self> {
        Arc::new(Self { level, options, experts: OnceLock::new() })
    }
}

impl Episode {
    pub fn new(rules: &Arc<Rules>, seed: u64) -> Result<Self, LevelError> {
        let game = Game::new(&rules.level, rules.options, seed)?;
        Ok(Self {
            rules: Arc::clone(rules),
            scenery: scenery(game.board()),
            mask: mask(game.board()),
            has_stalled: false,
            game,
            hunger: Hunger::default(),
            expert: Mutex::default(),
            advice: None,
        })
    }

    /// Without a seed, the next follows from the last, in the 53 bits that JSON keeps exactly.
    pub fn reset(&mut self, seed: Option<u64>) -> Result<(), LevelError> {
        let next = || Xoshiro256PlusPlus::seed_from_u64(self.game.seed()).next_u64() >> 11;
        *self = Self::new(&self.rules, seed.unwrap_or_else(next))?;
        Ok(())
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// Returns the reward.
    pub fn step(&mut self, way: Direction) -> f64 {
        let event = match self.game.step(way) {
            Event::Ignored => self.game.step(self.board().straightened(way)),
            event => event,
        };
        self.hunger.note(event);
        (self.mask, self.has_stalled) = (mask(self.board()), self.hunger.has_stalled(self.board()));
        self.advice = None;
        let is_on_ice = self.board().level().tile(self.board().head()) == Tile::Ice;
        if is_on_ice || matches!(event, Event::TookKey | Event::OpenedGates) {
            self.scenery = scenery(self.board());
        }
        match event {
            Event::Ate | Event::Won | Event::GotHome => 1.0,
            Event::Died(_) => -1.0,
            _ => 0.0,
        }
    }

    /// Adds the planes to `out`. `T` must be able to hold the snake's length.
    pub fn observe<T: From<u8> + TryFrom<usize>>(&self, out: &mut Vec<T>) {
        let (board, start) = (self.board(), out.len());
        out.extend(self.scenery.iter().map(|&value| T::from(value)));
        let mut mark = |plane: Plane, cell: Cell, value: usize| {
            if let Ok(value) = T::try_from(value) {
                out[start + place(board.level(), plane, cell)] = value;
            }
        };
        board.snake().rev().zip(1..).for_each(|(cell, left)| mark(Plane::Body, cell, left));
        board.foods().iter().for_each(|&food| mark(Plane::Food, food, 1));
        board.mice().for_each(|mouse| mark(Plane::Mouse, mouse, 1));
        mark(Plane::Head, board.head(), 1);
    }

    pub fn expert_action(&mut self) -> Direction {
        let (board, rules) = (self.game.board(), &self.rules);
        let prepare = || PlannerKind::Lanes.prepare(board.level());
        // Random blocks make each game's map another.
        let new = || match rules.options.blocks {
            0 => rules.experts.get_or_init(prepare)(board.planner_seed()),
            _ => prepare()(board.planner_seed()),
        };
        let expert = self.expert.get_mut().unwrap_or_else(PoisonError::into_inner);
        *self.advice.get_or_insert_with(|| match board.is_over() {
            true => Direction::Up,
            false => expert.get_or_insert_with(new).steer(board),
        })
    }

    pub fn replay(&self) -> Replay {
        if self.has_stalled { Replay::of_stalled(&self.game) } else { Replay::of(&self.game) }
    }
}

/// The ways that move the snake. With none, all are allowed, as samplers need at least one.
fn mask(board: &Board) -> [i8; 4] {
    let mask = Direction::ALL.map(|way| board.is_open(way).into());
    if mask == [0; 4] { [1; 4] } else { mask }
}

fn place(level: &Level, plane: Plane, Cell { x, y }: Cell) -> usize {
    let (width, height) = (usize::from(level.width()), usize::from(level.height()));
    (plane as usize * height + usize::from(y)) * width + usize::from(x)
}

pub fn cells(level: &Level) -> impl Iterator<Item = Cell> {
    (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| Cell::new(x, y)))
}

fn scenery(board: &Board) -> Vec<u8> {
    let level = board.level();
    let mut planes =
        vec![0; plane_count(level) * usize::from(level.width()) * usize::from(level.height())];
    for cell in cells(level) {
        let (plane, value) = match board.tile(cell) {
            Tile::Wall => (Plane::Wall, 1),
            Tile::Block => (Plane::Block, 1),
            Tile::Portal(digit) => (Plane::Portal, digit),
            Tile::Key => (Plane::Key, 1),
            Tile::Gate => (Plane::Gate, 1),
            Tile::Burrow => (Plane::Burrow, 1),
            Tile::Plate => (Plane::Plate, 1),
            Tile::Bridge => (Plane::Bridge, 1),
            Tile::Ice => (Plane::Ice, 1),
            _ => continue,
        };
        planes[place(level, plane, cell)] = value;
    }
    planes
}
