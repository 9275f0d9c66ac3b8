//! Passing a run on: its link, the race against it, ghosts, and what a day's result tells.

use std::cmp::Ordering;

use super::*;
use crate::app::Intent::{Open, Share};
use crate::app::ghost::Pacer;
use crate::app::host::Arrival;
use crate::app::sharing::mark;
use crate::record::link::Link;

/// `RRRR` is par, and `DRURRR` two steps more.
const COURSE: &str = "name: Lane #run=x\nspeed: 0\n********\n*XH $ O*\n*      *\n********\n";

/// What Share gives after these moves on a level.
fn shared(level: &str, moves: &str) -> String {
    let desk = Desk::page();
    desk.write("/level.txt", level);
    desk.start("/level.txt").steer(moves).wait(2.0).all([Share]);
    desk.clipboard().unwrap()
}

fn opened(desk: &Desk, message: &str) -> App {
    let mut app = desk.launch(None, Flags { speed: Some(0.0), ..Flags::default() });
    desk.bring(&mut app, Arrival::Link(message.to_owned()));
    app
}

fn card(app: &App) -> (&'static str, String) {
    let summary = crate::text::ending::summary(&app.play, app.play.ending.as_ref().unwrap());
    (summary.title, summary.line)
}

fn ghost(app: &App) -> Option<(Pacer, u64)> {
    app.play.ghost.as_ref().map(|ghost| (ghost.pacer, ghost.total()))
}

#[test]
fn a_crash_with_nothing_to_beat_shares_the_level() {
    for level in [COURSE, &COURSE.replace('O', " ")] {
        assert!(matches!(Link::find(&shared(level, "U")), Ok(Link::Level(_))));
    }
}

#[test]
fn a_course_is_raced_step_for_step_and_sent_back() {
    let message = shared(COURSE, "DRURRR");
    let line = "Smart Snake: I got home on Lane run=x in 6 steps (by key). Beat that:\nhttps://example.org/#run=";
    assert!(message.starts_with(line), "{message}");
    let friend = Desk::page();
    let mut app = opened(&friend, &message);
    assert!(app.cx.is_newcomer() && friend.names_in("/home/levels").is_empty());
    let head = app.steer("RR").play.ghost.as_ref().unwrap().board().unwrap().head();
    assert_eq!((head.x, head.y), (3, 2));
    assert_eq!(
        card(app.steer("RR").wait(2.0)),
        ("You win!", "By 2 steps: 4 to your friend's 6 (by key).".to_owned())
    );
    app.all([Proceed]);
    let answer = friend.clipboard().unwrap();
    assert!(answer.contains("in 4 steps (by key). You had 6. Your turn:"), "{answer}");
    let mut app = opened(&Desk::page(), &answer);
    assert_eq!(card(app.steer("DRURRR").wait(2.0)).0, "Your friend wins");
    assert_eq!(card(app.all([Proceed]).steer("RRRR").wait(2.0)).0, "Both perfect!");
    let mut app = opened(&Desk::page(), &message);
    assert_eq!(card(app.steer("DRURRR").wait(2.0)).0, "A tie!");
}

#[test]
fn a_run_that_cannot_be_beaten_is_to_be_matched_and_its_pieces_are_taught() {
    let message = shared(&COURSE.replace("H ", "HI"), "RRRR");
    assert!(message.contains("Match that:"), "{message}");
    let app = opened(&Desk::page(), &message);
    let (title, line) = crate::text::play::prompt(&app.play, true).unwrap();
    assert!(title == "Match 4 steps" && line.contains("Thin ice"), "{title}: {line}");
}

#[test]
fn a_race_s_gif_has_the_ghost() {
    let mut app = opened(&Desk::page(), &shared(COURSE, "DRURRR"));
    app.steer("RRRR").wait(2.0).all([Open(Page::Clip)]);
    let clip: &crate::app::clip::Clip = app.top().as_a().unwrap();
    let mut film =
        crate::app::film::Film::new(clip.replay.clone(), clip.ghost.as_ref().map(|it| it.afresh()));
    film.jump_to(0.5);
    let head = film.ghost.unwrap().board().unwrap().head();
    assert_eq!((head.x, head.y), (3, 2));
}

#[test]
fn the_link_tells_the_slowest_speed_and_any_help() {
    let desk = Desk::page();
    desk.write("/lane.txt", COURSE);
    let told = |app: &mut App| {
        app.wait(3.0).all([Share, Restart.into()]);
        let Ok(Link::Run(run)) = Link::find(&desk.clipboard().unwrap()) else { panic!("no run") };
        (mark(&run), run.manner.unwrap().to_string())
    };
    let mut app = desk.start_at("/lane.txt", 4.0);
    app.steer("R").wait(0.25).all([Speed(Adjustment::More)]);
    assert_eq!(told(&mut app), (4, "speed 4".to_owned()));
    assert_eq!(told(app.all([ToggleAutopilot])), (4, "with help".to_owned()));
    app.steer("R").wait(0.25).all([Rewind(true), Rewind(false)]).steer("R");
    assert_eq!(told(&mut app), (4, "speed 5, with help".to_owned()));
    let friend = Desk::page();
    let mut app = friend.double_click();
    friend.bring(&mut app, Arrival::Link(desk.clipboard().unwrap()));
    assert_eq!(app.play.session.speeds.player, 5.0);
}

#[test]
fn a_race_outlasts_a_reload_and_leaves_the_game_that_was_under_way_saved() {
    let (message, tab) = (shared(COURSE, "DRURRR"), Desk::page());
    tab.write("/other.txt", &COURSE.replace("$ O", "$$O"));
    let mut app = tab.start("/other.txt");
    tab.bring(app.steer("RR"), Arrival::Link(message));
    tab.reload(&mut app);
    assert_eq!(ghost(&app), Some((Pacer::Friend, 6)));
    assert_eq!(app.all([Intent::Continue]).moves(), "RR");
    assert_eq!(ghost(&app), None);
}

#[test]
fn the_ghosts_come_in_turn_and_the_own_best_keeps_up() {
    let desk = Desk::new();
    desk.write("/lane.txt", COURSE);
    let mut app = desk.start("/lane.txt");
    let mut next = |moves: &str| ghost(app.steer(moves).wait(2.0).all([Restart, NextGhost]));
    assert_eq!(
        [next(""), next("DRURRR"), next("")],
        [Some((Pacer::Par, 4)), None, Some((Pacer::OwnBest, 6))]
    );
    assert_eq!(ghost(app.steer("RRRR").wait(2.0).all([Restart])), Some((Pacer::OwnBest, 4)));
}

#[test]
fn a_puzzle_s_way_is_shown_only_once_it_is_solved() {
    let mut app = opened(&Desk::page(), &shared(&format!("puzzle: yes\n{COURSE}"), "DRURRR"));
    assert!(
        app.all(intents![NextGhost, Open(Page::FriendsGame)]).screens.is_empty()
            && ghost(&app).is_none()
    );
    let viewer: &Viewer =
        app.steer("RRRR").wait(2.0).all([Open(Page::FriendsGame)]).top().as_a().unwrap();
    assert_eq!(viewer.reel.place().1, 6);
}

#[test]
fn an_endless_link_gives_the_same_start_and_food_whatever_the_settings_and_no_score() {
    let (desk, friend) = (Desk::page(), Desk::page());
    desk.write("/home/settings.toml", "blocks = 2\nspeed = 0");
    friend.write("/home/settings.toml", "foods = 5\nwrap = 'on'");
    let mut sender = desk.start("/room.txt");
    sender.steer("RRRR").wait(2.0).all([Share]);
    let mut app = opened(&friend, &desk.clipboard().unwrap());
    assert!(app.all([Open(Page::FriendsGame)]).top().as_a::<Viewer>().is_some());
    app.all([Intent::Back]).steer("RRRR").wait(2.0);
    let end = |app: &App| {
        (app.play.session.board().level().setup().rows(), app.play.session.board().foods().to_vec())
    };
    assert_eq!(end(&app), end(&sender));
    assert_eq!(app.play.ending.as_ref().unwrap().race.unwrap().standing, Ordering::Equal);
    assert!(app.cx.is_newcomer());
}

#[test]
fn a_desktop_shares_the_part_from_the_hash_and_takes_a_whole_message_by_paste() {
    let desk = Desk::new();
    let mut app = desk.start("/room.txt");
    app.all([Share]);
    assert!(desk.clipboard().unwrap().starts_with("#level="));
    assert_eq!(ghost(desk.paste(&mut app, &shared(COURSE, "RRRR"))), Some((Pacer::Friend, 4)));
}

#[test]
fn a_day_s_result_has_a_square_for_each_try_across_reloads_and_marks_help() {
    let tab = Desk::page();
    let mut app = tab.start("daily puzzle 2027-01-01");
    let way = crate::ai::puzzle::solve(app.play.session.board(), &|| true).moves.unwrap();
    app.all([Steer(way[0]), Steer(way[1]), Undo, Restart, Steer(way[0]), Restart]);
    app.all([Intent::LoseFocus]);
    let mut app = tab.start("daily puzzle 2027-01-01");
    app.win().all([Restart, Finish]).wait(3.0).all([Share]);
    let par = way.len();
    let story = format!(
        "Smart Snake puzzle 2027-01-01 ★★★ {par} steps, par {par}\n\
         ⬜⬜🟩🟦 4 tries (1 with help), 1 undo, 1-day streak\n\
         https://example.org/#puzzle=2027-01-01"
    );
    assert_eq!(tab.clipboard(), Some(story));
}
