//! Random levels and random handovers, for the property tests and `examples/generate.rs`.

use std::collections::{HashSet, VecDeque};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

type Point = (i32, i32);

const STEPS: [Point; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Draws a map with sides between two lengths.
pub type Draw = fn(&mut Generator, i32, i32) -> Map;

/// The kinds of level that people draw. Their sides must be at least 5.
pub const DRAWN: [(&str, Draw); 3] =
    [("rooms", Generator::rooms), ("maze", Generator::maze), ("cave", Generator::cave)];

pub struct Generator(Xoshiro256PlusPlus);

/// A floor inside a wall, and a snake on it, head first.
#[derive(Clone)]
pub struct Map {
    size: Point,
    floor: HashSet<Point>,
    snake: VecDeque<Point>,
}

/// A rectangle, given by its top-left and bottom-right cells.
#[derive(Clone, Copy)]
struct Area {
    first: Point,
    last: Point,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, bound: i32) -> i32 {
        (self.0.next_u64() % bound as u64) as i32
    }

    fn pick(&mut self, points: &[Point]) -> Point {
        points[self.below(points.len() as i32) as usize]
    }

    /// The map with up to three pairs of portals anywhere, and a few keys and one-cell gates, the
    /// gates in doors if it has any. It may be no level, as when two portals are too close.
    pub fn with_tiles(&mut self, map: &Map) -> String {
        let mut rows = map.rows();
        let ways =
            |cell: Point| STEPS.iter().filter(|&&it| map.floor.contains(&plus(cell, it))).count();
        for digit in ['1', '2', '3'].into_iter().take(self.below(4) as usize) {
            self.strew(&mut rows, digit, 2, |_, symbol| " *".contains(symbol));
        }
        let (gates, keys) = (1 + self.below(3), 1 + self.below(3));
        self.strew(&mut rows, 'G', gates, |cell, symbol| symbol == ' ' && ways(cell) == 2);
        self.strew(&mut rows, 'K', keys, |_, symbol| symbol == ' ');
        text(&rows)
    }

    /// The map with these characters on floor cells that have floor all round.
    pub fn with_inland(&mut self, map: &Map, symbol: char, count: i32) -> String {
        let mut rows = map.rows();
        let is_inland = |cell: Point| STEPS.iter().all(|&it| map.floor.contains(&plus(cell, it)));
        self.strew(&mut rows, symbol, count, |cell, symbol| symbol == ' ' && is_inland(cell));
        text(&rows)
    }

    /// The map as a course, with no food in a dead end, and so many of each of these pieces.
    pub fn course(&mut self, map: &Map, foods: i32, pieces: &[(char, i32)]) -> String {
        let mut rows = map.rows();
        let ways =
            |cell: Point| STEPS.iter().filter(|&&it| map.floor.contains(&plus(cell, it))).count();
        for &(piece, count) in [('O', 1), ('$', foods)].iter().chain(pieces) {
            self.strew(&mut rows, piece, count, |cell, symbol| symbol == ' ' && ways(cell) > 1);
        }
        text(&rows)
    }

    /// The map as a puzzle, with no food in a dead end.
    pub fn puzzle(&mut self, map: &Map, foods: i32) -> String {
        let mut rows = map.rows();
        let ways =
            |cell: Point| STEPS.iter().filter(|&&it| map.floor.contains(&plus(cell, it))).count();
        self.strew(&mut rows, '$', foods, |cell, symbol| symbol == ' ' && ways(cell) > 1);
        format!("puzzle: yes\n{}", text(&rows))
    }

    fn strew(
        &mut self,
        rows: &mut [Vec<char>],
        symbol: char,
        count: i32,
        suits: impl Fn(Point, char) -> bool,
    ) {
        for _ in 0..count {
            let cells = rows
                .iter()
                .zip(0..)
                .flat_map(|(row, y)| row.iter().zip(0..).map(move |(&old, x)| ((x, y), old)));
            let places: Vec<Point> =
                cells.filter(|&(cell, old)| suits(cell, old)).map(|it| it.0).collect();
            if !places.is_empty() {
                let (x, y) = self.pick(&places);
                rows[y as usize][x as usize] = symbol;
            }
        }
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

    /// Rooms joined by narrow doors. Half of those large enough stand in a yard, as a house does.
    pub fn rooms(&mut self, least_side: i32, most_side: i32) -> Map {
        self.with_snake(|generator| {
            let mut map = generator.open(least_side, most_side);
            let mut inside = Area { first: (1, 1), last: map.size };
            if map.size.0.min(map.size.1) >= 11 && generator.below(2) == 0 {
                let [left, top, right, bottom] = [(); 4].map(|()| 3 + generator.below(2));
                inside = Area {
                    first: (1 + left, 1 + top),
                    last: (map.size.0 - right, map.size.1 - bottom),
                };
                let outside = inside.grown();
                map.floor.retain(|&cell| inside.contains(cell) || !outside.contains(cell));
                let doors: Vec<Point> = outside
                    .cells()
                    .filter(|&cell| !inside.contains(cell) && !inside.beside(cell).is_empty())
                    .collect();
                map.floor.extend((0..1 + generator.below(3)).map(|_| generator.pick(&doors)));
            }
            generator.divide(&mut map, inside);
            map
        })
    }

    /// Splits an area with a wall that has a door or two, and then each side likewise.
    fn divide(&mut self, map: &mut Map, area: Area) {
        let Area { first, last } = area;
        let (width, height) = (last.0 - first.0 + 1, last.1 - first.1 + 1);
        if width.max(height) < 5 || width * height < 12 + self.below(40) {
            return;
        }
        let place = 2 + self.below(width.max(height) - 4);
        let (x, y) = (first.0 + place, first.1 + place);
        let sides = if width > height {
            [Area { first, last: (x - 1, last.1) }, Area { first: (x + 1, first.1), last }]
        } else {
            [Area { first, last: (last.0, y - 1) }, Area { first: (first.0, y + 1), last }]
        };
        let wall: Vec<Point> =
            area.cells().filter(|&cell| !sides.iter().any(|side| side.contains(cell))).collect();
        map.floor.retain(|cell| !wall.contains(cell));
        sides.into_iter().for_each(|side| self.divide(map, side));
        for _ in 0..1 + self.below(2) {
            let door = self.below(wall.len() as i32) as usize;
            map.floor.extend(wall.iter().skip(door).take(if self.below(5) == 0 { 2 } else { 1 }));
        }
    }

    /// Corridors one or two cells wide, with enough walls knocked through to make loops.
    pub fn maze(&mut self, least_side: i32, most_side: i32) -> Map {
        self.with_snake(|generator| {
            let size = generator.open(least_side, most_side).size;
            let pitch = if size.0.min(size.1) >= 8 && generator.below(3) == 0 { 3 } else { 2 };
            let last = ((size.0 + 1) / pitch - 1, (size.1 + 1) / pitch - 1);
            let crossings = Area { first: (0, 0), last };
            let mut corridors = Vec::new();
            let (mut path, mut seen) = (vec![(0, 0)], HashSet::from([(0, 0)]));
            while let Some(&from) = path.last() {
                let mut onward = crossings.beside(from);
                onward.retain(|to| !seen.contains(to));
                if onward.is_empty() {
                    path.pop();
                } else {
                    let to = generator.pick(&onward);
                    corridors.push((from, to));
                    seen.insert(to);
                    path.push(to);
                }
            }
            let odds = 2 + generator.below(3);
            for from in crossings.cells() {
                if generator.below(odds) == 0 {
                    corridors.push((from, generator.pick(&crossings.beside(from))));
                }
            }
            let near = |(x, y): Point| (x * pitch + 1, y * pitch + 1);
            let far = |(x, y): Point| ((x + 1) * pitch - 1, (y + 1) * pitch - 1);
            let dig = |(a, b): (Point, Point)| Area { first: near(a.min(b)), last: far(a.max(b)) };
            let floor = corridors.into_iter().map(dig).flat_map(Area::cells).collect();
            Map { size: far(last), floor, snake: VecDeque::new() }
        })
    }

    /// Ragged chambers and passages: random rock, smoothed until it clumps.
    pub fn cave(&mut self, least_side: i32, most_side: i32) -> Map {
        self.with_snake(|generator| {
            let mut map = generator.open(least_side, most_side);
            let whole = Area { first: (1, 1), last: map.size };
            let percent = 55 + generator.below(8);
            map.floor = whole.cells().filter(|_| generator.below(100) < percent).collect();
            for _ in 0..1 + generator.below(2) {
                let is_open = |&cell: &Point| {
                    let around = Area { first: cell, last: cell }.grown().cells();
                    around.filter(|other| map.floor.contains(other)).count() >= 5
                };
                map.floor = whole.cells().filter(is_open).collect();
            }
            map
        })
    }

    /// Draws maps until one has a loop for the snake to start on, from which it can reach a good
    /// part of the map. Floor that it can't reach becomes wall.
    fn with_snake(&mut self, draw: impl Fn(&mut Self) -> Map) -> Map {
        loop {
            let mut map = draw(self);
            let head = (1 + self.below(map.size.0), 1 + self.below(map.size.1));
            let tail = plus(head, self.pick(&STEPS));
            map.snake = [head, tail].into();
            if map.floor.contains(&head)
                && map.floor.contains(&tail)
                && map.reaches_tail(&map.snake)
            {
                map.floor = map.flood(head, HashSet::from([head])).collect();
                if 5 * map.floor.len() as i32 >= 2 * map.size.0 * map.size.1 {
                    return map;
                }
            }
        }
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
        let is_safe = self.reaches_tail(&snake);
        if is_safe {
            self.snake = snake;
        }
        is_safe
    }

    fn reaches_tail(&self, snake: &VecDeque<Point>) -> bool {
        let (head, tail) = (snake[0], snake[snake.len() - 1]);
        self.flood(head, snake.iter().copied().collect())
            .any(|cell| is_beside(cell, tail) && (cell != head || snake.len() > 2))
    }

    /// `start`, and the floor that can be reached from it without entering a `seen` cell.
    fn flood(&self, start: Point, mut seen: HashSet<Point>) -> impl Iterator<Item = Point> {
        let mut todo = VecDeque::from([start]);
        std::iter::from_fn(move || {
            let cell = todo.pop_front()?;
            let around = STEPS.into_iter().map(|step| plus(cell, step));
            todo.extend(around.filter(|&next| self.floor.contains(&next) && seen.insert(next)));
            Some(cell)
        })
    }

    /// The level's text.
    pub fn text(&self) -> String {
        text(&self.rows())
    }

    fn rows(&self) -> Vec<Vec<char>> {
        let symbol = |cell: Point| match self.snake.iter().position(|&part| part == cell) {
            Some(0) => 'H',
            Some(place) => {
                let way = STEPS.iter().position(|&step| plus(cell, step) == self.snake[place - 1]);
                way.map_or('X', |way| ['^', '>', 'v', '<'][way])
            }
            None if self.floor.contains(&cell) => ' ',
            None => '*',
        };
        let row = |y: i32| (0..self.size.0 + 2).map(|x| symbol((x, y))).collect();
        (0..self.size.1 + 2).map(row).collect()
    }
}

impl Area {
    fn cells(self) -> impl Iterator<Item = Point> {
        let Self { first, last } = self;
        (first.1..=last.1).flat_map(move |y| (first.0..=last.0).map(move |x| (x, y)))
    }

    fn contains(self, (x, y): Point) -> bool {
        (self.first.0..=self.last.0).contains(&x) && (self.first.1..=self.last.1).contains(&y)
    }

    /// Its cells that are next to `cell`.
    fn beside(self, cell: Point) -> Vec<Point> {
        STEPS.into_iter().map(|step| plus(cell, step)).filter(|&next| self.contains(next)).collect()
    }

    fn grown(self) -> Self {
        Self { first: plus(self.first, (-1, -1)), last: plus(self.last, (1, 1)) }
    }
}

fn text(rows: &[Vec<char>]) -> String {
    rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

fn plus(cell: Point, step: Point) -> Point {
    (cell.0 + step.0, cell.1 + step.1)
}

fn is_beside(a: Point, b: Point) -> bool {
    (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1
}
