//! What each release stored opens whole.

use std::fs;

use super::*;
use crate::record::keys::Action;
use Intent::*;

fn copy(desk: &Desk, from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().flatten() {
        let to = to.join(entry.file_name());
        match fs::read(entry.path()) {
            Ok(bytes) => _ = desk.disk.files().bytes.insert(to, bytes),
            Err(_) => copy(desk, &entry.path(), &to),
        }
    }
}

fn start_with(sample: &str, told: &[&str]) -> (Desk, App) {
    let desk = Desk::new();
    copy(
        &desk,
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(sample),
        Path::new("/home"),
    );
    let app = desk.double_click();
    assert_eq!(app.told(), told);
    (desk, app)
}

#[test]
fn the_first_releases_score_stays_in_its_table_when_its_game_goes_on_by_key() {
    let (desk, mut app) = start_with("home-v1", &[]);
    let old = desk.scores().tables;
    assert_eq!(app.all([Continue]).moves().len(), 10);
    let way = Direction::ALL.into_iter().find(|&way| app.play.session.board().is_open(way));
    app.all(way.map(Steer)).close();
    assert_eq!((&desk.scores().tables[..1], desk.scores().tables.len()), (&old[..], 2));
    assert_eq!(desk.home().replays(&[Shelf::Saved]).len(), 1);
}

#[test]
fn a_draft_a_displaced_save_and_tables_by_key_and_without_wrap_open() {
    let (desk, mut app) = start_with(
        "home-v3",
        &["settings.toml, line 9: “Next level” had that key, and is now on M"],
    );
    let settings = &app.cx.settings;
    assert_eq!(
        (settings.wrap, settings.autopilot_speed, settings.keys.key(Action::Levels)),
        (Some(false), Some(20.0), "N")
    );
    assert_eq!(
        (app.play.level.title().as_str(), app.play.books.best(&app.play.session)),
        ("Picnic", Some(4))
    );
    assert!(
        matches!(&app.offers.all[..], [Offer::Game(store::FoundSave { saved: Saved::Game(game), .. }), Offer::Draft(draft)] if game.replay.steps() == 7 && draft.drawing.rows()[6] == "*       *      *")
    );
    let tables = desk.scores().tables;
    let steps = tables.iter().map(|table| desk.best_replay(&table.contest).steps());
    assert_eq!(steps.collect::<Vec<_>>(), [7, 62]);
    assert_eq!(app.all(intents![Open(Page::Records), ContinueGame(1)]).moves().len(), 62);
}

#[test]
fn practice_a_mode_a_daily_streak_a_round_and_a_deleted_level_open() {
    let (desk, mut app) = start_with("home-v4", &[]);
    let (home, day) = (desk.home(), jiff::civil::date(2026, 12, 25));
    let scores = home.scores(&mut Vec::new()).unwrap();
    assert_eq!((scores.streak(day), scores.best_of_day(day).unwrap().1.points), (1, 100));
    assert_eq!((app.cx.settings.mode.name(), scores.stars(&app.play.level.level)), ("gentle", 1));
    assert!(
        scores
            .tables
            .iter()
            .all(|it| desk.best_replay(&it.contest).points() == it.scores[0].points)
    );
    let round = home.replays(&[store::Shelf::Round]).remove(0);
    assert!(
        round.round.unwrap().players == ["human", "easy"]
            && home.read_recording(&round.path).is_ok()
    );
    assert_eq!(home.deleted_levels().len(), 1);
    assert!(app.all([Continue]).moves() == "RRD" && app.play.books.is_practice);
}

#[test]
fn a_puzzles_par_a_bonus_a_skin_and_a_game_with_portals_open() {
    let (desk, mut app) = start_with("home-v5", &[]);
    let (home, scores) = (desk.home(), Arc::clone(app.cx.scores()));
    assert_eq!(scores.stars(&home.level("spare-key").unwrap().level), 3);
    assert_eq!(app.cx.settings.skin, crate::record::skin::Skin::Adder);
    assert_eq!(app.play.books.best(&app.play.session), Some(15));
    let resumed = app.all([Continue]).play.session.replay();
    assert_eq!((resumed.points(), resumed.level().look().name()), (1600, "night"));
}

#[test]
fn a_match_a_puzzles_undos_help_and_a_score_not_yet_filed_open_from_a_folder_or_a_backup() {
    let (restored, backup) = (Desk::page(), include_bytes!("../../../tests/data/backup-v1.zip"));
    let file = Arrival::File { name: "backup.zip".into(), bytes: backup.into() };
    restored.bring(&mut restored.double_click(), file);
    for desk in [start_with("home-v6", &[]).0, restored] {
        let (scores, saved) = (desk.scores(), desk.home().replays(&[Shelf::Saved]));
        assert_eq!((scores.helped.len(), scores.tables[0].scores[0].points), (1, 900));
        assert_eq!((saved.len(), saved.iter().filter(|it| it.round.is_some()).count()), (4, 1));
        let mut app = desk.start("last-stop");
        assert_eq!(app.all([Redo]).moves(), "URD");
        assert_eq!(app.all(vec![Undo; 4]).moves(), "URDD");
    }
}
