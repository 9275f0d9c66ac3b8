//! Courses and their pieces: the rules, the text, replays, and every planner on them.

mod common;

use common::{files, game, play, read};
use smart_snake::{Benchmark, Cause, Cell, Event, Level, PlannerKind, Replay, Tile};

fn error(text: &str) -> String {
    text.parse::<Level>().unwrap_err().to_string().lines().next().unwrap().to_owned()
}

fn json(replay: &Replay) -> String {
    let mut json = Vec::new();
    replay.write(&mut json).unwrap();
    String::from_utf8(json).unwrap()
}

#[test]
fn the_burrow_is_floor_until_the_last_meal_and_then_it_wins() {
    let mut game = game("XHO$\n....");
    assert_eq!([play(&mut game, "R"), play(&mut game, "R")], [Event::Moved, Event::Ate]);
    assert!(game.board().foods().is_empty() && game.skip() == Event::Ignored);
    assert_eq!((play(&mut game, "DLU"), game.board().length()), (Event::GotHome, 3));
    assert_eq!(play(&mut common::game("*****\n*XHO*\n*****"), "R"), Event::GotHome);
}

#[test]
fn a_mouse_hops_straight_away_until_something_is_behind_it() {
    let mut game = game("XH.M..\n.....O");
    play(&mut game, "RR");
    assert_eq!(game.board().to_string(), "  XH M\n     O\n");
    assert_eq!([play(&mut game, "R"), play(&mut game, "R")], [Event::Moved, Event::Ate]);
    for obstacle in ['$', 'K', 'B', 'M', '#', 'G'] {
        let mut game = common::game(&format!("XH.M{obstacle}.\nP*...O"));
        assert_eq!(play(&mut game, "RR"), Event::Ate, "{obstacle}");
    }
}

#[test]
fn a_bridge_is_a_wall_unless_a_plate_was_pressed_before_the_step() {
    assert_eq!(play(&mut game("......\nXHP.BO"), "RRRR"), Event::GotHome);
    assert_eq!(play(&mut game(".......\nXHP..BO"), "RRRR"), Event::Died(Cause::Wall));
    let mut by_mouse = game("XH..BO\n......\n..M...\n..P...");
    assert_eq!(play(&mut by_mouse, "DRURR"), Event::Moved);
}

#[test]
fn ice_is_a_wall_once_entered_even_as_the_tail_leaves_it() {
    let mut game = game("XXXHI.\nO.....");
    assert_eq!(play(&mut game, "RRDL"), Event::Moved);
    assert_eq!(game.board().tile(Cell::new(4, 0)), Tile::Wall);
    assert_eq!(play(&mut game, "U"), Event::Died(Cause::Wall));
}

#[test]
fn a_misplaced_piece_is_refused_with_its_place() {
    let map = |row: &str| format!("*******\n*XH   *\n*{row}*\n*******");
    for (row, message) in [
        ("O  O ", "column 5: a second burrow"),
        ("O B  ", "column 4: a bridge with no plate"),
        ("  M  ", "column 4: a mouse (M) needs a burrow or `puzzle: yes`"),
        ("I    ", "column 2: thin ice (I) needs a burrow or `puzzle: yes`"),
        ("o    ", "column 2: unknown character 'o' in the map"),
    ] {
        assert_eq!(error(&map(row)), format!("line 3, {message}"));
    }
    assert_eq!(error("XH.*O\n...*."), "line 1, column 5: the snake can't reach the burrow");
    assert_eq!(error("XH.*M\n..O*."), "line 1, column 5: the snake can't reach this food");
    let warnings = Level::read(map("O P  ").as_bytes()).unwrap().1;
    assert_eq!(warnings, ["line 3, column 4: a plate has no bridge"]);
}

#[test]
fn a_title_that_is_spelt_with_pieces_is_still_a_title() {
    for title in ["MOM", "BOO", "O", "I", "HIM"] {
        let level: Level = format!("{title}\nXH.\n...\n...").parse().unwrap();
        assert_eq!((level.name(), level.height()), (Some(title), 3));
    }
}

#[test]
fn the_default_planner_gets_home_and_the_others_play_to_an_end() {
    for file in files("levels/courses").iter().filter(|file| file.extension().unwrap() == "txt") {
        for planner in
            [PlannerKind::Lanes, PlannerKind::Astar, PlannerKind::Greedy, PlannerKind::Direct]
        {
            let mut benchmark = Benchmark::default();
            (benchmark.planner, benchmark.games) = (planner, 1);
            let statistics = benchmark.run(&read(file)).unwrap();
            assert!(statistics.won == 1 || planner != PlannerKind::Lanes, "{file:?}");
        }
    }
}

#[test]
fn a_replay_of_a_course_is_version_4_and_no_earlier_one() {
    let mut game = game("XH.M.\n....O");
    play(&mut game, "RRRD");
    let written = json(&Replay::of(&game));
    assert_eq!(written, include_str!("data/golden-replay-v4.json"));
    assert_eq!(written.parse::<Replay>().unwrap(), Replay::of(&game));
    let earlier = written.replace("\"version\": 4", "\"version\": 3").parse::<Replay>();
    assert!(earlier.unwrap_err().to_string().contains("needs format version 4"));
}
