//! Earning stars and skins, and going on to the next level.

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
    desk.scores().stars(&ROW.parse().unwrap())
}

#[test]
fn a_star_is_celebrated_once_and_the_game_goes_on() {
    let desk = desk();
    let mut app = desk.start_at("/row.txt", 4.0);
    assert_eq!(app.play.books.next_star(&app.play.session), Some(5));
    app.steer("R").wait(0.625);
    let has_star = |app: &mut App| app.take_cues().iter().any(|cue| matches!(cue, Cue::Star(..)));
    assert!(!has_star(&mut app), "the star waits for the bite");
    assert!(has_star(app.wait(0.0625)));
    assert_eq!(app.phase(), Phase::Running);
    app.wait(5.0).all([Restart]).steer("R").wait(0.6875);
    assert_eq!((has_star(&mut app), app.play.books.next_star(&app.play.session)), (false, Some(7)));
}

#[test]
fn a_star_outlasts_a_handover_and_the_autopilot_earns_none() {
    let desk = desk();
    let mut app = desk.launch(
        Some("/row.txt"),
        Flags { speed: Some(0.0), autopilot_speed: Some(1000.0), ..Flags::default() },
    );
    app.steer("RRR").all([ToggleAutopilot]).wait(20.0);
    assert!(
        app.play.session.board().length() > 11
            && app.play.books.next_star(&app.play.session).is_none()
    );
    assert_eq!(stars(&desk), 1);
}

#[test]
fn the_next_level_is_offered_once_a_game_has_ended_and_broken_ones_are_passed_over() {
    let desk = desk();
    desk.write("/assets/picnic.txt", "no map");
    let mut app = desk.start_at("garden", 0.0);
    let mut names = Vec::new();
    for _ in 0..2 {
        app.obey(NextLevel.into());
        names.push(app.play.level.title());
        app.steer(&"R".repeat(30)).all([NextLevel]);
    }
    names.push(app.play.level.title());
    assert_eq!(names, ["Garden", "Meadow", "Long Lawn"]);
}

#[test]
fn the_list_has_each_level_s_stars_and_levels_with_one_map_share_them() {
    let desk = desk();
    desk.write("/home/levels/row.txt", ROW);
    desk.write("/home/levels/twin.txt", ROW);
    desk.write("/home/levels/broken.txt", "no map");
    let mut app = desk.start_at("row", 0.0);
    app.steer("RRRR").all([Intent::Open(Page::Levels)]).wait(1.0);
    let list: &LevelList = app.top().as_a().unwrap();
    assert_eq!(list.shown(None).map(|(_, entry)| entry.stars).collect::<Vec<_>>(), [0, 1, 1]);
}

/// Its stars come with the second meal, the fourth and the eighth.
const LARDER: &str = "speed: 0\n******\n*XH$$*\n*$$$$*\n*$$$$*\n******";

fn title(app: &App) -> &'static str {
    crate::text::ending::summary(&app.play, app.play.ending.as_ref().unwrap()).title
}

#[test]
fn an_endless_game_ends_with_what_it_earned_and_enter_plays_it_again() {
    let desk = desk();
    desk.write("/larder.txt", LARDER);
    let mut app = desk.start("/larder.txt");
    assert_eq!(title(app.steer("RU")), "Bonk!");
    assert!(!app.play.ending.as_ref().unwrap().is_success);
    assert_eq!(title(app.wait(1.0).all([Proceed]).steer("RRU")), "A star!");
    assert_eq!(title(app.all([Restart]).steer("RRDR")), "New best!");
    assert_eq!(title(app.all([Restart]).steer("RRDDD")), "Two stars!");
    assert_eq!(app.wait(1.0).all([Proceed]).moves(), "");
    assert_eq!(app.play.level.title(), "Larder");
}

#[test]
fn the_third_star_pauses_for_a_victory_that_a_late_key_does_not_dismiss() {
    let desk = desk();
    desk.write("/larder.txt", LARDER);
    let mut app = desk.start("/larder.txt");
    assert_eq!((title(app.steer("RRDDLULDL")), app.moves().len()), ("Three stars!", 8));
    app.wait(1.5).steer("L");
    assert!(app.play.ending.is_none() && app.moves().len() == 9);
    assert_eq!(title(app.steer("U")), "Board filled!");
}

#[test]
fn a_newcomer_starts_on_an_endless_level_and_any_bundled_level_s_stars_earn_a_skin() {
    use crate::record::skin::Skin;
    let desk = Desk::new();
    assert_eq!(desk.double_click().play.level.title(), "Seedling");
    let mut app = desk.start("last-stop");
    app.all([Intent::Open(Page::Skins), Intent::Wear(Skin::Berry), Intent::Back]);
    assert_eq!(app.cx.settings.skin, Skin::Classic);
    app.steer("URDDRURR").wait(1.0);
    assert_eq!(app.play.ending.as_ref().unwrap().new_skin, Some(Skin::Berry));
    app.all([Intent::Open(Page::Skins), Intent::Wear(Skin::Berry)]);
    assert_eq!(desk.double_click().cx.settings.skin, Skin::Berry);
}
