//! Levels that go to a chat through the clipboard, and come from one.

use super::*;
use crate::app::LevelAction;
use crate::rules::level::{Level, MAX_FILE_BYTES};

impl Desk {
    pub(super) fn clipboard(&self) -> Option<String> {
        self.machine.shell.programs().clipboard.clone()
    }

    pub(super) fn paste<'a>(&self, app: &'a mut App, text: &str) -> &'a mut App {
        self.machine.shell.programs().clipboard = Some(text.to_owned());
        app.all([Intent::Paste]).wait(0.0625)
    }
}

#[test]
fn a_copy_is_fenced_and_has_no_spaces_to_lose_from_the_board_the_list_and_the_editor() {
    let expected = "```\nname: Den\n******\n*XH.$*\n*....*\n*....*\n*....*\n******\n```\n";
    let desk = Desk::new();
    desk.write("/home/levels/den.txt", ROOM);
    let take = || desk.machine.shell.programs().clipboard.take();
    assert!(desk.start("den").all([Intent::Copy]).wait(0.0625).told()[0].starts_with("Copied Den"));
    assert_eq!(take().unwrap(), expected);
    desk.start("classic").open_levels().action("den", LevelAction::Copy);
    assert_eq!(take().unwrap(), expected);
    desk.start("den").all([Intent::Open(Page::Editor), Intent::Copy]);
    assert_eq!(take().unwrap(), expected);
    desk.start("den").steer("R").all([Intent::Copy]);
    assert_eq!(take(), None);
}

#[test]
fn a_friend_who_has_the_level_already_gets_no_second_file() {
    let (desk, friend) = (Desk::new(), Desk::new());
    desk.double_click().all([Intent::Copy]);
    let mut app = friend.start("/room.txt");
    let told = friend.paste(&mut app, &desk.clipboard().unwrap()).told();
    assert_eq!(told, ["You have this level already, as Seedling"]);
    assert_eq!(app.play.level.source, "seedling");
    assert!(friend.names_in("/home/levels").is_empty());
}

#[test]
fn a_paste_plays_at_once_and_is_kept_once_without_the_talk_round_it() {
    let desk = Desk::new();
    let mut app = desk.double_click();
    let post =
        format!("Run:\n```sh\ncargo run\n```\nThen:\nspeed: 9\n```text\n// by Ann\n{ROOM}```\nBye");
    desk.paste(app.open_levels(), &post);
    assert!(app.screens.is_empty());
    assert_eq!(app.told(), ["Added Pasted level to your own levels"]);
    let file = desk.text("/home/levels/pasted-level.txt");
    assert_eq!(file, format!("speed: 9\nname: Pasted level\n// by Ann\n{ROOM}"));
    desk.paste(&mut app, &format!("speed: 9\n{ROOM}"));
    for _ in 0..2 {
        desk.paste(&mut app, &format!("name: Classic\n{ROOM}"));
    }
    assert_eq!(desk.names_in("/home/levels"), ["classic-2.txt", "pasted-level.txt"]);
    assert_eq!(desk.double_click().play.level.title(), "Classic 2");
}

#[test]
fn a_bad_paste_says_what_is_wrong_and_changes_nothing() {
    let typo = ROOM.replace('$', "?");
    let cases = [
        (typo.clone(), "Line 2, column 5: unknown character '?'"),
        (format!("Look:\n\n```\n{typo}```"), "Line 5, column 5: unknown character '?'"),
        ("see you at noon".to_owned(), "There is no map on the clipboard"),
        (String::new(), "There is no map on the clipboard"),
        ("*".repeat(MAX_FILE_BYTES + 1), "too long for a level"),
    ];
    let desk = Desk::new();
    for (text, expected) in cases {
        let mut app = desk.double_click();
        let told = desk.paste(&mut app, &text).told().concat();
        assert!(told.contains(expected), "{told}");
        assert_eq!(app.play.level.title(), "Seedling");
    }
    let told = |intent: Intent| desk.double_click().all([intent]).wait(0.0625).told().concat();
    desk.machine.shell.programs().clipboard = None;
    assert!(told(Intent::Paste).starts_with("There is no text on the clipboard"));
    desk.machine.shell.programs().is_broken = true;
    assert_eq!(
        [Intent::Copy, Intent::Paste].map(told),
        ["The clipboard can't be used: no desktop"; 2]
    );
    assert!(desk.names_in("/home/levels").is_empty());
}

#[test]
fn a_paste_plays_even_if_it_cannot_be_saved() {
    let desk = Desk::new();
    let mut app = desk.double_click();
    desk.disk.files().failures = u64::MAX;
    assert!(desk.paste(&mut app, ROOM).told()[0].starts_with("The storage is full"));
    assert_eq!(app.play.level.level, ROOM.parse::<Level>().unwrap());
}

#[test]
fn a_slow_paste_leaves_a_running_game_alone_and_a_hung_one_is_given_up() {
    let desk = Desk::new();
    let mut app = desk.double_click();
    desk.machine.stuck_jobs.replace(Some(Vec::new()));
    assert!(desk.paste(&mut app, ROOM).wait(3.5).told()[0].contains("doesn't answer"));
    desk.machine.free_workers();
    assert!(
        app.wait(0.125).play.level.title() == "Seedling"
            && desk.names_in("/home/levels").is_empty()
    );
    desk.machine.stuck_jobs.replace(Some(Vec::new()));
    desk.paste(&mut app, ROOM).all([Proceed]);
    desk.machine.free_workers();
    assert_eq!(
        (app.wait(0.125).phase(), app.play.level.title()),
        (Phase::Running, "Seedling".into())
    );
    assert_eq!(desk.names_in("/home/levels"), ["pasted-level.txt"]);
}
