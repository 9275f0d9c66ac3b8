//! The rules, on drawn boards and on random games.

mod common;

use std::collections::HashSet;

use common::{game, options, picture, play};
use proptest::prelude::*;
use smart_snake::{Cause, Cell, Direction, Event, Game, Level, Options, Replay, Tile};

#[test]
fn a_meal_adds_a_cell_and_100_points_and_the_tail_stays_put() {
    let mut game = game(
        "
*******
*XH.$.*
*.....*
*******",
    );
    assert_eq!(play(&mut game, "RR"), Event::Ate);
    assert_eq!(
        picture(game.board()),
        "
*******
*.XXH.*
*.....*
*******"
    );
    assert_eq!((game.board().score(), game.board().foods().len()), (100, 1));
}

#[test]
fn a_skip_grows_as_many_foods_anew_on_any_free_cell_and_moves_nothing() {
    let map = "
******
*XH..*
*....*
*.****
******";
    let mut game = Game::new(&map.parse().unwrap(), options(0, Some(2), false), 1).unwrap();
    let mut seen = HashSet::new();
    for _ in 0..50 {
        assert_eq!(game.skip(), Event::Skipped);
        let &[first, second] = game.board().foods() else { panic!("there were two foods") };
        assert_ne!(first, second);
        seen.extend([first, second]);
    }
    let board = game.board();
    assert_eq!(seen, board.level().arena()[2..].iter().copied().collect());
    assert_eq!((picture(board).as_str(), board.steps(), board.skips()), (map, 0, 50));
    assert_eq!(play(&mut game, "US"), Event::Ignored);
}

#[test]
fn a_wall_the_edge_and_the_body_kill() {
    let map = "
XXXXH*
......
$.....";
    assert_eq!(play(&mut game(map), "R"), Event::Died(Cause::Wall));
    assert_eq!(play(&mut game(map), "U"), Event::Died(Cause::Wall));
    assert_eq!(play(&mut game(map), "DLU"), Event::Died(Cause::Body));
    assert_eq!(play(&mut game(map), "UD"), Event::Ignored);
}

#[test]
fn the_tails_cell_may_be_entered_as_the_tail_leaves_it() {
    let mut game = game(
        "
>v.
H<.
..$",
    );
    assert_eq!(play(&mut game, "U"), Event::Moved);
    assert_eq!(
        picture(game.board()),
        "
HX.
XX.
..."
    );
}

#[test]
fn a_step_into_the_neck_is_never_made_even_at_length_2() {
    let mut game = game("XH.\n..$");
    assert_eq!((play(&mut game, "L"), game.board().steps()), (Event::Ignored, 0));
}

#[test]
fn a_block_stops_the_snake_and_kills_it_only_when_blocks_are_all_round() {
    let map = "
********
*...#..*
*XH..#.*
*...#..*
*$.....*
********";
    let mut stopped = game(map);
    assert_eq!(
        (play(&mut stopped, "RUR"), stopped.board().head()),
        (Event::Blocked, Cell::new(3, 1))
    );
    assert_eq!(play(&mut game(map), "RRR"), Event::Died(Cause::Blocks));
    let with_a_wall = map.replace("..#.*", "..*.*");
    assert_eq!(play(&mut game(&with_a_wall), "RRU"), Event::Blocked);
}

#[test]
fn wrapping_takes_away_a_solid_wall_and_joins_the_edges() {
    let level = "*****\n*.XH*\n*...*\n*.$.*\n*****".parse().unwrap();
    let mut game = Game::new(&level, options(0, None, true), 1).unwrap();
    play(&mut game, "RU");
    assert_eq!(
        picture(game.board()),
        "
X..
...
H.."
    );
    assert!(Game::new(&Level::open(2, 5).unwrap(), options(0, None, true), 1).is_err());
}

#[test]
fn the_arena_leaves_out_dead_ends_and_sealed_floor_and_the_goal_follows_its_colours() {
    let measure =
        |map: &str| map.parse::<Level>().map(|level| (level.arena().len(), level.goal())).unwrap();
    assert_eq!(measure("XH...*.\n..****."), (4, 4));
    assert_eq!(measure("XH.\n...\n..."), (9, 9));
    let lopsided = "XH...\n..*..\n.....\n..*..\n.....";
    assert_eq!(measure(lopsided), (23, 21));
    assert_eq!(measure(&format!("wrap: yes\n{lopsided}")), (23, 23));
}

#[test]
fn reaching_the_goal_wins_and_no_food_follows() {
    let mut game = game("XH\n$$");
    assert_eq!((play(&mut game, "D"), game.board().foods().len()), (Event::Ate, 1));
    assert_eq!((play(&mut game, "L"), game.board().foods().len()), (Event::Won, 0));
}

#[test]
fn as_many_foods_as_fit_are_kept() {
    let foods = |wanted| {
        Game::new(&Level::open(3, 3).unwrap(), options(0, Some(wanted), false), 1)
            .unwrap()
            .board()
            .foods()
            .len()
    };
    assert_eq!([foods(3), foods(1000)], [3, 7]);
}

#[test]
fn food_falls_evenly_on_the_free_cells() {
    let level: Level = "XH$.\n....".parse().unwrap();
    let mut counts = [0; 8];
    for seed in 0..5000 {
        let mut game = Game::new(&level, Options::default(), seed).unwrap();
        game.step(Direction::Right);
        let food = game.board().foods()[0];
        counts[usize::from(4 * food.y + food.x)] += 1;
    }
    assert!(
        counts[..3] == [0; 3] && counts[3..].iter().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn too_many_blocks_are_refused_and_fifteen_fit_on_a_small_board() {
    let level = Level::open(8, 8).unwrap();
    let error = Game::new(&level, options(500, None, false), 1).unwrap_err();
    assert!(error.to_string().contains("500 random blocks can't fit"));
    assert!((0..50).all(|seed| Game::new(&level, options(15, None, false), seed).is_ok()));
}

proptest! {
    #![proptest_config(common::seeded_cases(200))]

    #[test]
    fn random_blocks_seal_nothing_and_leave_no_dead_end_or_door(side in 8..16_u16, blocks in 1..16_usize, seed: u64) {
        let game = Game::new(&Level::open(side.into(), side.into()).unwrap(), options(blocks, None, false), seed).unwrap();
        let level = game.board().level();
        prop_assert_eq!(level.arena().len(), usize::from(side * side) - blocks);
        let is_solid = |x: u16, y: u16| level.tile(Cell::new(x, y)) != Tile::Floor;
        for &Cell { x, y } in level.arena() {
            prop_assert!(!(is_solid(x - 1, y) && is_solid(x + 1, y) || is_solid(x, y - 1) && is_solid(x, y + 1)));
        }
        prop_assert!(!is_solid(game.board().head().x + 1, game.board().head().y));
    }

    #[test]
    fn any_game_stays_whole_and_its_replay_reads_back(
        ways in prop::collection::vec(0..4_usize, 0..300),
        (blocks, foods, wrap, seed) in (0..3_usize, 1..9_usize, any::<bool>(), any::<u64>()),
    ) {
        let mut game = Game::new(&Level::open(7, 6).unwrap(), options(blocks, Some(foods), wrap), seed).unwrap();
        for (index, way) in ways.iter().map(|&way| Direction::ALL[way]).enumerate() {
            let foreseen = game.board().preview(way);
            if matches!(foreseen, Event::Died(_)) && index + 1 < ways.len() {
                continue;
            }
            prop_assert_eq!(game.step(way), foreseen);
            let board = game.board();
            let cells: HashSet<Cell> = board.snake().chain(board.foods().iter().copied()).collect();
            prop_assert_eq!(cells.len(), board.length() + board.foods().len());
            prop_assert!(cells.iter().all(|&cell| board.level().tile(cell) == Tile::Floor));
            prop_assert!(board.is_over() || board.foods().len() == foods.min(board.level().arena().len() - board.length()));
        }
        let mut json = Vec::new();
        Replay::of(&game).write(&mut json).unwrap();
        prop_assert_eq!(String::from_utf8(json).unwrap().parse::<Replay>().unwrap(), Replay::of(&game));
    }
}
