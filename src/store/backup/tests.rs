use std::fs;
use std::io::Write;
use std::time::Duration;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::store::Shelf;
use crate::store::tests::{enter, fresh, home_in, played};

const DEN: &str = "******\n*XH $*\n*    *\n******\n";

fn sample(name: &str) -> Home {
    home_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name))
}

fn backup_of(home: &Home) -> Backup {
    home.backup(&Scores::default(), date(2027, 1, 1), &mut Vec::new()).unwrap()
}

fn restore(home: &Home, zip: &[u8]) -> Restored {
    home.restore(&Contents::read(zip).unwrap(), Duration::ZERO, &mut Vec::new()).unwrap()
}

/// As another program might write it: not compressed, and with any name at all.
fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, text) in files {
        let name = rawzip::path::EntryPath::verbatim(name.as_bytes());
        let (mut entry, checksum) = archive.new_file(name).start().unwrap();
        let mut writer = checksum.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let sizes = writer.finish().unwrap().1;
        entry.finish(sizes).unwrap();
    }
    archive.finish().unwrap()
}

fn put(folder: &TempDir, name: &str, text: &str) {
    fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
    fs::write(folder.path().join(name), text).unwrap();
}

#[test]
fn every_releases_folder_comes_back_whole_and_a_second_restore_changes_nothing() {
    let (_all_folder, all) = fresh();
    for name in ["home-v1", "home-v2", "home-v3", "home-v4", "home-v5"] {
        let ((_folder, home), old) = (fresh(), sample(name));
        let Backup { zip, left_out } = backup_of(&old);
        assert!(left_out.is_empty(), "{left_out:?}");
        for home in [&home, &all] {
            restore(home, &zip);
            let once = backup_of(home).zip;
            assert_eq!(restore(home, &zip), Restored::default(), "{name}");
            assert_eq!(restore(home, &once), Restored::default(), "{name}");
            assert!(backup_of(home).zip == once, "{name}");
        }
        let scores =
            |home: &Home| home.scores(&mut Vec::new()).unwrap().merged(home.scores_on(&Shelf::ALL));
        let games = |home: &Home| {
            let kept = home.replays(&Shelf::ALL).into_iter();
            let mut games: Vec<_> = kept.map(|it| home.replay_file(&it.path).unwrap()).collect();
            games.sort();
            games
        };
        let counts = |home: &Home| {
            (home.levels().len(), home.deleted_levels().len(), home.drafts(&mut Vec::new()).len())
        };
        assert_eq!((scores(&home), counts(&home)), (scores(&old), counts(&old)), "{name}");
        assert!(games(&home) == games(&old), "{name}");
        assert_eq!(home.settings().unwrap().settings.keys, old.settings().unwrap().settings.keys);
    }
}

#[test]
fn nothing_that_is_there_is_replaced_and_levels_with_one_name_both_stay() {
    let ((folder, home), theirs) = (fresh(), DEN.replace(" $", "$ "));
    put(&folder, "levels/Den.txt", DEN);
    put(&folder, "settings.toml", "# Mine\nvolume = 60\n[keys]\npause = 'K'\n");
    let settings = "volume = 0\ntheme = 'paper'\nwindow = '900x900'\nlast_level = '/x.txt'\n[keys]\nquit = 'K'";
    let zip = zip_of(&[
        ("levels/den.txt", &theirs),
        ("levels/same.txt", DEN),
        ("settings.toml", settings),
    ]);
    assert_eq!(restore(&home, &zip), Restored { levels: 1, settings: 1, ..Restored::default() });
    let text = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([text("levels/Den.txt"), text("levels/den-2.txt")], [DEN, &theirs]);
    let settings = text("settings.toml");
    assert_eq!(
        settings,
        "# Mine\nvolume = 60\nversion = 1\ntheme = \"paper\"\n[keys]\npause = 'K'\n"
    );
    assert_eq!(restore(&home, &zip), Restored::default());
}

#[test]
fn the_better_best_replay_stays_and_a_game_that_has_ended_here_is_not_saved_again() {
    let [(_one, low), (_other, high)] = [fresh(), fresh()];
    enter(&low, &played(1, 0));
    enter(&high, &played(2, 0));
    low.save_game(&played(3, 1)).unwrap();
    high.keep_recent(&played(3, 1)).unwrap();
    let [of_low, of_high] = [&low, &high].map(|home| backup_of(home).zip);
    restore(&low, &of_high);
    restore(&high, &of_low);
    let games = |home: &Home, shelf: Shelf| {
        home.replays(&[shelf])
            .into_iter()
            .map(|it| it.about.unwrap().score.game)
            .collect::<Vec<_>>()
    };
    assert_eq!([games(&low, Shelf::Best), games(&high, Shelf::Best)], [[2], [2]]);
    assert!(games(&high, Shelf::Saved).is_empty());
    assert_eq!(low.scores(&mut Vec::new()).unwrap(), high.scores(&mut Vec::new()).unwrap());
}

#[test]
fn a_folder_that_was_zipped_by_hand_is_a_backup_too() {
    for top in ["smart-snake/", "smart-snake\\"] {
        let (level, junk) =
            (format!("{top}levels/a:b.txt"), format!("__MACOSX/{top}levels/._a.txt"));
        let (folder, home) = fresh();
        assert_eq!(restore(&home, &zip_of(&[(&level, DEN), (&junk, "?")])).levels, 1);
        assert_eq!(fs::read_to_string(folder.path().join("levels/a-b.txt")).unwrap(), DEN);
    }
}

#[test]
fn a_restored_draft_saves_to_no_file_that_the_backup_names() {
    let draft =
        serde_json::json!({"version": 1, "name": "A", "text": DEN, "file": "/a.txt", "seen": 1});
    let (_folder, home) = fresh();
    restore(&home, &zip_of(&[("drafts/1.json", &draft.to_string())]));
    assert_eq!(home.drafts(&mut Vec::new())[0].document.file, None);
}

#[test]
fn a_backup_that_is_cut_newer_too_large_or_leads_outside_is_refused() {
    let fault = |zip: &[u8]| Contents::read(zip).err();
    let whole = backup_of(&sample("home-v5")).zip;
    assert!((4..whole.len()).all(|end| fault(&whole[..end]) == Some(BadBackup::Damaged)));
    let mut altered = whole.clone();
    altered[80] ^= 1;
    assert_eq!(fault(&altered), Some(BadBackup::Damaged));
    for other in [&b"hello"[..], &zip_of(&[("holiday/beach.txt", "")])] {
        assert_eq!(fault(other), Some(BadBackup::NotABackup));
    }
    for name in ["../x", "levels/../../x", "/etc/x", "C:/x", "levels\\..\\..\\x"] {
        let found = fault(&zip_of(&[("levels/den.txt", DEN), (name, "")]));
        assert_eq!(found, Some(BadBackup::Outside(name.replace('\\', "/"))));
    }
    for name in ["scores.json", "replays/a.json", "drafts/a.json", "settings.toml"] {
        let text = if name.ends_with("json") { "{\"version\": 9}" } else { "version = 9" };
        assert_eq!(fault(&zip_of(&[(name, text)])), Some(BadBackup::Newer(name.to_owned())));
    }

    // The size is the list's word for it, 24 bytes into a file's entry there.
    let with_size = |size: u32| {
        let mut zip = zip_of(&[("levels/den.txt", DEN)]);
        let entry = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
        zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        fault(&zip)
    };
    assert_eq!([1 << 30, 3].map(with_size), [Some(BadBackup::TooLarge), Some(BadBackup::Damaged)]);
    let many = zip_of(&vec![("levels/den.txt", ""); MAX_BACKUP_FILES + 1]);
    assert_eq!(fault(&many), Some(BadBackup::TooManyFiles));
}

#[test]
fn what_a_restore_would_refuse_is_left_out_of_a_backup() {
    let (folder, home) = fresh();
    put(&folder, "replays/newer.json", "{\"version\": 9}");
    put(&folder, "replays/huge.json", "");
    let huge = fs::File::options().write(true).open(folder.path().join("replays/huge.json"));
    huge.unwrap().set_len(MAX_BACKUP_BYTES as u64).unwrap();
    let Backup { zip, left_out } = backup_of(&home);
    assert!(left_out.len() == 2 && Contents::read(&zip).is_ok());
}

#[test]
fn a_backup_takes_the_place_of_no_file_that_holds_more() {
    let (folder, empty) = fresh();
    let (path, full) = (folder.path().join("mine.zip"), backup_of(&sample("home-v5")));
    fs::write(&path, DEN).unwrap();
    assert!(matches!(empty.write_backup(&path, &full), Err(StoreError::NotABackup(_))));
    fs::write(&path, backup_of(&empty).zip).unwrap();
    assert_eq!(empty.write_backup(&path, &full).unwrap(), None);
    let kept = empty.write_backup(&path, &backup_of(&empty)).unwrap().unwrap();
    assert!(fs::read(kept).unwrap() == full.zip);
}
