use std::collections::{BTreeMap, HashSet};

use jiff::ToSpan;
use jiff::civil::{Date, Weekday, date};
use proptest::prelude::*;
use rayon::prelude::*;

use super::generator::{Measures, orders};
use super::*;
use crate::rules::game::{Event, Game};
use crate::rules::level::{Level, Setup, Tile, Tiles};
use crate::rules::random::{Purpose, Random};

fn start(level: &Level) -> Board {
    Game::plain(level, 0).board().clone()
}

fn sample(name: &str) -> String {
    let levels = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/levels");
    std::fs::read_to_string(format!("{levels}/{name}")).unwrap()
}

fn is_won(board: &Board) -> bool {
    board.is_over() && board.crash().is_none()
}

fn wins(mut board: Board, moves: &[Direction]) -> bool {
    moves.iter().all(|&way| board.advance(way).is_move()) && is_won(&board)
}

/// Plain breadth-first search, by the rules themselves. `None` if it takes too many positions.
fn fewest_steps(start: &Board) -> Option<Option<u64>> {
    let (mut seen, mut todo) = (HashSet::new(), VecDeque::from([start.clone()]));
    while let Some(board) = todo.pop_front() {
        for way in Direction::ALL.into_iter().filter(|&way| board.is_open(way)) {
            let mut next = board.clone();
            next.advance(way);
            if is_won(&next) {
                return Some(Some(next.steps() - start.steps()));
            }
            let things = |cell: Cell| {
                (
                    next.tile(cell).symbol(),
                    next.foods().contains(&cell),
                    next.field().has_mouse(cell),
                )
            };
            let state =
                (Vec::from_iter(next.snake()), Vec::from_iter(next.shape().cells().map(things)));
            todo.extend(seen.insert(state).then_some(next));
        }
        if seen.len() > 20_000 {
            return None;
        }
    }
    Some(None)
}

/// Anything goes: wrapped edges, a snake of one cell, dead ends, and keys behind gates.
fn random_level(seed: u64, has_pieces: bool) -> Option<Level> {
    let mut random = Random::new(seed, Purpose::Puzzle, 9);
    let (width, height) =
        (3 + random.below(3 + usize::from(has_pieces)) as u16, 3 + random.below(3) as u16);
    let shape = crate::rules::grid::Shape { width, height, wrap: random.below(5) == 0 };
    let mut cells: Vec<Cell> = shape.cells().collect();
    random.shuffle(&mut cells);
    let mut tiles = Tiles::blank(shape);
    let portals = 2 * random.below(2);
    let counts = [
        (Tile::Portal(1), portals),
        (Tile::Key, random.below(3)),
        (Tile::Gate, random.below(4)),
        (Tile::Wall, random.below(5)),
    ];
    let most_pieces = [
        (Tile::Burrow, 1),
        (Tile::Mouse, 2),
        (Tile::Plate, 2),
        (Tile::Bridge, 2),
        (Tile::Ice, 3),
        (Tile::Block, 1),
    ];
    let pieces =
        most_pieces.map(|(tile, most)| (tile, if has_pieces { random.below(most + 1) } else { 0 }));
    let counts = [&counts[..], &pieces].concat();
    for tile in counts.into_iter().flat_map(|(tile, count)| std::iter::repeat_n(tile, count)) {
        tiles.set(cells.pop()?, tile);
    }
    let mut snake = vec![cells.pop()?];
    for _ in 0..random.below(7) {
        let next =
            cells.iter().position(|&cell| tiles.direction(snake[snake.len() - 1], cell).is_some());
        snake.extend(next.map(|place| cells.remove(place)));
    }
    cells.truncate(usize::from(!has_pieces) + random.below(4));
    let is_puzzle = !tiles.has(Tile::Burrow) || random.chance(0.5);
    Level::new(Setup { is_puzzle, snake, foods: cells, ..Setup::bare(tiles) }).ok()
}

fn random_levels(has_pieces: bool) -> impl Strategy<Value = Level> {
    any::<u64>().prop_map(move |seed| (seed..).find_map(|it| random_level(it, has_pieces)).unwrap())
}

fn agrees_with_breadth_first_search(board: Board) -> Result<(), TestCaseError> {
    let (solution, fewest) = (solve(&board, &|| true), fewest_steps(&board));
    prop_assume!(fewest.is_some() && !board.is_over());
    prop_assert!(solution.is_proved);
    prop_assert_eq!(Some(solution.par(Kind::Puzzle)), fewest, "{}{}", board.level(), board);
    prop_assert!(solution.moves.is_none_or(|moves| wins(board, &moves)));
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded_cases(1500))]

    #[test]
    fn it_agrees_with_breadth_first_search(level in random_levels(false)) {
        agrees_with_breadth_first_search(start(&level))?;
    }

    #[test]
    fn it_agrees_among_every_piece(level in random_levels(true)) {
        agrees_with_breadth_first_search(start(&level))?;
    }

    #[test]
    fn it_agrees_from_the_middle_of_a_game(level in random_levels(true), ways: [u8; 8]) {
        let mut board = start(&level);
        for way in ways.map(|way| Direction::ALL[usize::from(way % 4)]) {
            if matches!(board.preview(way), Event::Moved | Event::Ate | Event::TookKey | Event::OpenedGates) {
                board.advance(way);
            }
        }
        agrees_with_breadth_first_search(board)?;
    }

    #[test]
    fn a_level_with_pieces_reads_back_as_it_was_written(level in random_levels(true)) {
        let read: Level = level.to_string().parse().unwrap();
        prop_assert_eq!((read.setup().rows(), read.kind()), (level.setup().rows(), level.kind()));
    }
}

#[test]
fn it_proves_every_known_par_on_a_hundredth_of_its_budget() {
    for folder in ["puzzles", "pieces"] {
        let pars: BTreeMap<String, Option<u64>> =
            serde_json::from_str(&sample(&format!("{folder}/par.json"))).unwrap();
        for (name, par) in pars {
            let board = start(&sample(&format!("{folder}/{name}")).parse().unwrap());
            let solution = solve_within(
                &board,
                Effort { proof: PATIENT.proof / 100, beams: 0, ..PATIENT },
                &mut Work::new(&|| true),
            );
            assert_eq!((solution.par(Kind::Puzzle), solution.is_proved), (par, true), "{name}");
        }
    }
}

#[test]
fn no_known_route_of_a_course_is_shorter_than_its_par() {
    let routes: BTreeMap<String, String> =
        serde_json::from_str(&sample("courses/best-known.json")).unwrap();
    for (name, route) in routes {
        let board = start(&sample(&format!("courses/{name}")).parse().unwrap());
        let moves = solve(&board, &|| true).moves.unwrap();
        assert!(moves.len() <= route.len() && wins(board.clone(), &moves), "{name}");
        assert!(
            wins(board, &Vec::from_iter(route.chars().filter_map(Direction::from_letter))),
            "{name}"
        );
    }
}

#[test]
fn a_corner_that_only_a_short_snake_gets_out_of_is_taken_early() {
    let board = start(&sample("tight-corner.txt").parse().unwrap());
    let moves = solve_within(&board, HASTY, &mut Work::new(&|| true)).moves;
    assert!(wins(board, &moves.unwrap()));
}

#[test]
fn the_nearest_food_may_lead_home_or_into_a_trap() {
    let fate = |map: &str| nearest_first(&start(&map.parse().unwrap()), &|| true).unwrap();
    assert_eq!(fate("XH.$.\n....O"), NearestFirst::GetsHome(4));
    assert_eq!(fate("XH$*\n*.**\n*.$O"), NearestFirst::IsTrapped(1));
}

#[test]
fn past_its_budget_it_gives_the_best_that_it_found_and_claims_nothing() {
    let within = |map: &str, [proof, beams]: [u64; 2]| {
        solve_within(
            &start(&map.parse().unwrap()),
            Effort { proof, beams, ..PATIENT },
            &mut Work::new(&|| true),
        )
    };
    let map = sample("puzzles/large-2.txt");
    assert_eq!(within(&map, [100, 0]), Solution { moves: None, is_proved: false });
    let found = within(&map, [100, 1_000_000]);
    assert!(
        found.par(Kind::Puzzle).is_none()
            && wins(start(&map.parse().unwrap()), &found.moves.unwrap())
    );

    // There are more foods than tours are worked out for.
    let orchard =
        format!("puzzle: yes\n.XH...........\n{}", ".$..$..$..$..$\n..............\n".repeat(6));
    let found = within(&orchard, [100, 1_000_000]).moves.unwrap();
    assert!(found.len() < 120 && wins(start(&orchard.parse().unwrap()), &found));
}

#[test]
fn a_review_finds_the_last_position_that_was_not_lost() {
    let outlook = |map: &str, moves: &str| {
        let mut game = Game::plain(&map.parse().unwrap(), 0);
        moves.chars().filter_map(Direction::from_letter).for_each(|way| _ = game.step(way));
        review(Replay::of(&game), &|| true)
    };
    let map = "puzzle: yes\n**********\n*  $ *****\n*XH     $*\n*    *****\n**********";
    assert!(
        matches!(outlook(map, "RR"), Outlook::Open(solution) if solution.par(Kind::Puzzle) == Some(8))
    );
    for moves in ["RRR", "RRRRR", "RRRRRR"] {
        assert_eq!(outlook(map, moves), Outlook::Lost(Some(2)));
    }
    assert_eq!(outlook(&sample("puzzles/small-impossible.txt"), "D"), Outlook::Lost(None));
}

#[test]
fn orders_of_meals_are_counted_within_a_number_of_steps() {
    let level = "puzzle: yes\n********\n*  $ ***\n*XH   $*\n*  $ ***\n********".parse().unwrap();
    assert_eq!([7, 8, 30].map(|steps| orders(&level, steps, 9)), [0, 2, 2]);
    assert_eq!(orders(&level, 30, 1), 1);
}

#[test]
fn generated_puzzles_are_no_strolls_and_get_harder_by_grade() {
    let mean_par = |grade: Grade| {
        let measures = |seed: u64| Measures::of(&generate(grade, seed), |_| u32::MAX).unwrap();
        let all: Vec<Measures> = (0..6).map(measures).collect();
        assert!(all.iter().all(|it| it.par >= it.tour + 2 * (grade as u32 + 1)), "{grade:?}");
        all.iter().map(|it| it.par).sum::<u32>() / 6
    };
    let [easy, medium, hard] = Grade::ALL.map(mean_par);
    assert!(easy >= 14 && medium >= easy + 4 && hard >= medium + 4, "{easy} {medium} {hard}");
}

/// If this fails, everyone's puzzle has changed: mend the code, and not the numbers.
#[test]
fn a_date_s_puzzle_never_changes() {
    // The last week without themes, and the first with them.
    let weeks = date(2027, 1, 25).series(1.day()).take(14);
    let days = weeks.chain([date(1999, 12, 31), date(2026, 12, 30), date(2040, 2, 29)]);
    let pinned: Vec<String> =
        days.map(|day| format!("{:016x}", daily(day).fingerprint())).collect();
    assert_eq!(
        pinned,
        [
            "3744f11b284e3008",
            "387b1c966e27d3e3",
            "bb31a09a8e6c4114",
            "84e4107e52762824",
            "b9cf2bed17e4e0af",
            "35c5d113db1d76ec",
            "b2022c3cbfa44413",
            "5010813fac66278e",
            "2cadd81855bd88ba",
            "99bf85653aba68fb",
            "d389da430045d93d",
            "49d169c713ec5fcc",
            "eb5b21f1202253c2",
            "ebe1a1e373d30b35",
            "8d05e245fcd11ef9",
            "1302be241acc43b1",
            "302321446b02badc"
        ]
    );
}

#[test]
fn a_themed_day_has_a_burrow_and_needs_its_pieces_and_the_week_gets_harder() {
    let par = |level: &Level| Measures::of(level, |_| 60).map(|it| it.par);
    let of_day = |day: Date| {
        let level = daily(day);
        let own = par(&level);
        assert!(level.burrow().is_some(), "{day}");
        let has_piece = worth::stand_ins(&level).count() > 0;
        assert_eq!(has_piece, day.weekday() != Weekday::Monday, "{day}");
        for (tile, other) in worth::stand_ins(&level) {
            assert_ne!(worth::replaced(&level, tile, other).as_ref().and_then(par), own, "{day}");
        }
        own.unwrap()
    };
    let days: Vec<Date> = date(2027, 6, 7).series(1.day()).take(14).collect();
    let pars: Vec<u32> = days.into_par_iter().map(of_day).collect();
    let sum = |weekday: usize| pars[weekday] + pars[weekday + 7];
    assert!([0, 2, 4, 6].map(sum).is_sorted() && sum(6) >= sum(0) + 24, "{pars:?}");
}
