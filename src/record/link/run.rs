//! A run as the bytes in its link: the start, the seed, the manner of play and the moves.
//!
//! It holds no result and no later food. Both follow from making the moves again.

use borsh::{BorshDeserialize, BorshSerialize};

use super::BadLink;
use crate::record::replay::{Manner, Replay};
use crate::rules::game::{Event, Game, Move};
use crate::rules::grid::Direction;
use crate::rules::level::Level;

/// The first byte. A link with a later one is from a newer game.
const FORM: u8 = 1;
pub(super) const MOST_MOVES: u64 = 100_000;
/// Placing a food may take a look at every cell, so this bounds the foods times the cells.
const MOST_PLACING: usize = 50_000_000;
/// Stands for a skip among the stretches.
const SKIP: u8 = u8::MAX;
const LONGEST_STRETCH: usize = 63;

#[derive(BorshSerialize, BorshDeserialize)]
struct Packed {
    seed: u64,
    manner: Option<Manner>,
    /// The text of the start, with its random blocks and its first food.
    level: Vec<u8>,
    /// A byte for each straight stretch: four times its steps after the first, plus the quarter
    /// turns clockwise that lead to it. Before the first, the way is up.
    stretches: Vec<u8>,
}

pub(super) fn pack(replay: &Replay) -> Vec<u8> {
    let (moves, mut heading) = (Vec::from_iter(replay.moves()), Direction::Up);
    let stretch = |steps: &[Move]| match steps[0] {
        Move::Skip => SKIP,
        Move::Step(way) => {
            let turns = (4 + way as u8 - std::mem::replace(&mut heading, way) as u8) % 4;
            4 * (steps.len() as u8 - 1) + turns
        }
    };
    let straights = moves.chunk_by(|one, next| one == next && *one != Move::Skip);
    let packed = Packed {
        seed: if replay.level().kind().food_grows() { replay.seed() } else { 0 },
        manner: replay.manner,
        level: replay.level().to_string().into_bytes(),
        stretches: straights.flat_map(|it| it.chunks(LONGEST_STRETCH)).map(stretch).collect(),
    };
    borsh::to_vec(&(FORM, packed)).expect("memory takes any write")
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Replay, BadLink> {
    let packed: Packed = match bytes {
        [FORM, rest @ ..] => borsh::from_slice(rest).map_err(|_| BadLink::Damaged)?,
        [0, ..] | [] => return Err(BadLink::Damaged),
        _ => return Err(BadLink::Newer),
    };
    let (level, _) = Level::read(&packed.level).map_err(|_| BadLink::Damaged)?;
    let (mut game, mut heading) = (Game::plain(&level, packed.seed), Direction::Up);
    for stretch in packed.stretches {
        if stretch == SKIP {
            make(&mut game, Move::Skip)?;
            continue;
        }
        heading = Direction::ALL[usize::from(heading as u8 + stretch % 4) % 4];
        (0..=stretch / 4).try_for_each(|_| make(&mut game, Move::Step(heading)))?;
    }
    let manner = packed.manner.map(|it| it.checked().ok_or(BadLink::Damaged)).transpose()?;
    Ok(Replay::of(&game).played(manner))
}

fn make(game: &mut Game, next: Move) -> Result<(), BadLink> {
    let placing = game.history().foods().len() * game.board().level().arena().len();
    if game.board().moves() >= MOST_MOVES || placing > MOST_PLACING {
        return Err(BadLink::TooManyMoves);
    }
    let event = match next {
        Move::Skip => game.skip(),
        Move::Step(way) => game.step(way),
    };
    // No game records a move that isn't made, or one after its end.
    if matches!(event, Event::Ignored | Event::Blocked) { Err(BadLink::Damaged) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{PlannerKind, puzzle};
    use crate::record::link::{Link, Omission};
    use crate::record::mode::Mode;
    use crate::rules::level::{Kind, Options};
    use crate::store::Bundled;

    fn played(level: &Level, options: Options, planner: PlannerKind) -> Replay {
        let mut game = Game::new(level, options, (1 << 53) - 7).unwrap();
        let mut planner = planner.planner(game.board(), 1);
        for turn in 0..30_000 {
            match turn {
                _ if game.board().is_over() => break,
                40 => game.skip(),
                _ => game.step(planner.steer(game.board())),
            };
        }
        Replay::of(&game)
    }

    fn on_ten_by_ten() -> Replay {
        played(&Level::open(10, 10).unwrap(), Options::default(), PlannerKind::Lanes)
    }

    /// Returns the link's length.
    fn assert_survives(replay: &Replay) -> usize {
        let (link, omission) = Link::of_run(replay);
        assert_eq!(
            (omission, Link::find(&link.address(""))),
            (None, Ok(Link::Run(replay.clone())))
        );
        link.address("").len()
    }

    #[test]
    fn a_run_comes_back_whole_and_its_link_is_short() {
        let manner = Manner { speed: Some(4.5), mode: Mode::Gentle, has_help: true };
        assert!(assert_survives(&on_ten_by_ten().played(Some(manner))) < 500);
        let options = Options { blocks: 6, foods: Some(3), wrap: true, no_wrap: false };
        assert_survives(&played(&Level::open(70, 4).unwrap(), options, PlannerKind::Greedy));
        for course in
            Bundled::all().iter().filter(|it| it.level().kind() == Kind::Course).step_by(4)
        {
            let mut game = Game::plain(course.level(), 0);
            let moves = puzzle::solve(game.board(), &|| true).moves.unwrap();
            moves.into_iter().for_each(|way| _ = game.step(way));
            assert!(assert_survives(&Replay::of(&game)) < 360, "{}", course.stem);
        }
    }

    #[test]
    fn a_link_s_form_never_changes() {
        let Ok(Link::Run(run)) = Link::find(include_str!("../../../tests/data/run-link-v1.txt"))
        else {
            panic!("the sample is refused");
        };
        assert_eq!((run.title(), run.steps(), run.length()), ("6x6", 146, 36));
        assert_eq!(
            run.manner,
            Some(Manner { speed: Some(6.0), mode: Mode::Normal, has_help: true })
        );
    }

    #[test]
    fn a_game_too_long_for_a_chat_keeps_its_start_and_claims_nothing() {
        let long = played(&Level::open(24, 24).unwrap(), Options::default(), PlannerKind::Lanes);
        let (Link::Run(sent), omission) = Link::of_run(&long) else { panic!("it is no run") };
        assert_eq!((omission, sent.steps()), (Some(Omission::TooLong), 0));
        assert_eq!((sent.level(), sent.seed()), (long.level(), long.seed()));
    }

    #[test]
    fn a_link_that_is_cut_or_altered_is_refused_or_is_the_same_run() {
        let link = Link::Run(on_ten_by_ten());
        let address = link.address("");
        for place in "#run=".len()..address.len() {
            assert_eq!(Link::find(&address[..place]), Err(BadLink::Damaged), "{place}");
            let altered = format!("{}x{}", &address[..place], &address[place + 1..]);
            assert!(Link::find(&altered).ok().is_none_or(|it| it == link), "{place}");
        }
    }

    #[test]
    fn moves_that_no_game_makes_and_too_many_are_refused() {
        let with = |map: &str, stretches: Vec<u8>, speed: f64| {
            let manner = Some(Manner { speed: Some(speed), mode: Mode::Normal, has_help: false });
            let packed = Packed { seed: 1, manner, level: map.into(), stretches };
            unpack(&borsh::to_vec(&(FORM, packed)).unwrap()).map(|run| run.steps())
        };
        let (room, ring) = ("XH..\n...$", "wrap: yes\nXH..\n...$\n....");
        assert_eq!(with(room, vec![4 * 2 + 1], 6.0), Ok(3));
        for (stretches, speed) in [(vec![4 * 3 + 1], 6.0), (vec![3], 6.0), (vec![1], -1.0)] {
            assert_eq!(with(room, stretches, speed), Err(BadLink::Damaged));
        }
        let laps = [vec![1], vec![4 * 62; 2000]].concat();
        assert_eq!(with(ring, laps, 6.0), Err(BadLink::TooManyMoves));
        assert_eq!(unpack(&[FORM + 1]).err(), Some(BadLink::Newer));
    }
}
