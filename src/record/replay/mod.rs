//! Recorded games: making them, checking them and seeking in them.

mod error;
mod file;
mod manner;
mod round;
mod tape;

use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};
use derive_more::Display;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::rules::game::{Board, Bonuses, Cause, Ending, Game, History, Move, POINTS_PER_MEAL};
use crate::rules::level::{Level, Look, Setup, Tile, read_exact, read_exact_setup};
pub(crate) use error::Flaw;
pub use error::ReplayError;
use file::GameFile;
pub(crate) use manner::Manner;
use round::RoundFile;
pub(crate) use round::{RoundReplay, RoundTape};
pub(crate) use tape::Tape;

/// The version that added skips and rounds. It is written where it will do, so that a friend's
/// older game can show the replay.
const PLAIN_VERSION: u64 = 2;
/// The version that added portals, keys, gates and puzzles.
const TILES_VERSION: u64 = 3;
/// The version that added burrows, mice, plates, bridges and ice.
const VERSION: u64 = 4;
pub(crate) const REPLAY_VERSIONS: RangeInclusive<u64> = 1..=VERSION;
/// Room for [`MAX_MOVES`] moves, the largest map and all its food.
pub(crate) const MAX_REPLAY_BYTES: usize = 256 << 20;

/// Room for the largest map and the fields before it.
const MOST_START_BYTES: u64 = 128 << 10;

/// What a replay file holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnyReplay {
    Game(Replay),
    Round(Box<RoundReplay>),
}

/// How a recorded game ended.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(rename_all = "lowercase")]
#[display(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The snake reached the goal.
    Won,
    /// The snake crashed.
    Died,
    /// The autopilot could grow the snake no further, or went too long without a meal.
    Stalled,
    /// The game was left unfinished.
    Quit,
}

impl Outcome {
    /// The outcome that the board itself shows, if any.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        board.ending().map(|ending| if ending == Ending::Won { Self::Won } else { Self::Died })
    }
}

/// A recorded game that is known to follow the rules.
///
/// Parse one from JSON with [`str::parse`]; [`Replay::write`] writes it.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Replay {
    start: Arc<Level>,
    seed: u64,
    history: History,
    bonuses: Bonuses,
    outcome: Outcome,
    crash: Option<Cause>,
    length: usize,
    /// `None` unless the window recorded it.
    pub(crate) manner: Option<Manner>,
}

impl Replay {
    /// Records a game as it stands. One that isn't over is recorded as quit.
    pub fn of(game: &Game) -> Self {
        Self::ending_as(game, Outcome::Quit)
    }

    /// Records a game that was given up for going too long without a meal.
    pub fn of_stalled(game: &Game) -> Self {
        Self::ending_as(game, Outcome::Stalled)
    }

    /// Records a game, with `unfinished` as its outcome if it isn't over.
    pub(crate) fn ending_as(game: &Game, unfinished: Outcome) -> Self {
        let (board, history) = (game.board(), game.history().clone());
        let is_whole = history.len() as u64 == board.moves();
        let outcome = Outcome::of(board).unwrap_or(unfinished);
        Self {
            start: Arc::clone(board.shared_level()),
            seed: game.seed(),
            outcome: if is_whole { outcome } else { Outcome::Quit },
            crash: board.crash().filter(|_| is_whole),
            length: board.length(),
            bonuses: game.bonuses.up_to(history.steps() as u64),
            history,
            manner: None,
        }
    }

    /// Gives the level the name it was shown under, which may be its file's.
    pub(crate) fn named(mut self, name: &str) -> Self {
        Arc::make_mut(&mut self.start).rename(name);
        self
    }

    pub(crate) fn played(self, manner: Option<Manner>) -> Self {
        Self { manner, ..self }
    }

    /// The same game before its first move.
    pub(crate) fn without_moves(&self) -> Self {
        let board = Board::new(Arc::clone(&self.start));
        Self::of(&Game::resume(board, self.seed, History::default())).played(self.manner)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.history.moves()
    }

    pub(crate) fn has_the_foods_of(&self, other: &Self) -> bool {
        self.history.foods() == other.history.foods()
    }

    /// The starting position, with any random blocks and its first food.
    pub fn level(&self) -> &Level {
        &self.start
    }

    pub(crate) fn title(&self) -> &str {
        self.start.name().unwrap_or("Replay")
    }

    /// Whether its first moves are all those of another.
    pub(crate) fn begins_as(&self, other: &Self) -> bool {
        self.history.moves().take(other.history.len()).eq(other.history.moves())
    }

    pub(crate) fn bonuses(&self) -> &Bonuses {
        &self.bonuses
    }

    /// The score at the end, bonus fruit included.
    pub(crate) fn points(&self) -> u64 {
        let meals = self.length - self.start.snake().len();
        meals as u64 * POINTS_PER_MEAL + self.bonuses.points(self.steps())
    }

    /// How the game ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// What killed the snake, if it died.
    pub fn crash(&self) -> Option<Cause> {
        self.crash
    }

    /// The number of steps made, a fatal one included.
    pub fn steps(&self) -> u64 {
        self.history.steps() as u64
    }

    /// The number of skips made.
    pub fn skips(&self) -> u64 {
        self.history.skips() as u64
    }

    /// The snake's length at the end.
    pub fn length(&self) -> usize {
        self.length
    }
}

/// The fields that a game's replay and a round's both begin with.
fn write_start(
    out: &mut impl Write,
    extra: &[(&str, serde_json::Value)],
    name: Option<&str>,
    start: &Setup,
    seed: u64,
) -> io::Result<()> {
    let version = version_for_tiles(start).unwrap_or(PLAIN_VERSION);
    write!(out, "{{\"version\": {version}")?;
    for (key, value) in extra.iter().chain(&name.map(|name| ("name", json!(name)))) {
        write!(out, ",\n {}: {value}", json!(key))?;
    }
    write!(out, ",\n \"level\": {:#}", json!(start.rows()))?;
    if start.is_puzzle {
        write!(out, ",\n \"puzzle\": true")?;
    }
    if start.look != Look::default() {
        write!(out, ",\n \"look\": {}", json!(start.look.name()))?;
    }
    write!(out, ",\n \"wrap\": {}, \"seed\": {seed}", start.tiles.shape.wrap)
}

/// The start that a replay's fields describe, if its version can hold that.
fn read_start(version: u64, rows: &[String], wrap: bool, is_puzzle: bool) -> Result<Level, Flaw> {
    let level = read_exact(rows, wrap, is_puzzle).map_err(Flaw::Level)?;
    match version_for_tiles(level.setup()) {
        Some(needs) if version < needs => Err(Flaw::EarlyTiles { needs }),
        _ => Ok(level),
    }
}

/// The first version that can hold this start. `None` if every version can.
fn version_for_tiles(start: &Setup) -> Option<u64> {
    let is_plain = |tile: &Tile| matches!(tile, Tile::Floor | Tile::Wall | Tile::Block);
    let has_tiles = start.tiles.cells_where(|tile| !is_plain(tile)).next().is_some();
    let for_pieces = start.tiles.pieces().next().map(|_| VERSION);
    for_pieces.or((start.is_puzzle || has_tiles).then_some(TILES_VERSION))
}

/// The board that a replay starts on, read without its moves, if the game wrote the file.
pub(crate) fn read_picture(file: impl Read) -> Option<Setup> {
    #[derive(Deserialize)]
    struct Start {
        level: Vec<String>,
        wrap: bool,
        #[serde(default)]
        look: String,
    }
    let mut bytes = Vec::new();
    file.take(MOST_START_BYTES).read_to_end(&mut bytes).ok()?;
    let fields = String::from_utf8_lossy(&bytes).split_once(", \"seed\": ")?.0.to_owned() + "}";
    let Start { level, wrap, look } = serde_json::from_str(&fields).ok()?;
    Some(Setup { look: read_look(&look), ..read_exact_setup(&level, wrap).ok()? })
}

/// A scenery that this version doesn't know is shown as the default one.
fn read_look(name: &str) -> Look {
    Look::named(name).unwrap_or_default()
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a `version`")]
struct Header {
    version: u64,
    snakes: Option<IgnoredAny>,
}

impl AnyReplay {
    pub fn title(&self) -> &str {
        match self {
            Self::Game(replay) => replay.title(),
            Self::Round(replay) => replay.name.as_deref().unwrap_or("Versus"),
        }
    }

    pub fn level(&self) -> &Level {
        match self {
            Self::Game(replay) => replay.level(),
            Self::Round(replay) => replay.round.start().level(),
        }
    }

    /// Whether these bytes were written as a replay that this version knows, legal or not.
    pub fn is_recognised(bytes: &[u8]) -> bool {
        let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        serde_json::from_slice::<serde_json::Map<String, serde_json::Value>>(bytes).is_ok_and(
            |fields| {
                let version = fields.get("version").and_then(serde_json::Value::as_u64);
                version.is_some_and(|version| REPLAY_VERSIONS.contains(&version))
                    && ["level", "moves"].iter().all(|&field| fields.contains_key(field))
            },
        )
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.len() > MAX_REPLAY_BYTES {
            return Err(Flaw::TooLarge);
        }
        let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        let Header { version, snakes } = serde_json::from_slice(bytes)?;
        match version {
            0 => Err(Flaw::NoSuchVersion),
            PLAIN_VERSION..=VERSION if snakes.is_some() => {
                Ok(Self::Round(Box::new(serde_json::from_slice::<RoundFile>(bytes)?.play()?)))
            }
            1..=VERSION => serde_json::from_slice::<GameFile<'_>>(bytes)?.play().map(Self::Game),
            newer => Err(Flaw::Newer(newer)),
        }
    }
}
