//! The replay format, and the golden game that pins the randomness.

mod common;

use common::{data, options, play};
use serde_json::{Value, json};
use smart_snake::{Game, Level, Options, Outcome, Replay};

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
        ("version", json!(5), "newer"),
        ("puzzle", json!(true), "needs format version 3"),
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
        ("moves", json!("RS"), "move 2 is a skip, which needs format version 2"),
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

#[test]
fn the_same_seed_gives_the_same_food_after_skips_in_every_release() {
    let text = std::fs::read_to_string(data("golden-replay-v2.json")).unwrap();
    let (golden, replay): (Value, Replay) = (text.parse().unwrap(), text.parse().unwrap());
    let seed = golden["seed"].as_u64().unwrap();
    let mut game = Game::new(replay.level(), Options::default(), seed).unwrap();
    play(&mut game, golden["moves"].as_str().unwrap());
    assert_eq!(written(&game)["foods"], golden["foods"]);
    assert_eq!((replay.steps(), replay.skips(), replay.length()), (688, 29, 92));
}

fn written(game: &Game) -> Value {
    let mut bytes = Vec::new();
    Replay::of(game).write(&mut bytes).unwrap();
    serde_json::from_slice(&bytes).unwrap()
}

#[test]
fn a_game_is_written_in_the_last_version_with_its_skips() {
    let mut game = Game::new(&Level::open(8, 8).unwrap(), options(0, Some(3), false), 1).unwrap();
    play(&mut game, "R");
    assert_eq!(written(&game)["version"], 2);
    play(&mut game, "SSDS");
    let file = written(&game);
    assert_eq!((&file["version"], &file["moves"]), (&json!(2), &json!("RSSDS")));
    assert_eq!(file.to_string().parse::<Replay>().unwrap(), Replay::of(&game));
}

#[test]
fn a_skip_must_list_its_food_and_come_before_the_end() {
    let read = |moves: &str, foods: Value| {
        let mut replay = example();
        (replay["version"], replay["moves"], replay["foods"]) = (json!(2), json!(moves), foods);
        replay.to_string().parse::<Replay>().map_err(|error| error.to_string())
    };
    assert_eq!(read("SS", json!([[4, 1], [1, 2]])).unwrap().skips(), 2);
    assert!(read("S", json!([])).unwrap_err().contains("after move 1 no food"));
    assert!(read("S", json!([[2, 1]])).unwrap_err().contains("after move 1 no food"));
    assert!(read("US", json!([[1, 2]])).unwrap_err().contains("move 2 comes after"));
}
