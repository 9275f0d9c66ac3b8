//! The replay format, and the golden game that pins the randomness.

mod common;

use common::{data, options, play};
use serde_json::{Value, json};
use smart_snake::{Game, Level, Outcome, Replay};

#[test]
fn the_same_level_seed_and_moves_give_the_same_game_in_every_release() {
    let text = std::fs::read_to_string(data("golden-replay.json")).unwrap();
    let golden: Value = serde_json::from_str(&text).unwrap();
    let level = Level::open(8, 8).unwrap();
    let mut game =
        Game::new(&level, options(3, Some(2), false), golden["seed"].as_u64().unwrap()).unwrap();
    play(&mut game, golden["moves"].as_str().unwrap());
    assert_eq!(Replay::of(&game), text.parse().unwrap());
    assert_eq!(Replay::of(&game).outcome(), Outcome::Won);
}

fn example() -> Value {
    json!({"version": 1, "level": ["******", "*XH $*", "*    *", "******"], "wrap": false,
           "seed": 7, "moves": "RRD", "foods": [[1, 2]], "outcome": "quit"})
}

#[test]
fn a_replay_from_another_program_plays_without_the_generator() {
    let replay: Replay = example().to_string().parse().unwrap();
    assert_eq!((replay.steps(), replay.length(), replay.outcome()), (3, 3, Outcome::Quit));
}

#[test]
fn each_flaw_is_refused_with_its_cause() {
    let flaws = [
        ("version", json!(2), "newer"),
        (
            "level",
            json!(["******", "*XH $*", "*   *", "******"]),
            "line 3, column 1: the rows differ",
        ),
        ("level", json!(["******", "*XH  *", "*    *", "******"]), "must start with food"),
        ("level", json!([]), "no map"),
        ("moves", json!("RL"), "move 2 turns back"),
        ("moves", json!("RRRD"), "move 4 comes after"),
        ("moves", json!("RRé"), "move 3 is 'é'"),
        ("moves", json!("R"), "1 of its `foods` never appear"),
        ("foods", json!([]), "after move 2 no food"),
        ("foods", json!([[3, 1]]), "after move 2 no food"),
        ("foods", json!([[900, 1]]), "after move 2 no food"),
        ("outcome", json!("won"), "isn't over"),
        ("seed", json!("seven"), "isn't a replay"),
    ];
    for (field, value, cause) in flaws {
        let mut replay = example();
        replay[field] = value;
        let error = replay.to_string().parse::<Replay>().unwrap_err().to_string();
        assert!(error.contains(cause), "{field}: {error}");
    }
    let whole = example().to_string();
    for end in 0..whole.len() {
        assert!(whole[..end].parse::<Replay>().unwrap_err().to_string().contains("cut short"));
    }
}
