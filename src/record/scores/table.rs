//! One contest's best scores.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Contest;
use crate::record::replay::Outcome;

const SCORES_PER_TABLE: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// Tells games apart, so that a game has one place however often its score is entered.
    pub game: u64,
    /// For meals alone, so the snake's length follows from them.
    pub points: u64,
    /// The points for bonus fruit.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub bonus: u64,
    pub steps: u64,
    pub outcome: Outcome,
    /// Seconds since 1970.
    pub time: u64,
    /// The par of a course or a puzzle, if it was known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

impl Score {
    pub fn total(&self) -> u64 {
        self.points.saturating_add(self.bonus)
    }

    /// What its table is ranked by: the points, or the steps.
    pub fn figure(&self, contest: &Contest) -> u64 {
        if contest.counts_steps() { self.steps } else { self.total() }
    }

    /// The better score has the lower rank, and no two scores have the same.
    ///
    /// This one order ranks different games, and also picks among the moments of one game. So a
    /// game that has ended must come before an unfinished one with the same points. If it didn't,
    /// an old autosave could take the place of its game's real end.
    pub fn rank(&self) -> impl Ord + use<> {
        let openness = match self.outcome {
            Outcome::Won => 0,
            Outcome::Died => 1,
            Outcome::Stalled => 2,
            Outcome::Quit => 3,
        };
        let details = (Reverse(self.par), self.time, self.points);
        (Reverse(self.total()), openness, self.steps, self.game, details)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScoreTable {
    pub contest: Contest,
    /// Best first. The longest snake stays even past the last place, since the stars go by it.
    pub scores: Vec<Score>,
    /// When a score was last entered, among the best or not, in seconds since 1970.
    #[serde(default)]
    pub played: u64,
    /// Whether it is a day's, and was played more than a day before that date.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub early: bool,
}

impl ScoreTable {
    pub fn new(contest: Contest, score: Score) -> Self {
        Self { contest, played: score.time, scores: vec![score], early: false }
    }

    /// The best of the games with the longest snake.
    pub fn longest(&self) -> Option<&Score> {
        self.scores.iter().min_by_key(|score| (Reverse(score.points), score.rank()))
    }

    /// Takes in another table of the same contest. The level has the name that it had last.
    pub(super) fn merge(&mut self, other: Self) {
        if (other.last_played(), &other.contest.level) > (self.last_played(), &self.contest.level) {
            self.contest = other.contest.clone();
        }
        self.played = self.last_played().max(other.last_played());
        self.early |= other.early;
        self.scores.extend(other.scores);
        self.keep_the_best();
    }

    pub(super) fn keep_the_best(&mut self) {
        self.played = self.last_played();
        let (longest, mut games) = (self.longest().cloned(), HashSet::new());
        self.scores.sort_by_key(Score::rank);
        self.scores.retain(|score| games.insert(score.game));
        self.scores.truncate(SCORES_PER_TABLE);
        self.scores.extend(longest.filter(|longest| !self.scores.contains(longest)));
    }

    /// Earlier releases stored only the times of the scores.
    fn last_played(&self) -> u64 {
        self.scores.iter().map(|score| score.time).fold(self.played, u64::max)
    }
}
