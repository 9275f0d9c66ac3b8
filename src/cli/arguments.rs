//! The commands and their flags.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use jiff::civil::Date;

use super::players::{PlayerArguments, count};
use crate::ai::Benchmark;
use crate::app::host::Machine;
use crate::platform::machine::SystemMachine;
use crate::rules::level::{self, Options};
use crate::rules::printable::printable;
use crate::store::{DEFAULT_LEVEL, Home, StoreError, daily_source};

const MOST_GAMES: u64 = 1_000_000;
const MOST_THREADS: u64 = 1024;

/// Snake, with an autopilot on Tab that fills the board.
#[derive(Parser)]
#[command(name = "smart-snake", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "SMART_SNAKE_HOME sets the folder for settings, scores, replays and your own levels."
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArguments,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Read levels and report on each
    Check {
        /// Files, level names, links, or sizes such as 20x15
        #[arg(required_unless_present_any = ["daily", "daily_puzzle"], value_name = "LEVEL")]
        levels: Vec<String>,
        #[command(flatten)]
        daily: Daily,
        /// Don't let the autopilot skip food in its trial games
        #[arg(long)]
        no_skips: bool,
        /// Print one JSON object a level
        #[arg(long)]
        json: bool,
    },
    /// Let planners, opponents or bots play without a window, and report how they did
    Bench(Box<BenchArguments>),
    /// Show a replay, check it, say where its game was lost, or make its link or GIF
    Replay(ReplayArguments),
    /// Write your scores, levels, replays and settings to a zip file
    Backup {
        /// The file to write, such as snake.zip
        file: PathBuf,
    },
    /// Add what a backup holds to what is here, replacing nothing
    Restore {
        /// A backup, from this computer, another or a browser
        file: PathBuf,
    },
}

#[derive(Args)]
pub(super) struct ReplayArguments {
    /// A replay, as --record writes them, or a run's link
    pub file: PathBuf,
    /// Check every move without a window
    #[arg(long)]
    pub verify: bool,
    /// Say where the game was lost and show the way out, without a window
    #[arg(long)]
    pub coach: bool,
    /// Print the coach's verdict as one JSON object
    #[arg(long, requires = "coach")]
    pub json: bool,
    /// Print a link with which a friend can race the game, without a window
    #[arg(long, conflicts_with_all = ["verify", "coach"])]
    pub link: bool,
    /// Write the game as a GIF, without a window. No file but a GIF is written over.
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
}

impl ReplayArguments {
    pub fn needs_window(&self) -> bool {
        !self.verify && !self.coach && !self.link && self.gif.is_none()
    }
}

#[derive(Args)]
pub(super) struct PlayArguments {
    /// A file, a level's name, a link, or a size such as 20x15 [default: classic]
    #[arg(conflicts_with_all = ["daily", "daily_puzzle"])]
    pub level: Option<String>,
    #[command(flatten)]
    pub daily: Daily,
    /// Start at once, with the autopilot driving
    #[arg(long, conflicts_with = "versus")]
    pub autopilot: bool,
    /// Steps a second, from 0.5 to 10000; 0 is one step per key press [default: 6]
    #[arg(long, value_name = "N", value_parser = parse_speed, allow_negative_numbers = true)]
    pub speed: Option<f64>,
    /// Write the replay here when the game ends or the program quits
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub players: PlayerArguments,
    #[command(flatten)]
    pub rules: RuleArguments,
}

#[derive(Args)]
pub(super) struct BenchArguments {
    /// Files, level names, links, or sizes such as 20x15 [default: classic]
    #[arg(value_name = "LEVEL")]
    pub levels: Vec<String>,
    #[command(flatten)]
    pub daily: Daily,
    /// Games on each level [default: 20]
    #[arg(long, value_name = "N", value_parser = count(1, MOST_GAMES))]
    pub games: Option<usize>,
    /// Let the planner skip food to which it finds no safe way
    #[arg(long, conflicts_with = "versus")]
    pub skips: bool,
    /// Games played at once; the results don't depend on it [default: one a core]
    #[arg(long, value_name = "N", value_parser = count(1, MOST_THREADS))]
    pub threads: Option<usize>,
    /// Write each game's replay into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Print one JSON object for each level and planner
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub players: PlayerArguments,
    #[command(flatten)]
    pub rules: RuleArguments,
}

#[derive(Args)]
#[group(skip)]
pub(super) struct Daily {
    /// That day's challenge, today's by default, in place of a level
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    daily: Option<Option<Date>>,
    /// That day's puzzle, today's by default, in place of a level
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date, conflicts_with = "daily")]
    daily_puzzle: Option<Option<Date>>,
}

#[derive(Args)]
pub(super) struct RuleArguments {
    /// Fix the randomness
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Scatter N random blocks
    #[arg(long, value_name = "N")]
    pub blocks: Option<usize>,
    /// Keep N foods on the board, or as many as fit
    #[arg(long, value_name = "N", value_parser = count(1, u64::from(u32::MAX)))]
    pub foods: Option<usize>,
    /// Join opposite edges, and take away a solid outer wall
    #[arg(long)]
    pub wrap: bool,
}

impl Arguments {
    pub fn read() -> Result<Self, clap::Error> {
        let arguments = Self::try_parse().map_err(|error| {
            // clap's messages echo arguments, so let it find the same fault in harmless ones.
            let harmless = std::env::args_os().map(|word| printable(&word.to_string_lossy()));
            Self::try_parse_from(harmless).err().unwrap_or(error)
        })?;
        let checked = match &arguments.command {
            None => arguments.play.players.check(true),
            Some(Command::Bench(bench)) => bench.players.check(false),
            Some(_) => Ok(()),
        };
        checked.map_err(|fault| Self::command().error(ErrorKind::ArgumentConflict, fault))?;
        Ok(arguments)
    }
}

impl BenchArguments {
    /// The benchmark that these flags describe, with the default planner.
    pub fn benchmark(&self) -> Benchmark {
        let standard = Benchmark::default();
        Benchmark {
            games: self.games.unwrap_or(standard.games),
            seed: self.rules.seed.unwrap_or(standard.seed),
            options: self.rules.options(),
            skips: self.skips,
            ..standard
        }
    }
}

impl Daily {
    /// The challenge or puzzle that was asked for, as a level's name.
    pub fn level(&self) -> Option<String> {
        let date = self.daily.or(self.daily_puzzle)?.unwrap_or_else(|| SystemMachine.today());
        Some(daily_source(date, self.daily_puzzle.is_some()))
    }

    /// Some levels and then the challenge, or else the default level.
    pub fn after(&self, levels: &[String]) -> Vec<String> {
        let all: Vec<String> = levels.iter().cloned().chain(self.level()).collect();
        if all.is_empty() { vec![DEFAULT_LEVEL.to_owned()] } else { all }
    }
}

impl RuleArguments {
    pub fn options(&self) -> Options {
        Options {
            blocks: self.blocks.unwrap_or(0),
            foods: self.foods,
            wrap: self.wrap,
            no_wrap: false,
        }
    }
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    // jiff would also take a time of day, or no hyphens.
    let date = text.parse().ok().filter(|date: &Date| date.to_string() == text);
    date.ok_or("give a date of the calendar, such as 2027-03-01")
}

fn parse_speed(text: &str) -> Result<f64, String> {
    level::parse_speed(text).map_err(|fault| fault.remedy().to_owned())
}

/// The first argument and the command that it resembles, unless it is a command or a level.
pub(super) fn find_typo(home: &Home) -> Option<(String, String)> {
    let typed = std::env::args_os().nth(1)?.into_string().ok()?;
    let mut arguments = Arguments::command();
    // clap only adds the `help` command when it builds.
    arguments.build();
    let mut commands = arguments.get_subcommands().map(clap::Command::get_name);
    let meant = commands.find(|command| resembles(&typed.to_lowercase(), command))?;
    let is_unknown = typed != meant
        && !typed.starts_with('-')
        && matches!(home.level(&typed), Err(StoreError::NoSuchLevel { .. }));
    is_unknown.then(|| (typed, meant.to_owned()))
}

fn resembles(typed: &str, command: &str) -> bool {
    // Two slips are too many for a word that starts differently: "play" is no "replay".
    let slips = if typed.get(..1) == command.get(..1) && command.len() > 4 { 2 } else { 1 };
    strsim::damerau_levenshtein(typed, command) <= slips
        || typed.starts_with(command)
        || typed.len() > 2 && command.starts_with(typed)
}
