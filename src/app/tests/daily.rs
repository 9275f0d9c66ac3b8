//! The daily challenge: the same game for everyone, its best and its streak.

use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::ai::PlannerKind;
use crate::rules::daily::challenge;

fn open_day(app: &mut App, age: usize) {
    app.all(intents![Intent::Back, Intent::Open(Page::Daily), PlayChallenge(age)]);
}

fn eat_once(app: &mut App) {
    eat_until(app, app.play.session.board().length() + 1);
}

/// Steers to the food as a player would, and pauses.
fn eat_until(app: &mut App, length: usize) {
    let mut planner = PlannerKind::Astar.planner(app.play.session.board(), 1);
    while app.play.session.board().length() < length {
        app.obey(Steer(planner.steer(app.play.session.board())).into());
    }
    app.all([TogglePause]);
}

fn next_day(desk: &Desk) {
    desk.machine.time.update(|time| time + Duration::from_hours(24));
}

#[test]
fn the_date_fixes_the_rules_and_the_seed_whatever_the_settings_say() {
    let desk = Desk::new();
    desk.write(
        "/home/settings.toml",
        "blocks = 3\nfoods = 25\nwrap = 'on'\nlast_level = '/room.txt'",
    );
    let mut app = desk.launch(None, Flags { seed: Some(5), ..Flags::default() });
    open_day(&mut app, 1);
    let yesterday = challenge(date(2026, 12, 31));
    for _ in 0..2 {
        let game = app.play.session.game();
        assert_eq!((game.board().level(), game.seed()), (&yesterday.level, yesterday.seed));
        app.obey(Restart.into());
    }
    assert_eq!(desk.double_click().play.level.title(), "Room");
}

#[test]
fn only_a_clearing_on_the_day_adds_to_the_streak_that_the_result_tells_of() {
    let desk = Desk::new();
    let mut app = desk.start_at("/room.txt", 0.0);
    for age in [0, 1, 0, 0] {
        next_day(&desk);
        open_day(&mut app, age);
        let first_star = app.play.level.level.stars().0[0];
        eat_until(&mut app, first_star);
        app.obey(Restart.into());
    }
    app.all([Intent::CopyResult(date(2027, 1, 5))]).wait(0.25);
    let steps = desk.scores().tables[0].scores[0].steps;
    let line = format!(
        "Smart Snake daily 2027-01-05 ★☆☆ length 11 in {steps} steps (by key), 2-day streak\n\
         #daily=2027-01-05"
    );
    assert_eq!(desk.machine.shell.programs().clipboard, Some(line));
    app.all([Intent::CopyResult(date(2027, 1, 3))]);
    assert!(app.told()[0].contains("No result"));
}

#[test]
fn a_saved_challenge_goes_on_as_that_day_s() {
    let desk = Desk::new();
    let mut app = desk.start_at("/room.txt", 0.0);
    open_day(&mut app, 0);
    eat_once(&mut app);
    next_day(&desk);
    let mut app = desk.double_click();
    app.all([Intent::Continue]);
    assert_eq!(
        (app.play.level.day(), app.play.session.board().meals()),
        (Some(date(2027, 1, 1)), 1)
    );
}

#[test]
fn a_challenge_under_way_has_a_result_but_joins_no_streak_until_it_is_cleared() {
    let desk = Desk::new();
    let mut app = desk.start_at("/room.txt", 0.0);
    open_day(&mut app, 0);
    eat_once(&mut app);
    open_day(&mut app, 0);
    assert_eq!(app.play.session.board().meals(), 1);
    let (scores, day) = (desk.scores(), date(2027, 1, 1));
    assert_eq!((scores.best_of_day(day).unwrap().1.points, scores.streak(day)), (100, 0));
}
