//! How the autopilot fares on a level, as far as laying its lanes and playing it can show.

use std::fmt;

use rayon::prelude::*;
use serde::Serialize;

use crate::ai::{Prospect, play_out};
use crate::game::Game;
use crate::level::Level;

/// Larger arenas aren't played, as a game there takes more than a moment.
const LARGEST_PLAYED: usize = 1000;
/// One game settles a level whose lanes are complete; luck matters on the others.
const GAMES_WHEN_IN_DOUBT: u64 = 4;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Forecast {
    #[serde(skip)]
    goal: usize,
    /// The longest snake that fits on the lanes.
    pub lanes_length: usize,
    /// Whether the lanes reach every arena cell and hold a snake that is one meal from the goal.
    pub lanes_complete: bool,
    /// The final length of each trial game.
    pub trial_lengths: Vec<usize>,
}

impl Forecast {
    /// Gives up, with `None`, soon after `is_wanted` turns false.
    pub fn new(level: &Level, is_wanted: impl Fn() -> bool + Sync) -> Option<Self> {
        let Prospect { factory, capacity, is_complete } = Prospect::new(level, &is_wanted);
        let games = match level.arena().len() {
            cells if cells > LARGEST_PLAYED => 0,
            _ if is_complete && 4 * level.snake().len() < level.goal() => 1,
            _ => GAMES_WHEN_IN_DOUBT,
        };
        let play = |seed: u64| {
            let mut game = Game::plain(level, seed);
            let mut planner = factory(game.board().planner_seed());
            play_out(&mut game, planner.as_mut(), false, |_| is_wanted());
            is_wanted().then(|| game.board().length())
        };
        let trial_lengths = (0..games).into_par_iter().map(play).collect::<Option<_>>()?;
        is_wanted().then_some(Self {
            goal: level.goal(),
            lanes_length: capacity,
            lanes_complete: is_complete,
            trial_lengths,
        })
    }

    pub fn is_promising(&self) -> bool {
        if self.trial_lengths.is_empty() { self.lanes_complete } else { self.wins() > 0 }
    }

    fn wins(&self) -> usize {
        self.trial_lengths.iter().filter(|&&length| length >= self.goal).count()
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { goal, lanes_length, .. } = self;
        let (games, wins) = (self.trial_lengths.len(), self.wins());
        let least = self.trial_lengths.iter().min().unwrap_or(&0);
        let most = self.trial_lengths.iter().max().unwrap_or(&0);
        let reach = if least == most { format!("{most}") } else { format!("{least} to {most}") };
        match (games, wins) {
            (0, _) if self.lanes_complete => {
                write!(
                    out,
                    "The autopilot should fill it: its lanes reach every cell. It is too large for a trial game."
                )
            }
            (0, _) => write!(
                out,
                "The autopilot's lanes hold a snake of {lanes_length}, against a goal of {goal}, but miss some cells, and food there may stop it sooner. It is too large for a trial game."
            ),
            (1, 1) => write!(out, "The autopilot can fill it: it won a trial game."),
            (_, 1..) => {
                write!(out, "The autopilot can fill it: it won {wins} of {games} trial games.")
            }
            (_, 0) => write!(
                out,
                "The autopilot didn't fill it: it reached length {reach} of {goal} in {games} trial game{}.",
                if games == 1 { "" } else { "s" }
            ),
        }
    }
}
