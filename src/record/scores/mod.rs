//! A player's progress: scores, the stars that follow from them, and the days of the streak.
//!
//! It only grows, and only through [`Scores::merge`]. A new result, the data folder, another
//! window's results and a backup can be merged in any order, and twice, with the same outcome.

mod contest;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::undos::Effort;
use crate::rules::game::POINTS_PER_MEAL;
use crate::rules::level::{Level, Look, STARS};
pub(crate) use contest::Contest;
use contest::map_of;
pub(crate) use table::{Score, ScoreTable};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    /// The most recently played first.
    pub tables: Vec<ScoreTable>,
    /// The days whose challenge earned a star, or whose puzzle was solved, within a day of the date.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub days_played: BTreeSet<Date>,
    /// The maps of the puzzles on which a hint or the autopilot has been used.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<String>,
    /// By the name of a chapter: the most rounds won, without help, in one match against its rival.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub rounds_won: BTreeMap<String, usize>,
    /// The names of the chapters whose end has been celebrated.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub celebrated: BTreeSet<String>,
    /// Each time that a day's puzzle was solved, in order.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub solves: BTreeSet<Solve>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Solve {
    pub day: Date,
    /// As in [`Score`].
    pub game: u64,
    pub steps: u64,
    pub has_help: bool,
    #[serde(flatten)]
    pub effort: Effort,
}

impl FromIterator<ScoreTable> for Scores {
    fn from_iter<I: IntoIterator<Item = ScoreTable>>(tables: I) -> Self {
        Self::default().merged(Self { tables: Vec::from_iter(tables), ..Self::default() })
    }
}

impl Scores {
    pub fn merge(&mut self, other: Self) {
        self.days_played.extend(other.days_played);
        self.helped.extend(other.helped);
        self.celebrated.extend(other.celebrated);
        self.solves.extend(other.solves);
        for (chapter, rounds) in other.rounds_won {
            let most = self.rounds_won.entry(chapter).or_default();
            *most = rounds.max(*most);
        }
        let mut tables: BTreeMap<String, ScoreTable> = BTreeMap::new();
        for table in self.tables.drain(..).chain(other.tables) {
            if table.contest.puzzle && table.contest.assisted {
                self.helped.insert(table.contest.map.clone());
            }
            match tables.entry(table.contest.key()) {
                Entry::Occupied(known) => known.into_mut().merge(table),
                Entry::Vacant(place) => place.insert(table).keep_the_best(),
            }
        }
        self.tables = tables.into_values().collect();
        let last_game = |table: &ScoreTable| table.scores.iter().map(|score| score.game).max();
        self.tables.sort_by_key(|table| Reverse((table.played, last_game(table))));
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.merge(other);
        self
    }

    pub fn of(&self, contest: &Contest) -> &[Score] {
        let key = contest.key();
        let is_its =
            |table: &&ScoreTable| table.contest.map == contest.map && table.contest.key() == key;
        self.tables.iter().find(is_its).map_or(&[], |table| &table.scores)
    }

    pub fn best(&self, contest: &Contest) -> Option<&Score> {
        self.of(contest).first()
    }

    /// A level's stars come from its best game without the autopilot, whatever the rules.
    pub fn stars(&self, level: &Level) -> usize {
        self.stars_on(level, None)
    }

    /// The same for the level of a `day`, if one is given. Two days may have one map.
    pub fn stars_on(&self, level: &Level, day: Option<Date>) -> usize {
        if level.kind().counts_steps() {
            let stars = |best: &Score| level.kind().stars_for(best.steps, best.par);
            return self.own_bests(level, day).map(stars).max().unwrap_or(0);
        }
        self.best_length(level, day).map_or(0, |length| level.stars().earned(length))
    }

    /// The longest snake without the autopilot, whatever the rules.
    pub fn best_length(&self, level: &Level, day: Option<Date>) -> Option<usize> {
        self.own_bests(level, day).map(|best| length_for(level, best.points)).max()
    }

    fn own_bests(&self, level: &Level, day: Option<Date>) -> impl Iterator<Item = &Score> {
        let map = map_of(level);
        let counts = move |ScoreTable { contest, .. }: &&ScoreTable| {
            contest.map == map && !contest.assisted && (day.is_none() || contest.day == day)
        };
        self.tables.iter().filter(counts).filter_map(ScoreTable::longest)
    }

    pub fn rounds_won_in(&self, chapter: Look) -> usize {
        self.rounds_won.get(chapter.name()).map_or(0, |&rounds| rounds.min(STARS))
    }

    /// The solutions on this map that were entered before its par was known, now with it.
    pub fn given_par(&self, map: &str, par: u64) -> Self {
        let lacks_par = |table: &&ScoreTable| {
            table.contest.map == map && table.scores.iter().any(|score| score.par.is_none())
        };
        let mut mended: Self = self.tables.iter().filter(lacks_par).cloned().collect();
        for score in mended.tables.iter_mut().flat_map(|table| &mut table.scores) {
            score.par = Some(par);
        }
        mended
    }

    /// The table with a day's shortest solution. One that was found without help beats any other.
    pub fn solution_of_day(&self, day: Date) -> Option<(&ScoreTable, &Score)> {
        let solutions = self.bests_of_day(day).filter(|(table, _)| table.contest.puzzle);
        solutions.min_by_key(|(table, score)| (table.contest.assisted, score.steps))
    }

    /// A day's longest snake without the autopilot. One by the day's own rules beats any other.
    pub fn best_of_day(&self, day: Date) -> Option<(&ScoreTable, &Score)> {
        let games = self.bests_of_day(day).filter(|(it, _)| !it.contest.puzzle);
        let by_hand = games.filter(|(table, _)| !table.contest.assisted);
        by_hand.max_by_key(|(table, score)| (table.contest.is_standard(), score.points))
    }

    fn bests_of_day(&self, day: Date) -> impl Iterator<Item = (&ScoreTable, &Score)> {
        let tables = self.tables.iter().filter(move |table| table.contest.day == Some(day));
        tables.filter_map(|table| Some((table, table.longest()?)))
    }

    /// The days in a row that are among `days_played`. The last may be yesterday, since today
    /// isn't over, or tomorrow, which has begun for a friend further east.
    pub fn streak(&self, today: Date) -> usize {
        let run_up_to = |last: Date| {
            let back = std::iter::successors(Some(last), |day| day.yesterday().ok());
            back.take_while(|day| self.days_played.contains(day)).count()
        };
        let last_days = [today.yesterday().ok(), Some(today), today.tomorrow().ok()];
        last_days.into_iter().flatten().map(run_up_to).max().unwrap_or(0)
    }
}

/// How a day's level is played in time. Friends in other time zones are up to a day apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timing {
    Early,
    WithinADay,
    Late,
}

impl Timing {
    pub fn of(day: Date, today: Date) -> Self {
        match day.duration_since(today).as_hours() / 24 {
            2.. => Self::Early,
            -1..=1 => Self::WithinADay,
            _ => Self::Late,
        }
    }
}

/// The length of a snake that has scored so much on a level.
pub(crate) fn length_for(level: &Level, points: u64) -> usize {
    level.snake().len().saturating_add((points / POINTS_PER_MEAL) as usize)
}
