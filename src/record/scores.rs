//! The best scores for each level and set of rules.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::replay::Outcome;
use crate::rules::game::POINTS_PER_MEAL;
use crate::rules::level::{Level, Options, puzzle_stars};
use crate::rules::random::mix;

const SCORES_PER_TABLE: usize = 5;

/// What games must have in common to be ranked together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contest {
    /// The level's name, for display. Renaming a level keeps its scores.
    pub level: String,
    /// The level's fingerprint, in hexadecimal.
    pub map: String,
    pub blocks: usize,
    pub foods: Option<usize>,
    pub wrap: bool,
    /// Whether a level that wraps was played with its edges closed.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub no_wrap: bool,
    /// Whether the autopilot made any step.
    pub assisted: bool,
    /// Whether the player made any step at speed 0, with time to think.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub by_key: bool,
    #[serde(default, skip_serializing_if = "Mode::is_normal")]
    pub mode: Mode,
    /// The date of a daily challenge or puzzle. The same map with another seed is another contest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// Whether the level is a puzzle. Then only a solved game has a score.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub puzzle: bool,
}

impl Contest {
    pub fn new(name: &str, level: &Level, options: Options) -> Self {
        let options = if level.is_puzzle() { Options::default() } else { options };
        let own_foods = level.setup().foods.len().max(1);
        Self {
            level: name.to_owned(),
            map: map_of(level),
            blocks: options.blocks,
            foods: options.foods.filter(|&foods| foods != own_foods),
            wrap: options.wrap && !level.wraps(),
            no_wrap: options.no_wrap && level.wraps(),
            assisted: false,
            by_key: false,
            mode: Mode::Normal,
            day: None,
            puzzle: level.is_puzzle(),
        }
    }

    /// Whether it is the level as it comes, played by hand against the clock.
    pub fn is_standard(&self) -> bool {
        let is_changed = self.blocks > 0 || self.foods.is_some() || self.wrap || self.no_wrap;
        !is_changed && !self.assisted && !self.by_key && self.mode.is_normal()
    }

    pub fn is_on(&self, level: &Level) -> bool {
        self.map == map_of(level)
    }

    /// The same for the same contest, and safe in a file name.
    pub fn key(&self) -> String {
        let rules = [self.blocks, self.foods.unwrap_or(0), self.wrap.into(), self.assisted.into()];
        let parts = self.map.bytes().map(u64::from).chain(rules.map(|rule| rule as u64));
        // Rules that the first release lacked count only when they are on, so its keys stay.
        let later = [
            self.no_wrap,
            self.by_key,
            self.mode == Mode::Gentle,
            self.mode == Mode::SpeedUp,
            self.day.is_some(),
        ]
        .into_iter()
        .zip(0..)
        .filter_map(|(is_on, number)| is_on.then_some(number));
        format!("{:016x}", parts.chain(later).fold(0, mix))
    }

    /// The same map and rules, for a player on their own and against the clock.
    pub fn plain(&self) -> Self {
        Self { assisted: false, by_key: false, ..self.clone() }
    }
}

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

fn map_of(level: &Level) -> String {
    format!("{:016x}", level.fingerprint())
}

/// The length of a snake that has scored so much on a level.
pub(crate) fn length_for(level: &Level, points: u64) -> usize {
    level.snake().len().saturating_add((points / POINTS_PER_MEAL) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contest() -> Contest {
        Contest::new("Open", &Level::open(6, 6).unwrap(), Options::default())
    }

    fn score(game: u64, points: u64, steps: u64) -> Score {
        Score { game, points, bonus: 0, steps, outcome: Outcome::Died, time: 0, par: None }
    }

    #[test]
    fn bonus_fruit_ranks_a_score_but_neither_gives_a_star_nor_pushes_one_out() {
        let (level, mut scores) = (Level::open(6, 6).unwrap(), Scores::default());
        let first_star = 100 * (level.stars().0[0] as u64 - 2);
        let tempted = |game: u64| Score { bonus: 3000, ..score(game, first_star - 100, 50) };
        scores.enter(&contest(), tempted(0));
        assert_eq!(scores.stars(&level), 0);
        assert_eq!(scores.enter(&contest(), score(1, first_star, 50)), Some(1));
        (2..9).for_each(|game| _ = scores.enter(&contest(), tempted(game)));
        assert_eq!((scores.stars(&level), scores.of(&contest()).len()), (1, 6));
    }

    /// Stored tables and the files of best replays are found by these.
    #[test]
    fn fingerprints_and_keys_are_those_of_the_first_release() {
        let coiled = "wrap: yes\nblocks: yes\nv<.#\n>H.$\n....".parse().unwrap();
        let options = Options { blocks: 2, foods: Some(3), wrap: true, no_wrap: false };
        let changed = Contest::new("Open", &Level::open(6, 6).unwrap(), options);
        let contests = [
            contest(),
            Contest { assisted: true, ..contest() },
            changed,
            Contest::new("Coiled", &coiled, Options::default()),
        ];
        assert_eq!(
            contests.map(|contest| format!("{} {}", contest.map, contest.key())),
            [
                "c4ff65976a245d88 f12a3826a14fb6ad",
                "c4ff65976a245d88 f4bf01af3fc6ea40",
                "c4ff65976a245d88 a28e8502d703d730",
                "f2a23bd0029a85c4 66e891f482ae18b5"
            ]
        );
    }

    #[test]
    fn a_shape_with_short_rows_keeps_the_scores_it_had_when_they_were_filled_with_wall() {
        let map = |text: &str| map_of(&text.parse().unwrap());
        let typed = " ****\n *XH**\n**   *\n******";
        assert_eq!(map(typed), map(&typed.replace(" ****\n", " *****\n")));
        assert_ne!(map(typed), map(&typed.replace(" ****\n", " ****.\n")));
    }

    #[test]
    fn points_rank_first_then_fewer_steps_and_five_are_kept() {
        let mut scores = Scores::default();
        let games = [(300, 50), (300, 40), (900, 99), (200, 1), (200, 2), (100, 1)];
        let places: Vec<_> = games
            .iter()
            .zip(0..)
            .map(|(&(p, s), game)| scores.enter(&contest(), score(game, p, s)))
            .collect();
        assert_eq!(places, [Some(0), Some(0), Some(0), Some(3), Some(4), None]);
    }

    #[test]
    fn stars_come_from_any_game_on_the_map_that_the_autopilot_had_no_part_in() {
        let (level, mut scores) = (Level::open(6, 6).unwrap(), Scores::default());
        assert_eq!(level.stars().0, [10, 16, 25]);
        scores.enter(&Contest { assisted: true, ..contest() }, score(1, 3400, 300));
        scores.enter(&contest(), score(2, 700, 50));
        assert_eq!(scores.stars(&level), 0);
        scores.enter(&Contest { blocks: 2, ..contest() }, score(3, 1400, 90));
        assert_eq!([&level, &Level::open(6, 7).unwrap()].map(|it| scores.stars(it)), [2, 0]);
    }

    #[test]
    fn a_continued_game_replaces_its_own_score() {
        let mut scores = Scores::default();
        scores.enter(&contest(), score(7, 100, 9));
        scores.enter(&contest(), score(7, 100, 60));
        assert_eq!(scores.enter(&contest(), score(7, 0, 70)), None);
        assert_eq!(scores.tables[0].scores, [score(7, 100, 60)]);
    }

    #[test]
    fn the_autopilot_and_other_rules_are_kept_apart_but_a_new_name_is_not() {
        let mut scores = Scores::default();
        scores.enter(&contest(), score(1, 100, 9));
        assert!(scores.best(&Contest { assisted: true, ..contest() }).is_none());
        assert!(scores.best(&Contest { blocks: 1, ..contest() }).is_none());
        assert!(scores.best(&Contest { level: "Renamed".into(), ..contest() }).is_some());
    }

    use jiff::civil::date;

    #[test]
    fn a_streak_runs_over_the_new_year_and_breaks_at_a_missed_day() {
        let days_played =
            [date(2026, 12, 28), date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)].into();
        let scores = Scores { days_played, ..Scores::default() };
        assert_eq!([1, 2, 3].map(|day| scores.streak(date(2027, 1, day))), [3, 3, 0]);
    }
}
