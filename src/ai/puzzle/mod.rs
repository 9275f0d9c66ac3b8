//! Courses and puzzles: the solver, the planner that plays its solution, and the generator.
//!
//! The solver counts its work, and calls nothing shortest or lost that it hasn't proved. Start with
//! `search`; `tour` is its estimate, and `tree` its positions.

mod generator;
mod layout;
mod nearest_first;
mod ranking;
mod recipes;
mod search;
#[cfg(test)]
mod tests;
mod tour;
mod tree;
pub(crate) mod worth;

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use borsh::{BorshDeserialize, BorshSerialize};

use super::work::Work;
use super::{Decision, Factory, IsWanted, Planner, last_resort};
use crate::record::replay::{Replay, Tape};
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction, Grid};
use crate::rules::level::Kind;
pub(crate) use generator::{daily, generate};
use layout::Layout;
pub(crate) use nearest_first::{NearestFirst, nearest_first};
use ranking::Urgency;
pub(crate) use recipes::{Grade, Theme};
use search::Shortest;
use tree::Tree;

/// How hard the solver tries.
#[derive(Clone, Copy)]
struct Effort {
    /// The work for proving the shortest solution.
    proof: u64,
    /// The work for the best solution that can be found without a proof.
    beams: u64,
    widest_beam: usize,
}

const PATIENT: Effort = Effort { proof: 140_000_000, beams: 60_000_000, widest_beam: 10_000 };
/// On a course a short way soon is worth more than a proof.
const HASTY: Effort = Effort { proof: 1_500_000, beams: 40_000_000, widest_beam: 1_500 };
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 6;

/// What the solver made of a position.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Solution {
    /// The shortest way to win that was found.
    pub moves: Option<Vec<Direction>>,
    /// Whether there is none shorter, or none at all.
    pub is_proved: bool,
}

/// What the solver made of a try.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Outlook {
    Open(Solution),
    /// With the steps that led to the last position that isn't proved lost, if there is one.
    Lost(Option<u64>),
}

impl Solution {
    /// The steps that stars are measured against. A puzzle's have to be proved the fewest.
    pub fn par(&self, kind: Kind) -> Option<u64> {
        let counts = self.is_proved || kind.time_runs();
        self.moves.as_ref().filter(|_| counts).map(|moves| moves.len() as u64)
    }

    pub fn is_lost(&self) -> bool {
        self.is_proved && self.moves.is_none()
    }
}

/// Solves a level from this position. Once it isn't wanted, the answer is an unproved one.
pub(crate) fn solve(board: &Board, is_wanted: IsWanted<'_>) -> Solution {
    let mut work = Work::new(is_wanted);
    let hasty = board.level().kind().time_runs().then(|| solve_within(board, HASTY, &mut work));
    hasty
        .filter(|solution| solution.is_proved || solution.moves.is_some())
        .unwrap_or_else(|| solve_within(board, PATIENT, &mut work))
}

fn solve_within(board: &Board, effort: Effort, work: &mut Work<'_>) -> Solution {
    let Effort { proof, beams, widest_beam } = effort;
    let layout = Layout::new(board);
    let tree = || Tree::new(&layout, board);
    let least = match work.within(proof, |work| search::shortest(tree(), u32::MAX, work)) {
        Shortest::Found(moves) => return Solution { moves: Some(moves), is_proved: true },
        Shortest::None => return Solution { moves: None, is_proved: true },
        Shortest::AtLeast(least) => least,
    };
    let mut urgency = layout.floor.table(0);
    let widening = |urgency: &Urgency, mut best: Option<Vec<Direction>>, work: &mut Work<'_>| {
        let widths = std::iter::successors(Some(WIDENING), |width| Some(width * WIDENING));
        for width in widths.take_while(|&width| width <= widest_beam) {
            let to_beat = best.as_ref().map_or(u32::MAX, |moves| moves.len() as u32);
            if to_beat > least && work.is_left() {
                best = search::any(tree(), width, urgency, to_beat, work).ok().or(best);
            }
        }
        best
    };
    let mut moves = work.within(beams, |work| widening(&urgency, None, work));
    if moves.is_none() && layout.is_small() {
        moves = work.within(beams, |work| {
            let first = with_more_urgency(tree, &mut urgency, work)?;
            widening(&urgency, Some(first), work)
        });
    }
    let is_proved = moves.as_ref().is_some_and(|moves| moves.len() == least as usize);
    Solution { moves, is_proved }
}

/// A beam takes the easy food first, and then the snake may be too long for some corner. So what one
/// try finds hard is made more urgent for the next.
fn with_more_urgency<'a>(
    tree: impl Fn() -> Tree<'a>,
    urgency: &mut Urgency,
    work: &mut Work<'_>,
) -> Option<Vec<Direction>> {
    const TRIES: usize = 24;
    const WIDTH: usize = 60;
    const STEPS_MORE: u32 = 12;
    for _ in 0..TRIES {
        match search::any(tree(), WIDTH, urgency, u32::MAX, work) {
            Ok(moves) => return Some(moves),
            Err(left) => left.into_iter().for_each(|aim| urgency[aim] += STEPS_MORE),
        }
    }
    None
}

/// Solves the position at the end of a try. If that is lost, it finds where the try went wrong.
pub(crate) fn review(attempt: Replay, is_wanted: IsWanted<'_>) -> Outlook {
    let mut tape = Tape::at_end(attempt);
    match solve(tape.board(), is_wanted) {
        now if now.is_lost() => Outlook::Lost(last_good(&mut tape, Solution::is_lost, is_wanted)),
        now => Outlook::Open(now),
    }
}

/// The steps that led to the last position whose solution isn't bad, if there is one. The tape's
/// end is known to be bad. So is whatever follows a bad position, so the gap can be halved.
pub(super) fn last_good(
    tape: &mut Tape,
    is_bad: fn(&Solution) -> bool,
    is_wanted: IsWanted<'_>,
) -> Option<u64> {
    let (mut untried, mut bad) = (0, tape.moves());
    while untried < bad && is_wanted() {
        // Most often it is the very last step that was wrong.
        let steps = if bad == tape.moves() { bad - 1 } else { untried.midpoint(bad) };
        tape.seek(steps);
        if is_bad(&solve(tape.board(), is_wanted)) { bad = steps } else { untried = steps + 1 }
    }
    bad.checked_sub(1)
}

/// Whether anyone could see that the game is lost: the snake has no step, or water has cut it off.
pub(crate) fn is_plainly_lost(board: &Board) -> bool {
    let (tiles, mut is_reached) = (board.level().tiles(), Grid::filled(board.shape(), false));
    tiles.flood(&[board.head()], &mut is_reached, |cell| board.tile(cell).is_ground());
    let mut aims = board.foods().iter().copied().chain(board.level().burrow());
    !board.has_free_way() || aims.any(|aim| !is_reached[aim])
}

/// Plays the shortest solution from wherever the snake stands, and stops if it finds none.
struct PuzzlePlanner {
    /// The solution from the start, which the games on one level share.
    first: Arc<OnceLock<Solution>>,
    moves: VecDeque<Direction>,
    /// The position that the last step should have led to.
    expected: Option<Board>,
}

pub(super) fn prepare() -> Factory {
    let first: Arc<OnceLock<Solution>> = Arc::default();
    Box::new(move |_| {
        Box::new(PuzzlePlanner {
            first: Arc::clone(&first),
            moves: VecDeque::new(),
            expected: None,
        })
    })
}

impl Planner for PuzzlePlanner {
    fn steer(&mut self, board: &Board) -> Direction {
        match self.decide(board) {
            Decision::Step(way) => way,
            Decision::Skip | Decision::Stop => last_resort(board),
        }
    }

    fn decide(&mut self, board: &Board) -> Decision {
        if !self.has_next_step(board) {
            let solve = || solve(board, &|| true);
            let solution =
                if board.steps() == 0 { self.first.get_or_init(solve).clone() } else { solve() };
            self.moves = solution.moves.unwrap_or_default().into();
        }
        let Some(way) = self.moves.pop_front() else { return Decision::Stop };
        self.expected.insert(board.clone()).advance(way);
        Decision::Step(way)
    }

    fn route(&self) -> Vec<Cell> {
        let Some(board) = &self.expected else { return Vec::new() };
        let step = |cell: &mut Cell, &way: &Direction| {
            *cell = board.level().step(*cell, way)?;
            Some(*cell)
        };
        self.moves.iter().scan(board.head(), step).collect()
    }

    fn has_next_step(&self, board: &Board) -> bool {
        let is_same = |expected: &Board| {
            expected.steps() == board.steps()
                && expected.snake().eq(board.snake())
                && (expected.foods(), expected.keys()) == (board.foods(), board.keys())
        };
        !self.moves.is_empty() && self.expected.as_ref().is_some_and(is_same)
    }
}
