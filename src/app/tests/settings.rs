//! What is remembered from one run to the next, and what isn't.

use Intent::*;

use super::*;
use crate::app::speed::Speeds;

#[test]
fn the_players_speed_and_the_last_level_come_back_even_after_a_kill() {
    let desk = Desk::new();
    desk.start("/room.txt").all([
        Speed(Adjustment::Less),
        ToggleAutopilot,
        Speed(Adjustment::More),
    ]);
    let app = desk.double_click();
    assert_eq!(
        (app.play.level.title(), app.play.session.speeds),
        ("Room".to_owned(), Speeds::new(5.0, None))
    );

    desk.start("8x8").all(intents![Open(Page::Levels), Choose(1)]);
    assert_eq!(desk.double_click().play.level.source, desk.home().levels()[1].stem);
}

#[test]
fn each_handover_starts_at_the_players_speed_unless_a_setting_or_a_flag_gives_another() {
    let desk = Desk::new();
    let handover = |app: &mut App| {
        let speed = app.all([ToggleAutopilot]).play.session.speed();
        app.all([Speed(Adjustment::More), Finish, ToggleAutopilot]);
        speed
    };
    let mut app = desk.start("/room.txt");
    assert_eq!([handover(&mut app), handover(&mut app)], [6.0, 6.0]);
    assert_eq!(handover(app.all([Speed(Adjustment::More)])), 8.0);
    assert_eq!(handover(app.all([Change(Setting::AutopilotSpeed, Adjustment::Less)])), 10_000.0);
    assert_eq!(handover(&mut desk.double_click()), 10_000.0);
    let mut app = desk.start_at("/room.txt", 60.0);
    assert_eq!([handover(&mut app), handover(&mut app)], [60.0, 60.0]);
}

#[test]
fn one_key_finishes_a_game_that_waits_or_is_paused() {
    let desk = Desk::new();
    for before in [vec![], vec![Proceed, TogglePause], vec![ToggleAutopilot, TogglePause]] {
        let mut app = desk.start("/room.txt");
        assert_eq!(app.all(before).all([Finish]).wait(0.25).play.session.board().length(), 16);
    }
}

#[test]
fn a_last_level_that_is_gone_gives_the_default_and_one_message() {
    let desk = Desk::new();
    desk.start("/room.txt");
    desk.disk.remove(Path::new("/room.txt")).unwrap();
    let app = desk.double_click();
    assert!(app.play.level.source == "classic" && app.told()[0].contains("/room.txt"));
    assert_eq!(desk.double_click().told(), [""; 0]);
}

#[test]
fn flags_are_never_stored() {
    let desk = Desk::new();
    let planner = Some(crate::ai::PlannerKind::Greedy);
    let (speed, blocks, foods) = (Some(20.0), Some(2), Some(3));
    let flags = Flags {
        speed,
        autopilot_speed: speed,
        planner,
        blocks,
        foods,
        wrap: true,
        ..Flags::default()
    };
    desk.launch(Some("classic"), flags).all([Change(Setting::Volume, Adjustment::More)]).close();
    assert_eq!(
        desk.text("/home/settings.toml"),
        "version = 1\nlast_level = \"classic\"\nvolume = 70\n"
    );
}

#[test]
fn two_copies_keep_each_others_settings() {
    let desk = Desk::new();
    let (mut first, mut second) = (desk.double_click(), desk.double_click());
    first.obey(Change(Setting::Theme, Adjustment::More));
    second.all([Change(Setting::Volume, Adjustment::Less)]).close();
    first.close();
    let settings = desk.double_click().cx.settings;
    assert_eq!((settings.theme, settings.volume), ("midnight", 50));
}

#[test]
fn a_setting_that_could_not_be_written_is_told_of_and_tried_again() {
    let desk = Desk::new();
    let mut app = desk.double_click();
    desk.disk.files().failures = 1;
    app.all([Change(Setting::Theme, Adjustment::More)]).wait(0.1);
    assert!(app.told()[0].starts_with("The storage is full"));
    app.close();
    assert_eq!(desk.double_click().cx.settings.theme, "midnight");
}

#[test]
fn a_swap_of_keys_in_the_file_is_told_once() {
    let desk = Desk::new();
    desk.write("/home/settings.toml", "[keys]\nup = 'M'");
    assert_eq!(
        desk.double_click().told(),
        ["settings.toml, line 2: “Journey” had that key, and is now on W"]
    );
    assert_eq!(desk.double_click().told(), [""; 0]);
}

#[test]
fn wrap_can_be_left_to_the_level_or_turned_on_or_off_and_each_has_its_table() {
    let desk = Desk::new();
    desk.write("/ring.txt", "wrap: yes\n.....\nH...X\n..$..");
    for (level, wraps) in [("/room.txt", [true, false, false]), ("/ring.txt", [true, false, true])]
    {
        let mut app = desk.start(level);
        let own = app.play.books.contest.key();
        for wraps in wraps {
            app.obey(Change(Setting::Wrap, Adjustment::More));
            assert_eq!(app.play.session.board().level().wraps(), wraps);
            assert_eq!(app.play.books.contest.key() == own, wraps == app.play.level.level.wraps());
        }
    }
}

#[test]
fn every_planner_can_be_chosen_and_is_there_at_the_next_start() {
    let desk = Desk::new();
    for planner in crate::ai::PlannerKind::ALL {
        desk.start("/room.txt").obey(Change(Setting::Planner, Adjustment::More));
        assert_eq!(desk.double_click().cx.planner(), planner);
    }
}

#[test]
fn the_windows_size_is_remembered_but_not_a_minimised_or_fullscreen_one() {
    let desk = Desk::new();
    let mut app = desk.double_click();
    app.all([
        Resized((380, 740)),
        Resized((1, 1)),
        Change(Setting::Fullscreen, Adjustment::More),
        Resized((1920, 1080)),
    ]);
    assert_eq!(desk.double_click().cx.settings.window, Some((380, 740)));
}
