//! The autopilot on levels as people draw them: rooms, mazes and caves, with skips and without.

mod common;

use std::collections::{HashMap, HashSet};

use common::generate::{DRAWN, Generator};
use common::{data, game, options, read};
use proptest::prelude::*;
use smart_snake::{
    Benchmark, Board, Cell, Decision, Event, Game, Level, Planner, PlannerKind, Statistics, Status,
};

fn bench(planner: PlannerKind, level: &Level, games: usize, skips: bool) -> Statistics {
    let mut benchmark = Benchmark::default();
    (benchmark.planner, benchmark.games, benchmark.skips) = (planner, games, skips);
    benchmark.run(level).unwrap()
}

fn level(name: &str) -> Level {
    read(&data(&format!("levels/{name}.txt")))
}

#[test]
fn with_skips_it_fills_the_longest_loop_and_takes_one_meal_more() {
    for (name, longest) in [
        ("drawn/house", 138.0),
        ("drawn/maze", 80.0),
        ("drawn/six-rooms", 128.0),
        ("stalls/doorway", 20.0),
        ("stalls/figure-eight", 10.0),
        ("stalls/rings", 64.0),
    ] {
        let found = bench(PlannerKind::Lanes, &level(name), 2, true);
        assert_eq!((found.died, found.mean_length), (0, longest + 1.0), "{name}");
    }
}

#[test]
fn without_skips_it_outgrows_astar() {
    for name in ["drawn/house", "drawn/maze", "stalls/figure-eight", "stalls/rings"] {
        let [found, astar] =
            [PlannerKind::Lanes, PlannerKind::Astar].map(|p| bench(p, &level(name), 10, false));
        assert!(found.died == 0 && found.mean_length > astar.mean_length, "{found:?}\n{astar:?}");
    }
}

#[test]
fn it_never_skips_where_its_lanes_reach_every_cell() {
    for level in [Level::open(4, 4).unwrap(), Level::open(7, 5).unwrap(), level("winnable/dots-10")]
    {
        let found = bench(PlannerKind::Lanes, &level, 8, true);
        assert_eq!((found.won, found.mean_skips), (8, 0.0));
    }
}

/// The status at each step up to the first meal, if that comes within `most` steps.
fn statuses(game: &mut Game, most: usize) -> Vec<Status> {
    let mut planner = PlannerKind::Lanes.planner(game.board(), 1);
    let mut statuses = Vec::new();
    while statuses.len() < most {
        let event = game.step(planner.steer(game.board()));
        statuses.extend(planner.status());
        if event != Event::Moved {
            break;
        }
    }
    statuses
}

#[test]
fn without_skips_it_leaves_a_meal_that_would_cut_it_off_from_its_tail() {
    let mut game = game(
        "
*************
*XH   *     *
*     $     *
*     *     *
*     *     *
*************",
    );
    assert_eq!(statuses(&mut game, 100).last(), Some(&Status::OutOfReach));
    assert_eq!(game.board().length(), 2);
    assert_eq!(bench(PlannerKind::Lanes, &level("stalls/doorway"), 300, false).died, 0);
}

#[test]
fn it_says_at_once_that_food_in_too_small_a_room_is_out_of_reach() {
    let mut game = game(
        "
**********
*v<<< *  *
*>>>H   $*
*     ****
**********",
    );
    assert_eq!(statuses(&mut game, 100), [Status::OutOfReach; 100]);
    let decision = PlannerKind::Lanes.planner(game.board(), 1).decide(game.board());
    assert_eq!(decision, Decision::Skip);
}

/// Whether the snake lies on the planner's lanes, and they lead on to a food.
fn has_food_on_its_lanes(planner: &dyn Planner, board: &Board) -> bool {
    let (width, height) = (board.level().width(), board.level().height());
    let mut exits: HashMap<Cell, Vec<Cell>> = HashMap::new();
    for (cell, way) in planner.lanes() {
        let (dx, dy) = [(0, height - 1), (1, 0), (0, 1), (width - 1, 0)][way as usize];
        exits
            .entry(cell)
            .or_default()
            .push(Cell::new((cell.x + dx) % width, (cell.y + dy) % height));
    }
    let onward = |cell: &Cell| exits.get(cell).into_iter().flatten().copied();
    let (mut reached, mut todo) = (HashSet::new(), vec![board.head()]);
    while let Some(cell) = todo.pop() {
        todo.extend(onward(&cell).filter(|&next| reached.insert(next)));
    }
    let snake: Vec<Cell> = board.snake().collect();
    // Up to two of the cells may be ways round others, which add nothing to the room.
    snake.windows(2).all(|pair| onward(&pair[1]).any(|next| next == pair[0]))
        && reached.len() > snake.len() + 2
        && board.foods().iter().any(|food| reached.contains(food))
}

proptest! {
    #![proptest_config(common::seeded_cases(24))]

    #[test]
    fn without_skips_it_never_dies(seed: u64, kind in 0..DRAWN.len(), foods in 1..3_usize) {
        let level = DRAWN[kind].1(&mut Generator::new(seed), 7, 12).text().parse().unwrap();
        let mut benchmark = Benchmark::default();
        (benchmark.games, benchmark.options) = (2, options(0, Some(foods), false));
        prop_assert_eq!(benchmark.run(&level).unwrap().died, 0, "{}", level);
    }

    #[test]
    fn with_skips_it_ends_alive_and_skips_no_food_on_its_lanes(seed: u64, kind in 0..DRAWN.len(), wrap: bool) {
        let level: Level = DRAWN[kind].1(&mut Generator::new(seed), 7, 12).text().parse().unwrap();
        let mut game = Game::new(&level, options(0, None, wrap), seed).unwrap();
        let mut planner = PlannerKind::Lanes.planner(game.board(), seed);
        for moves in 0.. {
            prop_assert!(moves < 50_000, "it never stopped on\n{}", level);
            let event = match planner.decide(game.board()) {
                Decision::Step(way) => game.step(way),
                Decision::Skip => {
                    prop_assert!(!has_food_on_its_lanes(planner.as_ref(), game.board()), "{}", level);
                    game.skip()
                }
                _ => break,
            };
            prop_assert!(!matches!(event, Event::Died(_)), "{}", level);
            if event == Event::Won {
                break;
            }
        }
    }
}
