//! One environment: a game, what the learner sees of it, and the expert's plans.

use std::sync::{Mutex, PoisonError};

use borsh::{BorshDeserialize, BorshSerialize};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use smart_snake::{
    Board, Decision, Direction, Event, Game, Hunger, LevelError, Outcome, Planner, Replay,
};

use crate::maps::{Map, Maps};
use crate::sight::Sight;

/// The action that follows the four directions.
pub const SKIP: usize = Direction::ALL.len();

/// What a number is drawn for. Each draws its own from a seed.
enum Draw {
    NextGame,
    Level,
    OtherFoods,
}

#[derive(Clone)]
pub struct Episode {
    pub maps: Maps,
    pub state: State,
    sight: Sight,
    expert: Expert,
}

/// All of an episode that can't be worked out again.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub struct State {
    game: Game,
    /// The place of its level among those that it was drawn from.
    pub level: usize,
    hunger: Hunger,
    /// The calls of `step`, whether or not they moved the snake.
    turns: u64,
    pub reward: f64,
    has_stalled: bool,
    pub is_truncated: bool,
    pub mask: [i8; SKIP + 1],
    /// The expert's answer for this position. Asking twice could change its plans.
    advice: Option<usize>,
}

/// A copy has no plans yet. The lock is only so that Python's threads may share the episode.
#[derive(Default)]
struct Expert(Mutex<Option<Box<dyn Planner>>>);

impl Clone for Expert {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Episode {
    pub fn new(maps: Maps, seed: u64) -> Result<Self, LevelError> {
        let state = State::new(&maps, seed)?;
        Ok(Self::resume(maps, state))
    }

    pub fn resume(maps: Maps, state: State) -> Self {
        let sight = Sight::new(state.game.board(), maps[state.level].rules.view);
        Self { maps, state, sight, expert: Expert::default() }
    }

    /// Without a seed, the next follows from the last. Other `maps` stay for later games too.
    pub fn reset(&mut self, seed: Option<u64>, maps: Option<&Maps>) -> Result<(), LevelError> {
        let seed = seed.unwrap_or_else(|| draw(self.state.game.seed(), Draw::NextGame));
        self.state = State::new(maps.unwrap_or(&self.maps), seed)?;
        if let Some(maps) = maps {
            self.maps = maps.clone();
        }
        self.maps[self.state.level].show(self.state.game.board(), &mut self.sight);
        self.expert = Expert::default();
        Ok(())
    }

    /// Even the game's own seed gives other foods than its own.
    pub fn change_foods_to_come(&mut self, seed: u64) {
        self.state.game.reseed(draw(seed, Draw::OtherFoods));
    }

    pub fn board(&self) -> &Board {
        self.state.game.board()
    }

    pub fn is_finished(&self) -> bool {
        self.board().is_over() || self.state.is_truncated
    }

    /// `None` while the game could go on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.board().crash() {
            Some(_) => Some(Outcome::Died),
            None if self.board().is_over() => Some(Outcome::Won),
            None => self.state.has_stalled.then_some(Outcome::Stalled),
        }
    }

    pub fn step(&mut self, action: usize) {
        let most_steps = self.map().rules.most_steps;
        let state = &mut self.state;
        let event = match Direction::ALL.get(action) {
            Some(&way) => match state.game.step(way) {
                Event::Ignored => state.game.step(state.game.board().heading().unwrap_or(way)),
                event => event,
            },
            None => state.game.skip(),
        };
        let board = state.game.board();
        self.sight.follow(board, event);
        state.hunger.note(event);
        state.turns += 1;
        state.has_stalled = state.hunger.has_stalled(board);
        state.is_truncated = state.has_stalled || most_steps.is_some_and(|it| state.turns >= it);
        (state.mask, state.advice) = (mask(board), None);
        state.reward = match event {
            Event::Ate | Event::Won | Event::GotHome => 1.0,
            Event::Died(_) => -1.0,
            _ => 0.0,
        };
    }

    pub fn write_bytes(&self, out: &mut [u8]) {
        self.sight.write_bytes(self.board(), out);
    }

    pub fn write_wide(&self, out: &mut [i32]) {
        self.sight.write_wide(self.board(), out);
    }

    /// With skips, a snake that can grow no further skips until the game stalls.
    pub fn expert_action(&mut self) -> usize {
        let (board, map) = (self.state.game.board(), &self.maps[self.state.level]);
        let expert = self.expert.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        *self.state.advice.get_or_insert_with(|| {
            if board.is_over() {
                return Direction::Up as usize;
            }
            let expert = expert.get_or_insert_with(|| map.expert(board));
            if !(map.rules.may_skip && food_grows(board)) {
                return expert.steer(board) as usize;
            }
            if let Decision::Step(way) = expert.decide(board) { way as usize } else { SKIP }
        })
    }

    pub fn replay(&self) -> Replay {
        let game = &self.state.game;
        if self.state.has_stalled { Replay::of_stalled(game) } else { Replay::of(game) }
    }

    fn map(&self) -> &Map {
        &self.maps[self.state.level]
    }
}

impl State {
    fn new(maps: &[Map], seed: u64) -> Result<Self, LevelError> {
        let level = (draw(seed, Draw::Level) % maps.len() as u64) as usize;
        let game = maps[level].start(seed)?;
        Ok(Self {
            mask: mask(game.board()),
            game,
            level,
            hunger: Hunger::default(),
            turns: 0,
            reward: 0.0,
            has_stalled: false,
            is_truncated: false,
            advice: None,
        })
    }
}

/// In the 53 bits that JSON keeps exactly.
fn draw(seed: u64, purpose: Draw) -> u64 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..purpose as usize).for_each(|_| _ = random.next_u64());
    random.next_u64() >> 11
}

fn food_grows(board: &Board) -> bool {
    !board.level().is_course() && !board.level().is_puzzle()
}

/// The ways that move the snake, and then the skip. With no such way all four are allowed, as
/// samplers need one, and a trapped snake is to end its game.
fn mask(board: &Board) -> [i8; SKIP + 1] {
    let ways = board.open_ways().map(i8::from);
    let [up, right, down, left] = if ways == [0; SKIP] { [1; SKIP] } else { ways };
    [up, right, down, left, food_grows(board).into()]
}
