//! Generated levels: one for each date, and one for each seed.
//!
//! Every one can be filled, because its floor is a [`Blueprint`]'s and so has a loop through every
//! cell. The snake is three cells in a line with no food within two steps, so two steps along
//! that loop put all of it there, and from then on following the loop wins.
//!
//! A date's level must never change. Only [`Random`]'s integers decide anything, and any change
//! to what is drawn from it, or in what order, fails the tests that pin the levels.

mod figures;
mod motifs;
mod plan;
mod start;
#[cfg(test)]
mod tests;

use jiff::civil::{Date, date};

use crate::rules::level::{Level, Look, Setup};
use crate::rules::random::{Purpose, Random, portable_seed};
use motifs::{MOTIFS, Motif};
use plan::{Blueprint, Edge};

/// What everyone plays on one day. Its rules are the level's own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub level: Level,
    pub seed: u64,
}

pub(crate) fn challenge(date: Date) -> Challenge {
    let day = day_number(date);
    let mut random = Random::new(day as u64, Purpose::Design, 0);
    let setup = design(MOTIFS[motif_of(day)], &mut random);
    let level =
        Level::new(Setup { name: Some(format!("Daily {date}")), look: Look::nth(day), ..setup });
    Challenge {
        level: level.expect("a floor with a loop through it is playable"),
        seed: portable_seed(random.bits()),
    }
}

/// A level of the daily kind, without a name.
pub(crate) fn surprise(seed: u64) -> Setup {
    let mut random = Random::new(seed, Purpose::Design, 1);
    design(one_of(&mut random, &MOTIFS), &mut random)
}

fn design(motif: Motif, random: &mut Random) -> Setup {
    let mut plan: Blueprint = motif(random);
    if one_in(random, 4) {
        plan.soften();
    }
    let edge = one_of(random, &[Edge::Wall, Edge::Wall, Edge::Wall, Edge::Gates, Edge::Open]);
    let tiles = plan.tiles(edge);
    let snake = start::snake(&tiles);
    let foods = start::foods(&tiles, &snake, one_of(random, &[1, 1, 1, 2, 3, 3, 5]), random);
    let speed = one_of(random, &[5_u8, 6, 6, 7, 7, 8, 9]);
    Setup { speed: Some(speed.into()), snake, foods, ..Setup::bare(tiles) }
}

pub(crate) fn day_number(day: Date) -> i64 {
    day.duration_since(date(1970, 1, 1)).as_hours() / 24
}

/// Motifs are dealt like a pack of cards, and a new pack never starts as the last one ended.
fn motif_of(day: i64) -> usize {
    const COUNT: usize = MOTIFS.len();
    let shuffled = |pack: i64| -> [usize; COUNT] {
        let mut order: [usize; COUNT] = std::array::from_fn(|motif: usize| motif);
        Random::new(pack as u64, Purpose::Calendar, 0).shuffle(&mut order);
        order
    };
    let pack = day.div_euclid(COUNT as i64);
    let mut order = shuffled(pack);
    if order[0] == shuffled(pack - 1)[COUNT - 1] {
        order.swap(0, COUNT / 2);
    }
    order[day.rem_euclid(COUNT as i64) as usize]
}

fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn one_in(random: &mut Random, chances: usize) -> bool {
    random.below(chances) == 0
}
