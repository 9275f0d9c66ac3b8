//! Plays many rounds in parallel and sums them up.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::bot::Bot;
use super::versus::Player;
use super::{Benchmark, Causes, Contender};
use crate::rules::game::Cause;
use crate::rules::level::{Level, LevelError};
use crate::rules::round::{Choice, End, Round, RoundBoard, Terms};

/// A set of rounds to play on a level. Its results don't depend on the number of threads.
pub(crate) struct Tournament<'a> {
    /// The number of rounds, their seeds and the changes to the level.
    pub benchmark: Benchmark,
    /// The players, none of whom may be a person.
    pub players: &'a [Player],
    pub target: Option<usize>,
}

/// What a tournament found.
#[derive(Debug, Serialize)]
pub(crate) struct Standings {
    pub games: usize,
    pub draws: usize,
    pub players: Vec<Standing>,
    /// Wins by starting place, in the order that the players hold the places in the first round.
    pub won_by_place: Vec<usize>,
    /// Random blocks may make it vary.
    pub mean_target: f64,
    pub mean_steps: f64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Standing {
    pub name: &'static str,
    pub won: usize,
    pub crashes: usize,
    pub causes: Causes,
    pub forfeits: usize,
    /// The snake's length when the round ended, or when it went out.
    pub mean_length: f64,
    pub slowest_step_ms: f64,
}

/// A seat, and why its player gave up.
pub(crate) type Forfeits = [(usize, String)];

/// What is kept of a round.
struct PlayedRound {
    winner: Option<usize>,
    target: usize,
    steps: u64,
    seats: Vec<Showing>,
}

/// How one player did in it.
struct Showing {
    length: usize,
    crash: Option<Cause>,
    has_forfeited: bool,
    slowest_step: Duration,
}

impl Tournament<'_> {
    pub fn start(&self, level: &Level, number: usize) -> Result<Round, LevelError> {
        let options = self.benchmark.options;
        let terms = Terms { options, snakes: self.players.len(), target: self.target };
        Round::new(level, terms, self.benchmark.game_seed(level, number), number)
    }

    /// Plays on rayon's current thread pool, and hands each round to `finished` with its number.
    pub fn run<E: From<LevelError> + Send>(
        &self,
        level: &Level,
        bots: &[Bot],
        finished: impl Fn(usize, Round, &Forfeits) -> Result<(), E> + Sync,
    ) -> Result<Standings, E> {
        let play_one = |number: usize| -> Result<PlayedRound, E> {
            let mut round = self.start(level, number)?;
            let seated = |(seat, player): (usize, &Player)| player.contender(bots, &round, seat);
            let mut contenders: Vec<Box<dyn Contender>> =
                self.players.iter().enumerate().map(seated).collect();
            let slowest_steps = play_out(&mut round, self.players, &mut contenders);
            let causes = contenders.iter().map(|contender| contender.forfeit()).enumerate();
            let forfeits: Vec<(usize, String)> =
                causes.filter_map(|(seat, cause)| Some((seat, cause?.to_string()))).collect();
            let played = PlayedRound::of(round.board(), &slowest_steps);
            finished(number, round, &forfeits)?;
            Ok(played)
        };
        Ok(Standings::of(self.players, &self.benchmark.play_all(play_one)?))
    }
}

/// Plays a round to its end, and returns each seat's slowest decision.
fn play_out(
    round: &mut Round,
    players: &[Player],
    contenders: &mut [Box<dyn Contender>],
) -> Vec<Duration> {
    let mut slowest = vec![Duration::ZERO; contenders.len()];
    let mut choices = vec![Choice::Forfeit; contenders.len()];
    while round.board().end().is_none() {
        for seat in round.board().living() {
            let began = Instant::now();
            choices[seat] = contenders[seat].choose(round.board());
            // A bot's first answer includes its start.
            if round.board().steps() > 0 || !matches!(players[seat], Player::Bot(_)) {
                slowest[seat] = slowest[seat].max(began.elapsed());
            }
        }
        round.step(&choices);
    }
    contenders.iter_mut().for_each(|contender| contender.finish(round.board()));
    slowest
}

impl PlayedRound {
    fn of(board: &RoundBoard, slowest_steps: &[Duration]) -> Self {
        let showing = |(seat, &slowest_step): (usize, &Duration)| Showing {
            length: board.length(seat),
            crash: board.crash(seat),
            has_forfeited: board.wreck(seat).is_some_and(|wreck| wreck.crash.is_none()),
            slowest_step,
        };
        Self {
            winner: if let Some(End::Won(seat)) = board.end() { Some(seat) } else { None },
            target: board.target(),
            steps: board.steps(),
            seats: slowest_steps.iter().enumerate().map(showing).collect(),
        }
    }
}

impl Standings {
    fn of(players: &[Player], played: &[PlayedRound]) -> Self {
        let count =
            |test: &dyn Fn(&PlayedRound) -> bool| played.iter().filter(|it| test(it)).count();
        let mean = |value: &dyn Fn(&PlayedRound) -> f64| {
            played.iter().map(value).sum::<f64>() / played.len().max(1) as f64
        };
        let standing = |(seat, player): (usize, &Player)| {
            let slowest = played.iter().map(|round| round.seats[seat].slowest_step).max();
            let mut causes = Causes::default();
            causes.extend(played.iter().filter_map(|round| round.seats[seat].crash));
            Standing {
                name: player.name(),
                won: count(&|round| round.winner == Some(seat)),
                crashes: count(&|round| round.seats[seat].crash.is_some()),
                causes,
                forfeits: count(&|round| round.seats[seat].has_forfeited),
                mean_length: mean(&|round| round.seats[seat].length as f64),
                slowest_step_ms: slowest.unwrap_or_default().as_secs_f64() * 1000.0,
            }
        };
        let mut won_by_place = vec![0; players.len()];
        for (number, round) in played.iter().enumerate() {
            if let Some(seat) = round.winner {
                won_by_place[(seat + number) % players.len()] += 1;
            }
        }
        Self {
            games: played.len(),
            draws: count(&|round| round.winner.is_none()),
            players: players.iter().enumerate().map(standing).collect(),
            won_by_place,
            mean_target: mean(&|round| round.target as f64),
            mean_steps: mean(&|round| round.steps as f64),
        }
    }
}
