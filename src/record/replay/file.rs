//! The replay file: writing it, and checking every move of one before it is believed.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::round::{RoundFile, RoundFlaw};
use super::{Outcome, Recording, Replay};
use crate::rules::game::{Board, Event, History, MAX_MOVES, Move};
use crate::rules::grid::Cell;
use crate::rules::level::{Level, LevelError, read_exact};

/// A game without skips is written as the first version, which older copies can read.
const FIRST_VERSION: u64 = 1;
const SKIPS_VERSION: u64 = 2;
pub(super) const ROUNDS_VERSION: u64 = 2;
pub(crate) const REPLAY_VERSIONS: RangeInclusive<u64> = FIRST_VERSION..=SKIPS_VERSION;
/// Room for [`MAX_MOVES`] moves, the largest map and all its food.
pub(crate) const MAX_REPLAY_BYTES: usize = 256 << 20;

/// Why a replay is refused.
#[derive(Debug)]
pub struct ReplayError(pub(crate) Flaw);

impl std::error::Error for ReplayError {}

#[derive(Debug)]
pub(crate) enum Flaw {
    TooLarge,
    TooLong,
    Truncated(serde_json::Error),
    Malformed(serde_json::Error),
    Newer(u64),
    NoSuchVersion,
    Level(LevelError),
    FirstFood,
    Letter {
        step: usize,
        letter: char,
    },
    EarlySkip {
        step: usize,
        needs: u64,
    },
    AfterEnd(usize),
    Reversal(usize),
    Food(usize),
    UnusedFoods(usize),
    Outcome {
        claimed: Outcome,
        shown: Option<Outcome>,
    },
    Round(RoundFlaw),
    /// Where only a game of one snake will do.
    IsRound,
}

impl From<serde_json::Error> for Flaw {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::Truncated(error) } else { Self::Malformed(error) }
    }
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a `version`")]
struct Versioned {
    version: u64,
    snakes: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct File<'a> {
    version: u64,
    name: Option<String>,
    level: Vec<String>,
    #[serde(default)]
    wrap: bool,
    seed: u64,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    foods: Vec<[u16; 2]>,
    outcome: Outcome,
}

impl Replay {
    /// Writes the replay as JSON.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.write_with(out, &[])
    }

    /// Writes the replay with further fields, which readers of replays pass over.
    pub(crate) fn write_with(
        &self,
        out: impl Write,
        extra: &[(&str, serde_json::Value)],
    ) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        let foods: Vec<[u16; 2]> = self.history.foods().iter().map(|c| [c.x, c.y]).collect();
        let version = if self.history.skips() == 0 { FIRST_VERSION } else { SKIPS_VERSION };
        write!(out, "{{\"version\": {version}")?;
        for (key, value) in extra {
            write!(out, ",\n {}: {value}", json!(key))?;
        }
        if let Some(name) = self.start.name() {
            write!(out, ",\n \"name\": {}", json!(name))?;
        }
        write!(out, ",\n \"level\": {:#}", json!(self.start.setup().rows()))?;
        write!(out, ",\n \"wrap\": {}, \"seed\": {}", self.start.wraps(), self.seed)?;
        write!(out, ", \"outcome\": \"{}\",\n \"moves\": \"", self.outcome)?;
        self.history.moves().try_for_each(|made| out.write_all(&[made.letter() as u8]))?;
        writeln!(out, "\",\n \"foods\": {}}}", json!(foods))?;
        out.flush()
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Flaw> {
        match Recording::read(bytes)? {
            Recording::Game(replay) => Ok(replay),
            Recording::Round(_) => Err(Flaw::IsRound),
        }
    }
}

impl Recording {
    pub fn read(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.len() > MAX_REPLAY_BYTES {
            return Err(Flaw::TooLarge);
        }
        let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        let Versioned { version, snakes } = serde_json::from_slice(bytes)?;
        match version {
            0 => Err(Flaw::NoSuchVersion),
            ROUNDS_VERSION if snakes.is_some() => {
                Ok(Self::Round(Box::new(serde_json::from_slice::<RoundFile>(bytes)?.play()?)))
            }
            FIRST_VERSION..=SKIPS_VERSION => {
                serde_json::from_slice::<File<'_>>(bytes)?.play().map(Self::Game)
            }
            newer => Err(Flaw::Newer(newer)),
        }
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(json: &str) -> Result<Self, ReplayError> {
        Self::read(json.as_bytes()).map_err(ReplayError)
    }
}

impl File<'_> {
    fn start(&self) -> Result<Level, Flaw> {
        let mut level = read_exact(&self.level, self.wrap).map_err(Flaw::Level)?;
        let foods = level.foods().count();
        if foods == 0 || foods != level.setup().foods.len() {
            return Err(Flaw::FirstFood);
        }
        level.rename(self.name.as_deref().unwrap_or_default());
        Ok(level)
    }

    fn play(self) -> Result<Replay, Flaw> {
        if self.moves.len() > MAX_MOVES {
            return Err(Flaw::TooLong);
        }
        let start = Arc::new(self.start()?);
        let mut board = Board::new(Arc::clone(&start));
        let mut history = History::default();
        let mut foods = self.foods.iter().map(|&[x, y]| Cell::new(x, y));
        for (letter, step) in self.moves.chars().zip(1..) {
            let made = Move::from_letter(letter).ok_or(Flaw::Letter { step, letter })?;
            let new_foods = match made {
                _ if board.is_over() => return Err(Flaw::AfterEnd(step)),
                Move::Skip if self.version < SKIPS_VERSION => {
                    return Err(Flaw::EarlySkip { step, needs: SKIPS_VERSION });
                }
                Move::Skip => board.wither(),
                Move::Step(way) => match board.advance(way) {
                    Event::Ignored => return Err(Flaw::Reversal(step)),
                    Event::Blocked => continue,
                    event => usize::from(board.wants_food(event)),
                },
            };
            for _ in 0..new_foods {
                let food = foods.next().filter(|&food| board.field().is_vacant(food));
                board.add_food(food.ok_or(Flaw::Food(step))?);
            }
            history.push(made, &board.foods()[board.foods().len() - new_foods..]);
        }
        if foods.len() > 0 {
            return Err(Flaw::UnusedFoods(foods.len()));
        }
        let (claimed, shown) = (self.outcome, Outcome::of(&board));
        let is_unfinished = matches!(claimed, Outcome::Stalled | Outcome::Quit);
        if !shown.map_or(is_unfinished, |shown| shown == claimed) {
            return Err(Flaw::Outcome { claimed, shown });
        }
        Ok(Replay { start, seed: self.seed, history, outcome: claimed, length: board.length() })
    }
}
