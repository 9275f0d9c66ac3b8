//! Steering by taps.

use super::*;

/// The head is at column 3 and row 2, heading right.
const YARD: &str = "\
*********
*       *
* XH*   *
*       *
*      $*
*********
";

fn yard(speed: f64) -> App {
    let desk = Desk::new();
    desk.write("/yard.txt", YARD);
    desk.start_at("/yard.txt", speed)
}

#[test]
fn a_snake_that_stands_steps_toward_a_tap_by_whichever_way_is_open() {
    let cases = [
        ([3.5, 9.0], "D"),
        ([8.0, 1.5], "U"),
        ([8.0, 2.5], ""),
        ([3.6, 2.6], ""),
        ([-40.0, 3.5], "D"),
    ];
    for (at, moves) in cases {
        assert_eq!(yard(0.0).all([Tap(at)]).moves(), moves, "{at:?}");
    }
}

#[test]
fn a_moving_snake_turns_to_the_side_of_a_tap_and_two_taps_make_a_u_turn() {
    let mut app = yard(4.0);
    app.steer("D").wait(0.0625).all([Tap([4.5, 90.0]), Tap([90.0, 4.5])]);
    assert_eq!(app.wait(0.5).moves(), "DRD");
}

#[test]
fn a_tap_does_not_take_the_wheel_from_the_autopilot() {
    let mut app = yard(4.0);
    app.all([ToggleAutopilot]).wait(0.5).all([Tap([0.0, 0.0]), Tap([9.0, 9.0])]);
    assert_eq!(app.play.session.driver(), session::Driver::Autopilot);
}
