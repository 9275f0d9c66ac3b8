use proptest::prelude::*;

use super::*;
use crate::record::keys::Action;
use crate::record::version::Unreadable;
use crate::rules::grid::Direction;

fn reading(text: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    let Reading { settings, complaints, .. } = read(text.as_ref()).ok().unwrap();
    (settings, complaints.iter().map(ToString::to_string).collect())
}

fn changed(text: &str, change: impl FnOnce(&mut Settings)) -> String {
    let old = reading(text).0;
    let mut new = old.clone();
    change(&mut new);
    write(text.as_bytes(), &new.changes_since(&old)).ok().unwrap()
}

#[test]
fn any_letter_case_encoding_or_line_end_is_read_without_a_version() {
    let text = "# Mine, déjà\nSpeed = 12\ntheme = Paper # no quotes\nReduced-Motion = TRUE\n[Keys]\nPause = \"k\"\nvolume = '30'\n";
    let utf_16: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let western = encoding_rs::WINDOWS_1252.encode(text).0.to_vec();
    let mut expected = Settings {
        speed: Some(12.0),
        theme: "paper",
        reduced_motion: true,
        volume: 30,
        ..Settings::default()
    };
    expected.keys.rebind(Action::Pause, "K");
    let forms = [
        text.into(),
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf_16,
        western,
    ];
    for bytes in forms {
        assert_eq!(reading(bytes), (expected.clone(), vec![]));
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause_and_spoils_no_other() {
    let cases = [
        ("volume = 300", "\"300\" is no value for `volume`; give 0 to 100"),
        ("volume = loud", "\"loud\" is no value for `volume`"),
        ("theme = \"sepia\"", "give scenery, midnight, meadow, paper, ember or colour-blind"),
        ("theme = \"paper", "is no value for `theme`"),
        ("foods = [1, 2]", "\"[1, 2]\" is no value for `foods`"),
        ("sped = 3", "there is no setting called `sped`"),
        ("Pause = 'k'", "only under a line that says [keys]"),
        ("blocks = 4", "duplicate key"),
        ("volume: 30", "skipped"),
        ("version = 0", "is no value for `version`"),
        ("keys.up = 'Wheel'", "there is no key called \"Wheel\""),
        ("keys = { up = 'enter' }", "\"enter\" has a fixed meaning"),
    ];
    for (line, cause) in cases {
        let (settings, complaints) = reading(format!("blocks = 3\n{line}\nspeed = 9"));
        assert_eq!(settings, Settings { blocks: 3, speed: Some(9.0), ..Settings::default() });
        assert!(complaints.len() == 1 && complaints[0].starts_with("line 2: "), "{complaints:?}");
        assert!(complaints[0].contains(cause), "{complaints:?}");
    }
}

#[test]
fn a_save_changes_its_own_values_and_nothing_else() {
    let old = "# Mine\r\nversion = 1\r\nSpeed   = 12 # brisk\r\nshape = 'new'\r\ntheme = Paper\r\nwhat is this\r\n\r\n[keys]\r\n# Near the thumb\r\npause = 'k'\r\nvolume = 10\r\n";
    let new = changed(old, |settings| {
        (settings.speed, settings.volume) = (None, 20);
        settings.keys.rebind(Action::Pause, "J");
    });
    assert_eq!(new, old.replace("12", "\"level\"").replace("'k'", "\"J\"").replace("10", "20"));
}

#[test]
fn wrap_has_three_states_and_false_is_still_the_levels_own() {
    assert_eq!(reading("wrap = false").0.wrap, None);
    for wrap in [None, Some(true), Some(false)] {
        assert_eq!(reading(changed("wrap = on", |settings| settings.wrap = wrap)).0.wrap, wrap);
    }
}

#[test]
fn a_key_that_another_action_has_is_swapped_and_one_asked_for_twice_is_refused() {
    let text = "[keys]\nquit = 'k'\nup = 'Tab'\ndown = 'm'\nleft = 'K'";
    let (Settings { keys, .. }, complaints) = reading(text);
    assert_eq!(
        ["W", "S", "Q"].map(|key| keys.action(key)),
        [Action::Autopilot, Action::Levels, Action::Quit].map(Some)
    );
    assert_eq!(keys.action("K"), Some(Action::Steer(Direction::Left)));
    assert_eq!(
        complaints,
        [
            "line 2: K is taken by “Steer left”",
            "line 3: “Autopilot on or off” had that key, and is now on W",
            "line 4: “Journey” had that key, and is now on S",
        ]
    );
    let mended = write(text.as_bytes(), &read(text.as_bytes()).ok().unwrap().swaps).ok().unwrap();
    let (settings, complaints) = reading(mended);
    assert_eq!((settings.keys, complaints.len()), (keys, 1));
}

#[test]
fn a_newer_file_and_one_that_is_no_text_are_not_written_over() {
    assert!(matches!(write(b"version = 2", &Changes::new()), Err(Unreadable::Newer)));
    for junk in [b"PK\x03\0\x08".to_vec(), b"??\n".repeat(300_000)] {
        assert!(matches!(write(&junk, &Changes::new()), Err(Unreadable::Damaged(_))));
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(500))]

    #[test]
    fn whatever_the_file_holds_a_change_is_read_back_and_comments_stay(
        lines in prop::collection::vec(
            "(\\[?(keys|Keys|speed|volume|pause|up|x)\\]?)?( ?[=.] ?(12|k|'K'|\"|\\[|\\{|up = 'p'))?( # note)?",
            0..8,
        ),
    ) {
        let old = lines.join("\n");
        let new = changed(&old, |settings| {
            settings.speed = Some(3.0);
            settings.keys.rebind(Action::Pause, "J");
        });
        let settings = reading(&new).0;
        prop_assert_eq!((settings.speed, settings.keys.key(Action::Pause)), (Some(3.0), "J"), "{}", new);
        prop_assert_eq!(new.matches("# note").count(), old.matches("# note").count(), "{}", new);
    }
}
