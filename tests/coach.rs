//! `replay --coach`, run as a user runs it.

mod common;

use std::fs;
use std::process::Output;

use serde_json::{Value, json};
use smart_snake::{Event, Replay};
use tempfile::TempDir;

/// Up is a pocket of two cells, and down is the open floor.
const FORK: &str = "
**********
*  v<<<<<*
*  v  *  *
*  >>H*  *
*        *
*$       *
**********";

/// A room whose longest loop is hard to pin down.
const RAGGED_ROOM: &str = "\
.......*.......
.$.............
.*.............
...............
.*.*.......*...
.***..*........
...............
...............
.......**.....*
...........*..*
....*.......*..
.........***...
........**.....
.....*..*......";

fn recorded(map: &str, moves: &str) -> Vec<u8> {
    let (mut game, mut file) = (common::game(map), Vec::new());
    common::play(&mut game, moves);
    Replay::of(&game).write(&mut file).unwrap();
    file
}

fn run(file: &[u8], flags: &str) -> Output {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game.json"), file).unwrap();
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("smart-snake");
    command.args(["replay", "game.json"]).args(flags.split(' ')).current_dir(&folder);
    let home = folder.path().join("home");
    let output = command.env("SMART_SNAKE_HOME", &home).env_remove("DISPLAY").output().unwrap();
    assert!(!home.exists(), "it left a report for the window's users");
    output
}

fn said(file: &[u8], flags: &str) -> String {
    let output = run(file, flags);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn verdict(file: &[u8]) -> Value {
    serde_json::from_str(&said(file, "--coach --json")).unwrap()
}

fn contract_fields(verdict: &Value) -> Value {
    json!([verdict["last_safe_step"], verdict["escape"], verdict["proved"]])
}

#[test]
fn a_way_out_may_lead_over_a_key_and_through_its_gate() {
    let map = "***********\n*XH K G   *\n*** ***  $*\n***********";
    let verdict = verdict(&recorded(map, "RDD"));
    assert_eq!((&verdict["last_safe_step"], &verdict["proved"]), (&json!(1), &json!(true)));
    let escape = verdict["escape"].as_str().unwrap();
    let mut game = common::game(map);
    assert!(escape.starts_with("RRRR") && escape.len() >= 6);
    common::play(&mut game, &format!("R{escape}"));
    assert!(!game.board().is_over());
}

#[test]
fn the_verdict_names_the_last_safe_step_and_its_escape_can_be_played() {
    let verdict = verdict(&recorded(FORK, "ULL"));
    assert_eq!((&verdict["last_safe_step"], &verdict["proved"]), (&json!(0), &json!(true)));
    let (mut game, escape) = (common::game(FORK), verdict["escape"].as_str().unwrap());
    assert_eq!(escape.len(), game.board().level().arena().len());
    for letter in escape[..verdict["way_out"].as_u64().unwrap() as usize].chars() {
        let event = common::play(&mut game, &letter.to_string());
        assert!(matches!(event, Event::Moved | Event::Ate));
    }
}

#[test]
fn the_plain_verdict_tells_the_story_and_draws_the_way_out() {
    let text = said(&recorded(FORK, "ULL"), "--coach");
    let sentences = ["crashed on step 3", "safe at the start", "went up", "way out: down"];
    assert!(sentences.iter().all(|words| text.contains(words)), "{text}");
    assert!(text.contains("\n*  >>H*  *\n") && text.contains("ooo"), "{text}");
}

#[test]
fn skips_are_moves_but_not_steps() {
    let verdict = verdict(&recorded(FORK, "SSDDD"));
    assert_eq!((&verdict["last_safe_step"], &verdict["last_safe_move"]), (&json!(2), &json!(4)));
}

#[test]
fn a_game_without_a_death_has_no_verdict() {
    let file = recorded(FORK, "D");
    assert_eq!(contract_fields(&verdict(&file)), json!([null, null, null]));
    assert!(said(&file, "--coach").contains("didn't end in a crash"));
}

#[test]
fn a_game_lost_from_the_start_has_no_safe_step() {
    let file = recorded("********\n*  XXH *\n*$ *****\n********", "RR");
    assert_eq!(contract_fields(&verdict(&file)), json!([null, null, true]));
    assert!(said(&file, "--coach").contains("no way out from the start"));
}

#[test]
fn a_position_too_hard_for_the_budget_is_not_called_lost() {
    let (snake, wall) = (format!("*{}H", "X".repeat(175)), "*".repeat(177));
    let left = std::iter::once(&snake).chain(std::iter::repeat(&wall));
    let rows = left.zip(RAGGED_ROOM.lines()).map(|(left, room)| format!("{left}{room}*\n"));
    let edge = "*".repeat(193);
    let file = recorded(&format!("{edge}\n{}{edge}", rows.collect::<String>()), "RU");
    assert_eq!(contract_fields(&verdict(&file)), json!([null, null, false]));
}

#[test]
fn the_flags_combine_and_a_bad_file_is_only_an_error() {
    let file = recorded(FORK, "ULL");
    let both = said(&file, "--verify --coach");
    assert_eq!(both, said(&file, "--verify") + &said(&file, "--coach"));
    assert_eq!(said(&file, "--verify --coach --json"), said(&file, "--coach --json"));
    for (file, flags, status, cause) in
        [(&file[..], "--json", 2, "--coach"), (&file[..40], "--coach", 1, "game.json")]
    {
        let output = run(file, flags);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && error.contains(cause), "{error}");
    }
}
