//! The autopilot's promises, on levels that nobody drew with it in mind.

mod random_level;
mod soak;

use super::Benchmark;
use crate::rules::level::Level;

fn failing(name: &str) -> Level {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/levels/failing");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap().parse().unwrap()
}

#[test]
fn a_key_behind_food_is_fetched_alive_with_skips_or_without() {
    for skips in [true, false] {
        let benchmark = Benchmark { games: 200, seed: 1, skips, ..Benchmark::default() };
        let found = benchmark.run(&failing("autopilot-dies")).unwrap();
        assert!(found.died == 0 && found.won > 190, "{found:?}");
    }
}

#[test]
fn complete_lanes_through_portals_are_filled() {
    let benchmark = Benchmark { games: 40, ..Benchmark::default() };
    assert_eq!(benchmark.run(&failing("portal-stall")).unwrap().won, 40);
}

/// The shortest way to the key cuts off the way back, through its gate.
#[test]
fn food_in_the_corridor_to_a_key_is_eaten_without_skips() {
    let level = "*********\n*   G  K*\n*  **   *\n*XH $   *\n*********".parse().unwrap();
    let found = Benchmark::default().run(&level).unwrap();
    assert!(found.died == 0 && found.mean_length > 10.0, "{found:?}");
}
