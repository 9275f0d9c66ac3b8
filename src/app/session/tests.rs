use std::rc::Rc;

use super::*;
use crate::ai::PlannerKind;
use crate::app::Adjustment;
use crate::app::tests::host::TestMachine;
use crate::rules::game::{Event, Move};
use crate::rules::grid::Cell;
use crate::rules::grid::Direction::{Down, Left, Right, Up};
use crate::rules::level::{Level, Options};

const FIELD: &str = "
**************
*            *
*            *
*  XXH       *
*            *
*          $ *
**************";

/// The snake is too long to turn round in the room with the food. Its own holds a loop of 14.
const CUPBOARD: &str = "
**********
*v<<< *  *
*>>>H   $*
*     ****
**********";

fn session(map: &str, speed: f64) -> Session {
    let game = Game::new(&map.parse::<Level>().unwrap(), Options::default(), 1).unwrap();
    let background = Background::new(Rc::new(TestMachine::default()), Vec::new());
    let terms = (Speeds::new(speed, Some(speed)), Mode::Normal);
    Session::new(game, autopilot(true), terms, &background, None)
}

fn autopilot(may_skip: bool) -> Autopilot {
    Autopilot { planner: PlannerKind::Lanes, may_skip, is_bot: false }
}

/// Sixteenths of a second add up exactly, so at speed 4 four frames make a step.
fn wait(session: &mut Session, frames: usize) {
    (0..frames).for_each(|_| session.advance(0.0625));
}

fn moves(session: &Session) -> String {
    session.game().history().moves().map(Move::letter).collect()
}

fn after_keys(keys: &[Direction], steps: usize) -> String {
    let mut session = session(FIELD, 4.0);
    session.proceed();
    wait(&mut session, 1);
    keys.iter().for_each(|&key| session.steer(key));
    wait(&mut session, 4 * steps);
    moves(&session)
}

#[test]
fn nothing_moves_before_the_first_key() {
    let mut session = session(FIELD, 4.0);
    wait(&mut session, 100);
    assert_eq!((session.phase(), moves(&session).as_str()), (Phase::Waiting, ""));
}

#[test]
fn two_keys_in_one_frame_make_a_u_turn() {
    assert_eq!(after_keys(&[Up, Left], 3), "RULL");
}

#[test]
fn a_reversal_is_ignored_and_costs_no_step() {
    assert_eq!(after_keys(&[Left], 2), "RRR");
    assert_eq!(after_keys(&[Left, Up], 1), "RU");
}

#[test]
fn the_queue_holds_three_turns() {
    assert_eq!(after_keys(&[Up, Right, Down, Left], 4), "RURDD");
}

#[test]
fn a_key_for_the_way_already_taken_uses_no_place() {
    assert_eq!(after_keys(&[Right, Right, Up, Up, Right, Right, Down], 3), "RURD");
}

#[test]
fn at_speed_zero_each_key_is_one_step() {
    let mut session = session(FIELD, 0.0);
    [Right, Right, Left, Up, Up].into_iter().for_each(|key| session.steer(key));
    wait(&mut session, 50);
    assert_eq!(moves(&session), "RRUU");
}

#[test]
fn a_slow_frame_gives_a_player_one_step() {
    let mut session = session(FIELD, 30.0);
    session.steer(Right);
    wait(&mut session, 1);
    session.advance(5.0);
    session.advance(0.016);
    assert_eq!(moves(&session), "RR");
}

#[test]
fn enter_does_not_start_a_snake_that_faces_a_wall() {
    let mut session = session("*****\n*XXH*\n*   *\n*  $*\n*****", 4.0);
    session.proceed();
    session.steer(Left);
    assert_eq!(session.phase(), Phase::Waiting);
    session.steer(Down);
    wait(&mut session, 1);
    assert_eq!(moves(&session), "D");
}

#[test]
fn a_snake_stopped_by_a_block_can_go_on_as_it_was_heading() {
    let mut session = session("********\n*  #   *\n*XXH   *\n*     $*\n********", 4.0);
    session.steer(Up);
    wait(&mut session, 9);
    assert_eq!(session.take_cues(), [Cue::Move(Event::Blocked, Cell::new(3, 2), 0)]);
    session.steer(Right);
    wait(&mut session, 4);
    assert_eq!(moves(&session), "R");
}

#[test]
fn tab_moves_nothing_by_itself() {
    let mut session = session(FIELD, 4.0);
    (0..5).for_each(|_| session.toggle_autopilot());
    wait(&mut session, 3);
    assert_eq!((moves(&session).len(), session.played_by().assisted), (0, false));
    wait(&mut session, 1);
    assert_eq!((moves(&session).len(), session.played_by().assisted), (1, true));
}

#[test]
fn taking_the_wheel_back_gives_a_moment_and_the_players_own_speed() {
    let mut session = session(FIELD, 4.0);
    session.toggle_autopilot();
    (0..7).for_each(|_| session.change_speed(Adjustment::More));
    wait(&mut session, 2);
    assert_eq!(session.speed(), 20.0);
    let steps = session.board().steps();
    session.toggle_autopilot();
    wait(&mut session, 10);
    assert_eq!((session.board().steps(), session.speed()), (steps, 4.0));
    wait(&mut session, 1);
    assert_eq!(session.board().steps(), steps + 1);
}

#[test]
fn losing_focus_pauses_only_a_player() {
    let mut session = session(FIELD, 4.0);
    session.steer(Right);
    session.lose_focus();
    assert_eq!(session.phase(), Phase::Paused);
    session.steer(Up);
    assert_eq!(session.phase(), Phase::Countdown(BEATS));
    session.toggle_autopilot();
    session.lose_focus();
    assert_eq!(session.phase(), Phase::Running);
}

#[test]
fn the_autopilot_takes_many_steps_a_frame_and_wins() {
    let mut session = session(FIELD, 10_000.0);
    session.toggle_autopilot();
    wait(&mut session, 3);
    assert_eq!(session.replay().outcome(), Outcome::Won);
    assert_eq!(session.meals().len(), session.board().meals());
}

fn after_tab_in_the_cupboard(may_skip: bool) -> Session {
    let mut session = session(CUPBOARD, 10_000.0);
    session.change_autopilot(autopilot(may_skip));
    session.toggle_autopilot();
    wait(&mut session, 3);
    session
}

#[test]
fn the_autopilot_skips_until_the_snake_is_full_and_that_ends_the_game() {
    let mut session = after_tab_in_the_cupboard(true);
    assert_eq!((session.phase(), session.replay().outcome()), (Phase::Full, Outcome::Stalled));
    assert!(session.board().length() >= 14 && session.board().skips() > 0);
    session.toggle_autopilot();
    session.toggle_pause();
    session.skip();
    assert_eq!((session.phase(), session.driver()), (Phase::Full, Driver::Autopilot));
}

#[test]
fn a_player_may_steer_on_from_a_full_snake_but_not_into_a_crash() {
    let mut session = session("*********\n*v<<<*  *\n*>>H^  $*\n*********", 4.0);
    session.halt(Phase::Full);
    session.seat().is_handed_over = true;
    session.steer(Up);
    assert_eq!(session.phase(), Phase::Full);
    session.steer(Right);
    assert_eq!((session.phase(), session.driver()), (Phase::Countdown(BEATS), Driver::Player));
}

#[test]
fn without_skips_the_autopilot_pauses_at_once_and_if_sent_on_stalls() {
    let mut session = after_tab_in_the_cupboard(false);
    let cells = session.board().level().arena().len() as u64;
    assert!(session.phase() == Phase::OutOfReach && session.board().steps() < cells);
    session.toggle_pause();
    wait(&mut session, 3);
    assert_eq!((session.phase(), session.replay().outcome()), (Phase::Stalled, Outcome::Stalled));
    assert_eq!((session.board().steps(), session.board().skips()), (10 * cells, 0));
}

#[test]
fn a_skip_by_hand_sends_a_held_up_autopilot_on() {
    let mut session = after_tab_in_the_cupboard(false);
    session.skip();
    assert_eq!((session.phase(), session.board().skips()), (Phase::Running, 1));
}

#[test]
fn a_player_may_skip_at_once_when_no_food_is_within_reach() {
    let mut session = session(CUPBOARD, 4.0);
    session.skip();
    assert_eq!((moves(&session).as_str(), session.played_by().assisted), ("S", false));
}

#[test]
fn a_player_may_skip_after_as_many_steps_without_a_meal_as_the_arena_has_cells() {
    let mut session = session("*****\n*XH *\n*  $*\n*****", 0.0);
    for way in [Down, Left, Up, Right, Down, Left] {
        session.skip();
        session.steer(way);
    }
    session.skip();
    assert_eq!(moves(&session), "DLURDLS");
}
