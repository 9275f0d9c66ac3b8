//! The editor saves to the right file, and loses nothing that is in it or on its way there.

use Intent::{Back, Continue, Open, PutAway};

use super::*;
use crate::app::brush::{Axis, Form, Tool};
use crate::app::editor::EditorScreen;
use crate::rules::grid::Cell;

const HEADING: &str = "My Room\n// Mind the corner\nmood: calm\n\n";
const SAVE: Intent = Intent::Edit(Edit::Save);
const OTHERWISE: Intent = Intent::Answer(Response::Otherwise);

fn with_wall(map: &str) -> String {
    map.replace("*    *\n******", "**   *\n******")
}

impl App {
    fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) -> &mut Self {
        self.all(edits.into_iter().map(Intent::Edit))
    }

    fn draw_wall(&mut self) -> &mut Self {
        self.edit([
            Edit::Pick(Tool::Wall),
            Edit::Point(Cell::new(1, 4)),
            Edit::Press { erases: false },
            Edit::Lift,
        ])
    }

    fn screen(&self) -> &EditorScreen {
        let screen: &EditorScreen = self.top().as_a().unwrap();
        screen
    }
}

fn editing_room() -> (Desk, App) {
    let desk = Desk::new();
    desk.write("/room.txt", &format!("{HEADING}{ROOM}"));
    let mut app = desk.start("/room.txt");
    app.all([Open(Page::Editor)]).draw_wall();
    (desk, app)
}

const NEW_ENDLESS: Intent = Intent::Answer(Response::Kind(crate::rules::level::Kind::Endless));

fn save_new_level(desk: &Desk, name: &str) -> App {
    let mut app = desk.start("classic");
    app.all([Open(Page::NewLevel), NEW_ENDLESS, SAVE, yes(name)]);
    app
}

#[test]
fn a_level_opened_by_path_is_saved_there_with_all_that_it_said() {
    let (desk, mut app) = editing_room();
    app.all([SAVE, Back]);
    assert_eq!(desk.text("/room.txt"), format!("{HEADING}{}", with_wall(ROOM)));
    assert!(desk.names_in("/home/levels").is_empty() && app.screens.is_empty());
    assert_eq!(app.play.level.level.arena().len(), 15);
}

#[test]
fn a_shape_shows_while_it_is_dragged_and_escape_takes_it_back_without_leaving() {
    let (_, mut app) = editing_room();
    let before = app.screen().editor.drawing().clone();
    app.edit([Edit::PickForm(Form::Line), Edit::ToggleMirror(Axis::LeftRight)]);
    app.edit([Edit::Point(Cell::new(1, 2)), Edit::Press { erases: false }]);
    app.edit([Edit::Move(Direction::Down)]);
    assert_eq!(app.screen().editor.drawing().rows()[2..4], ["**  **", "**  **"]);
    app.all([Back]).edit([Edit::Move(Direction::Right), Edit::Lift]);
    assert_eq!((app.screen().editor.drawing(), app.question()), (&before, None));
}

#[test]
fn the_snake_is_drawn_freehand_and_picking_a_shape_puts_it_down() {
    let (_, mut app) = editing_room();
    let mut after = |edit: Edit| {
        let brush = app.edit([edit]).screen().brush();
        (brush.tool, brush.form)
    };
    assert_eq!(after(Edit::PickForm(Form::Fill)), (Tool::Wall, Form::Fill));
    assert_eq!(after(Edit::Pick(Tool::Snake)), (Tool::Snake, Form::Pencil));
    assert_eq!(after(Edit::PickForm(Form::Line)), (Tool::Wall, Form::Line));
}

#[test]
fn each_surprise_is_a_new_playable_map_and_no_number_of_them_loses_the_work_before() {
    let (desk, mut app) = editing_room();
    let drawing = |app: &App| app.screen().editor.drawing().clone();
    let mut seen = vec![drawing(&app)];
    for last in 0..250 {
        seen.push(drawing(app.edit([Edit::Surprise])));
        assert!(seen[last].tiles != seen[last + 1].tiles && app.screen().editor.level().is_ok());
    }
    assert_eq!(app.screen().name(), "My Room");
    assert_eq!(desk.text("/room.txt"), format!("{HEADING}{ROOM}"));
    assert_eq!(drawing(app.edit([Edit::Undo])), seen[249]);
    assert_eq!(drawing(app.edit([Edit::Undo; 20])), seen[0]);
}

#[test]
fn save_as_makes_a_copy_and_later_saves_go_to_it() {
    let (desk, mut app) = editing_room();
    app.edit([Edit::SaveAs]).all([yes("Other")]).edit([Edit::Speed(Adjustment::More), Edit::Save]);
    assert_eq!(desk.text("/room.txt"), format!("{HEADING}{ROOM}"));
    let copy = desk.text("/home/levels/other.txt");
    assert!(copy.starts_with("Other\nspeed: 8\n// Mind the corner"), "{copy}");
}

#[test]
fn a_change_made_outside_is_overwritten_only_when_asked() {
    let outside = format!("// Theirs\n{}", ROOM.replace('$', "#"));
    for (answer, is_overwritten, copies) in
        [(Intent::Answer(Response::Cancel), false, 0), (yes(""), false, 1), (OTHERWISE, true, 0)]
    {
        let (desk, mut app) = editing_room();
        desk.write("/room.txt", &outside);
        assert_eq!(
            app.all([SAVE]).question().cloned(),
            Some(Question::ChangedOutside("/room.txt".into()))
        );
        app.obey(answer);
        assert_eq!(desk.text("/room.txt") != outside, is_overwritten);
        assert!(desk.text("/room.txt").contains("// Theirs"));
        assert_eq!(desk.names_in("/home/levels").len(), copies);
    }
}

#[test]
fn a_rename_renames_the_file_but_never_onto_another() {
    let desk = Desk::new();
    save_new_level(&desk, "Taken");
    let mut app = save_new_level(&desk, "First");
    for (name, files) in [
        ("Second", ["second.txt", "taken.txt"]),
        ("taken", ["taken-2.txt", "taken.txt"]),
        ("TAKEN", ["taken-2.txt", "taken.txt"]),
    ] {
        app.edit([Edit::Rename]).all([yes(name), SAVE]);
        assert_eq!(desk.names_in("/home/levels"), files);
        assert_eq!(desk.double_click().play.level.name, name);
    }
}

#[test]
fn no_two_levels_share_a_file_and_none_hides_a_size_or_a_command() {
    let desk = Desk::new();
    let names = [
        ("???", "level"),
        ("!!!", "level-2"),
        ("My level", "my-level"),
        ("My level", "my-level-2"),
        ("10x10", "10x10-level"),
        ("08X8", "08x8-level"),
        ("Bench", "bench-level"),
        ("../x", "x"),
        ("C:\\y", "c-y"),
        ("CON", "con-level"),
        ("Com1", "com1-level"),
        ("第一关", "第一关"),
        ("Ann's Maze", "anns-maze"),
    ];
    names.iter().for_each(|(name, _)| _ = save_new_level(&desk, name));
    for (name, stem) in names {
        assert_eq!(desk.home().level(&format!("/home/levels/{stem}.txt")).unwrap().name, name);
    }
    assert_eq!(desk.home().level("10x10").unwrap().level.goal(), 100);
    assert_eq!(
        desk.start("classic").all([Open(Page::NewLevel), NEW_ENDLESS]).screen().name(),
        "My level 3"
    );
}

#[test]
fn a_bundled_level_is_replaced_or_joined_and_its_asset_is_left_alone() {
    for (answer, file) in [(yes(""), "classic.txt"), (OTHERWISE, "classic-2.txt")] {
        let desk = Desk::new();
        desk.write("/assets/classic.txt", &format!("Classic\n{ROOM}"));
        desk.start("classic").all([Open(Page::Editor)]).draw_wall().all([SAVE, answer]);
        assert_eq!(desk.names_in("/home/levels"), [file]);
        assert!(desk.text("/assets/classic.txt").ends_with(ROOM));
    }
}

#[test]
fn a_level_that_cannot_be_played_is_mended_in_its_own_file() {
    let desk = Desk::new();
    desk.write("/home/levels/stuck.nsnake", "// Keep me\n*****\n*H* *\n*** *\n*   *\n*****\n");
    let mut app = desk.start("classic");
    let last = desk.home().levels().len() - 1;
    app.all(intents![Open(Page::Levels), Manage(last, LevelAction::Edit)]);
    app.edit([
        Edit::Point(Cell::new(2, 1)),
        Edit::Press { erases: true },
        Edit::Move(Direction::Down),
        Edit::Save,
    ]);
    app.all(intents![Back, Choose(last)]);
    assert_eq!((app.screens.len(), desk.names_in("/home/levels").len()), (0, 1));
    assert!(desk.text("/home/levels/stuck.nsnake").starts_with("// Keep me\n*****\n*H  *"));
}

#[test]
fn a_draft_outlasts_a_signal_or_a_crash_and_is_saved_where_it_belongs() {
    for is_crash in [false, true] {
        let (desk, mut app) = editing_room();
        if is_crash {
            _ = app.wait(1.0)
        } else {
            _ = app.close()
        }
        let mut app = desk.start("classic");
        assert!(matches!(app.offer(), Some(Offer::Draft(draft)) if draft.name == "My Room"));
        assert!(app.all([Continue]).screen().editor.has_unsaved_work());
        assert_eq!(desk.names_in("/home/drafts").len(), 1);
        app.obey(SAVE);
        assert_eq!(desk.text("/room.txt"), format!("{HEADING}{}", with_wall(ROOM)));
        assert!(desk.double_click().offer().is_none());
    }
}

#[test]
fn closing_asks_about_unsaved_work_and_closing_again_leaves_it_as_a_draft() {
    let (desk, mut app) = editing_room();
    assert!(!app.all([Intent::Close]).has_quit() && app.all([Intent::Close]).has_quit());
    assert!(matches!(desk.double_click().offer(), Some(Offer::Draft(_))));
}

#[test]
fn no_insisting_quits_while_the_draft_cannot_be_written() {
    let (desk, mut app) = editing_room();
    desk.disk.files().failures = u64::MAX;
    assert!(!app.all(vec![Intent::Close; 4]).has_quit());
    assert_eq!(app.question().cloned(), Some(Question::NoDraft));
    assert!(app.all([OTHERWISE]).has_quit());
}

#[test]
fn a_draft_still_knows_when_its_file_has_changed() {
    let (desk, mut app) = editing_room();
    app.close();
    desk.write("/room.txt", ROOM);
    assert!(matches!(
        desk.double_click().all([Continue, SAVE]).question().cloned(),
        Some(Question::ChangedOutside(_))
    ));
}

#[test]
fn a_draft_that_is_put_away_becomes_a_level_and_one_discarded_or_undone_goes() {
    let (desk, mut app) = editing_room();
    app.close();
    desk.double_click().obey(PutAway);
    assert_eq!(desk.text("/home/levels/my-room.txt"), format!("{HEADING}{}", with_wall(ROOM)));
    assert!(desk.double_click().offer().is_none());

    for way_out in
        [vec![Back, OTHERWISE], vec![Intent::Close, OTHERWISE], vec![Intent::Edit(Edit::Undo)]]
    {
        let (desk, mut app) = editing_room();
        app.wait(1.0).all(way_out).close();
        assert!(desk.double_click().offer().is_none());
    }
}

#[test]
fn only_stale_scraps_of_interrupted_writes_are_cleared() {
    let desk = Desk::new();
    let files = [
        "/home/.draft-a1b2c3",
        "/home/replays/.draft-d4e5f6",
        "/home/levels/.draft-g7h8i9",
        "/home/levels/draft-mine.txt",
    ];
    files.iter().for_each(|file| desk.write(file, ""));
    for (seconds, left) in [(5, [true; 4]), (500, [false, false, false, true])] {
        desk.machine.time.set(std::time::Duration::from_secs(seconds));
        desk.double_click();
        assert_eq!(files.map(|file| desk.disk.look(Path::new(file)).is_some()), left);
    }
}
