use proptest::prelude::*;

use super::*;
use crate::rules::level::Options;
use crate::rules::random::{Purpose, Random};

proptest! {
    #![proptest_config(crate::seeded_cases(24))]

    /// It steers at random and grows whenever it can, which is the worst that food could do.
    #[test]
    fn a_snake_on_the_lanes_is_never_trapped(
        (width, height, blocks) in (6..11_usize, 6..11_usize, 0..3_usize),
        wrap: bool,
        seed: u64,
    ) {
        let options = Options { no_wrap: false, blocks, wrap, foods: None };
        let level = Level::open(width, height).unwrap().start(options, seed).unwrap();
        let terrain = Terrain::new(&level, level.last_stage(), &|| true);
        let mut random = Random::new(seed, Purpose::Planner, 0);
        for network in &terrain.networks {
            let start = terrain.floor.arena_nodes().find(|&node| network.is_in_largest_part(node)).unwrap();
            let mut body = network.tour(start, &mut random)[..3].to_vec();
            for _ in 0..2000 {
                prop_assert!(network.carries(&body));
                let mut exits = network.roads.exits[body[body.len() - 1]].to_vec();
                exits.retain(|&next| next != NONE && !body[1..].contains(&next));
                let next = random.pick(&exits);
                prop_assert!(next.is_some(), "trapped at length {} on\n{}", body.len(), level);
                let next = next.unwrap();
                let can_eat = ![next, network.twin[next]].contains(&body[0]);
                if !(can_eat && random.chance(0.2)) {
                    body.remove(0);
                }
                body.push(next);
            }
        }
    }
}

#[test]
fn open_boards_get_complete_lanes() {
    for (width, height) in [(2, 2), (2, 9), (3, 3), (3, 8), (5, 5), (7, 12), (9, 11), (256, 256)] {
        let prospect = Prospect::new(&Level::open(width, height).unwrap(), &|| true);
        assert!(prospect.is_complete, "{width}x{height}");
        assert_eq!(prospect.capacity, width * height / 2 * 2);
    }
}

/// Its first lanes go the wrong way round an obstacle, which small changes can't mend.
#[test]
fn a_winnable_level_with_narrow_passages_gets_complete_lanes() {
    let level = include_str!("../../../tests/data/levels/winnable/rooms-24.txt").parse().unwrap();
    assert!(Prospect::new(&level, &|| true).is_complete);
}

/// Its last two nodes lie too far apart for an end that only wanders.
#[test]
fn a_wide_level_with_scattered_blocks_gets_complete_lanes() {
    let level = include_str!("../../../tests/data/levels/scattered-blocks.txt").parse().unwrap();
    assert!(Prospect::new(&level, &|| true).is_complete);
}
