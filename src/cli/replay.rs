//! `replay`: shows a recorded game, checks it, asks the coach about it, or passes it on.

use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::ReplayArguments;
use super::{Failure, complain, print_json, window};
use crate::ai::{Verdict, coach};
use crate::app::App;
use crate::app::host::Machine;
use crate::platform::disk::check_writable;
use crate::platform::machine::SystemMachine;
use crate::record::link::Link;
use crate::record::replay::{AnyReplay, Replay};
use crate::rules::game::Cause;
use crate::rules::printable::printable;
use crate::store::Home;
use crate::text::{self, versus};
use crate::ui::Camera;

#[derive(Serialize)]
struct ReplayReport {
    last_safe_step: Option<u64>,
    escape: Option<String>,
    proved: Option<bool>,
    /// Counts skips too, and so tells apart the positions that share a step.
    last_safe_move: Option<u64>,
    way_out: Option<usize>,
}

impl ReplayReport {
    fn of(verdict: Option<&Verdict>) -> Self {
        let last_safe = verdict.and_then(|verdict| verdict.last_safe.as_ref());
        Self {
            last_safe_step: last_safe.map(|it| it.steps),
            escape: last_safe.map(|it| it.escape.iter().map(|way| way.letter()).collect()),
            proved: verdict.map(|verdict| verdict.proved),
            last_safe_move: last_safe.map(|it| it.moves),
            way_out: last_safe.map(|it| it.way_out),
        }
    }
}

pub(super) fn run(home: Home, arguments: &ReplayArguments) -> Result<(), Failure> {
    let recording = home.read_recording(&arguments.file)?;
    if arguments.needs_window() {
        return window::watch(home, recording);
    }
    if arguments.link {
        let AnyReplay::Game(replay) = &recording else { return Err(Failure::RoundInLink) };
        let (link, omission) = Link::of_run(replay);
        omission
            .into_iter()
            .for_each(|why| complain("warning", &format!("the link has no moves, since {why}")));
        writeln!(io::stdout(), "{}", link.address(&SystemMachine.abilities().site))?;
    }
    if let Some(path) = &arguments.gif {
        write_gif(&home, &recording, path)?;
    }
    // Reading it has checked every move, so under `--json` the exit status says all of this.
    if arguments.verify && !arguments.json {
        let given = arguments.file.to_string_lossy();
        let file = Link::fragment_in(&given).map_or(printable(&given), |_| "the link".to_owned());
        let finding = match &recording {
            AnyReplay::Game(replay) => legal_game(replay),
            AnyReplay::Round(round) => versus::legal_round(round),
        };
        writeln!(io::stdout(), "{file}: {finding}")?;
    }
    if arguments.coach {
        let game = if let AnyReplay::Game(replay) = &recording { Some(replay) } else { None };
        let verdict = game.and_then(|replay| coach(replay, &|| true));
        if arguments.json {
            print_json(&ReplayReport::of(verdict.as_ref()))?;
        } else {
            let report = game.map(|replay| text::coach::report(replay, verdict.as_ref()));
            writeln!(io::stdout(), "{}", report.as_deref().unwrap_or(text::coach::NO_ROUNDS))?;
        }
    }
    Ok(())
}

fn write_gif(home: &Home, replay: &AnyReplay, path: &Path) -> Result<(), Failure> {
    const STEPS: f32 = 100.0;
    home.check_gif_place(path)?;
    check_writable(path)?;
    // The pictures have the player's theme and snake, as the window's do.
    let mut app = App::new(window::to_watch(home.clone(), replay.clone())?, Rc::new(SystemMachine));
    let (mut camera, bar) = (Camera::new(replay, None), ProgressBar::new(STEPS as u64));
    let gif = loop {
        if let Some(gif) = camera.work(&app) {
            break gif;
        }
        bar.set_position((STEPS * camera.share()) as u64);
    };
    bar.finish_and_clear();
    app.close();
    Ok(home.write_gif(path, &gif)?)
}

fn legal_game(replay: &Replay) -> String {
    let (outcome, steps, length, goal) =
        (replay.outcome(), replay.steps(), replay.length(), replay.level().goal());
    let skips = match replay.skips() {
        0 => String::new(),
        1 => " and 1 skip".to_owned(),
        skips => format!(" and {skips} skips"),
    };
    let crash = replay.crash().map_or("", |cause| match cause {
        Cause::Wall => "; it hit a wall",
        Cause::Blocks => "; it was boxed in by blocks",
        _ => "; it ran into its own body",
    });
    let manner = replay.manner.map(|it| it.to_string()).filter(|it| !it.is_empty());
    let manner = manner.map_or(String::new(), |it| format!(" ({it})"));
    format!(
        "a legal game: {outcome} after {steps} steps{skips}, at length {length} of {goal}{crash}{manner}"
    )
}
