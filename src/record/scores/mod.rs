//! The best scores for each level and set of rules.

mod contest;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::replay::Outcome;
use crate::rules::game::POINTS_PER_MEAL;
use crate::rules::level::{Level, puzzle_stars};
pub(crate) use contest::Contest;
use contest::map_of;

const SCORES_PER_TABLE: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// Tells games apart, so that one that is continued later replaces its earlier score.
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
    /// A puzzle's par, if that was proved.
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

    /// What its table is ranked by: the points, or for a puzzle the steps.
    pub fn figure(&self, contest: &Contest) -> u64 {
        if contest.puzzle { self.steps } else { self.total() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScoreTable {
    pub contest: Contest,
    /// Best first. The longest snake stays even past the last place, since the stars go by it.
    pub scores: Vec<Score>,
}

impl ScoreTable {
    /// The game with the longest snake, and of those the one with the fewest steps.
    fn longest(&self) -> Option<&Score> {
        self.scores.iter().min_by_key(|score| (Reverse(score.points), score.steps))
    }
}

/// The most recently played table comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    pub tables: Vec<ScoreTable>,
    /// The days whose challenge was cleared, or whose puzzle was solved, on the day.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub days_played: BTreeSet<Date>,
}

impl Scores {
    pub fn of(&self, contest: &Contest) -> &[Score] {
        let key = contest.key();
        self.tables
            .iter()
            .find(|table| table.contest.key() == key)
            .map_or(&[], |table| &table.scores)
    }

    pub fn best(&self, contest: &Contest) -> Option<&Score> {
        self.of(contest).first()
    }

    /// A level's stars come from its longest snake without the autopilot, whatever the rules.
    pub fn stars(&self, level: &Level) -> usize {
        let map = map_of(level);
        let by_hand = self.tables.iter().filter(|it| it.contest.map == map && !it.contest.assisted);
        let bests = by_hand.filter_map(ScoreTable::longest);
        if level.is_puzzle() {
            return bests.map(|best| puzzle_stars(best.steps, best.par)).max().unwrap_or(0);
        }
        let points = bests.map(|best| best.points).max();
        points.map_or(0, |points| level.stars().earned(length_for(level, points)))
    }

    /// Enters a score, and returns its place from 0 if it is among the best.
    pub fn enter(&mut self, contest: &Contest, score: Score) -> Option<usize> {
        let (key, game) = (contest.key(), score.game);
        let known = self.tables.iter().position(|table| table.contest.key() == key);
        let mut scores = known.map(|index| self.tables.remove(index).scores).unwrap_or_default();
        // Two copies of the program may continue one game, and the better end counts.
        let is_better = |it: &Score| (it.points, it.bonus) > (score.points, score.bonus);
        scores.retain(|earlier| earlier.game != game || is_better(earlier));
        let is_beaten = scores.iter().any(|earlier| earlier.game == game);
        scores.extend((!is_beaten).then_some(score));
        scores.sort_by_key(|score| (Reverse(score.total()), score.steps));
        let place = scores.iter().position(|score| score.game == game);
        let mut table = ScoreTable { contest: contest.clone(), scores };
        let longest = table.longest().cloned();
        table.scores.truncate(SCORES_PER_TABLE);
        table.scores.extend(longest.filter(|longest| !table.scores.contains(longest)));
        self.tables.insert(0, table);
        place.filter(|&place| place < SCORES_PER_TABLE && !is_beaten)
    }

    /// The shortest solution of a day's puzzle that was found without help.
    pub fn solution_of_day(&self, day: Date) -> Option<&Score> {
        self.bests_of_day(day).find_map(|(contest, score)| contest.puzzle.then_some(score))
    }

    /// A day's longest snake without the autopilot. One by the day's own rules beats any other.
    pub fn best_of_day(&self, day: Date) -> Option<(&Contest, &Score)> {
        let games = self.bests_of_day(day).filter(|(contest, _)| !contest.puzzle);
        games.max_by_key(|(contest, score)| (contest.is_standard(), score.points))
    }

    fn bests_of_day(&self, day: Date) -> impl Iterator<Item = (&Contest, &Score)> {
        let by_hand = self
            .tables
            .iter()
            .filter(move |it| it.contest.day == Some(day) && !it.contest.assisted);
        by_hand.filter_map(|table| Some((&table.contest, table.longest()?)))
    }

    /// The days in a row that are among `days_played`. It stands until today is missed too.
    pub fn streak(&self, today: Date) -> usize {
        let back = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let is_open = !self.days_played.contains(&today);
        back.skip(usize::from(is_open)).take_while(|day| self.days_played.contains(day)).count()
    }
}

/// The length of a snake that has scored so much on a level.
pub(crate) fn length_for(level: &Level, points: u64) -> usize {
    level.snake().len().saturating_add((points / POINTS_PER_MEAL) as usize)
}
