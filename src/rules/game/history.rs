//! A game's steps, packed four to a byte, its skips, and the food that appeared.

use borsh::{BorshDeserialize, BorshSerialize};

use super::Board;
use super::board::Move;
use crate::rules::grid::{Cell, Direction};

/// The most moves a history keeps, which is about seven hours at top speed.
pub(crate) const MAX_MOVES: usize = 250_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct History {
    packed: Vec<u8>,
    steps: usize,
    /// The number of steps made before each skip.
    skips: Vec<usize>,
    foods: Vec<Cell>,
}

impl History {
    /// Adds a move, and the food that appeared after it.
    pub fn push(&mut self, made: Move, foods: &[Cell]) {
        if self.len() == MAX_MOVES {
            return;
        }
        self.foods.extend(foods);
        let Move::Step(way) = made else { return self.skips.push(self.steps) };
        if self.steps.is_multiple_of(4) {
            self.packed.push(0);
        }
        self.packed[self.steps / 4] |= (way as u8) << (self.steps % 4 * 2);
        self.steps += 1;
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn skips(&self) -> usize {
        self.skips.len()
    }

    /// Steps and skips together.
    pub fn len(&self) -> usize {
        self.steps + self.skips.len()
    }

    /// The move made from this board of the game, unless it is the last.
    pub fn move_from(&self, board: &Board) -> Option<Move> {
        self.move_after(board.steps() as usize, board.skips() as usize)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let (mut steps, mut skips) = (0, 0);
        std::iter::from_fn(move || {
            let next = self.move_after(steps, skips)?;
            *(if next == Move::Skip { &mut skips } else { &mut steps }) += 1;
            Some(next)
        })
    }

    /// The moves as a replay spells them.
    pub fn letters(&self) -> String {
        self.moves().map(Move::letter).collect()
    }

    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The moves that led to this board of the game, during which `foods` foods appeared.
    pub fn up_to(&self, board: &Board, foods: usize) -> Self {
        let steps = board.steps() as usize;
        let mut packed = self.packed[..steps.div_ceil(4)].to_vec();
        if let (Some(last), 1..) = (packed.last_mut(), steps % 4) {
            *last &= (1 << (steps % 4 * 2)) - 1;
        }
        let skips = self.skips[..board.skips() as usize].to_vec();
        Self { packed, steps, skips, foods: self.foods[..foods].to_vec() }
    }

    fn move_after(&self, steps: usize, skips: usize) -> Option<Move> {
        if self.skips.get(skips) == Some(&steps) {
            return Some(Move::Skip);
        }
        let way = || Direction::ALL[usize::from(self.packed[steps / 4] >> (steps % 4 * 2) & 3)];
        (steps < self.steps).then(|| Move::Step(way()))
    }
}
