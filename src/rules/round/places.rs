//! Fair starting places: mirror images where the map allows, and else equal shares of the floor.

use std::collections::VecDeque;

use super::FIRST_LENGTH;
use crate::rules::field::Body;
use crate::rules::grid::{Cell, Direction, Grid};
use crate::rules::level::Level;

/// The arena cells that a snake needs: its own, one to move to, and one for food.
const CELLS_PER_SNAKE: usize = FIRST_LENGTH + 2;
/// A clear run of this many cells gives a person time to react, and a longer one is better still.
const NEEDED_RUN: usize = 3;
const LONGEST_RUN: usize = 7;
const MOST_CANDIDATES: usize = 400;
const SETS_TRIED: usize = 16;

/// Takes a cell to its image, counted from the corner of a box whose far corner is given.
type Mirror = fn((i32, i32), (i32, i32)) -> (i32, i32);

const SAME: Mirror = |cell, _| cell;
const HALF_TURN: Mirror = |(x, y), (w, h)| (w - x, h - y);
const SIDEWAYS: Mirror = |(x, y), (w, _)| (w - x, y);
const UPSIDE_DOWN: Mirror = |(x, y), (_, h)| (x, h - y);
const RIGHT_TURN: Mirror = |(x, y), (w, _)| (w - y, x);
const LEFT_TURN: Mirror = |(x, y), (_, h)| (y, h - x);
const DIAGONAL: Mirror = |(x, y), _| (y, x);
const OTHER_DIAGONAL: Mirror = |(x, y), (w, h)| (h - y, w - x);

/// The better ones first. After a turn, unlike a flip, no two snakes head straight for each other.
const SYMMETRIES: [&[Mirror]; 8] = [
    &[SAME, HALF_TURN, RIGHT_TURN, LEFT_TURN],
    &[SAME, HALF_TURN, SIDEWAYS, UPSIDE_DOWN],
    &[SAME, HALF_TURN],
    &[SAME, SIDEWAYS],
    &[SAME, UPSIDE_DOWN],
    &[SAME, DIAGONAL],
    &[SAME, OTHER_DIAGONAL],
    &[SAME],
];

/// A snake's cells, head first, and the straight run of arena ahead of it.
#[derive(Clone)]
struct Place {
    body: [Cell; FIRST_LENGTH],
    run: Vec<Cell>,
    /// The arena cells within two of its head.
    elbow_room: usize,
}

struct Map<'a> {
    level: &'a Level,
    /// Of the box round the arena.
    corner: (i32, i32),
    span: (i32, i32),
}

/// `None` if the level has no room for so many.
pub(super) fn fair(level: &Level, snakes: usize) -> Option<Vec<Body>> {
    if level.arena().len() < CELLS_PER_SNAKE * snakes {
        return None;
    }
    let map = Map::new(level);
    let candidates = map.candidates();
    let suits = |mirrors: &&[Mirror]| {
        mirrors.len() <= snakes.next_power_of_two() && mirrors.iter().all(|&it| map.has(it))
    };
    let sets = SYMMETRIES
        .into_iter()
        .filter(suits)
        .filter_map(|mirrors| map.best_set(&candidates, mirrors, snakes));
    // Of equals, this takes the first.
    let best = sets.min_by_key(|set| std::cmp::Reverse(clear_run(set).min(NEEDED_RUN)))?;
    Some(best.into_iter().map(|place| place.body.into()).collect())
}

impl<'a> Map<'a> {
    fn new(level: &'a Level) -> Self {
        let range = |of: fn(&Cell) -> u16| {
            let values = level.arena().iter().map(|cell| i32::from(of(cell)));
            (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
        };
        let ((left, right), (top, bottom)) = (range(|cell| cell.x), range(|cell| cell.y));
        Self { level, corner: (left, top), span: (right - left, bottom - top) }
    }

    /// `None` outside the arena.
    fn image(&self, cell: Cell, mirror: Mirror) -> Option<Cell> {
        let (x, y) = mirror(
            (i32::from(cell.x) - self.corner.0, i32::from(cell.y) - self.corner.1),
            self.span,
        );
        let image =
            Cell::new((x + self.corner.0).try_into().ok()?, (y + self.corner.1).try_into().ok()?);
        (self.level.shape().contains(image) && self.level.in_arena(image)).then_some(image)
    }

    fn has(&self, mirror: Mirror) -> bool {
        self.level.arena().iter().all(|&cell| self.image(cell, mirror).is_some())
    }

    fn step(&self, cell: Cell, offset: (i32, i32)) -> Option<Cell> {
        self.level.shape().shifted(cell, offset).filter(|&next| self.level.in_arena(next))
    }

    fn place(&self, head: Cell, way: Direction) -> Option<Place> {
        let neck = self.step(head, way.opposite().offset())?;
        let body = [head, neck, self.step(neck, way.opposite().offset())?];
        let ahead = std::iter::successors(Some(head), |&cell| self.step(cell, way.offset()));
        let near = (-2..=2).flat_map(|x| (-2..=2).filter_map(move |y| self.step(head, (x, y))));
        Some(Place {
            body,
            run: ahead.skip(1).take(LONGEST_RUN).collect(),
            elbow_room: near.count(),
        })
    }

    /// On a large level they are a sample, spread over all of it.
    fn candidates(&self) -> Vec<Place> {
        let arena = self.level.arena();
        let heads = arena.iter().step_by((4 * arena.len() / MOST_CANDIDATES) | 1);
        let ways = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        heads
            .flat_map(|&head| ways.into_iter().filter_map(move |way| self.place(head, way)))
            .collect()
    }

    fn images(&self, place: &Place, mirrors: &[Mirror]) -> Option<Vec<Place>> {
        let image = |&mirror: &Mirror| {
            let (head, neck) =
                (self.image(place.body[0], mirror)?, self.image(place.body[1], mirror)?);
            self.place(head, self.level.shape().direction(neck, head)?)
        };
        mirrors.iter().map(image).collect()
    }

    /// Begins with each of a few places and its images, adds the best others, and compares.
    fn best_set(
        &self,
        candidates: &[Place],
        mirrors: &[Mirror],
        snakes: usize,
    ) -> Option<Vec<Place>> {
        let mut groups: Vec<Vec<Place>> =
            candidates.iter().filter_map(|it| self.images(it, mirrors)).collect();
        groups.retain(|group| self.merit(group).is_some());
        groups.sort_by_cached_key(|group| std::cmp::Reverse(self.merit(group)));
        let completed = |first: &Vec<Place>| {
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
        // Places that are all images of one are fair as they are. Others need variety to choose from.
        let (stride, tried) = if mirrors.len() >= snakes {
            (1, 1)
        } else {
            (groups.len() / (2 * SETS_TRIED) + 1, SETS_TRIED)
        };
        let sets = groups.iter().step_by(stride).filter_map(completed).take(tried);
        sets.max_by_key(|set| (clear_run(set).min(NEEDED_RUN), self.fairness(set), self.merit(set)))
    }

    /// `None` if snakes overlap, or one has no first move.
    fn merit(&self, set: &[Place]) -> Option<(usize, usize)> {
        let shape = self.level.shape();
        let holders = |cell: Cell| set.iter().filter(|place| place.body.contains(&cell)).count();
        let can_move = |place: &Place| {
            shape
                .neighbours(place.body[0])
                .any(|cell| self.level.in_arena(cell) && holders(cell) == 0)
        };
        let is_sound =
            |place: &Place| place.body.iter().all(|&cell| holders(cell) == 1) && can_move(place);
        let gaps = set.iter().enumerate().flat_map(|(index, one)| {
            set[..index]
                .iter()
                .map(move |other| shape.distance(one.body[0], other.body[0]) as usize)
        });
        // Further apart than this, they would spend the round on their own.
        let far_enough = (self.span.0 + self.span.1) as usize / 2;
        let gap = gaps.min().unwrap_or(0).min(far_enough);
        let (run, room) = (clear_run(set), set.iter().map(|place| place.elbow_room).min()?);
        set.iter().all(is_sound).then_some((run.min(NEEDED_RUN), 3 * run + 2 * gap + room))
    }

    /// The smallest share of the cells that one head is nearest to, in tenths of the largest.
    fn fairness(&self, set: &[Place]) -> usize {
        let shape = self.level.shape();
        let (mut is_reached, mut shares) = (Grid::filled(shape, false), vec![0; set.len()]);
        set.iter().flat_map(|place| place.body).for_each(|cell| is_reached[cell] = true);
        let mut front: VecDeque<(Cell, usize)> =
            set.iter().map(|place| place.body[0]).zip(0..).collect();
        while let Some((cell, owner)) = front.pop_front() {
            shares[owner] += 1;
            for next in shape.neighbours(cell).filter(|&next| self.level.in_arena(next)) {
                front.extend(
                    (!std::mem::replace(&mut is_reached[next], true)).then_some((next, owner)),
                );
            }
        }
        10 * shares.iter().min().unwrap_or(&0) / shares.iter().max().unwrap_or(&1)
    }
}

/// The steps that all can make straight on before one might meet a wall or another.
fn clear_run(set: &[Place]) -> usize {
    let run_of = |(index, place): (usize, &Place)| {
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
