//! Back up and Restore, on a desktop and in a browser.

use super::*;
use Intent::*;

const LAST_STOP_AT_PAR: &str = "URDDRURR";

#[test]
fn a_backup_from_a_browser_whose_storage_is_full_has_the_stars_and_opens_on_a_desktop() {
    let (page, desktop) = (Desk::page(), Desk::new());
    page.write("/home/settings.toml", "theme = 'paper'");
    page.disk.files().failures = u64::MAX;
    page.start("last-stop").steer(LAST_STOP_AT_PAR).all([Back, BackUp]);
    let (name, zip) = page.machine.shell.programs().downloads.pop().unwrap();
    assert_eq!(name, "smart-snake-backup-2027-01-01.zip");

    let mut app = desktop.start("last-stop");
    assert!(app.all([Back, Restore]).told()[0].starts_with("Put your backup in /downloads"));
    desktop.disk.files().bytes.insert(Path::new("/downloads").join(name), zip);
    app.all([BackUp]).cx.messages.clear();
    assert_eq!(desktop.names_in("/downloads").len(), 2);
    app.all([Restore, Answer(super::Response::Otherwise), yes("")]);
    assert_eq!(app.told(), ["You have everything in that backup already."]);
    assert_eq!(app.all([Restore, yes("")]).told(), ["Restored 1 score and 1 setting."]);
    assert_eq!((app.play.books.stars_earned(), app.cx.settings.theme), (3, "paper"));
}

#[test]
fn a_bad_backup_that_is_dropped_on_the_page_is_named_and_changes_nothing() {
    let page = Desk::page();
    let mut app = page.double_click();
    let before = page.disk.files().bytes.clone();
    page.bring(&mut app, Arrival::File { name: "mine.zip".into(), bytes: b"PK\x03\x04".into() });
    assert_eq!(
        app.told(),
        ["can't restore mine.zip: it is damaged, or was cut short. Nothing was changed."]
    );
    assert_eq!(page.disk.files().bytes, before);
}

#[test]
fn a_browser_suggests_a_backup_once_between_games_when_there_is_something_to_lose() {
    for (desk, is_page) in [(Desk::page(), true), (Desk::new(), false)] {
        let mut app = desk.start("last-stop");
        assert!(app.offer().is_none() && app.steer(LAST_STOP_AT_PAR).wait(1.0).offer().is_none());
        assert_eq!(matches!(app.all([NextLevel]).offer(), Some(Offer::Backup)), is_page);
        app.all([GainFocus, Continue]);
        assert_eq!(desk.machine.shell.programs().downloads.len(), usize::from(is_page));
        assert!(app.offer().is_none() && desk.double_click().offer().is_none());
    }
}

#[test]
fn the_suggestion_of_a_backup_neither_hides_a_challenge_nor_follows_another_offer() {
    let page = Desk::page();
    page.start("last-stop").steer(LAST_STOP_AT_PAR).wait(1.0).all([Intent::Share]).close();
    let mut app = page.double_click();
    assert!(matches!(app.offer(), Some(Offer::Stop(_))));
    assert!(app.all([Continue]).wait(1.0).offer().is_none());
    app.close();
    assert!(page.start(&page.clipboard().unwrap()).wait(1.0).offer().is_none());
    assert!(matches!(page.start("8x8").offer(), Some(Offer::Backup)));
}

#[test]
fn whatever_is_picked_for_restore_is_read_as_a_backup() {
    let page = Desk::page();
    let mut app = page.double_click();
    let file = Arrival::File { name: "scores.json".into(), bytes: b"{}".into() };
    let told = page.bring(app.all([Back, Restore]), file).told();
    assert!(told[0].starts_with("can't restore scores.json"), "{told:?}");
}

#[test]
fn a_match_that_was_backed_up_and_then_given_up_does_not_come_back() {
    let page = Desk::page();
    let mut app = page.start("12x12");
    app.all(intents![Open(Page::Versus), MatchIntent::Proceed]).wait(2.5).all([LoseFocus, BackUp]);
    let (name, bytes) = page.machine.shell.programs().downloads.pop().unwrap();
    assert_eq!(page.home().replays(&[Shelf::Saved]).len(), 1);
    app.all([Back, yes("")]);
    page.bring(&mut app, Arrival::File { name, bytes });
    assert_eq!(page.home().replays(&[Shelf::Saved]).len(), 0);
}
