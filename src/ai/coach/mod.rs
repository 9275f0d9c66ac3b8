//! The coach: finds where a game was lost, and the way out that was missed.
//!
//! A position is *safe* if, with no new food appearing, the snake can win or can move as many more
//! cells as the arena has. On a course or a puzzle it is safe only if the snake can win.

mod chamber_bound;
mod escape;
mod search;
#[cfg(test)]
mod tests;
mod tidy;
mod trail;

use borsh::{BorshDeserialize, BorshSerialize};

use super::IsWanted;
use super::floor::{Floor, Node};
use super::position::Position;
use super::puzzle::{last_good, solve};
use super::work::Work;
use crate::record::replay::{Outcome, Replay, Tape};
use crate::rules::game::Board;
use crate::rules::grid::Direction;
use crate::rules::level::Stage;
use search::{Judgement, SurvivalSearch};
use trail::Trail;

/// The work for going back one move at a time. After it the strides double.
const CAREFUL_WORK: u64 = 4_000_000;
/// The work for a first glance at a position, if its arena is small.
const GLANCE_WORK: u64 = 100_000;
/// The work for the positions just after the last one that a glance found safe.
const PROOF_WORK: u64 = 10_000_000;
/// The work for choosing a natural escape, and as much again for drawing it out.
const ESCAPE_WORK: u64 = 2_000_000;
/// The steps of a solution that are drawn as the way out. More would give the level away.
const SOLUTION_SHOWN: usize = 6;

/// Where a game was lost.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Verdict {
    /// `None` if no position of the game was found safe.
    pub last_safe: Option<LastSafe>,
    /// Whether the next position was shown to be lost; with none safe, the first.
    pub proved: bool,
}

/// The last position of a game that was found safe.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct LastSafe {
    pub steps: u64,
    /// Steps and skips together, as [`Tape::seek`] takes them.
    pub moves: u64,
    /// Moves that win, or number the arena's cells, if no new food appears.
    pub escape: Vec<Direction>,
    /// How many of them take the head out of the trap, and so are worth drawing.
    pub way_out: usize,
}

/// Judges a game that ended in a death. There is no verdict on any other, or once it isn't wanted.
pub(crate) fn coach(replay: &Replay, is_wanted: IsWanted<'_>) -> Option<Verdict> {
    if replay.outcome() != Outcome::Died {
        return None;
    } else if !replay.level().kind().food_grows() {
        return Some(solvers_verdict(replay, is_wanted)).filter(|_| is_wanted());
    }
    let floor = |stage: &Stage| Floor::with_gates_of(replay.level(), stage);
    let floors: Vec<Floor> = replay.level().stages().iter().map(floor).collect();
    let mut work = Work::new(is_wanted);
    let mut review = Review::new(&floors, replay);
    review.go_back(&mut work);
    work.within(PROOF_WORK, |work| review.prove(work));
    let verdict = review.verdict(&mut work);
    (!work.is_called_off()).then_some(verdict)
}

fn solvers_verdict(replay: &Replay, is_wanted: IsWanted<'_>) -> Verdict {
    let mut tape = Tape::new(replay.clone());
    let safe = last_good(&mut tape, |solution| solution.moves.is_none(), is_wanted);
    let mut solve_after = |steps: u64| {
        tape.seek(steps);
        solve(tape.board(), is_wanted)
    };
    let next = safe.map_or(0, |steps| steps + 1);
    let proved = next == replay.steps() || solve_after(next).is_lost();
    let last_safe = safe.and_then(|steps| {
        let escape = solve_after(steps).moves?;
        Some(LastSafe { steps, moves: steps, way_out: escape.len().min(SOLUTION_SHOWN), escape })
    });
    Verdict { last_safe, proved }
}

/// What shows a position to be safe.
struct Route {
    /// Moves that end as gates open. There are none if the snake can do without.
    to_gates: Vec<Direction>,
    steps: Vec<Node>,
}

/// What is known of a game's positions. Each goes by the number of moves before it.
struct Review<'a> {
    /// Each stage's, with the same nodes and arena in all.
    floors: &'a [Floor],
    tape: Tape,
    search: SurvivalSearch,
    /// The latest that was found safe, and the route that shows it.
    safe: Option<(u64, Route)>,
    lost: Vec<u64>,
}

impl<'a> Review<'a> {
    fn new(floors: &'a [Floor], replay: &Replay) -> Self {
        let tape = Tape::new(replay.clone());
        Self {
            floors,
            lost: vec![tape.moves()],
            tape,
            search: SurvivalSearch::new(&floors[0]),
            safe: None,
        }
    }

    /// The position after the last safe one.
    fn next(&self) -> u64 {
        self.safe.as_ref().map_or(0, |(moves, _)| moves + 1)
    }

    fn is_proved(&self) -> bool {
        self.lost.contains(&self.next())
    }

    /// Glances at ever earlier positions until one is safe, and then halves any gap that is left.
    fn go_back(&mut self, work: &mut Work<'_>) {
        let glance = GLANCE_WORK.max(4 * self.floors[0].arena as u64);
        let (mut doubted, mut stride) = (self.tape.moves(), 1);
        while self.next() < doubted && work.is_left() {
            let moves = match self.safe {
                None => doubted.saturating_sub(stride),
                Some(_) => self.next().midpoint(doubted),
            };
            if !work.within(glance, |work| self.is_found_safe(moves, work)) {
                doubted = moves;
            }
            if work.spent() > CAREFUL_WORK {
                stride = stride.saturating_mul(2);
            }
        }
    }

    fn prove(&mut self, work: &mut Work<'_>) {
        while !self.is_proved() && work.is_left() {
            self.is_found_safe(self.next(), work);
        }
    }

    fn is_found_safe(&mut self, moves: u64, work: &mut Work<'_>) -> bool {
        self.tape.seek(moves);
        let judgement = self.judge(&self.tape.board().clone(), work);
        // A seek copies a board, and replays up to a 256th of the game.
        work.spend(self.floors[0].shape().area() + 256 + self.tape.moves() as usize / 256);
        match judgement {
            Judgement::Safe(route) => self.safe = Some((moves, route)),
            Judgement::Lost => self.lost.push(moves),
            Judgement::Unsettled => {}
        }
        self.next() > moves
    }

    /// A snake that is lost behind closed gates may still get to the keys in time.
    fn judge(&mut self, board: &Board, work: &mut Work<'_>) -> Judgement<Route> {
        let (now, last) = (board.stage_number(), self.floors.len() - 1);
        let mut on_stage = |stage: usize| {
            self.search.judge(&Trail::new(&Position::new(&self.floors[stage], board)), work)
        };
        match on_stage(now) {
            Judgement::Safe(steps) => Judgement::Safe(Route { to_gates: Vec::new(), steps }),
            Judgement::Unsettled => Judgement::Unsettled,
            Judgement::Lost if now == last || matches!(on_stage(last), Judgement::Lost) => {
                Judgement::Lost
            }
            Judgement::Lost => self.judge_openings(board, work),
        }
    }

    /// Tries every walk until gates open. Each ends, since the position is lost while they don't.
    fn judge_openings(&mut self, start: &Board, work: &mut Work<'_>) -> Judgement<Route> {
        let mut todo: Vec<(Board, Vec<Direction>)> = vec![(start.clone(), Vec::new())];
        while let Some((board, moves)) = todo.pop() {
            work.spend(board.shape().area());
            if !work.is_left() {
                return Judgement::Unsettled;
            }
            if board.stage_number() > start.stage_number() {
                match self.judge(&board, work) {
                    Judgement::Lost => continue,
                    Judgement::Unsettled => return Judgement::Unsettled,
                    Judgement::Safe(route) => {
                        let to_gates = [moves, route.to_gates].concat();
                        return Judgement::Safe(Route { to_gates, ..route });
                    }
                }
            }
            for way in Direction::ALL.into_iter().filter(|&way| board.is_open(way)) {
                let mut next = board.clone();
                next.advance(way);
                todo.push((next, [&moves[..], &[way]].concat()));
            }
        }
        Judgement::Lost
    }

    fn verdict(mut self, work: &mut Work<'_>) -> Verdict {
        let proved = self.is_proved();
        let last_safe = self.safe.take().map(|(moves, Route { to_gates, steps: found })| {
            self.tape.seek(moves + 1);
            let played = self.floors[0].node(self.tape.board().head());
            self.tape.seek(moves);
            let (steps, mut board) = (self.tape.board().steps(), self.tape.board().clone());
            to_gates.iter().for_each(|&way| _ = board.advance(way));
            let start = Position::new(&self.floors[board.stage_number()], &board);
            let route = work.within(ESCAPE_WORK, |work| {
                tidy::tidiest(&Trail::new(&start), found, played, &mut self.search, work)
            });
            let (escape, way_out) =
                work.within(ESCAPE_WORK, |work| escape::escape(&board, &start, &route, work));
            LastSafe {
                steps,
                moves,
                way_out: to_gates.len() + way_out,
                escape: [to_gates, escape].concat(),
            }
        });
        Verdict { last_safe, proved }
    }
}
