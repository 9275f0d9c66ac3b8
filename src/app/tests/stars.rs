//! Earning stars, and going on to the next level.

use super::*;

/// Its first star is three meals away.
const ROW: &str = "\
*******
*XH$$$*
*     *
*     *
*******
";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("/row.txt", ROW);
    desk
}

fn stars(desk: &Desk) -> usize {
    desk.home().scores(&mut Vec::new()).unwrap().stars(&ROW.parse().unwrap())
}

#[test]
fn a_star_is_celebrated_once_and_the_game_goes_on() {
    let desk = desk();
    let mut app = desk.start_at("/row.txt", 4.0);
    assert_eq!(app.play.record.next_star(&app.play.session), Some(5));
    app.steer("R").wait(0.625);
    assert_eq!(app.told(), ["One star! The next is at length 7."]);
    assert!(app.take_cues().iter().any(|cue| matches!(cue, Cue::Star(..))));
    assert_eq!(app.phase(), Phase::Running);
    app.wait(5.0).all([Intent::Restart]).steer("R").wait(0.625);
    assert_eq!((app.told().len(), app.play.record.next_star(&app.play.session)), (0, Some(7)));
}

#[test]
fn a_star_outlasts_a_handover_and_the_autopilot_earns_none() {
    let desk = desk();
    let mut app = desk.launch(
        Some("/row.txt"),
        Flags { speed: Some(0.0), autopilot_speed: Some(1000.0), ..Flags::default() },
    );
    app.steer("RRR").all([Intent::ToggleAutopilot]).wait(20.0);
    assert!(
        app.play.session.board().length() > 11
            && app.play.record.next_star(&app.play.session).is_none()
    );
    assert_eq!(stars(&desk), 1);
}

#[test]
fn the_next_level_is_offered_once_a_game_has_ended_and_broken_ones_are_passed_over() {
    let desk = desk();
    desk.write("/assets/meadow.txt", "no map");
    let mut app = desk.start_at("/row.txt", 0.0);
    let mut names = Vec::new();
    for _ in 0..2 {
        app.obey(Intent::NextLevel);
        names.push(app.play.level.title());
        app.steer(&"R".repeat(20)).all([Intent::NextLevel]);
    }
    names.push(app.play.level.title());
    assert_eq!(names, ["Row", "Garden", "Long Lawn"]);
}

#[test]
fn the_list_has_each_level_s_stars_and_levels_with_one_map_share_them() {
    let desk = desk();
    desk.write("/home/levels/row.txt", ROW);
    desk.write("/home/levels/twin.txt", ROW);
    desk.write("/home/levels/broken.txt", "no map");
    let mut app = desk.start_at("row", 0.0);
    app.steer("RRRR").all([Intent::Open(Page::Levels)]).wait(1.0);
    let Some(Screen::Levels(list)) = app.screens.last() else { panic!() };
    assert_eq!(list.chapter(None).map(|entry| entry.stars).collect::<Vec<_>>(), [0, 1, 1]);
}
