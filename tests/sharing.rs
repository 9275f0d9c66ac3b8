//! `replay --link` and `replay --gif`, and links in place of levels and replays.

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

fn run(folder: &TempDir, arguments: &[&str]) -> Output {
    let mut command = cargo_bin_cmd!();
    command.current_dir(folder).env("SMART_SNAKE_HOME", folder.path().join("home"));
    command.env_remove("DISPLAY").args(arguments).output().unwrap()
}

fn printed(folder: &TempDir, arguments: &[&str]) -> String {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn complaint(folder: &TempDir, arguments: &[&str]) -> String {
    let output = run(folder, arguments);
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// A folder with a game of the autopilot's, as `game.json`.
fn with_game_on(level: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    printed(&folder, &["bench", level, "--games", "1", "--record", "out"]);
    let recorded = folder.path().join("out").read_dir().unwrap().next().unwrap().unwrap();
    std::fs::rename(recorded.path(), folder.path().join("game.json")).unwrap();
    folder
}

#[test]
fn a_link_stands_for_its_replay_and_for_its_level() {
    let folder = with_game_on("castle-doorkeeper");
    let link = printed(&folder, &["replay", "game.json", "--link"]);
    let message =
        format!("Beat that: https://example.org/snake/{}!", &link[link.find('#').unwrap()..]);
    let verdict = |given: &str| printed(&folder, &["replay", given, "--verify"]);
    assert_eq!(verdict(&message), verdict("game.json").replace("game.json", "the link"));
    assert_eq!(printed(&folder, &["replay", &message, "--link"]), link);
    let rows = |level: &str| {
        serde_json::from_str::<Value>(&printed(&folder, &["check", level, "--json"])).unwrap()["rows"].clone()
    };
    assert_eq!(rows(&message), rows("castle-doorkeeper"));
    assert!(complaint(&folder, &["check", &link[..link.len() - 9]]).contains("cut short"));
    assert!(complaint(&folder, &["replay", "#daily=2027-01-01", "--verify"]).contains("no run"));
}

#[test]
fn a_gif_needs_no_display_plays_at_the_course_s_pace_and_replaces_only_a_gif() {
    let folder = with_game_on("garden-daisy-chain");
    let out = folder.path().join("out.gif");
    std::fs::write(&out, "an essay").unwrap();
    assert!(complaint(&folder, &["replay", "game.json", "--gif", "out.gif"]).contains("not a GIF"));
    assert_eq!(std::fs::read(&out).unwrap(), b"an essay");
    std::fs::write(&out, "GIF89a").unwrap();
    printed(&folder, &["replay", "game.json", "--gif", "out.gif"]);
    let decoder = gif::DecodeOptions::new().read_info(std::fs::File::open(out).unwrap()).unwrap();
    let lawn = [0xC4, 0xE6, 0x7C];
    assert!(decoder.global_palette().unwrap().chunks(3).any(|colour| colour == lawn));
    // 39 steps at speed 6, and about four seconds before and after.
    let hundredths: u16 = decoder.into_iter().map(|frame| frame.unwrap().delay).sum();
    assert!((1030..1100).contains(&hundredths), "{hundredths}");
}
