//! Rewinding, practice, and the coach.

use super::*;
use crate::ai::{PlannerKind, play_out};
use crate::app::play::Lesson;
use crate::app::session::Driver;
use crate::record::replay::{Outcome, Replay};
use crate::rules::game::{Game, Move};
use crate::rules::level::Level;

/// After a meal, up leads into a blind alley two cells deep.
const ALLEY: &str = "\
*******
***.***
***.***
*XH$..*
*.....*
*******
";

fn lost_in_the_alley() -> (Desk, App) {
    let desk = Desk::new();
    desk.write("/alley.txt", ALLEY);
    let mut app = desk.start_at("/alley.txt", 0.0);
    app.steer("RUUU");
    assert_eq!(app.phase(), Phase::Over);
    (desk, app)
}

fn points(desk: &Desk) -> Vec<u64> {
    let tables = desk.scores().tables;
    tables.iter().flat_map(|table| &table.scores).map(|score| score.points).collect()
}

#[test]
fn a_tap_goes_back_one_move_and_a_held_key_goes_on_until_it_is_let_go() {
    let (_desk, mut app) = lost_in_the_alley();
    app.all([Rewind(true), Rewind(false)]).wait(2.0);
    assert_eq!((app.moves().as_str(), app.phase()), ("RUU", Phase::Waiting));
    app.all([Rewind(true)]).wait(0.375).all([Intent::LoseFocus]).wait(2.0);
    assert_eq!(app.moves(), "R");
    app.all([Rewind(true)]).wait(2.0).steer("D").wait(2.0);
    assert_eq!(app.moves(), "D");
}

#[test]
fn the_run_before_a_rewind_keeps_its_score_and_practice_earns_nothing() {
    let desk = Desk::new();
    let mut app = desk.start_at("/room.txt", 0.0);
    app.steer("RRD").all([Rewind(true)]).wait(1.0);
    assert!(app.play.books.is_practice && app.play.books.next_star(&app.play.session).is_none());
    assert_eq!(points(&desk), [100]);
    app.steer("RRDL").close();
    let mut app =
        desk.launch(Some("/room.txt"), Flags { autopilot_speed: Some(1000.0), ..Flags::default() });
    app.all(intents![Intent::Continue, ToggleAutopilot]).wait(10.0);
    assert!(app.play.books.is_practice && app.play.session.outcome() == Outcome::Won);
    assert_eq!(points(&desk), [100]);
    let kept = desk.home().replays(&[store::Shelf::Recent]);
    let marks: Vec<bool> = kept.iter().map(|kept| kept.about.as_ref().unwrap().practice).collect();
    assert_eq!(marks, [true, false]);
    app.obey(Restart.into());
    assert!(app.play.books.is_ranked);
}

#[test]
fn the_coach_winds_back_to_the_wrong_turn_and_only_playing_on_changes_the_game() {
    let (_desk, mut app) = lost_in_the_alley();
    app.all([AskCoach]).wait(1.0);
    let coach = app.play.coach.as_ref().unwrap();
    assert_eq!(coach.tape.board().steps(), 1);
    assert!(matches!(
        coach.lesson(),
        Lesson::Found { made: Move::Step(Direction::Up), proved: true, .. }
    ));
    app.obey(Intent::Back);
    assert!(app.screens.is_empty() && app.play.ending.is_some() && app.play.books.is_ranked);
    app.all([AskCoach]).wait(1.0).all([Proceed]).wait(1.0);
    assert_eq!((app.moves().as_str(), app.phase()), ("R", Phase::Waiting));
    assert!(app.play.books.is_practice && !app.play.session.way_out.is_empty());
}

#[test]
fn the_coach_also_helps_a_gentle_snake_that_is_stuck() {
    let desk = Desk::new();
    desk.write("/alley.txt", ALLEY);
    desk.write("/home/settings.toml", "mode = 'gentle'");
    let mut app = desk.start_at("/alley.txt", 0.0);
    app.steer("RUUU").all([AskCoach]).wait(1.0).steer("R");
    assert_eq!(app.moves(), "RR");
}

#[test]
fn the_autopilot_shows_the_way_out_of_games_that_greedy_lost() {
    let level = Level::open(8, 8).unwrap();
    for seed in 0..12 {
        let mut game = Game::plain(&level, seed);
        let mut planner = PlannerKind::Greedy.planner(game.board(), seed);
        play_out(&mut game, |board| planner.next_move(board, false), |_| true);
        let mut app = Desk::new().start_at("8x8", 1000.0);
        let mut tape = crate::record::replay::Tape::new(Replay::of(&game));
        tape.seek(u64::MAX);
        app.play.take_over(&mut app.cx, &tape, None);
        app.wait(0.25).all([AskCoach]).wait(2.0).all([ToggleAutopilot]);
        assert_eq!((app.play.session.driver(), app.play.session.speed()), (Driver::Autopilot, 6.0));
        app.wait(20.0);
        assert_eq!(app.play.session.outcome(), Outcome::Won, "seed {seed}");
    }
}
