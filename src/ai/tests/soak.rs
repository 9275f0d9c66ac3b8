//! Plays random levels, and checks each game against what the manual promises.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;

use super::random_level;
use crate::ai::versus::{Player, Rival};
use crate::ai::{Prospect, play_out};
use crate::record::replay::{AnyReplay, Outcome, Replay, RoundReplay};
use crate::rules::game::Game;
use crate::rules::level::{Level, Options, Tile};
use crate::rules::random::{Purpose, Random};
use crate::rules::round::{Choice, Round, SNAKES, Terms};

/// Laying a level's lanes takes as long as several games on it.
const GAMES_PER_LEVEL: u64 = 20;

/// How often each thing happened.
type Tally = BTreeMap<&'static str, u64>;

/// The games on one random level.
struct Trial<'a> {
    number: u64,
    level: Level,
    random: Random,
    tally: Tally,
    /// Where to write the first game and round, and any that breaks a promise.
    folder: Option<&'a Path>,
}

impl<'a> Trial<'a> {
    fn run(number: u64, longest_side: usize, folder: Option<&'a Path>) -> Tally {
        let mut random = Random::new(number, Purpose::Design, 0);
        let level = random_level::draw(longest_side, &mut random);
        let mut trial = Self { number, level, random, tally: Tally::new(), folder };
        let prospect = Prospect::new(&trial.level, &|| true);
        (0..GAMES_PER_LEVEL).for_each(|game| trial.play_game(&prospect, game));
        trial.play_round();
        trial.tally
    }

    fn play_game(&mut self, prospect: &Prospect, number: u64) {
        let (may_skip, is_handover) = (number % 2 == 1, number % 4 > 1);
        let mut game = Game::plain(&self.level, self.number * GAMES_PER_LEVEL + number);
        if is_handover {
            let length = self.random.below(self.level.goal());
            game = random_level::tangle(game, length, &mut self.random);
        }
        let (was_safe, is_sure) = (random_level::is_safe(&game), prospect.fills_from(game.board()));
        let mut planner = (prospect.factory)(game.board().planner_seed());
        play_out(&mut game, |board| planner.next_move(board, may_skip), |_| true);

        let (replay, mut file) = (Replay::of_stalled(&game), Vec::new());
        replay.write(&mut file).unwrap();
        let name = format!("{}-{number}", self.number);
        if number == self.number % GAMES_PER_LEVEL {
            self.record(&name, &file);
        }
        let (start, outcome) = (replay.level(), replay.outcome());
        let is_on_floor = start.foods().all(|food| start.tile(food) == Tile::Floor);
        let reads_back = Replay::read(&file).is_ok_and(|read| read.outcome() == outcome);
        let mut check = |what, holds| self.check(what, holds, &name, &file);
        check("first food lies on the floor", is_on_floor);
        check("the replay reads back", reads_back);
        if was_safe {
            check("no death from a safe position", outcome != Outcome::Died);
        }
        if is_sure {
            check("complete lanes are filled", outcome == Outcome::Won);
        }
    }

    fn play_round(&mut self) {
        let snakes = SNAKES.start() + self.random.below(SNAKES.count());
        let terms = Terms { options: Options::default(), snakes, target: None };
        let Ok(mut round) = Round::new(&self.level, terms, self.number, 0) else { return };
        let player = Player::Computer(Rival::Baron);
        let mut rivals: Vec<_> = (0..snakes).map(|at| player.contender(&[], &round, at)).collect();
        let mut choices = vec![Choice::Forfeit; snakes];
        while round.board().end().is_none() {
            round.board().living().for_each(|at| choices[at] = rivals[at].choose(round.board()));
            round.step(&choices);
        }
        let (is_fair, steps) = (round.is_fair(), round.board().steps());
        let is_early_draw = steps <= 2 && round.board().living().count() == 0;
        let players = vec![player.name().to_owned(); snakes];
        let (name, mut file) = (format!("{}-round", self.number), Vec::new());
        let replay = RoundReplay { round, players, assisted: Vec::new(), name: None };
        replay.write(&mut file, &[]).unwrap();
        self.record(&name, &file);
        self.check("the round reads back", AnyReplay::read(&file).is_ok(), &name, &file);
        if is_fair {
            self.check("a fair start outlasts two steps", !is_early_draw, &name, &file);
        }
    }

    fn check(&mut self, promise: &'static str, holds: bool, name: &str, file: &[u8]) {
        *self.tally.entry(promise).or_default() += 1;
        if !holds {
            *self.tally.entry(BROKEN).or_default() += 1;
            println!("{name} breaks the promise: {promise}");
            self.record(name, file);
        }
    }

    fn record(&self, name: &str, file: &[u8]) {
        if let Some(folder) = self.folder {
            std::fs::write(folder.join(format!("{name}.json")), file).unwrap();
        }
    }
}

const BROKEN: &str = "broken promises";

fn soak(first_level: u64, games: u64, longest_side: usize, folder: Option<&Path>) -> Tally {
    let levels = (first_level..first_level + games / GAMES_PER_LEVEL).into_par_iter();
    let tallies = levels.map(|number| Trial::run(number, longest_side, folder));
    let tally = tallies.reduce(Tally::new, |mut sum, tally| {
        tally.into_iter().for_each(|(what, count)| *sum.entry(what).or_default() += count);
        sum
    });
    println!("{tally:#?}");
    assert_eq!(tally.get(BROKEN), None);
    tally
}

#[test]
fn a_short_soak_tries_every_promise_and_breaks_none() {
    assert_eq!(soak(0, 1000, 7, None).len(), 6);
}

/// `docs/figures.md` says how to run it.
#[test]
#[ignore = "it takes an hour or two"]
fn long_soak() {
    let number = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let (games, side) = (number("SOAK_GAMES", 1_000_000), number("SOAK_SIDE", 8) as usize);
    let folder = std::env::var_os("SOAK_RECORD");
    soak(number("SOAK_FIRST_LEVEL", 0), games, side, folder.as_deref().map(Path::new));
}
