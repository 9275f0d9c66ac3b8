//! Puzzles in play: one step a key, free undo, the hint, the way back, stars and the daily puzzle.

use jiff::civil::date;

use super::*;
use crate::app::session::Driver;
use crate::text::puzzle::prompt;
use Intent::*;

/// The bundled Last Stop: the food straight ahead lies in a dead end, and has to be eaten last.
const AT_PAR: &str = "URDDRURR";

fn stars(desk: &Desk, app: &App) -> usize {
    desk.scores().stars(&app.play.level.level)
}

fn said(app: &App) -> Option<&'static str> {
    prompt(&app.play).map(|(title, _)| title)
}

#[test]
fn each_key_is_one_step_whatever_the_settings_and_a_fatal_one_is_refused() {
    let desk = Desk::new();
    desk.write(
        "/home/settings.toml",
        "speed = 12\nmode = 'speed-up'\nfoods = 9\nwrap = 'on'\nblocks = 2",
    );
    let mut app = desk.start("last-stop");
    app.steer("UU").all([Proceed, ProceedOrPause, Speed(Way::More), Skip]).wait(2.0);
    assert_eq!((app.moves().as_str(), app.play.session.board().foods().len()), ("U", 3));
    assert!(app.take_cues().contains(&Cue::Refused(Direction::Up)));
    assert_eq!(app.all([Restart]).moves(), "");
}

#[test]
fn undo_is_free_and_the_stars_go_by_par() {
    let desk = Desk::new();
    let mut app = desk.start("last-stop");
    app.steer("UR").all([Restart]);
    assert!(desk.scores().tables.is_empty());
    for (moves, earned) in [("URDDLLURRRRR", 1), ("URDLDRRURR", 2), (AT_PAR, 3)] {
        app.all([Restart]).steer("RD").all([Undo, Rewind(true), Rewind(false)]).steer(moves);
        let card = crate::text::ending::summary(&app.play, app.play.ending.as_ref().unwrap());
        assert_eq!((card.stars.unwrap(), stars(&desk, &app)), (earned, earned), "{moves}");
    }
}

#[test]
fn a_longer_solution_after_undoing_a_win_takes_nothing_away() {
    let desk = Desk::new();
    let mut app = desk.start("last-stop");
    app.steer(AT_PAR).all([Undo, Undo, Undo]).wait(1.0).steer("UULDDRURR");
    assert_eq!((app.play.session.board().steps(), app.phase()), (14, Phase::Over));
    assert_eq!(stars(&desk, &app), 3);
}

#[test]
fn a_lost_position_is_named_and_enter_goes_back_to_the_last_that_was_not() {
    let mut app = Desk::new().start("last-stop");
    assert_eq!(said(app.steer("RR")), None);
    assert_eq!(said(app.steer("RR")), Some("It can't be won from here"));
    assert_eq!(app.all([ToggleAutopilot]).play.session.driver(), Driver::Player);
    assert_eq!(said(app.all([Undo])), Some("It can't be won from here"));
    assert_eq!((said(app.all([Proceed])), app.moves().as_str()), (None, "RR"));
    assert!(!app.play.session.played_by().assisted);
}

#[test]
fn hints_lead_to_par_and_tab_finishes_from_anywhere_but_neither_earns_a_star() {
    let desk = Desk::new();
    let mut app = desk.start("last-stop");
    for _ in 0..8 {
        assert_eq!(app.play.puzzle.as_ref().unwrap().hint(), None);
        let way = app.all([AskCoach]).play.puzzle.as_ref().unwrap().hint().unwrap();
        app.all([Steer(way)]);
    }
    assert_eq!(app.phase(), Phase::Over);
    app.all([Restart]).steer("RR").all([ToggleAutopilot]).wait(3.0);
    assert_eq!(
        (app.phase(), app.play.session.board().steps(), stars(&desk, &app)),
        (Phase::Over, 10, 0)
    );
}

#[test]
fn the_next_after_a_puzzle_is_a_puzzle_and_an_unfinished_one_can_be_continued() {
    let desk = Desk::new();
    let mut app = desk.start("last-stop");
    app.steer(AT_PAR).wait(1.0).all([Proceed]);
    assert_eq!(app.play.level.title(), "Tail Chase");
    app.steer("UURR").close();
    let mut app = desk.double_click();
    app.all([Continue]).wait(0.25);
    assert_eq!((app.moves().as_str(), app.play.puzzle.as_ref().unwrap().par()), ("UURR", Some(7)));
}

#[test]
fn the_daily_puzzle_joins_the_streak_and_its_line_gives_steps_against_par() {
    let desk = Desk::new();
    let mut app = desk.start("/room.txt");
    app.all([Back, Open(Page::Daily), ChoosePuzzle(0)]).wait(0.25);
    let moves = app.play.puzzle.as_ref().unwrap().best.clone().unwrap().moves.unwrap();
    let (par, today) = (moves.len(), date(2027, 1, 1));
    app.all(moves.into_iter().map(Steer)).wait(1.0).all([Proceed]).wait(0.25);
    let line = format!("Smart Snake puzzle 2027-01-01 ★★★ {par} steps, par {par}");
    assert_eq!(desk.machine.shell.programs().clipboard, Some(line));
    assert!(app.cx.scores().streak(today) == 1 && app.cx.scores().best_of_day(today).is_none());
}

#[test]
fn the_editor_says_whether_a_puzzle_can_be_solved_and_surprises_with_one() {
    let mut app = Desk::new().start("/room.txt");
    let verdict = |app: &mut App, edit: super::Edit| {
        app.all([Edit(edit)]).wait(0.5);
        let Some(Screen::Editor(screen)) = app.screens.last() else { panic!() };
        crate::text::editor::verdict(screen).0
    };
    app.all([Open(Page::Editor), Edit(super::Edit::Pick(brush::Tool::Gate))]);
    let gate = verdict(&mut app, super::Edit::Press { erases: false });
    assert!(gate.starts_with("A gate never opens. "), "{gate}");
    app.all([Edit(super::Edit::Undo)]);
    assert_eq!(
        verdict(&mut app, super::Edit::TogglePuzzle),
        "It can be solved, and par is 2 steps."
    );
    let surprise = verdict(&mut app, super::Edit::Surprise);
    assert!(
        surprise.starts_with("It can be solved") && !surprise.ends_with(" 2 steps."),
        "{surprise}"
    );
}

#[test]
fn a_snake_that_a_portal_turns_goes_straight_on_and_a_rewind_closes_the_gate() {
    let desk = Desk::new();
    desk.write("/tunnel.txt", "**1******\n* H     *\n* X     *\n1 K    G*\n*$     **\n*********");
    let mut app = desk.start_at("/tunnel.txt", 4.0);
    assert_eq!(app.steer("U").wait(0.625).moves(), "URR");
    assert_eq!(app.play.session.board().stage_number(), 1);
    app.all([Rewind(true), Rewind(false), Rewind(true), Rewind(false)]);
    assert_eq!(
        (app.play.session.board().stage_number(), app.play.session.board().keys().len()),
        (0, 1)
    );
}
