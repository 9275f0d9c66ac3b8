//! Courses in play: stars by par, restarts, Tab from a lost position, and the coach.

use super::*;
use crate::app::play::Lesson;
use crate::app::session::Driver;
use crate::rules::level::Tile;
use crate::text::ending::summary;
use crate::text::solver::prompt;

/// The apple below has to be eaten before the ice is crossed.
const COURSE: &str = "
*********
*XH   I$*
*  $ **O*
*    ****
*********";
const AT_PAR: &str = "DRURRRRD";

fn on_the_course(speed: f64) -> (Desk, App) {
    let desk = Desk::new();
    desk.write("/course.txt", COURSE);
    let app = desk.start_at("/course.txt", speed);
    (desk, app)
}

fn card(app: &App) -> (&'static str, Option<usize>, String) {
    let card = summary(&app.play, app.play.ending.as_ref().unwrap());
    (card.title, card.stars, card.line)
}

#[test]
fn the_stars_go_by_par_and_only_a_run_that_gets_home_scores() {
    let (desk, mut app) = on_the_course(0.0);
    app.steer("DRUU").wait(1.0);
    assert_eq!(card(&app), ("Bonk!", Some(0), "1 left to eat.".to_owned()));
    assert!(desk.scores().tables.is_empty());
    for (moves, title, stars, line) in [
        ("DLDRRRULURRRRD", "Home!", 1, "2 steps fewer for the next star."),
        ("DDRUURRRRD", "Home!", 2, "2 steps fewer for the next star."),
        (AT_PAR, "Perfect!", 3, "There is no shorter way."),
    ] {
        app.all([Restart]).steer(moves).wait(2.0);
        assert_eq!(card(&app), (title, Some(stars), line.to_owned()));
        assert_eq!(desk.scores().stars(&app.play.level.level), stars);
    }
    let remark = summary(&app.play, app.play.ending.as_ref().unwrap()).remark;
    assert_eq!(remark, "Your new best, from 10");
}

#[test]
fn a_crash_into_a_piece_says_what_the_piece_does() {
    let desk = Desk::new();
    desk.write("/bridge.txt", "*******\n*XHB O*\n*P*****\n*******");
    let mut app = desk.start_at("/bridge.txt", 0.0);
    app.steer("R").wait(1.0);
    assert_eq!(card(&app).2, "The bridge is up unless a plate is pressed.");
}

#[test]
fn the_last_meal_opens_the_burrow() {
    let (_, mut app) = on_the_course(0.0);
    let opening = Cue::Piece(Tile::Burrow, app.play.level.level.burrow().unwrap());
    assert!(!app.steer("DRURRR").take_cues().contains(&opening));
    assert!(app.steer("R").take_cues().contains(&opening));
}

#[test]
fn a_restart_needs_no_pause_and_keeps_the_par() {
    let (_, mut app) = on_the_course(4.0);
    app.steer("R").wait(0.6);
    assert_eq!(app.phase(), Phase::Running);
    assert_eq!(app.all([Restart]).moves(), "");
    assert_eq!(app.play.solver.as_ref().unwrap().par(), Some(8));
}

#[test]
fn tab_gets_home_or_offers_the_last_position_from_which_it_could() {
    let (_, mut app) = on_the_course(0.0);
    app.steer("RR").all([ToggleAutopilot]).all([Finish]).wait(2.0);
    assert_eq!(card(&app).0, "Home");

    app.all([Restart]).steer("RRR").wait(1.0);
    assert_eq!(prompt(&app.play, true), None, "nothing is plain to see yet");
    app.all([Finish]).wait(1.0);
    assert_eq!((app.phase(), app.play.session.driver()), (Phase::Paused, Driver::Player));
    assert_eq!(prompt(&app.play, true).unwrap().1, "It went wrong 1 step ago.");
    assert_eq!(app.all([Proceed]).moves(), "RR");
    app.all([Finish]).wait(2.0);
    assert_eq!(card(&app).0, "Home");
}

#[test]
fn a_snake_that_water_has_cut_off_is_told_unasked() {
    let (_, mut app) = on_the_course(0.0);
    app.steer("RRRRR").wait(1.0);
    assert_eq!(prompt(&app.play, true).unwrap().0, "It can't be won from here");
    assert!(!app.play.session.played_by().assisted);
}

#[test]
fn for_the_coach_a_position_is_safe_only_if_it_can_be_won() {
    let (_, mut app) = on_the_course(0.0);
    app.steer("RRRRRDD").wait(1.0).all([AskCoach]).wait(2.0);
    let coach = app.play.coach.as_ref().unwrap();
    assert!(matches!(coach.lesson(), Lesson::Found { proved: true, .. }));
    assert_eq!(coach.tape.board().steps(), 2);
}
