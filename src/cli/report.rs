//! What `bench` says of a planner on a level: a JSON object, or a row of its table.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::ai::{Causes, Statistics};
use crate::record::replay::Replay;
use crate::rules::printable::printable;

#[derive(Serialize)]
pub(super) struct BenchReport<'a> {
    level: &'a str,
    planner: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<&'a str>,
    #[serde(flatten)]
    statistics: Statistics,
    forfeits: usize,
    causes: Causes,
    /// The standard errors of the two means, which take two games to estimate.
    se_length: Option<f64>,
    se_steps: Option<f64>,
    /// For a bot, the mean time of a whole step: its share and the game's.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_step_ms: Option<f64>,
}

/// What a report adds to the statistics. Whole numbers add up the same in any order.
#[derive(Default)]
pub(super) struct Tally {
    forfeits: usize,
    causes: Causes,
    /// The moves after each game's first, which includes a bot's start and isn't timed.
    later_moves: u64,
    lengths: u128,
    squared_lengths: u128,
}

pub(super) struct TextTable {
    level_width: usize,
    columns: Vec<Column>,
}

/// A title, a width, and how to fill a cell.
type Column = (&'static str, usize, fn(&BenchReport<'_>) -> String);

impl Tally {
    pub fn add(&mut self, replay: &Replay, is_forfeit: bool) {
        self.forfeits += usize::from(is_forfeit);
        self.causes.extend(replay.crash());
        self.later_moves += (replay.steps() + replay.skips()).saturating_sub(1);
        self.lengths += replay.length() as u128;
        self.squared_lengths += (replay.length() as u128).pow(2);
    }
}

impl<'a> BenchReport<'a> {
    pub fn new(
        level: &'a str,
        planner: &'a str,
        command: Option<&'a str>,
        statistics: Statistics,
        tally: Tally,
    ) -> Self {
        let (games, won) = (statistics.games as u128, statistics.won);
        let spread = (games * tally.squared_lengths - tally.lengths.pow(2)) as f64;
        let se_length = (games > 1).then(|| (spread / (games - 1) as f64).sqrt() / games as f64);
        let se_steps = statistics.sd_steps.filter(|_| won > 1).map(|sd| sd / (won as f64).sqrt());
        let seconds = (statistics.seconds_per_game - statistics.preparation_seconds) * games as f64;
        let mean_step_ms = (command.is_some() && tally.later_moves > 0)
            .then(|| 1000.0 * seconds / tally.later_moves as f64);
        let Tally { forfeits, causes, .. } = tally;
        Self {
            level,
            planner,
            command,
            statistics,
            forfeits,
            causes,
            se_length,
            se_steps,
            mean_step_ms,
        }
    }
}

impl TextTable {
    /// A comparison gives each mean with its standard error.
    pub fn new<'a>(
        levels: impl Iterator<Item = &'a str>,
        has_skips: bool,
        has_bots: bool,
        compares: bool,
    ) -> Self {
        let all: [(bool, Column); 15] = [
            (true, ("games", 5, |it| it.statistics.games.to_string())),
            (true, ("won", 5, |it| it.statistics.won.to_string())),
            (true, ("died", 5, |it| it.statistics.died.to_string())),
            (true, ("stalled", 7, |it| it.statistics.stalled.to_string())),
            (has_bots, ("forfeits", 8, |it| it.forfeits.to_string())),
            (true, ("goal", 5, |it| it.statistics.goal.to_string())),
            (!compares, ("length", 7, |it| mean(Some(it.statistics.mean_length), None))),
            (!compares, ("steps", 9, |it| mean(it.statistics.mean_steps, None))),
            (!compares, ("sd", 7, |it| mean(it.statistics.sd_steps, None))),
            (
                compares,
                ("length ± se", 13, |it| mean(Some(it.statistics.mean_length), it.se_length)),
            ),
            (compares, ("steps ± se", 17, |it| mean(it.statistics.mean_steps, it.se_steps))),
            (has_skips, ("skips", 7, |it| mean(Some(it.statistics.mean_skips), None))),
            (true, ("s/game", 7, |it| format!("{:.3}", it.statistics.seconds_per_game))),
            (true, ("slowest", 8, |it| format!("{:.1} ms", it.statistics.slowest_step_ms))),
            (true, ("prepare", 8, |it| format!("{:.2} s", it.statistics.preparation_seconds))),
        ];
        let widths = levels.map(|level: &str| printable(level).width());
        Self {
            level_width: widths.fold("level".len(), usize::max),
            columns: all.into_iter().filter_map(|(is_shown, it)| is_shown.then_some(it)).collect(),
        }
    }

    pub fn titles(&self) -> String {
        self.line("level", "planner", |(title, ..)| (*title).to_owned())
    }

    pub fn row(&self, planner: &str, report: &BenchReport<'_>) -> String {
        self.line(report.level, planner, |(.., fill)| fill(report))
    }

    fn line(&self, level: &str, planner: &str, cell: impl Fn(&Column) -> String) -> String {
        let padded = |column: &Column| format!(" {:>1$}", cell(column), column.1);
        let (level, cells) = (printable(level), self.columns.iter().map(padded));
        let padding = " ".repeat(self.level_width - level.width());
        format!("{level}{padding}  {planner:>7}{}", cells.collect::<String>())
    }
}

fn mean(value: Option<f64>, error: Option<f64>) -> String {
    let error = error.map_or(String::new(), |error: f64| format!(" ± {error:.1}"));
    value.map_or("-".to_owned(), |value: f64| format!("{value:.1}{error}"))
}
