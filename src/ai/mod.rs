//! The autopilot: one trait, the planners behind it, and ways to try them out.

mod astar;
#[cfg(feature = "threads")]
mod bench;
pub(crate) mod bot;
mod coach;
mod direct;
mod escape;
mod floor;
mod forecast;
mod greedy;
mod key_search;
mod lanes;
mod position;
pub(crate) mod puzzle;
mod reach;
mod stages;
mod stand_in;
#[cfg(test)]
mod tests;
pub(crate) mod thinker;
#[cfg(feature = "threads")]
pub(crate) mod tournament;
pub(crate) mod versus;
mod work;

use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::rules::game::{Board, Event, Game, Hunger};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Level;
use crate::rules::round::{Choice, RoundBoard};
#[cfg(feature = "threads")]
pub(crate) use bench::Causes;
#[cfg(feature = "threads")]
pub use bench::{Benchmark, Statistics};
use bot::Forfeit;
pub(crate) use coach::{LastSafe, Verdict, coach};
pub(crate) use forecast::Forecast;
use lanes::Prospect;
pub(crate) use reach::Reach;
use stages::with_keys;
pub(crate) use stand_in::StandIn;

/// Steers a snake. It sees the board, and never the food generator.
pub trait Planner: Send {
    /// The next step. The board may have been steered by someone else since the last call.
    fn steer(&mut self, board: &Board) -> Direction;

    /// What to do next in a game that allows skips. Call it in place of [`Self::steer`].
    fn decide(&mut self, board: &Board) -> Decision {
        Decision::Step(self.steer(board))
    }

    /// The cells that the head is to enter after the step last returned, in order.
    fn route(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// How the planner judged the board at its last step, if it can tell.
    fn status(&self) -> Option<Status> {
        None
    }

    /// The one-way steps that the planner keeps to, if it has any.
    fn lanes(&self) -> Vec<(Cell, Direction)> {
        Vec::new()
    }

    /// Whether the next step is already chosen, so that [`Self::steer`] will answer at once.
    fn has_next_step(&self, _board: &Board) -> bool {
        false
    }
}

/// What a planner does next, in a game that allows skips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Decision {
    /// Steps this way.
    Step(Direction),
    /// Has the food grow elsewhere, having found no safe way to any.
    Skip,
    /// Ends the game, as the snake can grow no further.
    Stop,
}

/// How a planner judges the snake's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Status {
    /// The snake can't be trapped, and is going for food.
    Safe,
    /// The snake is working its way into a safe position.
    Untangling,
    /// No way out was found; the snake lasts as long as it can.
    Trapped,
    /// The snake is safe, and still looking for a safe way to the food.
    Waiting,
    /// The snake is safe, and has given up on the food that is on the board.
    OutOfReach,
    /// The snake is as long as the longest loop that the planner knows.
    Full,
}

/// Makes planners for one map. The slow work was done when it was built.
pub(crate) type Factory = Box<dyn Fn(u64) -> Box<dyn Planner> + Send + Sync>;

/// Asked now and then during slow work, which is given up once it says no.
pub(crate) type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// The built-in planners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum PlannerKind {
    /// Runs an I- or L-shaped line to the food.
    Direct,
    /// Takes the step nearest the food that doesn't kill it.
    Greedy,
    /// Takes the shortest path if it could then still reach its tail.
    Astar,
    /// Keeps to one-way lanes on which it can't be trapped, and fills the board. On a puzzle it
    /// plays the shortest solution.
    #[default]
    Lanes,
}

impl PlannerKind {
    pub(crate) const ALL: [Self; 4] = [Self::Direct, Self::Greedy, Self::Astar, Self::Lanes];

    /// The name that `--planner` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Direct => "direct",
            Self::Greedy => "greedy",
            Self::Astar => "astar",
            Self::Lanes => "lanes",
        }
    }

    /// A planner for the game on this board. `seed` fixes the planner's own random choices.
    pub fn planner(self, board: &Board, seed: u64) -> Box<dyn Planner> {
        self.prepare(board.level())(seed)
    }

    /// Does the slow work for a map once. The result makes a planner from a seed, for any game on
    /// that map, with the same blocks and edges.
    pub fn prepare(self, level: &Level) -> Factory {
        self.prepare_while(level, &|| true)
    }

    /// Cut short, the work gives planners that are safe but poor: throw those away.
    pub(crate) fn prepare_while(self, level: &Level, is_wanted: IsWanted<'_>) -> Factory {
        match self {
            Self::Direct => direct::prepare(),
            Self::Greedy => greedy::prepare(),
            Self::Astar => {
                with_keys(level, astar::prepare(level, level.last_stage()), astar::prepare)
            }
            Self::Lanes if !level.kind().food_grows() => puzzle::prepare(),
            Self::Lanes => Prospect::new(level, is_wanted).factory,
        }
    }
}

impl fmt::Display for PlannerKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for PlannerKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("the planners are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// With no open step left: a block to lean on if there is one, or else straight on.
fn last_resort(board: &Board) -> Direction {
    let is_harmless = |&way: &Direction| board.preview(way) == Event::Blocked;
    Direction::ALL.into_iter().find(is_harmless).or(board.heading()).unwrap_or(Direction::Right)
}

impl dyn Planner + '_ {
    /// Always a step, unless the planner may skip, or is the solver and finds no way.
    pub(crate) fn next_move(&mut self, board: &Board, may_skip: bool) -> Decision {
        if may_skip || !board.level().kind().food_grows() {
            self.decide(board)
        } else {
            Decision::Step(self.steer(board))
        }
    }
}

impl Decision {
    /// Makes the move, unless it is to stop.
    pub(crate) fn make(self, game: &mut Game) -> Option<Event> {
        match self {
            Self::Step(way) => Some(game.step(way)),
            Self::Skip => Some(game.skip()),
            Self::Stop => None,
        }
    }
}

/// Plays until the game ends or stalls, `decide` stops it, or `goes_on` says no after a move.
pub(crate) fn play_out(
    game: &mut Game,
    mut decide: impl FnMut(&Board) -> Decision,
    mut goes_on: impl FnMut(&Game) -> bool,
) {
    let mut hunger = Hunger::default();
    while !game.board().is_over()
        && !hunger.has_stalled(game.board())
        && let Some(event) = decide(game.board()).make(game)
        && goes_on(game)
    {
        hunger.note(event);
    }
}

/// Steers one snake of a round. It sees the board, and never the food generator.
pub(crate) trait Contender: Send {
    /// The next step of its own seat's snake. That snake may have been steered by someone else since the last call.
    fn choose(&mut self, board: &RoundBoard) -> Choice;

    /// Why it forfeited, if it has.
    fn forfeit(&self) -> Option<&Forfeit> {
        None
    }

    /// The round is over for it.
    fn finish(&mut self, _board: &RoundBoard) {}
}
