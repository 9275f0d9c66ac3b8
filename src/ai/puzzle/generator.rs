//! Makes puzzles that are worth solving.
//!
//! Most random puzzles are strolls, in which the shortest tour just works. So a random one is
//! changed a cell at a time, until the body is what stands in the way, few orders of meals do well,
//! and no cell is idle.
//!
//! A date's puzzle must never change. Only [`Random`]'s integers and facts about a puzzle decide
//! anything: never the solver's work, nor which of several solutions it finds.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};
use jiff::civil::{Date, Weekday};

use super::layout::Layout;
use super::search::{self, Shortest};
use super::tree::Tree;
use crate::ai::work::Work;
use crate::rules::daily::day_number;
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::{Level, Look, Setup, Tile, Tiles, Zone};
use crate::rules::random::{Purpose, Random};

/// After each run of this many changes one more flaw is let pass, so that no puzzle takes long.
const CHANGES_PER_FLAW: u32 = 70;
/// Orders of meals are counted up to this many more than a recipe allows.
const MOST_EXTRA_ORDERS: u32 = 6;
/// A puzzle may pass its recipe's floor and detour by this much. Past it, proofs get slow.
const LEEWAY: u32 = 4;
/// A portal or a gate that par doesn't need is as bad as this many missing steps.
const IDLE_TWIST: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

/// What a puzzle of one grade is made of, and has to come up to.
struct Recipe {
    side: u16,
    length: usize,
    foods: usize,
    /// One of these sets of tiles lies on it, and the shortest solution needs them.
    twists: &'static [&'static [Tile]],
    least_floor: usize,
    /// The least and the most.
    par: [u32; 2],
    /// How many steps longer than the shortest tour the body makes par, at least.
    detour: u32,
    /// The most orders of meals that may earn two stars.
    orders: usize,
}

const PORTALS: &[Tile] = &[Tile::Portal(1), Tile::Portal(1)];
const GATE: &[Tile] = &[Tile::Key, Tile::Gate];

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn of(date: Date) -> Self {
        match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Self::Easy,
            Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Self::Medium,
            Weekday::Saturday | Weekday::Sunday => Self::Hard,
        }
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe {
                side: 5,
                length: 4,
                foods: 4,
                twists: &[&[]],
                least_floor: 18,
                par: [14, 22],
                detour: 4,
                orders: 2,
            },
            Self::Medium => Recipe {
                side: 6,
                length: 5,
                foods: 5,
                twists: &[&[], &[], PORTALS, GATE],
                least_floor: 25,
                par: [22, 32],
                detour: 6,
                orders: 3,
            },
            Self::Hard => Recipe {
                side: 7,
                length: 6,
                foods: 6,
                twists: &[&[], PORTALS, GATE],
                least_floor: 33,
                par: [32, 46],
                detour: 10,
                orders: 3,
            },
        }
    }
}

/// What everyone solves on one day.
pub(crate) fn daily(date: Date) -> Level {
    let mut level = make(Grade::of(date), Random::new(day_number(date) as u64, Purpose::Puzzle, 0));
    level.rename(&format!("Daily puzzle {date}"));
    // The day's challenge has the scenery before it.
    level.with_look(Look::nth(day_number(date) + 1))
}

pub(crate) fn generate(grade: Grade, seed: u64) -> Level {
    make(grade, Random::new(seed, Purpose::Puzzle, 1))
}

fn make(grade: Grade, mut random: Random) -> Level {
    let recipe = grade.recipe();
    let twist = recipe.twists[random.below(recipe.twists.len())];
    let mut best: Option<(Setup, u32)> = None;
    let mut changes = 0;
    loop {
        let (drawing, worst) =
            best.clone().unwrap_or_else(|| (recipe.scatter(twist, &mut random), u32::MAX));
        let changed = recipe.changed(&drawing, &mut random);
        changes += u32::from(best.is_some());
        let Some(level) = without_idle_cells(&changed) else { continue };
        match recipe.flaws(&level, worst) {
            Some(flaws) if flaws <= changes / CHANGES_PER_FLAW => return level,
            Some(flaws) => best = Some((changed, flaws)),
            None => {}
        }
    }
}

impl Recipe {
    fn scatter(&self, twist: &[Tile], random: &mut Random) -> Setup {
        let shape = Shape { width: self.side + 2, height: self.side + 2, wrap: false };
        let mut cells: Vec<Cell> = shape.cells().filter(|&cell| !shape.is_border(cell)).collect();
        random.shuffle(&mut cells);
        let mut tiles =
            Tiles::from_fn(
                shape,
                |cell| if shape.is_border(cell) { Tile::Wall } else { Tile::Floor },
            );
        let foods = cells.split_off(cells.len() - self.foods);
        let walls = std::iter::repeat_n(&Tile::Wall, usize::from(self.side * self.side) / 4);
        cells
            .into_iter()
            .zip(twist.iter().chain(walls))
            .for_each(|(cell, &tile)| tiles.set(cell, tile));
        Setup { is_puzzle: true, foods, ..Setup::bare(tiles) }
    }

    /// With a wall more or less, something moved to a free cell, or the snake laid anew.
    fn changed(&self, drawing: &Setup, random: &mut Random) -> Setup {
        let mut new = drawing.clone();
        let shape = new.tiles.shape;
        let is_free =
            |cell: &Cell| drawing.tiles[*cell] == Tile::Floor && !drawing.foods.contains(cell);
        let inside = shape.cells().filter(|&cell| !shape.is_border(cell));
        let cells: Vec<Cell> = inside.filter(|cell| !drawing.snake.contains(cell)).collect();
        let free: Vec<Cell> = cells.iter().copied().filter(is_free).collect();
        let Some((cell, to)) = random.pick(&cells).zip(random.pick(&free)) else { return new };
        if new.snake.len() < self.length || random.below(8) == 0 {
            new.snake = vec![to];
            while new.snake.len() < self.length {
                let around = shape.adjacent(new.snake[new.snake.len() - 1]).filter(is_free);
                let ways: Vec<Cell> = around.filter(|cell| !new.snake.contains(cell)).collect();
                let Some(next) = random.pick(&ways) else { return drawing.clone() };
                new.snake.push(next);
            }
        } else if let Some(food) = new.foods.iter_mut().find(|food| **food == cell) {
            *food = to;
        } else if is_free(&cell) {
            new.tiles.set(cell, Tile::Wall);
        } else {
            if new.tiles[cell] != Tile::Wall || random.below(2) == 0 {
                new.tiles.set(to, new.tiles[cell]);
            }
            new.tiles.set(cell, Tile::Floor);
        }
        new.foods.sort_by_key(|&food| shape.index(food));
        new
    }

    /// How far a puzzle falls short of the grade. `None` if it can't be solved, or falls shorter
    /// than `worst`. The costly measures come last, for the few that get so far.
    fn flaws(&self, level: &Level, worst: u32) -> Option<u32> {
        // It is hard to see where twins lead that stand close together.
        let are_twins_close = matches!(*level.tiles().portals(), [one, other] if level.shape().distance(one, other) < 3);
        if are_twins_close || level.arena().len() > self.least_floor + LEEWAY as usize {
            return None;
        }
        let Measures { par, tour } =
            Measures::of(level, |tour| self.par[1].min(tour + self.detour + LEEWAY))?;
        let is_twist_idle = level.tiles().cells_where(is_twist).next().is_some()
            && without_twist(level).and_then(|plain| Measures::of(&plain, |_| par)).is_some();
        let lacking = self.par[0].saturating_sub(par)
            + IDLE_TWIST * u32::from(is_twist_idle)
            + 2 * self.detour.saturating_sub(par - tour)
            + 2 * self.least_floor.saturating_sub(level.arena().len()) as u32;
        if lacking > 0 {
            return Some(lacking + MOST_EXTRA_ORDERS).filter(|&flaws| flaws <= worst);
        }
        let extra_orders = orders(level, par + par / 4, self.orders + MOST_EXTRA_ORDERS as usize)
            .saturating_sub(self.orders);
        Some(extra_orders as u32).filter(|&flaws| flaws <= worst)
    }
}

pub(super) struct Measures {
    pub par: u32,
    /// The steps that a snake without a body would need, if it never turned straight back.
    pub tour: u32,
}

impl Measures {
    /// `None` if the puzzle can't be solved in the `most` steps that its tour allows it.
    pub fn of(level: &Level, most: impl Fn(u32) -> u32) -> Option<Self> {
        let board = Board::new(Arc::new(level.clone()));
        let layout = Layout::new(&board);
        let tree = Tree::new(&layout, &board);
        let tour = tree.root.estimate;
        let Shortest::Found(moves) = search::shortest(tree, most(tour), &mut Work::new(&|| true))
        else {
            return None;
        };
        Some(Self { par: moves.len() as u32, tour })
    }
}

/// In how many orders the food can be eaten in so many `steps`, up to `enough`.
pub(super) fn orders(level: &Level, steps: u32, enough: usize) -> usize {
    let board = Board::new(Arc::new(level.clone()));
    let layout = Layout::new(&board);
    let mut tree = Tree::new(&layout, &board);
    let start = vec![tree.root.id];
    search::orders(&mut tree, start, steps, enough)
}

fn is_twist(tile: &Tile) -> bool {
    matches!(tile, Tile::Portal(_) | Tile::Gate)
}

fn without_twist(level: &Level) -> Option<Level> {
    let tile = |cell: Cell| if is_twist(&level.tile(cell)) { Tile::Wall } else { level.tile(cell) };
    Level::new(Setup { tiles: Tiles::from_fn(level.shape(), tile), ..level.setup().clone() }).ok()
}

/// The drawing with wall on floor that is sealed off or in an empty dead end, if it is a level.
fn without_idle_cells(drawing: &Setup) -> Option<Level> {
    let (mut tidy, zones) = (drawing.clone(), drawing.zones());
    let mut todo: Vec<Cell> = drawing.tiles.shape.cells().collect();
    while let Some(cell) = todo.pop() {
        let ways = tidy.tiles.neighbours(cell).filter(|&next| tidy.tiles[next].is_ground()).count();
        let is_empty = tidy.tiles[cell] == Tile::Floor
            && !tidy.foods.contains(&cell)
            && !tidy.snake.contains(&cell);
        if is_empty && (ways < 2 || zones[cell] != Zone::InPlay) {
            todo.extend(tidy.tiles.neighbours(cell));
            tidy.tiles.set(cell, Tile::Wall);
        }
    }
    Level::new(tidy).ok().filter(|level| level.idle_tiles().is_empty())
}
