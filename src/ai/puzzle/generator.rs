//! Makes puzzles that are worth solving.
//!
//! Most random puzzles are strolls, in which the shortest tour just works. So a random one is
//! changed a cell at a time, until the body is what stands in the way, few orders of meals do well,
//! and no cell is idle.
//!
//! A date's puzzle must never change. Only [`Random`]'s integers and facts about a puzzle decide
//! anything: never the solver's work, nor which of several solutions it finds.

use std::sync::Arc;

use jiff::civil::Date;

use super::layout::Layout;
use super::recipes::{Grade, Recipe, Theme};
use super::search::{self, Shortest};
use super::tree::Tree;
use super::worth::{replaced, stand_ins};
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
/// A tile that par doesn't need is as bad as this many missing steps.
const IDLE_TWIST: u32 = 12;

/// What everyone solves on one day.
pub(crate) fn daily(date: Date) -> Level {
    let mut random = Random::new(day_number(date) as u64, Purpose::Puzzle, 0);
    let mut level = match Theme::of(date) {
        // Other aims may be missed by a little, but never that the day's pieces are needed.
        Some(Theme { recipe, .. }) => std::iter::repeat_with(|| make(recipe, &mut random))
            .find(|level| recipe.needs_its_twist(level))
            .expect("the tries never end"),
        None => make(&Grade::of(date).recipe(), &mut random),
    };
    level.rename(&format!("Daily puzzle {date}"));
    // The day's challenge has the scenery before it.
    level.with_look(Look::nth(day_number(date) + 1))
}

pub(crate) fn generate(grade: Grade, seed: u64) -> Level {
    make(&grade.recipe(), &mut Random::new(seed, Purpose::Puzzle, 1))
}

fn make(recipe: &Recipe, random: &mut Random) -> Level {
    let twist = recipe.twists[random.below(recipe.twists.len())];
    let mut best: Option<(Setup, u32)> = None;
    let mut changes = 0;
    loop {
        let (drawing, worst) =
            best.clone().unwrap_or_else(|| (recipe.scatter(twist, random), u32::MAX));
        let changed = recipe.changed(&drawing, random);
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
        let foods = cells.split_off(cells.len() - self.apples);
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
        let lacking = self.par[0].saturating_sub(par)
            + 2 * self.detour.saturating_sub(par - tour)
            + 2 * self.least_floor.saturating_sub(level.arena().len()) as u32;
        if lacking > 0 && lacking + MOST_EXTRA_ORDERS > worst {
            return None;
        }
        let flaws = match (lacking + self.idleness(level, par), self.orders) {
            (0, None) => 0,
            (0, Some(most)) => {
                let found = orders(level, par + par / 4, most + MOST_EXTRA_ORDERS as usize);
                found.saturating_sub(most) as u32
            }
            (lacking, _) => lacking + MOST_EXTRA_ORDERS,
        };
        Some(flaws).filter(|&flaws| flaws <= worst)
    }

    /// 0 if each kind of tile in the twist makes as much difference to `par` as it should.
    fn idleness(&self, level: &Level, par: u32) -> u32 {
        let shortfall = |(tile, stand_in): (Tile, Tile)| {
            let worth = if stand_in == Tile::Wall { 1 } else { self.worth };
            let other = Measures::of(&replaced(level, tile, stand_in)?, |_| par + worth - 1)?;
            Some(worth.saturating_sub(par.abs_diff(other.par)) * IDLE_TWIST / worth)
        };
        stand_ins(level).filter_map(shortfall).sum()
    }

    fn needs_its_twist(&self, level: &Level) -> bool {
        Measures::of(level, |_| self.par[1]).is_some_and(|it| self.idleness(level, it.par) == 0)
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

/// The drawing with wall on floor that is sealed off or in an empty dead end, if it is a level.
fn without_idle_cells(drawing: &Setup) -> Option<Level> {
    let (mut tidy, zones) = (drawing.clone(), drawing.zones());
    let mut todo: Vec<Cell> = drawing.tiles.shape.cells().collect();
    while let Some(cell) = todo.pop() {
        let ways = tidy.tiles.neighbours(cell).filter(|&next| tidy.tiles[next].is_ground()).count();
        let is_empty = matches!(tidy.tiles[cell], Tile::Floor | Tile::Ice)
            && !tidy.foods.contains(&cell)
            && !tidy.snake.contains(&cell);
        if is_empty && (ways < 2 || zones[cell] != Zone::InPlay) {
            todo.extend(tidy.tiles.neighbours(cell));
            tidy.tiles.set(cell, Tile::Wall);
        }
    }
    Level::new(tidy).ok().filter(|level| level.idle_tiles().is_empty())
}
