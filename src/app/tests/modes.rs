//! The gentle game, and the one that speeds up.

use super::*;
use crate::record::mode::Mode;

/// Up leads into the last free cell beside the snake.
pub(super) const POCKET: &str = "\
*******
**.*..*
*XH...*
**...$*
*******
";

fn desk_in(mode: Mode) -> Desk {
    let desk = Desk::new();
    desk.write("/home/settings.toml", &format!("mode = '{}'", mode.name()));
    desk.write("/pocket.txt", POCKET);
    desk
}

#[test]
fn a_gentle_snake_waits_at_a_wall_and_goes_on_when_it_is_steered() {
    let desk = desk_in(Mode::Gentle);
    let mut app = desk.start_at("/room.txt", 4.0);
    app.steer("R").wait(5.0);
    assert_eq!((app.moves().as_str(), app.phase()), ("RR", Phase::Running));
    app.steer("U").wait(1.0).steer("D").wait(0.25);
    assert_eq!(app.moves(), "RRD");
}

#[test]
fn a_gentle_game_with_no_free_way_is_over_but_not_lost() {
    let desk = desk_in(Mode::Gentle);
    let mut app = desk.start_at("/pocket.txt", 0.0);
    app.steer("UUL");
    assert_eq!((app.moves().as_str(), app.phase()), ("U", Phase::Stuck));
    assert!(app.play.ending.is_some() && !app.play.session.board().is_over());
}

#[test]
fn each_meal_speeds_the_player_up_and_leaves_the_chosen_speed_alone() {
    let desk = desk_in(Mode::SpeedUp);
    let mut app = desk.start_at("/room.txt", 6.0);
    app.steer("R").wait(0.25).all([TogglePause]);
    assert_eq!((app.moves().as_str(), app.play.session.speed()), ("RR", 6.0 * (31.0 / 30.0)));
    app.obey(Speed(Adjustment::More).into());
    assert_eq!(app.cx.settings.speed, Some(8.0));
    app.obey(ToggleAutopilot.into());
    assert_eq!(app.play.session.speed(), 8.0);
}

#[test]
fn each_mode_has_its_own_table_and_a_saved_game_keeps_its_mode() {
    let desk = Desk::new();
    for _ in Mode::ALL {
        let mut app = desk.start_at("/room.txt", 0.0);
        app.steer("RR").all([Intent::Change(Setting::Mode, Adjustment::More)]).close();
    }
    let modes: Vec<Mode> = desk
        .home()
        .scores(&mut Vec::new())
        .unwrap()
        .tables
        .iter()
        .map(|table| table.contest.mode)
        .collect();
    assert_eq!(modes, [Mode::SpeedUp, Mode::Gentle, Mode::Normal]);
    let mut app = desk.start_at("/room.txt", 6.0);
    app.obey(Intent::Continue);
    assert!(app.cx.settings.mode == Mode::Normal && app.play.session.speed() > 6.0);
}

#[test]
fn enter_takes_up_the_offer_to_rewind() {
    let mut app = desk_in(Mode::Gentle).start_at("/pocket.txt", 0.0);
    app.steer("U").wait(1.0).all([Proceed]);
    assert!(app.play.books.is_practice && app.phase() == Phase::Waiting);
}
