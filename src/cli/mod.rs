//! The command line.

mod arguments;
mod backup;
mod bench;
mod check;
mod players;
mod replay;
mod report;
mod rounds;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use derive_more::{Display, From};

use crate::platform::desktop::{Desktop, Native};
use crate::rules::printable::{printable, printable_json, printable_lines};
use crate::store::{Home, Loaded, StoreError};
use crate::text::failures::{self, did_you_mean, no_such_command};
use arguments::{Arguments, Command};

/// The exit status, as clap gives it.
const BAD_USAGE: u8 = 2;

#[derive(Debug, Display, From)]
enum Failure {
    #[from]
    Store(StoreError),
    NoWindow(String),
    Bot(String),
    #[display("this is a round between several snakes, and a link holds a game of one")]
    RoundInLink,
    #[display("can't write the output: {_0}")]
    #[from]
    Output(io::Error),
    #[display("can't start the threads: {_0}")]
    #[from]
    Threads(rayon::ThreadPoolBuildError),
    #[from]
    Level(crate::rules::level::LevelError),
    /// Each cause has been printed already.
    #[display("some levels were refused")]
    Reported,
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let home = crate::platform::disk::find_home();
    let typo = arguments::find_typo(&home);
    let Arguments { command, play: play_arguments } = match (Arguments::read(), &typo) {
        (Ok(arguments), _) => arguments,
        (Err(error), Some((typed, meant))) if error.use_stderr() => {
            complain("error", &no_such_command(typed));
            complain("help", &did_you_mean(meant));
            return ExitCode::from(BAD_USAGE);
        }
        (Err(error), _) => error.exit(),
    };
    let is_for_window = match &command {
        Some(Command::Replay(arguments)) => arguments.needs_window(),
        other => other.is_none(),
    };
    if is_for_window {
        Native::close_own_console();
    }
    let result = match command {
        None => window::play(home.clone(), play_arguments),
        Some(Command::Check { levels, daily, no_skips, json }) => {
            check::run(&home, &daily.after(&levels), !no_skips, json)
        }
        Some(Command::Bench(arguments)) if arguments.players.versus().is_empty() => {
            bench::run(&home, &arguments)
        }
        Some(Command::Bench(arguments)) => rounds::run(&home, &arguments),
        Some(Command::Replay(arguments)) => replay::run(home.clone(), &arguments),
        Some(Command::Backup { file }) => backup::back_up(&home, &file),
        Some(Command::Restore { file }) => backup::restore(&home, &file),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            complain("error", &failure);
            if let Failure::NoWindow(_) = failure {
                complain("help", &failures::TRY_BENCH);
            }
            if let Some((_, meant)) = typo {
                complain("help", &did_you_mean(&meant));
            } else if is_for_window {
                window::make_known(&home, &printable_lines(&failure.to_string()));
            }
            ExitCode::FAILURE
        }
    }
}

fn complain(kind: &str, message: &dyn std::fmt::Display) {
    // With standard error gone there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{kind}: {}", printable_lines(&message.to_string()));
}

fn print_json(report: &impl serde::Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable_json(&serde_json::to_string(report)?))
}

fn load(home: &Home, wanted: &str) -> Result<Loaded, StoreError> {
    let loaded = home.level(wanted)?;
    for warning in &loaded.warnings {
        complain("warning", &printable(&format!("{}: {warning}", loaded.label)));
    }
    Ok(loaded)
}
