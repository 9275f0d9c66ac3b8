//! Progress only grows: across reloads, in two tabs, and while writes fail.

use super::*;
use crate::record::skin::Skin;
use Intent::*;

/// Each step to the right is a meal, and the third earns a star.
const ROW: &str = "speed: 0\n*******\n*XH$$$*\n*     *\n*     *\n*******";
const LAST_STOP_AT_PAR: &str = "URDDRURR";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("/row.txt", ROW);
    desk.write("/home/settings.toml", "last_level = '/row.txt'");
    desk
}

fn points(desk: &Desk) -> Vec<u64> {
    desk.scores().tables.iter().flat_map(|table| &table.scores).map(|it| it.points).collect()
}

fn title(app: &App) -> &'static str {
    crate::text::ending::summary(&app.play, app.play.ending.as_ref().unwrap()).title
}

#[test]
fn a_game_that_is_left_by_a_reload_is_the_best_and_can_be_watched() {
    let tab = desk().tab();
    let mut app = tab.double_click();
    tab.reload(app.steer("RR"));
    assert_eq!(app.play.books.best(&app.play.session), Some(4));
    app.all(intents![Continue, Restart]).steer("RU");
    assert_eq!((title(&app), points(&tab)), ("Bonk!", vec![200, 100]));
    app.all(intents![Open(Page::Records), ShowScores, Watch(0)]);
    assert!(
        matches!(app.top().as_a::<Viewer>(), Some(it) if it.reel.game().unwrap().replay().points() == 200)
    );
}

#[test]
fn a_save_whose_score_was_never_written_gets_it_at_the_next_start() {
    let desk = desk();
    desk.double_click().steer("RR").all([TogglePause]);
    desk.disk.files().bytes.retain(|path, _| !path.starts_with("/home/new-scores"));
    assert!(points(&desk).is_empty());
    desk.double_click();
    assert_eq!(points(&desk), [200]);
}

#[test]
fn a_recovered_score_that_the_disk_refused_is_written_later() {
    let desk = desk();
    desk.double_click().steer("RR").all([TogglePause]);
    desk.disk.files().bytes.retain(|path, _| !path.starts_with("/home/new-scores"));
    desk.disk.files().failures = u64::MAX;
    let mut app = desk.double_click();
    desk.disk.files().failures = 0;
    app.wait(0.125).all([LoseFocus]);
    assert_eq!(points(&desk), [200]);
}

#[test]
fn the_run_up_to_a_handover_keeps_its_score_and_its_replay() {
    let desk = desk();
    let mut app = desk.double_click();
    app.steer("RR").all([Finish]).wait(1.0);
    let by_key = Contest { by_key: true, ..app.play.books.contest.clone() };
    assert_eq!(desk.scores().best(&by_key).unwrap().points, 200);
    assert_eq!(desk.best_replay(&by_key).steps(), 2);
}

#[test]
fn only_a_better_score_is_a_new_best_even_in_a_game_that_was_continued() {
    let desk = desk();
    let mut app = desk.double_click();
    app.steer("RDD").steer("D");
    assert_eq!(title(app.all([Restart]).steer("RU")), "Bonk!", "the same points in fewer steps");
    app.all([Restart]).steer("RR").close();
    let mut app = desk.start_at("/row.txt", 0.0);
    assert!(app.all([Continue]).steer("DDD").play.ending.as_ref().unwrap().is_new_best);
}

#[test]
fn stars_won_while_writes_fail_stay_and_are_written_once_they_can_be() {
    let desk = desk();
    let mut app = desk.start("last-stop");
    desk.disk.files().failures = u64::MAX;
    app.steer(LAST_STOP_AT_PAR).all([Open(Page::Levels)]).wait(1.0);
    let map: &Journey = app.top().as_a().unwrap();
    assert_eq!(map.stars_of(crate::store::Milestone::Journey).0, 3);
    desk.disk.files().failures = 0;
    app.all([LoseFocus]);
    assert_eq!(store::total_stars(&desk.scores()), 3);
}

#[test]
fn two_tabs_that_write_without_seeing_each_other_lose_nothing() {
    let desk = desk();
    let tabs = [desk.tab(), desk.tab()];
    let mut apps = tabs.each_ref().map(Desk::double_click);
    for (app, [lost, left]) in apps.iter_mut().zip([["RU", "RR"], ["RRU", "RRR"]]) {
        app.steer(lost).all([Restart]).steer(left).all([LoseFocus]);
    }
    assert_eq!(points(&desk), [300, 200, 200, 100]);
    for ((tab, app), own) in tabs.iter().zip(&mut apps).zip(["RR", "RRR"]) {
        tab.reload(app);
        assert_eq!(app.all([Continue]).moves(), own);
    }
    desk.pass(61);
    tabs[0].reload(&mut apps[0]);
    assert_eq!(
        (points(&desk), desk.names_in("/home/new-scores")),
        (vec![300, 200, 200, 100], vec![])
    );
}

#[test]
fn an_offer_follows_the_game_in_the_other_tab_until_that_ends() {
    let desk = desk();
    let (playing, looking) = (desk.tab(), desk.tab());
    let mut first = playing.double_click();
    playing.reload(first.steer("R"));
    let mut others = [(); 3].map(|()| looking.syncs().double_click());
    first.all([Continue]).steer("RD").all([LoseFocus]);
    looking.syncs();
    let offer =
        crate::text::play::offer(others[0].wait(0.0625).offer().unwrap(), desk.machine.today()).0;
    assert_eq!(offer, "You left Row at length 4.");
    assert_eq!(others[1].all([Continue]).moves(), "RRD");
    others[1].steer("DD");
    assert_eq!(others[2].all([Continue]).told(), [in_window(&Message::GameGone)]);
}

#[test]
fn stars_from_another_window_earn_a_skin_and_show_in_the_bar() {
    let desk = desk();
    let (mut waiting, mut choosing) = (desk.start("last-stop"), desk.start("classic"));
    desk.start("last-stop").steer(LAST_STOP_AT_PAR);
    assert_eq!(waiting.all([GainFocus]).play.books.stars_earned(), 3);
    assert_eq!(choosing.all([Open(Page::Skins), Wear(Skin::Berry)]).cx.settings.skin, Skin::Berry);
}
