//! Workers that fail and disks that are slow hold up no frame.

use super::*;
use crate::ai::PlannerKind;
use crate::ai::bot::{Bot, CommandLine, Launcher, Process};
use crate::ai::thinker::{self, Autopilot, Lookahead, Request};
use crate::ai::versus::{Player, Rival};
use crate::app::background::Background;
use crate::app::task::State;
use crate::platform::machine::SystemMachine;
use crate::rules::game::Game;

#[test]
fn a_worker_that_fails_pauses_the_game_is_told_of_and_starts_afresh() {
    let desk = Desk::new();
    let mut app = desk.start("/room.txt");
    app.all([ToggleAutopilot]).wait(1.0);
    desk.machine.is_failing.set(true);
    assert_eq!(app.wait(1.0).phase(), Phase::Paused);
    assert!(app.told().iter().any(|told| told.starts_with("Something went wrong")));
    desk.machine.is_failing.set(false);
    assert_eq!(app.all([Finish]).wait(1.0).play.session.board().length(), 16);
}

#[test]
fn an_opponent_that_fails_pauses_the_round_until_it_is_resumed() {
    let desk = Desk::new();
    let versus = vec![Player::Computer(Rival::Pip); 2];
    let mut app = desk.launch(Some("17x15"), Flags { versus, ..Flags::default() });
    let steps = app.wait(3.0).versus().board().steps();
    desk.machine.is_failing.set(true);
    assert_eq!(app.wait(1.0).versus().clock.phase, Phase::Paused);
    desk.machine.is_failing.set(false);
    assert!(app.all([MatchIntent::Proceed]).wait(3.0).versus().board().steps() > steps + 1);
}

#[derive(Debug)]
struct Panicking;

impl Launcher for Panicking {
    fn launch(&self) -> std::io::Result<Box<dyn Process>> {
        panic!("on purpose")
    }
}

#[test]
fn a_real_thread_outlives_a_panic_and_serves_the_next_request() {
    let command =
        CommandLine { typed: String::new(), program: String::new(), arguments: Vec::new() };
    let bot = Bot::new(command, std::time::Duration::ZERO, Arc::new(Panicking));
    let background = Background::new(Rc::new(SystemMachine), vec![bot]);
    let worker = background.worker();
    let ask = |is_bot| {
        let autopilot = Autopilot { planner: PlannerKind::Greedy, may_skip: false, is_bot };
        let lookahead = Lookahead { decided: vec![Vec::new()], moves: 1 };
        worker.ask(Request::Play(
            autopilot,
            Game::plain(&ROOM.parse().unwrap(), 1).into(),
            lookahead,
        ))
    };
    let (mut failing, mut next) = (ask(true), ask(false));
    assert!(matches!(next.wait(), Some(thinker::Answer::Move(_))));
    assert!(
        failing.wait().is_none() && failing.state() == State::Failed && background.take_failure()
    );
}

#[test]
fn the_autopilot_plays_the_same_game_at_any_speed_and_however_late_its_answers() {
    let moves = |speed: f64, is_late: bool| {
        let desk = Desk::new();
        let mut app = desk.start_at("8x8", speed);
        app.obey(ToggleAutopilot.into());
        while !app.play.session.has_ended() {
            desk.machine.stuck_jobs.replace(is_late.then(Vec::new));
            app.wait(0.125);
            desk.machine.free_workers();
        }
        app.moves()
    };
    let usual = moves(16.0, false);
    for (speed, is_late) in [(16.0, true), (250.0, false), (250.0, true), (10_000.0, true)] {
        assert_eq!(moves(speed, is_late), usual, "{speed}");
    }
}

#[test]
fn on_a_large_level_the_snake_walks_safely_until_the_planner_is_ready() {
    let desk = Desk::new();
    let mut app = desk.start_at("60x60", 1000.0);
    desk.machine.stuck_jobs.replace(Some(Vec::new()));
    assert!(app.all([ToggleAutopilot]).wait(0.5).play.session.board().steps() > 0);
    let session = &app.wait(30.0).play.session;
    let walked = session.board().steps();
    assert!(session.is_preparing() && session.board().meals() > 1 && walked < 1000, "{walked}");

    desk.machine.free_workers();
    let session = &app.wait(1.0).play.session;
    assert!(!session.is_preparing() && session.board().steps() > walked + 500);
}

#[test]
fn the_route_on_show_ends_at_the_food_however_far_ahead_the_worker_is() {
    let mut app = Desk::new().start_at("20x20", 60.0);
    app.obey(ToggleAutopilot.into());
    for _ in 0..200 {
        let session = &app.wait(0.0625).play.session;
        assert_eq!(session.route().last(), session.board().foods().first());
    }
}

#[test]
fn games_end_and_begin_while_the_disk_is_stuck_and_are_kept_once_it_is_free() {
    let desk = Desk::new();
    let mut app = desk.start("/room.txt");
    desk.machine.stuck_jobs.replace(Some(Vec::new()));
    app.steer("R").wait(2.0);
    assert_eq!(app.cx.scores().of(&app.play.books.contest).len(), 1);
    app.all([Restart]).steer("D").wait(2.0);
    assert_eq!((app.moves().as_str(), app.play.books.best(&app.play.session)), ("DDDD", Some(3)));
    assert!(desk.names_in("/home/replays").is_empty());
    desk.machine.free_workers();
    assert_eq!(desk.names_in("/home/replays").len(), 3);
}

#[test]
fn intents_wait_in_order_for_a_page_that_the_disk_is_still_reading() {
    let desk = Desk::new();
    let mut app = desk.start("/room.txt");
    desk.machine.stuck_jobs.replace(Some(Vec::new()));
    app.all(intents![Intent::Open(Page::Levels), Choose(1)]).wait(1.0);
    assert!(app.is_waiting() && app.screens.is_empty());
    desk.machine.free_workers();
    assert_eq!(app.wait(0.0625).play.level.source, desk.home().levels()[1].stem);
}

#[test]
fn a_saved_level_is_loaded_again_once_it_has_settled_even_by_renaming() {
    let desk = Desk::new();
    let mut app = desk.start("/room.txt");
    desk.disk.remove(Path::new("/room.txt")).unwrap();
    app.wait(0.25);
    desk.write("/room.txt", "****\n*XH*\n*  *\n****");
    assert!(app.wait(0.25).play.broken_level.is_none() && app.play.level.level.goal() == 16);
    assert_eq!(app.wait(0.5).play.level.level.goal(), 4);
}
