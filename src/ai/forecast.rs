//! How the autopilot fares on a level, as far as laying its lanes and playing it can show.

use rayon::prelude::*;
use serde::Serialize;

use crate::ai::{Prospect, play_out};
use crate::rules::game::{Board, Game};
use crate::rules::level::Level;

/// The number of trial games for arenas of up to so many cells. A game on a larger one takes
/// more than a moment.
const TRIALS: [(usize, usize); 3] = [(200, 20), (500, 10), (1000, 5)];
/// Luck hardly matters to a short snake on lanes that reach every cell.
const TRIALS_WHEN_SURE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Forecast {
    #[serde(skip)]
    pub goal: usize,
    /// The number of trial games, played or not.
    #[serde(skip)]
    pub trials: usize,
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

impl Forecast {
    /// Gives up, with `None`, soon after `is_wanted` turns false. `tell` hears how it stands while
    /// games remain to be played.
    pub fn new(
        level: &Level,
        may_skip: bool,
        is_wanted: impl Fn() -> bool + Sync,
        mut tell: impl FnMut(&Self),
    ) -> Option<Self> {
        let Prospect { factory, capacity, is_complete } = Prospect::new(level, &is_wanted);
        let trials = match TRIALS.iter().find(|(cells, _)| level.arena().len() <= *cells) {
            None => 0,
            Some(_) if is_complete && 4 * level.snake().len() < level.goal() => TRIALS_WHEN_SURE,
            Some(&(_, trials)) => trials,
        };
        let mut forecast = Self {
            goal: level.goal(),
            trials,
            lanes_length: capacity,
            lanes_complete: is_complete,
            trial_lengths: Vec::new(),
            trial_skips: Vec::new(),
            trial_deaths: 0,
        };
        let play = |seed: usize| {
            let mut game = Game::plain(level, seed as u64);
            let mut planner = factory(game.board().planner_seed());
            play_out(&mut game, planner.as_mut(), may_skip, |_| is_wanted());
            game
        };
        while is_wanted() && !forecast.is_final() {
            let played = forecast.trial_lengths.len();
            if played > 0 {
                tell(&forecast);
            }
            let seeds = played..trials.min(played + rayon::current_num_threads());
            let games: Vec<Game> = seeds.into_par_iter().map(play).collect();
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
}
