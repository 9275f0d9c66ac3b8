//! The rules of a round: a position with several snakes, and what one step of them all does to it.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::rules::field::{Ahead, Body, Field};
use crate::rules::game::{Cause, Event, Stride};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Level;

/// A round lasts at most this many steps for each arena cell.
const STEPS_PER_CELL: u64 = 10;

/// What a step did to each seat's snake, unless that was out already.
pub(crate) type Strides = Vec<Option<Stride>>;

/// What one snake does on a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Choice {
    /// Back into the neck is straight on.
    Step(Direction),
    Forfeit,
}

/// What a snake ran into. The numbers are seats: places in the round's list of snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Obstacle {
    Wall,
    Body(usize),
    Head(usize),
}

/// How a snake left the board.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Wreck {
    /// The snake as it lay before its last step.
    pub body: Body,
    pub step: u64,
    /// `None` for a forfeit.
    pub crash: Option<(Direction, Obstacle)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum End {
    Won(usize),
    Drawn,
}

/// All that a player can see, and nothing of where food will fall next.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct RoundBoard {
    field: Field,
    /// Empty once a snake is out.
    snakes: Vec<Body>,
    wrecks: Vec<Option<Wreck>>,
    target: usize,
    steps: u64,
    end: Option<End>,
}

impl End {
    /// How a round with snakes of these lengths has ended, if it has. One that is out has none.
    pub fn of(lengths: &[usize], target: usize, is_out_of_time: bool) -> Option<Self> {
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let is_last = is_out_of_time || lengths.iter().filter(|&&length| length > 0).count() < 2;
        let mut leaders = (0..lengths.len()).filter(|&seat| lengths[seat] == longest);
        match (leaders.next(), leaders.next()) {
            (Some(leader), None) if is_last || longest >= target => Some(Self::Won(leader)),
            _ => is_last.then_some(Self::Drawn),
        }
    }
}

impl Choice {
    pub fn letter(self) -> char {
        if let Self::Step(way) = self { way.letter() } else { 'F' }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Direction::from_letter(letter).map(Self::Step).or((letter == 'F').then_some(Self::Forfeit))
    }
}

impl RoundBoard {
    /// The level gives the map, the arena and the first food. Its own snake is left off.
    pub fn new(level: Arc<Level>, snakes: Vec<Body>, target: usize) -> Self {
        let field = Field::new(level, snakes.iter().flatten().copied());
        Self { field, wrecks: vec![None; snakes.len()], snakes, target, steps: 0, end: None }
    }

    pub fn level(&self) -> &Level {
        self.field.level()
    }

    /// Each seat's snake, which is empty if it is out.
    pub fn snakes(&self) -> &[Body] {
        &self.snakes
    }

    /// The seats of the snakes that are on the board.
    pub fn living(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.snakes.len()).filter(|&seat| !self.snakes[seat].is_empty())
    }

    pub fn wreck(&self, seat: usize) -> Option<&Wreck> {
        self.wrecks[seat].as_ref()
    }

    /// What a snake ran into, if it has crashed. A forfeit is no crash.
    pub fn crash(&self, seat: usize) -> Option<Cause> {
        Some(match self.wreck(seat)?.crash?.1 {
            Obstacle::Wall => Cause::Wall,
            Obstacle::Body(_) => Cause::Body,
            Obstacle::Head(_) => Cause::Head,
        })
    }

    /// A snake's length now, or as it went out.
    pub fn length(&self, seat: usize) -> usize {
        self.wreck(seat).map_or(&self.snakes[seat], |wreck| &wreck.body).len()
    }

    pub fn foods(&self) -> &[Cell] {
        self.field.foods()
    }

    /// The length that wins.
    pub fn target(&self) -> usize {
        self.target
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// After this many steps the longest snake wins.
    pub fn most_steps(&self) -> u64 {
        STEPS_PER_CELL * self.level().arena().len() as u64
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The way that leads a snake straight on, unless it is out.
    pub fn heading(&self, seat: usize) -> Option<Direction> {
        let snake = &self.snakes[seat];
        self.level().tiles().heading(*snake.get(1)?, snake[0])
    }

    /// What a living snake would meet, if no other eats or moves its head there.
    pub fn ahead(&self, seat: usize, way: Direction) -> Ahead {
        let is_tail = |cell: Cell| self.snakes.iter().any(|snake| snake.back() == Some(&cell));
        self.field.ahead(&self.snakes[seat], way, is_tail)
    }

    /// The choice as it would be carried out.
    pub fn straightened(&self, seat: usize, choice: Choice) -> Choice {
        let back = self.heading(seat).map(Direction::opposite);
        match choice {
            Choice::Step(way) if Some(way) == back => Choice::Step(way.opposite()),
            choice => choice,
        }
    }

    /// Steps every living snake. Returns what that did, and how many foods the caller is to add.
    pub fn advance(&mut self, choice_of: impl Fn(usize) -> Choice) -> (Strides, usize) {
        if self.end.is_some() {
            return (Vec::new(), 0);
        }
        self.steps += 1;
        let start = |seat: usize| {
            Some((self.heading(seat)?, *self.snakes[seat].back()?, self.length(seat)))
        };
        let starts: Vec<_> = (0..self.snakes.len()).map(start).collect();
        let mut ways: Vec<(usize, Direction)> = Vec::new();
        for seat in self.living().collect::<Vec<usize>>() {
            match self.straightened(seat, choice_of(seat)) {
                Choice::Step(way) => ways.push((seat, way)),
                Choice::Forfeit => self.take_off(seat, None),
            }
        }
        let foods = self.foods().len();
        self.move_all(&ways);
        let lengths: Vec<usize> = self.snakes.iter().map(Body::len).collect();
        self.end = End::of(&lengths, self.target, self.steps == self.most_steps());
        let stride = |(seat, start): (usize, Option<(Direction, Cell, usize)>)| {
            let (heading, old_tail, length) = start?;
            let (event, way) = match self.wreck(seat).map(|wreck| wreck.crash) {
                Some(Some((way, _))) => (Event::Died(self.crash(seat)?), way),
                Some(None) => (Event::Died(Cause::Forfeit), heading),
                None if self.length(seat) > length => (Event::Ate, self.heading(seat)?),
                None => (Event::Moved, self.heading(seat)?),
            };
            Some(Stride { event, way, old_tail })
        };
        let eaten = if self.end.is_some() { 0 } else { foods - self.foods().len() };
        (starts.into_iter().enumerate().map(stride).collect(), eaten.min(self.field.vacancies()))
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn add_food(&mut self, cell: Cell) {
        self.field.add_food(cell);
    }

    fn move_all(&mut self, ways: &[(usize, Direction)]) {
        let eats = |seat: usize, way: Direction| matches!(self.ahead(seat, way), Ahead::Food(_));
        let leaves = |cell: Cell| {
            ways.iter()
                .any(|&(seat, way)| self.snakes[seat].back() == Some(&cell) && !eats(seat, way))
        };
        let meet = |&(seat, way): &(usize, Direction)| {
            (seat, self.field.ahead(&self.snakes[seat], way, leaves))
        };
        let meetings: Vec<(usize, Ahead)> = ways.iter().map(meet).collect();
        let obstacles: Vec<Option<Obstacle>> =
            meetings.iter().map(|&meeting| self.obstacle(meeting, &meetings)).collect();
        // Every tail has left before any head arrives.
        for ((&(seat, way), &(_, ahead)), obstacle) in ways.iter().zip(&meetings).zip(obstacles) {
            match (obstacle, ahead) {
                (Some(obstacle), _) => self.take_off(seat, Some((way, obstacle))),
                (None, Ahead::Floor(_)) => self.field.lift_tail(&mut self.snakes[seat]),
                (None, _) => {}
            }
        }
        for (seat, ahead) in meetings {
            match ahead {
                Ahead::Food(cell) if self.snakes[seat].is_empty() => self.field.take_food(cell),
                Ahead::Food(cell) | Ahead::Floor(cell) if !self.snakes[seat].is_empty() => {
                    self.field.push_head(&mut self.snakes[seat], cell)
                }
                _ => {}
            }
        }
    }

    fn obstacle(&self, (seat, ahead): (usize, Ahead), all: &[(usize, Ahead)]) -> Option<Obstacle> {
        let length = |seat: usize| self.snakes[seat].len();
        match ahead {
            Ahead::Neck | Ahead::Wall | Ahead::Block => Some(Obstacle::Wall),
            Ahead::Snake(cell) => {
                self.snakes.iter().position(|snake| snake.contains(&cell)).map(Obstacle::Body)
            }
            Ahead::Food(_) | Ahead::Floor(_) | Ahead::Key(_) => {
                let met = all.iter().filter(|other| other.0 != seat && other.1 == ahead);
                let longest = met.map(|other| other.0).max_by_key(|&other| length(other));
                longest.filter(|&other| length(other) >= length(seat)).map(Obstacle::Head)
            }
        }
    }

    fn take_off(&mut self, seat: usize, crash: Option<(Direction, Obstacle)>) {
        let snake = &mut self.snakes[seat];
        self.wrecks[seat] = Some(Wreck { body: snake.clone(), step: self.steps, crash });
        (0..snake.len()).for_each(|_| self.field.lift_tail(snake));
    }
}
