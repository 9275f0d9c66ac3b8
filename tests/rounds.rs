//! `bench --versus`, run as a user runs it.

use std::fs;
use std::process::Output;

use serde_json::Value;
use tempfile::TempDir;

fn run(folder: &TempDir, arguments: &str) -> Output {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("smart-snake");
    command.args(arguments.split(' ')).current_dir(folder).env_remove("DISPLAY");
    command.env("SMART_SNAKE_HOME", folder.path().join("home")).output().unwrap()
}

fn printed(folder: &TempDir, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The reports, less the times, which differ from run to run.
fn reports(folder: &TempDir, arguments: &str) -> Vec<Value> {
    let report = |line: &str| {
        let mut report: Value = serde_json::from_str(line).unwrap();
        for player in report["players"].as_array_mut().unwrap() {
            assert!(player["slowest_step_ms"].take().is_f64());
        }
        report
    };
    printed(folder, &format!("{arguments} --json")).lines().map(report).collect()
}

#[test]
fn the_report_counts_the_recorded_rounds_in_which_the_players_move_round_the_places() {
    let folder = TempDir::new().unwrap();
    let arguments = "bench 12x10 --versus easy,normal,normal --games 9 --target 9 --record out";
    let report = &reports(&folder, arguments)[0];
    let round = |number: usize| -> Value {
        let path = format!("out/12x10-easy-normal-normal-{number:04}.json");
        serde_json::from_slice(&fs::read(folder.path().join(path)).unwrap()).unwrap()
    };
    let rounds: Vec<Value> = (1..=9).map(round).collect();
    let count = |test: &dyn Fn(&Value) -> bool| rounds.iter().filter(|it| test(it)).count();
    assert!(report["level"] == "12x10" && report["games"] == 9 && rounds[0]["target"] == 9);
    assert_eq!(report["draws"], count(&|round| round["outcome"] == "drawn"));
    for (seat, name) in ["easy", "normal", "normal"].into_iter().enumerate() {
        let (player, place) = (&report["players"][seat], &rounds[0]["snakes"][seat]);
        assert!(player["name"] == name && player["forfeits"] == 0);
        assert_eq!(player["won"], count(&|round| round["winner"] == seat));
        assert_eq!(count(&|round| &round["snakes"][0] == place), 3);
        let won_there = |round: &Value| {
            round["winner"]
                .as_u64()
                .is_some_and(|winner| &round["snakes"][winner as usize] == place)
        };
        assert_eq!(report["won_by_place"][seat], count(&won_there));
    }
}

#[test]
fn the_results_depend_on_the_seed_and_not_on_the_threads() {
    let folder = TempDir::new().unwrap();
    let with = |flags: &str| {
        let level = "bench 9x9 --daily 2027-03-01 --blocks 2 --foods 5";
        reports(&folder, &format!("{level} --versus normal,hard --games 3 --target 5 {flags}"))
    };
    let first = with("--threads 1");
    assert_eq!((first.len(), &first), (2, &with("--threads 3")));
    assert_ne!(first, with("--seed 1"));
}

#[test]
fn the_table_has_a_row_for_each_player() {
    let table = printed(&TempDir::new().unwrap(), "bench 10x10 --versus normal,easy --games 4");
    let first_words: Vec<&str> = table.lines().filter_map(|it| it.split(' ').next()).collect();
    assert_eq!(first_words, ["10x10:", "player", "normal", "easy", "won"], "{table}");
}

#[test]
fn a_level_without_room_is_refused_before_any_round_is_played() {
    let output = run(&TempDir::new().unwrap(), "bench 10x10 4x4 --versus easy,easy,easy,easy");
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && output.stdout.is_empty());
    assert!(error.contains("4x4") && error.contains("no room for 4 snakes"), "{error}");
}
