//! The commands, run as a user runs them.

mod common;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(folder: &TempDir, arguments: &str) -> Ran {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("smart-snake");
    command
        .args(arguments.split(' ').filter(|word| !word.is_empty()))
        .current_dir(folder)
        .env("SMART_SNAKE_HOME", folder.path().join("home"));
    let output = command.env_remove("DISPLAY").output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn objects(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn check_reports_each_level_and_goes_on_past_a_bad_one() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("good.txt"), "colour: red\n*****\n*XH$*\n*  #*\n*****").unwrap();
    fs::write(folder.path().join("bad.txt"), "*****\n*XH?*\n*   *\n*****").unwrap();
    let ran = run(&folder, "check bad.txt good.txt --json");
    assert!(ran.status == 1 && ran.err.contains("error: bad.txt: line 2, column 4"), "{}", ran.err);
    let expected = json!({"name": "good", "width": 5, "height": 4, "rows": ["*****", "*   *", "*  #*", "*****"],
        "snake": [[2, 1], [1, 1]], "foods": [], "wrap": false, "arena": 4, "goal": 4, "dead_ends": [[3, 1]]});
    let report = &objects(&ran)[0];
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(&report[field], value, "{field}"));
    assert_eq!(report["warnings"].as_array().unwrap().len(), 2);
}

#[test]
fn check_marks_the_map_and_claims_only_what_it_saw() {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("rooms.txt"),
        "***********\n*XH *  ** *\n*        **\n*   *  ****\n***********",
    )
    .unwrap();
    let ran = run(&folder, "check rooms.txt 4x4");
    assert!(ran.out.contains("  *XH *  **~*\n  *   D  !!**\n"), "{}", ran.out);
    assert!(
        ran.out.contains("it won none of 20") && ran.out.contains("it won all 3"),
        "{}",
        ran.out
    );
}

#[test]
fn bench_gives_the_same_results_on_any_number_of_threads() {
    let folder = TempDir::new().unwrap();
    let results = |threads: usize| {
        let mut report = objects(&run(
            &folder,
            &format!("bench 7x7 --games 6 --seed 4 --blocks 2 --json --threads {threads}"),
        ))
        .remove(0);
        for timed in ["seconds_per_game", "slowest_step_ms", "preparation_seconds"] {
            assert!(report[timed].take().is_f64());
        }
        report
    };
    assert_eq!(results(1), results(3));
    assert_eq!((&results(1)["games"], &results(1)["died"]), (&json!(6), &json!(0)));
}

#[test]
fn every_planners_recorded_games_verify() {
    let folder = TempDir::new().unwrap();
    for planner in ["direct", "greedy", "astar", "lanes"] {
        let ran =
            run(&folder, &format!("bench 6x6 6x6 --games 2 --planner {planner} --record out"));
        assert!(ran.status == 0 && ran.out.contains(planner));
    }
    let replays: Vec<_> = folder
        .path()
        .join("out")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    assert_eq!(replays.len(), 16);
    for name in replays {
        assert!(
            run(&folder, &format!("replay out/{} --verify", name.display()))
                .out
                .contains("a legal game")
        );
    }
}

#[test]
fn bench_skips_only_when_it_may_and_records_the_skips() {
    let folder = TempDir::new().unwrap();
    fs::copy(common::data("levels/doors/side-room.txt"), folder.path().join("room.txt")).unwrap();
    let bench = |flags: &str| {
        objects(&run(&folder, &format!("bench room.txt --games 1 --json {flags}"))).remove(0)
    };
    let (without, with) = (bench(""), bench("--skips --record out"));
    assert_eq!((&without["mean_skips"], &with["stalled"]), (&json!(0.0), &json!(1)));
    assert!(with["mean_length"].as_f64() > without["mean_length"].as_f64());
    let verified = run(&folder, "replay out/room-lanes-0001.json --verify").out;
    let skips = with["mean_skips"].as_f64().unwrap();
    assert!(verified.contains(&format!("and {skips} skips")), "{verified}");
}

#[test]
fn check_tries_the_autopilot_with_skips_as_the_window_does_unless_told_not_to() {
    let folder = TempDir::new().unwrap();
    let map = "**********\n*v<<< *  *\n*>>>H   $*\n*     ****\n**********";
    fs::write(folder.path().join("room.txt"), map).unwrap();
    let trials = |flag: &str, field: &str| -> Vec<u64> {
        let mut report = objects(&run(&folder, &format!("check room.txt --json {flag}"))).remove(0);
        serde_json::from_value(report["autopilot"][field].take()).unwrap()
    };
    assert!(trials("", "trial_lengths").into_iter().min() >= Some(14));
    assert!(trials("", "trial_skips").into_iter().min() >= Some(1));
    assert_eq!(trials("--no-skips", "trial_lengths"), [8; 20]);
}

#[test]
fn mistakes_get_a_clear_message_and_the_right_status() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "{").unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len(257 << 20).unwrap();
    let mistakes = [
        ("nowhere", 1, "no level called \"nowhere\""),
        ("check missing.txt", 1, "can't read missing.txt"),
        ("check huge", 1, "limit of 1 MiB"),
        ("bench 300x300", 1, "from 2 to 256"),
        ("bench 4x4 --blocks 40", 1, "4x4: 40 random blocks can't fit"),
        ("bench 4x4 --record file/out", 1, "can't write file/out"),
        ("--record file/game.json", 1, "can't write file/game.json"),
        ("replay file --verify", 1, "cut short"),
        ("replay huge --verify", 1, "limit of 256 MiB"),
        ("bench --planner clever", 2, "direct, greedy, astar, lanes"),
        ("bench --games 0", 2, "--games"),
        ("--speed 0.1", 2, "from 0.5 to 10000"),
        ("--speed nan", 2, "from 0.5 to 10000"),
        ("--foods 0", 2, "--foods"),
        ("check", 2, "LEVEL"),
    ];
    for (arguments, status, message) in mistakes {
        let ran = run(&folder, arguments);
        assert!(
            ran.status == status && ran.err.contains(message) && ran.out.is_empty(),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
fn a_mistyped_command_gets_a_suggestion_unless_it_names_a_level() {
    let folder = TempDir::new().unwrap();
    let suggestion = |arguments: &str| {
        let ran = run(&folder, arguments);
        let meant = ran.err.split_once("did you mean `smart-snake ").map(|(_, rest)| rest);
        (ran.status, meant.unwrap_or_default().trim_end_matches(['`', '?', '\n']).to_owned())
    };
    let cases = [
        ("bnech 8x8", 2, "bench"),
        ("bnech 8x8 --games 3", 2, "bench"),
        ("benchmark --json", 2, "bench"),
        ("reply x.json --verify", 2, "replay"),
        ("chekc", 1, "check"),
        ("Check --wrap", 1, "check"),
        ("hlep", 1, "help"),
        ("play classic", 2, ""),
        ("check", 2, ""),
        ("bnech --help", 0, ""),
    ];
    for (arguments, status, meant) in cases {
        assert_eq!(suggestion(arguments), (status, meant.to_owned()), "{arguments}");
    }
    fs::write(folder.path().join("chekc.txt"), "*****\n*XH *\n*   *\n*****").unwrap();
    let ran = run(&folder, "chekc --blocks 9");
    assert!(ran.err.contains("chekc.txt: 9 random blocks") && !ran.err.contains("did you mean"));
}

/// Windows allows no such file names.
#[cfg(unix)]
#[test]
fn control_characters_never_reach_the_terminal() {
    const ODD: &str = "a\u{1B}[2J\u{7F}\u{9B}\u{202E}";
    const SHOWN: &str = r"a\u{1b}[2J\u{7f}\u{9b}\u{202e}";
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let replay = fs::read_to_string(common::data("golden-replay.json")).unwrap();
    let mut odd_outcome: Value = serde_json::from_str(&replay).unwrap();
    odd_outcome["outcome"] = json!(format!("{ODD}\nb"));
    write(&format!("{ODD}\nb.txt"), "colour: red\n*****\n*XH *\n*   *\n*****");
    write("bad.txt", &format!("speed: {ODD}\n*****\n*XH *\n*   *\n*****"));
    write(&format!("{ODD}\nb.json"), &replay);
    write("outcome.json", &odd_outcome.to_string());

    let cases = [
        ("check @\nb.txt", " (@\\nb.txt)\n"),
        ("check @\nb.txt", "warning: @\\nb.txt: line 1"),
        ("check @.txt", "can't read @.txt"),
        ("check @", "no level called \"@\""),
        ("check bad.txt", "speed: a\u{FFFD}[2J\u{FFFD}\u{FFFD}\u{FFFD}\n"),
        ("bench @\nb.txt --games 1", "\n@\\nb.txt "),
        ("replay @\nb.json --verify", "@\\nb.json: a legal game"),
        ("replay outcome.json --verify", "unknown variant `@\\nb`"),
        ("bench --planner @\nb", "'@\\nb'"),
        ("check 4x4 --@", "'--@'"),
    ];
    let is_safe = |text: &str| !text.contains(|c| ODD[1..].contains(c) && !"[2J".contains(c));
    for (arguments, shown) in cases {
        let ran = run(&folder, &arguments.replace('@', ODD));
        let all = ran.out + &ran.err;
        assert!(is_safe(&all) && all.contains(&shown.replace('@', SHOWN)), "{arguments}: {all:?}");
    }
    let json = |command: &str| run(&folder, &format!("{command} {ODD}\nb.txt --json"));
    let (checked, benched) = (json("check"), json("bench --games 1"));
    assert!(is_safe(&checked.out) && is_safe(&benched.out));
    assert!(objects(&checked)[0]["name"].as_str().unwrap().contains('\u{202E}'));
    assert_eq!(objects(&benched)[0]["level"], format!("{ODD}\nb.txt"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_points_to_bench_and_leaves_a_log() {
    let folder = TempDir::new().unwrap();
    let ran = run(&folder, "");
    assert!(fs::read_to_string(folder.path().join("home/log.txt")).unwrap().contains("no display"));
    assert!(ran.status == 1 && ran.err.contains("smart-snake bench"), "{}", ran.err);
}

#[test]
fn a_date_stands_for_a_level_and_must_be_one() {
    let folder = TempDir::new().unwrap();
    let check = objects(&run(&folder, "check --daily 2027-03-01 --json"));
    assert_eq!((check.len(), &check[0]["name"]), (1, &json!("Daily 2027-03-01")));
    let bench = objects(&run(&folder, "bench --daily 2027-03-01 --games 1 --json"));
    assert_eq!(
        (bench.len(), &bench[0]["won"], &bench[0]["goal"]),
        (1, &json!(1), &check[0]["goal"])
    );
    assert_eq!(objects(&run(&folder, "check --json --daily")).len(), 1);
    for wrong in ["2027-02-29", "20270301", "2027-03-01T12:00", "today"] {
        let ran = run(&folder, &format!("check --daily {wrong}"));
        assert!(ran.status == 2 && ran.err.contains("such as 2027-03-01"), "{}", ran.err);
    }
    assert_eq!(run(&folder, "classic --daily").status, 2);
}

#[test]
fn record_refuses_at_the_start_to_replace_a_file_that_is_no_replay() {
    let folder = TempDir::new().unwrap();
    let calls = [
        ("--record mine.txt", "mine.txt"),
        ("bench 4x4 5x4 --games 3 --record .", "5x4-lanes-0003.json"),
        ("bench 9x9 --versus easy,easy --games 2 --record .", "9x9-easy-easy-0002.json"),
    ];
    for (call, name) in calls {
        for text in ["****\n*XH*\n*  *\n****\n", r#"{"version": 1, "tables": []}"#] {
            fs::write(folder.path().join(name), text).unwrap();
            let ran = run(&folder, call);
            assert!(ran.err.contains(&format!("{name} is not a replay")), "{}", ran.err);
            assert_eq!((ran.status, ran.out.as_str()), (1, ""));
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
        }
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    for (call, _) in calls[1..].iter().chain(&calls[1..]) {
        assert_eq!(run(&folder, call).status, 0);
    }
}

#[test]
fn check_gives_a_puzzle_s_par_and_a_solution_that_bench_plays() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("stuck.txt"), "puzzle: yes\n******\n*$XH$*\n******").unwrap();
    let reports = objects(&run(&folder, "check last-stop stuck.txt 4x4 --json"));
    let fields = |it: &Value| json!([it["puzzle"], it["par"], it["par_proved"]]);
    let expected = [json!([true, 8, true]), json!([true, null, true]), json!([false, null, null])];
    assert_eq!(reports.iter().map(fields).collect::<Vec<_>>(), expected);
    assert!(run(&folder, "check last-stop").out.contains("It can be solved, and par is 8 steps."));

    assert_eq!(run(&folder, "bench last-stop --games 1 --record out").status, 0);
    let replay = fs::read_to_string(folder.path().join("out/last-stop-lanes-0001.json")).unwrap();
    assert_eq!(replay.parse::<Value>().unwrap()["moves"], reports[0]["solution"]);
    let round = run(&folder, "bench last-stop --versus easy,easy");
    assert!(round.status == 1 && round.err.contains("a puzzle is for one snake"), "{}", round.err);
}

#[test]
fn the_daily_puzzle_stands_wherever_the_daily_challenge_does() {
    let folder = TempDir::new().unwrap();
    let report = &objects(&run(&folder, "check --daily-puzzle 2027-03-01 --json"))[0];
    assert_eq!(
        (&report["name"], &report["par_proved"]),
        (&json!("Daily puzzle 2027-03-01"), &json!(true))
    );
    let played = &objects(&run(&folder, "bench --daily-puzzle 2027-03-01 --games 1 --json"))[0];
    assert_eq!(played["mean_steps"].as_f64(), report["par"].as_f64());
    assert_eq!(run(&folder, "classic --daily-puzzle").status, 2);
}

#[test]
fn a_round_is_played_on_the_last_stage_and_its_replay_has_only_the_portals() {
    let folder = TempDir::new().unwrap();
    assert_eq!(
        run(&folder, "bench observatory --versus hard,easy --games 1 --record out").status,
        0
    );
    let file = fs::read_dir(folder.path().join("out")).unwrap().next().unwrap().unwrap().path();
    let replay: Value = fs::read_to_string(&file).unwrap().parse().unwrap();
    let rows = replay["level"].to_string();
    assert!(replay["version"] == 3 && rows.contains('4') && !rows.contains(['K', 'G']), "{rows}");
    let name = file.file_name().unwrap().to_str().unwrap();
    assert_eq!(run(&folder, &format!("replay out/{name} --verify")).status, 0);
}

#[test]
fn a_backup_moves_progress_to_another_folder_and_a_cut_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (zip, new_home) = (folder.path().join("snake.zip"), folder.path().join("new"));
    let run = |home: &std::path::Path, command: &str| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_smart-snake"));
        let output = program.env("SMART_SNAKE_HOME", home).arg(command).arg(&zip).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert_eq!(run(&common::data("home-v5"), "backup").0, Some(0));
    let whole = std::fs::read(&zip).unwrap();
    std::fs::write(&zip, &whole[..whole.len() - 1]).unwrap();
    let (status, said) = run(&new_home, "restore");
    assert!(
        status == Some(1) && said.contains("snake.zip: it is damaged, or was cut short"),
        "{said}"
    );
    assert!(!new_home.exists());
    std::fs::write(&zip, whole).unwrap();
    for said in ["Restored 2 scores, 1 level, 5 replays and", "You have everything"] {
        let found = run(&new_home, "restore");
        assert!(found.0 == Some(0) && found.1.starts_with(said), "{found:?}");
    }
}
