//! A level that may not be playable yet, and the checks that make it one.

use std::cmp::Reverse;
use std::ops::Range;

use borsh::{BorshDeserialize, BorshSerialize};

use super::arena::{remove_dead_ends, zones};
use super::kind::Kind;
use super::stage::{MAX_STAGES, locks, stages, unlocked};
use super::{Arena, Fault, Look, MAX_SIDE, Stage, Tile, Tiles, Zone};
use crate::rules::grid::{Cell, Direction, Grid, Shape};

/// How far a placed snake looks for a clear run ahead.
const RUN_UP: usize = 6;

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Setup {
    pub name: Option<String>,
    pub speed: Option<f64>,
    pub is_puzzle: bool,
    pub look: Look,
    pub tiles: Tiles,
    /// Head first; each cell is floor and a neighbour of the one before.
    pub snake: Vec<Cell>,
    /// In reading order. Those outside the arena are placed at random when a game starts.
    pub foods: Vec<Cell>,
}

impl Setup {
    pub fn bare(tiles: Tiles) -> Self {
        Self {
            name: None,
            speed: None,
            is_puzzle: false,
            look: Look::default(),
            tiles,
            snake: Vec::new(),
            foods: Vec::new(),
        }
    }

    pub fn open(width: usize, height: usize) -> Result<Self, Fault> {
        let allowed = 2..=MAX_SIDE - 2;
        if !allowed.contains(&width) || !allowed.contains(&height) {
            return Err(Fault::OpenSize { width, height });
        }
        let (width, height) = (width as u16, height as u16);
        let shape = Shape { width: width + 2, height: height + 2, wrap: false };
        let tile = |cell: Cell| if shape.is_border(cell) { Tile::Wall } else { Tile::Floor };
        let head = Cell::new(2.max(width / 4 + 1), height.div_ceil(2));
        Ok(Self {
            name: Some(format!("{width}x{height}")),
            snake: vec![head, Cell::new(head.x - 1, head.y)],
            ..Self::bare(Tiles::from_fn(shape, tile))
        })
    }

    /// A nameless drawing to begin a level of this kind from. It can be played as it is.
    pub fn starter(kind: Kind) -> Self {
        let (width, height) = match kind {
            Kind::Endless => (16, 12),
            Kind::Course => (13, 9),
            Kind::Puzzle => (7, 5),
        };
        let open = Self::open(width, height).expect("these sizes are allowed");
        let mut drawing = Self { name: None, is_puzzle: kind == Kind::Puzzle, ..open };
        let ahead = |cells: u16| Cell::new(drawing.snake[0].x + cells, drawing.snake[0].y);
        let (food, burrow) = (ahead(3), ahead(7));
        drawing.foods.extend((!kind.food_grows()).then_some(food));
        if kind == Kind::Course {
            drawing.tiles.set(burrow, Tile::Burrow);
        }
        drawing
    }

    pub fn kind(&self) -> Kind {
        match (self.is_puzzle, self.tiles.has(Tile::Burrow)) {
            (true, _) => Kind::Puzzle,
            (false, true) => Kind::Course,
            (false, false) => Kind::Endless,
        }
    }

    /// The width and height inside any outer wall.
    pub fn floor_size(&self) -> (u16, u16) {
        let (shape, wall) = (self.tiles.shape, 2 * u16::from(self.is_walled_in()));
        (shape.width.saturating_sub(wall), shape.height.saturating_sub(wall))
    }

    /// Whether it has an outer wall, in which there may be portals.
    pub fn is_walled_in(&self) -> bool {
        let shape = self.tiles.shape;
        let is_edge = |cell: Cell| matches!(self.tiles[cell], Tile::Wall | Tile::Portal(_));
        shape.cells().all(|cell| !shape.is_border(cell) || is_edge(cell))
    }

    /// Whether it has a solid outer wall.
    pub fn has_outer_wall(&self) -> bool {
        let shape = self.tiles.shape;
        shape.cells().all(|cell| !shape.is_border(cell) || self.tiles[cell].is_wall())
    }

    /// Of the last stage. All is in play in a drawing that has no snake yet.
    pub fn zones(&self) -> Grid<Zone> {
        match self.snake.first() {
            Some(&head) => zones(&unlocked(&self.tiles, head), head),
            None => Grid::filled(self.tiles.shape, Zone::InPlay),
        }
    }

    /// The level's stages, if it can be played.
    pub fn check(&self) -> Result<Vec<Stage>, Fault> {
        check_wrap(self.tiles.shape)?;
        check_portals(&self.tiles)?;
        self.check_pieces()?;
        let &head = self.snake.first().ok_or(Fault::NoSnake)?;
        let locks = locks(&self.tiles, head);
        if locks.len() > MAX_STAGES {
            return Err(Fault::TooManyStages(locks[MAX_STAGES - 1].gates[0]));
        }
        let (food_grows, meals) = (self.kind().food_grows(), self.meals().count());
        let stages = stages(&self.tiles, locks, |tiles| match food_grows {
            true => Arena::new(tiles, head),
            false => Arena::of_drawn_food(tiles, head, self.snake.len() + meals),
        });
        let arena = &stages[stages.len() - 1].arena;
        if food_grows { self.check_room(arena) } else { self.check_reach(arena) }?;
        // The tail makes way, unless it is the neck too.
        let staying = &self.snake[..self.snake.len().min(2).max(self.snake.len() - 1)];
        let is_free = |cell: Cell| self.tiles[cell].is_open() && !staying.contains(&cell);
        // Among pieces a step may be barred for now, so there the solver is the judge.
        if !self.tiles.neighbours(head).any(is_free) && self.tiles.pieces().next().is_none() {
            return Err(Fault::NoFirstMove);
        }
        Ok(stages)
    }

    /// The cells of the apples, and then of the mice.
    pub fn meals(&self) -> impl Iterator<Item = Cell> {
        self.foods.iter().copied().chain(self.tiles.all(Tile::Mouse))
    }

    fn check_pieces(&self) -> Result<(), Fault> {
        let tiles = &self.tiles;
        if let Some(second) = tiles.all(Tile::Burrow).nth(1) {
            return Err(Fault::SecondBurrow(second));
        }
        if let Some(piece) = tiles.pieces().next().filter(|_| self.kind().food_grows()) {
            return Err(Fault::PieceOnEndless(tiles[piece], piece));
        }
        let bridge = tiles.all(Tile::Bridge).next().filter(|_| !tiles.has(Tile::Plate));
        bridge.map_or(Ok(()), |bridge| Err(Fault::BridgeWithoutPlate(bridge)))
    }

    /// Where no food grows, there must be somewhere to go, and a way there.
    fn check_reach(&self, arena: &Arena) -> Result<(), Fault> {
        let is_shut_off = |&cell: &Cell| !arena.contains(cell);
        match (self.meals().find(is_shut_off), self.tiles.all(Tile::Burrow).next()) {
            (Some(food), _) => Err(Fault::FoodOutOfReach(food)),
            (_, Some(burrow)) if is_shut_off(&burrow) => Err(Fault::BurrowOutOfReach(burrow)),
            (_, None) if self.meals().next().is_none() => Err(Fault::PuzzleWithoutFood),
            _ => Ok(()),
        }
    }

    /// Where food grows, it needs room.
    fn check_room(&self, arena: &Arena) -> Result<(), Fault> {
        if arena.cells().is_empty() {
            return Err(Fault::NoArena { short_rows: false });
        }
        if self.snake.len() >= arena.goal() {
            return Err(Fault::AlreadyWon { length: self.snake.len(), goal: arena.goal() });
        }
        let floor = arena.cells().iter().filter(|&&cell| self.tiles[cell] == Tile::Floor);
        if floor.count() <= self.snake.iter().filter(|&&cell| arena.contains(cell)).count() {
            return Err(Fault::NoRoomForFood);
        }
        Ok(())
    }

    /// A snake of length 2 in the largest arena, with room to turn and a clear run ahead.
    pub fn safe_snake(&self) -> Option<Vec<Cell>> {
        let shape = self.tiles.shape;
        let mut looped = Grid::from_fn(shape, |cell| self.tiles[cell].is_open());
        remove_dead_ends(&self.tiles, &mut looped);
        let mut largest = self.main_part(&looped);
        largest.sort_by_key(|&cell| shape.index(cell));
        let mut is_taken = Grid::from_fn(shape, |cell| self.tiles[cell] != Tile::Floor);
        self.foods.iter().for_each(|&food| is_taken[food] = true);
        let step =
            |cell: Cell, way: Direction| self.tiles.step(cell, way).filter(|&next| looped[next]);
        let merit = |tail: Cell, head: Cell, way: Direction| {
            let sides = [way.clockwise(), way.clockwise().opposite()];
            let can_turn = sides.iter().any(|&s| step(head, s).and(step(tail, s)).is_some());
            let ahead = std::iter::successors(Some(head), |&cell| step(cell, way));
            (can_turn, ahead.take(RUN_UP).count(), way == Direction::Right)
        };
        let places = largest.iter().rev().flat_map(|&tail| {
            Direction::ALL.into_iter().filter_map(move |way| Some((tail, step(tail, way)?, way)))
        });
        places
            .filter(|&(tail, head, _)| !is_taken[tail] && !is_taken[head])
            .max_by_key(|&(tail, head, way)| merit(tail, head, way))
            .map(|(tail, head, _)| vec![head, tail])
    }

    /// The largest joined part of these cells, unless it is only the margin beside a shape.
    /// One with a key comes first, since the others may lie behind its gate.
    fn main_part(&self, cells: &Grid<bool>) -> Vec<Cell> {
        let shape = cells.shape;
        let between_walls = |y: u16| {
            let is_wall = |&x: &u16| self.tiles[Cell::new(x, y)].is_wall();
            Some((0..shape.width).find(is_wall)?..(0..shape.width).rfind(is_wall)?)
        };
        let spans: Option<Vec<Range<u16>>> = (0..shape.height).map(between_walls).collect();
        let spans = spans.filter(|_| !shape.wrap);
        let is_inside = |cell: &Cell| {
            spans.as_ref().is_some_and(|spans| spans[usize::from(cell.y)].contains(&cell.x))
        };
        let mut seen = Grid::filled(shape, false);
        let mut parts: Vec<Vec<Cell>> = Vec::new();
        for cell in cells.cells_where(|&is_in| is_in) {
            if !seen[cell] {
                let part = self.tiles.flood(&[cell], &mut seen, |cell| cells[cell]);
                parts.push(part.iter().map(|reached| reached.cell).collect());
            }
        }
        // Of equal parts the first is taken.
        let has_key = |part: &[Cell]| part.iter().any(|&cell| self.tiles[cell] == Tile::Key);
        let best_first =
            |part: &Vec<Cell>| Reverse((part.iter().any(is_inside), has_key(part), part.len()));
        parts.into_iter().min_by_key(best_first).unwrap_or_default()
    }
}

/// Reads a size such as "20x15".
pub(crate) fn parse_size(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Each portal needs its twin, and no cell may be its own neighbour or have one twice.
pub(super) fn check_portals(tiles: &Tiles) -> Result<(), Fault> {
    for &portal in tiles.portals() {
        let digit = tiles[portal].symbol();
        tiles.twin(portal).ok_or(Fault::LonePortal(digit, portal))?;
        for link in tiles.links_into(portal) {
            let ways_there = tiles.neighbours(link.from).filter(|&cell| cell == link.to).count();
            if link.from == link.to || ways_there > 1 {
                return Err(Fault::PortalsTooClose(digit, portal));
            }
        }
    }
    Ok(())
}

pub(crate) fn check_wrap(shape: Shape) -> Result<(), Fault> {
    if shape.wrap && shape.width.min(shape.height) < 3 {
        return Err(Fault::TooSmallToWrap { width: shape.width, height: shape.height });
    }
    Ok(())
}
