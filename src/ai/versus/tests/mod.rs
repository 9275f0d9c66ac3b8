mod searchers;

use super::position::{Position, SEATS};
use super::territory::Territory;
use super::*;
use crate::ai::Benchmark;
use crate::ai::floor::{Node, WALL};
use crate::ai::tournament::{Standings, Tournament};
use crate::rules::grid::Direction;
use crate::rules::level::{Level, LevelError, Options};
use crate::rules::round::{Choice, End, Round, Terms, drawn};
use searchers::Tactic;

fn standings(level: &Level, rivals: &[Rival], target: usize, games: usize) -> Standings {
    let players: Vec<Player> = rivals.iter().map(|&rival| Player::Computer(rival)).collect();
    let benchmark = Benchmark { games, ..Benchmark::default() };
    let tournament = Tournament { benchmark, players: &players, target: Some(target) };
    tournament.run(level, &[], |_, _, _| Ok::<(), LevelError>(())).unwrap()
}

/// What the first snake does, for each of several seeds.
fn first_steps(rival: Rival, map: &str) -> String {
    let board = drawn(map, 99).board().clone();
    let step =
        |seed: u64| rival.opponent(&Round::from(board.clone(), seed), 0).choose(&board).letter();
    (0..6).map(step).collect()
}

/// What the rules can tell of a position: lengths, heads, the cells that are taken, and the food.
fn picture(position: &Position) -> (Vec<(Node, u32)>, Vec<u32>, Vec<bool>) {
    let snakes = position.living().map(|seat| position.snakes[seat]);
    let waits = position.free_at.0[1..].iter().map(|step| step.saturating_sub(position.now));
    (snakes.map(|it| (it.head, it.length)).collect(), waits.collect(), position.has_food.0.clone())
}

#[test]
fn the_searchs_position_steps_as_the_rules_do_and_steps_back() {
    let (mut random, mut crashes, mut meals) = (Random::new(1, Purpose::Planner, 0), 0, 0);
    let start = |kind: usize| {
        let options = Options {
            blocks: kind % 4,
            foods: Some(9),
            wrap: kind.is_multiple_of(2),
            ..Options::default()
        };
        let terms = Terms { options, snakes: 2 + kind % 3, target: Some(5 + kind % 5) };
        Round::new(&Level::open(7, 6).unwrap(), terms, kind as u64, 0).unwrap()
    };
    let starts: Vec<Round> = (0..12).map(start).collect();
    for (number, round) in starts.iter().cycle().take(1200).enumerate() {
        let (mut board, mut position) = (round.board().clone(), Position::new(round.board()));
        let mut steps = Vec::new();
        while board.end().is_none() {
            let (mut heads, mut choices) = ([WALL; SEATS], [Choice::Forfeit; SEATS]);
            for seat in board.living() {
                let exit = random.pick(&position.exits(seat).collect::<Vec<Node>>());
                let any = Choice::Step(Direction::ALL[random.below(4)]);
                let choice =
                    if random.chance(0.05) { any } else { position.choice(&board, seat, exit) };
                let Choice::Step(way) = board.straightened(seat, choice) else { unreachable!() };
                (heads[seat], choices[seat]) =
                    (position.floor.around[position.snakes[seat].head][way as usize], choice);
            }
            steps.push((picture(&position), position.step(heads)));
            board.advance(|seat| choices[seat]);
            assert_eq!(picture(&position), picture(&Position::new(&board)), "round {number}");
            assert_eq!(position.end(), board.end(), "round {number}");
        }
        crashes += board.snakes().len() - board.living().count();
        meals += position.meals.len();
        for (earlier, before) in steps.into_iter().rev() {
            position.undo(before);
            assert_eq!(picture(&position), earlier, "round {number}");
        }
    }
    assert!(crashes > 500 && meals > 1000, "{crashes} crashes and {meals} meals");
}

#[test]
fn a_passage_shuts_a_snake_in_however_long_it_is_and_its_own_tail_does_not() {
    let is_shut_in = |map: &str| {
        let position = Position::new(drawn(map, 99).board());
        let mut territory = Territory::new(&position);
        territory.survey(&position, 0);
        territory.is_shut_in(&position, 0)
    };
    assert!(is_shut_in(".aaA........ ..########## ..Bbb......."));
    assert!(!is_shut_in(".aaA........ ..#......... ..Bbb#######"));
    assert!(!is_shut_in("aaa#..... a#.#.Bbb. aaA#..... ......... ........."));
}

#[test]
fn normal_and_hard_pass_by_food_in_a_pocket_or_next_to_a_longer_head() {
    for rival in [Rival::Baron, Rival::Frost] {
        assert_eq!(first_steps(rival, "aaaaA$.#.. .....##... .......... ......Bbb."), "DDDDDD");
        assert!(
            !first_steps(rival, "......... ......... aaA$Bbbb. ......... .........").contains('R')
        );
    }
}

#[test]
fn hard_leaves_its_food_to_cut_a_rival_off() {
    let map = "bbbbbB...... .aaaaaA..... ......$..... ............ ............ ............";
    let mut round = drawn(map, 99);
    let mut players = [0, 1].map(|seat| Rival::Frost.opponent(&round, seat));
    for _ in 0..12 {
        let choices = players.each_mut().map(|player| player.choose(round.board()));
        round.step(&choices);
    }
    assert_eq!(round.board().end(), Some(End::Won(0)));
}

#[test]
fn each_rival_beats_the_one_before() {
    for pair in Rival::ALL.windows(2) {
        let rounds = if pair[1] == Rival::Frost { 11 } else { 100 };
        let found = standings(&Level::open(12, 10).unwrap(), pair, 20, rounds);
        assert!(found.players[1].won * 10 >= rounds * 6, "{pair:?}: {found:?}");
    }
}

#[test]
fn two_of_a_kind_win_about_as_often_from_either_place() {
    let found = standings(&Level::open(10, 10).unwrap(), &[Rival::Baron; 2], 10, 300);
    let decided = found.games - found.draws;
    assert!(found.won_by_place.iter().all(|&won| 10 * won <= 6 * decided), "{found:?}");
}

#[test]
fn an_opponent_takes_over_at_any_step_and_finds_far_food() {
    let level = Level::open(70, 70).unwrap();
    let terms = Terms { options: Options::default(), snakes: 2, target: None };
    let mut round = Round::new(&level, terms, 3, 0).unwrap();
    let mut players = [Rival::Frost, Rival::Baron].map(|it| it.opponent(&round, 0));
    let mut rival = Rival::Pip.opponent(&round, 1);
    while round.board().length(0) == 3 {
        let (board, steps) = (round.board(), round.board().steps());
        assert!(steps < 140 && board.end().is_none());
        round.step(&[players[steps as usize / 10 % 2].choose(board), rival.choose(board)]);
    }
}

#[test]
fn hard_outraces_normal_where_food_is_far() {
    let found = standings(&Level::open(40, 40).unwrap(), &[Rival::Frost, Rival::Baron], 12, 8);
    assert!(found.players[0].won >= 6, "{found:?}");
}

#[test]
fn four_easy_snakes_win_about_as_often_from_each_place() {
    let level = include_str!("../../../../assets/levels/classic.txt").parse().unwrap();
    let found = standings(&level, &[Rival::Pip; 4], 11, 600);
    assert!(found.won_by_place.iter().all(|won| (120..=180).contains(won)), "{found:?}");
}

#[test]
fn hard_does_not_wait_out_the_round_behind_a_rival_that_guards_the_food() {
    let found = searchers::tally(&Level::open(8, 8).unwrap(), Tactic::Guard, Some(200), 6);
    assert!(found.starved == 0 && found.won >= 3, "{found:?}");
}

#[test]
#[ignore = "takes minutes; scripts/figures.sh runs it"]
fn figures_against_searching_rivals() {
    for (rival, target) in
        [(Tactic::Hunter, None), (Tactic::Hunter, Some(200)), (Tactic::Guard, Some(200))]
    {
        let found = searchers::tally(&Level::open(11, 11).unwrap(), rival, target, 80);
        println!("{rival:?}, target {target:?}: {found:?}");
        assert!(found.won >= 60 && found.thrown_away <= 2 && found.starved <= 2);
    }
}
