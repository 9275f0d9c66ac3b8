//! Chores in the level list: duplicating, renaming, deleting and bringing back.

use super::*;
use crate::app::LevelAction;
use crate::app::lists::Owner;

const DEN: &str = "/home/levels/den.txt";

fn desk_with_den() -> Desk {
    let desk = Desk::new();
    desk.write(DEN, &format!("// by Ann\nname: Den\n{ROOM}"));
    desk
}

impl App {
    pub(super) fn open_levels(&mut self) -> &mut Self {
        self.all([Intent::Open(Page::Levels)]).wait(0.125)
    }

    fn level_list(&self) -> &LevelList {
        let list: &LevelList = self.top().as_a().unwrap();
        list
    }

    pub(super) fn action(&mut self, stem: &str, action: LevelAction) -> &mut Self {
        let place = self.level_list().entries.iter().position(|it| it.listed.stem == stem);
        self.all([Manage(place.unwrap(), action)])
    }

    fn undo_deletion(&mut self) -> &mut Self {
        self.action("classic", LevelAction::Undo)
    }

    /// The selected tile's stem, title and owner.
    fn selected_level(&self) -> (&str, String, Owner) {
        let entry = &self.level_list().entries[self.level_list().current];
        (&entry.listed.stem, entry.title(), entry.owner)
    }
}

#[test]
fn duplicates_keep_comments_get_free_names_and_are_selected() {
    let desk = desk_with_den();
    let mut app = desk.double_click();
    app.open_levels().action("den", LevelAction::Duplicate).action("den", LevelAction::Duplicate);
    assert_eq!(app.selected_level(), ("den-copy-2", "Den copy 2".into(), Owner::Player));
    assert_eq!(
        desk.text("/home/levels/den-copy.txt"),
        format!("// by Ann\nname: Den copy\n{ROOM}")
    );
    app.action("classic", LevelAction::Duplicate);
    assert_eq!(app.selected_level(), ("classic-copy", "Classic copy".into(), Owner::Player));
}

#[test]
fn a_rename_keeps_the_comments_the_scores_and_an_original_in_another_encoding() {
    let text = |name: &str| format!("// by Ann\nname: {name}\n{ROOM}").replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{FEFF}{}", text("Den")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let desk = Desk::new();
    desk.disk.files().bytes.insert(DEN.into(), utf16.clone());
    let mut app = desk.start("den");
    app.steer("R").wait(2.0).open_levels().action("den", LevelAction::Rename).all([yes("  ")]);
    assert!(app.asking().unwrap().is_refused);
    app.all([yes("Höhle")]);
    assert_eq!(desk.names_in("/home/levels"), ["den.txt.original-1", "höhle.txt"]);
    assert_eq!(desk.text("/home/levels/höhle.txt"), text("Höhle"));
    assert_eq!(desk.disk.files().bytes[Path::new("/home/levels/den.txt.original-1")], utf16);
    assert!(app.told()[0].ends_with("kept as /home/levels/den.txt.original-1"));
    app.all(intents![Intent::Back, Restart]);
    assert_eq!(app.play.books.best(&app.play.session), Some(3));
}

#[test]
fn the_game_in_play_goes_on_through_a_rename_and_is_reopened_by_its_new_name() {
    let desk = desk_with_den();
    let mut app = desk.start_at(DEN, 0.0);
    app.steer("RR").all([TogglePause]).open_levels().action("den", LevelAction::Rename);
    app.all([yes("Lair"), Intent::Back]).wait(1.0);
    assert_eq!((app.moves(), app.play.level.title()), ("RR".into(), "Lair".into()));
    assert!(app.play.broken_level.is_none());
    app.close();
    assert_eq!(desk.double_click().play.level.title(), "Lair");
}

#[test]
fn namesakes_keep_their_own_files_and_are_told_apart() {
    let desk = desk_with_den();
    desk.write("/home/levels/lair.txt", ROOM);
    let mut app = desk.double_click();
    app.open_levels().action("den", LevelAction::Rename).all([yes("Lair")]);
    assert_eq!(desk.text("/home/levels/lair.txt"), ROOM);
    let namesakes = app.level_list().entries.iter().filter(|entry| entry.has_namesake);
    let details: Vec<String> =
        namesakes.map(|it| crate::text::pages::detail(it, &ROOM.parse().unwrap())).collect();
    assert_eq!(details, ["lair.txt", "lair-2.txt"]);
    app.action("lair-2", LevelAction::Rename).all([yes("Classic")]);
    assert_eq!(desk.names_in("/home/levels"), ["classic-2.txt", "lair.txt"]);
}

#[test]
fn a_bundled_level_is_not_deleted_and_a_new_name_goes_to_a_copy() {
    let desk = Desk::new();
    let original = include_str!("../../../assets/levels/classic.txt");
    desk.write("/assets/classic.txt", original);
    let mut app = desk.double_click();
    app.open_levels().action("classic", LevelAction::Delete);
    assert_eq!(app.told(), ["You can't delete Classic: it comes with the game"]);
    app.action("classic", LevelAction::Rename);
    assert_eq!(
        app.question().cloned(),
        Some(Question::Name("Classic copy".into(), Naming::SaveAs))
    );
    app.all([yes("Mine")]);
    assert_eq!(app.selected_level(), ("mine", "Mine".into(), Owner::Player));
    assert_eq!(desk.text("/assets/classic.txt"), original);
}

#[test]
fn deleted_levels_come_back_latest_first_even_after_a_crash() {
    let desk = desk_with_den();
    let den = desk.text(DEN);
    desk.write("/home/levels/broken.txt", "no map");
    desk.double_click()
        .open_levels()
        .action("den", LevelAction::Delete)
        .action("broken", LevelAction::Delete);
    assert_eq!(desk.names_in("/home/levels/deleted"), ["0001-den.txt", "0002-broken.txt"]);
    let mut app = desk.double_click();
    app.open_levels().undo_deletion();
    assert_eq!(desk.names_in("/home/levels"), ["broken.txt"]);
    app.undo_deletion();
    assert_eq!((app.selected_level().0, desk.text(DEN)), ("den", den));
    assert_eq!(app.undo_deletion().told(), ["There is no deleted level to bring back"]);
}

#[test]
fn undo_neither_replaces_nor_hides_a_newer_file() {
    for newer in [DEN, "/home/levels/Den.nsnake"] {
        let desk = desk_with_den();
        let mut app = desk.double_click();
        app.open_levels().action("den", LevelAction::Delete);
        desk.write(newer, ROOM);
        assert_eq!(app.undo_deletion().selected_level(), ("den-2", "Den".into(), Owner::Player));
        assert_eq!(desk.text(newer), ROOM);
        assert!(app.told()[0].contains("as den-2.txt"));
    }
}

#[test]
fn deleting_the_level_in_play_asks_keeps_its_game_and_leads_to_the_default_until_it_is_undone() {
    let desk = desk_with_den();
    let mut app = desk.start_at("den", 0.0);
    app.steer("RR").all([TogglePause]).open_levels().action("den", LevelAction::Delete);
    assert!(matches!(
        app.question().cloned(),
        Some(Question::DeleteInPlay { is_saved: Some(true), .. })
    ));
    assert_eq!(app.all([Intent::Answer(Response::Cancel)]).play.level.name, "Den");
    app.action("den", LevelAction::Delete).all([yes("")]);
    let mut next = desk.double_click();
    assert_eq!((next.play.level.title(), next.told().len()), ("Classic".into(), 0));
    assert_eq!(next.all([Intent::Continue]).moves(), "RR");
    assert_eq!(app.play.level.title(), "Classic");
    app.undo_deletion();
    assert_eq!((app.play.level.title(), &*app.cx.settings.last_level), ("Den".into(), "den"));
}

#[test]
fn a_bundled_level_is_restored_from_either_folder_and_undo_puts_the_file_back() {
    for file in ["/home/levels/classic.txt", "/assets/classic.txt"] {
        let desk = Desk::new();
        desk.write(file, ROOM);
        let mut app = desk.start("classic");
        app.open_levels().action("classic", LevelAction::Delete).all([yes("")]);
        assert_eq!(app.selected_level(), ("classic", "Classic".into(), Owner::Game));
        assert_eq!(app.play.level.level, desk.home().built_in_default().unwrap().level);
        assert_eq!(desk.text("/home/levels/deleted/0001-classic.txt"), ROOM);
        assert!(app.told()[0].starts_with("Restored the original Classic"));
        app.undo_deletion();
        assert_eq!((app.selected_level().2, desk.text(file)), (Owner::Changed, ROOM.into()));
        assert_eq!(app.play.level.level.width(), 6);
    }
}

#[test]
fn a_level_beside_the_program_is_renamed_in_place_and_one_with_no_map_by_its_file() {
    let desk = Desk::new();
    desk.write("/assets/den.txt", ROOM);
    desk.write("/home/levels/notes.txt", "no map");
    let mut app = desk.double_click();
    app.open_levels().action("den", LevelAction::Rename).all([yes("Lair")]);
    assert_eq!(app.selected_level(), ("den", "Lair".into(), Owner::Player));
    app.action("notes", LevelAction::Rename).all([yes("To do")]);
    assert_eq!(desk.text("/home/levels/to-do.txt"), "no map");
}

#[test]
fn no_failure_of_the_disk_loses_a_level() {
    for (file, failures) in
        [DEN, "/assets/den.txt"].into_iter().flat_map(|file| (0..64).map(move |it| (file, it)))
    {
        let desk = Desk::new();
        desk.write(file, &format!("// by Ann\n{ROOM}"));
        let mut app = desk.start("/room.txt");
        app.all([Intent::Open(Page::Levels)]);
        desk.disk.files().failures = failures;
        app.action("den", LevelAction::Delete).undo_deletion();
        let last = app.level_list().entries.len() - 1;
        app.all(intents![Manage(last, LevelAction::Rename), yes("Lair")]);
        let files = desk.disk.files();
        let is_kept = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).contains("// by Ann");
        assert!(files.bytes.values().any(is_kept), "{file} {failures:b}");
    }
}

#[test]
fn the_menu_offers_what_suits_its_level_and_back_closes_only_it() {
    use LevelAction::*;
    let desk = desk_with_den();
    let mut app = desk.double_click();
    let menu = |app: &App| app.level_list().menu.as_ref().map(|menu| menu.actions.clone());
    app.open_levels().action("den", More);
    assert_eq!(
        menu(&app).unwrap(),
        [Edit, Duplicate, Rename, Share, Copy, Delete, Paste, OpenFolder]
    );
    app.action("den", Delete).action("classic", More);
    assert_eq!(menu(&app).unwrap(), [Edit, Duplicate, Share, Copy, Paste, Undo, OpenFolder]);
    assert_eq!(menu(app.all([Intent::Back])), None);
}

#[test]
fn the_folder_is_shown_or_else_named() {
    let desk = Desk::new();
    let mut app = desk.double_click();
    app.open_levels().action("classic", LevelAction::OpenFolder);
    assert_eq!(desk.machine.shell.programs().folders_shown, [Path::new("/home/levels")]);
    desk.machine.shell.programs().is_broken = true;
    assert!(
        app.action("classic", LevelAction::OpenFolder).wait(0.125).told()[0]
            .starts_with("No file manager")
    );
}
