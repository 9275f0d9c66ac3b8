//! A quick, long loop through a level's arena: proof that a snake of that length fits.

use super::Level;
use crate::rules::grid::{Cell, Direction, Grid};

/// Each cell of a loop holds the next one.
type Loop = Grid<Option<Cell>>;

impl Level {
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
            let around = order.into_iter().filter_map(|way| shape.step(cell, way));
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
                shape.step(cell, way).filter(|&side| self.in_arena(side) && next[side].is_none())
            };
            let bend =
                Direction::ALL.into_iter().find_map(|way| free(from, way).zip(free(to, way)));
            if let Some((out, back)) = bend {
                (next[from], next[out], next[back]) = (Some(out), Some(back), Some(to));
                todo.extend([from, out, back]);
                length += 2;
            }
        }
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
