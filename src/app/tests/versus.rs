//! Matches: who steers which snake, the score, and what is kept.

use Direction::{Down, Left, Up};
use Hand::{Arrows, Letters};
use Intent::*;
use MatchIntent::{ChangeSeat, Proceed, Restart, SteerWith, ToggleAutopilot};

use super::*;
use crate::ai::versus::{Player, Rival};
use crate::app::clock::Phase;
use crate::app::versus::Match;
use crate::record::replay::AnyReplay;
use crate::rules::round::End;

const HUMAN: Player = Player::Human;
const EASY: Player = Player::Computer(Rival::Pip);

/// The first snake starts at the top left heading right, and the second is its image.
fn match_of(desk: &Desk, players: &[Player], speed: f64) -> App {
    let (speed, record) = (Some(speed), Some("/round.json".into()));
    desk.launch(
        Some("17x15"),
        Flags {
            versus: players.to_vec(),
            speed,
            autopilot_speed: speed,
            record,
            ..Flags::default()
        },
    )
}

impl App {
    pub(super) fn versus(&self) -> &Match {
        self.screens[0].as_a().unwrap()
    }

    fn count_in(&mut self) -> &mut Self {
        self.obey(Proceed.into());
        assert!(matches!(self.versus().clock.phase, Phase::Countdown(_)));
        while self.versus().clock.phase != Phase::Running {
            self.tick(0.0625);
        }
        self
    }

    fn players(&self) -> String {
        self.versus().player_names().join(" ")
    }
}

fn recorded_moves(desk: &Desk, app: &mut App) -> serde_json::Value {
    app.close();
    serde_json::from_str::<serde_json::Value>(&desk.text("/round.json")).unwrap()["moves"].clone()
}

#[test]
fn the_menu_opens_a_match_against_normal_that_waits_for_a_key() {
    let mut app = Desk::new().start("17x15");
    app.all([Back, Open(Page::Versus)]).wait(5.0);
    assert_eq!(
        (app.players().as_str(), app.versus().clock.phase),
        ("human normal", Phase::Waiting)
    );
    assert!(app.all([Back]).screens.is_empty());
}

#[test]
fn two_people_each_have_a_queue_of_turns() {
    let desk = Desk::new();
    let mut app = match_of(&desk, &[HUMAN, HUMAN], 4.0);
    app.count_in()
        .wait(0.0625)
        .all([SteerWith(Letters, Down), SteerWith(Arrows, Up), SteerWith(Letters, Left)])
        .wait(0.5);
    assert_eq!(recorded_moves(&desk, &mut app), serde_json::json!(["RDL", "LUU"]));
}

#[test]
fn of_two_people_the_one_on_the_letters_starts_every_round_on_the_left() {
    let desk = Desk::new();
    let mut app = match_of(&desk, &[HUMAN, EASY, HUMAN], 30.0);
    for number in 0..3 {
        let versus = app.count_in().versus();
        let snakes = versus.board().snakes();
        assert!(snakes[0][0].x <= snakes[2][0].x && versus.number == number);
        app.wait(5.0);
    }
}

#[test]
fn a_lone_person_has_both_hands_and_by_key_each_press_is_a_step() {
    let desk = Desk::new();
    let mut app = match_of(&desk, &[EASY, HUMAN], 0.0);
    app.count_in()
        .wait(2.0)
        .all([
            SteerWith(Arrows, Left),
            SteerWith(Letters, Left),
            SteerWith(Letters, Up),
            SteerWith(Arrows, Down),
        ])
        .wait(2.0);
    assert_eq!(recorded_moves(&desk, &mut app)[1], "LLU");
}

#[test]
fn three_rounds_win_the_match_each_is_kept_and_a_rematch_starts_from_nothing() {
    let desk = Desk::new();
    let mut app = match_of(&desk, &[HUMAN, HUMAN], 8.0);
    for _ in 0..3 {
        let way = if app.count_in().versus().board().snakes()[0][0].y < 8 { Up } else { Down };
        app.all([SteerWith(Letters, way)]).wait(0.5).all([Proceed]).wait(1.0);
        assert_eq!(app.versus().board().end(), Some(End::Won(1)));
    }
    assert_eq!(app.versus().champion(), Some(1));
    let kept = desk.home().replays(&[store::Shelf::Round]);
    assert!(
        kept.len() == 3
            && kept
                .iter()
                .all(|it| matches!(desk.home().read_recording(&it.path), Ok(AnyReplay::Round(_))))
    );
    app.all([Open(Page::LastGame)]).wait(2.0);
    assert!(
        matches!(app.top().as_a::<Viewer>(), Some(it) if it.reel.place().0 == app.versus().board().steps())
    );
    app.all([Back]).count_in();
    assert!(app.versus().wins.iter().all(|&wins| wins == 0));
}

#[test]
fn tab_hands_the_first_person_s_snake_to_hard_and_back() {
    let mut app = match_of(&Desk::new(), &[HUMAN, EASY], 8.0);
    app.count_in().all([ToggleAutopilot]).wait(3.0);
    assert!(app.versus().board().wreck(0).is_none() && app.versus().board().steps() > 20);
    app.all([ToggleAutopilot]).wait(6.0);
    assert!(app.versus().board().wreck(0).is_some());
}

#[test]
fn a_round_waits_for_a_slow_opponent_and_pauses_when_the_window_loses_focus() {
    let desk = Desk::new();
    let mut app = match_of(&desk, &[HUMAN, EASY], 4.0);
    desk.machine.stuck_jobs.replace(Some(Vec::new()));
    assert_eq!(app.count_in().wait(1.0).versus().board().steps(), 0);
    assert_eq!([0, 1].map(|seat| app.versus().waits_for(seat)), [false, true]);
    desk.machine.free_workers();
    assert_eq!(app.wait(0.125).all([LoseFocus]).wait(2.0).versus().board().steps(), 1);
}

#[test]
fn opponents_on_their_own_play_the_match_through() {
    let mut app = match_of(&Desk::new(), &[EASY, EASY, EASY], 2000.0);
    assert!(app.wait(120.0).versus().champion().is_some());
}

#[test]
fn seats_go_through_the_kinds_of_player_while_the_level_has_room() {
    let desk = Desk::new();
    let mut app = desk.start("4x4");
    app.all(intents![
        Open(Page::Versus),
        ChangeSeat(1),
        ChangeSeat(1),
        ChangeSeat(1),
        ChangeSeat(3)
    ]);
    assert_eq!(app.players(), "human human easy");
    assert_eq!(app.all([ChangeSeat(3)]).players(), "human human easy");
    assert!(app.told().iter().any(|it| it.contains("no fair start for 3 snakes")));
    assert!(app.told().last().unwrap().contains("no room for 4 snakes"));
    assert_eq!(app.all(vec![ChangeSeat(2); 6]).players(), "human human");
    app.all(intents![Open(Page::Levels), Choose(0)]);
    assert_eq!((app.versus().level.title().as_str(), app.screens.len()), ("Seedling", 1));
    let mut app = desk.start("3x3");
    assert!(
        app.all([Open(Page::Versus)]).screens.is_empty() && app.told()[0].contains("no room for 2")
    );
}

#[test]
fn the_end_of_a_round_says_what_hit_what() {
    let told = |level: &str, turn: Option<Direction>| {
        let mut app =
            Desk::new().launch(Some(level), Flags { versus: vec![HUMAN; 2], ..Flags::default() });
        app.count_in().all(turn.map(|way| SteerWith(Letters, way))).wait(9.0);
        let names = crate::text::versus::names(&app.versus().player_names());
        let (title, how) = crate::text::versus::verdict(app.versus().board(), &names, &[]).unwrap();
        format!("{title}. {how}")
    };
    assert_eq!(told("17x15", Some(Up)), "Player 2 wins the round. Player 1 hit a wall.");
    assert_eq!(told("17x15", None), "A draw. Player 1 hit a wall. Player 2 hit a wall.");
}

#[test]
fn no_stray_key_dismisses_a_round_s_result_or_wipes_the_score() {
    let mut app = match_of(&Desk::new(), &[HUMAN, HUMAN], 8.0);
    app.count_in().all([SteerWith(Letters, Up)]).wait(3.0);
    app.all(intents![
        SteerWith(Arrows, Left),
        Restart,
        Quit,
        Back,
        Answer(super::Response::Cancel)
    ]);
    assert!(matches!(app.versus().clock.phase, Phase::Over) && app.versus().wins[1] == 1);
    assert_eq!(app.all([Back, yes("")]).versus().clock.phase, Phase::Waiting);
}

/// The first person loses a round to the second.
fn lose_a_round(app: &mut App) -> &mut App {
    let way = if app.count_in().versus().board().snakes()[0][0].y < 8 { Up } else { Down };
    app.all([SteerWith(Letters, way)]).wait(1.5)
}

#[test]
fn a_reload_keeps_the_players_the_score_and_the_round_under_way() {
    let tab = Desk::page();
    let mut app = tab.start_at("17x15", 8.0);
    tab.reload(app.all([Open(Page::Versus)]).all([ChangeSeat(1); 3]));
    assert_eq!(app.all([Open(Page::Versus)]).players(), "human human");
    tab.reload(lose_a_round(&mut app));
    assert_eq!(
        crate::text::play::offer(app.offer().unwrap(), app.cx.today()).0,
        "You left a match on 17x15 at 0–1."
    );
    let board = app.all([Continue]).wait(1.0).count_in().wait(0.5).versus().board().clone();
    tab.reload(&mut app);
    let versus = app.all([Continue]).versus();
    assert_eq!((versus.board().snakes(), versus.board().foods()), (board.snakes(), board.foods()));
    assert_eq!(
        (&versus.wins[..], versus.number, versus.clock.phase),
        (&[0, 1][..], 1, Phase::Paused)
    );
    tab.reload(app.all([Back, yes("")]));
    assert!(app.offer().is_none() && tab.home().replays(&[Shelf::Saved]).is_empty());
}

#[test]
fn a_dropped_file_asks_before_it_interrupts_a_match_which_can_then_be_continued() {
    let tab = Desk::page();
    let mut app = match_of(&tab, &[HUMAN, HUMAN], 8.0);
    let file = || crate::app::host::Arrival::File { name: "den.txt".into(), bytes: ROOM.into() };
    lose_a_round(&mut app).count_in().wait(0.25);
    tab.bring(&mut app, file()).wait(3.0).all([Answer(super::Response::Cancel)]);
    assert_eq!((app.versus().clock.phase, app.versus().number), (Phase::Paused, 1));
    tab.bring(&mut app, file()).all([yes("")]);
    assert!(app.screens.is_empty() && app.play.level.title() == "den");
    assert_eq!(app.all(intents![Open(Page::Records), ContinueGame(0)]).versus().wins, [0, 1]);
}

#[test]
fn a_round_that_hard_drove_is_not_told_as_the_persons_own_win() {
    let desk = Desk::new();
    let mut app = match_of(&desk, &[HUMAN, EASY], 30.0);
    app.obey(ToggleAutopilot.into());
    while app.wait(1.0).versus().wins[0] == 0 {
        app.all((app.versus().clock.phase == Phase::Over).then_some(Proceed));
    }
    let names = crate::text::versus::names(&app.versus().player_names());
    let title = crate::text::versus::prompt(app.versus(), &names).unwrap().0;
    let round = desk.home().replays(&[Shelf::Round]).remove(0).round.unwrap();
    assert_eq!(
        [title, crate::text::versus::summary(&round).1],
        ["The autopilot wins the round for you", "The autopilot won for you"]
    );
}

#[test]
fn the_game_under_a_match_is_offered_again_once_the_match_is_left() {
    let desk = Desk::new();
    desk.write("/hall.txt", &format!("XH$........\n{}", "...........\n".repeat(9)));
    let mut app = desk.start_at("/hall.txt", 4.0);
    app.steer("R").wait(0.25).all([Back, Open(Page::Versus)]).count_in().wait(0.5);
    app.all([Back, Back]).close();
    let app = desk.double_click();
    assert!(matches!(app.offer(), Some(Offer::Game(it)) if matches!(it.saved, Saved::Game(_))));
}

#[test]
fn only_the_crash_of_a_snake_that_a_person_steers_is_felt() {
    for (players, crashes) in [([HUMAN, EASY], 1), ([EASY, EASY], 0)] {
        let mut app = match_of(&Desk::new(), &players, 30.0);
        let cues = app.all([Proceed]).wait(60.0).take_cues();
        let is_felt = |cue: &&Cue| matches!(cue, Cue::Felt(crate::rules::game::Event::Died(_)));
        assert_eq!(cues.iter().filter(is_felt).count(), crashes);
    }
}

#[test]
fn each_seat_has_a_rival_of_its_own_and_twins_from_the_command_line_are_told_apart() {
    let mut app = Desk::new().start("17x15");
    app.all(intents![Open(Page::Versus), ChangeSeat(2), ChangeSeat(3)]);
    let names = |app: &App| crate::text::versus::seat_names(app.versus(), &app.cx);
    assert_eq!(names(&app), ["You", "Baron", "Pip", "Lily"]);
    assert_eq!(names(&match_of(&Desk::new(), &[HUMAN, EASY, EASY], 4.0)), ["You", "Pip", "Pip II"]);
}
