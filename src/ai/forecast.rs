//! How the autopilot fares on a level, as far as laying its lanes and playing it can show.

use std::fmt;
use std::ops::Range;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;

use super::{Prospect, play_out};
use crate::rules::game::{Board, Game};
use crate::rules::level::Level;

/// The number of trial games for arenas of up to so many cells. A game on a larger one takes
/// more than a moment.
const TRIALS: [(usize, usize); 3] = [(200, 20), (500, 10), (1000, 4)];
/// Where the lanes are sure to be filled, a game is played only to show it.
const TRIALS_WHEN_SURE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, BorshSerialize, BorshDeserialize)]
pub(crate) struct Forecast {
    #[serde(skip)]
    pub goal: usize,
    /// The number of trial games, played or not.
    #[serde(skip)]
    pub trials: usize,
    /// Whether the lanes and the start vouch for every game. Trials alone can't: a level that
    /// fails one game in ten wins twenty in a row one time in eight.
    #[serde(skip)]
    pub is_sure: bool,
    /// The longest snake that fits on the lanes.
    pub lanes_length: usize,
    /// Whether the lanes reach every arena cell and hold a snake that is one meal from the goal.
    pub lanes_complete: bool,
    /// The final length of each trial game.
    pub trial_lengths: Vec<usize>,
    /// The skips in each.
    pub trial_skips: Vec<u64>,
    /// How many of them ended in a crash.
    pub trial_deaths: usize,
}

/// The games with the first of these seeds: as many as can be played at once.
#[cfg(feature = "threads")]
fn play_some(seeds: Range<usize>, play: impl Fn(usize) -> Game + Send + Sync) -> Vec<Game> {
    use rayon::prelude::*;
    seeds.into_par_iter().take(rayon::current_num_threads()).map(play).collect()
}

#[cfg(not(feature = "threads"))]
fn play_some(seeds: Range<usize>, play: impl Fn(usize) -> Game) -> Vec<Game> {
    seeds.take(1).map(play).collect()
}

impl Forecast {
    /// Gives up, with `None`, soon after `is_wanted` turns false. `tell` hears how it stands while
    /// games remain to be played.
    pub fn new(
        level: &Level,
        may_skip: bool,
        is_wanted: impl Fn() -> bool + Sync,
        mut tell: impl FnMut(&Self),
    ) -> Option<Self> {
        let prospect = Prospect::new(level, &is_wanted);
        let is_sure = prospect.fills_from(Game::plain(level, 0).board());
        let Prospect { factory, capacity, is_complete, .. } = prospect;
        let trials = match TRIALS.iter().find(|(cells, _)| level.arena().len() <= *cells) {
            None => 0,
            Some(_) if is_sure => TRIALS_WHEN_SURE,
            Some(&(_, trials)) => trials,
        };
        let mut forecast = Self {
            goal: level.goal(),
            trials,
            is_sure,
            lanes_length: capacity,
            lanes_complete: is_complete,
            trial_lengths: Vec::new(),
            trial_skips: Vec::new(),
            trial_deaths: 0,
        };
        let play = |seed: usize| {
            let mut game = Game::plain(level, seed as u64);
            let mut planner = factory(game.board().planner_seed());
            play_out(&mut game, |board| planner.next_move(board, may_skip), |_| is_wanted());
            game
        };
        while is_wanted() && !forecast.is_final() {
            let played = forecast.trial_lengths.len();
            if played > 0 {
                tell(&forecast);
            }
            let games = play_some(played..trials, play);
            games.iter().for_each(|game| forecast.note(game.board()));
        }
        is_wanted().then_some(forecast)
    }

    fn note(&mut self, end: &Board) {
        self.trial_lengths.push(end.length());
        self.trial_skips.push(end.skips());
        self.trial_deaths += usize::from(end.is_over() && end.length() < self.goal);
    }

    /// Whether the autopilot can be relied on to fill the level.
    pub fn is_promising(&self) -> bool {
        if self.trials == 0 { self.lanes_complete } else { self.wins() == self.trials }
    }

    pub fn is_final(&self) -> bool {
        self.trial_lengths.len() == self.trials
    }

    pub fn wins(&self) -> usize {
        self.trial_lengths.iter().filter(|&&length| length >= self.goal).count()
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
        let wins = self.wins();
        match short[..] {
            _ if games == 0 => return self.write_untried(out),
            [] if !self.is_final() => {
                write!(out, "The autopilot has won {games} of {games} trial games.")?
            }
            [] if self.is_sure => {
                write!(out, "The autopilot fills it: it won all {games} trial games.")?
            }
            [] => write!(out, "The autopilot won all {games} trial games.")?,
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
            0 => {}
            1 => write!(out, " It needs a skip now and then.")?,
            skips => write!(out, " It needs about {skips} skips a game.")?,
        }
        if self.is_final() { Ok(()) } else { write!(out, " Still trying…") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_early_word_is_promising() {
        let (level, mut early) = (Level::open(4, 4).unwrap(), Vec::new());
        let one_at_a_time = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let last = one_at_a_time.install(|| {
            Forecast::new(&level, true, || true, |so_far| early.push(so_far.is_promising()))
        });
        assert_eq!(
            (early, last.unwrap().is_promising()),
            (vec![false; TRIALS_WHEN_SURE - 1], true)
        );
    }

    #[test]
    fn a_forecast_that_is_not_wanted_gives_no_answer() {
        for side in [6, 40] {
            assert_eq!(
                Forecast::new(&Level::open(side, side).unwrap(), true, || false, |_| ()),
                None
            );
        }
    }

    fn after(lengths: [usize; 4], skips: u64, trial_deaths: usize) -> (bool, String) {
        let forecast = Forecast {
            goal: 50,
            trials: 4,
            is_sure: skips == 0,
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
            (after([50; 4], 1, 0), true, "won all 4 trial games. It needs a skip now and then."),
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
}
