//! What the autopilot promises, on drawn and generated levels.

mod common;

use common::generate::Generator;
use common::{data, files, game, options, read};
use proptest::prelude::*;
use smart_snake::{
    Benchmark, Direction, Event, Game, Level, Options, PlannerKind, Statistics, Status,
};

fn bench(planner: PlannerKind, level: &Level, games: usize, options: Options) -> Statistics {
    let mut benchmark = Benchmark::default();
    (benchmark.planner, benchmark.games, benchmark.options) = (planner, games, options);
    benchmark.run(level).unwrap()
}

fn lanes(level: &Level, games: usize) -> Statistics {
    bench(PlannerKind::Lanes, level, games, Options::default())
}

#[test]
fn it_beats_the_best_public_figures_on_small_boards() {
    for (side, published) in [(8, 468.0), (10, 925.0)] {
        let found = lanes(&Level::open(side, side).unwrap(), 8);
        assert!(found.won == 8 && found.mean_steps.unwrap() < 0.93 * published, "{found:?}");
    }
}

#[test]
fn odd_boards_cost_little_more_than_even_ones() {
    for (side, games, most) in [(5, 60, 106.0), (7, 30, 325.0)] {
        let found = lanes(&Level::open(side, side).unwrap(), games);
        assert!(found.won == games && found.mean_steps.unwrap() < most, "{found:?}");
    }
}

#[test]
fn it_wins_every_small_board_open_wrapped_or_with_many_foods() {
    for (width, height) in (2..=7).flat_map(|width| (2..=7).map(move |height| (width, height))) {
        let can_wrap = width.min(height) > 2;
        for options in
            [options(0, None, false), options(0, None, can_wrap), options(0, Some(10), false)]
        {
            let found = bench(PlannerKind::Lanes, &Level::open(width, height).unwrap(), 4, options);
            assert_eq!(found.won, 4, "{width}x{height} {options:?}");
        }
    }
}

#[test]
fn it_wins_obstacle_levels_and_handovers() {
    let handovers = files("levels/takeover")
        .into_iter()
        .filter(|path| !path.to_string_lossy().contains("open-17"));
    for path in ["bars-12", "dots-10"]
        .map(|name| data(&format!("levels/winnable/{name}.txt")))
        .into_iter()
        .chain(handovers)
    {
        assert_eq!(lanes(&read(&path), 2).won, 2, "{}", path.display());
    }
}

#[test]
fn it_fills_a_level_whose_loop_no_flips_lead_to_however_it_is_turned() {
    let map = std::fs::read_to_string(data("levels/hard-to-fill/rooms-24.txt")).unwrap();
    let rows: Vec<String> = map.lines().map(str::to_owned).collect();
    let mirrored: Vec<String> = rows.iter().map(|row| row.chars().rev().collect()).collect();
    let upturned = rows.iter().rev().cloned().collect();
    for rows in [rows, mirrored, upturned] {
        let map = rows.join("\n");
        assert_eq!(lanes(&map.parse().unwrap(), 1).won, 1, "{map}");
    }
}

#[test]
fn it_gets_as_far_as_the_longest_loop_on_awkward_levels() {
    for (name, longest) in [("rooms-16", 156.0), ("dots-12", 134.0)] {
        let found = lanes(&read(&data(&format!("levels/awkward/{name}.txt"))), 2);
        assert!(found.died == 0 && found.mean_length >= 0.98 * longest, "{name}: {found:?}");
    }
}

#[test]
fn it_goes_through_doors_without_dying_and_outgrows_astar() {
    for level in files("levels/doors").iter().map(|path| read(path)) {
        let (found, astar) =
            (lanes(&level, 6), bench(PlannerKind::Astar, &level, 6, Options::default()));
        assert!(found.died == 0 && found.mean_length >= astar.mean_length, "{found:?}\n{astar:?}");
    }
}

/// The planner's first status, and the last event of at most `steps` steps.
fn drive(game: &mut Game, steps: usize) -> (Option<Status>, Event) {
    let mut planner = PlannerKind::Lanes.planner(game.board(), 1);
    let mut event = game.step(planner.steer(game.board()));
    let status = planner.status();
    for _ in 1..steps {
        if !game.board().is_over() {
            event = game.step(planner.steer(game.board()));
        }
    }
    (status, event)
}

#[test]
fn it_mostly_fetches_food_from_a_room_that_it_nearly_fills() {
    let start = game(
        "
**************
*  >>>>v *   *
*   H<<<    $*
*        *   *
*        *   *
**************",
    );
    let has_eaten = |&seed: &u64| {
        let (mut game, mut planner) =
            (start.clone(), PlannerKind::Lanes.planner(start.board(), seed));
        (0..450).any(|_| game.step(planner.steer(game.board())) == Event::Ate)
    };
    // The search is random, and one seed would show only its luck.
    assert!((0..20).filter(has_eaten).count() >= 15);
}

#[test]
fn cut_off_from_its_tail_it_waits_for_the_body_to_open() {
    let mut game = game(
        "
***********
*   v<<<<<*
*   v     *
*   v     *
*  H<    $*
***********",
    );
    let (status, event) = drive(&mut game, 2000);
    assert_eq!((status, event), (Some(Status::Untangling), Event::Won));
}

#[test]
fn trapped_it_says_so_and_lasts_as_long_as_it_can() {
    let mut game = game(
        "
*************
*  v<<<<<<<<*
* H<        *
***        $*
*************",
    );
    let (status, event) = drive(&mut game, 2000);
    assert_eq!((status, event), (Some(Status::Trapped), Event::Died(smart_snake::Cause::Body)));
    assert_eq!(game.board().steps(), 4);
}

#[test]
fn the_planners_rank_in_order() {
    let level = Level::open(10, 10).unwrap();
    let [direct, greedy, astar] = [PlannerKind::Direct, PlannerKind::Greedy, PlannerKind::Astar]
        .map(|kind| bench(kind, &level, 30, Options::default()).mean_length);
    let ranks = [12.0, direct.min(greedy), direct.max(greedy), astar, lanes(&level, 2).mean_length];
    assert!(ranks.is_sorted_by(|worse, better| worse < better), "{ranks:?}");
}

proptest! {
    #![proptest_config(common::seeded_cases(16))]

    #[test]
    fn it_never_dies_on_a_random_level(seed: u64, foods in 1..4_usize) {
        let level = Generator::new(seed).obstacles(6, 10).text().parse().unwrap();
        prop_assert_eq!(bench(PlannerKind::Lanes, &level, 2, options(0, Some(foods), false)).died, 0, "{}", level);
    }

    #[test]
    fn it_never_dies_after_a_safe_handover_and_wins_from_half_full(seed: u64, fill in 0.1..0.85, is_open: bool) {
        let mut generator = Generator::new(seed);
        let map = if is_open { generator.open(6, 11) } else { generator.winnable(6, 11) };
        let tangled = (0..50).find_map(|_| generator.tangled(&map, fill));
        prop_assume!(tangled.is_some());
        let level: Level = tangled.unwrap().text().parse().unwrap();
        prop_assert!(level.snake().len() > 2);
        let found = lanes(&level, 2);
        prop_assert!(found.died == 0 && (found.won == 2 || fill > 0.5), "{:?}\n{}", found, level);
    }

    #[test]
    fn the_wheel_may_change_hands_any_number_of_times(seed: u64, turns in prop::collection::vec((1..40_usize, 0..4_usize), 12)) {
        let mut game = Game::new(&Level::open(8, 7).unwrap(), Options::default(), seed).unwrap();
        let mut planner = PlannerKind::Lanes.planner(game.board(), seed);
        for (steps, way) in turns {
            (0..steps).for_each(|_| _ = game.step(planner.steer(game.board())));
            // The player's step is one that a fresh planner calls safe.
            let mut tried = game.clone();
            let mut judge = PlannerKind::Lanes.planner(game.board(), seed);
            if tried.step(Direction::ALL[way]) == Event::Moved {
                judge.steer(tried.board());
                game = if judge.status() == Some(Status::Safe) { tried } else { game };
            }
        }
        (0..5000).for_each(|_| _ = game.board().is_over() || game.step(planner.steer(game.board())) == Event::Won);
        prop_assert_eq!(game.board().length(), 56);
    }
}
