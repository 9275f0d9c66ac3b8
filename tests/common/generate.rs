//! Random levels and random handovers, for the property tests and `examples/generate.rs`.

use std::collections::{HashSet, VecDeque};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

type Point = (i32, i32);

const STEPS: [Point; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

pub struct Generator(Xoshiro256PlusPlus);

/// A floor inside a wall, and a snake on it, head first.
#[derive(Clone)]
pub struct Map {
    size: Point,
    floor: HashSet<Point>,
    snake: VecDeque<Point>,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, bound: i32) -> i32 {
        (self.0.next_u64() % bound as u64) as i32
    }

    pub fn open(&mut self, least_side: i32, most_side: i32) -> Map {
        let mut side = || least_side + self.below(most_side - least_side + 1);
        let size = (side(), side());
        let floor = (1..=size.0).flat_map(|x| (1..=size.1).map(move |y| (x, y))).collect();
        Map { size, floor, snake: [(2, 1), (1, 1)].into() }
    }

    /// Dots, bars or slabs on about a tenth of the floor, wherever they fall.
    pub fn obstacles(&mut self, least_side: i32, most_side: i32) -> Map {
        let mut map = self.open(least_side, most_side);
        let (kind, wanted) = (self.below(3), map.floor.len() * (88 + self.below(8) as usize) / 100);
        while map.floor.len() > wanted {
            let (long, short) =
                [(1, 1), (2 + self.below(4), 1), (2 + self.below(2), 2)][kind as usize];
            let (width, height) = if self.below(2) == 0 { (long, short) } else { (short, long) };
            let (left, top) = (1 + self.below(map.size.0), 1 + self.below(map.size.1));
            let is_covered = |(x, y): Point| {
                (left..left + width).contains(&x) && (top..top + height).contains(&y)
            };
            // The snake's corner stays clear, so that it starts on a loop.
            map.floor.retain(|&(x, y)| !is_covered((x, y)) || (x <= 3 && y <= 2));
        }
        map
    }

    /// A level with a Hamiltonian cycle: a loop is grown among obstacles, and what it can't
    /// take in becomes wall.
    pub fn winnable(&mut self, least_side: i32, most_side: i32) -> Map {
        loop {
            let mut map = self.obstacles(least_side, most_side);
            let mut cycle = vec![(1, 1), (2, 1), (2, 2), (1, 2)];
            let mut unused: HashSet<Point> =
                map.floor.iter().filter(|cell| !cycle.contains(cell)).copied().collect();
            for _ in 0..200 * map.floor.len() {
                let (at, step) =
                    (self.below(cycle.len() as i32) as usize, STEPS[self.below(4) as usize]);
                let [a, b, c, d] = [0, 1, 2, 3].map(|n| cycle[(at + n) % cycle.len()]);
                let bulge = [plus(a, step), plus(b, step)];
                if bulge.iter().all(|cell| unused.contains(cell)) {
                    unused.retain(|cell| !bulge.contains(cell));
                    cycle.splice(at + 1..at + 1, bulge);
                } else if unused.contains(&bulge[0]) && is_beside(bulge[0], c) {
                    let corner = (at + 1) % cycle.len();
                    unused.remove(&bulge[0]);
                    unused.insert(std::mem::replace(&mut cycle[corner], bulge[0]));
                } else if is_beside(a, d) && cycle.len() > 8 && self.below(200) == 0 {
                    cycle.retain(|&cell| cell != b && cell != c);
                    unused.extend([b, c]);
                }
            }
            if 20 * unused.len() < map.floor.len() {
                map.snake = [cycle[1], cycle[0]].into();
                map.floor = cycle.into_iter().collect();
                return map;
            }
        }
    }

    /// The map after a person has wandered about and grown to `fill` of the floor, without ever
    /// losing the way to the tail. `None` if the wandering got stuck short of that.
    pub fn tangled(&mut self, map: &Map, fill: f64) -> Option<Map> {
        let mut map = map.clone();
        let length = ((map.floor.len() as f64 * fill) as usize).max(3);
        let (turning, mut way) = (2 + self.below(4), 1);
        for _ in 0..100 * length {
            if map.snake.len() == length && self.below(length as i32) == 0 {
                return Some(map);
            }
            let grows = map.snake.len() < length && self.below(4) == 0;
            let first = if self.below(turning) == 0 { self.below(4) } else { way };
            let spin = 1 + 2 * self.below(2);
            let mut ways = [grows, false]
                .into_iter()
                .flat_map(|grows| (0..4).map(move |n| (grows, (first + spin * n) % 4)));
            way = ways.find(|&(grows, way)| map.try_step(STEPS[way as usize], grows))?.1;
        }
        None
    }
}

impl Map {
    fn try_step(&mut self, step: Point, grows: bool) -> bool {
        let next = plus(self.snake[0], step);
        let mut snake = self.snake.clone();
        snake.truncate(snake.len() - usize::from(!grows));
        if next == self.snake[1] || !self.floor.contains(&next) || snake.contains(&next) {
            return false;
        }
        snake.push_front(next);
        let (tail, mut seen) =
            (snake[snake.len() - 1], snake.iter().copied().collect::<HashSet<Point>>());
        let mut todo = VecDeque::from([next]);
        while let Some(cell) = todo.pop_front() {
            if is_beside(cell, tail) && (cell != next || snake.len() > 2) {
                self.snake = snake;
                return true;
            }
            todo.extend(
                STEPS
                    .map(|step| plus(cell, step))
                    .into_iter()
                    .filter(|&c| self.floor.contains(&c) && seen.insert(c)),
            );
        }
        false
    }

    /// The level's text.
    pub fn text(&self) -> String {
        let symbol = |cell: Point| match self.snake.iter().position(|&part| part == cell) {
            Some(0) => 'H',
            Some(place) => {
                let way = STEPS.iter().position(|&step| plus(cell, step) == self.snake[place - 1]);
                way.map_or('X', |way| ['^', '>', 'v', '<'][way])
            }
            None if self.floor.contains(&cell) => ' ',
            None => '*',
        };
        let row = |y: i32| (0..self.size.0 + 2).map(move |x| symbol((x, y))).chain(['\n']);
        (0..self.size.1 + 2).flat_map(row).collect()
    }
}

fn plus(cell: Point, step: Point) -> Point {
    (cell.0 + step.0, cell.1 + step.1)
}

fn is_beside(a: Point, b: Point) -> bool {
    (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1
}
