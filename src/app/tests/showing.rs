//! What there is for the window to show.

use super::*;
use Intent::*;

fn filled_by_the_autopilot(first_moves: &str) -> App {
    let flags = Flags { speed: Some(0.0), autopilot_speed: Some(1000.0), ..Flags::default() };
    let mut app = Desk::new().launch(Some("/room.txt"), flags);
    assert_eq!(app.steer(first_moves).all([ToggleAutopilot]).wait(1.0).phase(), Phase::Over);
    app
}

#[test]
fn a_replay_shows_lanes_anywhere_in_it_and_says_what_they_are() {
    for seek in [i64::MIN, i64::MAX] {
        let mut app = filled_by_the_autopilot("");
        app.all(intents![
            Open(Page::LastGame),
            ViewerIntent::SeekBy(seek),
            ViewerIntent::ToggleLanes
        ])
        .wait(0.5);
        let viewer: &Viewer = app.top().as_a().unwrap();
        assert!(viewer.lanes.as_ref().unwrap().steps.len() >= 16);
        assert!(app.told()[0].contains("one-way"));
    }
}

#[test]
fn the_settings_preview_follows_the_rules_even_where_the_level_has_no_room_for_them() {
    for level in ["classic", "/room.txt", "100x100"] {
        let mut app = Desk::new().start(level);
        app.obey(Open(Page::Settings));
        app.all(
            [Setting::Wrap, Setting::Foods, Setting::Foods].map(|it| Change(it, Adjustment::More)),
        );
        app.obey(Change(Setting::Blocks, Adjustment::Less));
        let SettingsPage { preview } = app.top().as_a().unwrap();
        let count = |symbol| preview.rows().concat().matches(symbol).count();
        assert_eq!((preview.tiles.shape.wrap, count('$')), (true, 2), "{level}");
        assert!(count('#') >= 15, "{level}");
    }
}
