//! Randomness that is the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What a generator is for. Each purpose draws its own numbers from a game's seed.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Blocks = 1,
    FirstFoods = 2,
    Meal = 3,
    Planner = 4,
    Benchmark = 5,
    Skip = 6,
    Design = 7,
    Calendar = 8,
    Gates = 9,
    Puzzle = 10,
    Bonus = 11,
}

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The generator for the `number`th use of `purpose` in the game with this seed.
    pub fn new(seed: u64, purpose: Purpose, number: u64) -> Self {
        let seed = mix(mix(seed, purpose as u64), number);
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number below `bound`. rand's own ranges may change between its versions.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// A uniform number in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// Roughly exponential, with mean 1. Read off a float's exponent, since `ln` rounds
    /// differently from one platform to the next.
    pub fn exponential(&mut self) -> f32 {
        let below_one = 1.0_f32.to_bits() - (self.unit() + f32::EPSILON / 2.0).to_bits();
        below_one as f32 / (1.5 * (1 << 23) as f32)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Folds `value` into `hash`, with SplitMix64's finaliser.
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    let mut bits = hash.wrapping_add(value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// Cuts a seed to the 53 bits that every JSON reader keeps exactly.
pub(crate) fn portable_seed(bits: u64) -> u64 {
    bits >> 11
}
