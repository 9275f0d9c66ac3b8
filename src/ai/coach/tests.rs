//! The coach against a search that tries every move on the real board.

use std::collections::HashSet;

use super::chamber_bound::{ChamberBound, Finding};
use super::*;
use crate::ai::{PlannerKind, play_out};
use crate::rules::game::{Board, Ending, Event, Game};
use crate::rules::grid::{Cell, Grid, Shape};
use crate::rules::level::{Level, Options};
use crate::rules::random::{Purpose, Random};

/// Open floors, a snake of one cell, blocks, dead ends longer than the arena, and two rooms.
const SMALL_LEVELS: [&str; 8] = [
    "******\n*XH  *\n*    *\n*    *\n*    *\n******",
    "*******\n*XH   *\n*     *\n*     *\n*******",
    "*******\n*XH   *\n*     *\n*     *\n*     *\n*     *\n*******",
    "*****\n*H  *\n*   *\n*   *\n*****",
    "*******\n*XH   *\n* # # *\n*     *\n*   # *\n*******",
    "***********\n*H        *\n*  ****** *\n***********",
    "**********\n*XH      *\n*   * ****\n**********",
    "*********\n*XH *   *\n*       *\n*   *  **\n*********",
];

type Seen = HashSet<(Vec<Cell>, Vec<Cell>, usize)>;

fn can_last(board: &Board, moves: usize, seen: &mut Seen) -> bool {
    if moves == 0 || board.ending() == Some(Ending::Won) {
        return true;
    }
    seen.insert((board.snake().collect(), board.foods().to_vec(), moves))
        && Direction::ALL.into_iter().filter(|&way| board.is_open(way)).any(|way| {
            let mut after = board.clone();
            after.advance(way);
            can_last(&after, moves - 1, seen)
        })
}

fn is_safe(board: &Board) -> bool {
    can_last(board, board.level().arena().len(), &mut Seen::new())
}

fn assert_escapes(board: &Board, last_safe: &LastSafe) {
    let mut board = board.clone();
    assert_eq!((board.steps(), board.moves()), (last_safe.steps, last_safe.moves));
    for &way in &last_safe.escape {
        assert!(matches!(board.advance(way), Event::Moved | Event::Ate | Event::Won));
    }
    assert!(board.is_over() || last_safe.escape.len() >= board.level().arena().len());
    assert!((last_safe.escape.len().min(5)..=last_safe.escape.len()).contains(&last_safe.way_out));
}

/// Scattered walls, and a snake that has crawled among them at random.
fn ragged_level(random: &mut Random) -> Option<Level> {
    let shape = Shape { width: 8, height: 7, wrap: false };
    let walls = random.unit() * 0.35;
    let mut map =
        Grid::from_fn(
            shape,
            |cell| {
                if shape.is_border(cell) || random.chance(walls) { '*' } else { ' ' }
            },
        );
    let mut head = Cell::new(1, 1);
    for _ in 0..4 + random.below(16) {
        let ways: Vec<Cell> = shape.adjacent(head).filter(|&cell| map[cell] == ' ').collect();
        let Some(next) = random.pick(&ways) else { break };
        map[head] = crate::rules::level::Tiles::blank(shape).direction(head, next)?.arrow();
        head = next;
    }
    map[head] = 'H';
    map.lines().join("\n").parse().ok()
}

/// A game by a player who wanders, skips now and then, and crashes only when it must.
fn careless_game(seed: u64) -> Option<(Game, Vec<Board>)> {
    let mut random = Random::new(seed, Purpose::Planner, 0);
    let level: Level = match seed % 8 {
        0 => random.pick(&SMALL_LEVELS)?.parse().unwrap(),
        _ => ragged_level(&mut random)?,
    };
    let foods = random.pick(&[1, 1, 2, 4, 30]);
    let options = Options { foods, wrap: random.chance(0.3), ..Options::default() };
    let mut game = Game::new(&level, options, seed).ok()?;
    let mut greedy = PlannerKind::Greedy.planner(game.board(), 0);
    let mut boards = vec![game.board().clone()];
    for _ in 0..300 {
        let board = game.board();
        let open: Vec<_> = Direction::ALL.into_iter().filter(|&way| board.is_open(way)).collect();
        let event = match random.below(12) {
            0 => game.skip(),
            1..6 => game.step(greedy.steer(board)),
            _ => game.step(random.pick(&open).or(random.pick(&Direction::ALL))?),
        };
        if !matches!(event, Event::Blocked | Event::Ignored) {
            boards.push(game.board().clone());
        }
    }
    Some((game, boards))
}

fn played(map: &str, moves: &str) -> Replay {
    let mut game = Game::plain(&map.parse().unwrap(), 1);
    moves.chars().for_each(|letter| _ = game.step(Direction::from_letter(letter).unwrap()));
    Replay::of(&game)
}

fn greedy_game(level: &Level, options: Options, seed: u64) -> Replay {
    let mut game = Game::new(level, options, seed).unwrap();
    let mut greedy = PlannerKind::Greedy.planner(game.board(), 0);
    play_out(&mut game, |board| greedy.next_move(board, false), |_| true);
    Replay::of(&game)
}

fn checked_verdict(replay: &Replay) -> Option<Verdict> {
    let verdict = coach(replay, &|| true)?;
    if let Some(last_safe) = &verdict.last_safe {
        let mut tape = Tape::new(replay.clone());
        tape.seek(last_safe.moves);
        assert_escapes(tape.board(), last_safe);
    }
    Some(verdict)
}

fn drawn(last_safe: &LastSafe) -> String {
    last_safe.escape[..last_safe.way_out].iter().map(|way| way.letter()).collect()
}

#[test]
fn every_position_and_verdict_agrees_with_trying_every_move() {
    let (mut deaths, mut lost) = (0, 0);
    for (seed, (game, boards)) in (0..3000).filter_map(|seed| Some((seed, careless_game(seed)?))) {
        let floor = Floor::new(game.board().level());
        let mut search = SurvivalSearch::new(&floor);
        let mut last_safe = None;
        for board in boards.iter().filter(|board| !board.is_over()) {
            let trail = Trail::new(&Position::new(&floor, board));
            let judgement = search.judge(&trail, &mut Work::new(&|| true));
            let is_safe = is_safe(board);
            assert_eq!(
                matches!(judgement, Judgement::Safe(_)),
                is_safe,
                "{seed}: {}",
                board.moves()
            );
            last_safe = is_safe.then_some(board.moves()).or(last_safe);
            lost += usize::from(!is_safe);
        }
        if let Some(verdict) = checked_verdict(&Replay::of(&game)) {
            let found = verdict.last_safe.map(|it| it.moves);
            assert_eq!((found, verdict.proved), (last_safe, true), "{seed}");
            deaths += 1;
        }
    }
    assert!(deaths > 1000 && lost > 2000, "{deaths} deaths, {lost} lost positions");
}

#[test]
fn a_dead_end_counts_if_a_detour_makes_it_long_enough() {
    let map = "*************\n*XXXXH  *  **\n******$     *\n*************";
    let last_safe = checked_verdict(&played(map, "U")).unwrap().last_safe.unwrap();
    assert_eq!((last_safe.steps, last_safe.escape.len()), (0, 9));
}

#[test]
fn the_same_pocket_is_another_position_if_its_exit_opens_later() {
    let late = "
***********
*v<<<<*****
*v*********
*v*$...H<.*
*v*....*^.*
*v*....*^.*
*>>v****^.*
***>>>>>^.*
***********";
    let soon = late.replace("<<<<", "<<..").replacen(".*^.", ".*^<", 1).replace(".*^.", ".*>^");
    let keys = [late, &soon].map(|map| {
        let game = Game::plain(&map.parse().unwrap(), 1);
        let floor = Floor::new(game.board().level());
        let trail = Trail::new(&Position::new(&floor, game.board()));
        match ChamberBound::new(&floor).look(&trail, search::HABITS[0]) {
            Finding::Open(key) => key,
            _ => panic!("one look settled {map}"),
        }
    });
    assert_ne!(keys[0], keys[1]);
}

#[test]
fn greedy_s_losses_are_proved() {
    let level = Level::open(17, 15).unwrap();
    let plain = Options::default();
    let crowded = Options { blocks: 12, foods: Some(5), ..plain };
    for options in [plain, Options { wrap: true, ..plain }, crowded] {
        let replays = (0..10).map(|seed| greedy_game(&level, options, seed));
        let verdicts: Vec<Verdict> = replays.filter_map(|it| checked_verdict(&it)).collect();
        let proved = verdicts.iter().filter(|verdict| verdict.proved).count();
        assert!(proved >= 5 && 10 * proved >= 9 * verdicts.len(), "{proved} with {options:?}");
    }
}

#[test]
fn the_largest_board_gets_a_verdict() {
    let replay = greedy_game(&Level::open(256, 256).unwrap(), Options::default(), 1);
    let verdict = checked_verdict(&replay).unwrap();
    assert!(verdict.proved && verdict.last_safe.is_some());
}

#[test]
fn the_way_out_of_a_crash_into_the_wall_is_one_turn() {
    let map = "*****\n*XH *\n*   *\n*   *\n*   *\n*   *\n*   *\n*$  *\n*****";
    let last_safe = checked_verdict(&played(map, "RR")).unwrap().last_safe.unwrap();
    assert_eq!((last_safe.steps, drawn(&last_safe).as_str()), (1, "DDDDD"));
}

#[test]
fn a_snake_that_starts_in_a_trap_was_never_safe() {
    let verdict = checked_verdict(&played("********\n*  XXH *\n*$ *****\n********", "RR"));
    assert_eq!(verdict, Some(Verdict { last_safe: None, proved: true }));
}

#[test]
fn there_is_no_verdict_without_a_death_or_once_it_is_not_wanted() {
    assert_eq!(coach(&played(SMALL_LEVELS[0], "R"), &|| true), None);
    let crash = played(SMALL_LEVELS[0], "U");
    assert!(coach(&crash, &|| true).is_some() && coach(&crash, &|| false).is_none());
}

#[test]
fn a_search_that_runs_out_of_work_calls_nothing_lost() {
    let (game, boards) = careless_game(0).unwrap();
    let floor = Floor::new(game.board().level());
    let trail = Trail::new(&Position::new(&floor, &boards[0]));
    let judgement =
        Work::new(&|| true).within(0, |work| SurvivalSearch::new(&floor).judge(&trail, work));
    assert!(matches!(judgement, Judgement::Unsettled));
}
