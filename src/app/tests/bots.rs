//! A bot as the autopilot.

use std::collections::VecDeque;
use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::*;
use crate::ai::PlannerKind;
use crate::ai::bot::{Bot, CommandLine, Heard, Lapse, Launcher, Process, Remains};
use crate::app::session::Driver;

/// Stands for the program in all its runs. Once out of answers it is silent.
#[derive(Clone, Debug, Default)]
struct Script(Arc<Mutex<Talk>>);

#[derive(Debug, Default)]
struct Talk {
    answers: VecDeque<char>,
    is_asked: bool,
    /// Each line's step or outcome, or else its type.
    heard: Vec<String>,
}

impl Launcher for Script {
    fn launch(&self) -> io::Result<Box<dyn Process>> {
        Ok(Box::new(self.clone()))
    }
}

impl Process for Script {
    fn write(&mut self, bytes: &[u8], _: Instant) -> bool {
        let mut talk = self.0.lock().unwrap();
        for line in str::from_utf8(bytes).unwrap().lines() {
            let line: serde_json::Value = line.parse().unwrap();
            let gist = ["step", "outcome", "type"].into_iter().find_map(|field| line.get(field));
            talk.heard.push(gist.unwrap().to_string().replace('"', ""));
            talk.is_asked = line["type"] == "step";
        }
        true
    }

    fn read(&mut self, bytes: &mut Vec<u8>, _: Instant) -> Heard {
        let mut talk = self.0.lock().unwrap();
        let answer = std::mem::take(&mut talk.is_asked).then(|| talk.answers.pop_front());
        let Some(answer) = answer.flatten() else { return Heard::Nothing };
        bytes.extend([answer as u8, b'\n']);
        Heard::Some
    }

    fn end(self: Box<Self>, _: Duration) -> Remains {
        Remains { errors: "last words".to_owned(), ..Remains::default() }
    }
}

impl Script {
    fn heard(&self) -> String {
        self.0.lock().unwrap().heard.join(" ")
    }
}

/// At speed 0, where Enter has the autopilot make one move.
fn with_bot(desk: &Desk, answers: &str) -> (App, Script) {
    let script = Script::default();
    script.0.lock().unwrap().answers.extend(answers.chars());
    let (typed, program) = ("python3 -u bots/mine.py".to_owned(), "python3".to_owned());
    let command =
        CommandLine { typed, program, arguments: vec!["-u".into(), "bots/mine.py".into()] };
    let flags = Flags {
        bots: vec![Bot::new(command, Duration::from_secs(1), Arc::new(script.clone()))],
        speed: Some(0.0),
        autopilot_speed: Some(0.0),
        record: Some("/game.json".into()),
        ..Flags::default()
    };
    (desk.launch(Some("/room.txt"), flags), script)
}

impl App {
    fn tab_and_step(&mut self, steps: usize) -> &mut Self {
        self.obey(ToggleAutopilot.into());
        self.all((0..steps).map(|_| Proceed))
    }
}

#[test]
fn a_bot_is_started_for_each_game_that_it_drives_and_earns_no_score() {
    let desk = Desk::new();
    let (mut app, script) = with_bot(&desk, "RRRD");
    app.all([ToggleLanes]).wait(1.0);
    assert_eq!(script.heard(), "");
    app.tab_and_step(3).wait(1.0);
    assert_eq!((app.moves().as_str(), app.phase()), ("RRR", Phase::Over));
    assert_eq!(app.cx.bot().unwrap().name(), "mine.py");
    assert!(app.play.session.board().score() > 0 && app.cx.scores().tables.is_empty());
    app.all([Restart]).tab_and_step(1).all([TogglePause, Restart]);
    assert_eq!(script.heard(), "start 0 1 2 died start 0 quit");
    assert!(app.play.books.is_ranked);
}

#[test]
fn a_takeover_is_a_gap_in_its_steps_and_a_rewind_is_a_new_game() {
    let (mut app, script) = with_bot(&Desk::new(), "DDL");
    app.tab_and_step(1).steer("R").tab_and_step(1).all([true, false].map(Rewind)).tab_and_step(1);
    // Its last answer was back into the neck.
    assert_eq!(app.moves(), "DRR");
    assert_eq!(script.heard(), "start 0 2 quit start 2");
}

#[test]
fn a_forfeit_pauses_the_game_until_the_player_starts_the_bot_again() {
    let desk = Desk::new();
    let (mut app, script) = with_bot(&desk, "D?R");
    app.tab_and_step(1).wait(2.0);
    let forfeit = app.play.forfeit.as_ref().unwrap();
    assert_eq!((forfeit.step, &forfeit.lapse), (1, &Lapse::NoMove("?".to_owned())));
    assert_eq!((app.phase(), script.heard().as_str()), (Phase::Paused, "start 0 1"));
    assert!(matches!(&app.logged()[..], [logged] if logged.ends_with("| last words")));
    assert!(desk.text("/game.json").contains("\"quit\""));
    app.all([Proceed, Proceed]);
    assert_eq!((app.moves().as_str(), app.play.forfeit.is_none()), ("DR", true));
    assert_eq!(script.heard(), "start 0 1 start 1");
}

#[test]
fn the_player_can_take_over_from_a_bot_that_is_still_thinking() {
    let desk = Desk::new();
    desk.machine.stuck_jobs.replace(Some(Vec::new()));
    let (mut app, script) = with_bot(&desk, "RD");
    app.tab_and_step(0).wait(0.5);
    assert!(app.play.session.is_preparing() && script.heard().is_empty());
    assert_eq!(app.steer("D").play.session.driver(), Driver::Player);
    desk.machine.free_workers();
    // It is never asked about the position that has passed.
    assert_eq!(app.tab_and_step(1).moves(), "DR");
}

#[test]
fn the_settings_offer_the_bot_among_the_planners_and_never_store_it() {
    let desk = Desk::new();
    let (mut app, _) = with_bot(&desk, "");
    app.all([Intent::Open(Page::Settings), Intent::Change(Setting::Planner, Adjustment::More)]);
    assert!(app.cx.bot().is_none() && app.cx.planner() == PlannerKind::Direct);
    app.obey(Intent::Change(Setting::Planner, Adjustment::Less));
    assert!(app.cx.bot().is_some());
    assert_eq!(desk.double_click().cx.planner(), PlannerKind::Direct);
}

#[test]
fn in_a_match_it_is_started_for_each_round_and_its_forfeit_is_told_with_its_last_words() {
    use crate::ai::versus::Player;
    let desk = Desk::new();
    let (solo, script) = with_bot(&desk, "UL");
    let (versus, bots) = (vec![Player::Human, Player::Bot(0)], solo.cx.flags.bots.clone());
    let mut app = desk.launch(Some("17x15"), Flags { versus, bots, ..Flags::default() });
    assert_eq!(script.heard(), "");
    app.all([MatchIntent::Proceed]).wait(4.0);
    let told = app.logged().concat();
    assert!(
        told.contains("mine.py") && told.contains("step 2") && told.ends_with("last words"),
        "{told}"
    );
    assert!(matches!(app.top().as_a::<Match>(), Some(it) if it.forfeit.is_some()));
    app.all([MatchIntent::Proceed]).wait(0.5);
    assert_eq!(script.heard(), "start 0 1 2 start 0");
}
