//! The replay file: writing it, and checking every move of one before it is believed.

use std::borrow::Cow;
use std::io::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    AnyReplay, Flaw, Manner, Outcome, PLAIN_VERSION, Replay, ReplayError, read_look, read_start,
    write_start,
};
use crate::rules::game::{Board, Bonus, Bonuses, Event, History, MAX_MOVES, Move};
use crate::rules::grid::Cell;
use crate::rules::level::Level;

#[derive(Deserialize)]
pub(super) struct GameFile<'a> {
    version: u64,
    name: Option<String>,
    level: Vec<String>,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    puzzle: bool,
    #[serde(default)]
    look: String,
    seed: u64,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    foods: Vec<[u16; 2]>,
    #[serde(default)]
    bonuses: Vec<BonusEntry>,
    outcome: Outcome,
    manner: Option<Manner>,
}

#[derive(Serialize, Deserialize)]
struct BonusEntry {
    step: u64,
    cell: [u16; 2],
    distance: u64,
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
        write_start(&mut out, extra, self.start.name(), self.start.setup(), self.seed)?;
        write!(out, ", \"outcome\": \"{}\",\n \"moves\": \"", self.outcome)?;
        self.history.moves().try_for_each(|made| out.write_all(&[made.letter() as u8]))?;
        write!(out, "\",\n \"foods\": {}", json!(foods))?;
        if !self.bonuses.0.is_empty() {
            let entry = |&Bonus { step, cell, distance, .. }: &Bonus| BonusEntry {
                step,
                cell: [cell.x, cell.y],
                distance,
            };
            write!(
                out,
                ",\n \"bonuses\": {}",
                json!(self.bonuses.0.iter().map(entry).collect::<Vec<_>>())
            )?;
        }
        if let Some(manner) = self.manner {
            write!(out, ",\n \"manner\": {}", json!(manner))?;
        }
        writeln!(out, "}}")?;
        out.flush()
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Flaw> {
        match AnyReplay::read(bytes)? {
            AnyReplay::Game(replay) => Ok(replay),
            AnyReplay::Round(_) => Err(Flaw::IsRound),
        }
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(json: &str) -> Result<Self, ReplayError> {
        Self::read(json.as_bytes()).map_err(ReplayError)
    }
}

impl GameFile<'_> {
    fn start(&self) -> Result<Level, Flaw> {
        let mut level = read_start(self.version, &self.level, self.wrap, self.puzzle)?;
        let foods = level.foods().count();
        if foods == 0 && level.kind().food_grows() || foods != level.setup().foods.len() {
            return Err(Flaw::FirstFood);
        }
        level.rename(self.name.as_deref().unwrap_or_default());
        Ok(level.with_look(read_look(&self.look)))
    }

    pub fn play(self) -> Result<Replay, Flaw> {
        if self.moves.len() > MAX_MOVES {
            return Err(Flaw::TooLong);
        }
        let start = Arc::new(self.start()?);
        let mut board = Board::new(Arc::clone(&start));
        let mut history = History::default();
        let mut foods = self.foods.iter().map(|&[x, y]| Cell::new(x, y));
        let bonus = |&BonusEntry { step, cell: [x, y], distance }: &BonusEntry| Bonus {
            step,
            cell: Cell::new(x, y),
            distance,
            eaten: None,
        };
        let (mut listed, mut bonuses) =
            (self.bonuses.iter().map(bonus).peekable(), Bonuses::default());
        for (letter, step) in self.moves.chars().zip(1..) {
            let made = Move::from_letter(letter).ok_or(Flaw::Letter { step, letter })?;
            if board.is_over() {
                return Err(Flaw::AfterEnd(step));
            } else if made == Move::Skip && self.version < PLAIN_VERSION {
                return Err(Flaw::EarlySkip { step, needs: PLAIN_VERSION });
            } else if made == Move::Skip && !start.kind().food_grows() {
                return Err(Flaw::SkipWithoutGrowth(step));
            }
            let mut grown = Vec::new();
            match board.repeat(made, || foods.next().inspect(|&food| grown.push(food))) {
                None => return Err(Flaw::Food(step)),
                Some(Event::Ignored) => return Err(Flaw::Reversal(step)),
                Some(Event::Blocked) => {}
                Some(event) => {
                    history.push(made, &grown);
                    bonuses.visit(&board);
                    let is_due = |it: &Bonus| {
                        event == Event::Ate && it.step == board.steps() && it.fits(&board)
                    };
                    bonuses.0.extend(listed.next_if(is_due));
                }
            }
        }
        if foods.len() > 0 {
            return Err(Flaw::UnusedFoods(foods.len()));
        } else if let Some(bonus) = listed.next() {
            return Err(Flaw::Bonus(bonus.step));
        }
        let (claimed, shown) = (self.outcome, Outcome::of(&board));
        let is_unfinished = matches!(claimed, Outcome::Stalled | Outcome::Quit);
        if !shown.map_or(is_unfinished, |shown| shown == claimed) {
            return Err(Flaw::Outcome { claimed, shown });
        }
        Ok(Replay {
            crash: board.crash(),
            start,
            seed: self.seed,
            history,
            bonuses,
            outcome: claimed,
            length: board.length(),
            manner: self.manner.and_then(Manner::checked),
        })
    }
}
