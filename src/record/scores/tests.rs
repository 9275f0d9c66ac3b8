use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::record::replay::Outcome;
use crate::rules::daily::challenge;
use crate::rules::level::Options;

impl Scores {
    fn enter(&mut self, contest: &Contest, score: Score) {
        self.merge(Self::from_iter([ScoreTable::new(contest.clone(), score)]));
    }
}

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
    scores.enter(&contest(), score(1, first_star, 50));
    (2..9).for_each(|game| scores.enter(&contest(), tempted(game)));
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
    for ((points, steps), game) in games.into_iter().zip(0..) {
        scores.enter(&contest(), score(game, points, steps));
    }
    assert_eq!(scores.of(&contest()).iter().map(|it| it.game).collect::<Vec<_>>(), [2, 1, 0, 3, 4]);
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
fn a_game_has_one_place_and_its_end_beats_its_autosaves() {
    let saved = |points, steps| Score { outcome: Outcome::Quit, ..score(7, points, steps) };
    let mut scores = Scores::default();
    for moment in [saved(100, 9), saved(200, 20), score(7, 200, 60), saved(200, 20)] {
        scores.enter(&contest(), moment);
    }
    assert_eq!(scores.tables[0].scores, [score(7, 200, 60)]);
}

#[test]
fn the_autopilot_and_other_rules_are_kept_apart_but_a_new_name_is_not() {
    let mut scores = Scores::default();
    scores.enter(&contest(), score(1, 100, 9));
    assert!(scores.best(&Contest { assisted: true, ..contest() }).is_none());
    assert!(scores.best(&Contest { blocks: 1, ..contest() }).is_none());
    assert!(scores.best(&Contest { level: "Renamed".into(), ..contest() }).is_some());
}

#[test]
fn a_streak_runs_over_the_new_year_and_breaks_at_a_missed_day() {
    let days_played =
        [date(2026, 12, 28), date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)].into();
    let scores = Scores { days_played, ..Scores::default() };
    assert_eq!([1, 2, 3].map(|day| scores.streak(date(2027, 1, day))), [3, 3, 0]);
}

#[test]
fn tomorrows_daily_counts_toward_the_streak_already() {
    let streak = |days: &[i8]| {
        let days_played = days.iter().map(|&day| date(2027, 1, day)).collect();
        Scores { days_played, ..Scores::default() }.streak(date(2027, 1, 10))
    };
    assert_eq!([&[11][..], &[9, 10, 11], &[8, 9, 11], &[12]].map(streak), [1, 3, 2, 0]);
}

#[test]
fn two_days_with_one_map_have_a_table_and_stars_each() {
    let days = [date(2027, 8, 23), date(2030, 6, 25)];
    let (level, mut scores) = (challenge(days[0]).level, Scores::default());
    assert_eq!(level.fingerprint(), challenge(days[1]).level.fingerprint());
    for (day, points) in days.into_iter().zip([90_000, 100]) {
        let contest = Contest { day: Some(day), ..Contest::new("", &level, Options::default()) };
        scores.enter(&contest, score(points, points, 9));
    }
    assert_eq!(days.map(|day| scores.best_of_day(day).unwrap().1.points), [90_000, 100]);
    assert_eq!(days.map(|day| scores.stars_on(&level, Some(day))), [3, 0]);
}

/// Few values, so that ties and moments of one game are common.
fn any_scores() -> impl Strategy<Value = Scores> {
    let outcome = prop::sample::select(vec![Outcome::Died, Outcome::Quit]);
    let result = (0..2usize, 0..8u64, 0..3u64, 0..2u64, 0..3u64, outcome, 0..3u64, any::<bool>());
    let table = result.prop_map(|(blocks, game, points, bonus, steps, outcome, time, flag)| {
        let contest = Contest { blocks, level: flag.to_string(), ..contest() };
        let score = Score { game, points, bonus, steps, outcome, time, par: flag.then_some(1) };
        ScoreTable { early: steps == 0 && flag, ..ScoreTable::new(contest, score) }
    });
    prop::collection::vec(table, 0..16).prop_map(Scores::from_iter)
}

proptest! {
    #![proptest_config(crate::seeded_cases(2000))]

    #[test]
    fn merging_in_any_order_and_twice_gives_the_same(
        a in any_scores(), b in any_scores(), c in any_scores(),
    ) {
        let all = a.clone().merged(b.clone()).merged(c.clone());
        prop_assert_eq!(&all, &c.clone().merged(b.clone().merged(a.clone())));
        for part in [a, b, c] {
            prop_assert_eq!(&all, &all.clone().merged(part));
        }
    }
}
