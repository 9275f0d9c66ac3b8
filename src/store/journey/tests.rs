//! What can be measured of the stops.

use rayon::prelude::*;

use super::*;
use crate::ai::puzzle::worth::{replaced, stand_ins};
use crate::ai::puzzle::{NearestFirst, nearest_first, solve};
use crate::ai::versus::Rival;
use crate::rules::game::{Board, Game};
use crate::rules::grid::Shape;
use crate::rules::level::{Kind, Level, Options, Tile, Tiles};
use crate::rules::round::{Round, Terms};

type HasPiece = fn(&Level) -> bool;

/// Each piece, and the stop that teaches it.
const LESSONS: [(HasPiece, &str); 7] = [
    (Level::wraps, "pond-little-brook"),
    (|level| level.tiles().has(Tile::Mouse), "desert-scamper"),
    (|level| level.tiles().has(Tile::Block), "desert-cargo"),
    (|level| level.tiles().has(Tile::Gate), "castle-front-door"),
    (|level| level.tiles().has(Tile::Bridge), "castle-drawbridge"),
    (|level| !level.tiles().portals().is_empty(), "night-twin-moons"),
    (|level| level.tiles().has(Tile::Ice), "winter-first-frost"),
];

fn start(level: &Level) -> Board {
    Game::plain(level, 0).board().clone()
}

fn par(level: &Level) -> Option<u64> {
    solve(&start(level), &|| true).par(level.kind())
}

fn of_kind(kind: Kind) -> Vec<&'static Bundled> {
    Stop::all().map(|stop| stop.bundled).filter(|it| it.level().kind() == kind).collect()
}

#[test]
fn each_chapter_has_eight_or_nine_stops_and_ends_with_its_rival() {
    for (chapter, rival) in Look::ALL.into_iter().zip(Rival::ALL) {
        let stops = Stop::all().filter(|stop| stop.bundled.chapter == chapter);
        let mut rivals: Vec<_> = stops.map(|stop| stop.bundled.rival()).collect();
        assert!((8..=9).contains(&rivals.len()), "{chapter:?}");
        assert_eq!(rivals.pop(), Some(Some(rival)));
        assert!(rivals.iter().all(Option::is_none), "{chapter:?}");
    }
    assert!(of_kind(Kind::Course).len() >= 30 && of_kind(Kind::Puzzle).len() >= 15);
}

#[test]
fn each_stop_fits_a_phone_and_reads_without_a_warning() {
    for Stop { bundled, .. } in Stop::all() {
        let shape = bundled.level().shape();
        assert!(shape.width <= 19 && shape.height <= 15, "{}", bundled.stem);
        assert_eq!(Level::read(bundled.text).unwrap().1, [""; 0], "{}", bundled.stem);
        assert!(
            bundled.rival().is_some() || bundled.text.starts_with(b"// "),
            "it states its idea"
        );
    }
}

#[test]
fn a_piece_comes_first_on_the_stop_that_teaches_it_and_is_alone_there() {
    for (has_piece, stem) in LESSONS {
        let first = Stop::all().find(|stop| has_piece(stop.bundled.level())).unwrap().bundled;
        assert_eq!(first.stem, stem);
        assert_eq!(LESSONS.iter().filter(|(has, _)| has(first.level())).count(), 1, "{stem}");
    }
}

#[test]
fn each_course_and_puzzle_can_be_won_and_has_another_par_without_any_of_its_pieces() {
    let faults = |bundled: &Bundled| {
        let level = bundled.level();
        let Some(own) = par(level) else { return vec![format!("{} has no par", bundled.stem)] };
        let open_gates = level.tiles().has(Tile::Gate).then_some((Tile::Gate, Tile::Floor));
        let without =
            |(tile, other)| (format!("{tile:?} as {other:?}"), replaced(level, tile, other));
        let mut others: Vec<_> = stand_ins(level).chain(open_gates).map(without).collect();
        if level.wraps() {
            let mut setup = level.setup().clone();
            let shape = Shape { wrap: false, ..level.shape() };
            setup.tiles = Tiles::from_fn(shape, |cell| level.tile(cell));
            others.push(("shut edges".to_owned(), Level::new(setup).ok()));
        }
        others.retain(|(_, other)| other.as_ref().and_then(par) == Some(own));
        others.into_iter().map(|(change, _)| format!("{}: {change}", bundled.stem)).collect()
    };
    let all = [of_kind(Kind::Course), of_kind(Kind::Puzzle)].concat();
    assert_eq!(all.into_par_iter().flat_map(faults).collect::<Vec<String>>(), [""; 0]);
}

#[test]
fn at_first_the_nearest_food_always_leads_home_but_seldom_to_the_third_star() {
    let mut courses = of_kind(Kind::Course);
    courses.retain(|it| Look::ALL[..3].contains(&it.chapter));
    let stars = |it: &&Bundled| match nearest_first(&start(it.level()), &|| true) {
        Some(NearestFirst::GetsHome(steps)) => Kind::Course.stars_for(steps, par(it.level())),
        other => panic!("{}: {other:?}", it.stem),
    };
    assert!(4 * courses.par_iter().map(stars).filter(|&it| it == 3).count() <= courses.len());
}

#[test]
fn each_rival_is_met_on_fair_terms() {
    for arena in of_kind(Kind::Endless) {
        let terms = Terms { options: Options::default(), snakes: 2, target: None };
        let is_fair = |seed: u64| Round::new(arena.level(), terms, seed, 0).unwrap().is_fair();
        assert!((0..10).all(is_fair), "{}", arena.stem);
    }
}

#[test]
fn a_rival_is_found_by_its_level_and_by_no_other() {
    for stop in Stop::all() {
        assert_eq!(Stop::with_rival_on(stop.bundled.level()), stop.bundled.rival().map(|_| stop));
    }
}
