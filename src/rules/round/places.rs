//! Fair starting places: mirror images where the map allows, and else equal shares of the floor.
//!
//! Every step changes a head's colour on the chessboard, so only heads that start on one colour
//! can ever meet.

use std::cmp::Reverse;

use super::FIRST_LENGTH;
use crate::rules::field::Body;
use crate::rules::grid::{Cell, Direction, Grid};
use crate::rules::level::{Level, Link};

/// The arena cells that a snake needs: its own, one to move to, and one for food.
const CELLS_PER_SNAKE: usize = FIRST_LENGTH + 2;
/// A clear run of this many cells gives a person time to react, and a longer one is better still.
const NEEDED_RUN: usize = 3;
const AMPLE_RUN: usize = 5;
const LONGEST_RUN: usize = 7;
/// A start is unfair if a snake could be made to crash within this many steps.
const SAFE_STEPS: usize = 2;
/// Heads that come nearer than this before anyone has steered often crash.
const NEEDED_GAP: usize = 4;
/// The cells that may be flooded to compare sets of places. On a large level they matter less.
const FAIRNESS_WORK: usize = 400_000;
const MOST_CANDIDATES: usize = 400;
const SETS_TRIED: usize = 16;

/// Takes a cell to its image, counted from the corner of a box whose far corner is given.
type Symmetry = fn((i32, i32), (i32, i32)) -> (i32, i32);

const SAME: Symmetry = |cell, _| cell;
const HALF_TURN: Symmetry = |(x, y), (w, h)| (w - x, h - y);
const SIDEWAYS: Symmetry = |(x, y), (w, _)| (w - x, y);
const UPSIDE_DOWN: Symmetry = |(x, y), (_, h)| (x, h - y);
const RIGHT_TURN: Symmetry = |(x, y), (w, _)| (w - y, x);
const LEFT_TURN: Symmetry = |(x, y), (_, h)| (y, h - x);
const DIAGONAL: Symmetry = |(x, y), _| (y, x);
const OTHER_DIAGONAL: Symmetry = |(x, y), (w, h)| (h - y, w - x);

/// The better ones first. After a turn, unlike a flip, no two snakes head straight for each other.
const SYMMETRIES: [&[Symmetry]; 9] = [
    &[SAME, HALF_TURN, RIGHT_TURN, LEFT_TURN],
    &[SAME, HALF_TURN, SIDEWAYS, UPSIDE_DOWN],
    &[SAME, HALF_TURN, DIAGONAL, OTHER_DIAGONAL],
    &[SAME, HALF_TURN],
    &[SAME, SIDEWAYS],
    &[SAME, UPSIDE_DOWN],
    &[SAME, DIAGONAL],
    &[SAME, OTHER_DIAGONAL],
    &[SAME],
];

/// A snake's cells, head first, and the straight run of arena ahead of it.
#[derive(Clone)]
struct StartPlace {
    body: [Cell; FIRST_LENGTH],
    run: Vec<Cell>,
    /// The cells that its head could enter within [`SAFE_STEPS`].
    reach: Vec<Cell>,
    /// The arena cells within two of its head.
    elbow_room: usize,
    /// Whether its way forks within a few steps. In a maze a snake may have no say for dozens.
    has_choice: bool,
}

impl StartPlace {
    /// Where the head is after going straight on for so many steps, or as far as it can.
    fn head_after(&self, steps: usize) -> Cell {
        self.run[..steps.min(self.run.len())].last().copied().unwrap_or(self.body[0])
    }
}

struct ArenaBox<'a> {
    level: &'a Level,
    /// The top left corner of the box round the arena.
    corner: (i32, i32),
    span: (i32, i32),
}

/// `None` if the level has no room for so many.
pub(super) fn fair(level: &Level, snakes: usize) -> Option<Vec<Body>> {
    if level.arena().len() < CELLS_PER_SNAKE * snakes {
        return None;
    }
    let map = ArenaBox::new(level);
    let candidates = map.candidates();
    let suits = |mirrors: &&[Symmetry]| {
        mirrors.len() <= snakes.next_power_of_two() && mirrors.iter().all(|&it| map.has(it))
    };
    let mut sets = Vec::new();
    for mirrors in SYMMETRIES.into_iter().filter(suits) {
        // Places that are all images of one are fair as they are.
        let is_exact = |set: &&Vec<StartPlace>| {
            let is_calm = clear_run(set) >= NEEDED_RUN && !run_together(&map, set);
            mirrors.len() == snakes && has_room(set) && is_calm
        };
        let found = map.sets(&candidates, mirrors, snakes);
        if let Some(exact) = found.first().filter(is_exact) {
            return Some(bodies(exact));
        }
        sets.extend(found);
    }
    let calm = |set: &[StartPlace]| {
        let has_choice = set.iter().all(|place| place.has_choice);
        let gap = map.gap(set, LONGEST_RUN).min(NEEDED_GAP);
        (has_room(set), clear_run(set).min(NEEDED_RUN), has_choice, gap)
    };
    sets.sort_by_cached_key(|set| Reverse((calm(set), map.merit(set))));
    sets.truncate(1 + FAIRNESS_WORK / (level.arena().len() * snakes));
    let worth = |set: &[StartPlace]| map.fairness(set) + clear_run(set).min(AMPLE_RUN);
    sets.iter().min_by_key(|set| Reverse((calm(set), worth(set)))).map(|set| bodies(set))
}

/// Whether these snakes, as [`fair`] laid them, can all get under way.
pub(super) fn leave_room(level: &Level, snakes: &[Body]) -> bool {
    let map = ArenaBox::new(level);
    let place = |snake: &Body| map.place(snake[0], level.tiles().direction(snake[1], snake[0])?);
    snakes.iter().map(place).collect::<Option<Vec<_>>>().is_some_and(|set| has_room(&set))
}

/// Whether all can go straight on for [`SAFE_STEPS`], and no two heads can meet in that time.
fn has_room(set: &[StartPlace]) -> bool {
    let is_shared = |cell: &Cell| set.iter().filter(|it| it.reach.contains(cell)).count() > 1;
    clear_run(set) >= SAFE_STEPS && !set.iter().flat_map(|place| &place.reach).any(is_shared)
}

/// Whether two snakes are led side by side, or at each other, to meet where their runs end.
fn run_together(map: &ArenaBox<'_>, set: &[StartPlace]) -> bool {
    set.len() == 2 && map.gap(set, LONGEST_RUN) <= NEEDED_GAP
}

fn bodies(set: &[StartPlace]) -> Vec<Body> {
    set.iter().map(|place| place.body.into()).collect()
}

impl<'a> ArenaBox<'a> {
    fn new(level: &'a Level) -> Self {
        let range = |of: fn(&Cell) -> u16| {
            let values = level.arena().iter().map(|cell| i32::from(of(cell)));
            (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
        };
        let ((left, right), (top, bottom)) = (range(|cell| cell.x), range(|cell| cell.y));
        Self { level, corner: (left, top), span: (right - left, bottom - top) }
    }

    /// `None` outside the arena.
    fn image(&self, cell: Cell, mirror: Symmetry) -> Option<Cell> {
        let (x, y) = mirror(
            (i32::from(cell.x) - self.corner.0, i32::from(cell.y) - self.corner.1),
            self.span,
        );
        let image =
            Cell::new((x + self.corner.0).try_into().ok()?, (y + self.corner.1).try_into().ok()?);
        (self.level.shape().contains(image) && self.level.in_arena(image)).then_some(image)
    }

    fn has(&self, mirror: Symmetry) -> bool {
        let tiles = self.level.tiles();
        let is_kept = |link: Link| match [link.from, link.to].map(|end| self.image(end, mirror)) {
            [Some(from), Some(to)] => tiles.direction(from, to).is_some(),
            _ => true,
        };
        self.level.arena().iter().all(|&cell| self.image(cell, mirror).is_some())
            && tiles.links().all(is_kept)
    }

    fn step(&self, cell: Cell, offset: (i32, i32)) -> Option<Cell> {
        self.level.shape().shifted(cell, offset).filter(|&next| self.level.in_arena(next))
    }

    fn place(&self, head: Cell, way: Direction) -> Option<StartPlace> {
        let neck = self.step(head, way.opposite().offset())?;
        let body = [head, neck, self.step(neck, way.opposite().offset())?];
        let ahead = std::iter::successors(Some(head), |&cell| self.step(cell, way.offset()));
        let near = (-2..=2).flat_map(|x| (-2..=2).filter_map(move |y| self.step(head, (x, y))));
        let onward = |&(from, cell): &(Cell, Cell)| {
            let mut ways = self
                .level
                .tiles()
                .neighbours(cell)
                .filter(|&it| it != from && self.level.in_arena(it));
            ways.next().filter(|_| ways.next().is_none()).map(|next| (cell, next))
        };
        let mut reach = vec![head];
        for _ in 0..SAFE_STEPS {
            let next = reach.iter().flat_map(|&cell| self.level.tiles().neighbours(cell));
            let next: Vec<Cell> =
                next.filter(|&it| it != neck && self.level.in_arena(it)).collect();
            reach.extend(next);
        }
        Some(StartPlace {
            reach,
            has_choice: std::iter::successors(Some((neck, head)), onward)
                .nth(LONGEST_RUN)
                .is_none(),
            body,
            run: ahead.skip(1).take(LONGEST_RUN).collect(),
            elbow_room: near.count(),
        })
    }

    /// The places where a snake could start. On a large level they are an even sample.
    fn candidates(&self) -> Vec<StartPlace> {
        let arena = self.level.arena();
        let heads = arena.iter().step_by((4 * arena.len() / MOST_CANDIDATES) | 1);
        let ways = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        heads
            .flat_map(|&head| ways.into_iter().filter_map(move |way| self.place(head, way)))
            .collect()
    }

    fn images(&self, place: &StartPlace, mirrors: &[Symmetry]) -> Option<Vec<StartPlace>> {
        let image = |&mirror: &Symmetry| {
            let (head, neck) =
                (self.image(place.body[0], mirror)?, self.image(place.body[1], mirror)?);
            self.place(head, self.level.tiles().direction(neck, head)?)
        };
        mirrors.iter().map(image).collect()
    }

    /// Begins with each of a few places and its images, and adds the best others.
    fn sets(
        &self,
        candidates: &[StartPlace],
        mirrors: &[Symmetry],
        snakes: usize,
    ) -> Vec<Vec<StartPlace>> {
        let mut groups: Vec<Vec<StartPlace>> =
            candidates.iter().filter_map(|it| self.images(it, mirrors)).collect();
        groups.retain(|group| self.merit(group).is_some());
        groups.sort_by_cached_key(|group| Reverse(self.merit(group)));
        let completed = |first: &Vec<StartPlace>| {
            let mut set = first.clone();
            while set.len() < snakes {
                let larger = groups.iter().rev().map(|group| [&set[..], group].concat());
                set = larger
                    .filter_map(|set| Some((self.merit(&set)?, set)))
                    .max_by_key(|it| it.0)?
                    .1;
            }
            set.truncate(snakes);
            Some(set)
        };
        let stride = groups.len() / (2 * SETS_TRIED) + 1;
        groups.iter().step_by(stride).filter_map(completed).take(SETS_TRIED).collect()
    }

    /// `None` if snakes overlap, one has no first move, or their heads could never meet.
    fn merit(&self, set: &[StartPlace]) -> Option<(bool, usize, usize)> {
        let shape = self.level.shape();
        let holders = |cell: Cell| set.iter().filter(|place| place.body.contains(&cell)).count();
        let can_move = |place: &StartPlace| {
            self.level
                .tiles()
                .neighbours(place.body[0])
                .any(|cell| self.level.in_arena(cell) && holders(cell) == 0)
        };
        let is_sound = |place: &StartPlace| {
            place.body.iter().all(|&cell| holders(cell) == 1) && can_move(place)
        };
        // Further apart than this, they would spend the round on their own.
        let far_enough = (self.span.0 + self.span.1) as usize / 2;
        let gaps = self.gap(set, 0).min(far_enough) + self.gap(set, LONGEST_RUN).min(NEEDED_GAP);
        let (run, room) = (
            clear_run(set),
            set.iter().map(|place| place.elbow_room * usize::from(place.has_choice)).min()?,
        );
        let colour = |place: &StartPlace| (place.body[0].x + place.body[0].y) % 2;
        let can_meet = !shape.is_chequered() || set.iter().all(|it| colour(it) == colour(&set[0]));
        (can_meet && set.iter().all(is_sound))
            .then(|| (has_room(set), run.min(AMPLE_RUN), 3 * run + 2 * gaps + room))
    }

    /// The nearest that two heads come, if all go straight on for so many steps.
    fn gap(&self, set: &[StartPlace], steps: usize) -> usize {
        let pairs = (0..set.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let gaps = pairs.flat_map(|(one, other)| {
            (0..=steps).map(move |step| {
                self.level.shape().distance(set[one].head_after(step), set[other].head_after(step))
            })
        });
        gaps.min().unwrap_or(0) as usize
    }

    /// The smallest share of the food that a snake can expect, in twentieths of the largest. Each
    /// has a claim on each cell, which falls off with the square of its steps to it, from where its first
    /// few steps take it.
    fn fairness(&self, set: &[StartPlace]) -> usize {
        let mut shares = vec![0.0; set.len()];
        let snakes: Vec<Body> =
            set.iter().map(|place| [place.head_after(NEEDED_RUN)].into()).collect();
        let walks = walks(self.level, &snakes);
        for &cell in self.level.arena() {
            let claim = |walks: &Grid<usize>| 1.0 / (walks[cell] + 2).pow(2) as f64;
            let all: f64 = walks.iter().map(claim).sum();
            shares.iter_mut().zip(&walks).for_each(|(share, walks)| *share += claim(walks) / all);
        }
        shares.sort_by(f64::total_cmp);
        (20.0 * shares[0] / shares[set.len() - 1]) as usize
    }
}

/// The steps that all can make straight on before one might meet a wall or another.
fn clear_run(set: &[StartPlace]) -> usize {
    let run_of = |(index, place): (usize, &StartPlace)| {
        let is_clear = |&(step, cell): &(usize, &Cell)| {
            let mut others = set.iter().enumerate().filter(|other| other.0 != index);
            others.all(|(_, other)| {
                !other.body.contains(cell) && !other.run.iter().take(step + 1).any(|it| it == cell)
            })
        };
        place.run.iter().enumerate().take_while(is_clear).count()
    };
    set.iter().enumerate().map(run_of).min().unwrap_or(0)
}

/// For each snake, the steps to each cell round the snakes. A cell that they shut off is furthest.
pub(super) fn walks(level: &Level, snakes: &[Body]) -> Vec<Grid<usize>> {
    let mut is_snake = Grid::filled(level.shape(), false);
    snakes.iter().flatten().for_each(|&cell| is_snake[cell] = true);
    let from = |snake: &Body| {
        let mut walks = Grid::filled(level.shape(), level.arena().len());
        for reached in
            level.tiles().flood(&[snake[0]], &mut is_snake.clone(), |it| level.in_arena(it))
        {
            walks[reached.cell] = reached.steps as usize;
        }
        walks
    };
    snakes.iter().map(from).collect()
}
