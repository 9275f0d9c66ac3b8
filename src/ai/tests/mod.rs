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
