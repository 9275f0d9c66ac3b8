//! Plays many games in parallel and sums them up.

use std::time::{Duration, Instant};

use rayon::prelude::*;
use serde::Serialize;

use crate::ai::bot::{Bot, Forfeit};
use crate::ai::{Decision, Factory, PlannerKind, play_out};
use crate::record::replay::{Outcome, Replay};
use crate::rules::game::{Board, Cause, Game};
use crate::rules::level::{Level, LevelError, Options};
use crate::rules::random::{Purpose, Random, mix, portable_seed};

/// A set of games to play on a level. Its results don't depend on the number of threads.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Benchmark {
    /// Who plays.
    pub planner: PlannerKind,
    /// How many games.
    pub games: usize,
    /// Each game's seed comes from this, the level's map and the game's number.
    pub seed: u64,
    /// Changes to the level.
    pub options: Options,
    /// Whether the planner may skip food to which it finds no safe way.
    pub skips: bool,
}

impl Default for Benchmark {
    fn default() -> Self {
        Self {
            planner: PlannerKind::default(),
            games: 20,
            seed: 0,
            options: Options::default(),
            skips: false,
        }
    }
}

/// What a benchmark found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    /// Games played.
    pub games: usize,
    /// Games that reached the goal.
    pub won: usize,
    /// Games that ended in a crash.
    pub died: usize,
    /// Games that the planner stopped, or that went too long without a meal.
    pub stalled: usize,
    /// The length that wins. Where random blocks make it vary, the mean, rounded.
    pub goal: usize,
    /// The mean goal, unrounded.
    pub mean_goal: f64,
    /// The mean final length, over all games.
    pub mean_length: f64,
    /// The mean number of steps, over the games won.
    pub mean_steps: Option<f64>,
    /// The standard deviation of the steps, over the games won.
    pub sd_steps: Option<f64>,
    /// The mean time that one game kept one thread busy.
    pub seconds_per_game: f64,
    /// The longest single decision, preparing the level aside.
    pub slowest_step_ms: f64,
    /// The time taken to prepare the level. Where random blocks make each game do so, the mean.
    pub preparation_seconds: f64,
    /// The mean number of skips, over all games.
    pub mean_skips: f64,
}

/// How many snakes crashed in each way.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Causes {
    wall: usize,
    body: usize,
    blocks: usize,
    head: usize,
}

impl Extend<Cause> for Causes {
    fn extend<I: IntoIterator<Item = Cause>>(&mut self, causes: I) {
        for cause in causes {
            match cause {
                Cause::Wall => self.wall += 1,
                Cause::Body => self.body += 1,
                Cause::Blocks => self.blocks += 1,
                Cause::Head => self.head += 1,
                Cause::Forfeit => {}
            }
        }
    }
}

struct PlayedGame {
    outcome: Outcome,
    steps: u64,
    skips: u64,
    length: usize,
    goal: usize,
    times: Times,
}

struct Times {
    preparation: Duration,
    whole: Duration,
    slowest_step: Duration,
}

impl Benchmark {
    pub(crate) fn game_seed(&self, level: &Level, number: usize) -> u64 {
        let seed = mix(level.fingerprint(), self.seed);
        portable_seed(Random::new(seed, Purpose::Benchmark, number as u64).bits())
    }

    /// Plays the games on rayon's current thread pool.
    pub fn run(&self, level: &Level) -> Result<Statistics, LevelError> {
        self.run_with(level, |_, _| Ok(()))
    }

    /// Plays the games, and hands each one's number and replay to `finished` as it ends.
    pub fn run_with<E: From<LevelError> + Send>(
        &self,
        level: &Level,
        finished: impl Fn(usize, &Replay) -> Result<(), E> + Sync,
    ) -> Result<Statistics, E> {
        let first = self.start(level, 0)?;
        let shared = (self.options.blocks == 0).then(|| self.prepare(&first));
        let played = self.play_all(|number: usize| {
            let began = Instant::now();
            let mut game = self.start(level, number)?;
            let &(ref factory, preparation) = match &shared {
                Some(prepared) => prepared,
                None => &self.prepare(&game),
            };
            let mut planner = factory(game.board().planner_seed());
            let slowest_step = timed(&mut game, |board| planner.next_move(board, self.skips));
            let times = Times { preparation, whole: began.elapsed(), slowest_step };
            let replay = Replay::of_stalled(&game);
            finished(number, &replay)?;
            Ok(PlayedGame::new(game.board(), replay.outcome(), times))
        });
        played.map(|played| Statistics::of(&played))
    }

    /// The same games, with a bot in the planner's place. Its start and its first answer count as
    /// preparation.
    pub(crate) fn run_bot<E: From<LevelError> + Send>(
        &self,
        bot: &Bot,
        level: &Level,
        finished: impl Fn(usize, &Replay, Option<&Forfeit>) -> Result<(), E> + Sync,
    ) -> Result<Statistics, E> {
        let played = self.play_all(|number: usize| {
            let began = Instant::now();
            let mut game = self.start(level, number)?;
            let mut solo = bot.solo(game.board(), self.skips);
            let (mut first, mut forfeit) = (Some(solo.decide(game.board())), None);
            let preparation = began.elapsed();
            let decide = |board: &Board| {
                let answer = first.take().unwrap_or_else(|| solo.decide(board));
                answer.map_err(|cause: Forfeit| forfeit = Some(cause)).unwrap_or(Decision::Stop)
            };
            let slowest_step = timed(&mut game, decide);
            let times = Times { preparation, whole: began.elapsed(), slowest_step };
            let unfinished = if forfeit.is_some() { Outcome::Quit } else { Outcome::Stalled };
            let replay = Replay::ending_as(&game, unfinished);
            solo.finish(replay.outcome(), game.board());
            finished(number, &replay, forfeit.as_ref())?;
            Ok(PlayedGame::new(game.board(), replay.outcome(), times))
        });
        played.map(|played| Statistics::of(&played))
    }

    pub(crate) fn start(&self, level: &Level, number: usize) -> Result<Game, LevelError> {
        Game::new(level, self.options, self.game_seed(level, number))
    }

    /// Plays each game or round by its number, on rayon's current thread pool.
    pub(super) fn play_all<T: Send, E: Send>(
        &self,
        play: impl Fn(usize) -> Result<T, E> + Sync + Send,
    ) -> Result<Vec<T>, E> {
        (0..self.games).into_par_iter().with_max_len(1).map(play).collect()
    }

    fn prepare(&self, game: &Game) -> (Factory, Duration) {
        let began = Instant::now();
        (self.planner.prepare(game.board().level()), began.elapsed())
    }
}

/// Plays a game out, and returns the time of its slowest decision.
fn timed(game: &mut Game, mut decide: impl FnMut(&Board) -> Decision) -> Duration {
    let mut slowest = Duration::ZERO;
    let decide = |board: &Board| {
        let (began, decision) = (Instant::now(), decide(board));
        slowest = slowest.max(began.elapsed());
        decision
    };
    play_out(game, decide, |_| true);
    slowest
}

impl PlayedGame {
    fn new(board: &Board, outcome: Outcome, times: Times) -> Self {
        let (length, goal) = (board.length(), board.level().goal());
        Self { outcome, steps: board.steps(), skips: board.skips(), length, goal, times }
    }
}

impl Statistics {
    fn of(played: &[PlayedGame]) -> Self {
        let count = |outcome: Outcome| played.iter().filter(|game| game.outcome == outcome).count();
        let mean = |value: fn(&PlayedGame) -> f64| {
            played.iter().map(value).sum::<f64>() / played.len().max(1) as f64
        };
        let wins = played.iter().filter(|game| game.outcome == Outcome::Won);
        let steps: Vec<f64> = wins.map(|game| game.steps as f64).collect();
        let mean_steps =
            (!steps.is_empty()).then(|| steps.iter().sum::<f64>() / steps.len() as f64);
        let sd_steps = mean_steps.map(|mean| {
            let squares: f64 = steps.iter().map(|steps| (steps - mean) * (steps - mean)).sum();
            (squares / (steps.len() - 1).max(1) as f64).sqrt()
        });
        let slowest_step =
            played.iter().map(|game| game.times.slowest_step).max().unwrap_or_default();
        let mean_goal = mean(|game| game.goal as f64);
        Self {
            games: played.len(),
            won: steps.len(),
            died: count(Outcome::Died),
            stalled: count(Outcome::Stalled),
            goal: mean_goal.round() as usize,
            mean_goal,
            mean_length: mean(|game| game.length as f64),
            mean_steps,
            sd_steps,
            seconds_per_game: mean(|game| game.times.whole.as_secs_f64()),
            slowest_step_ms: slowest_step.as_secs_f64() * 1000.0,
            preparation_seconds: mean(|game| game.times.preparation.as_secs_f64()),
            mean_skips: mean(|game| game.skips as f64),
        }
    }
}
