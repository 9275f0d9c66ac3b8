//! Puzzles in play: one step a key, free undo, the hint, the way back, stars and the daily puzzle.

use jiff::civil::date;

use super::*;
use crate::app::session::Driver;
use crate::text::solver::prompt;
use Intent::*;

/// The bundled Last Stop: the food straight ahead lies in a dead end, and has to be eaten last.
const AT_PAR: &str = "URDDRURR";

fn stars(desk: &Desk, app: &App) -> usize {
    desk.scores().stars(&app.play.level.level)
}

fn said(app: &App) -> Option<&'static str> {
    prompt(&app.play, true).map(|(title, _)| &*title.leak())
}

#[test]
fn each_key_is_one_step_whatever_the_settings_and_a_fatal_one_is_refused() {
    let desk = Desk::new();
    desk.write(
        "/home/settings.toml",
        "speed = 12\nmode = 'speed-up'\nfoods = 9\nwrap = 'on'\nblocks = 2",
    );
    let mut app = desk.start("last-stop");
    app.steer("UU").all([Proceed, ProceedOrPause, Speed(Adjustment::More), Skip]).wait(2.0);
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
fn a_stuck_snake_is_told_so_and_enter_goes_back_to_the_last_position_that_was_not_lost() {
    let mut app = Desk::new().start("last-stop");
    assert_eq!(said(app.steer("RRRR")), Some("It can't be won from here"));
    assert_eq!(app.all([ToggleAutopilot]).play.session.driver(), Driver::Player);
    assert_eq!((said(app.all([Proceed])), app.moves().as_str()), (None, "RR"));
    assert!(!app.play.session.played_by().assisted);
}

#[test]
fn a_loss_that_is_not_plain_is_named_only_when_asked_for_and_that_is_help() {
    let mut app = Desk::new().start("last-stop");
    assert_eq!(said(app.steer("RRR")), None);
    assert_eq!(said(app.all([AskCoach])), Some("It can't be won from here"));
    assert!(app.play.session.played_by().assisted);
}

#[test]
fn hints_lead_to_par_and_tab_finishes_from_anywhere_but_neither_earns_a_star() {
    let desk = Desk::new();
    let mut app = desk.start("last-stop");
    for _ in 0..8 {
        assert_eq!(app.play.solver.as_ref().unwrap().hint(), None);
        let way = app.all([AskCoach]).play.solver.as_ref().unwrap().hint().unwrap();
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
    let mut app = desk.start("first-bite");
    let moves = app.wait(0.25).play.solver.as_ref().unwrap().best.clone().unwrap().moves.unwrap();
    app.all(moves.into_iter().map(Steer)).wait(1.0).all([Proceed]);
    assert_eq!(app.play.level.title(), "Tail Chase");
    app.steer("UURR").close();
    let mut app = desk.double_click();
    app.all([Continue]).wait(0.25);
    assert_eq!((app.moves().as_str(), app.play.solver.as_ref().unwrap().par()), ("UURR", Some(7)));
}

#[test]
fn the_daily_puzzle_joins_the_streak_and_its_line_gives_steps_against_par() {
    let desk = Desk::new();
    let mut app = desk.start("/room.txt");
    app.all(intents![Back, Open(Page::Daily), PlayPuzzle(0)]).wait(0.25);
    let moves = app.play.solver.as_ref().unwrap().best.clone().unwrap().moves.unwrap();
    let (par, today) = (moves.len(), date(2027, 1, 1));
    app.all(moves.into_iter().map(Steer)).wait(1.0).all([Proceed]).wait(0.25);
    let line = format!("Smart Snake puzzle 2027-01-01 ★★★ {par} steps, par {par}");
    assert_eq!(desk.clipboard().unwrap().lines().next(), Some(line.as_str()));
    assert!(app.cx.scores().streak(today) == 1 && app.cx.scores().best_of_day(today).is_none());
}

#[test]
fn the_editor_says_whether_a_puzzle_can_be_solved_and_surprises_with_one() {
    let mut app = Desk::new().start("/room.txt");
    let verdict = |app: &mut App, edit: super::Edit| {
        app.all([Edit(edit)]).wait(0.5);
        let screen: &EditorScreen = app.top().as_a().unwrap();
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

#[test]
fn a_puzzle_reopens_where_it_was_left_after_a_reload_or_another_level() {
    let tab = Desk::page();
    let mut app = tab.start("last-stop");
    tab.reload(app.steer("R"));
    assert!(app.moves() == "R" && app.offer().is_none());
    let mut visit = |name: &str, moves: &str| {
        let place = tab.home().levels().iter().position(|it| it.stem == name).unwrap();
        let found = app.all(intents![Back, Open(Page::Endless), Choose(place)]).moves();
        app.steer(moves);
        found
    };
    assert_eq!([visit("tail-chase", "UU"), visit("classic", "")], ["", ""]);
    assert_eq!(
        [visit("last-stop", "R"), visit("tail-chase", ""), visit("last-stop", "")],
        ["R", "UU", "RR"]
    );
    app.all([Undo, Undo]).steer(AT_PAR);
    tab.reload(&mut app);
    assert_eq!((app.moves().as_str(), stars(&tab, &app)), ("", 3));
}

#[test]
fn a_restart_can_be_undone_and_an_undo_redone_after_a_reload_too() {
    let tab = Desk::page();
    let mut app = tab.start("last-stop");
    tab.reload(app.steer("URD").all([Restart, Restart]).steer("R").all([Undo]));
    let mut after = |intent: GameIntent| app.all([intent, Rewind(false)]).moves();
    let seen = [Rewind(true), Undo, Redo, Redo, Redo, Redo].map(&mut after);
    assert_eq!(seen, ["URD", "UR", "URD", "", "R", "R"]);
    assert_eq!(app.all([Undo, Undo, Undo, Undo, Undo]).steer("R").all([Redo]).moves(), "R");
}

#[test]
fn a_hint_outlasts_a_reload_and_no_undo_or_redo_washes_it_off() {
    let tab = Desk::page();
    let mut app = tab.start("last-stop");
    let is_assisted = |app: &App| app.play.session.played_by().assisted;
    tab.reload(app.all([AskCoach]));
    assert!(is_assisted(&app));
    app.all([ToggleAutopilot]).wait(3.0).all(vec![Undo; 8]).all([Restart]);
    assert!(!is_assisted(&app) && app.all([Redo]).moves().is_empty());
    assert!(is_assisted(app.steer("U").all([Undo, Undo, Redo, Redo])));
    assert_eq!(stars(&tab, &app), 0);
    app.all([Restart]).steer(AT_PAR);
    assert_eq!(stars(&tab, &app), 3);
}

#[test]
fn a_solution_gets_its_stars_once_the_solver_answers_whatever_has_happened_since() {
    for is_reloaded in [false, true] {
        let desk = Desk::new();
        desk.machine.stuck_jobs.replace(Some(Vec::new()));
        let mut app = desk.start("last-stop");
        // Play needn't wait for an earlier try that isn't there.
        app.follow_ups.clear();
        app.steer(AT_PAR).all([Restart]);
        assert_eq!(app.cx.scores().stars(&app.play.level.level), 1);
        desk.machine.free_workers();
        if is_reloaded {
            app = desk.double_click();
        }
        app.wait(0.125);
        assert_eq!(stars(&desk, &app), 3);
    }
}

fn solve_day(desk: &Desk, app: &mut App, day: &str) -> String {
    desk.bring(app, crate::app::host::Arrival::Link(format!("#puzzle={day}"))).wait(0.25);
    let moves = app.play.solver.as_ref().unwrap().best.clone().unwrap().moves.unwrap();
    app.all(moves.into_iter().map(Steer)).wait(1.0).all([Proceed]).wait(0.25);
    desk.clipboard().unwrap().lines().next().unwrap().to_owned()
}

#[test]
fn help_with_a_daily_puzzle_counts_for_the_day_even_if_it_was_had_in_the_editor() {
    let in_editor = [Open(Page::Editor), Edit(super::Edit::Try { with_autopilot: true })];
    for watching in [&[ToggleAutopilot.into()][..], &in_editor] {
        let tab = Desk::page();
        let mut app = tab.double_click();
        tab.bring(&mut app, crate::app::host::Arrival::Link("#puzzle=2027-01-01".into()))
            .wait(0.25);
        app.all(watching.to_vec()).all([Answer(super::Response::Cancel)]).wait(9.0);
        assert!(app.cx.scores().helped.is_empty() && app.play.session.board().moves() == 0);
        let agreed = [watching[watching.len() - 1].clone(), yes("")];
        tab.reload(app.all(agreed).wait(9.0));
        let line = solve_day(&tab, &mut app, "2027-01-01");
        assert!(line.contains("☆☆☆") && line.ends_with("(with help)"), "{line}");
        assert_eq!(tab.scores().streak(date(2027, 1, 1)), 0);
    }
}

#[test]
fn a_daily_counts_within_a_day_of_its_date_and_one_further_ahead_is_early() {
    let tab = Desk::page();
    let mut app = tab.double_click();
    let days = ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02", "2027-01-04"];
    let lines = days.map(|day| solve_day(&tab, &mut app, day));
    assert!(lines[3].ends_with("par 40") && lines[4].ends_with("(early)"), "{lines:?}");
    assert_eq!(
        Vec::from_iter(tab.scores().days_played.iter().map(|it| it.to_string())),
        days[1..4]
    );
    let list: &DayList = app.all([Open(Page::Daily)]).top().as_a().unwrap();
    assert!(list.days[0].date == date(2027, 1, 2) && list.days[0].puzzle_stars() == Some(3));
}
