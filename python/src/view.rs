//! The cells round the head. They are cut from maps that have a margin as wide as the view
//! reaches, so that the work is the same on any board and for any length of snake.

use std::sync::Arc;

use smart_snake::{Board, Cell, Tile};

use crate::planes::{Plane, cells};

/// Wall, body, piece, food and the way to it.
pub const PLANES: usize = 5;
const USUAL_SIDE: usize = 11;
/// A row is copied this many cells at a time, which takes a few vector instructions.
const RUN: usize = 16;
/// A snake shorter than this is drawn sooner cell by cell than it is cut from a map.
const LONG: usize = 16;

#[derive(Clone)]
pub struct View {
    frame: Frame,
    /// Games share it, until a key is taken or ice breaks.
    scenery: Arc<Scenery>,
    /// When the head last came into each cell; empty until the snake is long. The body is the
    /// cells of the latest times, so nothing is ever rubbed out.
    entered: Vec<u16>,
    clock: u16,
}

#[derive(Clone)]
struct Scenery {
    walls: Vec<u8>,
    pieces: Vec<u8>,
    has_pieces: bool,
}

/// The size of a board, and of the view on it.
#[derive(Clone, Copy)]
struct Frame {
    width: usize,
    height: usize,
    wraps: bool,
    side: usize,
}

impl View {
    pub fn new(board: &Board, side: usize) -> Self {
        let level = board.level();
        let (width, height) = (level.width().into(), level.height().into());
        let frame = Frame { width, height, wraps: level.wraps(), side };
        let (walls, pieces) = (vec![1; frame.area()], vec![0; frame.area()]);
        let scenery = Scenery { walls, pieces, has_pieces: level.has_pieces() };
        let mut view = Self { frame, scenery: Arc::new(scenery), entered: Vec::new(), clock: 0 };
        cells(level).for_each(|cell| view.paint(board, cell));
        view.lay_snake(board);
        view
    }

    pub fn side(&self) -> usize {
        self.frame.side
    }

    /// Begins a game that has the scenery of `like`.
    pub fn restart(&mut self, like: &Self, start: &Board) {
        self.frame = like.frame;
        if !Arc::ptr_eq(&self.scenery, &like.scenery) {
            self.scenery = Arc::clone(&like.scenery);
        }
        self.lay_snake(start);
    }

    /// Takes in a step that moved the head.
    pub fn follow(&mut self, board: &Board) {
        if self.entered.is_empty() || self.clock == u16::MAX {
            self.lay_snake(board);
        } else {
            self.enter(board.head());
        }
    }

    /// Brings one cell of the scenery up to date.
    pub fn paint(&mut self, board: &Board, cell: Cell) {
        let (tile, scenery) = (board.tile(cell), Arc::make_mut(&mut self.scenery));
        let piece = Plane::of(tile).map_or(0, |(plane, _)| plane as u8);
        scenery.has_pieces |= piece != 0;
        self.frame.in_map(cell, |place| {
            scenery.walls[place] = matches!(tile, Tile::Wall | Tile::Block | Tile::Gate).into();
            scenery.pieces[place] = piece;
        });
    }

    /// `out` must be all zeros.
    pub fn write(&self, board: &Board, out: &mut [u8]) {
        // With its size known, the compiler makes the usual view in half the instructions.
        let usual = Frame { side: USUAL_SIDE, ..self.frame };
        match (self.frame.side, self.frame.wraps) {
            (USUAL_SIDE, false) => self.write_in(Frame { wraps: false, ..usual }, board, out),
            (USUAL_SIDE, true) => self.write_in(usual, board, out),
            _ => self.write_in(self.frame, board, out),
        }
    }

    #[inline(always)]
    fn write_in(&self, frame: Frame, board: &Board, out: &mut [u8]) {
        let (head, area) = (board.head(), frame.side * frame.side);
        let out = &mut out[..PLANES * area];
        let [wall, body, piece, food, way] = std::array::from_fn(|plane| plane * area);
        frame.cut(&self.scenery.walls, head, &mut out[wall..], |value| value);
        if self.entered.is_empty() {
            for (cell, steps_left) in board.snake().rev().zip(1..) {
                frame.in_view(cell, head, |place| out[body + place] = steps_left);
            }
        } else {
            let tail_left = usize::from(self.clock).saturating_sub(board.length()) as u16;
            let steps_left = |time: u16| time.saturating_sub(tail_left).min(u8::MAX.into()) as u8;
            frame.cut(&self.entered, head, &mut out[body..], steps_left);
        }
        if self.scenery.has_pieces {
            frame.cut(&self.scenery.pieces, head, &mut out[piece..], |value| value);
            for cell in board.mice() {
                frame.in_view(cell, head, |place| out[piece + place] = Plane::Mouse as u8);
            }
        }
        for &cell in board.foods() {
            frame.in_view(cell, head, |place| out[food + place] = 1);
        }
        if let Some((x, y)) = way_to_food(board) {
            let within = |offset: i32| offset.clamp(-frame.reach(), frame.reach()) + frame.reach();
            out[way + within(y) as usize * frame.side + within(x) as usize] = 1;
        }
    }

    fn lay_snake(&mut self, board: &Board) {
        self.entered.clear();
        self.clock = 0;
        if board.length() >= LONG {
            self.entered.resize(self.frame.area(), 0);
            board.snake().rev().for_each(|cell| self.enter(cell));
        }
    }

    fn enter(&mut self, cell: Cell) {
        self.clock = self.clock.saturating_add(1);
        self.frame.in_map(cell, |place| self.entered[place] = self.clock);
    }
}

impl Frame {
    fn reach(self) -> i32 {
        self.side as i32 / 2
    }

    /// The columns and rows of a map with its margin.
    fn size(self) -> (usize, usize) {
        (self.width + self.side - 1, self.height + self.side - 1)
    }

    /// With room to read on past the last row.
    fn area(self) -> usize {
        self.size().0 * (self.size().1 + 1) + RUN
    }

    /// Copies the view out of a map. A run goes on past the end of its row, where the next row
    /// then covers it. What follows the last row is left as zeros, so planes are cut in order.
    #[inline(always)]
    fn cut<T: Copy>(self, map: &[T], head: Cell, out: &mut [u8], byte: impl Fn(T) -> u8) {
        let columns = self.size().0;
        let corner = usize::from(head.y) * columns + usize::from(head.x);
        let mut copy_run = |from: &[T], to: usize| {
            let run: [u8; RUN] = std::array::from_fn(|place| byte(from[place]));
            out[to..to + RUN].copy_from_slice(&run);
        };
        let (side, mut rest) = (self.side, &map[corner..]);
        for row in 0..side {
            copy_run(&rest[..RUN], row * side);
            if side > RUN {
                (RUN..side).step_by(RUN).for_each(|x| copy_run(&rest[x..x + RUN], row * side + x));
            }
            rest = &rest[columns..];
        }
        out[self.side * self.side..][..RUN].fill(0);
    }

    /// Visits the places at which a map with its margin shows a cell.
    fn in_map(self, cell: Cell, visit: impl FnMut(usize)) {
        self.in_window(cell, Cell::new(0, 0), self.size(), visit);
    }

    /// Visits the places at which the view shows a cell.
    #[inline(always)]
    fn in_view(self, cell: Cell, head: Cell, visit: impl FnMut(usize)) {
        self.in_window(cell, head, (self.side, self.side), visit);
    }

    /// A window's corner is a view's reach above and to the left of `origin`. Where edges join, it
    /// may show a cell several times.
    #[inline(always)]
    fn in_window(
        self,
        cell: Cell,
        origin: Cell,
        (columns, rows): (usize, usize),
        mut visit: impl FnMut(usize),
    ) {
        let x = i32::from(cell.x) - i32::from(origin.x) + self.reach();
        let y = i32::from(cell.y) - i32::from(origin.y) + self.reach();
        if self.wraps {
            for y in repeats(y, self.height, rows) {
                repeats(x, self.width, columns).for_each(|x| visit(y * columns + x));
            }
        } else if (0..columns as i32).contains(&x) && (0..rows as i32).contains(&y) {
            visit(y as usize * columns + x as usize);
        }
    }
}

/// The numbers from 0 up to `end` that are a whole number of periods from `place`.
fn repeats(place: i32, period: usize, end: usize) -> impl Iterator<Item = usize> {
    let first = place.rem_euclid(period as i32) as usize;
    std::iter::successors(Some(first), move |last| Some(last + period))
        .take_while(move |&it| it < end)
}

/// The offset of the nearest food or key, or else of the burrow. Of equals it is the upper, and
/// then the left one.
fn way_to_food(board: &Board) -> Option<(i32, i32)> {
    let level = board.level();
    let offset = |cell: Cell| level.offset(board.head(), cell);
    let mut nearest = None;
    let mut consider = |cell: Cell| {
        let (x, y) = offset(cell);
        let rank = (x.abs() + y.abs(), y, x);
        nearest = Some(nearest.map_or(rank, |best| rank.min(best)));
    };
    board.foods().iter().for_each(|&food| consider(food));
    level.keys().iter().filter(|&&key| board.tile(key) == Tile::Key).for_each(|&key| consider(key));
    nearest.map(|(_, y, x)| (x, y)).or_else(|| level.burrow().map(offset))
}
