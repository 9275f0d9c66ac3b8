//! The three lengths that earn a level's stars.
//!
//! Stored scores earn stars by these sums, so a change to them gives or takes players' stars.

use super::Level;

pub(crate) const STARS: usize = 3;
/// The first star is this many seconds away, for a beginner whose ways are this much too long.
const FIRST_SECONDS: usize = 60;
const BEGINNERS_DETOUR: usize = 3;
const MOST_FIRST_MEALS: usize = 8;
/// The last star is never more than this many steps of perfect play away: half an hour's.
const MOST_STEPS: usize = 10_800;
const USUAL_SPEED: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stars(pub [usize; STARS]);

impl Stars {
    /// How many a snake of this length has earned.
    pub fn earned(self, length: usize) -> usize {
        self.0.iter().filter(|&&needed| needed <= length).count()
    }
}

impl Level {
    pub(crate) fn stars(&self) -> Stars {
        let (start, room) = (self.snake().len(), self.long_loop());
        // The mean walk from the head to a cell of the arena stands for a meal's.
        let walk =
            (self.total_walk(self.snake()[0]).div_ceil(self.arena().len() as u64) as usize).max(1);
        let to_spare = room.min(self.goal()).saturating_sub(start).max(1);
        // On a large board a crowded snake is too far off, and a long one is feat enough.
        let third = (3 * to_spare).div_ceil(4).min(8 * room.isqrt()).min(MOST_STEPS / walk).max(1);
        let speed = self.speed().filter(|&speed| speed > 0.0).unwrap_or(USUAL_SPEED);
        let steps = (FIRST_SECONDS as f64 * speed.min(USUAL_SPEED)) as usize;
        let first = (steps / (BEGINNERS_DETOUR * walk)).min(MOST_FIRST_MEALS).min(third / 3).max(1);
        let second = first + (third - first).div_ceil(3);
        let rounded = |length: usize, last: usize| {
            let round = length / 5 * 5;
            if length > 20 && round > last { round } else { length }
        };
        let second = rounded(start + second, start + first);
        Stars([start + first, second, rounded(start + third, second)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lengths_stay_as_they_are() {
        let stars = |(width, height)| Level::open(width, height).unwrap().stars().0;
        assert_eq!(
            [(2, 2), (3, 3), (10, 10), (17, 15), (256, 256)].map(stars),
            [[3, 4, 4], [3, 5, 7], [10, 30, 75], [10, 45, 120], [3, 25, 75]]
        );
    }
}
