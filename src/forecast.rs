//! How the autopilot fares on a level, as far as laying its lanes and playing it can show.

use std::fmt;

use rayon::prelude::*;
use serde::Serialize;

use crate::ai::{Prospect, play_out};
use crate::game::Game;
use crate::level::Level;

/// The number of trial games for arenas of up to so many cells. A game on a larger one takes
/// more than a moment.
const TRIALS: [(usize, u64); 3] = [(200, 20), (500, 10), (1000, 5)];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Forecast {
    #[serde(skip)]
    goal: usize,
    /// The longest snake that fits on the lanes.
    lanes_length: usize,
    /// Whether the lanes reach every arena cell and hold a snake that is one meal from the goal.
    lanes_complete: bool,
    /// The final length of each trial game.
    trial_lengths: Vec<usize>,
    /// The skips in each.
    trial_skips: Vec<u64>,
    /// How many of them ended in a crash.
    trial_deaths: usize,
}

impl Forecast {
    /// Gives up, with `None`, soon after `is_wanted` turns false.
    pub fn new(level: &Level, may_skip: bool, is_wanted: impl Fn() -> bool + Sync) -> Option<Self> {
        let Prospect { factory, capacity, is_complete } = Prospect::new(level, &is_wanted);
        let games = TRIALS.iter().find(|(cells, _)| level.arena().len() <= *cells);
        let play = |seed: u64| {
            let mut game = is_wanted().then(|| Game::plain(level, seed))?;
            let mut planner = factory(game.board().planner_seed());
            play_out(&mut game, planner.as_mut(), may_skip, |_| is_wanted());
            Some(game.board().clone())
        };
        let seeds = 0..games.map_or(0, |&(_, games)| games);
        let ends: Vec<_> = seeds.into_par_iter().map(play).collect::<Option<_>>()?;
        let goal = level.goal();
        is_wanted().then(|| Self {
            goal,
            lanes_length: capacity,
            lanes_complete: is_complete,
            trial_lengths: ends.iter().map(|end| end.length()).collect(),
            trial_skips: ends.iter().map(|end| end.skips()).collect(),
            trial_deaths: ends.iter().filter(|end| end.is_over() && end.length() < goal).count(),
        })
    }

    /// Whether the autopilot can be relied on to fill the level.
    pub fn is_promising(&self) -> bool {
        if self.trial_lengths.is_empty() {
            self.lanes_complete
        } else {
            self.trial_lengths.iter().all(|&length| length >= self.goal)
        }
    }

    fn write_untried(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { goal, lanes_length, .. } = self;
        if self.lanes_complete {
            write!(out, "The autopilot should fill it: its lanes reach every cell.")?;
        } else {
            write!(
                out,
                "The autopilot's lanes hold a snake of {lanes_length}, against a goal of {goal}, but miss some cells."
            )?;
        }
        write!(out, " It is too large for a trial game.")
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (goal, games) = (self.goal, self.trial_lengths.len());
        let mut short: Vec<usize> =
            self.trial_lengths.iter().copied().filter(|&length| length < goal).collect();
        short.sort_unstable();
        let wins = games - short.len();
        match short[..] {
            _ if games == 0 => return self.write_untried(out),
            [] => write!(out, "The autopilot fills it: it won all {games} trial games.")?,
            [least, .., most] | [least @ most] => {
                let reach =
                    if least == most { format!("{most}") } else { format!("{least} to {most}") };
                if wins > 0 {
                    let rest = if short.len() == 1 { "other" } else { "others" };
                    write!(
                        out,
                        "The autopilot won {wins} of {games} trial games, and got to length {reach} of {goal} in the {rest}."
                    )?;
                } else {
                    write!(out, "The autopilot gets to length {reach} of {goal}")?;
                    if most > least + 1 {
                        write!(out, ", typically {}", short[games / 2])?;
                    }
                    write!(out, ": it won none of {games} trial games.")?;
                }
            }
        }
        if self.trial_deaths > 0 {
            write!(out, " It crashed in {}.", self.trial_deaths)?;
        }
        match self.trial_skips.iter().sum::<u64>().div_ceil(games as u64) {
            0 => Ok(()),
            1 => write!(out, " It needs a skip now and then."),
            skips => write!(out, " It needs about {skips} skips a game."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(lengths: [usize; 4], skips: u64, trial_deaths: usize) -> (bool, String) {
        let forecast = Forecast {
            goal: 50,
            lanes_length: 50,
            lanes_complete: true,
            trial_lengths: lengths.to_vec(),
            trial_skips: vec![skips; 4],
            trial_deaths,
        };
        (forecast.is_promising(), forecast.to_string())
    }

    #[test]
    fn it_says_how_far_and_how_often_and_only_all_wins_are_promising() {
        let cases = [
            (after([50; 4], 0, 0), true, "fills it: it won all 4 trial games."),
            (
                after([50, 50, 12, 50], 0, 1),
                false,
                "won 3 of 4 trial games, and got to length 12 of 50 in the other. It crashed in 1.",
            ),
            (
                after([40, 20, 38, 39], 7, 0),
                false,
                "gets to length 20 to 40 of 50, typically 39: it won none of 4 trial games. It needs about 7 skips a game.",
            ),
        ];
        for (found, is_promising, words) in cases {
            assert_eq!(found, (is_promising, format!("The autopilot {words}")));
        }
    }

    #[test]
    fn a_forecast_that_is_not_wanted_gives_no_answer() {
        for side in [6, 40] {
            assert_eq!(Forecast::new(&Level::open(side, side).unwrap(), true, || false), None);
        }
    }
}
