//! No key starts or resumes a game into a crash, or ends one unasked.

use super::*;
use Intent::*;

/// Paused in the top right corner, facing the wall. Only down is free.
fn cornered() -> App {
    let mut app = Desk::new().start_at("/room.txt", 4.0);
    app.steer("R").wait(0.3125).obey(TogglePause.into());
    assert_eq!(app.moves(), "RR");
    app
}

#[test]
fn a_first_key_at_a_wall_or_the_neck_is_refused_and_shown() {
    for speed in [0.0, 4.0] {
        let mut app = Desk::new().start_at("classic", speed);
        app.take_cues();
        app.steer("UL").wait(1.0);
        assert_eq!((app.phase(), app.moves().as_str()), (Phase::Waiting, ""));
        assert_eq!(app.take_cues(), [Direction::Up, Direction::Left].map(Cue::Refused));
    }
}

#[test]
fn no_way_of_ending_a_pause_beside_a_wall_kills() {
    let steer = |way| Steer(way);
    let endings = [
        intents![ProceedOrPause].to_vec(),
        intents![Proceed].to_vec(),
        intents![TogglePause].to_vec(),
        intents![steer(Direction::Left)].to_vec(),
        intents![steer(Direction::Up)].to_vec(),
        intents![steer(Direction::Right)].to_vec(),
        intents![Back, Back].to_vec(),
        intents![ToggleAutopilot, Proceed, ToggleAutopilot].to_vec(),
        intents![ToggleAutopilot, Proceed, steer(Direction::Up)].to_vec(),
        // A change of speed drops the turn that was waiting.
        intents![steer(Direction::Down), Speed(Adjustment::More)].to_vec(),
    ];
    for ending in endings {
        let mut app = cornered();
        app.all(ending.clone()).wait(3.0);
        assert_eq!((app.phase(), app.moves().as_str()), (Phase::Paused, "RR"), "{ending:?}");
        assert_eq!(app.steer("D").wait(1.3125).moves(), "RRD");
    }
}

#[test]
fn a_key_during_the_countdown_is_guarded_too() {
    let mut app = Desk::new().start_at("/room.txt", 4.0);
    app.steer("R").wait(0.0625).all([TogglePause, TogglePause]);
    assert_eq!(app.steer("U").wait(1.3125).moves(), "RR");
}

#[test]
fn leaving_speed_zero_in_front_of_a_wall_pauses() {
    let mut app = Desk::new().start_at("/room.txt", 0.0);
    app.steer("RR").all([Speed(Adjustment::More)]).wait(5.0);
    assert_eq!((app.phase(), app.moves().as_str()), (Phase::Paused, "RR"));
}

#[test]
fn at_speed_zero_only_the_first_step_is_guarded() {
    let mut app = Desk::new().start_at("/room.txt", 0.0);
    assert_eq!((app.steer("URU").moves().as_str(), app.phase()), ("RU", Phase::Over));
}

#[test]
fn with_no_way_free_a_key_goes_through() {
    let desk = Desk::new();
    desk.write("/nook.txt", "*******\n*$ XH *\n*  ****\n*******");
    for key in [Proceed, Steer(Direction::Up)] {
        let mut app = desk.start_at("/nook.txt", 4.0);
        app.steer("R").wait(0.0625).all([TogglePause, key]).wait(2.0);
        assert_eq!(app.phase(), Phase::Over);
    }
}

#[test]
fn closing_the_menu_leaves_the_game_paused() {
    let mut app = Desk::new().start_at("/room.txt", 4.0);
    app.steer("D").wait(0.0625).all([Back, Back]).wait(3.0);
    assert_eq!((app.phase(), app.screens.len()), (Phase::Paused, 0));
}

#[test]
fn quitting_a_game_under_way_asks_first_and_closing_does_not() {
    assert!(Desk::new().start("/room.txt").all([Quit]).has_quit());
    assert!(cornered().all([Close]).has_quit());
    assert!(cornered().all([Quit, yes("")]).has_quit());
    assert!(!cornered().all([Quit, Quit, Back, Quit]).has_quit());
    assert_eq!(cornered().all([Quit]).steer("D").wait(1.3125).moves(), "RRD");
}
