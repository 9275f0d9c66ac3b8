use std::collections::{HashMap, HashSet};

use jiff::ToSpan;

use super::figures::{FIGURES, marked};
use super::*;
use crate::rules::game::Game;
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::{Mark, Survey, Tile, Tiles};
use crate::rules::random::mix;

fn days(count: usize) -> impl Iterator<Item = Date> {
    date(2026, 1, 1).series(1.day()).take(count)
}

/// Each floor cell's successor on a loop, built as `plan` says it can be. The plan gives only
/// where its squares would lie; what is floor comes from the level.
fn loop_through(day: Date, level: &Level) -> HashMap<Cell, Cell> {
    let number = day_number(day);
    let plan = MOTIFS[motif_of(number)](&mut Random::new(number as u64, Purpose::Design, 0));
    let corners = plan.corners();
    let wall = (level.width() - corners[corners.len() - 1].x - 2) / 2;
    let mut next: HashMap<Cell, Cell> = HashMap::new();
    let mut sides: Vec<Cell> = Vec::new();
    for corner in corners {
        let ring = [(0, 0), (1, 0), (1, 1), (0, 1)]
            .map(|(x, y)| Cell::new(corner.x + wall + x, corner.y + wall + y));
        if level.tile(ring[0]) == Tile::Floor {
            next.extend((0..4).map(|n: usize| (ring[n], ring[(n + 1) % 4])));
            sides.extend(ring);
        }
    }
    let flat = Tiles::blank(Shape { wrap: false, ..level.shape() });
    // Loops run clockwise, so what a step faces is on its left.
    let facing = |from: Cell, to: Cell| -> Option<(Cell, Cell)> {
        let left = flat.direction(from, to)?.clockwise().opposite();
        Some((flat.step(from, left)?, flat.step(to, left)?))
    };
    for from in sides {
        let to = next[&from];
        let is_bare = |cell: Cell| level.tile(cell) == Tile::Floor && !next.contains_key(&cell);
        if let Some((a, b)) = facing(from, to).filter(|&(a, b)| is_bare(a) && is_bare(b)) {
            next.extend([(from, a), (a, b), (b, to)]);
        }
    }
    let mut joined: Vec<Cell> = lap(&next, level.snake()[0]);
    let mut is_joined: HashSet<Cell> = joined.iter().copied().collect();
    while let Some(from) = joined.pop() {
        let to = next[&from];
        let is_other = |&(a, b): &(Cell, Cell)| !is_joined.contains(&a) && next.get(&b) == Some(&a);
        if let Some((a, b)) = facing(from, to).filter(is_other) {
            let other = lap(&next, a);
            is_joined.extend(&other);
            joined.extend(other);
            next.extend([(from, a), (b, to)]);
        }
    }
    next
}

fn lap(next: &HashMap<Cell, Cell>, start: Cell) -> Vec<Cell> {
    std::iter::successors(Some(start), |cell| Some(next[cell]).filter(|&to| to != start)).collect()
}

#[test]
fn every_day_has_a_loop_through_all_its_floor() {
    for day in days(1000).chain([Date::MIN, Date::MAX, date(1969, 12, 31)]) {
        let level = challenge(day).level;
        let next = loop_through(day, &level);
        let floor: HashSet<Cell> = level.tiles().cells_where(|&it| it == Tile::Floor).collect();
        assert_eq!(HashSet::from_iter(lap(&next, level.snake()[0])), floor, "{level}");
        assert!(next.iter().all(|(&from, &to)| level.shape().distance(from, to) == 1), "{level}");
        assert_eq!(level.goal(), floor.len(), "{level}");
    }
}

#[test]
fn following_the_loop_wins_from_the_start() {
    for day in days(20) {
        let Challenge { level, seed } = challenge(day);
        let mut cells = lap(&loop_through(day, &level), level.snake()[0]);
        if cells[1] == level.snake()[1] {
            cells[1..].reverse();
        }
        let mut game = Game::plain(&level, seed);
        let mut steps = cells.iter().cycle().zip(cells.iter().cycle().skip(1));
        while game.board().ending().is_none() {
            let (&from, &to) = steps.next().unwrap();
            game.step(level.tiles().direction(from, to).unwrap());
        }
        assert_eq!(game.board().length(), level.goal(), "{level}");
    }
}

#[test]
fn every_day_is_pleasant_and_reads_back_from_its_text() {
    for day in days(400) {
        let level = challenge(day).level;
        let (width, height) = level.setup().floor_size();
        assert!((14..=27).contains(&width) && (10..=19).contains(&height), "{level}");
        assert!((5.0..=9.0).contains(&level.speed().unwrap()), "{level}");
        let survey = Survey::new(level.setup(), level.snake()[0]);
        let marks = [Mark::Sealed, Mark::DeadEnd, Mark::Door];
        assert!(marks.iter().all(|&mark| survey.cells(mark).is_empty()), "{level}");
        let (shape, snake) = (level.shape(), level.snake());
        let (x, y) = shape.offset(snake[1], snake[0]);
        let ahead =
            |steps: i32| level.tile(shape.shifted(snake[0], (steps * x, steps * y)).unwrap());
        assert!((1..=6).all(|steps: i32| ahead(steps) == Tile::Floor), "{level}");
        assert!(level.foods().all(|food| shape.distance(food, snake[0]) > 2), "{level}");
        assert_eq!(Level::read(level.to_string().as_bytes()).unwrap(), (level, Vec::new()));
    }
}

#[test]
fn no_motif_comes_two_days_running() {
    assert!((-5000..30_000).all(|day: i64| motif_of(day) != motif_of(day + 1)));
}

#[test]
fn a_year_seldom_repeats_a_map() {
    let maps: HashSet<Vec<String>> =
        days(365).map(|day| challenge(day).level.tiles().symbols().lines()).collect();
    assert!(maps.len() > 320, "{}", maps.len());
}

#[test]
fn every_figure_can_be_built_with_all_its_details() {
    for rows in FIGURES {
        let mut plan = Blueprint::new(&[rows[0].len() as u16], &[rows.len() as u16]);
        assert!([b'*', b'a', b'b'].iter().all(|&mark| plan.build(marked(rows, mark))), "{rows:#?}");
    }
}

#[test]
fn a_plan_refuses_to_be_parted_or_to_have_a_blind_alley() {
    let mut plan = Blueprint::new(&[2, 2], &[3]);
    let seam = |rows: std::ops::Range<u16>| rows.map(|y: u16| Cell::new(2, y));
    assert!(!plan.build(seam(0..3)));
    assert!(!plan.build([Cell::new(1, 0)]));
    assert!(plan.build(seam(0..2)));
}

#[test]
fn surprises_are_playable_and_differ() {
    let level = |seed: u64| Level::new(surprise(seed)).unwrap().fingerprint();
    assert_eq!((0..100).map(level).collect::<HashSet<u64>>().len(), 100);
}

#[test]
fn the_level_of_a_date_never_changes() {
    let challenge = |day: Date| {
        let Challenge { level, seed } = challenge(day);
        Challenge { level: level.with_look(Look::default()), seed }
    };
    let Challenge { level, seed } = challenge(date(2026, 12, 25));
    let expected = "\
name: Daily 2026-12-25
speed: 6
wrap: yes

********....********
***..............***
***..............***
*..................*
*..................*
*....###....###....*
*....#........#....*
*....#........#....*
.....#........#.....
.....#........#.....
*....#........#....*
*....#........#....*
*..$.###....###....*
*.......XXH........*
*....$.............*
***..............***
***..............***
********....********
";
    assert_eq!((level.to_string().as_str(), seed), (expected, 5_390_332_807_456_759));
    let digest = |hash: u64, day: Date| {
        let Challenge { level, seed } = challenge(day);
        level.to_string().bytes().fold(mix(hash, seed), |hash, byte| mix(hash, byte.into()))
    };
    assert_eq!(digest(0, date(2000, 2, 29)), 2_317_264_937_712_033_051);
    assert_eq!(digest(0, date(2100, 1, 1)), 15_848_904_106_703_465_667);
    assert_eq!(days(4 * 365).fold(0, digest), 4_346_983_741_861_395_034);
}
