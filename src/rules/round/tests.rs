use super::*;
use crate::rules::game::{Cause, Event};
use crate::rules::grid::{Direction, Grid};
use crate::rules::level::read_exact;

/// Each snake is drawn with one letter, and a capital for its head. It may bend but not touch itself.
pub(crate) fn drawn(map: &str, target: usize) -> Round {
    let rows: Vec<&str> = map.split_whitespace().collect();
    let at = |wanted: char| -> Vec<Cell> {
        let cells = rows
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| (c, Cell::new(x, y))));
        cells.filter(|it| it.0 == wanted).map(|it| it.1).collect()
    };
    let bare = rows.iter().map(|row| {
        row.replace('A', "H").replace(|c: char| c != 'H' && c.is_alphabetic() || c == '.', " ")
    });
    let level = read_exact(&bare.collect::<Vec<_>>(), false, false).unwrap();
    let snake = |letter: char| {
        let (mut body, rest) = (Body::from(at(letter.to_ascii_uppercase())), at(letter));
        while let Some(&next) = rest
            .iter()
            .find(|&&c| level.shape().distance(c, body[body.len() - 1]) == 1 && !body.contains(&c))
        {
            body.push_back(next);
        }
        body
    };
    let snakes = "abcd".chars().map(snake).filter(|body| !body.is_empty()).collect();
    Round::from(RoundBoard::new(Arc::new(level.clone()), snakes, target), 1)
}

/// A letter for each seat, and a word for each step.
fn after(map: &str, steps: &str) -> Round {
    let mut round = drawn(map, 9);
    for step in steps.split(' ') {
        round.step(
            &step.chars().map(|letter| Choice::from_letter(letter).unwrap()).collect::<Vec<_>>(),
        );
    }
    round
}

fn obstacles(round: &Round) -> Vec<Option<Obstacle>> {
    (0..round.board().snakes().len())
        .map(|seat| Some(round.board().wreck(seat)?.crash?.1))
        .collect()
}

#[test]
fn the_longer_of_two_heads_survives_and_equals_both_crash() {
    let unequal = after("aaaA.Bbb ........", "RL");
    assert_eq!(
        (obstacles(&unequal), unequal.board().end()),
        (vec![None, Some(Obstacle::Head(0))], Some(End::Won(0)))
    );
    let equal = after(".aaA$Bbb ........", "RL");
    assert_eq!((equal.board().end(), equal.board().foods()), (Some(End::Drawn), &[][..]));
}

#[test]
fn a_step_tells_what_it_did_to_each_snake() {
    let events = |map: &str, letters: &str| {
        let choices: Vec<Choice> = letters.chars().filter_map(Choice::from_letter).collect();
        drawn(map, 9).step(&choices).into_iter().flatten().map(|it| it.event).collect::<Vec<_>>()
    };
    assert_eq!(events("aaA$bbB. ........", "RR"), [Event::Ate, Event::Moved]);
    assert_eq!(events("aaAbbB$ .......", "RU"), [Event::Moved, Event::Died(Cause::Wall)]);
    assert_eq!(events("aaAbbB$ .......", "RR"), [Event::Died(Cause::Body), Event::Ate]);
    assert_eq!(events("aaAbbB. .......", "FR"), [Event::Died(Cause::Forfeit), Event::Moved]);
}

#[test]
fn heads_that_swap_places_both_crash() {
    assert_eq!(
        obstacles(&after("aaaABbb .......", "RL")),
        [Some(Obstacle::Body(1)), Some(Obstacle::Body(0))]
    );
}

#[test]
fn a_tail_makes_way_unless_its_snake_eats_even_if_that_snake_crashes() {
    assert_eq!(obstacles(&after("aaAbbB. .......", "RR")), [None, None]);
    assert_eq!(obstacles(&after("aaAbbB$ .......", "RR")), [Some(Obstacle::Body(1)), None]);
    assert_eq!(obstacles(&after("aaAbbB# .......", "RR")), [None, Some(Obstacle::Wall)]);
}

#[test]
fn a_forfeit_leaves_before_the_others_move_and_a_step_back_goes_straight_on() {
    let round = after("aaA.... .bbB... cC..... c......", "DFL");
    assert_eq!(round.board().living().collect::<Vec<_>>(), [0, 2]);
    assert_eq!(round.moves()[2], [Choice::Step(Direction::Right)]);
}

#[test]
fn the_target_wins_only_for_one_snake_alone_and_each_meal_is_replaced_until_then() {
    let mut round = drawn("aaA$$... ........ bbB$....", 4);
    round.step(&[Choice::Step(Direction::Right); 2]);
    assert_eq!((round.board().end(), round.foods().len()), (None, 2));
    round.step(&[Choice::Step(Direction::Right); 2]);
    assert_eq!((round.board().end(), round.foods().len()), (Some(End::Won(0)), 2));
}

#[test]
fn after_ten_steps_a_cell_the_longest_wins() {
    let circling = |map| after(map, &["DD LL UU RR"; 25].join(" ")).board().clone();
    let (tie, lead) = (circling("aA.bB a..b."), circling("aA.bB a..bb"));
    assert_eq!((tie.steps(), tie.end(), lead.end()), (100, Some(End::Drawn), Some(End::Won(1))));
}

fn terms(snakes: usize) -> Terms {
    Terms { options: Options::default(), snakes, target: None }
}

#[test]
fn on_an_open_board_the_places_are_mirror_images_and_go_round() {
    let level = Level::open(17, 15).unwrap();
    let heads = |snakes, number| -> Vec<Cell> {
        Round::new(&level, terms(snakes), 1, number)
            .unwrap()
            .board()
            .snakes()
            .iter()
            .map(|it| it[0])
            .collect()
    };
    let (two, four) = (heads(2, 0), heads(4, 0));
    assert_eq!((two[0].x + two[1].x, two[0].y + two[1].y), (18, 16));
    assert_eq!(heads(2, 1), [two[1], two[0]]);
    assert!(four.iter().all(|head| four.contains(&Cell::new(18 - head.x, head.y))
        && four.contains(&Cell::new(head.x, 16 - head.y))));
}

/// The bundled levels on which rounds can be played.
fn bundled() -> impl Iterator<Item = Level> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels")).unwrap();
    let levels =
        files.map(|it| Level::read(&std::fs::read(it.unwrap().path()).unwrap()).unwrap().0);
    levels.filter(|level| level.kind().food_grows())
}

#[test]
fn every_bundled_level_starts_four_snakes_with_a_food_each_and_two_safe_steps() {
    for level in bundled() {
        for snakes in SNAKES {
            let mut round = Round::new(&level, terms(snakes), 1, 0).unwrap();
            let board = round.board().clone();
            assert!(
                are_laid_out(board.level(), board.snakes())
                    && board.foods().len() == snakes.max(level.foods().count())
            );
            let ahead: Vec<Choice> =
                (0..snakes).map(|seat| Choice::Step(board.heading(seat).unwrap())).collect();
            (0..2).for_each(|_| _ = round.step(&ahead));
            assert_eq!(round.board().living().count(), snakes, "{:?}", level.name());
        }
    }
}

/// The bundled levels, and open boards with sides of each parity.
fn starts() -> impl Iterator<Item = RoundBoard> {
    let open =
        [(10, 7), (14, 9), (10, 10), (12, 8), (17, 15)].map(|(w, h)| Level::open(w, h).unwrap());
    bundled().chain(open).zip(0..).map(|(level, seed)| {
        Round::new(&level, terms(2 + seed as usize % 3), seed, 0).unwrap().board().clone()
    })
}

#[test]
fn heads_start_on_one_colour_and_equally_near_to_food() {
    for board in starts() {
        let (level, snakes) = (board.level(), board.snakes());
        let colours: Vec<u16> = snakes.iter().map(|it| (it[0].x + it[0].y) % 2).collect();
        assert!(
            !level.shape().is_chequered() || colours.iter().all(|&it| it == colours[0]),
            "{level}"
        );
        let nearest = |walks: &Grid<usize>| board.foods().iter().map(|&food| walks[food]).min();
        let walks: Vec<_> = places::walks(level, snakes).iter().map(nearest).collect();
        assert!(walks.iter().all(|&it| it == walks[0]), "{walks:?} on\n{level}");
    }
}

#[test]
fn opponents_get_new_seeds_in_each_round() {
    let board = Round::new(&Level::open(6, 6).unwrap(), terms(2), 1, 0).unwrap().board().clone();
    let seeds = |seed| [0, 1].map(|seat| Round::from(board.clone(), seed).planner_seed(seat));
    assert_eq!((0..20).flat_map(seeds).collect::<std::collections::HashSet<u64>>().len(), 40);
}

#[test]
fn a_level_without_room_says_so() {
    assert!(Round::new(&Level::open(4, 3).unwrap(), terms(2), 1, 0).is_ok());
    let error = Round::new(&Level::open(4, 4).unwrap(), terms(4), 1, 0).unwrap_err();
    assert!(error.to_string().contains("no room for 4 snakes"), "{error}");
}

#[test]
fn the_target_is_shorter_where_food_is_further_off() {
    let target = |level: &Level, foods: usize| {
        let options = Options { foods: Some(foods), ..Options::default() };
        Round::new(level, Terms { options, ..terms(2) }, 1, 0).unwrap().board().target()
    };
    let (open, wall) = (Level::open(30, 30).unwrap(), "*".repeat(28));
    let rows = (0..30).map(|y| match y {
        0 => format!("XH{:28}", ""),
        10 => format!("{wall}  "),
        20 => format!("  {wall}"),
        _ => " ".repeat(30),
    });
    let winding = read_exact(&rows.collect::<Vec<String>>(), false, false).unwrap();
    assert!(target(&winding, 1) < target(&open, 1) && target(&open, 1) < target(&open, 8));
    assert_eq!(target(&Level::open(6, 6).unwrap(), 1), 9);
}

#[test]
fn starts_leave_room_or_are_known_to_be_unfair() {
    let cramped = include_str!("../../../tests/data/levels/failing/versus-heads.txt");
    let is_fair =
        |snakes| Round::new(&cramped.parse().unwrap(), terms(snakes), 1, 0).unwrap().is_fair();
    assert_eq!((is_fair(2), is_fair(4)), (true, false));
    for level in bundled() {
        for snakes in SNAKES {
            let round = Round::new(&level, terms(snakes), 1, 0).unwrap();
            assert!(round.is_fair(), "{snakes} on {:?}", level.name());
        }
    }
}

#[test]
fn four_snakes_on_a_wide_open_board_have_five_clear_steps() {
    let mut round = Round::new(&Level::open(17, 15).unwrap(), terms(4), 1, 0).unwrap();
    let ahead = [0, 1, 2, 3].map(|seat| Choice::Step(round.board().heading(seat).unwrap()));
    (0..5).for_each(|_| _ = round.step(&ahead));
    assert_eq!(round.board().living().count(), 4);
}

#[test]
fn in_a_corridor_no_first_food_lies_just_behind_a_snake() {
    let level = bundled().find(|level| level.name() == Some("Nautilus")).unwrap();
    for seed in 0..10 {
        let board = Round::new(&level, terms(2), seed, 0).unwrap().board().clone();
        let heads: Vec<Body> = board.snakes().iter().map(|snake| [snake[0]].into()).collect();
        let nearest =
            |walks: &Grid<usize>| board.foods().iter().map(|&it| walks[it]).min().unwrap();
        let steps: Vec<usize> = places::walks(board.level(), &heads).iter().map(nearest).collect();
        assert!(steps[0].abs_diff(steps[1]) <= 2, "{steps:?}");
    }
}
