use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::platform::disk::SystemDisk;
use crate::record::kept::{About, GameId, KeptGame, Saved};
use crate::record::keys::Action;
use crate::record::replay::{Outcome, Replay};
use crate::record::scores::{Contest, Score, Scores};
use crate::record::settings::{Changes, Settings};
use crate::rules::game::Game;
use crate::rules::grid::Direction;
use crate::rules::level::{Level, Options};

pub(super) fn home_in(root: &Path) -> Home {
    Home::new(Arc::new(SystemDisk), Some(root.to_owned()), vec![root.join("assets")])
}

pub(super) fn fresh() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = home_in(folder.path());
    (folder, home)
}

/// A short game, in a contest of its own for each number of `blocks`.
pub(super) fn played(game: u64, blocks: usize) -> KeptGame {
    let level = Level::open(6, 6).unwrap();
    let mut run = Game::plain(&level, 1);
    run.step(Direction::Right);
    let contest = Contest::new("6x6", &level, Options { blocks, ..Options::default() });
    let score = Score {
        game,
        points: 100 * game,
        bonus: 0,
        steps: 1,
        outcome: Outcome::Quit,
        time: game,
        par: None,
    };
    KeptGame {
        replay: Replay::of(&run),
        about: About {
            practice: false,
            contest,
            score,
            ranked: true,
            sitting: 0,
            autopilot_only: false,
        },
        source: "6x6".into(),
        undos: Default::default(),
    }
}

fn results(game: &KeptGame) -> Scores {
    game.about.result().into_iter().collect()
}

pub(super) fn enter(home: &Home, game: &KeptGame) {
    home.file_scores(&results(game), Duration::ZERO, &mut Vec::new()).unwrap();
    home.keep_best(game, &mut Vec::new()).unwrap();
}

fn offered(home: &Home) -> Option<KeptGame> {
    let Saved::Game(game) = home.save_on_offer(None).unwrap()?.saved else { panic!() };
    Some(*game)
}

type Write = fn(&Home, &mut Vec<StoreError>) -> Result<(), StoreError>;

const STORES: [(&str, &str, Write); 2] = [
    ("settings.toml", "version = 2\nshape = 'new'", |home, notices| {
        home.change_settings(&Changes::new(), notices)
    }),
    ("scores.json", r#"{"version": 2, "tables": 5}"#, |home, notices| {
        home.file_scores(&results(&played(1, 0)), Duration::ZERO, notices)
    }),
];

#[test]
fn a_damaged_file_is_set_aside_with_a_message_and_never_overwritten() {
    for (name, _, write) in STORES {
        let (folder, home) = fresh();
        let damages =
            [(1, &b"\xFF\0\x01"[..]), (2, b"PK\x03\x04\0\0\x08"), (3, b"{\"vers"), (4, b"")];
        // A settings file with a bad line, or with none, is still read.
        for &(number, damage) in &damages[..if name.ends_with("toml") { 2 } else { 4 }] {
            fs::write(folder.path().join(name), damage).unwrap();
            let mut notices = Vec::new();
            write(&home, &mut notices).unwrap();
            assert!(notices[0].to_string().contains("was damaged"));
            assert_eq!(
                fs::read(folder.path().join(format!("{name}.damaged-{number}"))).unwrap(),
                damage
            );
        }
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_is_left_alone() {
    for (text, cause, stays) in
        [("{\"vers", "was damaged", false), ("{\"version\": 9}", "newer", true)]
    {
        let (_folder, home) = fresh();
        home.save_game(&played(1, 0)).unwrap();
        let path = home.replays(&[Shelf::Saved]).remove(0).path;
        fs::write(&path, text).unwrap();
        assert!(home.save_on_offer(None).err().unwrap().to_string().contains(cause));
        let kept = if stays { path } else { path.with_added_extension("damaged-1") };
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}

#[test]
fn settings_in_an_older_encoding_become_utf_8_and_the_original_is_kept_once() {
    let ((folder, home), text) = (fresh(), "# Мои любимые настройки\nversion = 1\n");
    let (path, old) =
        (folder.path().join("settings.toml"), encoding_rs::WINDOWS_1251.encode(text).0);
    fs::write(&path, &old).unwrap();
    let mut notices = Vec::new();
    for _ in 0..2 {
        home.change_settings(&Changes::new(), &mut notices).unwrap();
    }
    let [StoreError::Restyled { original, .. }] = &notices[..] else { panic!("{notices:?}") };
    assert_eq!(fs::read(original).unwrap(), *old);
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    for (name, newer, write) in STORES {
        let (folder, home) = fresh();
        fs::write(folder.path().join(name), newer).unwrap();
        assert!(matches!(write(&home, &mut Vec::new()), Err(StoreError::Newer(_))));
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), newer);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_an_error_and_default_settings() {
    let (folder, _) = fresh();
    fs::write(folder.path().join("file"), "").unwrap();
    let home = home_in(&folder.path().join("file/home"));
    for (_, _, write) in STORES {
        assert!(write(&home, &mut Vec::new()).unwrap_err().to_string().starts_with("can't write"));
    }
    assert_eq!(home.settings().unwrap().settings, Settings::default());
}

#[test]
fn settings_and_a_saved_game_come_back_as_they_were() {
    let (_folder, home) = fresh();
    let mut settings = Settings { speed: Some(0.0), foods: Some(3), ..Settings::default() };
    settings.keys.rebind(Action::Quit, "W");
    home.change_settings(&settings.changes_since(&Settings::default()), &mut Vec::new()).unwrap();
    home.save_game(&played(4, 0)).unwrap();
    assert_eq!(home.settings().unwrap().settings, settings);
    home.discard_save(GameId::new(5)).unwrap();
    assert_eq!(offered(&home), Some(played(4, 0)));
    home.discard_save(GameId::new(4)).unwrap();
    assert_eq!(offered(&home), None);
}

#[test]
fn files_of_format_version_1_open_whole() {
    let (folder, home) = fresh();
    for name in ["settings.toml", "scores.json", "saved-game.json"] {
        let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/home-v1").join(name);
        fs::copy(kept, folder.path().join(name)).unwrap();
    }
    let settings = home.settings().unwrap().settings;
    assert_eq!(
        (settings.speed, settings.theme, settings.keys.key(Action::Pause)),
        (Some(0.0), "paper", "K")
    );
    assert!(
        settings.skips && settings.wrap.is_none() && home.settings().unwrap().complaints.is_empty()
    );
    let saved = offered(&home).unwrap();
    assert_eq!(
        (saved.replay.steps(), saved.replay.length(), saved.source.as_str()),
        (10, 4, "picnic")
    );
    assert_eq!(
        home.scores(&mut Vec::new()).unwrap().best(&saved.about.contest),
        Some(&saved.about.score)
    );
}

#[test]
fn a_saved_game_of_format_version_2_opens_and_is_kept_like_any_other() {
    let (folder, home) = fresh();
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/home-v2/saved-game.json");
    fs::copy(kept, folder.path().join("saved-game.json")).unwrap();
    let saved = offered(&home).unwrap();
    assert_eq!((saved.replay.steps(), saved.replay.skips()), (1500, 5));
    let taken = home.take_up(&folder.path().join("saved-game.json"), 7).unwrap();
    let Some(Saved::Game(taken)) = taken else { panic!() };
    assert_eq!(taken.replay, saved.replay);
    home.keep_recent(&taken).unwrap();
    assert_eq!(home.replays(&Shelf::ALL)[0].about.as_ref(), Some(&taken.about));
    assert_eq!(offered(&home), None);
}

#[test]
fn two_copies_at_once_lose_no_score() {
    let (folder, home) = fresh();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let home = home_in(folder.path());
            scope.spawn(move || (0..15).for_each(|n| enter(&home, &played(1, 2 * n + copy))));
        }
    });
    assert_eq!(home.scores(&mut Vec::new()).unwrap().tables.len(), 30);
}

/// The test runs itself as the process that gets killed.
#[test]
fn a_kill_in_mid_write_leaves_the_old_file_whole() {
    const ROOT: &str = "SMART_SNAKE_TEST_WRITER";
    if let Some(root) = std::env::var_os(ROOT).map(PathBuf::from) {
        let write_half_and_hang = |file: &mut dyn std::io::Write| {
            file.write_all(b"{\"version\": 1, \"tab")?;
            fs::write(root.join("half-way"), "")?;
            std::thread::sleep(Duration::from_secs(60));
            Ok(())
        };
        let _lock = home_in(&root).lock().unwrap();
        return home_in(&root).save(&root.join("scores.json"), &write_half_and_hang).unwrap();
    }
    let (folder, home) = fresh();
    enter(&home, &played(1, 0));
    let mut writer = Command::new(std::env::current_exe().unwrap());
    let mut writer = writer
        .arg("a_kill_in_mid_write")
        .env(ROOT, folder.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while !folder.path().join("half-way").exists() {
        assert_eq!(writer.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    writer.kill().unwrap();
    writer.wait().unwrap();
    enter(&home, &played(2, 0));
    assert_eq!(home.scores(&mut Vec::new()).unwrap().tables[0].scores.len(), 2);
}

#[test]
fn old_replays_go_but_best_ones_and_the_users_own_stay() {
    let (folder, home) = fresh();
    enter(&home, &played(1, 0));
    fs::write(folder.path().join("replays/recent-mine.json"), "{}").unwrap();
    for game in (1..=25).map(|game| played(game, 0)) {
        home.keep_recent(&game).unwrap();
    }
    let games: Vec<_> = home
        .replays(&[Shelf::Recent, Shelf::Best])
        .iter()
        .map(|kept| kept.about.as_ref().map(|about| about.score.game))
        .collect();
    assert_eq!(games, (6..=25).rev().map(Some).chain([Some(1), None]).collect::<Vec<_>>());
}

#[test]
fn a_users_level_beats_an_asset_which_beats_the_bundled_one() {
    let (folder, home) = fresh();
    assert_eq!(home.level("classic").unwrap().level.goal(), 95);
    assert!(home.level("Clasic").unwrap_err().to_string().ends_with("did you mean \"classic\"?"));
    for (place, side) in [("assets", 4), ("levels", 6)] {
        fs::create_dir(folder.path().join(place)).unwrap();
        fs::write(
            folder.path().join(place).join("Classic.txt"),
            Level::open(side, side).unwrap().to_string(),
        )
        .unwrap();
        assert_eq!(home.level("classic").unwrap().level.goal(), side * side);
    }
}

#[test]
fn every_bundled_level_is_listed_and_reads_without_a_warning() {
    let (_folder, home) = fresh();
    let levels = home.levels();
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/levels")).unwrap();
    assert_eq!(levels.len(), files.count());
    assert!(levels.len() >= 32);
    for listed in levels {
        assert_eq!(listed.load(&home).unwrap().warnings, [""; 0], "{}", listed.stem);
    }
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_permissions_and_a_read_only_one_is_not_replaced() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, home) = fresh();
    let path = folder.path().join("mine.txt");
    for (mode, text) in [(0o600, "new"), (0o444, "old")] {
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        assert_eq!(home.save_bytes(&path, b"new").is_ok(), text == "new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn the_least_precious_replays_make_way_first_and_only_for_what_is_worth_more() {
    let (folder, home) = fresh();
    let mut watched = played(2, 1);
    watched.about.contest.assisted = true;
    home.save_game(&played(1, 0)).unwrap();
    [played(3, 0), watched].iter().for_each(|best| enter(&home, best));
    [5, 4, 0].into_iter().for_each(|game| home.keep_recent(&played(game, 0)).unwrap());
    let games = |worth| {
        let spares = home.spares_for(worth, folder.path());
        spares.iter().map(|path| home.about(path).unwrap().score.game).collect::<Vec<_>>()
    };
    assert_eq!(games(Worth::Irreplaceable), [0, 4, 5, 2, 3, 1]);
    assert_eq!(games(Worth::Best), [0, 4, 5, 2]);
    assert_eq!(games(Worth::Recent), [0, 4, 5]);
}
