//! The rules: a position, and what one step does to it.

use std::fmt;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::rules::field::{Ahead, Body, Field};
use crate::rules::grid::{Cell, Direction, Shape};
use crate::rules::level::{Level, Setup, Stage, Tile, Tiles};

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
    /// The snake moved onto a key, and no gate opened.
    TookKey,
    /// The snake moved onto the last key within reach, and gates opened.
    OpenedGates,
    /// The snake moved onto the burrow with no food left, and won.
    GotHome,
}

impl Event {
    /// Whether the head went into another cell.
    pub fn is_move(self) -> bool {
        self.is_meal()
            || matches!(self, Self::Moved | Self::TookKey | Self::OpenedGates | Self::GotHome)
    }

    /// Whether the snake grew.
    pub(crate) fn is_meal(self) -> bool {
        matches!(self, Self::Ate | Self::Won)
    }

    /// Whether it ends a hunger, as a key does too.
    pub(crate) fn is_gain(self) -> bool {
        self.is_move() && self != Self::Moved
    }
}

/// What killed the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Cause {
    /// It ran into a wall or off the map.
    Wall,
    /// It ran into itself, or into another snake.
    Body,
    /// It ran into a block with only blocks and its neck round it.
    Blocks,
    /// In a round between several snakes, it was taken off for making no move.
    Forfeit,
    /// In a round, it met the head of a snake that was at least as long.
    Head,
}

impl Cause {
    /// The word for it in the bot protocol and in reports.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Body => "body",
            Self::Blocks => "blocks",
            Self::Forfeit => "forfeit",
            Self::Head => "head",
        }
    }
}

/// What a step did to one snake, with all that a picture needs to glide through it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stride {
    pub event: Event,
    pub way: Direction,
    pub old_tail: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Ending {
    Won,
    Died { cause: Cause, way: Direction },
}

/// A position: all that a player can see, and nothing of where food will fall next.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Board {
    field: Field,
    snake: Body,
    steps: u64,
    skips: u64,
    ending: Option<Ending>,
}

impl Board {
    pub(crate) fn new(level: Arc<Level>) -> Self {
        let snake: Body = level.snake().iter().copied().collect();
        let field = Field::new(level, snake.iter().copied());
        Self { field, snake, steps: 0, skips: 0, ending: None }
    }

    /// The position the game started from, with any random blocks and its first food.
    pub fn level(&self) -> &Level {
        self.field.level()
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

    /// The food on the board, mice included.
    pub fn foods(&self) -> &[Cell] {
        self.field.foods()
    }

    /// The food that hops away from the head.
    pub fn mice(&self) -> impl Iterator<Item = Cell> + Clone {
        self.foods().iter().copied().filter(|&food| self.field.has_mouse(food))
    }

    /// Whether the snake or a mouse lies on a plate, so that the head may enter a bridge.
    pub fn is_plate_pressed(&self) -> bool {
        self.field.is_plate_pressed()
    }

    /// The tile at `cell` now. It is floor where a key has been taken, a gate has opened or a mouse
    /// began. It is wall where ice has broken, and past the edge.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.shape().contains(cell) { self.field.tile(cell) } else { Tile::Wall }
    }

    /// The keys that the snake can get to and has yet to take. The last of them opens the gates.
    pub fn keys(&self) -> &[Cell] {
        self.field.keys()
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
        self.level().fingerprint()
    }

    /// 100 points for each meal.
    pub fn score(&self) -> u64 {
        self.meals() as u64 * POINTS_PER_MEAL
    }

    /// Whether the snake has won or died.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// What killed the snake, if it has died.
    pub fn crash(&self) -> Option<Cause> {
        if let Some(Ending::Died { cause, .. }) = self.ending { Some(cause) } else { None }
    }

    /// The step that a program's choice stands for: back into the neck is straight on.
    pub fn straightened(&self, way: Direction) -> Direction {
        if self.ahead(way) == Ahead::Neck { self.heading().unwrap_or(way) } else { way }
    }

    /// The direction that leads straight on, away from the neck. A snake of one cell has none.
    pub fn heading(&self) -> Option<Direction> {
        self.level().tiles().heading(*self.snake.get(1)?, self.head())
    }

    /// What a step would do, without making it.
    pub fn preview(&self, way: Direction) -> Event {
        self.event_of(self.ahead(way))
    }

    /// Makes a step. The caller then adds the next food, if [`Self::wants_food`].
    pub(crate) fn advance(&mut self, way: Direction) -> Event {
        let ahead = self.ahead(way);
        let event = self.event_of(ahead);
        match event {
            Event::Ignored | Event::Blocked | Event::Skipped => return event,
            Event::Died(cause) => self.ending = Some(Ending::Died { cause, way }),
            Event::Won | Event::GotHome => self.ending = Some(Ending::Won),
            Event::Moved | Event::Ate | Event::TookKey | Event::OpenedGates => {}
        }
        self.steps += 1;
        let (Ahead::Floor(next) | Ahead::Food(next) | Ahead::Key(next)) = ahead else {
            return event;
        };
        let may_have_pieces = !self.level().kind().food_grows();
        if may_have_pieces {
            self.field.begin_stir(next);
        }
        if !event.is_meal() {
            self.field.lift_tail(&mut self.snake);
        }
        self.field.push_head(&mut self.snake, next);
        if let Ahead::Key(_) = ahead {
            self.field.take_key(next);
        }
        if may_have_pieces {
            self.field.scare_mice(next);
        }
        event
    }

    /// Makes a recorded move. `None` if its new food is missing, or on a cell that is taken.
    pub(crate) fn repeat(
        &mut self,
        made: Move,
        mut next_food: impl FnMut() -> Option<Cell>,
    ) -> Option<Event> {
        let event = if let Move::Step(way) = made { self.advance(way) } else { Event::Skipped };
        let new_foods =
            if made == Move::Skip { self.wither() } else { self.wants_food(event).into() };
        for _ in 0..new_foods {
            self.add_food(next_food().filter(|&food| self.field.is_vacant(food))?);
        }
        Some(event)
    }

    /// Begins a skip: takes the food away, and says how many the caller is to add.
    pub(crate) fn wither(&mut self) -> usize {
        self.skips += 1;
        // Food that lay behind a gate may find no room on this side.
        self.field.wither().min(self.field.vacancies())
    }

    pub(crate) fn wants_food(&self, after: Event) -> bool {
        let is_due = after == Event::Ate || after == Event::OpenedGates && self.foods().is_empty();
        is_due && self.field.vacancies() > 0 && self.level().kind().food_grows()
    }

    pub(crate) fn stage(&self) -> &Stage {
        self.field.stage()
    }

    pub(crate) fn stage_number(&self) -> usize {
        self.field.stage_number()
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    pub(crate) fn add_food(&mut self, cell: Cell) {
        self.field.add_food(cell);
    }

    /// Whether a step this way moves the snake.
    pub fn is_open(&self, way: Direction) -> bool {
        self.preview(way).is_move()
    }

    /// [`Self::is_open`] for each of [`Direction::ALL`], in less time.
    pub fn open_ways(&self) -> [bool; 4] {
        let plain = self.field.plainly_open_ways(&self.snake).filter(|_| !self.is_over());
        plain.unwrap_or_else(|| Direction::ALL.map(|way| self.is_open(way)))
    }

    pub(crate) fn has_free_way(&self) -> bool {
        self.open_ways().contains(&true)
    }

    /// The food or key nearest the head by Manhattan distance. With none it is the burrow, or else
    /// the head's cell.
    pub(crate) fn nearest_food(&self) -> Cell {
        let distance = |&food: &Cell| self.shape().distance(self.head(), food);
        let is_in_play =
            |food: &&Cell| self.keys().is_empty() || self.stage().arena.contains(**food);
        self.foods()
            .iter()
            .filter(is_in_play)
            .chain(self.keys())
            .copied()
            .min_by_key(distance)
            .or(self.level().burrow())
            .unwrap_or(self.head())
    }

    /// The burrow, once no food is left.
    pub(crate) fn open_burrow(&self) -> Option<Cell> {
        self.level().burrow().filter(|_| self.foods().is_empty())
    }

    /// Steps and skips together, which tells one position of a game from another.
    pub(crate) fn moves(&self) -> u64 {
        self.steps + self.skips
    }

    pub(crate) fn meals(&self) -> usize {
        self.length() - self.level().snake().len()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(crate) fn shape(&self) -> Shape {
        self.level().shape()
    }

    pub(crate) fn shared_level(&self) -> &Arc<Level> {
        self.field.level()
    }

    #[inline(always)]
    fn ahead(&self, way: Direction) -> Ahead {
        self.field.ahead(&self.snake, way, |cell| cell == self.tail())
    }

    #[inline(always)]
    fn event_of(&self, ahead: Ahead) -> Event {
        match ahead {
            _ if self.is_over() => Event::Ignored,
            Ahead::Neck => Event::Ignored,
            Ahead::Wall => Event::Died(Cause::Wall),
            Ahead::Block if self.is_boxed_in() => Event::Died(Cause::Blocks),
            Ahead::Block => Event::Blocked,
            Ahead::Snake(_) => Event::Died(Cause::Body),
            Ahead::Food(_) if self.level().burrow().is_some() => Event::Ate,
            Ahead::Food(_) if self.length() + 1 >= self.level().goal() => Event::Won,
            Ahead::Food(_) => Event::Ate,
            Ahead::Key(_) if self.field.is_at_last_key() => Event::OpenedGates,
            Ahead::Key(_) => Event::TookKey,
            Ahead::Floor(next) if self.open_burrow() == Some(next) => Event::GotHome,
            Ahead::Floor(_) => Event::Moved,
        }
    }

    #[cold]
    fn is_boxed_in(&self) -> bool {
        Direction::ALL.into_iter().all(|way| matches!(self.ahead(way), Ahead::Block | Ahead::Neck))
    }
}

/// The position as the rows of a level.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_mouse = |cell: Cell| self.field.has_mouse(cell);
        let tile = |cell: Cell| if is_mouse(cell) { Tile::Mouse } else { self.tile(cell) };
        let foods = self.foods().iter().copied().filter(|&food| !is_mouse(food)).collect();
        let bare = Setup::bare(Tiles::from_fn(self.shape(), tile));
        let now = Setup { snake: self.snake().collect(), foods, ..bare };
        now.rows().iter().try_for_each(|row| writeln!(out, "{row}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Step(Direction),
    Skip,
}

impl Move {
    pub fn letter(self) -> char {
        match self {
            Self::Step(way) => way.letter(),
            Self::Skip => 'S',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        if letter == 'S' {
            Some(Self::Skip)
        } else {
            Direction::from_letter(letter).map(Self::Step)
        }
    }
}
