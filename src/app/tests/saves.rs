//! A game under way outlasts a kill, other games and other copies of the program.

use super::*;
use Intent::*;

/// Round the room's top right corner, with a meal on the way.
const LAP: &str = "RRDLLU";

fn saved_steps(desk: &Desk) -> Vec<u64> {
    let saves = desk.home().replays(&[Shelf::Saved]);
    saves.iter().map(|kept| kept.about.as_ref().unwrap().score.steps).collect()
}

fn play_and_close(desk: &Desk, moves: &str) {
    desk.start_at("/room.txt", 0.0).steer(moves).close();
}

fn replays(app: &mut App) -> &lists::ReplayList {
    app.all([Back, Open(Page::Records)]);
    let Some(Records::Games(list)) = app.top().as_a() else { panic!() };
    list
}

#[test]
fn a_kill_loses_less_than_five_seconds_and_no_save_holds_up_a_frame() {
    let desk = Desk::new();
    let mut app = desk.start_at("12x12", 16.0);
    app.all([ToggleAutopilot]).wait(2.0);
    assert!(app.play.session.board().meals() > 0);
    for second in 2..20 {
        let saved = saved_steps(&desk).first().copied().unwrap_or(0);
        assert!(app.play.session.board().steps() - saved < 5 * 16, "at {second} s");
        app.wait(1.0);
    }
    let moves = app.all([TogglePause]).moves();
    assert_eq!(desk.double_click().all([Continue]).moves(), moves);
}

#[test]
fn every_kind_of_pause_saves() {
    for pause in intents![TogglePause, ProceedOrPause, LoseFocus, Back] {
        let desk = Desk::new();
        desk.start_at("/room.txt", 0.0).steer(LAP).obey(pause);
        assert_eq!(saved_steps(&desk), [6]);
    }
}

#[test]
fn a_game_with_no_meal_is_not_saved() {
    let desk = Desk::new();
    play_and_close(&desk, LAP);
    desk.start_at("/room.txt", 0.0).steer("D").wait(9.0).all([TogglePause]).close();
    assert_eq!(desk.double_click().all([Continue]).moves(), LAP);
}

#[test]
fn a_displaced_save_is_never_pruned_and_can_be_continued_for_a_score() {
    let desk = Desk::new();
    play_and_close(&desk, LAP);
    play_and_close(&desk, "RR");
    (0..25).for_each(|_| play_and_close(&desk, "RRR"));
    assert_eq!(saved_steps(&desk), [2, 6]);
    let mut app = desk.start_at("8x8", 0.0);
    assert!(replays(&mut app).entries[..2].iter().all(|entry| entry.is_saved()));
    assert_eq!(app.all([ContinueGame(1)]).moves(), LAP);
    assert_eq!(app.steer("LL").phase(), Phase::Over);
    assert!(app.play.books.is_ranked && app.play.level.source == "/room.txt");
    assert_eq!(saved_steps(&desk), [2]);
}

#[test]
fn a_save_is_deleted_only_after_a_yes() {
    let desk = Desk::new();
    play_and_close(&desk, LAP);
    let mut app = desk.double_click();
    replays(&mut app);
    app.all(intents![DeleteGame(0), Answer(super::Response::Cancel)]);
    assert_eq!(saved_steps(&desk), [6]);
    app.all(intents![DeleteGame(0), yes("")]);
    assert!(saved_steps(&desk).is_empty() && app.all([Back]).offer().is_none());
}

#[test]
fn the_offer_goes_with_the_first_game_and_for_good_when_put_away() {
    let desk = Desk::new();
    play_and_close(&desk, LAP);
    let mut app = desk.start_at("/room.txt", 0.0);
    assert!(app.all([Restart]).offer().is_some());
    assert!(app.steer("RRR").all([Restart]).offer().is_none());
    assert!(desk.double_click().all([PutAway]).offer().is_none());
    assert!(desk.double_click().offer().is_none());
    assert_eq!(saved_steps(&desk), [6]);
}

#[test]
fn a_restart_or_another_level_leaves_a_game_saved_unless_it_was_only_watched() {
    for way_out in [vec![Restart.into()], vec![Open(Page::Levels), Choose(0).into()]] {
        let desk = Desk::new();
        let mut app = desk.start_at("/room.txt", 4.0);
        app.all([ToggleAutopilot]).wait(2.0).all([TogglePause]).all(way_out.clone());
        assert!(saved_steps(&desk).is_empty() && replays(&mut app).entries[0].can_continue());
        app.all(intents![ContinueGame(0), ToggleAutopilot])
            .wait(1.0)
            .all([TogglePause])
            .all(way_out.clone());
        assert_eq!(saved_steps(&desk), [12]);
        desk.start_at("/room.txt", 0.0).steer(LAP).all([TogglePause]).all(way_out);
        assert_eq!(saved_steps(&desk), [6, 12]);
    }
}

#[test]
fn false_starts_push_no_real_game_out_of_the_recent_ones() {
    let desk = Desk::new();
    play_and_close(&desk, "RRR");
    (0..25).for_each(|_| play_and_close(&desk, "D"));
    let recent = desk.home().replays(&[Shelf::Recent]);
    assert_eq!((recent.len(), recent[19].about.as_ref().unwrap().score.steps), (20, 3));
}

#[test]
fn the_question_before_quitting_says_whether_the_game_is_really_saved() {
    for (moves, failures, is_saved) in
        [(LAP, 0, Some(true)), (LAP, u64::MAX, Some(false)), ("D", 0, None)]
    {
        let desk = Desk::new();
        desk.disk.files().failures = failures;
        let mut app = desk.start_at("/room.txt", 0.0);
        assert_eq!(
            app.steer(moves).all(intents![TogglePause, Quit]).question().cloned(),
            Some(Question::Quit { is_saved })
        );
    }
}

#[test]
fn two_copies_that_continue_one_game_each_keep_their_own() {
    let desk = Desk::new();
    play_and_close(&desk, "RR");
    let mut copies = [(); 2].map(|()| desk.start_at("classic", 0.0));
    copies.iter_mut().for_each(|copy| copy.obey(Continue));
    for (copy, moves) in [(0, "D"), (1, "DD"), (0, "LL")] {
        copies[copy].steer(moves).obey(TogglePause.into());
    }
    let mut steps = saved_steps(&desk);
    steps.sort_unstable();
    assert_eq!(steps, [4, 5]);
}

#[test]
fn a_save_stays_if_the_games_end_cannot_be_written() {
    let desk = Desk::new();
    let mut app = desk.start_at("/room.txt", 0.0);
    app.steer("RR").obey(TogglePause.into());
    desk.disk.files().failures = u64::MAX;
    assert_eq!(app.steer("DR").phase(), Phase::Over);
    assert_eq!(saved_steps(&desk), [2]);
    desk.disk.files().failures = 0;
    app.close();
    assert!(saved_steps(&desk).is_empty() && desk.scores().tables.len() == 1);
}

fn best_by_key(desk: &Desk) -> Option<u64> {
    let play = desk.start_at("/room.txt", 0.0).play;
    play.books.best(&play.session)
}

#[test]
fn games_by_key_have_a_table_of_their_own() {
    let desk = Desk::new();
    desk.start_at("/room.txt", 4.0).steer("R").wait(2.0);
    assert_eq!(best_by_key(&desk), None);
    play_and_close(&desk, "RRR");
    // One step with time to think is enough.
    desk.start_at("/room.txt", 0.0).steer("R").all([Speed(Adjustment::More)]).wait(5.0);
    let tables = desk.scores().tables;
    let counts: Vec<_> =
        tables.iter().map(|table| (table.contest.by_key, table.scores.len())).collect();
    assert_eq!(counts, [(true, 2), (false, 1)]);
}

#[test]
fn record_replaces_only_a_replay_and_only_with_a_game_that_has_moves() {
    let desk = Desk::new();
    let start = |versus| {
        let record = Some("/game.json".into());
        desk.launch(
            Some("/room.txt"),
            Flags { speed: Some(0.0), record, versus, ..Flags::default() },
        )
    };
    assert!(start(vec![]).close() && desk.text("/game.json").contains(r#""moves": """#));
    start(vec![]).steer("RRD").close();
    let played = desk.text("/game.json");
    assert!(played.contains("RRD"));
    for versus in [vec![], vec![crate::ai::versus::Player::Human; 2]] {
        assert!(start(versus).close());
        assert_eq!(desk.text("/game.json"), played);
    }

    let mut app = start(vec![]);
    desk.write("/game.json", ROOM);
    assert!(!app.steer("R").close());
    assert_eq!(desk.text("/game.json"), ROOM);
}

#[test]
fn a_best_replay_outlasts_its_table_and_brings_it_back() {
    for scores in [Some("{\"vers"), None] {
        let desk = Desk::new();
        desk.write("/row.txt", "*******\n*XH$$ *\n*     *\n*******");
        desk.start_at("/room.txt", 0.0).steer("RRR");
        desk.start_at("/row.txt", 0.0).steer("RRU");
        desk.disk.files().bytes.retain(|path, _| !path.to_str().unwrap().contains("recent"));
        desk.disk.remove(Path::new("/home/scores.json")).unwrap();
        scores.into_iter().for_each(|text| desk.write("/home/scores.json", text));

        desk.start_at("/row.txt", 0.0).steer("RU");
        let table = &desk.scores().tables[0];
        assert_eq!(table.scores.iter().map(|score| score.points).collect::<Vec<_>>(), [200, 100]);
        assert_eq!(desk.best_replay(&table.contest).points(), 200);
        assert_eq!(best_by_key(&desk), Some(3));
    }
}

#[test]
fn a_deleted_game_leaves_every_shelf_and_stays_gone_though_it_was_in_play() {
    for is_in_play in [false, true] {
        let desk = Desk::new();
        let mut app = desk.start_at("/room.txt", 0.0);
        app.steer(LAP).all([TogglePause]).all((!is_in_play).then_some(Restart));
        replays(&mut app);
        app.all(intents![DeleteGame(0), yes(""), Back, Restart]).close();
        assert_eq!(desk.names_in("/home/replays"), [""; 0]);
        assert_eq!(best_by_key(&desk), Some(3));
    }
}

#[test]
fn an_autosave_reads_no_other_game() {
    let desk = Desk::new();
    (0..5).for_each(|_| play_and_close(&desk, LAP));
    let mut app = desk.start_at("/room.txt", 0.0);
    desk.disk.files().opened.clear();
    app.steer(LAP).all([TogglePause]);
    assert_eq!(desk.disk.files().opened, [Path::new("/home/last-game.json")]);
    assert_eq!(saved_steps(&desk).len(), 6);
}
