//! A round's replay: writing it, checking every move of one, and seeking in it.

use std::io::{self, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::error::RoundFlaw;
use super::{Flaw, read_look, read_start, write_start};
use crate::rules::field::Body;
use crate::rules::grid::Cell;
use crate::rules::level::{Level, Setup, tidy_name};
use crate::rules::round::{Choice, End, Round, RoundBoard, SNAKES, Strides, are_laid_out};

/// A recorded round that is known to follow the rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoundReplay {
    pub round: Round,
    /// For each seat: `human`, an opponent's name or `bot`. Another program may have written others.
    pub players: Vec<String>,
    /// The seats of people for whom `hard` made a move.
    pub assisted: Vec<usize>,
    /// The name of the level.
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RoundOutcome {
    Won,
    Drawn,
    Quit,
}

#[derive(Deserialize)]
pub(super) struct RoundFile {
    version: u64,
    name: Option<String>,
    level: Vec<String>,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    look: String,
    seed: u64,
    players: Vec<String>,
    #[serde(default)]
    assisted: Vec<usize>,
    snakes: Vec<Vec<[u16; 2]>>,
    target: usize,
    moves: Vec<String>,
    foods: Vec<[u16; 2]>,
    outcome: RoundOutcome,
    winner: Option<usize>,
}

fn outcome_of(end: Option<End>) -> (RoundOutcome, Option<usize>) {
    match end {
        Some(End::Won(seat)) => (RoundOutcome::Won, Some(seat)),
        Some(End::Drawn) => (RoundOutcome::Drawn, None),
        None => (RoundOutcome::Quit, None),
    }
}

impl RoundReplay {
    /// Writes it as JSON, with further fields that readers of replays pass over.
    pub fn write(&self, out: impl Write, extra: &[(&str, serde_json::Value)]) -> io::Result<()> {
        let (mut out, round, start) = (io::BufWriter::new(out), &self.round, self.round.start());
        let pair = |cell: &Cell| [cell.x, cell.y];
        let snakes: Vec<Vec<[u16; 2]>> =
            start.snakes().iter().map(|snake| snake.iter().map(pair).collect()).collect();
        let moves: Vec<String> = round
            .moves()
            .iter()
            .map(|moves| moves.iter().map(|it| it.letter()).collect())
            .collect();
        let (outcome, winner) = outcome_of(round.board().end());
        let map = Setup { snake: Vec::new(), ..start.level().setup().clone() };
        write_start(&mut out, extra, self.name.as_deref(), &map, round.seed())?;
        write!(out, ", \"target\": {}", start.target())?;
        write!(out, ", \"outcome\": {}, \"winner\": {}", json!(outcome), json!(winner))?;
        write!(out, ",\n \"players\": {}, \"snakes\": {}", json!(self.players), json!(snakes))?;
        if !self.assisted.is_empty() {
            write!(out, ", \"assisted\": {}", json!(self.assisted))?;
        }
        let foods: Vec<[u16; 2]> = round.foods().iter().map(pair).collect();
        writeln!(out, ",\n \"moves\": {},\n \"foods\": {}}}", json!(moves), json!(foods))?;
        out.flush()
    }
}

impl RoundFile {
    /// The level has the first snake's head, from which its arena follows.
    fn level(&self, head: Cell) -> Result<Level, Flaw> {
        if let Some(symbol) =
            self.level.iter().flat_map(|row| row.chars()).find(|&c| !"* #$123456789".contains(c))
        {
            return Err(RoundFlaw::Symbol(symbol).into());
        }
        let (mut rows, x) = (self.level.clone(), usize::from(head.x));
        let row = rows.get_mut(usize::from(head.y)).filter(|row| row.get(x..=x) == Some(" "));
        row.ok_or(RoundFlaw::Layout)?.replace_range(x..=x, "H");
        let level =
            read_start(self.version, &rows, self.wrap, false)?.with_look(read_look(&self.look));
        let is_food_in_arena = level.foods().count() == level.setup().foods.len();
        is_food_in_arena.then_some(level).ok_or(Flaw::FirstFood)
    }

    fn start(&self) -> Result<RoundBoard, Flaw> {
        let seats = self.snakes.len();
        if !SNAKES.contains(&seats) || self.players.len() != seats || self.moves.len() != seats {
            return Err(RoundFlaw::Seats.into());
        }
        let body = |cells: &Vec<[u16; 2]>| cells.iter().map(|&[x, y]| Cell::new(x, y)).collect();
        let snakes: Vec<Body> = self.snakes.iter().map(body).collect();
        let level = self.level(*snakes[0].front().ok_or(RoundFlaw::Layout)?)?;
        if !are_laid_out(&level, &snakes) {
            return Err(RoundFlaw::Layout.into());
        }
        Ok(RoundBoard::new(Arc::new(level), snakes, self.target))
    }

    pub fn play(self) -> Result<RoundReplay, Flaw> {
        let mut round = Round::from(self.start()?, self.seed);
        let mut letters: Vec<_> = self.moves.iter().map(|moves| moves.chars().peekable()).collect();
        let mut foods = self.foods.iter().map(|&[x, y]| Cell::new(x, y));
        while round.board().end().is_none()
            && round.board().living().all(|seat| letters[seat].peek().is_some())
        {
            let (mut choices, step) =
                (vec![Choice::Forfeit; letters.len()], round.board().steps() as usize + 1);
            for (seat, letter) in
                round.board().living().filter_map(|seat| Some((seat, letters[seat].next()?)))
            {
                choices[seat] =
                    Choice::from_letter(letter).ok_or(RoundFlaw::Letter { seat, step, letter })?;
                if round.board().straightened(seat, choices[seat]) != choices[seat] {
                    return Err(RoundFlaw::Reversal { seat, step }.into());
                }
            }
            round.step_with(&choices, |_| foods.next()).ok_or(Flaw::Food(step))?;
        }
        let (end, steps) = (round.board().end(), round.board().steps());
        if let Some(seat) = letters.iter_mut().position(|letters| letters.peek().is_some()) {
            return Err(RoundFlaw::LeftOver { seat, steps }.into());
        } else if foods.len() > 0 {
            return Err(Flaw::UnusedFoods(foods.len()));
        } else if outcome_of(end) != (self.outcome, self.winner) {
            return Err(RoundFlaw::Outcome(end).into());
        }
        let players = self.players.iter().map(|name| tidy_name(name).unwrap_or_default()).collect();
        let name = self.name.as_deref().and_then(tidy_name);
        Ok(RoundReplay { round, players, assisted: self.assisted, name })
    }
}

/// Moves back and forth through a round. Rounds are short, so going back starts from the beginning.
pub(crate) struct RoundTape {
    pub replay: RoundReplay,
    now: Round,
}

impl RoundTape {
    pub fn new(replay: RoundReplay) -> Self {
        Self { now: Round::from(replay.round.start().clone(), 0), replay }
    }

    pub fn board(&self) -> &RoundBoard {
        self.now.board()
    }

    pub fn steps(&self) -> u64 {
        self.replay.round.board().steps()
    }

    pub fn seek(&mut self, steps: u64) {
        let whole = &self.replay.round;
        if steps < self.board().steps() {
            self.now = Round::from(whole.start().clone(), 0);
        }
        while self.board().steps() < steps.min(self.steps()) {
            self.forward();
        }
    }

    pub fn forward(&mut self) -> Strides {
        let (whole, step) = (&self.replay.round, self.board().steps() as usize);
        let made = |moves: &Vec<Choice>| moves.get(step).copied().unwrap_or(Choice::Forfeit);
        let choices: Vec<Choice> = whole.moves().iter().map(made).collect();
        let mut foods = whole.foods()[self.now.foods().len()..].iter().copied();
        self.now.step_with(&choices, |_| foods.next()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::super::AnyReplay;
    use super::*;

    const ROUND: &str = r#"{"version": 2, "level": ["*******", "*     *", "*  $$ *", "*     *", "*******"],
        "seed": 7, "players": ["hard", "easy"], "snakes": [[[3, 1], [2, 1], [1, 1]], [[3, 3], [4, 3], [5, 3]]],
        "target": 8, "moves": ["DR", "LD"], "foods": [[5, 1]], "outcome": "won", "winner": 0}"#;

    fn read(json: &[u8]) -> Result<RoundReplay, String> {
        match AnyReplay::read(json).map_err(|flaw| flaw.to_string())? {
            AnyReplay::Round(round) => Ok(*round),
            AnyReplay::Game(_) => panic!("it is a round"),
        }
    }

    #[test]
    fn a_round_reads_back_as_it_was_written_and_seeks_both_ways() {
        let (replay, mut written) = (read(ROUND.as_bytes()).unwrap(), Vec::new());
        replay.write(&mut written, &[]).unwrap();
        assert_eq!(read(&written).as_ref(), Ok(&replay));
        let mut tape = RoundTape::new(replay.clone());
        tape.seek(9);
        assert_eq!((tape.board(), tape.board().length(0)), (replay.round.board(), 5));
        tape.seek(1);
        assert_eq!(tape.board().foods(), [Cell::new(4, 2), Cell::new(5, 1)]);
    }

    #[test]
    fn each_fault_is_refused_with_its_cause() {
        for (right, wrong, cause) in [
            (r#""hard", "#, "", "2 to 4"),
            ("$$", "$X", "'X'"),
            ("[[3, 1]", "[[3, 900]", "must start apart"),
            ("[5, 3]", "[5, 2]", "must start apart"),
            ("[[3, 3]", "[[4, 2]", "must start apart"),
            ("[[3, 1], [2, 1], [1, 1]]", "[]", "must start apart"),
            ("DR", "DS", "move 2 of snake 0 is 'S'"),
            ("LD", "RD", "move 1 of snake 1 turns back"),
            ("DR", "DRR", "snake 0 has moves left after step 2"),
            ("[[5, 1]]", "[[2, 3]]", "after move 1 no food"),
            ("[[5, 1]]", "[[5, 1], [1, 1]]", "never appear"),
            (r#""winner": 0"#, r#""winner": 1"#, "won by snake 0"),
        ] {
            let error = read(ROUND.replace(right, wrong).as_bytes()).unwrap_err();
            assert!(error.contains(cause), "{wrong}: {error}");
        }
        assert!(ROUND.parse::<crate::Replay>().unwrap_err().to_string().contains("several snakes"));
    }
}
