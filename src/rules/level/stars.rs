//! The three lengths that earn an endless level's stars.
//!
//! Stored scores earn stars by these sums, so a change to them gives or takes players' stars.

use super::Level;
use crate::rules::grid::{Cell, Direction, Grid};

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
    /// How far a snake has grown from its `first` length, where each star is an equal share on.
    pub fn share(self, first: usize, length: usize) -> f32 {
        let marks = [first, self.0[0], self.0[1], self.0[2]];
        let part = |ends: &[usize]| match length < ends[1] {
            true => length.saturating_sub(ends[0]) as f32 / (ends[1] - ends[0]).max(1) as f32,
            false => 1.0,
        };
        marks.windows(2).map(part).sum::<f32>() / STARS as f32
    }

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

    /// The cells in a loop that exists. The autopilot, given time, often finds a longer one.
    pub(super) fn long_loop(&self) -> usize {
        let attempt = |first: Direction| self.widened(self.deepest_loop(first));
        Direction::ALL.into_iter().map(attempt).max().unwrap_or(0)
    }

    /// The longest loop that one step closes in a depth-first search.
    fn deepest_loop(&self, first: Direction) -> Vec<Cell> {
        let (shape, root) = (self.shape(), self.arena()[0]);
        let order = [first, first.clockwise(), first.opposite(), first.clockwise().opposite()];
        let (mut depth, mut parent) = (Grid::filled(shape, 0_usize), Grid::filled(shape, root));
        let (mut longest, mut end, mut stack) = (0, root, vec![root]);
        depth[root] = 1;
        while let Some(&cell) = stack.last() {
            let around = order.into_iter().filter_map(|way| self.tiles().step(cell, way));
            let mut unseen = None;
            for next in around.filter(|&next| self.in_arena(next)) {
                if depth[next] == 0 {
                    unseen = unseen.or(Some(next));
                } else if depth[cell] + 1 > depth[next] + longest {
                    (longest, end) = (depth[cell] + 1 - depth[next], cell);
                }
            }
            match unseen {
                Some(next) => {
                    (depth[next], parent[next]) = (depth[cell] + 1, cell);
                    stack.push(next);
                }
                None => _ = stack.pop(),
            }
        }
        std::iter::successors(Some(end), |&cell| Some(parent[cell])).take(longest).collect()
    }

    /// Bends each step of a loop out through two free cells beside it, and counts the result.
    fn widened(&self, mut todo: Vec<Cell>) -> usize {
        let (shape, mut length) = (self.shape(), todo.len());
        let mut next: Loop = Grid::filled(shape, None);
        todo.iter().zip(todo.iter().cycle().skip(1)).for_each(|(&from, &to)| next[from] = Some(to));
        while let Some(from) = todo.pop() {
            let Some(to) = next[from] else { continue };
            let free = |cell: Cell, way: Direction| {
                self.tiles()
                    .step(cell, way)
                    .filter(|&side| self.in_arena(side) && next[side].is_none())
            };
            let bend = Direction::ALL.into_iter().find_map(|way| {
                let sides = free(from, way).zip(free(to, way));
                sides.filter(|&(out, back)| self.tiles().direction(out, back).is_some())
            });
            if let Some((out, back)) = bend {
                (next[from], next[out], next[back]) = (Some(out), Some(back), Some(to));
                todo.extend([from, out, back]);
                length += 2;
            }
        }
        length
    }
}

/// Each cell of a loop holds the next one.
type Loop = Grid<Option<Cell>>;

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

    #[test]
    fn it_is_never_longer_than_the_longest_known_and_seldom_much_shorter() {
        let folder =
            std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/levels/drawn");
        let read = |name: &str| std::fs::read(folder.join(name)).unwrap();
        let known: std::collections::HashMap<String, usize> =
            serde_json::from_slice(&read("longest-loop.json")).unwrap();
        assert!(known.len() > 10);
        for (name, longest) in known {
            let found = Level::read(&read(&name)).unwrap().0.long_loop();
            assert!(found <= longest && 10 * found >= 9 * longest, "{name}: {found} of {longest}");
        }
    }

    #[test]
    fn it_takes_the_larger_of_two_rooms_and_never_the_door() {
        let rooms = "
*********
*  *    *
*H      *
****    *
*********";
        assert_eq!(rooms.parse::<Level>().unwrap().long_loop(), 12);
        assert_eq!(Level::open(10, 10).unwrap().long_loop(), 100);
        assert_eq!(Level::open(2, 2).unwrap().long_loop(), 4);
    }
}
