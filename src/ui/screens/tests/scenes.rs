//! Every screen and card, on levels with the longest names.

use Intent::*;

use super::*;
use crate::ai::versus::{Player, Rival};
use crate::app::GameIntent::*;
use crate::app::LevelsIntent::*;
use crate::app::RecordsIntent::*;
use crate::app::{ClipIntent, Edit, Flags, JourneyIntent, LevelAction, MatchIntent, Page};
use crate::record::link::Link;
use crate::record::mode::Mode;
use crate::store::Bundled;
use crate::store::Milestone::Chapter;

const NAME: &str = "name: The Winding Way Home Round Mammoth Mountain Wood\n";
/// Two steps right is a meal, and two more a crash.
const ROOM: &str = "*******\n*XH $ *\n*     *\n*     *\n*     *\n*******\n";
/// It has cells behind a door, and others that no loop takes in.
const CUPBOARD: &str =
    "**********\n*v<<< *  *\n*>>>H   $*\n*     ****\n** *  ****\n*     ****\n**********\n";
const DEAD_END: &str = "puzzle: yes\n*******\n*XH  $*\n** ****\n**$****\n*******\n";
/// The only way to the burrow is over the ice.
const COURSE: &str = "*********\n*XH $ I$*\n*    **O*\n*P B ****\n*********\n";

pub(super) type Scene = (&'static str, fn() -> (Desk, App));

fn on(map: &str, speed: f64, play: impl FnOnce(&mut App) -> &mut App) -> (Desk, App) {
    let desk = Desk::new();
    desk.write("/home/levels/long.txt", &format!("{NAME}{map}"));
    desk.write("/home/levels/broken.txt", "*****\n*XH?*\n*****");
    let mut app = desk.start_at("/home/levels/long.txt", speed);
    play(&mut app);
    (desk, app)
}

pub(super) fn paused() -> (Desk, App) {
    on(ROOM, 4.0, |app| app.steer("R").wait(0.375).all([TogglePause]))
}

pub(super) fn running() -> (Desk, App) {
    on(ROOM, 4.0, |app| app.steer("R").wait(0.375))
}

fn after_a_game(intents: &[Intent]) -> (Desk, App) {
    on(ROOM, 0.0, |app| {
        app.steer("RRRR").all([Restart]).steer("RRD").all([Back]).all(intents.to_vec()).wait(0.5)
    })
}

fn bundled(level: &str, play: impl FnOnce(&mut App) -> &mut App) -> (Desk, App) {
    let desk = Desk::new();
    let mut app = desk.start_at(level, 0.0);
    play(&mut app);
    (desk, app)
}

fn from_a_friend(map: &str, moves: &str, play: impl FnOnce(&mut App) -> &mut App) -> (Desk, App) {
    let (_, friends) = on(map, 0.0, |app| app.steer(moves));
    let run = friends.play().books.replay(&friends.play().session);
    bundled(&Link::Run(run).address(""), play)
}

/// The place in the list of the level that can be played.
fn own_level() -> usize {
    Bundled::all().len() + 1
}

fn of_match(first: Player, play: impl FnOnce(&mut App) -> &mut App) -> (Desk, App) {
    let (desk, _) = on(&format!("XH.........\n{}", "...........\n".repeat(9)), 0.0, |app| app);
    let versus = [vec![first], vec![Player::Computer(Rival::Baron); 3]].concat();
    let flags = Flags { versus, target: Some(5), speed: Some(30.0), ..Flags::default() };
    let mut app = desk.launch(Some("/home/levels/long.txt"), flags);
    play(&mut app);
    (desk, app)
}

pub(super) fn welcome_back() -> (Desk, App) {
    let (desk, mut app) = paused();
    app.close();
    let app = desk.start("/room.txt");
    (desk, app)
}

fn broken_level() -> (Desk, App) {
    let (desk, mut app) = paused();
    desk.write("/home/levels/long.txt", &ROOM.replace('$', "?"));
    app.wait(2.0);
    assert!(app.play().broken_level.is_some());
    (desk, app)
}

fn stuck() -> (Desk, App) {
    let gentle = [Change(crate::app::Setting::Gentle, Adjustment::More)];
    let scene = on("******\n*XH  *\n*  ***\n*$ ***\n******", 0.0, |app| {
        app.all(gentle).steer("RR").wait(1.0)
    });
    assert_eq!(scene.1.context().settings.mode, Mode::Gentle);
    scene
}

pub(super) const SCENES: &[Scene] = &[
    ("a newcomer's start", || on(ROOM, 4.0, |app| app)),
    ("welcome back", welcome_back),
    ("running", running),
    ("paused", paused),
    ("rewound", || on(ROOM, 0.0, |app| app.steer("RRD").all([Rewind(true), Rewind(false)]))),
    ("paused with a skip", || on(CUPBOARD, 0.0, |app| app.steer("D").all([TogglePause]))),
    ("autopilot", || on(ROOM, 4.0, |app| app.all([ToggleAutopilot]).wait(1.0))),
    ("paused autopilot", || {
        on(ROOM, 4.0, |app| app.all([ToggleAutopilot]).wait(1.0).all([TogglePause]))
    }),
    ("crashed", || on(ROOM, 0.0, |app| app.steer("U").wait(1.0).steer("DDDDD").wait(2.0))),
    ("stuck", stuck),
    ("the coach", || on(ROOM, 0.0, |app| app.steer("RRRR").wait(1.0).all([AskCoach]).wait(2.0))),
    ("filled", || on(ROOM, 4.0, |app| app.all([Finish]).wait(4.0))),
    ("as full as it gets", || on(CUPBOARD, 4.0, |app| app.all([Finish]).wait(4.0))),
    ("a broken level", broken_level),
    ("quit?", || on(ROOM, 0.0, |app| app.steer("RR").all(intents![TogglePause, Quit]))),
    ("a puzzle", || bundled("last-stop", |app| app.wait(0.25))),
    ("a hint", || bundled("last-stop", |app| app.all([AskCoach]).wait(0.25))),
    ("a lost puzzle", || on(DEAD_END, 0.0, |app| app.steer("RRR").wait(0.25))),
    ("a course", || on(COURSE, 4.0, |app| app.wait(0.25))),
    ("a lost course", || {
        on(&COURSE.replace("P B ", "P B$"), 0.0, |app| {
            app.steer("RRRR").all([ToggleAutopilot]).wait(1.0)
        })
    }),
    ("home", || on(COURSE, 0.0, |app| app.steer("RRRRRD").wait(4.0))),
    ("a friend's course", || from_a_friend(COURSE, "RRRRRD", |app| app)),
    ("a race", || from_a_friend(COURSE, "RRRRRD", |app| app.steer("RRRRRD").wait(4.0))),
    ("a friend's length", || from_a_friend(ROOM, "RRRR", |app| app)),
    ("a race lost", || from_a_friend(ROOM, "RRRR", |app| app.steer("U").steer("DDDD").wait(4.0))),
    ("a GIF in a browser", || {
        let desk = Desk::page();
        let mut app = desk.start_at("last-stop", 0.0);
        app.steer("URDDRURR").wait(4.0).all(intents![Open(Page::Clip), ClipIntent::Made(vec![0])]);
        (desk, app)
    }),
    ("new level", || after_a_game(&[Open(Page::NewLevel)])),
    ("a new snake", || bundled("last-stop", |app| app.steer("URDDRURR").wait(4.0))),
    ("solved with help", || bundled("last-stop", |app| app.all([Finish]).wait(4.0))),
    ("the menu", || after_a_game(&[])),
    ("more", || after_a_game(&[Open(Page::More)])),
    ("endless", || after_a_game(&[Open(Page::Endless)])),
    ("the journey", || after_a_game(&[Open(Page::Journey)])),
    ("more puzzles", || after_a_game(&[Open(Page::MorePuzzles)])),
    ("a rival", || after_a_game(&intents![Open(Page::Journey), JourneyIntent::Visit(27)])),
    ("a rival beaten", || {
        bundled("8x8", |app| app.skip_to_end_of(Chapter(Look::Garden)).play_match().wait(2.0))
    }),
    ("a chapter's end", || {
        bundled("8x8", |app| {
            app.skip_to_end_of(Chapter(Look::Garden)).play_match().all([MatchIntent::Onward])
        })
    }),
    ("make", || after_a_game(&[Open(Page::Make)])),
    ("a level's menu", || {
        after_a_game(&intents![Open(Page::Make), Manage(own_level(), LevelAction::More)])
    }),
    ("rename", || {
        after_a_game(&intents![Open(Page::Make), Manage(own_level(), LevelAction::Rename)])
    }),
    ("daily", || after_a_game(&[Open(Page::Daily)])),
    ("games", || after_a_game(&[Open(Page::Records)])),
    ("no games", || on(ROOM, 0.0, |app| app.all([Open(Page::Records)]))),
    ("scores", || after_a_game(&intents![Open(Page::Records), ShowScores])),
    ("a table", || after_a_game(&intents![Open(Page::Records), ShowScores, ShowTables(0)])),
    ("a replay", || after_a_game(&intents![Open(Page::Records), Watch(1)])),
    ("snakes", || after_a_game(&[Open(Page::Skins)])),
    ("settings", || after_a_game(&[Open(Page::Settings)])),
    ("keys", || after_a_game(&[Open(Page::Keys)])),
    ("help", || after_a_game(&[Open(Page::Help)])),
    ("the editor", || on(CUPBOARD, 0.0, |app| app.all([Open(Page::Editor)]).wait(0.125))),
    ("unsaved", || {
        on(ROOM, 0.0, |app| app.all([Open(Page::Editor), Edit(Edit::ToggleWrap), Back]))
    }),
    ("the lobby", || of_match(Player::Human, |app| app)),
    ("a countdown", || of_match(Player::Human, |app| app.all([MatchIntent::Proceed]).wait(0.5))),
    ("a paused match", || {
        of_match(Player::Human, |app| app.all([MatchIntent::Proceed, MatchIntent::TogglePause]))
    }),
    ("a round's end", || of_match(Player::Human, |app| app.all([MatchIntent::Proceed]).wait(10.0))),
    ("a round's replay", || {
        of_match(Player::Human, |app| {
            app.all([MatchIntent::Proceed]).wait(10.0).all([Open(Page::LastGame)]).wait(10.0)
        })
    }),
    ("a match's end", || of_match(Player::Computer(Rival::Baron), |app| app.wait(90.0))),
];
