//! `smart-snake bench`.

use std::collections::HashSet;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::arguments::BenchArguments;
use super::{Failure, load, print_json};
use crate::ai::{Benchmark, Statistics};
use crate::app::store::{self, Home, Loaded, StoreError};
use crate::platform::disk::check_writable;
use crate::rules::game::Game;
use crate::text::terminal::printable;

/// The table's titles and widths.
const COLUMNS: [(&str, usize); 13] = [
    ("planner", 7),
    ("games", 5),
    ("won", 5),
    ("died", 5),
    ("stalled", 7),
    ("goal", 5),
    ("length", 7),
    ("steps", 9),
    ("sd", 7),
    ("skips", 7),
    ("s/game", 7),
    ("slowest", 8),
    ("prepare", 8),
];

#[derive(Serialize)]
struct Report<'a> {
    level: &'a str,
    planner: &'a str,
    #[serde(flatten)]
    statistics: Statistics,
}

pub(super) fn run(home: &Home, arguments: &BenchArguments) -> Result<(), Failure> {
    let (rules, standard) = (&arguments.rules, Benchmark::default());
    let benchmark = Benchmark {
        planner: rules.planner.unwrap_or(standard.planner),
        games: arguments.games.unwrap_or(standard.games),
        seed: rules.seed.unwrap_or(standard.seed),
        options: rules.options(),
        skips: arguments.skips,
    };
    let names = arguments.daily.after(&arguments.levels);
    let levels: Vec<Loaded> =
        names.iter().map(|wanted| load(home, wanted)).collect::<Result<_, _>>()?;
    for loaded in &levels {
        let started =
            Game::new(&loaded.level, benchmark.options, benchmark.game_seed(&loaded.level, 0));
        started.map_err(|error| StoreError::Level(loaded.label.clone(), error))?;
    }
    if let Some(folder) = &arguments.record {
        home.create_folder(folder)?;
        check_writable(&folder.join("replay.json"))?;
    }
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0)).build()?;
    let width =
        names.iter().map(|wanted| printable(wanted).width()).max().unwrap_or(0).max("level".len());
    let mut out = io::stdout();
    if !arguments.json {
        let titles = COLUMNS.map(|(title, _)| title.to_owned());
        writeln!(out, "{}", row("level", width, &titles, benchmark.skips))?;
    }
    let mut prefixes = HashSet::new();
    for (wanted, loaded) in names.iter().zip(&levels) {
        let mut prefix = format!("{}-{}", store::file_stem_for(&loaded.name), benchmark.planner);
        while !prefixes.insert(prefix.clone()) {
            prefix = format!("{prefix}-{}", prefixes.len() + 1);
        }
        let progress = progress_bar(wanted, benchmark.games);
        let statistics = pool.install(|| {
            benchmark.run_with(&loaded.level, |number, replay| {
                if let Some(folder) = &arguments.record {
                    home.write_replay(
                        &folder.join(format!("{prefix}-{:04}.json", number + 1)),
                        replay,
                    )?;
                }
                progress.inc(1);
                Ok(())
            })
        });
        progress.finish_and_clear();
        let statistics = statistics.map_err(|failure| match failure {
            Failure::Level(error) => StoreError::Level(loaded.label.clone(), error).into(),
            failure => failure,
        })?;
        let report = Report { level: wanted, planner: benchmark.planner.name(), statistics };
        if arguments.json {
            print_json(&report)?;
        } else {
            writeln!(out, "{}", row(wanted, width, &report.cells(), benchmark.skips))?;
        }
    }
    Ok(())
}

/// indicatif draws it only on a terminal.
fn progress_bar(level: &str, games: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(games as u64).with_style(style).with_message(printable(level));
    bar.tick();
    bar
}

impl Report<'_> {
    fn cells(&self) -> Vec<String> {
        let found = &self.statistics;
        let or_dash =
            |value: Option<f64>| value.map_or("-".to_owned(), |value| format!("{value:.1}"));
        let mut cells = vec![self.planner.to_owned()];
        cells.extend(
            [found.games, found.won, found.died, found.stalled, found.goal].map(|n| n.to_string()),
        );
        cells.extend([Some(found.mean_length), found.mean_steps, found.sd_steps].map(or_dash));
        cells.extend([
            format!("{:.1}", found.mean_skips),
            format!("{:.3}", found.seconds_per_game),
            format!("{:.1} ms", found.slowest_step_ms),
            format!("{:.2} s", found.preparation_seconds),
        ]);
        cells
    }
}

fn row(level: &str, width: usize, cells: &[String], shows_skips: bool) -> String {
    let shown =
        cells.iter().zip(COLUMNS).filter(|(_, (title, _))| shows_skips || *title != "skips");
    let cells: String = shown.map(|(cell, (_, width))| format!(" {cell:>width$}")).collect();
    let level = printable(level);
    format!("{level}{:padding$} {cells}", "", padding = width - level.width())
}
