//! The real window, under Xvfb with real keys. `.ci/run` runs these; by hand it is
//! `cargo test --test window -- --ignored`.
#![cfg(target_os = "linux")]

mod desktop;
mod pixels;
mod pointer;

use desktop::{Desktop, eventually, pause};

const ROOM: &str = "********\n*      *\n* XH $ *\n*      *\n*      *\n********\n";
/// The snake is too long to turn round in the room with the food.
const CUPBOARD: &str = "**********\n*v<<< *  *\n*>>>H   $*\n*     ****\n**********\n";

fn in_room(arguments: &str) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.write("room.txt", ROOM);
    desktop.start(&format!("room.txt --seed 1 {arguments}"));
    desktop
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn arrows_and_wasd_steer_and_only_they_move_the_snake() {
    let mut desktop = in_room("--speed 0");
    desktop.keys("Right Left s q r e alt+Tab a Tab Tab Left w");
    let game = desktop.quit();
    assert_eq!((game["moves"].as_str(), game["outcome"].as_str()), (Some("RDLLU"), Some("quit")));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_keys_at_once_make_a_u_turn() {
    let desktop = in_room("--speed 5");
    desktop.run("xdotool", "key --delay 0 Up Left");
    assert_eq!(desktop.json("game.json")["moves"], "ULLL");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_person_steers_and_tab_wins_the_game() {
    let mut desktop = Desktop::new();
    desktop.start("--speed 0 --seed 2");
    desktop.keys(&format!("Down Down Left Tab {}", "f ".repeat(21)));
    let game = desktop.json("game.json");
    assert!(game["outcome"] == "won" && game["moves"].as_str().unwrap().starts_with("DDL"));
    assert_eq!(desktop.json("home/scores.json")["tables"][0]["contest"]["assisted"], true);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_focus_pauses_a_player_and_alt_tab_is_not_tab() {
    let mut desktop = in_room("--speed 0.5");
    desktop.keys("Down alt+Tab");
    desktop.switch_away_and_back();
    pause(3.0);
    assert_eq!(desktop.quit()["moves"], "D");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_wasd_places_steer_on_french_russian_and_greek_keyboards() {
    for layout in ["fr", "ru", "gr"] {
        let mut desktop = Desktop::new();
        desktop.write("room.txt", ROOM);
        desktop.start("room.txt --speed 0");
        desktop.keyboard(layout);
        desktop.keys("25 38 39 40");
        desktop.keyboard("us");
        assert_eq!(desktop.quit()["moves"], "ULDR", "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn saving_the_level_reloads_it_and_a_broken_save_keeps_the_last_good_one() {
    let mut desktop = in_room("--speed 0");
    desktop.write("draft", &ROOM.replace("* XH $ *", "* XH#$ *"));
    std::fs::rename(desktop.path("draft"), desktop.path("room.txt")).unwrap();
    pause(2.0);
    desktop.write("room.txt", &ROOM.replace('$', "?"));
    pause(2.0);
    desktop.keys("Right Down");
    let game = desktop.quit();
    assert_eq!((game["level"][2].as_str(), game["moves"].as_str()), (Some("* XH#$ *"), Some("D")));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_is_drawn_tried_and_saved_in_the_editor() {
    let mut desktop = in_room("--speed 0");
    desktop.keys("e 2 space Right space ctrl+z 1");
    pause(0.5);
    desktop.swipe(&[(450, 420), (505, 420)]);
    desktop.keys("t Down Escape ctrl+shift+s period period slash x Return");
    let drawn = "name: ../x\n********\n*      *\n* XH $ *\n*   #  *\n***    *\n********\n";
    assert_eq!(desktop.text("home/levels/x.txt"), drawn);
    // With unsaved work Ctrl+Q only asks.
    desktop.keys("Up Delete Up space ctrl+q Escape ctrl+s");
    eventually("the second save", || (desktop.text("home/levels/x.txt") != drawn).then_some(()));
    desktop.keys("Escape Up");
    assert_eq!(desktop.quit()["name"], "../x");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_mirrored_shape_is_dragged_in_the_editor_and_a_surprise_is_undone() {
    let desktop = in_room("--speed 0");
    desktop.keys("e 2 9 x");
    pause(0.5);
    desktop.swipe(&[(450, 364), (505, 420)]);
    desktop.keys("g g ctrl+z ctrl+z ctrl+s");
    let drawn = "********\n*      *\n* XH $ *\n*##  ##*\n*##  ##*\n********\n";
    eventually("the save", || (desktop.text("room.txt") == drawn).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn closing_in_mid_game_saves_it_and_the_next_start_continues_it() {
    let mut desktop = in_room("--speed 0");
    desktop.keys("Right Right Down");
    desktop.quit();
    desktop.start("--speed 0");
    desktop.keys("c Down Down");
    assert_eq!(desktop.json("game.json")["moves"], "RRDDD");
    desktop.quit();
    assert_eq!(desktop.saved_game(), None);
    assert_eq!(
        desktop.json("home/scores.json")["tables"][0]["scores"].as_array().unwrap().len(),
        1
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn from_the_menu_to_a_finished_game_and_into_its_replay() {
    let mut desktop = Desktop::new();
    desktop.write("home/levels/room.txt", ROOM);
    desktop.start("--speed 0 --seed 1");
    desktop.keys("Escape End Left Return");
    pause(0.5);
    desktop.keys("End Return Right Right Right Right");
    assert_eq!(desktop.json("game.json")["outcome"], "died");
    desktop.json("home/scores.json");
    let scores = desktop.text("home/scores.json");
    desktop.keys("Escape End Return Right Return Return End Left Left Return Down Left");
    desktop.keys("p r");
    assert_eq!(
        eventually("the record", || Some(desktop.json("game.json"))
            .filter(|game| game["outcome"] == "quit"))["moves"],
        "RRDL"
    );
    assert_eq!(desktop.text("home/scores.json"), scores);
    // After a restart the level's own table counts again.
    desktop.keys("Right Right");
    desktop.quit();
    let tables = desktop.json("home/scores.json")["tables"].take();
    assert_eq!(
        (tables.as_array().unwrap().len(), tables[0]["scores"].as_array().unwrap().len()),
        (1, 2)
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn after_a_skip_by_hand_the_autopilot_goes_on_to_a_scored_end() {
    let mut desktop = Desktop::new();
    desktop.write("cupboard.txt", CUPBOARD);
    desktop.start("cupboard.txt --speed 0 --seed 1");
    desktop.keys(&format!("Down x Tab {}", "f ".repeat(21)));
    let game = desktop.json("game.json");
    assert!(game["outcome"] == "stalled" && game["moves"].as_str().unwrap().starts_with("DS"));
    desktop.quit();
    assert_eq!(desktop.saved_game(), None);
    assert!(
        desktop.json("home/scores.json")["tables"][0]["scores"][0]["points"].as_u64() >= Some(600)
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_skips_off_the_autopilot_pauses_for_food_out_of_reach() {
    let mut desktop = Desktop::new();
    desktop.write("cupboard.txt", CUPBOARD);
    desktop.write("home/settings.toml", "version = 1\nskips = false");
    desktop.start("cupboard.txt --autopilot");
    let game = desktop.json("game.json");
    assert!(game["outcome"] == "stalled" && !game["moves"].as_str().unwrap().contains('S'));
    assert!(game["moves"].as_str().unwrap().len() < 20, "{game}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_game_is_offered_again_and_q_asks_before_quitting() {
    let mut desktop = in_room("--speed 0");
    desktop.keys("KP_Right KP_Right KP_Down");
    eventually("the save", || desktop.saved_game().filter(|game| game["moves"] == "RRD"));
    desktop.kill();
    desktop.start("--speed 0");
    desktop.keys("c q Escape Left");
    assert_eq!(desktop.quit()["moves"], "RRDL");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_screen_survives_every_size() {
    let mut desktop = in_room("--speed 0");
    let page = |place: usize| format!("Escape {}Return", "Right ".repeat(place));
    let mut screens = vec![
        ("Right Right Right".to_owned(), ""),
        ("Down Down Down".to_owned(), ""),
        ("v".to_owned(), "Escape"),
        ("h".to_owned(), "Escape"),
    ];
    screens.extend([2, 3, 5].map(|place| (page(place), "Escape Escape")));
    let under_more = |place: usize| format!("{} {}Return", page(6), "Right ".repeat(place));
    screens.extend([0, 1, 2, 5].map(|place| (under_more(place), "Escape Escape Escape")));
    screens.push((page(4) + " 3 4", "Escape"));
    screens.push(("e n".to_owned(), "Escape Escape"));
    for (there, back) in screens {
        desktop.keys(&there);
        for size in [(1, 1), (1200, 2), (2, 880), (380, 740), (960, 720)] {
            desktop.resize(size);
        }
        desktop.keys(back);
    }
    assert_eq!(desktop.quit()["outcome"], "died");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_opens_at_its_last_size() {
    let mut desktop = in_room("");
    desktop.resize((500, 700));
    eventually("the size", || desktop.text("home/settings.toml").contains("500x700").then_some(()));
    desktop.quit();
    desktop.start("");
    assert!(desktop.run("xdotool", "getwindowfocus getwindowgeometry").ends_with("500x700"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_that_is_released_outside_the_window_paints_no_more() {
    let desktop = in_room("");
    desktop.keys("e");
    let outside = "mousemove 1200 850 sleep 0.3 mouseup 1 sleep 0.3";
    desktop.run("xdotool", &format!("sleep 0.5 mousemove 450 420 mousedown 1 sleep 0.3 {outside}"));
    desktop.run("xdotool", "mousemove 505 420 sleep 0.2 mousemove 560 420 sleep 0.3 key ctrl+s");
    let saved = eventually("the save", || Some(desktop.text("room.txt")).filter(|it| it != ROOM));
    assert_eq!(saved.lines().nth(4), Some("**     *"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_start_without_a_graphics_driver_leaves_a_log() {
    let desktop = Desktop::new();
    let (home, program) = (desktop.path("home"), env!("CARGO_BIN_EXE_smart-snake"));
    let no_drivers = "LIBGL_DRIVERS_PATH=/none __GLX_VENDOR_LIBRARY_NAME=none __EGL_VENDOR_LIBRARY_FILENAMES=/none";
    desktop.run(
        "env",
        &format!("{no_drivers} SMART_SNAKE_HOME={} timeout 20 {program}", home.display()),
    );
    assert!(desktop.text("home/log.txt").contains("needs OpenGL"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn backspace_rewinds_until_it_is_let_go_and_the_coach_leads_back_into_the_game() {
    let mut desktop = in_room("--speed 0");
    desktop.keys("Right Right Down BackSpace");
    pause(1.0);
    desktop.keys("Right Right Right Right h");
    pause(1.0);
    desktop.keys("Down");
    assert_eq!(desktop.quit()["moves"], "RRRD");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_people_share_the_keyboard_in_a_match() {
    let mut desktop = Desktop::new();
    desktop.start("17x15 --versus human,human --speed 0");
    desktop.keys("Return");
    pause(4.0);
    desktop.keys("s Up a Left");
    let round = desktop.quit();
    assert_eq!(
        (&round["moves"], &round["outcome"]),
        (&serde_json::json!(["DL", "UL"]), &"quit".into())
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn under_nohup_a_hangup_is_ignored_and_a_quit_signal_still_keeps_the_game() {
    let mut desktop = Desktop::new();
    desktop.start_under("nohup", "--speed 0");
    desktop.signal(libc::SIGHUP);
    pause(1.0);
    desktop.keys("Down");
    pause(0.5);
    desktop.signal(libc::SIGQUIT);
    assert_eq!(desktop.json("game.json")["moves"], "D");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_editors_keys_and_dead_keys_work_on_french_and_greek_keyboards() {
    // By key code: E, 2, 6, Space, N, a name with a dead key in it, Enter, Ctrl+S.
    for (layout, typing, name) in [("fr", "54 34 26", "cê"), ("gr", "54 47 26", "ψέ")] {
        let desktop = in_room("");
        desktop.keyboard(layout);
        desktop.keys(&format!("26 11 15 65 57 {typing} 36 37+39"));
        let saved =
            eventually("the save", || Some(desktop.text("room.txt")).filter(|it| it != ROOM));
        assert_eq!(
            saved,
            format!("name: {name}\n********\n*      *\n* XH $ *\n*   #  *\n*      *\n********\n")
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_goes_on_when_the_pointer_leaves_the_window_and_returns() {
    let desktop = in_room("");
    desktop.keys("e");
    let away_and_back =
        "mousemove 1200 420 sleep 0.3 mousemove 505 420 sleep 0.3 mousemove 560 420";
    desktop.run(
        "xdotool",
        &format!("sleep 0.5 mousemove 450 420 mousedown 1 sleep 0.3 {away_and_back}"),
    );
    desktop.run("xdotool", "sleep 0.3 mouseup 1 sleep 0.3 key ctrl+s");
    let saved = eventually("the save", || Some(desktop.text("room.txt")).filter(|it| it != ROOM));
    assert_eq!(saved.lines().nth(4), Some("****   *"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn only_a_copy_changes_the_clipboard_and_it_is_served_as_plain_text() {
    let desktop = in_room("--speed 0");
    let paste = |kind: &str| desktop.run("xclip", &format!("-selection clipboard -o -t {kind}"));
    desktop.copy("mine");
    // The page of snakes has nothing to copy.
    desktop.keys("Down ctrl+x Escape End Return Return ctrl+c Escape Escape Escape");
    pause(1.0);
    assert_eq!(paste("UTF8_STRING"), "mine");
    desktop.keys("ctrl+c");
    eventually("the level", || {
        paste("text/plain;charset=utf-8").contains("*.XH.$.*").then_some(())
    });
    desktop.copy("name: Pasted\n*****\n*XH *\n*   *\n*****");
    desktop.keys("ctrl+v");
    assert!(desktop.text("home/levels/pasted.txt").contains("*XH *"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn tab_takes_the_key_passes_the_gate_and_the_portal_and_fills_the_level() {
    let mut desktop = Desktop::new();
    desktop.write("level.txt", include_str!("../data/levels/tiles/key-gate-portal.txt"));
    desktop.start("level.txt");
    desktop.keys("Tab End");
    assert_eq!(desktop.json("game.json")["outcome"], "won");
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_puzzle_is_undone_and_solved_by_key() {
    let mut desktop = Desktop::new();
    desktop.start("last-stop");
    desktop.keys("Right Right BackSpace z Up Up Right Down Down Right Up Right Right");
    assert_eq!(desktop.json("game.json")["moves"], "URDDRURR");
    assert_eq!(desktop.json("home/scores.json")["tables"][0]["scores"][0]["par"], 8);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_backs_up_to_the_users_folder_and_restores_from_there() {
    let mut desktop = in_room("--speed 0");
    desktop.keys("Right Right Down Escape End Return Right Right Right Return");
    pause(0.5);
    desktop.quit();
    std::fs::remove_dir_all(desktop.path("home")).unwrap();
    desktop.start("--speed 0");
    desktop.keys("Escape End Return Down Down Return Return");
    eventually("the restored game", || desktop.saved_game().filter(|game| game["moves"] == "RRD"));
    assert_eq!(desktop.json("home/scores.json")["tables"][0]["scores"][0]["points"], 100);
}
