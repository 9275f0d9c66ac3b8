//! Portals, keys, gates and puzzles: their rules, their text, and the autopilot on them.

mod common;

use common::generate::{DRAWN, Generator};
use common::{files, game, options, picture, play, read};
use proptest::prelude::*;
use smart_snake::{
    Benchmark, Cause, Cell, Direction, Event, Game, Level, PlannerKind, Replay, Statistics, Tile,
};

const STRAIGHT: &str = "
**********
*XH1     *
*     1$ *
*        *
**********";

const TUNNEL: &str = "
***1***
*     *
*XH   *
1$    *
*******";

const TWO_GATES: &str = "
**************
*XHK *  *    *
*  K G KG $  *
*    G  G    *
**************";

fn bench(planner: PlannerKind, level: &Level, games: usize, skips: bool) -> Statistics {
    let mut benchmark = Benchmark::default();
    (benchmark.planner, benchmark.games, benchmark.skips) = (planner, games, skips);
    benchmark.run(level).unwrap()
}

fn error(text: &str) -> String {
    text.parse::<Level>().unwrap_err().to_string()
}

fn warnings(text: &str) -> Vec<String> {
    Level::read(text.as_bytes()).unwrap().1
}

#[test]
fn a_step_into_a_portal_comes_out_of_its_twin_going_the_same_way() {
    let mut game = game(STRAIGHT);
    assert_eq!(play(&mut game, "R"), Event::Ate);
    assert_eq!(
        picture(game.board()),
        "\n**********\n*XX......*\n*......H.*\n*........*\n**********"
    );
    assert_eq!(play(&mut game, "L"), Event::Ignored);
    // Down into the lower portal leads out below the upper one, and up into it into the wall.
    assert_eq!(play(&mut game.clone(), "DLU"), Event::Died(Cause::Wall));
    play(&mut game, "ULD");
    assert_eq!(game.board().head(), Cell::new(3, 2));
}

#[test]
fn portals_with_one_mouth_each_join_them_and_turn_the_snake() {
    let mut game = game(TUNNEL);
    assert_eq!(play(&mut game, "RUU"), Event::Ate);
    assert_eq!(game.board().heading(), Some(Direction::Right));
    assert_eq!(play(&mut game, "L"), Event::Ignored);
}

#[test]
fn a_body_is_followed_through_a_portal_and_the_goal_follows_the_joined_graph() {
    let level: Level = "***1***\n* XX  *\n*     *\n1H    *\n*******".parse().unwrap();
    assert_eq!(level.snake(), [Cell::new(1, 3), Cell::new(3, 1), Cell::new(2, 1)]);
    assert_eq!(level.to_string().parse(), Ok(level));
    // Both walls stand on one colour, which only the portals make up for.
    let goal = |twins: &str| {
        let map = "******\n*XH  *\n* ?  *\n*    *\n*    *\n*  ? *\n*    *\n******";
        map.replace('?', twins).parse::<Level>().unwrap().goal()
    };
    assert_eq!((goal("*"), goal("1")), (21, 22));
}

#[test]
fn the_last_key_within_reach_opens_the_gates_beside_that_floor_and_no_others() {
    let mut game = game(TWO_GATES);
    let tiles = |game: &Game| [5, 8].map(|x| game.board().tile(Cell::new(x, 3)));
    assert_eq!(play(&mut game, "R"), Event::TookKey);
    assert_eq!(play(&mut game.clone(), "RDR"), Event::Died(Cause::Wall));
    assert_eq!(
        (play(&mut game, "D"), tiles(&game)),
        (Event::OpenedGates, [Tile::Floor, Tile::Gate])
    );
    assert_eq!(game.board().keys(), [Cell::new(7, 2)]);
    assert_eq!((play(&mut game, "RRRR"), tiles(&game)), (Event::OpenedGates, [Tile::Floor; 2]));
    assert_eq!((game.board().length(), game.board().score()), (2, 0));
    assert_eq!(game.board().level().goal(), 34);
}

#[test]
fn new_food_keeps_to_the_stage_and_off_keys_and_an_opening_brings_one_if_there_is_none() {
    let level: Level = TWO_GATES.replace('$', " ").parse().unwrap();
    let mut game = Game::new(&level, options(0, Some(50), false), 1).unwrap();
    assert!(game.board().foods().len() == 8 && game.board().foods().iter().all(|food| food.x < 5));
    game.skip();
    assert!(game.board().foods().iter().all(|&food| food.x < 5 && level.tile(food) == Tile::Floor));

    let mut full = common::game("********\n*>H**  *\n*^$KG  *\n********");
    assert_eq!((play(&mut full, "D"), full.board().foods().len()), (Event::Ate, 0));
    assert_eq!((play(&mut full, "R"), full.board().foods().len()), (Event::OpenedGates, 1));
}

#[test]
fn a_puzzle_has_only_its_own_food_dead_ends_too_and_no_options_or_skips() {
    let level: Level = "puzzle: yes\n*******\n*XH$ $*\n*******".parse().unwrap();
    let mut game = Game::new(&level, options(3, Some(9), true), 1).unwrap();
    assert_eq!((game.skip(), game.board().level()), (Event::Ignored, &level));
    assert_eq!((play(&mut game, "R"), game.board().foods().len()), (Event::Ate, 1));
    assert_eq!(play(&mut game, "RR"), Event::Won);
}

#[test]
fn each_refusal_has_its_place_and_cause() {
    let many_gates = format!(
        "*{0}*\n*XH{1}   *\n*{2}   *\n*{0}*",
        "*".repeat(133),
        "KG".repeat(64),
        "*".repeat(130)
    );
    let cases = [
        (STRAIGHT.replacen('1', " ", 1), "line 4, column 7: portal 1 has no twin"),
        (
            STRAIGHT.replace("*        *", "* 1      *"),
            "line 5, column 3: portal 1 stands a third time",
        ),
        (
            "*******\n*XH   *\n* 1 1 *\n*     *\n*******".to_owned(),
            "line 3, column 3: the two portals 1 are too close",
        ),
        (
            "********\n*XH    *\n* 1  1 *\n*      *\n********".to_owned(),
            "line 3, column 3: the two portals 1 are too close",
        ),
        ("**1**\n* X *\n*  H*\n*****".to_owned(), "line 1, column 3: portal 1 has no twin"),
        (
            "name: a\npuzzle: yes\n*****\n*XH *\n*****".to_owned(),
            "line 2, column 1: the puzzle has no food",
        ),
        (
            "puzzle: yes\n******\n*XH*$*\n*$ ***\n******".to_owned(),
            "line 3, column 5: the snake can't reach this food",
        ),
        (
            "puzzle: maybe\n*****\n*XH$*\n*****".to_owned(),
            "line 1, column 9: \"maybe\" is not a value",
        ),
        (many_gates, "line 2, column 131: this gate would begin a stage past the limit of 64"),
    ];
    for (text, cause) in cases {
        assert!(error(&text).starts_with(cause), "{text}\n{}", error(&text));
    }
}

#[test]
fn tiles_that_do_nothing_get_warnings() {
    assert_eq!(
        warnings("1*****1*\n*XH G*K*\n*   ****\n********"),
        [
            "line 1, column 1: the portals 1 join nothing",
            "line 2, column 7: a key can't be reached",
            "line 2, column 5: a gate never opens"
        ]
    );
}

#[test]
fn titles_sizes_rulers_and_comments_are_still_no_rows() {
    let room = "*****\n*XH *\n*   *\n*****";
    for above in ["12 10", "12345", "King", "Gag 2", "kg 12", "# 1 2", "; 123", "* GO *"] {
        let level: Level =
            format!("{above}\n{room}").parse().unwrap_or_else(|error| panic!("{above}: {error}"));
        assert_eq!(level.height(), 4, "{above}");
    }
}

#[test]
fn rows_that_are_mostly_tiles_read_in_any_style() {
    let map = "*1234*\n*XH  *\n* kk *\n*GGGG*\n*    *\n*    *\n*1234*";
    let level: Level = map.parse().unwrap();
    assert_eq!((level.height(), level.goal()), (7, 20));
    let array: String = map.lines().map(|row| format!("  \"{row}\",\n")).collect();
    assert_eq!("12\nXH\n..\n..\n12".parse::<Level>().map(|level| level.height()), Ok(5));
    for text in [
        map.replace('*', "#"),
        map.replace(' ', "."),
        format!("char *map[] = {{\n{array}}};"),
        level.to_string(),
    ] {
        assert_eq!(Level::read(text.as_bytes()), Ok((level.clone(), Vec::new())), "{text}");
    }
}

#[test]
fn random_blocks_keep_off_portals_keys_and_gates() {
    let level = read(&common::data("levels/tiles/gates-and-portals.txt"));
    for seed in 0..20 {
        let game = Game::new(&level, options(6, None, false), seed).unwrap();
        assert_eq!(game.board().level().arena().len(), level.arena().len() - 6);
    }
}

#[test]
fn only_a_replay_that_needs_it_is_version_3() {
    let written = |map: &str| {
        let (mut game, mut file) = (game(map), Vec::new());
        play(&mut game, "RD");
        Replay::of(&game).write(&mut file).unwrap();
        let text = String::from_utf8(file).unwrap();
        assert_eq!(text.parse::<Replay>().unwrap(), Replay::of(&game));
        text
    };
    let plain = TUNNEL.replace('1', "*");
    assert!(written(&plain).starts_with(r#"{"version": 2"#));
    for map in [TUNNEL, TWO_GATES, &format!("puzzle: yes{plain}")] {
        let older = written(map).replacen(r#"{"version": 3"#, r#"{"version": 2"#, 1);
        assert!(
            older.parse::<Replay>().unwrap_err().to_string().contains("needs format version 3")
        );
    }
}

#[test]
fn the_autopilot_fills_every_level_with_tiles_and_needs_no_skip() {
    for path in files("levels/tiles") {
        let found = bench(PlannerKind::Lanes, &read(&path), 2, true);
        assert_eq!((found.won, found.mean_skips), (2, 0.0), "{}", path.display());
    }
}

#[test]
fn the_autopilot_fetches_keys_that_it_can_get_out_from_only_by_their_gates() {
    let maps = [
        "****************\n*XH    ****    *\n*        KG    *\n*      ****    *\n****************",
        // The key in the corridor has to be the last, though it is the nearer.
        "****************\n*K   XH  KG    *\n*      ****    *\n*      ****    *\n****************",
        "****************\n*XH KK G K G   *\n************   *\n************   *\n****************",
        "******************\n*>>>>>v***       *\n*^v<<<<  KG      *\n*^>>>>v***       *\n*^<K H<***       *\n******************",
    ];
    for (map, seed) in maps.into_iter().flat_map(|map| (0..5).map(move |seed| (map, seed))) {
        let mut game = Game::new(&map.parse().unwrap(), Default::default(), seed).unwrap();
        let mut planner = PlannerKind::Lanes.planner(game.board(), seed);
        for _ in 0..200 {
            game.step(planner.steer(game.board()));
        }
        let board = game.board();
        let has_died = board.is_over() && board.length() < board.level().goal();
        assert!(board.keys().is_empty() && !has_died, "{seed}\n{map}");
    }
}

#[test]
fn a_pair_of_portals_costs_no_more_than_two_walls() {
    let square = Generator::new(0).open(12, 12);
    let steps = |symbol: char| {
        let level = Generator::new(1).with_inland(&square, symbol, 2).parse().unwrap();
        bench(PlannerKind::Lanes, &level, 4, false).mean_steps.unwrap()
    };
    assert!(steps('1') < 1.15 * steps('*'));
}

#[test]
fn the_autopilot_plays_a_puzzle_at_par_and_stops_at_one_that_has_no_solution() {
    let played = |name: &str| {
        bench(
            PlannerKind::Lanes,
            &read(&common::data(&format!("levels/puzzles/{name}.txt"))),
            2,
            false,
        )
    };
    assert_eq!(played("both-1").mean_steps, Some(34.0));
    assert_eq!(played("small-impossible").stalled, 2);
}

/// Whether some walk lasts so long. In a maze a gate may leave the snake none.
fn can_last(game: &Game, steps: usize) -> bool {
    let goes_on = |way: Direction| {
        let mut next = game.clone();
        !matches!(next.step(way), Event::Died(_) | Event::Ignored) && can_last(&next, steps - 1)
    };
    steps == 0 || game.board().is_over() || Direction::ALL.into_iter().any(goes_on)
}

proptest! {
    #![proptest_config(common::seeded_cases(48))]

    #[test]
    fn among_random_portals_and_gates_it_never_dies_and_is_never_shorter_than_astar(seed: u64, kind in 0..3_usize) {
        let mut generator = Generator::new(seed);
        let map = [DRAWN[0].1, DRAWN[1].1, Generator::open][kind](&mut generator, 5, 11);
        let text = generator.with_tiles(&map);
        let level = text.parse::<Level>();
        prop_assume!(level.is_ok() && can_last(&game(&text), text.len()));
        let level = level.unwrap();
        let (plain, skipping) = (bench(PlannerKind::Lanes, &level, 1, false), bench(PlannerKind::Lanes, &level, 1, true));
        prop_assert_eq!(plain.died + skipping.died, 0, "{}", text);
        prop_assert!(skipping.mean_length >= bench(PlannerKind::Astar, &level, 1, true).mean_length, "{}", text);
    }
}

#[test]
fn the_open_ways_are_those_that_each_step_s_preview_finds() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels")).unwrap();
    let mut levels = Vec::from_iter(files.map(|it| common::read(&it.unwrap().path())));
    levels.extend(
        ["H.\n..", "wrap: yes\nH...\n.#..\n....", "....\n.H..\n....\n...."]
            .map(|it| it.parse().unwrap()),
    );
    for (level, seed) in levels.iter().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let mut game = Game::new(level, Default::default(), seed).unwrap();
        let mut planner = PlannerKind::Greedy.planner(game.board(), seed);
        for _ in 0..300 {
            let board = game.board();
            assert_eq!(board.open_ways(), Direction::ALL.map(|way| board.is_open(way)), "{board}");
            game.step(planner.steer(board));
        }
    }
}

#[test]
fn the_first_food_is_never_on_a_gate_and_a_level_with_no_room_for_it_is_refused() {
    let level = common::read(&common::data("levels/failing/food-on-gate.txt"));
    for seed in 0..50 {
        let game = Game::new(&level, Default::default(), seed).unwrap();
        let [food] = game.board().foods() else { panic!("not one food") };
        assert_eq!(game.board().tile(*food), Tile::Floor);
    }
    let full = std::fs::read(common::data("levels/failing/no-first-food.txt")).unwrap();
    assert!(Level::read(&full).unwrap_err().to_string().contains("the first food has no room"));
}
