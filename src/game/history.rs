//! A game's moves, packed four to a byte, and the food that appeared.

use crate::grid::{Cell, Direction};

/// The most steps a history keeps, which is about seven hours at top speed.
pub(crate) const MAX_STEPS: usize = 250_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    packed: Vec<u8>,
    steps: usize,
    foods: Vec<Cell>,
}

impl History {
    pub fn push(&mut self, way: Direction, food: Option<Cell>) {
        if self.steps == MAX_STEPS {
            return;
        }
        if self.steps.is_multiple_of(4) {
            self.packed.push(0);
        }
        self.packed[self.steps / 4] |= (way as u8) << (self.steps % 4 * 2);
        self.steps += 1;
        self.foods.extend(food);
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The move made after `step` others.
    pub fn way(&self, step: usize) -> Direction {
        Direction::ALL[usize::from(self.packed[step / 4] >> (step % 4 * 2) & 3)]
    }

    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        (0..self.steps).map(|step| self.way(step))
    }

    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The first `steps` moves, during which `foods` foods appeared.
    pub fn prefix(&self, steps: usize, foods: usize) -> Self {
        let mut packed = self.packed[..steps.div_ceil(4)].to_vec();
        if let (Some(last), 1..) = (packed.last_mut(), steps % 4) {
            *last &= (1 << (steps % 4 * 2)) - 1;
        }
        Self { packed, steps, foods: self.foods[..foods].to_vec() }
    }
}
