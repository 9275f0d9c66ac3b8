//! Levels: text becomes an unchecked [`Setup`], which becomes a valid [`Level`].

mod arena;
mod blocks;
mod error;
mod kind;
mod look;
mod options;
mod read;
mod rewrite;
mod rooms;
mod setup;
mod stage;
mod stars;
mod survey;
mod tiles;
mod vacancies;
mod warning;
mod write;

use std::io;
use std::str::FromStr;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::grid::{Cell, Direction, Grid, Shape};
use super::random::mix;
pub(crate) use arena::{Arena, Zone};
pub(crate) use error::Fault;
pub use error::LevelError;
pub(crate) use kind::Kind;
pub(crate) use look::Look;
pub use options::Options;
pub(crate) use read::{
    decode_lines, is_utf8, join_like, parse_speed, read_exact, read_exact_setup, read_setup,
    tidy_name,
};
pub(crate) use rewrite::Rewritten;
pub(crate) use rooms::{Room, rooms};
pub(crate) use setup::{Setup, check_wrap, parse_size};
pub(crate) use stage::Stage;
pub(crate) use stars::{STARS, Stars};
pub(crate) use survey::{Mark, Survey};
pub use tiles::Tile;
pub(crate) use tiles::{Link, PORTAL_DIGITS, Tiles};
pub(crate) use warning::{Idle, Warning};

/// The longest side of a map: 256 cells inside a wall.
pub(crate) const MAX_SIDE: usize = 258;
pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;
pub(crate) const SETTING_KEYS: [&str; 6] = ["name", "speed", "wrap", "blocks", "puzzle", "look"];
/// Steps a second, for any speed but 0.
pub(crate) const SPEEDS: std::ops::RangeInclusive<f64> = 0.5..=10_000.0;

/// A map with a snake on it, checked to be playable.
///
/// Parse one from text with [`str::parse`]; [`Display`](std::fmt::Display) writes it back.
#[derive(Clone, Debug)]
pub struct Level {
    setup: Setup,
    kind: Kind,
    burrow: Option<Cell>,
    layout: Arc<Layout>,
    /// Whether its file has rows that stop short at their last wall.
    is_ragged: bool,
}

/// What follows from a level's map. All its games share it, so that starting one takes no longer
/// on a large map than on a small one.
#[derive(Debug)]
struct Layout {
    keys: Vec<Cell>,
    mice: Vec<Cell>,
    plates: Vec<Cell>,
    /// Never empty. A level without keys has one.
    stages: Vec<Stage>,
    zones: Grid<Zone>,
}

impl Level {
    /// Reads a level file in any encoding, and returns the level with any warnings about it.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<String>), LevelError> {
        let (level, warnings) = read::read_level(bytes)?;
        Ok((level, warnings.iter().map(Warning::to_string).collect()))
    }

    /// An open floor inside a wall, with a snake of length 2 heading right.
    pub fn open(width: usize, height: usize) -> Result<Self, LevelError> {
        Ok(Self::new(Setup::open(width, height)?)?)
    }

    pub(crate) fn new(setup: Setup) -> Result<Self, Fault> {
        let (stages, zones) = (setup.check()?, setup.zones());
        let (kind, burrow) = (setup.kind(), setup.tiles.all(Tile::Burrow).next());
        let [keys, mice, plates] =
            [Tile::Key, Tile::Mouse, Tile::Plate].map(|tile| setup.tiles.all(tile).collect());
        let layout = Arc::new(Layout { keys, mice, plates, stages, zones });
        Ok(Self { setup, kind, burrow, layout, is_ragged: false })
    }

    /// The name that the level's text gives it.
    pub fn name(&self) -> Option<&str> {
        self.setup.name.as_deref()
    }

    /// The level's own speed, in steps a second.
    pub fn speed(&self) -> Option<f64> {
        self.setup.speed
    }

    /// The number of columns, any outer wall included.
    pub fn width(&self) -> u16 {
        self.shape().width
    }

    /// The number of rows, any outer wall included.
    pub fn height(&self) -> u16 {
        self.shape().height
    }

    /// Whether opposite edges join.
    pub fn wraps(&self) -> bool {
        self.shape().wrap
    }

    /// Whether it is a puzzle: no new food appears, and each key is one step.
    pub fn is_puzzle(&self) -> bool {
        self.kind == Kind::Puzzle
    }

    /// Whether it is a course: no puzzle, but a map with a burrow. No new food appears.
    pub fn is_course(&self) -> bool {
        self.kind == Kind::Course
    }

    /// Whether it has a burrow, a mouse, a plate, a bridge or ice.
    pub fn has_pieces(&self) -> bool {
        !self.kind.food_grows() && self.tiles().pieces().next().is_some()
    }

    /// The cell on which the head wins, once no food is left.
    pub fn burrow(&self) -> Option<Cell> {
        self.burrow
    }

    /// Every key as the game starts, in reading order, whether or not it is within reach.
    pub fn keys(&self) -> &[Cell] {
        &self.layout.keys
    }

    pub(crate) fn mice(&self) -> &[Cell] {
        &self.layout.mice
    }

    pub(crate) fn plates(&self) -> &[Cell] {
        &self.layout.plates
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    /// The cell that a step leads to, through a portal or a joined edge, whatever is there.
    /// `None` past an edge that doesn't wrap.
    pub fn step(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.tiles().step(cell, way)
    }

    /// The columns and rows from one cell to another as the crow flies, round the edges where
    /// they join.
    pub fn offset(&self, from: Cell, to: Cell) -> (i32, i32) {
        self.shape().offset(from, to)
    }

    /// The tile at `cell`, as the game starts. Past the edge is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.shape().contains(cell) { self.setup.tiles[cell] } else { Tile::Wall }
    }

    /// The starting snake, head first.
    pub fn snake(&self) -> &[Cell] {
        &self.setup.snake
    }

    /// The starting food that the level places itself, in reading order. Mice are tiles.
    pub fn foods(&self) -> impl Iterator<Item = Cell> {
        self.setup.foods.iter().copied().filter(|&food| self.in_arena(food))
    }

    /// The cells where food can appear once every gate has opened, in reading order.
    pub fn arena(&self) -> &[Cell] {
        self.last_stage().arena.cells()
    }

    /// The length that wins. Where there is a burrow, the snake has to go there too.
    pub fn goal(&self) -> usize {
        self.last_stage().arena.goal()
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.setup.name = tidy_name(name);
    }

    pub(crate) fn look(&self) -> Look {
        self.setup.look
    }

    pub(crate) fn with_look(mut self, look: Look) -> Self {
        self.setup.look = look;
        self
    }

    pub(crate) fn in_arena(&self, cell: Cell) -> bool {
        self.last_stage().arena.contains(cell)
    }

    pub(crate) fn stages(&self) -> &[Stage] {
        &self.layout.stages
    }

    pub(crate) fn last_stage(&self) -> &Stage {
        &self.stages()[self.stages().len() - 1]
    }

    /// The first of each kind of tile that does nothing, which its author may not have meant.
    pub(crate) fn idle_tiles(&self) -> Vec<(Cell, Idle)> {
        let tiles = &self.last_stage().tiles;
        let portal = tiles.portals().iter().find(|&&cell| tiles.links_into(cell).next().is_none());
        let key = tiles.all(Tile::Key).find(|&c| self.zones()[c] != Zone::InPlay);
        let gate = tiles.all(Tile::Gate).next();
        let plate = tiles.all(Tile::Plate).next().filter(|_| !tiles.has(Tile::Bridge));
        let found = [
            portal.map(|&cell| (cell, Idle::Portal(tiles[cell].symbol()))),
            key.map(|cell| (cell, Idle::Key)),
            gate.map(|cell| (cell, Idle::Gate)),
            plate.map(|cell| (cell, Idle::Plate)),
        ];
        found.into_iter().flatten().collect()
    }

    /// The steps from this cell to each of the arena's, round the walls, all added up.
    pub(crate) fn total_walk(&self, from: Cell) -> u64 {
        let mut is_reached = Grid::filled(self.shape(), false);
        let tiles = &self.last_stage().tiles;
        let walks = tiles.flood(&[from], &mut is_reached, |cell| tiles[cell].is_open());
        walks.iter().filter(|walk| self.in_arena(walk.cell)).map(|walk| u64::from(walk.steps)).sum()
    }

    pub(crate) fn shape(&self) -> Shape {
        self.setup.tiles.shape
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        &self.setup.tiles
    }

    pub(crate) fn zones(&self) -> &Grid<Zone> {
        &self.layout.zones
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Identifies the map and its starting position, whatever the level is called.
    pub(crate) fn fingerprint(&self) -> u64 {
        let start =
            mix(u64::from(self.width()), u64::from(self.wraps()) + 2 * u64::from(self.is_puzzle()));
        let rows = self.squared().rows();
        rows.concat().bytes().fold(start, |hash, byte| mix(hash, u64::from(byte)))
    }

    /// The drawing with wall past the ends of short rows, which is how stored scores know it.
    fn squared(&self) -> Setup {
        let mut setup = self.setup.clone();
        for y in (0..self.height()).filter(|_| self.is_ragged) {
            let from_right = (0..self.width()).rev().map(|x| Cell::new(x, y));
            for cell in from_right.take_while(|&cell| self.tile(cell).is_open()) {
                setup.tiles.set(cell, Tile::Wall);
            }
        }
        setup
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
    }
}

/// The stages are left out and worked out again, since each is as large as the map.
impl BorshSerialize for Level {
    fn serialize<W: io::Write>(&self, out: &mut W) -> io::Result<()> {
        (&self.setup, self.is_ragged).serialize(out)
    }
}

impl BorshDeserialize for Level {
    fn deserialize_reader<R: io::Read>(bytes: &mut R) -> io::Result<Self> {
        let (setup, is_ragged) = BorshDeserialize::deserialize_reader(bytes)?;
        let level = Self::new(setup).map_err(|fault| io::Error::other(fault.to_string()))?;
        Ok(Self { is_ragged, ..level })
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::read(text.as_bytes()).map(|(level, _)| level)
    }
}
