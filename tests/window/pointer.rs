//! The game played by pointer alone, in a window the size of a phone's screen.

use super::ROOM;
use super::desktop::{Desktop, eventually, pause};

/// The middles of the four buttons at the foot.
const FOOT: [(u32, u32); 4] = [(55, 806), (150, 806), (245, 806), (335, 806)];

/// A control that has just appeared or been pressed ignores taps for less than this many seconds.
const MOMENT: f64 = 0.7;

fn on_a_phone(arguments: &str) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.write("room.txt", ROOM);
    desktop.write("home/settings.toml", "version = 1\nwindow = \"390x844\"");
    desktop.start(arguments);
    pause(MOMENT);
    desktop
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_steers_at_each_bend_a_tap_steps_and_a_button_rewinds() {
    let mut desktop = on_a_phone("room.txt --speed 0 --seed 1");
    // The board is on its side, so the map's right is down, and its bottom is on the left.
    desktop.swipe(&[(300, 300), (260, 300), (200, 300), (196, 360), (140, 360)]);
    pause(MOMENT);
    desktop.click(FOOT[2]);
    pause(MOMENT);
    desktop.click((160, 560));
    assert_eq!(desktop.quit()["moves"], "DRR");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn buttons_hand_over_pause_and_finish_the_game() {
    let desktop = on_a_phone("room.txt --speed 1 --seed 1");
    for button in [FOOT[0], FOOT[1], (150, 730)] {
        desktop.click(button);
        pause(MOMENT);
    }
    assert_eq!(desktop.json("game.json")["outcome"], "won");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_list_scrolls_under_a_drag_and_a_tile_opens_only_when_it_is_let_go() {
    let desktop = on_a_phone("seedling");
    let last_level = || desktop.text("home/settings.toml").lines().last().unwrap().to_owned();
    desktop.click((65, 725));
    pause(MOMENT);
    desktop.swipe(&[(100, 600), (100, 500), (100, 288), (100, 288), (100, 288), (100, 288)]);
    pause(1.0);
    assert_eq!(last_level(), "last_level = \"seedling\"");
    desktop.click((100, 260));
    eventually("the level", || (last_level() == "last_level = \"cellar\"").then_some(()));
}
