//! A safe way to a key.
//!
//! A key adds no length and brings no new food, so a way past no food leaves nothing to chance.
//! It may lead where the snake can't turn back, as down a corridor that the key's own gate closes,
//! so long as it ends with the tail in reach on the map as that is by then.
//!
//! Where food is in the way, the snake may eat at every later step, so its tail may never move. The
//! way on must then be a loop through the key and back to the tail, over cells that are free.

use super::escape;
use super::floor::{Floor, Node, Table};
use super::position::Position;
use crate::rules::game::Board;
use crate::rules::grid::Cell;
use crate::rules::random::Random;

/// Journeys are tried until they have visited about this many nodes.
const WORK: usize = 60_000;
const FEWEST_JOURNEYS: usize = 4;
const MOST_JOURNEYS: usize = 40;
/// A journey has this many legs to random places, which turn the snake round, besides those to keys.
const MOST_DETOURS: usize = 3;
/// How many of the keys that cut the head off from the tail are looked into.
const MOST_CUT_OFF: usize = 6;
/// How many meals in a row are looked into, where a corridor leaves no way round the food.
const MOST_FORCED_MEALS: usize = 4;

/// A journey so far.
#[derive(Clone)]
struct Journey<'a> {
    floors: &'a [Floor],
    board: Board,
    cells: Vec<Cell>,
}

/// The cells for the head to enter. `floors` has each stage's, with the same nodes in all.
pub(super) fn find(floors: &[Floor], board: &Board, random: &mut Random) -> Option<Vec<Cell>> {
    let start = Journey { floors, board: board.clone(), cells: Vec::new() };
    let journeys = (WORK / floors[0].arena).clamp(FEWEST_JOURNEYS, MOST_JOURNEYS);
    fasting(&start, journeys, random)
        .or_else(|| (0..journeys).find_map(|_| start.clone().by_a_meal(random)))
}

fn fasting(start: &Journey<'_>, journeys: usize, random: &mut Random) -> Option<Vec<Cell>> {
    let mut searches_left = MOST_CUT_OFF;
    for number in 0..journeys {
        let mut journey = start.clone();
        // The first journey goes straight for the nearest key, and later ones for any.
        let mut detours = if number == 0 { 0 } else { random.below(MOST_DETOURS + 1) };
        while !journey.board.keys().is_empty() {
            let board = &journey.board;
            let aims = match (detours, number) {
                (0, 0) => board.keys().to_vec(),
                (0, _) => Vec::from_iter(random.pick(board.keys())),
                _ => Vec::from_iter(random.pick(board.stage().arena.cells())),
            };
            let has_key = journey.go_to(&aims, random);
            // Gates that open on a board without food bring some, which may fall on any way out.
            if journey.board.foods().is_empty() && journey.stage() != start.stage() {
                if outlasts_any_food(&journey.position(), MOST_FORCED_MEALS, random) {
                    return Some(journey.cells);
                }
                searches_left = searches_left.checked_sub(1)?;
                break;
            }
            if has_key && let Some(cells) = journey.made_safe(&mut searches_left, random) {
                return Some(cells);
            }
            if detours == 0 && !has_key {
                break;
            }
            detours = detours.saturating_sub(1);
        }
    }
    None
}

/// Whether a snake on a board without food has a way out wherever one falls: round it, or else
/// through it and likewise past the next.
fn outlasts_any_food(position: &Position<'_>, meals_left: usize, random: &mut Random) -> bool {
    if position.way_to_tail().is_some() {
        return true;
    }
    let Some(steps) = escape::way_out(position, random) else { return false };
    steps.iter().filter(|&&node| position.free_at[node] == 0).all(|&node| {
        let blocked = position.with_food_on(node);
        let fed = |meal: usize| blocked.after(&steps[..=meal]);
        escape::way_out(&blocked.with_food_as_wall(), random).is_some()
            || meals_left > 0
                && (blocked.first_meal(&steps))
                    .is_some_and(|meal| outlasts_any_food(&fed(meal), meals_left - 1, random))
    })
}

impl<'a> Journey<'a> {
    fn stage(&self) -> usize {
        self.board.stage_number()
    }

    fn position(&self) -> Position<'a> {
        Position::new(&self.floors[self.stage()], &self.board).with_food_as_wall()
    }

    /// Goes to the nearest of these cells, if it can. Returns true if it stopped at a key.
    fn go_to(&mut self, aims: &[Cell], random: &mut Random) -> bool {
        let position = self.position();
        let mut is_aim = position.floor.table(false);
        aims.iter().for_each(|&cell| is_aim[position.floor.node(cell)] = true);
        let steps = position.way_to(|node| is_aim[node], random).unwrap_or_default();
        self.follow(position.floor, &steps)
    }

    /// Takes these steps, up to the first key or meal. Returns true if there was one.
    fn follow(&mut self, floor: &Floor, steps: &[Node]) -> bool {
        steps.iter().any(|&next| {
            let way = floor.direction(floor.node(self.board.head()), next);
            self.cells.push(floor.cell(next));
            way.is_some_and(|way| self.board.advance(way).is_gain())
        })
    }

    /// Wanders, eats, and goes on to a key along a loop that no later meal can spoil.
    fn by_a_meal(mut self, random: &mut Random) -> Option<Vec<Cell>> {
        for _ in 0..random.below(MOST_DETOURS + 1) {
            self.go_to(&[random.pick(self.board.stage().arena.cells())?], random);
        }
        let (stage, length) = (self.stage(), self.board.length());
        let floor = &self.floors[stage];
        let hungry = Position::new(floor, &self.board);
        self.follow(floor, &hungry.way_to(|node| hungry.has_food[node], random)?);
        let key = floor.node(random.pick(self.board.keys())?);
        if self.board.length() == length {
            return None;
        }
        let fed = Position::new(floor, &self.board);
        let opened = self.floors.get(stage + 1).filter(|_| self.board.keys().len() == 1);
        let is_free = Table(fed.free_at.0.iter().map(|&step| step == 0).collect());
        let way = |floor: &Floor, from: Node, to: Node, taken: &[Node]| {
            let mut is_free = is_free.clone();
            taken.iter().for_each(|&node| is_free[node] = false);
            floor.path(from, |node| is_free[node], |_, next| next == to)
        };
        let way_back = |taken: &[Node]| way(opened.unwrap_or(floor), key, fed.body[0], taken);
        // Either half of the loop may cut the other off, so each has its turn at choosing first.
        let kept_clear = if random.chance(0.5) { way_back(&[])? } else { Vec::new() };
        let to_key = way(floor, fed.head(), key, &kept_clear)?;
        way_back(&to_key)?;
        Some(self.cells.into_iter().chain(to_key.iter().map(|&node| floor.cell(node))).collect())
    }

    /// The whole way, with any further steps that it takes to bring the tail in reach.
    fn made_safe(&self, searches_left: &mut usize, random: &mut Random) -> Option<Vec<Cell>> {
        let position = self.position();
        let mut way_out = Vec::new();
        if Position::new(position.floor, &self.board).way_to_tail().is_none() {
            let is_worth_it = escape::has_room_to_wait(&position);
            *searches_left = searches_left.checked_sub(1).filter(|_| is_worth_it)?;
            way_out = escape::way_out(&position, random)?;
        }
        let way_out = way_out.into_iter().map(|node| position.floor.cell(node));
        Some(self.cells.iter().copied().chain(way_out).collect())
    }
}
