//! A game that has a site and no folders: links, and files that are opened and downloaded.

use super::*;
use crate::app::host::Arrival;
use crate::record::link::Link;
use Intent::*;

impl Desk {
    pub fn page() -> Self {
        let desk = Self::new();
        desk.machine.is_page.set(true);
        desk
    }

    pub(super) fn bring<'a>(&self, app: &'a mut App, arrival: Arrival) -> &'a mut App {
        self.machine.arrival.set(Some(arrival));
        app.wait(0.0625)
    }

    pub(super) fn take_download(&self) -> Arrival {
        let (name, bytes) = self.machine.shell.programs().downloads.pop().unwrap();
        Arrival::File { name, bytes }
    }
}

#[test]
fn a_paste_that_the_player_takes_long_to_allow_still_opens() {
    let tab = Desk::page();
    let mut app = tab.double_click();
    tab.machine.shell.programs().clipboard = Some(format!("name: Late\n{ROOM}"));
    tab.machine.stuck_jobs.replace(Some(Vec::new()));
    app.all([Paste]).wait(20.0);
    tab.machine.free_workers();
    assert_eq!(app.wait(0.25).play.level.title(), "Late");
}

#[test]
fn a_link_holds_only_the_level_and_opens_on_another_page_and_by_paste_on_a_desktop() {
    let (desk, friend, desktop) = (Desk::page(), Desk::page(), Desk::new());
    desk.write("/home/levels/den.txt", &format!("// my secret\nlook: pond\n{ROOM}"));
    desk.start("den").all([Back, Copy]);
    let link = desk.clipboard().unwrap();
    assert!(link.starts_with("https://example.org/#level="));
    let text = format!("name: Den\nlook: pond\n\n{ROOM}");
    assert_eq!(Link::find(&link), Ok(Link::Level(text.clone().into())));
    let (mut app, mut other) = (friend.double_click(), desktop.double_click());
    for app in
        [friend.bring(&mut app, Arrival::Link(link.clone())), desktop.paste(&mut other, &link)]
    {
        assert_eq!(app.play.level.level, text.parse().unwrap());
        assert_eq!(app.told(), ["Added Den to your own levels"]);
    }
}

#[test]
fn a_days_link_names_the_day_and_its_puzzle_goes_on_after_a_reload() {
    let desk = Desk::page();
    let mut app = desk.double_click();
    for kind in ["daily", "puzzle"] {
        let link = format!("https://example.org/#{kind}=2027-01-04");
        desk.bring(&mut app, Arrival::Link(link.clone())).all([Copy]);
        assert_eq!(desk.clipboard(), Some(link));
    }
    let made = desk.home().level("daily puzzle 2027-01-04").unwrap();
    app.all(intents![ToggleAutopilot, yes("")]);
    while app.play.session.board().meals() == 0 {
        app.all([Step]).wait(0.0625);
    }
    app.all([LoseFocus]);
    let mut again = desk.double_click();
    let level = &again.all([Continue]).play.level;
    assert_eq!((&level.level, level.day()), (&made.level, made.day()));
}

#[test]
fn a_bad_link_or_file_says_what_is_wrong_and_changes_nothing() {
    let typo = ROOM.replace('$', "?").into_bytes();
    let file = |name: &str, bytes: &[u8]| Arrival::File { name: name.into(), bytes: bytes.into() };
    let desk = Desk::page();
    for (arrival, expected) in [
        (Arrival::Link("#level=eJzL".into()), "This link is damaged"),
        (Arrival::Link(Link::Level(typo.clone()).address("")), "Line 2, column 5: unknown"),
        (file("mine.txt", &typo), "mine.txt: line 2, column 5: unknown"),
        (file("game.json", b"{"), "can't play game.json"),
    ] {
        let mut app = desk.double_click();
        let told = desk.bring(&mut app, arrival).told().concat();
        assert!(told.contains(expected), "{told}");
        assert!(app.play.level.title() == "Seedling" && desk.names_in("/home/levels").is_empty());
    }
}

#[test]
fn a_level_and_a_replay_that_are_downloaded_open_elsewhere() {
    let (desk, friend) = (Desk::page(), Desk::page());
    desk.write("/home/levels/den.txt", ROOM);
    let (mut app, mut other) = (desk.start("den"), friend.double_click());
    app.steer("R").wait(2.0).open_levels().action("den", LevelAction::Download);
    assert_eq!(friend.bring(&mut other, desk.take_download()).play.level.title(), "den");
    app.all(intents![Back, Open(Page::Records), DownloadGame(0)]);
    let shown = friend.bring(&mut other, desk.take_download()).top();
    assert!(
        matches!(shown.as_a::<Viewer>(), Some(it) if it.reel.game().unwrap().replay().length() == 3)
    );
    app.all(intents![DeleteGame(0), yes("")]);
    assert!(desk.names_in("/home/replays").is_empty());
}

#[test]
fn a_link_or_a_file_asks_before_it_takes_the_place_of_an_unsaved_drawing() {
    let replay = include_bytes!("../../../tests/data/golden-replay.json");
    let arrival = |number| match number {
        0 => Arrival::Link("#daily=2027-01-01".into()),
        _ => Arrival::File { name: "game.json".into(), bytes: replay.into() },
    };
    for number in 0..2 {
        let desk = Desk::page();
        let mut app = desk.double_click();
        app.all([Quit, Open(Page::Editor), Intent::Edit(crate::app::Edit::TogglePuzzle), Close]);
        desk.bring(&mut app, arrival(number)).all([Answer(super::Response::Cancel)]);
        assert!(app.top().as_a::<EditorScreen>().is_some() && app.play.level.day().is_none());
        desk.bring(&mut app, arrival(number));
        assert_eq!(app.question().cloned(), Some(Question::Unsaved(Departure::Open)));
        app.all([yes(""), Answer(super::Response::Otherwise)]);
        assert_eq!(desk.names_in("/home/levels").len(), 1);
        let is_open = match app.screens() {
            [] => app.play.level.day().is_some(),
            shown => shown.len() == 1 && app.top().as_a::<Viewer>().is_some(),
        };
        assert!(is_open && !app.has_quit());
    }
}

#[test]
fn losing_the_focus_keeps_a_draft_and_an_autopilots_game_at_once() {
    let desk = Desk::page();
    let mut app = desk.start_at("8x8", 30.0);
    app.all([ToggleAutopilot]).wait(1.0).all([LoseFocus]);
    assert_eq!(desk.double_click().all([Continue]).moves(), app.moves());
    app.all(intents![
        TogglePause,
        Open(Page::Editor),
        Intent::Edit(crate::app::Edit::ToggleWrap),
        LoseFocus,
    ]);
    assert_eq!(desk.names_in("/home/drafts").len(), 1);
}

#[test]
fn a_long_game_on_a_page_is_saved_only_when_a_slow_frame_would_go_unseen() {
    let desk = Desk::page();
    let mut app = desk.start("40x40");
    let saved = || desk.saved_text().len();
    let early = (app.all([Finish]).wait(7.0), saved()).1;
    assert!((20_000..50_000).contains(&early), "{early}");
    app.all([LoseFocus]);
    assert!(saved() > 60_000);
}

#[test]
fn a_link_that_differs_only_in_name_or_scenery_opens_as_it_was_sent() {
    let desk = Desk::page();
    let mut app = desk.double_click();
    let sent = [("Den", "pond", "Den"), ("Lair", "pond", "Lair"), ("Den", "night", "Den 2")];
    for (name, look, title) in [sent, sent].concat() {
        let link = Link::Level(format!("name: {name}\nlook: {look}\n{ROOM}").into());
        let level = &desk.bring(&mut app, Arrival::Link(link.address(""))).play.level;
        assert_eq!((level.title().as_str(), level.level.look().name()), (title, look));
    }
    assert_eq!(desk.names_in("/home/levels"), ["den-2.txt", "den.txt", "lair.txt"]);
}

#[test]
fn a_drawing_that_cannot_be_played_gets_no_link_and_the_next_start_says_so_plainly() {
    use crate::app::Edit::{Lift, Pick, Press, Save};
    let desk = Desk::page();
    desk.write("/home/levels/den.txt", &format!("name: Den\n{ROOM}"));
    let mut app = desk.start("den");
    let half_a_pair = [Pick(brush::Tool::Portal), Press { erases: false }, Lift, Save];
    app.all([Open(Page::Editor)]).all(half_a_pair.map(Intent::Edit)).all([Copy]);
    assert_eq!(app.told(), ["It can't be played yet: portal 1 has no twin"]);
    assert_eq!(desk.clipboard(), None);
    assert_eq!(
        desk.double_click().told(),
        ["Den isn't finished yet. To go on drawing, open it from your own levels."]
    );
}
