//! `smart-snake bench`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::mem::{Discriminant, discriminant};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::arguments::BenchArguments;
use super::players::SoloPlayer;
use super::report::{BenchReport, Tally, TextTable};
use super::{Failure, complain, load, print_json};
use crate::ai::Benchmark;
use crate::ai::bot::{Bot, Forfeit, Lapse};
use crate::platform::disk::check_writable;
use crate::platform::signals::on_interrupt;
use crate::record::replay::Replay;
use crate::rules::level::{Level, LevelError};
use crate::rules::printable::printable;
use crate::store::{self, Home, Loaded, StoreError};
use crate::text::bots;

/// The exit status that shells give a program ended by Ctrl+C.
const INTERRUPTED: i32 = 130;

/// What every kind of benchmark needs before its first game.
pub(super) struct Groundwork {
    /// The levels, each with the name that it was asked for by.
    pub levels: Vec<(String, Loaded)>,
    pub pool: ThreadPool,
    /// The bots, in the order of their flags.
    pub bots: Vec<Bot>,
}

/// A planner or a bot, as one row of the results for each level.
struct Entrant<'a> {
    /// Tells bots apart, in the table and in the names of replays.
    label: String,
    benchmark: Benchmark,
    bot: Option<&'a Bot>,
}

/// Names the files of `--record`, so that no two series of games share one.
pub(super) struct ReplayFiles<'a> {
    home: &'a Home,
    folder: Option<&'a Path>,
    games: usize,
    prefixes: HashSet<String>,
}

impl<'a> ReplayFiles<'a> {
    pub fn new(home: &'a Home, arguments: &'a BenchArguments) -> Self {
        let (folder, games) = (arguments.record.as_deref(), arguments.benchmark().games);
        Self { home, folder, games, prefixes: HashSet::new() }
    }

    /// The file for each game that these players have on a level, by its number from 0.
    ///
    /// Fails if one of those files exists and is no replay.
    pub fn series(
        &mut self,
        level: &Loaded,
        players: &str,
    ) -> Result<impl Fn(usize) -> Option<PathBuf> + use<'a>, StoreError> {
        let mut prefix = format!("{}-{players}", store::file_stem_for(&level.name));
        while !self.prefixes.insert(prefix.clone()) {
            prefix = format!("{prefix}-{}", self.prefixes.len() + 1);
        }
        let folder = self.folder;
        let file =
            move |number: usize| Some(folder?.join(format!("{prefix}-{:04}.json", number + 1)));
        (0..self.games).map_while(&file).try_for_each(|path| self.home.check_replaceable(&path))?;
        Ok(file)
    }
}

impl Failure {
    /// Names the level, if that was at fault.
    pub(super) fn on(self, level: &Loaded) -> Self {
        match self {
            Self::Level(error) => StoreError::Level(level.label.clone(), error).into(),
            failure => failure,
        }
    }
}

impl Groundwork {
    /// Finds whatever would fail, before anything is printed. `try_out` starts a game on a level.
    pub fn lay(
        home: &Home,
        arguments: &BenchArguments,
        try_out: impl Fn(&Level) -> Result<(), LevelError>,
    ) -> Result<Self, Failure> {
        let names = arguments.daily.after(&arguments.levels).into_iter();
        let levels: Vec<(String, Loaded)> = names
            .map(|wanted: String| load(home, &wanted).map(|loaded| (wanted, loaded)))
            .collect::<Result<_, _>>()?;
        for (_, loaded) in &levels {
            let started = try_out(&loaded.level);
            started.map_err(|error| StoreError::Level(loaded.label.clone(), error))?;
        }
        if let Some(folder) = &arguments.record {
            home.create_folder(folder)?;
            check_writable(&folder.join("replay.json"))?;
        }
        let pool = ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0)).build()?;
        if arguments.players.has_bots() {
            // Bots don't hear the terminal's Ctrl+C, so we have to exit in a way that ends them.
            on_interrupt(|| std::process::exit(INTERRUPTED));
        }
        Ok(Self { levels, pool, bots: arguments.players.start_bots()? })
    }
}

pub(super) fn run(home: &Home, arguments: &BenchArguments) -> Result<(), Failure> {
    let benchmark = arguments.benchmark();
    let Groundwork { levels, pool, bots } =
        Groundwork::lay(home, arguments, |level| benchmark.start(level, 0).map(drop))?;
    let mut pilots = arguments.players.pilots();
    pilots.extend(pilots.is_empty().then_some(SoloPlayer::Planner(benchmark.planner)));
    let table = TextTable::new(
        levels.iter().map(|(wanted, _)| wanted.as_str()),
        benchmark.skips,
        !bots.is_empty(),
        pilots.len() > 1,
    );
    let (mut files, mut rows) = (ReplayFiles::new(home, arguments), Vec::new());
    for (wanted, loaded) in &levels {
        for entrant in pilots.iter().map(|&pilot| Entrant::new(pilot, benchmark, &bots)) {
            rows.push((wanted, loaded, files.series(loaded, &entrant.label)?, entrant));
        }
    }
    if !arguments.json {
        writeln!(io::stdout(), "{}", table.titles())?;
    }
    for (wanted, loaded, file, entrant) in rows {
        let keep = |number: usize, replay: &Replay| {
            file(number).map_or(Ok(()), |path| home.write_replay(&path, replay))
        };
        let report = pool.install(|| entrant.play(wanted, &loaded.level, keep));
        let report = report.map_err(|failure| failure.on(loaded))?;
        if arguments.json {
            print_json(&report)?;
        } else {
            writeln!(io::stdout(), "{}", table.row(&entrant.label, &report))?;
        }
    }
    bots.iter().for_each(Bot::dismiss_kept);
    Ok(())
}

impl<'a> Entrant<'a> {
    fn new(pilot: SoloPlayer, benchmark: Benchmark, bots: &'a [Bot]) -> Self {
        let (label, planner, bot) = match pilot {
            SoloPlayer::Planner(planner) => (planner.to_string(), planner, None),
            SoloPlayer::Bot(_) if bots.len() == 1 => {
                ("bot".to_owned(), benchmark.planner, bots.first())
            }
            SoloPlayer::Bot(place) => {
                (format!("bot{}", place + 1), benchmark.planner, bots.get(place))
            }
        };
        Self { label, benchmark: Benchmark { planner, ..benchmark }, bot }
    }

    fn play(
        &self,
        wanted: &'a str,
        level: &Level,
        keep: impl Fn(usize, &Replay) -> Result<(), StoreError> + Sync,
    ) -> Result<BenchReport<'a>, Failure> {
        let progress = progress_bar(&format!("{wanted} {}", self.label), self.benchmark.games);
        let so_far = Mutex::<(Tally, HashSet<Discriminant<Lapse>>)>::default();
        let finished = |number: usize, replay: &Replay, forfeit: Option<&Forfeit>| {
            keep(number, replay)?;
            let (tally, told) = &mut *so_far.lock().unwrap_or_else(PoisonError::into_inner);
            tally.add(replay, forfeit.is_some());
            // A broken bot tends to fail every game in the same way.
            let news = forfeit.filter(|forfeit| told.insert(discriminant(&forfeit.lapse)));
            if let Some((bot, forfeit)) = self.bot.zip(news) {
                let warning = bots::forfeited_game(bot, number + 1, wanted, forfeit);
                progress.suspend(|| complain("warning", &warning));
            }
            progress.inc(1);
            Ok::<(), Failure>(())
        };
        let statistics = match self.bot {
            Some(bot) => self.benchmark.run_bot(bot, level, finished),
            None => self.benchmark.run_with(level, |number, replay| finished(number, replay, None)),
        };
        progress.finish_and_clear();
        let (tally, _) = so_far.into_inner().unwrap_or_else(PoisonError::into_inner);
        let planner = self.bot.map_or(self.benchmark.planner.name(), |_| "bot");
        Ok(BenchReport::new(wanted, planner, self.bot.map(Bot::command), statistics?, tally))
    }
}

/// indicatif draws it only on a terminal.
pub(super) fn progress_bar(title: &str, games: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(games as u64).with_style(style).with_message(printable(title));
    bar.tick();
    bar
}
